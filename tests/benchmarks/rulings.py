"""Random rulings and concessions in every shipped scenario: `python -m tests.benchmarks.rulings SECONDS [SEED]`."""

import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path

from game.files.scenarios import shipped_scenarios
from tests.referee.meddling import begin, meddle


def main(seconds, first=0):
    names, totals, deadline = [path.stem for path in shipped_scenarios()], Counter(), time.monotonic() + seconds
    with tempfile.TemporaryDirectory() as folder:
        for seed in count(first):
            if time.monotonic() > deadline:
                break
            name, lap = names[seed % len(names)], seed // len(names) + seed
            is_typed = lap % 3 > 0
            battle = begin(name, seed, is_typed, asks=True)
            totals["battles"] += 1
            try:
                totals += meddle(battle, seed, 300 if is_typed else 80, Path(folder))
            except Exception:
                totals["faults"] += 1
                print(name, seed, [given.line for given in battle.history.orders[-4:]], traceback.format_exc(-4))
    print(dict(totals))
    return bool(totals["faults"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:] or [60])))
