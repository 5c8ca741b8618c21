"""Reads Dragon Dice's files: sheets, card files, and the tests that maps ask for."""

from game.rules.dragon.sheet.card_files import read_cards
from game.rules.dragon.sheet.current import write_sheet
from game.rules.dragon.sheet.fighters import read_sheet
from game.rules.dragon.sheet.keys import REGIONS
from game.rules.dragon.sheet.signs import is_cards, is_sheet
from game.rules.dragon.sheet.trials import read_trial

__all__ = ["REGIONS", "is_cards", "is_sheet", "read_cards", "read_sheet", "read_trial", "write_sheet"]
