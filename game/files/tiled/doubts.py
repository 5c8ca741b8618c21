"""Warns of units and areas that play as they are written, but hardly as they were meant."""

from collections.abc import Sequence

from game.board.blocks import Board
from game.board.space import LEVEL, Cell
from game.engine.problems import nearest
from game.files.tiled.model import MapArea, MapUnit
from game.files.tiled.report import Report, quoted
from game.files.tiled.slips import NEAR_MISS

_KIT_SIDES = ("blue", "red", "green", "yellow")


def warn_of_misspelt_sides(units: Sequence[MapUnit], areas: Sequence[MapArea], report: Report) -> None:
    """A side may have any name, so a slip makes one more. Only one beside the colour that it is like is doubted."""
    named = [(unit.side, unit.place) for unit in units]
    named += [(area.properties.get("side", "").lower(), area.place) for area in areas if area.kind == "deploy"]
    places = dict(reversed(named))
    for colour in (colour for colour in _KIT_SIDES if colour in places):
        for side, place in places.items():
            is_like = sorted(side) == sorted(colour) or nearest(side, [colour], NEAR_MISS)
            if is_like and side != colour and side.isalpha():
                report.warn(place, f"{quoted(side)} plays as a side of its own; did you mean '{colour}'?")


def warn_of_doors_on_roofs(areas: Sequence[MapArea], board: Board, report: Report) -> None:
    """Seen from above, as in Tiled, a door dropped on a doorway does not show that it landed on the floor overhead."""
    for area in areas:
        is_door = area.kind == "check" and area.properties.get("once") == "true"
        if not (is_door and area.level is None and area.cells):
            continue
        floors = board.surfaces(*area.cells[0])
        gaps = [floor for floor in floors if _is_gap(board, area.cells, floor.h)]
        if gaps and gaps[-1] != floors[-1]:
            mend = f"set its 'level' to {gaps[-1].z} to put it in the doorway, or to {floors[-1].z} to leave it there"
            report.warn(area.place, f"this check is on the floor over a doorway; {mend}")


def _is_gap(board: Board, cells: Sequence[Cell], height: int) -> bool:
    """Whether there is a wall at both ends of these cells, for a unit that stands at this height."""
    (left, top), (right, bottom) = cells[0], cells[-1]
    pairs = ((left - 1, top), (right + 1, top)), ((left, top - 1), (left, bottom + 1))
    return any(all(not board.is_clear(*end, height, height + LEVEL) for end in ends) for ends in pairs)
