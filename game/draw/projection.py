"""From the board to the picture plane and back.

The plane is measured in pixels from the centre of cell 0,0 at height 0. The camera only slides it across the screen,
so whatever is baked in plane coordinates survives a pan.
"""

from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from pygame import Rect

from game.board.blocks import Bounds
from game.board.space import Cell
from game.draw.ink import Pixel
from game.draw.scene import Point

# At a quarter, a block's top would line up exactly with the ground behind it and pass for flat.
_RISE = 0.2


class Projection(NamedTuple):
    tile: int
    """A cell's width in pixels: a multiple of 4, so that every corner falls on a whole pixel."""
    top_down: bool
    lettering: float = 1
    """How much larger than usual words and bars may be, on a screen with small pixels."""

    def type_size(self, share: float, least: int, most: int) -> int:
        """A share of a cell's width, kept between two sizes that grow with the lettering."""
        return round(max(least * self.lettering, min(most * self.lettering, self.tile * share)))

    def is_at_least(self, tile: int) -> bool:
        """Whether a cell is so wide, beside its lettering."""
        return self.tile >= tile * self.lettering

    @property
    def rise(self) -> int:
        """The pixels in half a level."""
        return 0 if self.top_down else round(self.tile * _RISE)

    @property
    def depth(self) -> int:
        """A cell's height in pixels."""
        return self.tile if self.top_down else self.tile // 2

    def exact(self, point: Point) -> tuple[float, float]:
        x, y, h = point
        if self.top_down:
            return x * self.tile, y * self.tile
        return (x - y) * self.tile / 2, (x + y) * self.tile / 4 - h * self.rise

    def pixel(self, point: Point) -> Pixel:
        across, down = self.exact(point)
        return floor(across + 0.5), floor(down + 0.5)

    def point(self, across: float, down: float, h: float = 0) -> Point:
        """The point at height `h` that is seen at a place on the plane."""
        if self.top_down:
            return across / self.tile, down / self.tile, h
        down += h * self.rise
        return (2 * down + across) / self.tile, (2 * down - across) / self.tile, h

    def square(self, reach: float) -> list[tuple[float, float]]:
        """The corners of a level square about the origin, clockwise from the north-west."""
        return [self.exact((x * reach, y * reach, 0)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def cells(self, area: Rect, bounds: Bounds, low: float, high: float) -> Iterator[Cell]:
        """From back to front, the cells where something between two heights could show in `area`."""
        left, top = bounds.left, bounds.top
        right, bottom = left + bounds.width - 1, top + bounds.height - 1
        if self.top_down:
            for y in _between(max(top, area.top / self.tile - 0.5), min(bottom, area.bottom / self.tile + 0.5)):
                for x in _between(max(left, area.left / self.tile - 0.5), min(right, area.right / self.tile + 0.5)):
                    yield x, y
            return
        # A row of the picture holds the cells with one x + y, and a column those with one x - y.
        first, last = area.left * 2 / self.tile - 1, area.right * 2 / self.tile + 1
        back = (area.top + low * self.rise) * 4 / self.tile - 1
        front = (area.bottom + high * self.rise) * 4 / self.tile + 1
        for row in _between(max(back, left + top), min(front, right + bottom)):
            for x in _between(max(left, row - bottom, (row + first) / 2), min(right, row - top, (row + last) / 2)):
                yield x, row - x


def _between(low: float, high: float) -> range:
    return range(ceil(low), floor(high) + 1)
