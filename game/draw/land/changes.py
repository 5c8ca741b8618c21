"""Finds where two boards look different, so that a broken block does not have the whole terrain baked again."""

from functools import lru_cache
from itertools import product

from pygame import Rect

from game.board.space import LEVEL, Cell
from game.draw.land.lighting import SUNWARD
from game.draw.land.relief import Relief
from game.draw.projection import Projection

_MOST_CELLS = 64
"""Boards that differ in more are not worth comparing."""

_BASE_SHADOW = 2.5
"""How far from a hole the shadow under the base can change, in cells: its neighbours become edges."""

_SUN_SHADOW = 0.5 - min(dx for dx, _ in SUNWARD)
"""How far to the east a block can shade, in cells."""


def is_unchanged(before: Relief, after: Relief, projection: Projection, area: Rect) -> bool:
    """Whether an area of the plane is sure to be painted the same for both boards."""
    cells = _changed_cells(before, after)
    return cells is not None and not any(area.colliderect(_reach(before, after, projection, cell)) for cell in cells)


@lru_cache(maxsize=2)
def _changed_cells(before: Relief, after: Relief) -> list[Cell] | None:
    if len({(each.board.bounds, each.floor, each.art, each.turn) for each in (before, after)}) > 1:
        return None
    old, new = before.board.columns, after.board.columns
    cells = [cell for cell in old.keys() | new.keys() if old.get(cell) != new.get(cell)]
    return cells if len(cells) <= _MOST_CELLS else None


def _reach(before: Relief, after: Relief, projection: Projection, cell: Cell) -> Rect:
    """The part of the plane that a cell has any say in."""
    x, y = cell
    # Its shadow may fall on anything up to the highest top, and reeds stand a level above that.
    heights = after.floor - 1, max(before.highest, after.highest) + LEVEL
    corners = [*product((x - 1.5, x + _SUN_SHADOW), (y - 1.5, y + 1.5), heights)]
    if before.is_ground(x, y) != after.is_ground(x, y):
        corners += product((x - _BASE_SHADOW, x + _BASE_SHADOW), (y - _BASE_SHADOW, y + _BASE_SHADOW), heights[:1])
    first, *rest = (Rect(projection.pixel(corner), (1, 1)) for corner in corners)
    return first.unionall(rest)
