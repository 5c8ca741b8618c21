"""Reads The 3D RPG's files: sheets, card files, and the tests that maps ask for."""

from game.rules.threed.sheet.card_files import read_cards
from game.rules.threed.sheet.characters import read_sheet
from game.rules.threed.sheet.current import write_sheet
from game.rules.threed.sheet.signs import is_cards, is_sheet
from game.rules.threed.sheet.trials import read_trial

__all__ = ["is_cards", "is_sheet", "read_cards", "read_sheet", "read_trial", "write_sheet"]
