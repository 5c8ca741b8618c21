"""Places, directions and distances.

x runs east and y south. Heights are whole numbers of half levels, named `h`; players read and type `z`, in levels.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

LEVEL = 2
"""The height of one level, in half levels."""

Cell = tuple[int, int]


class Spot(NamedTuple):
    """A cell at a height: where a unit's feet are."""

    x: int
    y: int
    h: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def z(self) -> float:
        return levels(self.h)

    def __str__(self) -> str:
        return f"{self.x},{self.y},{self.z}"


shared_spot = lru_cache(maxsize=1 << 16)(Spot)
"""For the caches that hold the same spot many times over: one object is smaller, and quicker to compare."""


def levels(h: int) -> float:
    """A height as players write it: 2, not 2.0, and 0.5 for a half block."""
    return h / LEVEL if h % LEVEL else h // LEVEL


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def offset(self) -> Cell:
        return _OFFSETS[self]

    @property
    def opposite(self) -> "Direction":
        return self.turned(2)

    def turned(self, quarters: int) -> "Direction":
        """The direction so many quarter turns clockwise."""
        return _COMPASS[(_COMPASS.index(self) + quarters) % len(_COMPASS)]

    def covers(self, origin: Spot, other: Spot) -> bool:
        """Whether `other` lies in the quarter that opens this way from `origin`, its diagonals included."""
        east, south = _OFFSETS[self]
        dx, dy = other.x - origin.x, other.y - origin.y
        return dx * east + dy * south >= max(1, abs(dx * south + dy * east))


_COMPASS = tuple(Direction)
_OFFSETS = {Direction.NORTH: (0, -1), Direction.EAST: (1, 0), Direction.SOUTH: (0, 1), Direction.WEST: (-1, 0)}


def towards(origin: Spot, other: Spot, current: Direction = Direction.SOUTH) -> Direction:
    """The way to face `other`. On a diagonal or in the same cell, `current` stays if it serves."""
    for way in (current, *_COMPASS):
        if way.covers(origin, other):
            return way
    return current


def distance(a: Spot, b: Spot) -> int:
    """Orthogonal steps between two cells. Height adds nothing."""
    return abs(a.x - b.x) + abs(a.y - b.y)


def footprint(corner: Spot, size: tuple[int, int]) -> tuple[Spot, ...]:
    """The spots under a body of `size` cells east and south, from its north-west corner."""
    return (corner,) if size == (1, 1) else _large_footprint(corner, size)


@lru_cache(maxsize=4096)
def _large_footprint(corner: Spot, size: tuple[int, int]) -> tuple[Spot, ...]:
    return tuple(Spot(corner.x + dx, corner.y + dy, corner.h) for dy in range(size[1]) for dx in range(size[0]))


def gap(a: Sequence[Spot], b: Sequence[Spot]) -> int:
    """The distance between the nearest cells of two footprints."""
    return min(distance(one, other) for one in a for other in b)
