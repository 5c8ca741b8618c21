"""Takes upper floors off the board, so that those beneath can be seen and played on."""

from collections import deque
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.board.blocks import Board, Column, floors_of
from game.board.space import LEVEL, Cell, Spot
from game.draw.scene import Figure, Scene

_WIDEST_ROOF = 600
"""Cells. Of a cavern's roof, only the nearest are lifted."""


class Cut(NamedTuple):
    board: Board
    caps: tuple[Spot, ...] = ()
    """The tops that the cut has made, on which nobody can stand."""

    def has_removed(self, whole: Board, spot: Spot) -> bool:
        """Whether a spot is on or over blocks that are gone."""
        kept, column = self.board.column(spot.x, spot.y), whole.column(spot.x, spot.y)
        return len(kept) < len(column) and column[len(kept)].bottom < spot.h


@lru_cache(maxsize=4)
def highest_level(board: Board) -> int:
    return max((column[-1].level for column in board.columns.values()), default=0)


@lru_cache(maxsize=4)
def cut_above(board: Board, level: int | None) -> Cut:
    if level is None or level >= highest_level(board):
        return Cut(board)
    return _cut(board, frozenset(cell for cell, column in board.columns.items() if column[-1].level > level), level)


@lru_cache(maxsize=64)
def unroofed(board: Board, spot: Spot) -> Cut:
    """Without the roof over a spot, if it has one, and without the walls that rise past that roof."""
    level = -(-spot.h // LEVEL) + 1

    def is_roofed(cell: Cell) -> bool:
        column = board.column(*cell)
        return bool(column) and column[-1].level > level and any(h < level * LEVEL for h in floors_of(column))

    if not board.is_roofed(spot):
        return Cut(board)
    roof, walls, waiting = {spot.cell}, set[Cell](), deque([spot.cell])
    eaves = min(block.level for block in board.column(*spot.cell) if block.bottom >= spot.h)
    while waiting and len(roof) < _WIDEST_ROOF:
        x, y = waiting.popleft()
        for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if cell not in roof and is_roofed(cell):
                roof.add(cell)
                waiting.append(cell)
            elif (column := board.column(*cell)) and column[-1].level > eaves:
                walls.add(cell)
    return _cut(board, frozenset(roof | walls), level)


@lru_cache(maxsize=6)
def _cut(board: Board, cells: frozenset[Cell], level: int) -> Cut:
    columns: dict[Cell, Column] = dict(board.columns)
    caps = []
    for cell in cells:
        whole = columns.pop(cell)
        if kept := tuple(block for block in whole if block.level <= level):
            columns[cell] = kept
            caps += [Spot(*cell, kept[-1].top)] * (kept[-1].top not in floors_of(whole))
    return Cut(Board(board.bounds, columns), tuple(caps))


def cut_scene(scene: Scene, cut: Cut, keeps_marks: bool) -> Scene:
    """Whoever stood on what is gone stays in outline. Any marks that are kept there hang as panes."""
    whole = scene.board
    if cut.board is whole:
        return scene

    def is_left(spot: Spot) -> bool:
        return not cut.has_removed(whole, spot)

    def stood(figure: Figure) -> Figure:
        return figure if is_left(Spot(*map(round, figure.at))) else figure._replace(outline=True)

    return scene._replace(
        board=cut.board,
        base=scene.base or whole,
        caps=cut.caps,
        figures=[stood(figure) for figure in scene.figures],
        marks=[mark for mark in scene.marks if keeps_marks or mark.strong or is_left(mark.spot)],
        zones=[mark for mark in scene.zones if is_left(mark.spot)],
        bands=tuple(mark for mark in scene.bands if is_left(mark.spot)),
        threats=[*filter(is_left, scene.threats)],
        unwatched=[*filter(is_left, scene.unwatched)],
        danger=[each for each in scene.danger if is_left(each[0])],
    )
