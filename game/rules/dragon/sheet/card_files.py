"""Reads one card file in full, to say how each card was understood."""

from game.engine.problems import Problem
from game.engine.ruleset import CardFile, CardsReading, Shelf
from game.rules.dragon.sheet.account import card_line
from game.rules.dragon.sheet.names import FORMAT, Draft
from game.rules.dragon.sheet.stock import stock_of


def read_cards(file: CardFile, shelf: Shelf = ()) -> CardsReading:
    stock = stock_of((*shelf, file))

    def tell(draft: Draft, problems: list[Problem]) -> str:
        card, found = stock.reading(draft)
        problems += found
        return card_line(card)

    return FORMAT.reading(file, shelf, tell)
