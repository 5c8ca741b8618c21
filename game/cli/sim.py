"""Play AI against AI many times, and say how even the battle is."""

import sys
from argparse import ArgumentParser, Namespace
from statistics import fmean

from game import ai
from game.cli.output import add_json, add_ruleset, add_source, print_json
from game.engine.dice import Dice
from game.engine.problems import hint
from game.files.disk import fault
from game.play.opening import open_named, ruleset_named
from game.sim import Series, Tally, played, usable_cores
from game.sim.tally import percentile


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_ruleset(parser)
    parser.add_argument("-n", "--games", metavar="N", type=int, default=100, help="how many games (default: 100)")
    parser.add_argument("--ai", metavar="A,B", default="normal", help=f"{', '.join(ai.LEVELS)} (default: normal)")
    parser.add_argument("--seed", metavar="N", type=int, default=1, help="for all the dice (default: 1)")
    parser.add_argument("--jobs", metavar="J", type=int, help="games at once (default: one for each core)")
    add_json(parser)


def run(args: Namespace) -> int:
    levels = _read_levels(args.ai)
    opened = open_named(args.source, Dice(args.seed), ruleset_named(args.ruleset), 2)
    series = Series(opened.battle, levels, args.seed, resumed=opened.sitting is not None)
    tally = Tally(series)
    for number, game in played(series, range(1, args.games + 1), args.jobs or usable_cores()):
        tally.add(number, game)
    for number, failure in sorted(tally.failures.items()):
        print(f"game {number}: {failure.trace}", file=sys.stderr)
    sides = [side for team in series.teams for side in team]
    document = {
        "games": len(tally),
        "wins": [tally.wins(0), tally.wins(1)],
        "draws": tally.draws,
        "errors": len(tally.failures),
        "side_wins": {side: tally.side_wins(side) for side in sides},
        "think_ms": {"p95": round(percentile(tally.thinking(0, 1), 95), 2)},
    }
    if args.json:
        print_json(document)
        return 0
    for player, level in enumerate(levels):
        print(f"{level}: {tally.wins(player)} wins, {tally.rate(player)}")
    for side in sides:
        print(f"{side}: {tally.side_wins(side)} wins, {tally.side_rate(side)}")
    rounds = fmean([game.rounds for game in tally.games.values()] or [0])
    print(f"{tally.draws} draws, {len(tally.failures)} errors, {rounds:.1f} rounds a game")
    return 0


def _read_levels(text: str) -> tuple[str, str]:
    levels = text.casefold().replace(",", " ").split()
    for level in levels:
        if level not in ai.LEVELS:
            raise fault("--ai", f"there is no AI level '{level[:60]}'; {hint(level, ai.LEVELS)}")
    if len(levels) not in (1, 2):
        raise fault("--ai", "give two levels, like hard,normal, or one for both; they take the sides by turns")
    return levels[0], levels[-1]
