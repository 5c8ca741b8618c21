"""Reads [MOVEMENT]."""

from game.board.blocks import Terrain
from game.board.space import LEVEL
from game.engine.problems import hint
from game.rules.pvp.model import TENTHS, Mobility
from game.rules.pvp.sheet.grammar import Problems, parse
from game.rules.pvp.sheet.outline import Block, Line, known_name, put_once

_LEAVING = {"a": 5, "b": 8, "-": 10, "null": 10, "c": 11, "d": 12, "e": 15}
"""Tenths of MP to leave a tile, by its rating. F cannot be entered."""

_TERRAINS = {terrain.title(): terrain for terrain in Terrain}
_FIELDS = ("MP", "MP Max", "Terrain Rating", *_TERRAINS, "Climb Cost", "Climb Max", "Jump Cost", "Jump Max")


def read_quantity(line: Line, scale: int, problems: Problems) -> int:
    """The number on a line, in parts of `scale` to the whole; 0 after an error."""
    with problems.at(line.number):
        return parse("quantity", line.value, line.field).number(0, scale)
    return 0


def read_mobility(block: Block, problems: Problems) -> Mobility:
    fields: dict[str, Line] = {}
    for line in block.lines:
        typed = line.field or line.text
        if name := known_name(typed, _FIELDS, line, problems):
            put_once(fields, name, line, problems)
        else:
            problems.error(line.number, f"[MOVEMENT] has no field '{typed[:60]}'; {hint(typed, _FIELDS)}")
    if (heading := fields.get("Terrain Rating")) and heading.value:
        problems.error(heading.number, "ratings go below this heading; give each its own line, like 'Concrete: B'")

    def quantity(name: str, scale: int) -> int:
        if name in fields:
            return read_quantity(fields[name], scale, problems)
        if name == "MP":
            problems.error(block.start, "[MOVEMENT] has no MP; add a line like 'MP: 4'")
        else:
            problems.warn(block.start, f"[MOVEMENT] has no {name}, so it is 1; add a line like '{name}: 1'")
        return scale

    mp = quantity("MP", TENTHS)
    mp_max = quantity("MP Max", TENTHS) if "MP Max" in fields else mp
    if "MP Max" in fields and 0 < mp_max < mp:
        problems.warn(fields["MP Max"].number, "MP Max is below MP, and does not lower it; raise it, or lower MP")
    return Mobility(
        mp=mp,
        mp_max=mp_max,
        leaving=_leaving_costs(fields, problems),
        climb_cost=quantity("Climb Cost", TENTHS),
        climb_max=quantity("Climb Max", LEVEL),
        jump_cost=quantity("Jump Cost", TENTHS),
        jump_max=quantity("Jump Max", 1),
    )


def _leaving_costs(fields: dict[str, Line], problems: Problems) -> tuple[tuple[Terrain, int], ...]:
    grades = dict.fromkeys(Terrain, "-")
    for name, terrain in _TERRAINS.items():
        if line := fields.get(name):
            if "hover" in line.value.casefold():
                problems.error(line.number, "hovering cannot be played; leave only the rating")
            with problems.at(line.number):
                grades[terrain] = parse("grade", line.value, f"the {name} rating (A to F, or -)").text(0).casefold()
    return tuple((terrain, _LEAVING[grade]) for terrain, grade in grades.items() if grade in _LEAVING)
