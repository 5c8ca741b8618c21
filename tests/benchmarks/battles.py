"""Measures the AI and the engine over the shipped scenarios.

Run it from the checkout's root:
`python -m tests.benchmarks.battles [--ruleset NAME] [--games N] [--against-random N] [SCENARIO ...]`.
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import median, quantiles

from game import ai
from game.engine.components import Identity
from game.engine.dice import Dice
from game.engine.orders import End
from game.files.scenarios import load_scenario, shipped_scenarios
from game.rules import RULESETS
from game.rules.pvp.model import Sheet
from game.rules.threed.deeds import Kind, deed_of
from game.rules.threed.gear import holdings_of
from game.rules.threed.model import Character
from tests.ai.usage import commands_fired, commands_in_force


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
        self.laps[f"{level}: any stretch between pauses"] += stretches
        self.laps[f"{level}: longest stretch of a thought"].append(max(stretches))
        return order

    def submit(self, battle, order):
        start = time.process_time()
        news = battle.submit(order)
        self.laps["engine: carrying out an order"].append(time.process_time() - start)
        return news

    def report(self):
        print(f"\n{'milliseconds':40}{'median':>8}{'p95':>8}{'p99':>8}{'most':>8}")
        for name, laps in sorted(self.laps.items()):
            cuts = quantiles(laps, n=100, method="inclusive")
            print(f"{name:40}" + "".join(f"{lap * 1000:8.2f}" for lap in (median(laps), cuts[94], cuts[98], max(laps))))
        orders = self.laps["engine: carrying out an order"]
        print(f"\nThe engine alone carries out {len(orders) / sum(orders):.0f} orders a second.")


class Usage:
    """How often each command or card was used.

    A constant Passive counts once for each move that ends with it in force, and a card once for each order given.
    """

    def __init__(self):
        self.counts = defaultdict(dict)

    def enrol(self, view):
        """Start every command at 0, so that the unused ones show."""
        for unit, sheet in view.each(Sheet):
            for command in sheet.commands:
                self.counts[view.get(unit, Identity).name].setdefault(command.name, 0)
        for unit, character in view.each(Character):
            held = holdings_of(view, unit)
            for card in (*character.weapons, *(card for card in held.usable if card not in held.untrained)):
                self.counts[character.name].setdefault(card.name, 0)

    def note_order(self, view, order):
        if view.has(order.unit, Character):
            deed, counts = deed_of(view, order), self.counts[view.get(order.unit, Character).name]
            if deed or order.verb() == "sprint":
                name = deed.card if deed and deed.kind in (Kind.ATTACK, Kind.USE) else order.verb()
                counts[name] = counts.get(name, 0) + 1

    def note(self, view, order, news):
        if not view.each(Sheet):
            return
        in_force = commands_in_force(view, order.unit) if isinstance(order, End) else []
        for sheet, command in (*commands_fired(view, news), *in_force):
            self.counts[sheet][command] += 1

    def report(self):
        print("\nCommands and cards used, normal against normal")
        for sheet, counts in sorted(self.counts.items()):
            print(f"  {sheet:14}" + ", ".join(f"{command} {count}" for command, count in counts.items()))


def play(scenario, seats, seed, stopwatch, usage):
    """The winning side, or None for a draw, and the round in which the battle ended."""
    battle = scenario.begin(Dice(seed))
    usage.enrol(battle.view())
    while decision := battle.decision:
        order = stopwatch.think(battle, seats[decision.side])
        usage.note_order(battle.view(), order)
        news = stopwatch.submit(battle, order)
        usage.note(battle.view(), order, news)
    return battle.view().outcome.winner, battle.view().clock.round


def series(title, scenario, seats, games, stopwatch, usage):
    if games:
        winners, rounds = zip(*(play(scenario, seats, seed, stopwatch, usage) for seed in range(games)), strict=True)
        wins = Counter(winners)
        score = ", ".join(f"{side or 'drawn'} {wins[side]}" for side in (*seats, None))
        print(f"  {title:34}{score}; median {median(rounds):g} rounds", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="such as 'altar'; by default, all")
    parser.add_argument("--ruleset", choices=RULESETS, help="only its scenarios")
    parser.add_argument("--games", type=int, default=10, help="battles of normal against normal, for each scenario")
    parser.add_argument("--against-random", type=int, default=4, metavar="GAMES", help="battles for each side")
    args, stopwatch, usage = parser.parse_args(), Stopwatch(), Usage()
    paths = {path.stem: path for path in shipped_scenarios()}
    paths = {name: path for name, path in paths.items() if args.ruleset in (None, load_scenario(path).rules.name)}
    if unknown := [name for name in args.scenarios if name not in paths]:
        parser.error(f"no scenario is called {unknown[0]}; choose from {', '.join(paths)}")
    for name in args.scenarios or paths:
        scenario = load_scenario(paths[name])
        sides = [side.name for side in scenario.sides]
        print(scenario.setup.name)
        for side in sides:
            seats = dict.fromkeys(sides, "random") | {side: "normal"}
            series(f"normal as {side}, against random", scenario, seats, args.against_random, stopwatch, Usage())
        series("normal against normal", scenario, dict.fromkeys(sides, "normal"), args.games, stopwatch, usage)
    usage.report()
    stopwatch.report()


if __name__ == "__main__":
    main()
