"""Open a battle, a campaign or a warband in the window."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from game.cli.output import add_ruleset, add_source
from game.cli.seating import add_seating, by_flags, read_seats, seated
from game.engine.dice import Dice
from game.engine.problems import InputError, Problem
from game.files.disk import fault, is_file
from game.files.sources import Kind, identify, kind_of
from game.play.match import Match, fresh_dice, seats_for
from game.play.opening import open_named, ruleset_named, scenario_named
from game.play.watch import Watch


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice (default: a new one each time)")
    add_ruleset(parser)
    add_seating(parser, "let F3 edit any unit")
    parser.add_argument("--watch", action="store_true", help="begin again whenever one of the battle's files is saved")


def run(args: Namespace) -> int:
    if not args.ruleset and kind_of(args.source) in (Kind.CAMPAIGN, Kind.WARBAND):
        return _go_to_camp(args.source)
    dice = fresh_dice() if args.seed is None else Dice(args.seed)
    rules, seats = ruleset_named(args.ruleset), read_seats(args.seats)
    if args.watch:
        read = partial(scenario_named, args.source, dice.seed, rules, len(seats) or None, fill=True)
        return _watch(args.source, Watch(read, dice, seats, partial(by_flags, args)), seats)
    open_battle = partial(open_named, args.source, rules=rules, most_sides=len(seats) or None, fill=True)
    opened = open_battle(dice)
    seating = seated(seats, opened.battle) if seats else seats_for(opened)
    _print(opened.warnings)
    reopen = None if opened.sitting else lambda: open_battle(fresh_dice()).battle
    return open_window(by_flags(args, Match(opened.battle, seating, reopen, opened.sitting)))


def _watch(name: str, watch: Watch, seats: Sequence[str]) -> int:
    """A file that is there but broken opens the window all the same, to wait for its mending."""
    if kind_of(name) is Kind.SAVE:
        raise fault(name, "this is a save, which no editor changes; leave out --watch, or name a map or scenario")
    match = watch.reload()
    if match is None and not is_file(Path(name)):
        raise InputError(*watch.problems)
    if match and seats:
        seated(seats, match.battle)
    _print(watch.problems)
    return open_window(match, watch, Path(name).name)


def _go_to_camp(name: str) -> int:
    """A broken file is told of here, as a broken scenario is."""
    from game.campaign.rolls import read_entry
    from game.ui import open_app

    if (entry := read_entry(identify(name).path)).problems:
        raise InputError(*entry.problems)
    app = open_app()
    app.scenes[0].take_file(entry.path)
    app.run()
    return 0


def open_window(match: Match | None = None, watch: Watch | None = None, name: str = "") -> int:
    from game.ui import open_app  # the other commands never need a window

    open_app(match, watch, name).run()
    return 0


def _print(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)
