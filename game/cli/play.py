"""Open a battle in the window."""

import secrets
from argparse import ArgumentParser, Namespace

from game.cli.output import add_source
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.problems import hint
from game.files.disk import fault
from game.files.sources import open_source
from game.play.match import SEATS, Match, default_seats, seated_sides


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    parser.add_argument("--seats", metavar="human,normal", help=f"who plays each side, in order: {', '.join(SEATS)}")
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice (default: a new one each time)")


def run(args: Namespace) -> int:
    battle = open_source(args.source, Dice(secrets.randbits(32) if args.seed is None else args.seed)).battle
    seats = _read_seats(args.seats, battle) if args.seats else default_seats(battle)
    from game.ui import launch  # the other commands never need a window

    launch(Match(battle, seats), args.source)
    return 0


def open_menu() -> int:
    from game.ui import launch

    launch()
    return 0


def _read_seats(text: str, battle: Battle) -> dict[str, str]:
    sides, seats = seated_sides(battle), text.casefold().replace(",", " ").split()
    for seat in seats:
        if seat not in SEATS:
            raise fault("--seats", f"there is no seat '{seat}'; {hint(seat, SEATS)}")
    if len(seats) != len(sides):
        raise fault("--seats", f"the battle has {len(sides)} sides; give one seat each for {', '.join(sides)}")
    return dict(zip(sides, seats, strict=True))
