"""Where there is room for a body among other units, for the rulesets that play on squares."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product, starmap

from game.board.space import LEVEL, Spot, shared_spot
from game.board.squares import Size, ring_around
from game.engine.components import Position
from game.engine.view import View

_FARTHEST = 30  # squares to look for a free one


def corners_over(size: Size, spots: Iterable[Spot]) -> frozenset[Spot]:
    """The places for a body's corner at which it would cover one of these spots."""
    return frozenset(Spot(x - dx, y - dy, h) for x, y, h in spots for dx in range(size[0]) for dy in range(size[1]))


def crowded(view: View, size: Size, units: Iterable[str]) -> frozenset[Spot]:
    """Where a body would overlap one of these units. A large one stands over ground of several heights."""
    return frozenset().union(*[_overlapping(view.get(unit, Position), size) for unit in units])


def is_crowded(view: View, size: Size, units: Iterable[str], corner: Spot) -> bool:
    """Whether `crowded` would hold this one place."""
    return any(corner in _overlapping(view.get(unit, Position), size) for unit in units)


@lru_cache(maxsize=4096)
def _overlapping(position: Position, size: Size) -> frozenset[Spot]:
    (x, y, h), (width, height) = position.spot, position.size
    xs, ys = range(x - size[0] + 1, x + width), range(y - size[1] + 1, y + height)
    return frozenset(starmap(shared_spot, product(xs, ys, range(h - LEVEL, h + LEVEL + 1))))


def others_known(view: View, unit: str) -> list[str]:
    """The other standing units that its side sees. A step, which has the whole battle, must plan by no more."""
    side, is_open = view.controller(unit), view.is_open()
    return [other for other in view.standing() if other != unit and (is_open or view.sees(side, other))]


def nearest_free(view: View, near: Spot, unit: str = "") -> Spot | None:
    """The free surface nearest to a spot, for a unit of one square that is not in its own way."""
    taken = crowded(view, (1, 1), (other for other in view.standing() if other != unit))
    for far in range(_FARTHEST):
        around = (spot for cell in ring_around(near, (1, 1), far) for spot in view.board.surfaces(*cell))
        if free := [spot for spot in around if spot not in taken]:
            return min(free, key=lambda spot: (abs(spot.h - near.h), abs(spot.x - near.x) + abs(spot.y - near.y)))
    return None
