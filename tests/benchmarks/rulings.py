"""Random rulings and concessions in battles between AIs: `python -m tests.benchmarks.rulings SECONDS [SEED]`."""

import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path

from game.files.sheets import shipped_units
from game.files.shipped import shipped_scenarios
from game.rules import RULESETS
from tests.referee.bench import Bench
from tests.referee.meddling import begin, meddle


def brawl(seed, is_typed):
    """Four sides of random units within reach of each other, so that most decisions are in the middle of something."""
    luck, ruleset = random.Random(seed), list(RULESETS)[seed % len(RULESETS)]
    sheets = [path.stem for path in shipped_units(RULESETS[ruleset]) if path.stem not in ("drake", "wyrm")]
    places = ("a,red,3,1", "b,blue,5,1", "c,green,3,3", "d,gold,5,3", "e,blue,7,2")
    units, options = [f"{place},{luck.choice(sheets)}" for place in places], ("fog",) * luck.randrange(2)
    terms = {"allies": {"red": ("green",)}, "options": options, "turn_order": luck.choice(("teams", "timeline"))}
    return Bench(ruleset, *units, typed=is_typed, **terms).battle


def main(seconds, first=0):
    names, totals, deadline = [path.stem for path in shipped_scenarios()], Counter(), time.monotonic() + seconds
    with tempfile.TemporaryDirectory() as folder:
        for seed in count(first):
            if time.monotonic() > deadline:
                break
            name, is_typed = "a brawl" if seed % 7 else names[seed // 7 % len(names)], seed % 3 > 0
            battle = brawl(seed, is_typed) if seed % 7 else begin(name, seed, is_typed, asks=True)
            totals["battles"] += 1
            try:
                totals += meddle(battle, seed, 200 if is_typed else 60, Path(folder), probes=1)
            except Exception:
                totals["faults"] += 1
                print(
                    name,
                    seed,
                    [given.line for given in battle.history.orders[-4:]],
                    traceback.format_exc(-4),
                    flush=True,
                )
    print(dict(totals))
    return bool(totals["faults"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:] or [60])))
