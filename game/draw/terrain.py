"""The terrain, baked on demand into square chunks of the picture plane."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from pygame import Rect, Surface

from game.draw.cache import SurfaceCache
from game.draw.columns import column
from game.draw.ink import Sprite, blank
from game.draw.projection import Projection
from game.draw.relief import Relief

_CHUNK = 256


def terrain(chunks: SurfaceCache, relief: Relief, projection: Projection, area: Rect) -> Iterator[Sprite]:
    """The chunks that cover an area of the plane."""
    lefts = range(area.left - area.left % _CHUNK, area.right, _CHUNK)
    tops = range(area.top - area.top % _CHUNK, area.bottom, _CHUNK)
    for corner in product(lefts, tops):
        bake = partial(_bake, relief, projection, Rect(corner, (_CHUNK, _CHUNK)))
        yield chunks.get((relief, projection, corner), bake), corner


def _bake(relief: Relief, projection: Projection, area: Rect) -> Surface:
    # Reeds stand a little above the highest block.
    cells = projection.cells(area, relief.board.bounds, relief.floor, relief.highest + 1)
    sprites = [
        (picture, (across - area.left, down - area.top))
        for x, y in cells
        if _reaches(relief, projection, x, y, area)
        for picture, (across, down) in column(relief, projection, x, y)
    ]
    chunk = blank(area.size if sprites else (0, 0))
    chunk.fblits(sprites)
    return chunk


def _reaches(relief: Relief, projection: Projection, x: int, y: int, area: Rect) -> bool:
    slabs = relief.slabs(x, y)
    return bool(slabs) and projection.exact((x, y, slabs[-1].high + 1))[1] - projection.depth / 2 <= area.bottom
