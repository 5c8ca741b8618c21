"""Tunes a level's weights by self-play on the arena's tuning maps.

`python -m tests.benchmarks.tuning RULESET LEVEL [WEIGHT ...] [--seeds N] [--first SEED]`

For each seed, every weight is at once raised for one player and lowered for the other, each by its own toss of a coin.
So every game measures every weight. Run it again from the weights that it suggests, until no gain stands out.
"""

import argparse
import time
from random import Random

from game import ai
from game.engine.tactics.plans import Style, Styles
from game.rules import RULESETS
from tests.benchmarks import arena, duel

_WEIGHTS = [name for name, value in Style._field_defaults.items() if isinstance(value, float)]
_STEP = 1.7


def gains(ruleset, level, weights, seeds):
    """For each weight and seed: how far above even the player with more of it scored."""
    style, found = ai.style_of(RULESETS[ruleset], level), {name: [] for name in weights}
    for seed in seeds:
        coin = Random(seed)
        signs = {name: coin.choice((-1, 1)) for name in weights}
        styles = ({name: getattr(style, name) * _STEP ** (way * signs[name]) for name in weights} for way in (1, -1))
        games = duel.pair(ruleset, seed, [duel.Player(level, style._replace(**each)) for each in styles])
        for name in weights:
            found[name].append(signs[name] * (sum(game.skill for game in games) / len(games) - 0.5))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=RULESETS)
    parser.add_argument("level", choices=Styles._fields)
    parser.add_argument("weights", nargs="*", metavar="WEIGHT", default=_WEIGHTS[:4], help=", ".join(_WEIGHTS))
    parser.add_argument("--seeds", type=int, default=80)
    parser.add_argument("--first", type=int, default=arena.FIRST_TUNING_SEED)
    args = parser.parse_args()
    style, seeds = ai.style_of(RULESETS[args.ruleset], args.level), range(args.first, args.first + args.seeds)
    for name, values in gains(args.ruleset, args.level, args.weights, seeds).items():
        (gain, error), now = duel.mean_and_error(values), getattr(style, name)
        # A gain as large as its error earns a whole step, and a doubtful one hardly any.
        step = max(-1.0, min(1.0, gain * abs(gain) / error**2)) if error else 0.0
        print(f"{name:10} more of it scores {gain:+.1%} +-{error:.1%}; try {now * _STEP**step:.2f} for {now:.2f}")
    print(f"{time.process_time():.0f} s")


if __name__ == "__main__":
    main()
