"""Two levels against each other in the arena, each seed from both sides.

`python -m tests.benchmarks.duel RULESET A B [--seeds N] [--first SEED] [--size UNITS] [--show]`, where a player is a
level, with any changes to its style: `hard,foresight=2,trust=0.5`. By default it plays the tuning seeds.
"""

import argparse
import time
from collections import defaultdict
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from game import ai
from game.ai.garbage import SELDOM, full_collections
from game.engine.dice import Dice
from game.rules import RULESETS
from tests.benchmarks import arena
from tests.benchmarks.fortune import Fortune


class Player(NamedTuple):
    level: str
    style: object = None


class Game(NamedTuple):
    """As the first player saw it."""

    score: float
    luck: float
    rounds: int
    thinking: tuple[list[float], list[float]]
    """Each player's processor seconds for each unit move."""

    @property
    def skill(self):
        """It has the same mean as the score, and far less spread."""
        return self.score - self.luck


def player(ruleset, text):
    level, *changes = text.split(",")
    style = ai.style_of(RULESETS[ruleset], level) if changes else None
    for name, value in (change.split("=") for change in changes):
        style = style._replace(**{name: type(getattr(style, name))(float(value))})
    return Player(level, style)


@full_collections(SELDOM)
def play(scenario, seed, players, swapped):
    sides = [side.name for side in scenario.sides][:: -1 if swapped else 1]
    battle, moves = scenario.begin(Dice(seed)), (defaultdict(float), defaultdict(float))
    move, fortune = 0, Fortune(battle, sides[0])
    while (decision := battle.decision) and not fortune.is_settled(battle.view()):
        seat, start = sides.index(decision.side), time.process_time()
        order = ai.decide(battle, *players[seat])
        moves[seat][move] += time.process_time() - start
        fortune.submit(battle, order)
        move += battle.history.orders[-1].moves_on
    view = battle.view()
    return Game(fortune.chance(view), fortune.luck, view.clock.round, tuple(list(each.values()) for each in moves))


def pair(ruleset, seed, players, size=3):
    scenario = arena.scenario(ruleset, seed, size)
    return [play(scenario, seed, players, swapped) for swapped in (False, True)]


def mean_and_error(values):
    """With half of its 95% interval."""
    return fmean(values), 1.96 * stdev(values) / len(values) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=RULESETS)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first", type=int, default=arena.FIRST_TUNING_SEED)
    parser.add_argument("--size", type=int, default=3)
    parser.add_argument("--show", action="store_true", help="print each seed's two games")
    args = parser.parse_args()
    players, pairs = [player(args.ruleset, text) for text in args.players], []
    for seed in range(args.first, args.first + args.seeds):
        pairs.append(pair(args.ruleset, seed, players, args.size))
        if args.show:
            print(
                seed, *(f"{game.score:g} (luck {game.luck:+.2f}) in {game.rounds};" for game in pairs[-1]), flush=True
            )
    games = [game for two in pairs for game in two]
    score = mean_and_error([fmean(game.score for game in two) for two in pairs])
    skill = mean_and_error([fmean(game.skill for game in two) for two in pairs])
    slow = [1000 * quantiles([each for game in games for each in game.thinking[n]], n=20)[-1] for n in (0, 1)]
    undecided = sum(game.rounds == arena.ROUND_LIMIT for game in games)
    print(
        f"{' v '.join(args.players)}: {score[0]:.0%} +-{score[1]:.0%}, less luck {skill[0]:.1%} +-{skill[1]:.1%}, "
        f"{undecided} undecided of {len(games)}, {fmean(game.rounds for game in games):.1f} rounds, "
        f"p95 {slow[0]:.0f} and {slow[1]:.0f} ms a move, {time.process_time():.0f} s"
    )


if __name__ == "__main__":
    main()
