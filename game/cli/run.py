"""Referee typed orders with no window, then print the state and the log."""

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import api
from game.cli.output import add_json, add_ruleset, add_source, blaming, print_json, print_table
from game.engine.problems import InputError, Problem
from game.engine.words import unmarked, without_bullet
from game.files.disk import fault, is_file, read_text
from game.files.sources import Kind, identify
from game.play.record import Json

_SHARED_FIELDS = ("name", "side", "at", "facing", "out")


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_ruleset(parser)
    parser.add_argument("--orders", metavar="FILE", type=Path, help="orders, one a line")
    parser.add_argument("--dice", metavar="3,5,9", default="", help="the next die results")
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice after those (default 1)")
    parser.add_argument("--side", metavar="S", help="print only what this side knows")
    parser.add_argument("--save", metavar="OUT", type=Path, help="save the battle after the last order")
    add_json(parser)


def run(args: Namespace) -> int:
    seed = 1 if args.seed is None else args.seed
    battle = api.open_battle(args.source, seed, _read_dice(args.dice), ruleset=args.ruleset)
    if args.seed is not None and args.ruleset is None and identify(args.source).kind is Kind.SAVE:
        print(Problem("a save keeps its own seed; leave this out", None, "--seed", "warning"), file=sys.stderr)
    if args.orders:
        _give_orders(battle, args.orders)
    with blaming("--side"):
        state = battle.state(args.side)
    if args.save:
        _protect_inputs(args)
        battle.save(args.save)
    for warning in battle.warnings:
        print(warning, file=sys.stderr)
    if args.json:
        print_json(state)
    else:
        _print_state(state)
    return 0


def _read_dice(text: str) -> list[int]:
    values = re.findall(r"[^\s,;]+", text)
    for value in values:
        if not re.fullmatch(r"-?[0-9]{1,9}", value):
            raise fault("--dice", f"'{value[:20]}' is not a die result; write whole numbers, like 3,5,9")
    return [int(value) for value in values]


def _give_orders(battle: api.Battle, path: Path) -> None:
    for number, line in enumerate(read_text(path, megabytes=16).split("\n"), 1):
        order = without_bullet(unmarked(line))
        if order.partition("#")[0].strip(" \t-=*_"):
            try:
                battle.order(order)
            except api.OrderError as error:
                raise fault(path, str(error), number) from None


def _protect_inputs(args: Namespace) -> None:
    """A save may replace another, but not the orders or anyone's sheet, map or scenario."""
    if not is_file(args.save):
        return
    if args.orders and args.save.samefile(args.orders):
        raise fault(args.save, "saving here would overwrite the orders; give --save another name")
    try:
        kind = identify(args.save).kind
    except InputError:
        return
    if kind is not Kind.SAVE:
        raise fault(args.save, f"saving here would overwrite a {kind}; give --save another name")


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
        print(f"Winner: {state['outcome']['winner'] or 'none'}.")


def _figures(unit: Json) -> str:
    """A ruleset's own fields in brief: numbers, and tables of them. Deeper ones are for `--json`."""
    figures = []
    for key, value in unit.items():
        for name, figure in value.items() if isinstance(value, dict) else [(key, value)]:
            numbers = figure if isinstance(figure, list) else [figure]
            if key not in _SHARED_FIELDS and numbers and all(isinstance(n, int | float) for n in numbers):
                figures.append(f"{name} {'|'.join(map(str, numbers))}")
    return ", ".join(figures)
