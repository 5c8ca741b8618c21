"""Reads the objects that mean something to the game: units and areas."""

from collections.abc import Iterator
from itertools import count

from game.board.blocks import MAX_SIDE, Board, Bounds
from game.board.space import Cell, Direction, levels
from game.engine.problems import hint
from game.files.tiled.layers import read_level
from game.files.tiled.model import MapArea, MapUnit
from game.files.tiled.objects import MapObject
from game.files.tiled.report import MapError, Report, quoted
from game.files.tiled.shapes import Point, centre_cell, covered_cells
from game.files.tiled.slips import MARKERS, ON_TILES, UNIT, check_class, check_properties

MAX_AREA_CELLS = 4 * MAX_SIDE**2

Placed = list[tuple[MapObject, list[Point]]]

_FACINGS = {way.value: way for way in Direction}


def warn_of_slips(objects: Placed, report: Report) -> None:
    """Point out objects that were probably meant to count, and properties that were."""
    for entry, corners in objects:
        place = entry.layer.at(centre_cell(corners))
        kind = entry.class_name if entry.class_name in MARKERS else "object"
        # What a tile says of itself as a block is no slip on an object that shows it.
        names = [name for name in entry.properties if name in entry.written or not (entry.tile and name in ON_TILES)]
        check_properties(report, place, kind, names, entry.written, entry.line)
        if entry.class_name:
            check_class(report, place, entry.class_name, MARKERS, entry.line)
        elif "sheet" in entry.properties:
            report.warn(place, f"this object has a sheet but no class; set its class to '{UNIT}'", entry.line)
        elif (meant := entry.properties.get("class", entry.properties.get("type", entry.name)).lower()) in MARKERS:
            mend = f"if it is meant as one, write '{meant}' in its Class field (Type, in Tiled 1.8)"
            report.warn(place, f"this object is called '{meant}' but has no class; {mend}", entry.line)


def read_units(objects: Placed, board: Board, report: Report) -> tuple[MapUnit, ...]:
    found = [(entry, centre_cell(corners)) for entry, corners in objects if entry.class_name == UNIT]
    # Orders name a unit in any letter case, so ids must differ in more than that.
    written = {entry.name.casefold() for entry, _ in found}
    places: dict[str, str] = {}
    units = []
    for entry, cell in found:
        place = entry.layer.at(cell)
        side, sheet = entry.properties.get("side", "").lower(), entry.properties.get("sheet", "")
        name = entry.name
        if other := places.get(name.casefold()):
            report.error(place, f"the unit at {other} is also named {quoted(name)}; rename one", entry.line)
        if other or not name:
            name = next(n for n in _names(name or side) if n.casefold() not in written | places.keys())
        places[name.casefold()] = place
        if not side:
            report.error(place, "the unit has no side; give it a 'side' property, such as red", entry.line)
        if not sheet:
            report.error(place, "the unit has no sheet; give it a 'sheet' property, such as soldier", entry.line)
        z, facing, reactions = None, None, entry.properties.get("reactions", "")
        with report.catching(place, entry.line, stands_in=True):
            z = _height(entry, cell, board)
        with report.catching(place, entry.line, stands_in=True):
            facing = _facing(entry)
        if side and sheet:
            units.append(MapUnit(name, side, sheet, *cell, z, facing, place, reactions))
    return tuple(units)


def read_areas(objects: Placed, bounds: Bounds, report: Report) -> tuple[MapArea, ...]:
    areas = []
    total = 0
    for entry, corners in objects:
        if entry.class_name == UNIT or entry.class_name not in MARKERS:
            continue
        cells = covered_cells(corners, bounds)
        place = entry.layer.at(cells[0] if cells else centre_cell(corners))
        total += len(cells)
        if total > MAX_AREA_CELLS:
            raise MapError(f"{place}: the areas cover over {MAX_AREA_CELLS:,} cells in all; remove some", entry.line)
        if not cells:
            report.warn(place, f"this {entry.class_name} area is off the map; move it on", entry.line)
        level = None
        with report.catching(place, entry.line, stands_in=True):
            level = _level(entry)
        areas.append(MapArea(entry.class_name, entry.name, cells, entry.properties, place, level))
    return tuple(areas)


def _names(stem: str) -> Iterator[str]:
    return (f"{'-'.join(stem.split())}-{number}" for number in count(1))


def _level(entry: MapObject) -> float | None:
    return read_level(own) if (own := entry.properties.get("level")) else entry.layer.level


def _height(entry: MapObject, cell: Cell, board: Board) -> float | None:
    """A unit on a level stands on that level's block, also when it is a half block."""
    level = _level(entry)
    return next((levels(block.top) for block in board.column(*cell) if block.level == level), level)


def _facing(entry: MapObject) -> Direction | None:
    written = entry.properties.get("facing", "")
    if written and written.lower() not in _FACINGS:
        raise MapError(f"the unit cannot face {quoted(written)}; {hint(written, _FACINGS)}")
    return _FACINGS.get(written.lower())
