"""Open a battle in the window."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from game.cli.output import add_source
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.problems import hint
from game.files.disk import fault
from game.files.library import read_field
from game.files.sheets import find_file
from game.files.shipped import shipped_maps
from game.files.sources import Kind, Opened, identify, open_source
from game.play.match import SEATS, Match, default_seats, fresh_dice, seated_sides
from game.play.skirmish import Skirmish
from game.rules import RULESETS


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--seats", metavar="human,normal", help=f"who plays each side, in order: {', '.join(SEATS)}")
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice (default: a new one each time)")
    parser.add_argument("--ruleset", metavar="R", help="fill a map's deploy areas with stock squads of this ruleset")


def run(args: Namespace) -> int:
    dice = fresh_dice() if args.seed is None else Dice(args.seed)
    open_battle = _stocked(args.source, args.ruleset, dice) if args.ruleset else partial(open_source, args.source)
    battle, _, warnings, players = open_battle(dice)
    seats = _read_seats(args.seats, battle) if args.seats else {**default_seats(battle), **players}
    for warning in warnings:
        print(warning, file=sys.stderr)
    return open_window(Match(battle, seats, lambda: open_battle(fresh_dice()).battle))


def _stocked(name: str, ruleset: str, dice: Dice) -> Callable[[Dice], Opened]:
    rules = RULESETS.get(ruleset.strip().casefold())
    if rules is None:
        raise fault("--ruleset", f"there is no ruleset '{ruleset}'; {hint(ruleset, RULESETS)}")
    path = find_file(name, Path(), shipped_maps()) or Path(name)
    if (kind := identify(path).kind) is not Kind.MAP:
        raise fault(name, f"this is a {kind}, and --ruleset fills a map; leave it out, or name a map")
    scenario = Skirmish.stocked(rules, read_field(path), Random(dice.seed)).scenario()
    return lambda dice: Opened(scenario.begin(dice), warnings=scenario.warnings)


def open_window(match: Match | None = None) -> int:
    from game.ui import open_app  # the other commands never need a window

    open_app(match).run()
    return 0


def _read_seats(text: str, battle: Battle) -> dict[str, str]:
    sides, seats = seated_sides(battle), text.casefold().replace(",", " ").split()
    for seat in seats:
        if seat not in SEATS:
            raise fault("--seats", f"there is no seat '{seat}'; {hint(seat, SEATS)}")
    if len(seats) != len(sides):
        raise fault("--seats", f"the battle has {len(sides)} sides; give one seat each for {', '.join(sides)}")
    return dict(zip(sides, seats, strict=True))
