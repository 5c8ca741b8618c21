"""A scenario of any size: two hosts of shipped units, each strewn over its half of a plain with rocks on it."""

from random import Random

from game.files.library import shipped_candidates
from game.files.making.writing import scenario_text
from tests.tiled.large import document, spelled
from tests.tiled.tmx import write

USUAL_UNITS, USUAL_SIDE = 8, 24
LARGE_UNITS, LARGE_SIDE = 10 * USUAL_UNITS, round(USUAL_SIDE * 10**0.5)
_ROCKS = 0.08


def write_hosts(folder, rules, units, side, fog=False):
    chance = Random(1)
    rocks = [int(chance.random() < _ROCKS) for _ in range(side**2)]
    layers = [("Level 0", [2] * side**2), ("Level 1", rocks), ("Level 2", rocks)]
    write(folder / "plain.tmx", document("zlib", side, [(name, spelled("zlib", gids)) for name, gids in layers]))
    roster = [each.path.stem for each in shipped_candidates(rules) if each.profile.size == (1, 1)]
    entries = []
    for name, columns in (("blue", range(side // 2)), ("red", range(side // 2, side))):
        free = [[x, y] for x in columns for y in range(side) if not rocks[y * side + x]]
        for number, at in enumerate(chance.sample(free, units // 2)):
            entries.append({"id": f"{name}{number}", "side": name, "sheet": roster[number % len(roster)], "at": at})
    values = {"ruleset": rules.name, "map": "plain.tmx", "options": {"fog": fog}, "unit": entries}
    return write(folder / "hosts.toml", scenario_text(values))
