"""The sound cards of a shelf, from which a player chooses."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.engine.problems import Problem
from game.engine.reading.catalogue import has_error
from game.engine.ruleset import Shelf
from game.rules.threed.model import Culture, Gear
from game.rules.threed.model.cards import Card
from game.rules.threed.sheet.catalogue import Catalogue
from game.rules.threed.sheet.fields import is_monstrous, name_key
from game.rules.threed.sheet.links import finish

C = TypeVar("C", bound=Card)


class Stock(NamedTuple):
    cards: tuple[Card, ...]
    monstrous: frozenset[Card]

    def of(self, kind: type[C]) -> list[C]:
        return [card for card in self.cards if isinstance(card, kind)]

    def named(self, kind: type[C], name: str) -> C | None:
        return next((card for card in self.of(kind) if name_key(card.name) == name_key(name)), None)

    def offered(self, kind: type[C], culture: Culture | None = None) -> list[C]:
        """Claws, hides and whatever is marked as a monster's are only for those of a monster's culture."""
        return [card for card in self.of(kind) if culture in self.monstrous or not self._is_for_monsters(card)]

    def _is_for_monsters(self, card: Card) -> bool:
        return card in self.monstrous or (isinstance(card, Gear) and card.natural)


@lru_cache(maxsize=8)
def stock_of(shelf: Shelf) -> Stock:
    catalogue, cards, monstrous = Catalogue(shelf), [], []
    for draft in catalogue:
        problems: list[Problem] = []
        card = finish(draft, catalogue, problems)
        if not has_error(problems):
            cards.append(card)
            monstrous += [card] * is_monstrous(draft.table)
    return Stock(tuple(cards), frozenset(monstrous))
