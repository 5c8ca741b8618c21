"""The flags that say who plays, and by which house rules. `play` and `run` share them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from game.engine.battle import Battle
from game.engine.problems import hint
from game.files.disk import fault
from game.files.sitting import Sitting, tidy_name
from game.play.match import SEATS, Match, default_seats, seated_sides, wild_sides


def add_seating(parser: ArgumentParser, referee_help: str) -> None:
    parser.add_argument("--seats", metavar="human,normal", help=f"who plays each side, in order: {', '.join(SEATS)}")
    parser.add_argument("--names", metavar="Ann,Bob", default="", help="of the people, in the order of their sides")
    parser.add_argument("--typed-dice", action="store_true", help="people roll real dice, and type in the results")
    parser.add_argument("--casual", action="store_true", help="let undo go back past rolls and discoveries")
    parser.add_argument("--referee", action="store_true", help=referee_help)


def read_seats(text: str | None) -> list[str]:
    seats = (text or "").casefold().replace(",", " ").split()
    for seat in seats:
        if seat not in SEATS:
            raise fault("--seats", f"there is no seat '{seat}'; {hint(seat, SEATS)}")
    return seats


def seated(seats: Sequence[str], battle: Battle) -> dict[str, str]:
    """A side that has only wild units may be left out."""
    sides, wild = seated_sides(battle), wild_sides(battle)
    if len(seats) == len(sides) - len(wild):
        return default_seats(battle) | dict(zip((side for side in sides if side not in wild), seats, strict=True))
    if len(seats) != len(sides):
        raise fault("--seats", f"the battle has {len(sides)} sides; give one seat each for {', '.join(sides)}")
    return dict(zip(sides, seats, strict=True))


def by_flags(args: Namespace, match: Match) -> Match:
    """They add to what a save has."""
    names, sitting = [tidy_name(name) for name in args.names.split(",")] * bool(args.names), match.sitting
    if len(names) > len(match.people):
        mend = f"name only those at {', '.join(match.people)}" if match.people else "leave it out"
        raise fault("--names", f"there are more names than people; {mend}, or give --seats a human for each")
    named = sitting.names | {side: name for side, name in zip(match.people, names, strict=False) if name}
    house = Sitting(names=named, casual=args.casual or sitting.casual, referee=args.referee or sitting.referee)
    return match.by_house_rules(house, args.typed_dice or match.has_real_dice)
