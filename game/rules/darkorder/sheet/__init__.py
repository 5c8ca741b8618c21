"""Reads The Dark Order's files: sheets, card files, and the tests and backgrounds that maps ask for."""

from game.rules.darkorder.sheet.card_files import read_cards
from game.rules.darkorder.sheet.characters import read_sheet
from game.rules.darkorder.sheet.current import write_sheet
from game.rules.darkorder.sheet.signs import is_cards, is_sheet
from game.rules.darkorder.sheet.trials import read_people, read_trial

__all__ = ["is_cards", "is_sheet", "read_cards", "read_people", "read_sheet", "read_trial", "write_sheet"]
