"""A map as the game reads it: plain data, with nothing of Tiled or pytmx left in it."""

import math

from msgspec import Struct

from game.board.blocks import Board
from game.board.space import Cell, Direction, Spot
from game.engine.art import Art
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
    reactions: str = ""


class MapArea(Struct, frozen=True):
    """An object of class `deploy`, `objective`, `landmark` or `check`, and the cells it covers, row by row."""

    kind: str
    name: str
    cells: tuple[Cell, ...]
    properties: dict[str, str]
    place: str
    level: float | None = None
    """None stands for each cell's highest surface."""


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
    art: Art | None = None
    """None if the game draws all of it."""

    def spots(self, area: MapArea) -> list[Spot]:
        """The places to stand in an area. As for a unit, a level that holds a half block means that block's top."""
        columns = (self.board.surfaces(*cell) for cell in area.cells)
        if area.level is None:
            return [surfaces[-1] for surfaces in columns if surfaces]
        return [spot for surfaces in columns for spot in surfaces if area.level in (spot.z, math.ceil(spot.z))]
