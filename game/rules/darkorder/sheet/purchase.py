"""The point buy by which a new character's stats are chosen."""

from game.rules.darkorder.model import Stats

POOL = 23
LEAST, MOST = 8, 15
_LAST_CHEAP = 13


def price(stats: Stats) -> int | None:
    """The points that stats cost, before a background's bonus. None if one of them is not for sale."""
    if not all(LEAST <= value <= MOST for value in stats):
        return None
    return sum(map(price_of, stats))


def price_of(value: int) -> int:
    return max(0, value - LEAST) + max(0, value - _LAST_CHEAP)
