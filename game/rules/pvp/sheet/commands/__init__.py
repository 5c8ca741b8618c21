"""Reads [COMMAND LIST].

`entries` parts the block into commands, and `draft` parses each one's fields into phrases. The other modules each
give meaning to some kinds of phrase, and `assembly` puts their results together.
"""

from game.rules.pvp.sheet.commands.assembly import read_commands
from game.rules.pvp.sheet.commands.entries import read_entries
from game.rules.pvp.sheet.commands.rolls import read_accuracy

__all__ = ["read_accuracy", "read_commands", "read_entries"]
