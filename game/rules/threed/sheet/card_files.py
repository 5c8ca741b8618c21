"""Reads one card file in full, to say how each card was understood."""

from game.engine.problems import Problem
from game.engine.ruleset import CardFile, CardsReading, Shelf
from game.rules.threed.sheet.account import card_line
from game.rules.threed.sheet.catalogue import Catalogue, deck_of, has_error, in_order
from game.rules.threed.sheet.links import finish


def read_cards(file: CardFile, shelf: Shelf = ()) -> CardsReading:
    deck, others, catalogue = deck_of(file), Catalogue(shelf), Catalogue((*shelf, file))
    problems, cards, account = list(deck.problems), [], []
    for draft in deck.drafts:
        own: list[Problem] = []
        card = finish(draft, catalogue, own)
        problems += own
        if not has_error(own):
            twin = others.get(draft.kind, card.name)
            cards.append((draft.kind.value, card.name))
            account.append(card_line(card) + (f" {twin.table.file} has a card of this name too." if twin else ""))
    if not deck.drafts and not problems:
        problems.append(Problem("the file has no cards; add one under a line like [[weapon]]", 1, file.name, "warning"))
    return CardsReading(tuple(cards), in_order(problems, file.name), tuple(account))
