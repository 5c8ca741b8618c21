"""A board as one kind of body finds it: a flat list of numbers, each standing for the shape of a column.

A map has far fewer shapes than cells, so what a step can do is worked out once for each shape. A body of several
cells finds the columns beneath it merged into one, and then moves as a body of one cell does.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple, TypeVar

from game.board.blocks import Board, Column, Terrain, floors_of
from game.board.gaits import Gait
from game.board.space import LEVEL, Spot
from game.board.squares import Size

BASE = LEVEL
"""Added to every height here, so that the underside of level 0 is bit 0 of a mask."""
_MARGIN = 2  # rows off the map, above it and below; one column off the map serves both its edges

T = TypeVar("T", bound=Hashable)


class Shape(NamedTuple):
    """A mask has a bit for each half level."""

    solid: int = 0
    wall: int = 0
    """What is solid enough to climb."""
    floors: tuple[tuple[int, Terrain], ...] = ()
    on_map: bool = True

    def is_clear(self, low: int, high: int) -> bool:
        return not self.solid & ((1 << high) - (1 << low))


class Layout(NamedTuple):
    """`cells` gives each cell's number among the `shapes`."""

    cells: list[int]
    shapes: list[Shape]


class Frame:
    """Numbers every spot of a board, so that a step is an addition."""

    def __init__(self, board: Board) -> None:
        self._left, self._top = board.bounds.left, board.bounds.top - _MARGIN
        self.row = board.bounds.width + 1
        self.area = self.row * (board.bounds.height + 2 * _MARGIN)

    def cell(self, x: int, y: int) -> int:
        return (y - self._top) * self.row + x - self._left

    def number(self, spot: Spot) -> int:
        return (spot.h + BASE) * self.area + self.cell(spot.x, spot.y)

    def spot(self, number: int) -> Spot:
        height, cell = divmod(number, self.area)
        y, x = divmod(cell, self.row)
        return Spot(x + self._left, y + self._top, height - BASE)


def layout_for(board: Board, gait: Gait, size: Size) -> Layout:
    if size != (1, 1):
        return _merged(board, size)
    footings, first = dict(gait.footings), dict[object, Terrain]()
    alike = tuple(
        first.setdefault((footings.get(each), each in gait.enters, gait.swims and each is Terrain.WATER), each)
        for each in Terrain
    )
    return _simplified(board, alike, any(footing.wall_rise for footing in footings.values()))


def _numbered(values: Iterable[T]) -> tuple[list[int], list[T]]:
    numbers: dict[T, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values], list(numbers)


@lru_cache(maxsize=2)
def _exact(board: Board) -> Layout:
    frame, (left, top, width, height) = Frame(board), board.bounds
    columns: list[Column | None] = [None] * frame.area
    for y in range(top, top + height):
        start = frame.cell(left, y)
        columns[start : start + width] = [board.columns.get((x, y), ()) for x in range(left, left + width)]
    cells, distinct = _numbered(columns)
    return Layout(cells, [Shape(on_map=False) if column is None else _shape_of(column) for column in distinct])


def _shape_of(column: Column) -> Shape:
    solid = wall = 0
    for block in column:
        bits = (1 << block.top + BASE) - (1 << block.bottom + BASE)
        solid |= bits
        wall |= 0 if block.terrain is Terrain.WATER else bits
    return Shape(solid, wall, tuple((h + BASE, terrain) for h, terrain in floors_of(column).items()))


@lru_cache(maxsize=8)
def _simplified(board: Board, alike: tuple[Terrain, ...], climbs_walls: bool) -> Layout:
    """Without the differences that a gait does not feel. `alike` has a stand-in for each terrain."""
    exact, stand_in = _exact(board), dict(zip(Terrain, alike, strict=True))
    numbers, shapes = _numbered(
        (solid, wall * climbs_walls, tuple([(h, stand_in[terrain]) for h, terrain in floors]), on_map)
        for solid, wall, floors, on_map in exact.shapes
    )
    return Layout([numbers[number] for number in exact.cells], [Shape(*shape) for shape in shapes])


@lru_cache(maxsize=4)
def _merged(board: Board, size: Size) -> Layout:
    """For a body's north-west corner. As in `squares.bears`, it rests on some floor and has every other near."""
    exact, row = _exact(board), Frame(board).row

    def beneath(masks: list[int], join: Callable[[int, int], int]) -> list[int]:
        cells = [masks[number] for number in exact.cells]
        for count, stride in zip(size, (1, row), strict=True):
            padded = cells + [0] * (count * stride)
            for far in range(1, count):
                cells = list(map(join, cells, padded[far * stride :]))
        return cells

    floors = [sum(1 << h for h, _ in shape.floors) for shape in exact.shapes]
    near = [reduce(or_, (mask << rise for rise in range(LEVEL + 1))) for mask in floors]
    standing = map(and_, beneath(floors, or_), beneath(near, and_))
    cells, pairs = _numbered(zip(beneath([shape.solid for shape in exact.shapes], or_), standing, strict=True))
    shapes = [
        Shape(solid, 0, tuple((h, Terrain.CONCRETE) for h in range(mask.bit_length()) if mask >> h & 1))
        for solid, mask in pairs
    ]
    return Layout(cells, shapes)
