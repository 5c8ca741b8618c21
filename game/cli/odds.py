"""Give the exact odds of an Accuracy line, or of Chance Dice."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from fractions import Fraction

from game.cli.output import add_json, blaming, print_json, print_table
from game.engine.mechanics.chance import chance_at_most
from game.engine.problems import InputError, Problem
from game.rules import RULESETS

_CHANCE = re.compile(r"chance\s*(?:<=|\u2264)\s*(-?[0-9]{1,9})", re.IGNORECASE)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("expression", metavar="EXPR", help="such as 'd8r>6' (hits) or 'chance<=100' (0 or 1)")
    add_json(parser)


def run(args: Namespace) -> int:
    with blaming("EXPR"):
        odds = _distribution(args.expression.strip())
    mean = float(sum(result * probability for result, probability in odds.items()))
    if args.json:
        print_json({"mean": mean, "distribution": {str(result): float(chance) for result, chance in odds.items()}})
    else:
        print_table(("Result", "Chance"), ((result, f"{float(chance):.4%}") for result, chance in odds.items()))
        print(f"Mean {mean:.8g}")
    return 0


def _distribution(expression: str) -> Mapping[int, Fraction]:
    if found := _CHANCE.fullmatch(expression):
        success = chance_at_most(int(found[1]))
        return {0: 1 - success, 1: success}
    if expression.casefold().startswith("chance"):
        raise InputError(Problem(f"cannot read '{expression[:80]}'; write it like 'chance<=100'"))
    problems: list[Problem] = []
    for read in (rules.odds for rules in RULESETS.values() if rules.odds):
        try:
            return read(expression)
        except InputError as error:
            problems += error.problems
    raise InputError(*problems)
