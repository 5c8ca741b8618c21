"""Open a battle in the window."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from game.cli.output import add_ruleset, add_source
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.problems import InputError, Problem, hint
from game.files.disk import fault, is_file
from game.files.sitting import Sitting, tidy_name
from game.files.sources import Kind, identify
from game.play.match import SEATS, Match, fresh_dice, seated_sides, seats_for
from game.play.opening import open_named, ruleset_named, scenario_named
from game.play.watch import Watch


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--seats", metavar="human,normal", help=f"who plays each side, in order: {', '.join(SEATS)}")
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice (default: a new one each time)")
    add_ruleset(parser)
    parser.add_argument("--names", metavar="Ann,Bob", default="", help="of the people, in the order of their sides")
    parser.add_argument("--typed-dice", action="store_true", help="people roll real dice, and type in the results")
    parser.add_argument("--casual", action="store_true", help="let undo go back past rolls and discoveries")
    parser.add_argument("--referee", action="store_true", help="let F3 edit any unit")
    parser.add_argument("--watch", action="store_true", help="begin again whenever one of the battle's files is saved")


def run(args: Namespace) -> int:
    dice = fresh_dice() if args.seed is None else Dice(args.seed)
    rules, seats = ruleset_named(args.ruleset), _read_seats(args.seats or "")
    if args.watch:
        read = partial(scenario_named, args.source, dice.seed, rules, len(seats) or None, fill=True)
        return _watch(args.source, Watch(read, dice, seats), seats, partial(_by_flags, args))
    open_battle = partial(open_named, args.source, rules=rules, most_sides=len(seats) or None, fill=True)
    opened = open_battle(dice)
    seating = _seated(seats, opened.battle) if seats else seats_for(opened)
    _print(opened.warnings)
    reopen = None if opened.sitting else lambda: open_battle(fresh_dice()).battle
    return open_window(_by_flags(args, Match(opened.battle, seating, reopen, opened.sitting)))


def _by_flags(args: Namespace, match: Match) -> Match:
    """They add to what a save has."""
    names, sitting = [tidy_name(name) for name in args.names.split(",")] * bool(args.names), match.sitting
    if len(names) > len(match.people):
        raise fault("--names", f"there are more names than people; name only those at {', '.join(match.people)}")
    named = sitting.names | {side: name for side, name in zip(match.people, names, strict=False) if name}
    house = Sitting(names=named, casual=args.casual or sitting.casual, referee=args.referee or sitting.referee)
    return match.by_house_rules(house, args.typed_dice or match.has_real_dice)


def _watch(name: str, watch: Watch, seats: Sequence[str], settle: Callable[[Match], Match]) -> int:
    """A file that is there but broken opens the window all the same, to wait for its mending."""
    if _is_save(name):
        raise fault(name, "this is a save, which no editor changes; leave out --watch, or name a map or scenario")
    match = watch.reload()
    if match is None and not is_file(Path(name)):
        raise InputError(*watch.problems)
    if match and seats:
        _seated(seats, match.battle)
    _print(watch.problems)
    return open_window(match and settle(match), watch, Path(name).name)


def _is_save(name: str) -> bool:
    try:
        return identify(name).kind is Kind.SAVE
    except InputError:
        return False


def open_window(match: Match | None = None, watch: Watch | None = None, name: str = "") -> int:
    from game.ui import open_app  # the other commands never need a window

    open_app(match, watch, name).run()
    return 0


def _print(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def _read_seats(text: str) -> list[str]:
    seats = text.casefold().replace(",", " ").split()
    for seat in seats:
        if seat not in SEATS:
            raise fault("--seats", f"there is no seat '{seat}'; {hint(seat, SEATS)}")
    return seats


def _seated(seats: Sequence[str], battle: Battle) -> dict[str, str]:
    sides = seated_sides(battle)
    if len(seats) != len(sides):
        raise fault("--seats", f"the battle has {len(sides)} sides; give one seat each for {', '.join(sides)}")
    return dict(zip(sides, seats, strict=True))
