"""Dice, icons, spells and species, as frozen data. No rule names any one of them."""

from game.rules.dragon.model.codex import Breath, Codex, Conversion, Region, Species
from game.rules.dragon.model.dice import ID, Class, Colour, Die, Face, Item, Result
from game.rules.dragon.model.effects import Boon, Burial, Do, Effect, Flag, Lasts, Saves, Who
from game.rules.dragon.model.fighter import Fighter, actions_for, die_health, experience_for, first_level, level_for
from game.rules.dragon.model.powers import Aim, Icon, IconRule, Occasion, Origin, Reroll, Spell

__all__ = [
    "ID",
    "Aim",
    "Boon",
    "Breath",
    "Burial",
    "Class",
    "Codex",
    "Colour",
    "Conversion",
    "Die",
    "Do",
    "Effect",
    "Face",
    "Fighter",
    "Flag",
    "Icon",
    "IconRule",
    "Item",
    "Lasts",
    "Occasion",
    "Origin",
    "Region",
    "Reroll",
    "Result",
    "Saves",
    "Species",
    "Spell",
    "Who",
    "actions_for",
    "die_health",
    "experience_for",
    "first_level",
    "level_for",
]
