"""The board: columns of blocks, and the surfaces on them."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.board.space import LEVEL, Cell, Spot

MAX_SIDE = 512
MAX_LEVELS = 32


class Terrain(StrEnum):
    CONCRETE = "concrete"
    EARTH = "earth"
    SAND = "sand"
    WATER = "water"
    SWAMP = "swamp"
    VOID = "void"


_VOID = Terrain.VOID  # looking a member up on its enum is slow


class Block(NamedTuple):
    """Fills its cell from `level - 1` up to `level`, or half way up. Never void: void is the lack of a block."""

    level: int
    terrain: Terrain
    half: bool = False

    @property
    def bottom(self) -> int:
        return (self.level - 1) * LEVEL

    @property
    def top(self) -> int:
        return self.level * LEVEL - self.half


Column = tuple[Block, ...]
"""The blocks of one cell, lowest first."""


class Edit(NamedTuple):
    """Replaces the block at a cell and level. An edit to void removes it."""

    x: int
    y: int
    block: Block


class Bounds(NamedTuple):
    """The cells of a map. An infinite Tiled map may start left of or above 0,0."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


class Board:
    """Terrain that never changes. `edited` makes another board, so anything cached against a board stays true."""

    def __init__(self, bounds: Bounds, columns: Mapping[Cell, Column]) -> None:
        self.bounds = bounds
        self.columns = columns

    def column(self, x: int, y: int) -> Column:
        return self.columns.get((x, y), ())

    def surfaces(self, x: int, y: int) -> list[Spot]:
        """The places to stand in a cell, lowest first."""
        return [Spot(x, y, h) for h in floors_of(self.columns.get((x, y), ()))]

    def all_surfaces(self) -> Iterator[Spot]:
        """Every place to stand, row by row."""
        for x, y in sorted(self.columns, key=lambda cell: cell[::-1]):
            yield from self.surfaces(x, y)

    def terrain(self, spot: Spot) -> Terrain:
        """What a unit at `spot` stands on; void if that is no surface."""
        return floors_of(self.columns.get(spot[:2], ())).get(spot.h, _VOID)

    def is_clear(self, x: int, y: int, low: int, high: int) -> bool:
        """Whether a cell is empty between two heights."""
        return is_clear(self.column(x, y), low, high)

    def is_over_void(self, spot: Spot) -> bool:
        """Whether a body at `spot` would be in open air on the map, with nothing at all beneath it."""
        bare = all(block.bottom >= spot.h + LEVEL for block in self.column(spot.x, spot.y))
        return bare and self.bounds.holds(spot.x, spot.y)

    def is_roofed(self, spot: Spot) -> bool:
        return any(block.bottom >= spot.h for block in self.column(spot.x, spot.y))

    def edited(self, edits: tuple[Edit, ...]) -> "Board":
        """This board after `edits`, in order. The same edits give the same object."""
        return _edited(self, edits) if edits else self


def is_clear(column: Column, low: int, high: int) -> bool:
    return not any(block.bottom < high and block.top > low for block in column)


@lru_cache(maxsize=4096)
def floors_of(column: Column) -> dict[int, Terrain]:
    """The height and terrain of each block top that has a level of headroom."""
    return {
        block.top: block.terrain
        for block, above in zip(column, (*column[1:], None), strict=False)
        if above is None or above.bottom - block.top >= LEVEL
    }


@lru_cache(maxsize=16)
def _edited(board: Board, edits: tuple[Edit, ...]) -> Board:
    columns = dict(board.columns)
    for x, y, block in edits:
        kept = [old for old in columns.pop((x, y), ()) if old.level != block.level]
        if block.terrain is not Terrain.VOID:
            kept.append(block)
        if kept:
            columns[x, y] = tuple(sorted(kept))
    return Board(board.bounds, columns)
