"""Reads one card file in full, to say how each card was understood."""

from msgspec.structs import replace

from game.engine.problems import Problem
from game.engine.ruleset import CardFile, CardsReading, Shelf
from game.rules.darkorder.model import Power, Weapon
from game.rules.darkorder.sheet.account import card_line
from game.rules.darkorder.sheet.catalogue import FORMAT, Catalogue, Draft
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.trade import read_trade
from game.rules.darkorder.sheet.training import check_class


def read_cards(file: CardFile, shelf: Shelf = ()) -> CardsReading:
    catalogue = Catalogue((*shelf, file))

    def tell(draft: Draft, problems: list[Problem]) -> str:
        problems += draft.problems
        card, table = draft.card, draft.table.reporting_to(problems)
        if isinstance(card, Background | Calling):
            catalogue.powers_of(card, table)
            check_class(table, catalogue)
        if isinstance(card, Calling):
            catalogue.powers_of(card, table, "studies")
            names = catalogue.trainable()
            card = replace(card, training={names.get(key, key): n for key, n in (card.training or {}).items()})
        elif isinstance(card, Weapon | Power):  # untrained, every figure would be 0
            card = replace(card, training=card.training or 1)
        price, is_restricted = read_trade(draft.table.reporting_to([]))
        terms = f" It costs {price} coin." * (price is not None) + " Nobody sells or teaches it." * is_restricted
        return card_line(card) + terms if card else ""

    return FORMAT.reading(file, shelf, tell)
