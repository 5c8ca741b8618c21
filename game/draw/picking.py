"""Finds the surfaces under a pixel by following the line of sight down through the board."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from pygame import Rect

from game.board.space import Spot
from game.draw.ink import Pixel
from game.draw.land.relief import Relief
from game.draw.projection import Projection


class _Hit(NamedTuple):
    h: float
    """Where the line enters the slab. The line falls, so higher is nearer."""
    top: Spot


def spots_under(relief: Relief, projection: Projection, pixel: Pixel) -> list[Spot]:
    """The surface of the slab seen at a pixel of the plane, then the surfaces hidden behind that pixel."""
    board = relief.board
    hits = sorted(_hits(relief, projection, pixel), reverse=True)
    if not hits:
        return []
    seen = hits[0].top
    # A top with no headroom is no surface, so it passes the click up its column.
    first = next(spot for spot in board.surfaces(*seen.cell) if spot.h >= seen.h)
    behind = [top for h, top in hits if h == top.h and top != first and top in board.surfaces(*top.cell)]
    return [first, *behind]


def air_under(spots: Iterable[Spot], projection: Projection, pixel: Pixel) -> Spot | None:
    """The highest, and so the nearest, of the spots whose tiles cover a pixel of the plane."""

    def covers(spot: Spot) -> bool:
        x, y, _ = projection.point(pixel[0] + 0.5, pixel[1] + 0.5, spot.h)
        return (round(x), round(y)) == spot.cell

    return max(filter(covers, spots), key=lambda spot: spot.h, default=None)


def _hits(relief: Relief, projection: Projection, pixel: Pixel) -> list[_Hit]:
    ground_x, ground_y, _ = projection.point(pixel[0] + 0.5, pixel[1] + 0.5)
    drift = projection.point(0, 0, 1)[0]  # Cells that the line moves, east and south alike, in half a level.
    hits = []
    for x, y in projection.cells(Rect(pixel, (1, 1)), relief.board.bounds, relief.floor, relief.highest):
        dx, dy = x - ground_x, y - ground_y
        if drift:
            enters, leaves = (min(dx, dy) + 0.5) / drift, (max(dx, dy) - 0.5) / drift
        else:
            enters, leaves = (inf, -inf) if max(abs(dx), abs(dy)) < 0.5 else (-inf, inf)
        for slab in relief.slabs(x, y):
            if min(enters, slab.high) > max(leaves, slab.low):
                hits.append(_Hit(min(enters, slab.high), Spot(x, y, slab.high)))
    return hits
