"""For docs/measurements.md: how the levels do against each other, how long they think, and whether they ever fail.

`python -m tests.benchmarks.levels RULESET [--only MEASURE ...] [--jobs N] [--fresh]`

Each result is written to `.benchmarks/RULESET.jsonl` as it comes, so a run that is stopped goes on from there. Use
`--fresh` after a change to the AI. Every battle is on the arena's held-out maps and seeds, or a shipped scenario.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import cache
from multiprocessing import get_context
from pathlib import Path

from msgspec.structs import replace
from rich.progress import track

from game import ai, sim
from game.ai.garbage import NEVER, SELDOM, full_collections
from game.engine.dice import Dice
from game.engine.mechanics.fog import FOG
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.rules import RULESETS
from game.sim.tally import percentile
from tests.benchmarks import arena

RESULTS = Path(".benchmarks")
MATCHES = {"hard-random": ("hard", "random"), "normal-easy": ("normal", "easy"), "hard-normal": ("hard", "normal")}
SOAK = {"random": 900, "normal": 90, "hard": 10}
COUNTS = {
    **dict.fromkeys((*MATCHES, "hard-rusher"), 100),
    "think-hard": 10,
    "think-normal": 10,
    **{f"soak-{level}": count for level, count in SOAK.items()},
    "frames": 1,
    "engine": 1,
}
RANDOM_ROUNDS = 12


def seated(scenario, players, number):
    """Each seed is played twice, and the players change sides for the second."""
    sides = [side.name for side in scenario.sides][:: -1 if number % 2 else 1]
    return scenario.begin(Dice(number // 2)), dict(zip(sides, players, strict=True))


def score(winners, seats):
    return float(next(iter(seats)) in winners) if winners else 0.5


def match(ruleset, players, number, size=3):
    battle, seats = seated(arena.scenario(ruleset, number // 2, size), players, number)
    game = sim.play(battle, seats)
    moves = game.thinking.get(next(iter(seats)), [])
    return {"score": score(game.winners, seats), "failure": game.failure, "moves": moves}


def first_battle(ruleset, level, number):
    import icepool  # noqa: F401 - the window imports it before it opens

    with full_collections(NEVER):
        return match(ruleset, (level, "normal"), 2 * number + number % 2, size=4)


def thinking(ruleset, level, number):
    """In a fresh process, as a player's first battle is, so that no cache has been filled."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(first_battle, ruleset, level, number).result()


def against_rusher(number):
    from tests.benchmarks import rusher

    battle, seats = seated(rusher.scenario(number // 2), ("hard", "rusher"), number)
    while decision := battle.decision:
        battle.submit(ai.decide(battle, "hard") if seats[decision.side] == "hard" else rusher.order(battle))
    return {"score": score(battle.view().outcome.winners, seats)}


@cache
def shipped(ruleset):
    return [each for each in map(load_scenario, shipped_scenarios()) if each.rules.name == ruleset]


def soak(ruleset, level, number):
    """The levels that plan play the shipped scenarios. `random` seldom ends a battle, so it plays short ones."""
    if level == ai.RANDOM:
        scenario = arena.brawl(ruleset, number)
        options = (FOG,) if number % 5 == 0 else ()
        scenario = scenario._replace(setup=replace(scenario.setup, round_limit=RANDOM_ROUNDS, options=options))
    else:
        scenario = shipped(ruleset)[number % len(shipped(ruleset))]
    game = sim.play(scenario.begin(Dice(number)), {side.name: level for side in scenario.sides})
    return {"failure": game.failure, "orders": game.orders}


@full_collections(SELDOM)
def measure(ruleset, name, number):
    if name in MATCHES:
        return match(ruleset, MATCHES[name], number) | {"moves": None}
    if name == "hard-rusher":
        return against_rusher(number)
    if name.startswith("think-"):
        return thinking(ruleset, name.removeprefix("think-"), number)
    if name == "frames":
        from tests.benchmarks.thinking import frame_p99

        return {"value": frame_p99(ruleset)}
    if name == "engine":
        from tests.benchmarks.engine import orders_a_second

        return {"value": orders_a_second(ruleset)}
    return soak(ruleset, name.removeprefix("soak-"), number)


def summary(name, results):
    if name.startswith("think-"):
        moves = [1000 * seconds for each in results for seconds in each["moves"]]
        return f"p95 {percentile(moves, 95):.0f} ms, median {percentile(moves, 50):.0f}, in {len(moves)} moves"
    if "value" in results[0]:
        return f"{results[0]['value']:,.1f} " + ("ms at p99" if name == "frames" else "orders a second")
    if "orders" in results[0]:
        return f"{len(results)} battles, {sum(each['orders'] for each in results):,} orders"
    scores = [each["score"] for each in results]
    return f"{sim.interval(sum(scores), len(scores))} in {len(scores)} games, {scores.count(0.5)} drawn"


def report(results):
    for name in COUNTS:
        if found := [each for each in results if each["measure"] == name]:
            print(f"{name:12} {summary(name, found)}")
    failed = [each for each in results if each.get("failure")]
    print(f"{len(failed)} errors or hangs")
    for each in failed:
        print(f"  {each['measure']} {each['number']}: {each['failure'][0]}")


def kept_in(path):
    """A line that was cut short is passed over."""
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True) if path.exists() else []
    return [json.loads(line) for line in lines if line.endswith("\n")]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ruleset", choices=RULESETS)
    parser.add_argument("--only", nargs="*", choices=COUNTS, default=list(COUNTS), metavar="MEASURE")
    parser.add_argument("--jobs", type=int, default=1, help="more than one makes the timings worse")
    parser.add_argument("--fresh", action="store_true", help="forget what these measures gave before")
    args = parser.parse_args()
    names = [name for name in args.only if name != "hard-rusher" or args.ruleset == "pvp-rp"]
    RESULTS.mkdir(exist_ok=True)
    path = RESULTS / f"{args.ruleset}.jsonl"
    results = [each for each in kept_in(path) if not (args.fresh and each["measure"] in names)]
    done = {(each["measure"], each["number"]) for each in results}
    jobs = [(name, number) for name in names for number in range(COUNTS[name]) if (name, number) not in done]
    pool = ProcessPoolExecutor(args.jobs, get_context("spawn"))
    try:
        with path.open("w", encoding="utf-8", buffering=1) as file:
            file.writelines(json.dumps(each) + "\n" for each in results)
            futures = {pool.submit(measure, args.ruleset, *job): job for job in jobs}
            for future in track(as_completed(futures), args.ruleset, len(jobs), transient=True):
                name, number = futures[future]
                results.append({"measure": name, "number": number, **future.result()})
                file.write(json.dumps(results[-1]) + "\n")
    finally:
        pool.shutdown(cancel_futures=True)
        report(results)


if __name__ == "__main__":
    main()
