"""Times pointing at a tile, with 40 units on 64 x 64 hills. Run it as `python -m tests.benchmarks.outlooks [RULESET]`.

As in the window, every enemy's menace is worked out first. Times are of the processor, in milliseconds.
"""

import gc
import statistics
import sys
import time
from random import Random

from game.board.blocks import Terrain
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.setup import Recruit, Setup
from game.files.library import shipped_candidates
from game.rules import RULESETS
from tests.benchmarks.frames import hills

TURNS, TILES = 8, 60
FIELDS = {"apart": (range(14, 26), range(36, 48)), "mingled": (range(22, 42), range(22, 42))}
"""The columns in which each side stands."""


def staged(rules, columns):
    board, lots, units, taken = hills(64, 64, 4), Random(1), [], set()
    roster = [each.profile for each in shipped_candidates(rules) if each.profile.size == (1, 1)]
    for side, xs in zip(("red", "blue"), columns, strict=True):
        ground = [board.surfaces(x, y)[-1] for x in xs for y in range(22, 42)]
        dry = [spot for spot in ground if board.terrain(spot) is not Terrain.WATER and spot not in taken]
        for number, spot in enumerate(lots.sample(dry, 20)):
            units.append(Recruit(f"{side}{number}", side, roster[number % len(roster)], spot))
            taken.add(spot)
    setup = Setup("Crowd", next(iter(rules.turn_orders), ""))
    return Battle.begin(rules, setup, board, (Side("red"), Side("blue")), units, Dice(1))


def slices(work):
    """The time between each two pauses."""
    times, start = [], time.process_time()
    for _ in work:
        times.append(1000 * ((now := time.process_time()) - start))
        start = now
    return [*times, 1000 * (time.process_time() - start)]


def pointing(rules, view, unit, spot):
    rules.preview(view, Move(unit, Place(*spot)))
    yield from rules.outlook(view, unit, spot)


def measure(rules, columns):
    battle, points, menaces, pauses = staged(rules, columns), [], [], []
    while len(menaces) < 20 * TURNS:
        decision = battle.decision
        if decision.kind != "order":
            battle.submit(battle.options()[0])
            continue
        view = battle.view(decision.side)
        unit = decision.actors(view)[0]
        gc.collect()
        gc.freeze()
        for times in (slices(rules.menace(view, foe)) for foe in view.enemies(unit)):
            menaces.append(sum(times))
            pauses.append(max(times))
        tiles = list(rules.reach(view, unit))
        tiles = Random(1).sample(tiles, min(TILES, len(tiles)))
        points += [sum(slices(pointing(rules, view, unit, spot))) for spot in tiles]
        battle.submit(battle.read(f"{unit}: end"))
    return (
        f"point {statistics.median(points):.1f}, 99% {statistics.quantiles(points, n=100)[-1]:.1f}, "
        f"worst {max(points):.1f}; menace {statistics.median(menaces):.1f}, worst {max(menaces):.0f}, "
        f"all 20 {sum(menaces) / TURNS:.0f}; longest slice {max(pauses):.1f}"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or RULESETS:
        for field, columns in FIELDS.items():
            print(f"{name}, {field}: {measure(RULESETS[name], columns)}", flush=True)
