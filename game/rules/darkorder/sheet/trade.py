"""A card's terms in a builder or a camp. A battle saves its cards, so these stay out of the model."""

from typing import NamedTuple

from game.engine.reading.tables import Table
from game.rules.darkorder.sheet.keys import GEAR, LEARNT, Kind

_MOST_PRICE = 9999


class Trade(NamedTuple):
    price: int | None = None
    """In coin. Without one, it comes from the card's figures."""
    is_restricted: bool = False
    """Whether nobody sells or teaches it."""


def trade_keys(kind: Kind) -> tuple[str, ...]:
    return ("price", "restricted") if kind in GEAR else ("restricted",) if kind in LEARNT else ()


def read_trade(card: Table) -> Trade:
    return Trade(card.whole("price", 0, _MOST_PRICE, "coins?"), bool(card.flag("restricted")))
