"""Where there is room for a body among other units, for the rulesets that play on squares."""

from collections.abc import Iterable

from game.board.space import LEVEL, Spot
from game.board.squares import Size, ring_around
from game.engine.view import View

_FARTHEST = 30  # squares to look for a free one


def corners_over(size: Size, spots: Iterable[Spot]) -> frozenset[Spot]:
    """The places for a body's corner at which it would cover one of these spots."""
    return frozenset(Spot(x - dx, y - dy, h) for x, y, h in spots for dx in range(size[0]) for dy in range(size[1]))


def crowded(view: View, size: Size, units: Iterable[str]) -> frozenset[Spot]:
    """Where a body would overlap one of these units. A large one stands over ground of several heights."""
    under = (spot for unit in units for spot in view.footprint(unit))
    return corners_over(size, (Spot(x, y, h + rise) for x, y, h in under for rise in range(-LEVEL, LEVEL + 1)))


def others_known(view: View, unit: str) -> list[str]:
    """The other standing units that its side sees. A step, which has the whole battle, must plan by no more."""
    side = view.controller(unit)
    return [other for other in view.standing() if other != unit and view.sees(side, other)]


def nearest_free(view: View, near: Spot, unit: str = "") -> Spot | None:
    """The free surface nearest to a spot, for a unit of one square that is not in its own way."""
    taken = crowded(view, (1, 1), (other for other in view.standing() if other != unit))
    for far in range(_FARTHEST):
        around = (spot for cell in ring_around(near, (1, 1), far) for spot in view.board.surfaces(*cell))
        if free := [spot for spot in around if spot not in taken]:
            return min(free, key=lambda spot: (abs(spot.h - near.h), abs(spot.x - near.x) + abs(spot.y - near.y)))
    return None
