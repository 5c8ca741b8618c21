"""The cards that can be chosen, bought or learnt, and their prices."""

from functools import lru_cache
from typing import TypeVar

from game.engine.problems import Problem
from game.engine.reading.catalogue import has_error
from game.engine.reading.naming import name_key
from game.engine.ruleset import Shelf
from game.rules.darkorder.model import Armor, Card, Form, Power, Weapon
from game.rules.darkorder.sheet.catalogue import Catalogue, Draft
from game.rules.darkorder.sheet.keys import Kind
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.trade import Trade, read_trade

Gear = Weapon | Armor | Power
C = TypeVar("C", bound=Card)


def purse_at(level: int) -> int:
    """Of a new character."""
    return 40 + 20 * level


def kind_of(card: Gear) -> Kind:
    return Kind(card.form) if isinstance(card, Power) else Kind.WEAPON if isinstance(card, Weapon) else Kind.ARMOR


def usual_price(card: Gear) -> int:
    """For a card that names none."""
    if isinstance(card, Weapon):
        return 3 * card.damage**2 + card.damage * (card.range - 1)
    if isinstance(card, Armor):
        return card.value * (card.value + 6)
    worth = sum(2 * abs(effect.amount) or 10 for effect in card.effects) * (1 + card.radius)
    return worth * (3 if card.is_passive else 1)


class Market:
    """A faulty card is not in it, nor is a class or a background that names one."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._cards = [(draft.card, _trade(draft)) for draft in catalogue if draft.card and self._is_sound(draft)]
        self._owned = {name_key(name) for card in self.of(Calling) for name in (*card.powers, *card.studies)}
        self._owned |= {name_key(card.skill) for card in self.of(Background)}

    def of(self, kind: type[C]) -> list[C]:
        return [card for card, trade in self._cards if isinstance(card, kind) and not trade.is_restricted]

    def wares(self, kind: Kind) -> list[Gear]:
        cards: list[Gear] = [*self.of(Weapon), *self.of(Armor), *self.of(Power)]
        return [card for card in cards if kind_of(card) is kind]

    def studies(self, calling: Calling | None) -> list[Power]:
        """Its class's, and those that belong to no class or background."""
        own = set(map(name_key, calling.studies)) if calling else set()
        closed = self._owned - own
        powers = [card for card in self.of(Power) if card.form is not Form.ITEM and name_key(card.name) not in closed]
        return sorted(powers, key=lambda card: name_key(card.name) not in own)

    def _is_sound(self, draft: Draft) -> bool:
        problems: list[Problem] = list(draft.problems)
        if isinstance(draft.card, Background | Calling):
            self._catalogue.powers_of(draft.card, draft.table.reporting_to(problems))
        return not has_error(problems)


@lru_cache(maxsize=8)
def market_of(shelf: Shelf) -> Market:
    return Market(Catalogue(shelf))


def price_in(catalogue: Catalogue, card: Gear) -> int:
    """Of one, if it is an item."""
    draft = catalogue.get(kind_of(card), card.name)
    price = _trade(draft).price if draft else None
    return usual_price(card) if price is None else price


def _trade(draft: Draft) -> Trade:
    return read_trade(draft.table.reporting_to([]))
