"""The engine alone, replaying parsed orders, 4 against 4: python -m tests.benchmarks.engine [--ruleset NAME]

`normal` plays the battles here. A fresh process then carries out their orders once each, so that nothing keyed on
their positions is cached. The first few battles, one on each map, fill the caches of the maps' geometry, as the first
games of a simulation do; the figure is for the rest. All times are processor time, with garbage collected as in
`sim`.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from game import ai
from game.ai.garbage import SELDOM, full_collections
from game.engine.dice import Dice
from game.rules import RULESETS
from tests.benchmarks.arena import HELD_OUT_MAPS, scenario

SIZE, BATTLES = 4, 10
FIRST = len(HELD_OUT_MAPS)


def begin(ruleset, seed):
    return scenario(ruleset, seed, size=SIZE).begin(Dice(seed))


@full_collections(SELDOM)
def record(ruleset, seed):
    """The orders of a whole battle, and the length of its log."""
    battle, orders = begin(ruleset, seed), []
    while battle.decision:
        orders.append(ai.decide(battle, "normal"))
        battle.submit(orders[-1])
    return orders, len(battle.log)


@full_collections(SELDOM)
def replay(ruleset, records):
    """The seconds that each battle's orders take."""
    seconds = []
    for seed, (orders, told) in enumerate(records):
        battle = begin(ruleset, seed)
        start = time.process_time()
        for order in orders:
            battle.submit(order)
        seconds.append(time.process_time() - start)
        assert battle.decision is None and len(battle.log) == told, f"{ruleset} {seed} went another way"
    return seconds


def rates(ruleset):
    """Orders a second in the first battle on each map, and in those that follow."""
    records = [record(ruleset, seed) for seed in range(FIRST + BATTLES)]
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        seconds = fresh.submit(replay, ruleset, records).result()
    counts = [len(orders) for orders, _ in records]
    return sum(counts[:FIRST]) / sum(seconds[:FIRST]), sum(counts[FIRST:]) / sum(seconds[FIRST:])


def orders_a_second(ruleset_name):
    return rates(ruleset_name)[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--ruleset", choices=RULESETS, help="by default, all")
    chosen = parser.parse_args().ruleset
    for ruleset in [chosen] if chosen else RULESETS:
        first, later = rates(ruleset)
        print(f"{ruleset:12}{later:7,.0f} orders a second; {first:,.0f} in the first battle on each map", flush=True)


if __name__ == "__main__":
    main()
