"""Reads one card file in full, to say how each card was understood."""

from game.engine.problems import Problem
from game.engine.reading.catalogue import has_error
from game.engine.ruleset import CardFile, CardsReading, Shelf
from game.rules.threed.sheet.account import card_line
from game.rules.threed.sheet.catalogue import FORMAT, Catalogue, Draft
from game.rules.threed.sheet.links import finish


def read_cards(file: CardFile, shelf: Shelf = ()) -> CardsReading:
    catalogue = Catalogue((*shelf, file))

    def tell(draft: Draft, problems: list[Problem]) -> str:
        card = finish(draft, catalogue, problems)
        return "" if has_error(problems) else card_line(card)

    return FORMAT.reading(file, shelf, tell)
