"""A map as the game reads it: plain data, with nothing of Tiled or pytmx left in it."""

from msgspec import Struct

from game.board.blocks import Board
from game.board.space import Cell, Direction
from game.engine.problems import Problem


class MapUnit(Struct, frozen=True):
    """An object of class `unit`. Whether its sheet exists and its cell has a surface is for the caller to say."""

    id: str
    side: str
    sheet: str
    x: int
    y: int
    z: float | None
    """None stands for the highest surface."""
    facing: Direction | None
    place: str
    """Its layer and cell, to begin a message with."""


class MapArea(Struct, frozen=True):
    """An object of class `deploy`, `objective` or `check`, and the cells it covers, row by row."""

    kind: str
    name: str
    cells: tuple[Cell, ...]
    properties: dict[str, str]
    place: str


class GameMap(Struct, frozen=True):
    board: Board
    units: tuple[MapUnit, ...]
    areas: tuple[MapArea, ...]
    properties: dict[str, str]
    """The map's own properties, as trimmed text under lower-case names."""
    tiles: int
    """Non-empty cells over all tile layers, ignored ones too."""
    objects: int
    warnings: tuple[Problem, ...]
