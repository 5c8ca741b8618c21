"""Hand-overs between two people, and a long search for slips: python -m tests.benchmarks.fog hand-overs|slips [SEEDS]

The `normal` AI gives both people's orders, in the four fogged scenarios.
"""

import sys
from collections import Counter
from itertools import product

from game.engine.dice import Dice
from game.play.opening import open_named
from game.rules import RULESETS
from tests.secrecy.audit import passings, slips
from tests.secrecy.twins import FOGGED

ROUNDS, ORDERS = 8, 150


def hand_overs(seeds):
    for name, asks in product(FOGGED.values(), (False, True)):
        kinds, rounds = Counter(), 0
        for seed in seeds:
            battle = open_named(name, Dice(seed)).battle
            kinds.update(decision.kind for decision in passings(battle, ROUNDS, asks))
            rounds += min(battle.view().clock.round, ROUNDS)
        how = "every reaction asked" if asks else "standing orders"
        print(f"{name}, {how}: {kinds.total() / rounds:.1f} a round in {rounds} rounds, {dict(kinds)}", flush=True)


def search(seeds):
    for ruleset in RULESETS:
        found = [(seed, *slip) for seed in seeds for slip in slips(ruleset, seed, ORDERS)]
        print(f"{ruleset}: {len(found)} slips in {len(seeds)} battles", *found[:5], sep="\n  ", flush=True)


if __name__ == "__main__":
    {"hand-overs": hand_overs, "slips": search}[sys.argv[1]](range(1, 1 + int([*sys.argv[2:], 3][0])))
