"""Play a battle in text. At a terminal it asks for orders; else it referees a file of them and prints the result."""

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import ai
from game.cli.output import add_json, add_ruleset, add_source, blaming, print_json, print_table, protect
from game.cli.seating import add_seating, by_flags, read_seats, seated
from game.cli.terminal.console import is_terminal
from game.engine.dice import Dice
from game.engine.markup import unmarked, without_bullet
from game.engine.problems import Problem
from game.engine.refusals import OrderError
from game.engine.steps import AskDie
from game.files.disk import fault, is_file, read_text
from game.files.saves import write_save
from game.files.sources import Opened
from game.play.dictation import Dictation
from game.play.match import HUMAN, Match, fresh_dice, seats_for
from game.play.opening import open_named, ruleset_named
from game.play.record import Json, side_named, state_json
from game.play.rescue import rescuing

_SHARED_FIELDS = ("name", "side", "at", "facing", "out")
_LONGEST_RUN = 50  # rounds that AIs play by themselves, since two of them may never meet


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_ruleset(parser)
    parser.add_argument("--orders", metavar="FILE", type=Path, help="orders, one a line")
    parser.add_argument("--dice", metavar="3,5,9", default="", help="the next die results")
    parser.add_argument("--seed", metavar="N", type=int, help="for the other dice (default: 1; a new one if it asks)")
    parser.add_argument("--side", metavar="S", help="tell only what this side knows")
    parser.add_argument("--save", metavar="OUT", type=Path, help="save the battle after the last order")
    add_seating(parser, "when it asks for orders, take the referee's too")
    parser.add_argument("--words", action="store_true", help="describe the board in words, for a screen reader")
    parser.add_argument("--interactive", action="store_true", help="ask for orders, even from a pipe or after --orders")
    add_json(parser)


def run(args: Namespace) -> int:
    if args.interactive and args.json:
        raise fault("--interactive", "it talks in sentences, and --json allows none; leave one of them out")
    asks = args.interactive or (is_terminal() and not (args.orders or args.json))
    seed = args.seed if args.seed is not None else fresh_dice().seed if asks else 1
    dice, seats = Dice(seed, entered=_read_dice(args.dice), typed=args.typed_dice), read_seats(args.seats)
    opened = open_named(args.source, dice, ruleset_named(args.ruleset), len(seats) or None)
    if args.seed is not None and opened.sitting:
        print(Problem("a save keeps its own seed; leave this out", None, "--seed", "warning"), file=sys.stderr)
    with blaming("--side"):
        side = side_named(opened.battle, args.side)
    seating = seated(seats, opened.battle) if seats else _usual_seats(opened, side if asks else None)
    match = by_flags(args, Match(opened.battle, seating, sitting=opened.sitting))
    if args.save:
        _protect_inputs(args)
    with rescuing(match.battle, match.sitting):
        if args.orders or not asks:
            _give_orders(match, args.orders, [side for side in match.seats if seats and side not in match.people])
    if args.save and not asks:
        write_save(match.battle, args.save, match.sitting)
    for warning in opened.warnings:
        print(warning, file=sys.stderr)
    if asks:
        return _converse(args, match, side, opened)
    if args.json:
        print_json(state_json(match.battle, side))
    else:
        _print_state(state_json(match.battle, side))
        if isinstance(die := match.battle.decision, AskDie) and side in (None, die.side):
            faces = ", ".join(f"{number} is {face}" for number, face in enumerate(die.faces, 1))
            print(f"{die.prompt()} Write 'roll N'{f', where {faces}' * bool(faces)}.")
    return 0


def _usual_seats(opened: Opened, side: str | None) -> dict[str, str]:
    """Whoever asks to see a new battle as one side means to play that side."""
    seats = seats_for(opened)
    if opened.sitting or seats.get(side or "", HUMAN) == HUMAN:
        return seats
    return {other: HUMAN if other == side else "normal" if seat == HUMAN else seat for other, seat in seats.items()}


def _converse(args: Namespace, match: Match, side: str | None, opened: Opened) -> int:
    from game.cli.terminal.client import Client  # a script has no use for it
    from game.cli.terminal.keeping import Keeping
    from game.cli.terminal.table import Table

    keeping = Keeping(args.save, None if args.orders else match)
    return Client(Table(match, keeping, side, args.words)).play(opened.description)


def _read_dice(text: str) -> tuple[int, ...]:
    values = re.findall(r"[^\s,;]+", text)
    for value in values:
        if not re.fullmatch(r"-?[0-9]{1,9}", value):
            raise fault("--dice", f"'{value[:20]}' is not a die result; write whole numbers, like 3,5,9")
    return tuple(map(int, values))


def _give_orders(match: Match, path: Path | None, ai_sides: list[str]) -> None:
    """The file speaks for every side but `ai_sides`."""
    dictation = Dictation(match.battle, match.sitting.casual, ai_sides)
    _let_ais_play(match, ai_sides)
    if path is None:
        return
    for number, line in enumerate(read_text(path, megabytes=16).split("\n"), 1):
        order = without_bullet(unmarked(line))
        if order.partition("#")[0].strip(" \t-=*_"):
            try:
                dictation.give(order, path.parent)
            except OrderError as error:
                raise fault(path, str(error), number) from None
            _let_ais_play(match, ai_sides)


def _let_ais_play(match: Match, sides: list[str]) -> None:
    battle, view = match.battle, match.battle.view()
    last = view.setup.round_limit or view.clock.round + _LONGEST_RUN - 1
    while (decision := battle.decision) and decision.side in sides and battle.view().clock.round <= last:
        try:
            battle.submit(ai.decide(battle, match.seats[decision.side]))
        except OrderError as error:  # an AI's order is legal, so only an entered die can be wrong
            raise fault("--dice", str(error)) from None


def _protect_inputs(args: Namespace) -> None:
    if args.orders and is_file(args.save) and is_file(args.orders) and args.save.samefile(args.orders):
        raise fault(args.save, "saving here would overwrite the orders; give --save another name")
    protect(args.save, "give --save another name")


def _print_state(state: Json) -> None:
    for entry in state["log"]:
        when = f"{entry['round']}" + ("" if entry["second"] is None else f".{entry['second']}")
        print(f"{when:>5}  {entry['text']}" + (f" ({'; '.join(entry['why'])})" if entry["why"] else ""))
    rows = (
        (name, unit["side"], ",".join(map(str, unit["at"])), unit["facing"], "out" if unit["out"] else _figures(unit))
        for name, unit in state["units"].items()
    )
    print_table(("Unit", "Side", "At", "Facing", "State"), rows)
    if to_act := state["to_act"]:
        print(f"Round {state['round']}: waiting for {to_act['unit'] or to_act['side']} ({to_act['kind']}).")
    else:
        winners = state["outcome"]["winners"]
        print(f"Winner{'s' * (len(winners) > 1)}: {', '.join(winners) or 'none'}.")


def _figures(unit: Json) -> str:
    """A ruleset's own fields in brief: numbers, and tables of them. Deeper ones are for `--json`."""
    figures = []
    for key, value in unit.items():
        for name, figure in value.items() if isinstance(value, dict) else [(key, value)]:
            numbers = figure if isinstance(figure, list) else [figure]
            if key not in _SHARED_FIELDS and numbers and all(isinstance(n, int | float) for n in numbers):
                figures.append(f"{name} {'|'.join(map(str, numbers))}")
    return ", ".join(figures)
