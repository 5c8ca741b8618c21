"""How well a ruleset's `strength` foretells battles of `normal` against `normal`, between different random squads.

`python -m tests.benchmarks.strength RULESET GAMES [FIRST_SEED] [--made N] [--keep FILE]`. Each seed is a pair of
squads, which play twice, changing sides. By turns, a pair is even by strength, of equal number, or of any strengths
within a third of each other. Seeds from 1000 are for tuning, and are the default; figures are reported from seed 0.

With `--keep`, games are added to a file and all of its games are judged, by the strengths of today. So after a change
to the estimate, 0 games show its effect at once.
"""

import argparse
import json
import time
from collections import Counter
from functools import cache
from itertools import pairwise
from math import exp, log
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game import ai
from game.ai.garbage import SELDOM, full_collections
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice, mix
from game.engine.setup import Recruit, Setup
from game.files.cards import shelf_for
from game.files.library import Candidate, read_field, shipped_candidates
from game.files.shipped import MAPS
from game.play.skirmishing.deployment import arrange, zones_of
from game.play.skirmishing.fairness import fair_squad, strength_of, total_strength
from game.play.skirmishing.squads import draw_lots
from game.rules import RULESETS, careers_of
from game.sim.rates import interval
from tests.benchmarks.arena import FIRST_TUNING_SEED

FIELDS = ("courtyard", "millrace", "fen", "redoubt")
SIDES = ("blue", "red")
KINDS = EVEN, NUMBER, NEAR = "even by strength", "of equal number", "within a third"
BANDS = (1.0, 1.05, 1.15, 1.3, 1.6, 1000)
ROUND_LIMIT = 30
DOUBT = 0.3
"""How far off a unit's strength is thought to be before any game, as a logarithm. It tempers a small sample."""


class Pair(NamedTuple):
    seed: int
    kind: str
    squads: tuple[list[str], list[str]]
    scores: list[float]
    """Of the first squad in each game."""


def roster_of(rules, made):
    roster = [each for each in shipped_candidates(rules) if each.profile.drawable]
    shelf = shelf_for(rules)
    for seed in range(made):
        profile = rules.read_sheet(careers_of(rules).random_sheet(shelf, seed), shelf).profile
        roster.append(Candidate(Path(f"made-{seed}"), profile))
    return roster


def squads_for(rules, roster, seed):
    chance, kind = Random(mix(seed, "squads")), KINDS[seed % len(KINDS)]
    first = draw_lots(roster, chance.choice((2, 3, 3)), chance)
    others = [each for each in roster if each not in first]
    if kind == NUMBER:
        return kind, (first, draw_lots(others, len(first), chance))
    strength = total_strength(rules, (each.profile for each in first))
    scale = 1 if kind == EVEN else exp(chance.uniform(-1, 1) * log(4 / 3))
    return kind, (first, fair_squad(rules, others, round(strength * scale), chance, len(first)))


@cache
def _field(name):
    return read_field(MAPS / f"{name}.tmx").map


@full_collections(SELDOM)
def play(rules, game_map, squads, seed):
    """The score of the first squad, which is blue. A draw counts a half."""
    zones, units = zones_of(game_map, SIDES), []
    for side, squad in zip(SIDES, squads, strict=True):
        spots = arrange(game_map.board, zones[side], squad, ())
        units += [Recruit(f"{side}{n}", side, *each) for n, each in enumerate(zip(squad, spots, strict=True))]
    setup = Setup("Strength", next(iter(rules.turn_orders), ""), ROUND_LIMIT)
    battle = Battle.begin(rules, setup, game_map.board, tuple(map(Side, SIDES)), tuple(units), Dice(seed))
    while battle.decision:
        battle.submit(ai.decide(battle, "normal"))
    winner = battle.view().outcome.winner
    return 0.5 if winner is None else float(winner == SIDES[0])


def play_pair(rules, roster, seed):
    kind, squads = squads_for(rules, roster, seed)
    game_map, profiles = _field(FIELDS[seed % len(FIELDS)]), [[each.profile for each in squad] for squad in squads]
    scores = [play(rules, game_map, profiles, 2 * seed), 1 - play(rules, game_map, profiles[::-1], 2 * seed + 1)]
    return Pair(seed, kind, tuple([each.path.stem for each in squad] for squad in squads), scores)


def print_ratios(pairs, strengths):
    print("Stronger / weaker   Games  The stronger wins")
    leads = [(_lead(pair, strengths), score) for pair in pairs for score in pair.scores]
    for low, high in pairwise(BANDS):
        if won := [score if lead >= 0 else 1 - score for lead, score in leads if low <= exp(abs(lead)) < high]:
            band = f"{low:.2f} to {high:.2f}" if high < BANDS[-1] else f"{low:.2f} and over"
            print(f"{band:18}{len(won):7}  {interval(sum(won), len(won))}")


def print_sweeps(pairs):
    print("\nSquads              Pairs  One wins both games (50% if truly even; a pair with a draw is left out)")
    for kind in KINDS:
        swept = [pair.scores[0] == pair.scores[1] for pair in pairs if pair.kind == kind and 0.5 not in pair.scores]
        print(f"{kind:18}{len(swept):7}  {interval(sum(swept), len(swept))}")


def print_units(pairs, strengths):
    """Fits P(win) = 1 / (1 + (theirs / ours) ** steepness), with a factor on each unit's strength."""
    names, scores = list(strengths), np.array([fmean(pair.scores) for pair in pairs])
    counts = np.array([[[squad.count(name) for name in names] for squad in pair.squads] for pair in pairs])
    prior = np.append(np.zeros(len(names)), 4.0)
    firmness = np.diag(np.append(np.full(len(names), DOUBT**-2), 3.0**-2))
    fit = prior.copy()
    for _ in range(200):
        shares = counts * np.array(list(strengths.values())) * np.exp(fit[:-1])
        sums = shares.sum(axis=2, keepdims=True)
        leads = np.log(sums[:, 0] / sums[:, 1])
        slopes = np.hstack([fit[-1] * ((shares / sums)[:, 0] - (shares / sums)[:, 1]), leads])
        odds = 1 / (1 + np.exp(-fit[-1] * leads[:, 0]))
        spread = np.linalg.inv(2 * slopes.T * (odds * (1 - odds)) @ slopes + firmness)
        fit += 0.3 * spread @ (2 * slopes.T @ (scores - odds) - firmness @ (fit - prior))
    games = Counter(name for pair in pairs for squad in pair.squads for name in set(squad))
    print(f"\nWith the strengths below, a side that is 10% stronger wins {1 / (1 + 1.1 ** -fit[-1]):.0%}.")
    print("Unit                Games  Strength  Fights like (give or take)")
    for n in sorted(range(len(names)), key=lambda n: -fit[n]):
        name, error = names[n], spread[n, n] ** 0.5
        verdict = ("better" if fit[n] > 0 else "worse") * bool(abs(fit[n]) > 1.5 * error)
        like = strengths[name] * exp(fit[n])
        print(f"{name:18}{2 * games[name]:7}{strengths[name]:10}{like:13.0f} ({error:.0%}) {verdict}")


def _lead(pair, strengths):
    first, second = (sum(strengths[name] for name in squad) for squad in pair.squads)
    return log(first / second)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=RULESETS)
    parser.add_argument("games", type=int)
    parser.add_argument("first", type=int, nargs="?", default=FIRST_TUNING_SEED)
    parser.add_argument("--made", type=int, default=0, help="how many random characters join the shipped units")
    parser.add_argument("--keep", type=Path, help="a file of games; new ones take the next seeds that it lacks")
    args = parser.parse_args()
    rules = RULESETS[args.ruleset]
    roster, seed = roster_of(rules, args.made), args.first
    kept = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    pairs = [Pair(*json.loads(line)) for line in kept]
    for _ in range(args.games // 2):
        while any(pair.seed == seed for pair in pairs):
            seed += 1
        pairs.append(play_pair(rules, roster, seed))
        if args.keep:
            with args.keep.open("a") as file:
                print(json.dumps(pairs[-1]), file=file)
    strengths = {each.path.stem: strength_of(rules, each.profile) for each in roster}
    pairs = [pair for pair in pairs if all(name in strengths for squad in pair.squads for name in squad)]
    draws = sum(pair.scores.count(0.5) for pair in pairs)
    print(f"{rules.title}: {2 * len(pairs)} games, {draws} drawn, {time.process_time():.0f} s\n")
    if pairs:
        print_ratios(pairs, strengths)
        print_sweeps(pairs)
        print_units(pairs, strengths)


if __name__ == "__main__":
    main()
