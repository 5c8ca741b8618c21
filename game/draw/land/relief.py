"""The board's shape as it is drawn: touching blocks joined, liquids sunk, and bedrock beneath."""

from functools import lru_cache
from typing import NamedTuple

from game.board.blocks import Board, Column, Terrain
from game.board.space import LEVEL, Cell
from game.draw.art.atlas import atlas_of
from game.draw.art.skin import Skin
from game.draw.scene import Point
from game.draw.turning import turned_board
from game.engine.art import Art

BEDROCK = 2
"""The thickness of the diorama's base, in half levels."""

_SINK = {Terrain.WATER: 0.4, Terrain.SWAMP: 0.15}


class Slab(NamedTuple):
    """An unbroken run of blocks."""

    low: int
    high: int
    terrain: Terrain
    """What its top is made of."""
    brim: float
    """The height at which its top is drawn: under `high` for a liquid."""


class Relief:
    def __init__(self, board: Board, turn: int, art: Art | None, base: Board | None) -> None:
        self.board, self.turn, self.art = turned_board(board, turn), turn, art
        self.skin = Skin(atlas_of(art, board.bounds), board, base or board, turn) if art else None
        columns = set(filter(None, board.columns.values()))
        self.highest = max((column[-1].top for column in columns), default=0)
        self.lowest = min((column[0].bottom for column in columns), default=-LEVEL)
        self.floor = self.lowest - BEDROCK
        self._slabs: dict[Cell, tuple[Slab, ...]] = {}

    def slabs(self, x: int, y: int) -> tuple[Slab, ...]:
        """The solid parts of a cell, lowest first."""
        slabs = self._slabs.get((x, y))
        if slabs is None:
            slabs = self._slabs[x, y] = _join(self.board.column(x, y), self.lowest)
        return slabs

    def is_ground(self, x: int, y: int) -> bool:
        """Whether a cell rests on the base."""
        return self.ground(x, y) > self.floor

    def ground(self, x: int, y: int) -> float:
        """The height up to which a cell is solid from the underside of the base."""
        slabs = self.slabs(x, y)
        return slabs[0].brim if slabs and slabs[0].low == self.floor else self.floor

    def beneath(self, point: Point) -> int | None:
        """The height of the top that a point is on or over, if it is not over void."""
        x, y, h = point
        return max((slab.high for slab in self.slabs(round(x), round(y)) if slab.high <= h), default=None)

    def meeting(self, x: int, y: int, h: float) -> Slab | None:
        """The slab of a cell that reaches up to or through a height, from below it."""
        for slab in self.slabs(x, y):
            if slab.low < h <= slab.high:
                return slab
        return None


_reliefs = lru_cache(maxsize=12)(Relief)


def relief_of(board: Board, turn: int = 0, art: Art | None = None, base: Board | None = None) -> Relief:
    """Of the board after so many quarter turns."""
    return _reliefs(board, turn, art, base)


@lru_cache(maxsize=4096)
def _join(column: Column, lowest: int) -> tuple[Slab, ...]:
    slabs: list[Slab] = []
    for block in column:
        low = block.bottom
        if slabs and slabs[-1].high == low:
            low = slabs.pop().low
        elif not slabs and low <= max(lowest, -LEVEL):
            # Only ground rests on bedrock: a bridge over a gap has nothing beneath it.
            low = lowest - BEDROCK
        slabs.append(Slab(low, block.top, block.terrain, block.top - _SINK.get(block.terrain, 0)))
    return tuple(slabs)
