"""Plays many battles, and shows any error and whether memory stays level.

`python -m tests.benchmarks.endurance [RULESET ...] [-n BATTLES] [--first SEED]`. Half are shipped scenarios, and half
are on generated maps with random characters. Options and turn orders are random, and so are 9 in 10 of the seats.

Each ruleset has one process. Caches fill up to their limits, so they are emptied after the first tenth of the battles
and after the last. A leak would show between the two.
"""

import argparse
import gc
import os
import sys
import time
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from game.rules import RULESETS
from tests.stress.battles import battles


def held():
    """What is alive, as Python counts it, and on Linux what the process takes."""
    gc.collect()
    usage = Path("/proc/self/statm")
    resident = int(usage.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if usage.exists() else 0
    return f"{sys.getallocatedblocks():10,} blocks{resident:6.0f} MB"


def empty_caches():
    for each in gc.get_objects():
        if type(each) is type(cache(int)):
            each.cache_clear()


def endure(name, seeds, folder):
    rules, tenth = RULESETS[name], max(1, len(seeds) // 10)
    start, orders, decided, errors = time.process_time(), 0, 0, 0
    for done, (seed, title, game) in enumerate(battles(rules, seeds, folder), 1):
        orders, decided, errors = orders + game.orders, decided + bool(game.winners), errors + bool(game.failure)
        if game.failure:
            print(f"{rules.name}, seed {seed}, {title}:\n{game.failure.trace}", flush=True)
        if done % tenth == 0:
            tally = f"{done:5} battles{decided:5} won{errors:4} errors{orders:9,} orders"
            print(f"{rules.name:12}{tally}{time.process_time() - start:6.0f} s{held()}", flush=True)
        if done in (tenth, len(seeds)):
            empty_caches()
            print(f"{'':12}{'with the caches emptied':57}{held()}", flush=True)
    return errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(RULESETS))
    parser.add_argument("-n", type=int, default=1000, help="battles in each ruleset")
    parser.add_argument("--first", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["HIGHGROUND_HOME"] = folder
        seeds = range(args.first, args.first + args.n)
        with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            errors = [pool.apply(endure, (name, seeds, Path(folder))) for name in args.rulesets]
    sys.exit(any(errors))


if __name__ == "__main__":
    main()
