"""A square of ground being shaped. Whatever is done to a cell is done to its twins, so it cannot become uneven.

Cells are counted from the middle. Only sums, products and square roots are used, which every machine rounds alike.
"""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple, TypeVar

from game.board.blocks import Block, Board, Bounds, Column, Terrain
from game.board.space import LEVEL, Cell, Direction, Spot

_T = TypeVar("_T")
Symmetry = Callable[[int, int], tuple[Cell, ...]]
CAMP = 4
"""Cells along a side of a deploy area."""
WET = (Terrain.WATER, Terrain.SWAMP)


def half_turn(x: int, y: int) -> tuple[Cell, ...]:
    return (x, y), (-x, -y)


def quarter_turns(x: int, y: int) -> tuple[Cell, ...]:
    return (x, y), (-y, x), (-x, -y), (y, -x)


def mirrors(x: int, y: int) -> tuple[Cell, ...]:
    return (x, y), (-x, y), (-x, -y), (x, -y)


def box(left: int, top: int, right: int, bottom: int) -> list[Cell]:
    """With both ends, row by row."""
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def around(cell: Cell, far: int = 1) -> list[Cell]:
    return box(cell[0] - far, cell[1] - far, cell[0] + far, cell[1] + far)


def ring_of(cell: Cell) -> int:
    """How many squares it is from the middle."""
    return max(abs(cell[0]), abs(cell[1]))


def span(cell: Cell, other: Cell = (0, 0)) -> float:
    dx, dy = cell[0] - other[0], cell[1] - other[1]
    return sqrt(dx * dx + dy * dy)


class Lots:
    """Python promises the same numbers in every version only from `random`, so the rest is built on that."""

    def __init__(self, seed: str) -> None:
        self.share = Random(seed).random

    def between(self, least: int, most: int) -> int:
        return least + int(self.share() * (most - least + 1))

    def pick(self, choices: Sequence[_T]) -> _T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, choices: Iterable[_T]) -> list[_T]:
        return sorted(choices, key=lambda _: self.share())


class Tile(NamedTuple):
    """Solid up to `h`, in half levels."""

    h: int
    terrain: Terrain
    wall: bool = False
    """Whether nobody needs to get on top of it."""
    deck: int | None = None
    """The top of a stone span over it."""
    prop: str = ""

    @property
    def top(self) -> int:
        return self.h if self.deck is None else self.deck

    @property
    def column(self) -> Column:
        if self.terrain is Terrain.VOID:
            ground = []
        else:
            top = _block(self.h, self.terrain)
            ground = [*(Block(level, self.terrain) for level in range(top.level)), top]
        return (*ground, *([] if self.deck is None else [_block(self.deck, Terrain.CONCRETE)]))


def _block(top: int, terrain: Terrain) -> Block:
    return Block(-(-top // LEVEL), terrain, bool(top % LEVEL))


class Plot:
    def __init__(self, radius: int, lots: Lots, symmetries: Sequence[Symmetry]) -> None:
        self.radius, self.lots, self.twins = radius, lots, lots.pick(symmetries)
        self.tiles = dict.fromkeys(around((0, 0), radius), Tile(LEVEL, Terrain.EARTH))
        self.cells = [cell for cell in self.tiles if cell == min(self.twins(*cell))]
        """One of each set of twins."""
        near, far = radius - CAMP, radius - 1
        west, east = box(-far, near, -near, far), box(near, -far, far, -near)
        self.camps = (west, east, box(-far, -far, -near, -near), box(near, near, far, far))
        self.heart = around((0, 0))
        self.kept = {*self.heart, *(cell for camp in self.camps for cell in camp)}
        """Where nothing more is to be built."""

    def __getitem__(self, cell: Cell) -> Tile:
        return self.tiles[cell]

    def __setitem__(self, cell: Cell, tile: Tile) -> None:
        if cell in self.tiles:
            self.tiles.update(dict.fromkeys(self.twins(*cell), tile))

    def fill(self, cells: Iterable[Cell], tile: Tile) -> None:
        for cell in cells:
            self[cell] = tile

    def keep(self, cells: Iterable[Cell]) -> None:
        self.kept.update(twin for cell in cells for twin in self.twins(*cell))

    def is_free(self, cells: Iterable[Cell]) -> bool:
        return all(cell in self.tiles and cell not in self.kept for cell in cells)

    def beside(self, cell: Cell) -> list[Cell]:
        steps = (way.offset for way in Direction)
        return [near for dx, dy in steps if (near := (cell[0] + dx, cell[1] + dy)) in self.tiles]

    def from_camps(self, cell: Cell) -> int:
        """In squares."""
        return max(0, self.radius - CAMP - min(abs(cell[0]), abs(cell[1])))

    def noise(self, grain: float) -> dict[Cell, float]:
        """Smooth over about `grain` cells, and spread evenly from 0 to 1, so that a threshold is a share of the map."""
        reach, shift = int(self.radius / grain) + 2, (self.lots.share(), self.lots.share())
        knots = {knot: self.lots.share() for knot in around((0, 0), reach)}

        def at(cell: Cell) -> float:
            (x, east), (y, south) = (_eased(cell[axis] / grain + shift[axis]) for axis in (0, 1))
            north_row, south_row = (knots[x, row] * (1 - east) + knots[x + 1, row] * east for row in (y, y + 1))
            return north_row * (1 - south) + south_row * south

        ranked = sorted(self.cells, key=lambda cell: sum(int(at(twin) * 4096) for twin in self.twins(*cell)))
        return {twin: rank / len(ranked) for rank, cell in enumerate(ranked) for twin in self.twins(*cell)}

    def spot(self, cell: Cell) -> Spot:
        """A cell's top, as the board counts it."""
        return Spot(cell[0] + self.radius, cell[1] + self.radius, self[cell].top)

    def board(self) -> Board:
        side = 2 * self.radius + 1
        columns = {self.spot(cell).cell: column for cell, tile in self.tiles.items() if (column := tile.column)}
        return Board(Bounds(0, 0, side, side), columns)


def _eased(place: float) -> tuple[int, float]:
    whole, part = divmod(place, 1)
    return int(whole), part * part * (3 - 2 * part)
