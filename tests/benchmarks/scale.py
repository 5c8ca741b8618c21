"""What ten times the usual units, and ten times the usual area, cost in processor time and memory.

`python -m tests.benchmarks.scale [RULESET ...] [--fog]`. Each size has a new process, which first plays a tiny battle
so that imports are not counted. Times are milliseconds: to open or check the scenario; for each of 100 random orders,
to list the choices and to carry one out; to save and open again; and for each of 30 orders by `normal`.
"""

import argparse
import resource
import sys
import time
from collections import defaultdict
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from game import ai
from game.engine.dice import Dice
from game.files import saves
from game.files.checks import check
from game.files.sources import open_source
from game.rules import RULESETS
from tests.stress.hosts import LARGE_SIDE, LARGE_UNITS, USUAL_SIDE, USUAL_UNITS, write_hosts

SIZES = [(units, side) for side in (USUAL_SIDE, LARGE_SIDE) for units in (USUAL_UNITS, LARGE_UNITS)]
RANDOM_ORDERS, THOUGHTS = 100, 30


def jobs(path):
    times = defaultdict(list)

    def timed(name, job, *given):
        start = time.process_time()
        result = job(*given)
        times[name].append(1000 * (time.process_time() - start))
        return result

    battle = timed("open", open_source, path, Dice(1)).battle
    assert timed("check", check, path).ok
    for _ in range(RANDOM_ORDERS):
        if battle.decision:
            timed("order", battle.submit, timed("choices", ai.decide, battle, "random"))
    timed("save", saves.write_save, battle, path.with_name("save.json"))
    timed("reopen", saves.read_save, path.with_name("save.json"))
    battle = battle.from_the_start()
    for _ in range(THOUGHTS):
        if battle.decision:
            battle.submit(timed("normal", ai.decide, battle, "normal"))
    return {name: fmean(each) for name, each in times.items()}


def measure(ruleset, units, side, fog):
    with TemporaryDirectory() as folder:
        jobs(write_hosts(Path(folder), RULESETS[ruleset], 2, 6, fog))
        times = jobs(write_hosts(Path(folder), RULESETS[ruleset], units, side, fog))
    return times | {
        "peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 ** (1 + (sys.platform == "darwin"))
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(RULESETS))
    parser.add_argument("--fog", action="store_true")
    args = parser.parse_args()
    for ruleset in args.rulesets:
        for units, side in SIZES:
            with get_context("spawn").Pool(1) as pool:
                found = pool.apply(measure, (ruleset, units, side, args.fog))
            if (units, side) == SIZES[0]:
                print(f"\n{ruleset:20}" + "".join(f"{name:>9}" for name in found))
            print(
                f"{units:3} units, {side} x {side}  " + "".join(f"{each:9.1f}" for each in found.values()), flush=True
            )


if __name__ == "__main__":
    main()
