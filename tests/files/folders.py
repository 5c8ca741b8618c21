"""A player's folder: a scenario, its map and a sheet."""

import pytest

from game import api
from tests.pvp.table import SOLDIER, altered
from tests.tiled.tmx import layer, objects, properties, tmx, unit, write

GROUND = (layer("cccccc cccc.c"), layer("...... .c....", "Level 2"))
SCENARIO = """name = "Range"
ruleset = "pvp-rp"
map = "range.tmx"
turn_order = "teams"

[[unit]]
id = "a"
side = "red"
sheet = "mine.txt"
at = [0, 0]
facing = "east"

[[unit]]
id = "b"
side = "blue"
sheet = "soldier"
at = [5, 0]
"""
SHEET = altered({"Soldier": "Zo\u00eb"}, SOLDIER)


def write_scenario(folder, changes=None, sheet=SHEET, areas=()):
    write(folder / "range.tmx", tmx(*GROUND, objects(*areas), width=6, height=2))
    write(folder / "mine.txt", sheet)
    return write(folder / "range.toml", altered(changes or {}, SCENARIO))


def write_manned_map(folder, *entries, **values):
    """A map that holds `a` at 0,0 and, unless other entries are given, `b` at 5,0."""
    entries = entries or [unit("b", attributes={"x": 88}, side="blue")]
    text = tmx(properties(values), *GROUND, objects(unit("a"), *entries), width=6, height=2)
    return write(folder / "manned.tmx", text)


def errors(source):
    """What opening a battle says, one error a line."""
    with pytest.raises(api.InputError) as raised:
        api.open_battle(source)
    return [str(problem) for problem in raised.value.problems if problem.severity == "error"]
