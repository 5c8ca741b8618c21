"""Random clicks, keys and resizes across all screens, in search of crashes and dead ends.

`python -m tests.benchmarks.monkey [--first SEED] [--seeds N] [--events EACH] [--jobs J]`. Each seed has a process and
a temporary home of its own, so a fault comes again with `--first SEED --seeds 1`. It exits 1 if there is any.
"""

import argparse
import os
import time
from collections import Counter
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", PYTHONHASHSEED="0")
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a kill would only close the window, and another would be opened

from tests.stress import monkey


def one_seed(events, seed):
    ways = list(monkey.WAYS_IN)
    with TemporaryDirectory() as folder:
        tally = monkey.run(seed, events, Path(folder), ways=ways[seed % len(ways) :] + ways[: seed % len(ways)])
    return seed, tally, time.process_time()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, usual in {"--first": 1, "--seeds": 20, "--events": 5000, "--jobs": 1}.items():
        parser.add_argument(flag, type=int, default=usual)
    asked, tallies = parser.parse_args(), []
    with get_context("spawn").Pool(asked.jobs, maxtasksperchild=1) as pool:
        seeds = range(asked.first, asked.first + asked.seeds)
        for seed, tally, seconds in pool.imap(partial(one_seed, asked.events), seeds):
            tallies.append(tally)
            summary = f"seed {seed}: {tally.events} events, {len(tally.faults)} faults, {seconds:.0f} s"
            print(*tally.faults, summary, sep="\n", flush=True)
        pool.close()
        pool.join()
    for table in ("gestures", "orders", "scenes"):
        print(f"\n{table.title()}")
        for name, count in sum((getattr(tally, table) for tally in tallies), Counter()).most_common():
            print(f"{count:8,}  {name}{' (not counted)' * (name in monkey.ASIDES)}")
    events, outings, faults = map(sum, zip(*((t.events, t.outings, len(t.faults)) for t in tallies), strict=True))
    print(f"\n{events:,} events in {outings:,} outings: {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
