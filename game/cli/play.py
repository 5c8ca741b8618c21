"""Open a battle in the window."""

from argparse import ArgumentParser, Namespace

from game.cli.output import add_source
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.problems import hint
from game.files.disk import fault
from game.files.sources import open_source
from game.play.match import SEATS, Match, default_seats, fresh_dice, seated_sides


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--seats", metavar="human,normal", help=f"who plays each side, in order: {', '.join(SEATS)}")
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice (default: a new one each time)")


def run(args: Namespace) -> int:
    battle = open_source(args.source, fresh_dice() if args.seed is None else Dice(args.seed)).battle
    seats = _read_seats(args.seats, battle) if args.seats else default_seats(battle)
    return open_window(Match(battle, seats, lambda: open_source(args.source, fresh_dice()).battle))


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
