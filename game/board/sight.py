"""Straight lines between units' eyes, for sight and for fire.

A line joins two cell centres, 0.75 above each surface. The inside of a block stops it; where it passes exactly
between two blocks, it stops only if both are there. All arithmetic is in whole numbers, so lines are symmetric.
"""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.board.blocks import Board, Column, Terrain
from game.board.caching import by_board
from game.board.space import Cell, Direction, Spot

_EYE = 3  # quarter levels


class _Crossing(NamedTuple):
    """A cell on a line, with the distances along the line at which it is entered and left."""

    offset: Cell
    enter: int
    leave: int
    beside: tuple[Cell, ...]  # the two cells squeezed between, when this one is entered through its corner


@by_board(maxsize=1 << 16)
def has_line(board: Board, a: Spot, b: Spot, into: bool = False) -> bool:
    """Whether nothing stands between the eyes of units at `a` and `b`. A line `into` b's cell may end in a block."""
    return _stop(board, a, b, into) is None


def block_between(board: Board, a: Spot, b: Spot) -> Spot | None:
    """The top of the first block that stops the line from `a` to `b`."""
    if (stop := _stop(board, a, b, False)) is None:
        return None
    offsets, low, high, length = stop
    tops = [
        Spot(a.x + dx, a.y + dy, block.top)
        for dx, dy in offsets
        for block in board.column(a.x + dx, a.y + dy)[:: 1 if b.h > a.h else -1]
        if block.terrain is not Terrain.WATER and 2 * block.top * length > low and 2 * block.bottom * length < high
    ]
    return tops[0]


def _stop(board: Board, a: Spot, b: Spot, into: bool) -> tuple[tuple[Cell, ...], int, int, int] | None:
    """Where a line ends: the cells, as offsets from `a`; two heights that it is between there; and their scale."""
    crossings = _crossings(b.x - a.x, b.y - a.y)
    length, column, (x, y, h) = crossings[-1].leave, board.columns.get, a
    eye, rise = (2 * h + _EYE) * length, 2 * (b.h - h)
    spared = crossings[-1].offset if into else None

    def solid(offset: Cell, low: int, high: int) -> bool:
        if offset != spared:
            for bottom, top in _solid_spans(column((x + offset[0], y + offset[1]), ())):
                if top * length > low and bottom * length < high:
                    return True
        return False

    def slips_through(cells: tuple[Cell, ...], height: int) -> bool:
        """Whether a line a hair aside could cross these cells at a point, passing its height in any one of them."""
        if not any(solid(cell, height - 1, height + 1) for cell in cells):
            return True
        below, above = (height - 1, height), (height, height + 1)
        before, after = (below, above) if rise > 0 else (above, below)
        return any(
            not any(solid(cell, *before) for cell in cells[: turn + 1])
            and not any(solid(cell, *after) for cell in cells[turn:])
            for turn in range(len(cells))
        )

    previous = (0, 0)
    for offset, enter, leave, beside in crossings:
        entry, exit_ = eye + rise * enter, eye + rise * leave
        if solid(offset, entry, exit_) if rise > 0 else solid(offset, exit_, entry):
            return (offset,), min(entry, exit_), max(entry, exit_), length
        if beside or entry % (2 * length) == 0:  # exactly on a corner, or on a top or bottom edge
            routes: list[tuple[Cell, ...]] = [(previous, side, offset) for side in beside] or [(previous, offset)]
            if not any(slips_through(route, entry) for route in routes):
                return (*beside, offset, previous), entry - 1, entry + 1, length
        previous = offset
    return None


class Walls:
    """A quick way to rule out most of the lines that cannot reach one spot. Any other still needs `has_line`."""

    def __init__(self, board: Board, spot: Spot) -> None:
        self._column, self._spot = board.columns.get, spot
        self._step = 1

    def hide(self, other: Spot) -> bool:
        """Whether the line is inside a block at one of its whole steps. Neighbouring lines mostly end at the same."""
        x, y, h = self._spot
        dx, dy, rise = other[0] - x, other[1] - y, 2 * (other[2] - h)
        steps = max(abs(dx), abs(dy))
        for step in chain((self._step,), range(1, steps)) if self._step < steps else range(1, steps):
            east, off_x = divmod(2 * dx * step + steps, 2 * steps)
            south, off_y = divmod(2 * dy * step + steps, 2 * steps)
            if off_x and off_y:  # or it is on a border between cells
                height = (2 * h + _EYE) * steps + rise * step
                for bottom, top in _solid_spans(self._column((x + east, y + south), ())):
                    if bottom * steps < height < top * steps:
                        self._step = step
                        return True
        return False


def cells_crossed(a: Spot, b: Spot) -> list[Cell]:
    """The cells that the line from `a` to `b` passes over, both ends included."""
    return [(a.x + crossing.offset[0], a.y + crossing.offset[1]) for crossing in _crossings(b.x - a.x, b.y - a.y)]


def has_arc(board: Board, a: Spot, b: Spot) -> bool:
    """Whether something can be thrown from `a` to `b`: straight, or over any wall when both are under open sky."""
    return not (board.is_roofed(a) or board.is_roofed(b)) or has_line(board, a, b)


def has_low_cover(board: Board, shooter: Spot, target: Spot) -> bool:
    """Whether the line reaches `target` over a neighbouring block that is half a level high."""
    crossings = _crossings(shooter.x - target.x, shooter.y - target.y)
    if len(crossings) < 2:
        return False

    def is_low(offset: Cell) -> bool:
        spans = _solid_spans(board.column(target.x + offset[0], target.y + offset[1]))
        return any(top == 2 * (target.h + 1) for _, top in spans)

    nearest = crossings[1]
    return is_low(nearest.offset) or (bool(nearest.beside) and all(map(is_low, nearest.beside)))


@lru_cache(maxsize=4096)
def _solid_spans(column: Column) -> tuple[tuple[int, int], ...]:
    """The heights that stop a line, in quarter levels, with touching blocks joined. Water stops none."""
    spans: list[tuple[int, int]] = []
    for block in column:
        if block.terrain is not Terrain.WATER:
            joins = bool(spans) and spans[-1][1] == 2 * block.bottom
            spans.append((spans.pop()[0] if joins else 2 * block.bottom, 2 * block.top))
    return tuple(spans)


@lru_cache(maxsize=4096)
def _crossings(dx: int, dy: int) -> tuple[_Crossing, ...]:
    # This length puts every cell border at a whole distance along the line.
    half_x, half_y = max(abs(dy), 1), max(abs(dx), 1)
    length = 2 * half_x * half_y
    x_borders = set(range(half_x, length, 2 * half_x)) if dx else set()
    y_borders = set(range(half_y, length, 2 * half_y)) if dy else set()
    east, south = (1 if dx > 0 else -1), (1 if dy > 0 else -1)

    crossings = []
    x = y = enter = 0
    beside: tuple[Cell, ...] = ()
    for border in sorted(x_borders | y_borders):
        crossings.append(_Crossing((x, y), enter, border, beside))
        beside = ((x + east, y), (x, y + south)) if border in x_borders and border in y_borders else ()
        x, y, enter = x + east * (border in x_borders), y + south * (border in y_borders), border
    return (*crossings, _Crossing((x, y), enter, length, beside))


def spots_facing(board: Board, top: Spot) -> tuple[Spot, ...]:
    """Whoever sees one of these sees the block with this top: the top, and the ground under and beside it."""
    cells = (top.cell, *((top.x + way.offset[0], top.y + way.offset[1]) for way in Direction))
    lower = ([spot for spot in board.surfaces(*cell) if spot.h <= top.h] for cell in cells)
    return tuple(dict.fromkeys((top, *(spots[-1] for spots in lower if spots))))
