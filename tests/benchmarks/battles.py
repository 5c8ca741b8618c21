"""Measures the AI and the engine over the shipped scenarios.

Run it from the checkout's root: `python -m tests.benchmarks.battles [--games N]`.
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import median, quantiles

from game import ai
from game.engine.dice import Dice
from game.files.scenarios import load_scenario, shipped_scenarios


class Stopwatch:
    """Processor time, so that other work on the machine adds little."""

    def __init__(self):
        self.laps = defaultdict(list)

    def think(self, battle, level):
        stretches, order = [], None
        last = time.process_time()
        thought = ai.think(battle, level)
        while order is None:
            try:
                next(thought)
            except StopIteration as done:
                order = done.value
            now = time.process_time()
            stretches.append(now - last)
            last = now
        self.laps[f"{level}: thought for an order"].append(sum(stretches))
        self.laps[f"{level}: longest stretch of a thought"].append(max(stretches))
        return order

    def submit(self, battle, order):
        start = time.process_time()
        battle.submit(order)
        self.laps["engine: carrying out an order"].append(time.process_time() - start)

    def report(self):
        print(f"\n{'milliseconds':40}{'median':>8}{'p95':>8}{'p99':>8}{'most':>8}")
        for name, laps in sorted(self.laps.items()):
            cuts = quantiles(laps, n=100, method="inclusive")
            print(f"{name:40}" + "".join(f"{lap * 1000:8.2f}" for lap in (median(laps), cuts[94], cuts[98], max(laps))))
        orders = self.laps["engine: carrying out an order"]
        print(f"\nThe engine alone carries out {len(orders) / sum(orders):.0f} orders a second.")


def play(scenario, seats, seed, stopwatch):
    """The winning side, or None for a draw, and the round in which the battle ended."""
    battle = scenario.begin(Dice(seed))
    while decision := battle.decision:
        stopwatch.submit(battle, stopwatch.think(battle, seats[decision.side]))
    return battle.view().outcome.winner, battle.view().clock.round


def measure(scenario, games, stopwatch):
    sides = [side.name for side in scenario.sides]
    print(scenario.setup.name)
    matches = {f"normal as {side}, against random": dict.fromkeys(sides, "random") | {side: "normal"} for side in sides}
    for title, seats in (matches | {"normal against normal": dict.fromkeys(sides, "normal")}).items():
        winners, rounds = zip(*(play(scenario, seats, seed, stopwatch) for seed in range(games)), strict=True)
        wins = Counter(winners)
        score = ", ".join(f"{side or 'drawn'} {wins[side]}" for side in (*sides, None))
        print(f"  {title:34}{score}; median {median(rounds):g} rounds", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="battles for each scenario and seating")
    games, stopwatch = parser.parse_args().games, Stopwatch()
    for path in shipped_scenarios():
        measure(load_scenario(path), games, stopwatch)
    stopwatch.report()


if __name__ == "__main__":
    main()
