"""Small, even battles for measuring the AI: the same squad of shipped units on both sides of a shipped map.

The seed picks the map and the squad. Tuning sees only its own maps and seeds, and figures are reported on the others.
"""

from functools import cache

from msgspec.structs import replace

from game.files.shipped import shipped_maps
from game.files.tiled import load_map
from game.play.skirmishing.stock import stocked
from game.rules import RULESETS

TUNING_MAPS = ("courtyard", "fen", "redoubt")
HELD_OUT_MAPS = ("millrace", "quarry", "rift", "lair", "barrow")
FIRST_TUNING_SEED = 1000
ROUND_LIMIT = 50


@cache
def _map(name):
    path = next(path for path in shipped_maps() if path.stem == name)
    return path, load_map(path)


def scenario(ruleset, seed, size=3):
    maps = TUNING_MAPS if seed >= FIRST_TUNING_SEED else HELD_OUT_MAPS
    return _filled(maps[seed % len(maps)], ruleset, seed, size)


def brawl(ruleset, seed):
    """For units that walk at random: mostly on the smallest map, where they are sure to meet."""
    maps = (*TUNING_MAPS, *HELD_OUT_MAPS)
    return _filled(maps[0 if seed % 3 else seed // 3 % len(maps)], ruleset, seed, size=2)


def _filled(name, ruleset, seed, size):
    found = stocked(*_map(name), RULESETS[ruleset], seed, most_sides=2, size=size)
    return found._replace(setup=replace(found.setup, round_limit=ROUND_LIMIT))
