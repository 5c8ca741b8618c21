"""Reads the plain-text character sheet that the rulebook prints."""

from collections.abc import Mapping
from fractions import Fraction

from game.engine.problems import InputError, Problem
from game.engine.ruleset import SheetReading
from game.engine.setup import Profile
from game.engine.words import plain
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.components import fresh_unit
from game.rules.pvp.model import Sheet
from game.rules.pvp.sheet.command_list import read_commands
from game.rules.pvp.sheet.grammar import Problems, UnreadableError
from game.rules.pvp.sheet.mobility import read_mobility
from game.rules.pvp.sheet.outline import is_sheet, read_outline
from game.rules.pvp.sheet.phrases import read_accuracy
from game.rules.pvp.sheet.status import read_status
from game.rules.pvp.sheet.vitality import read_parts
from game.rules.pvp.wording import describe_sheet

__all__ = ["accuracy_odds", "is_sheet", "read_sheet"]


def read_sheet(text: str) -> SheetReading:
    problems = Problems()
    name, blocks = read_outline(text, problems)
    parts = read_parts(blocks["VITALITY"], blocks["NOTES"], problems)
    mobility = read_mobility(blocks["MOVEMENT"], problems)
    status = read_status(blocks["STATUS"], parts, problems)
    commands = read_commands(blocks["COMMAND LIST"], status.stocks, parts, problems)

    found = tuple(sorted(problems, key=lambda problem: problem.line or 0))
    if any(problem.severity == "error" for problem in found):
        return SheetReading(None, found)
    sheet = Sheet(
        status.anatomy, mobility, status.fov, status.blindspot, status.initiative, status.stocks, tuple(commands)
    )
    return SheetReading(Profile(name, fresh_unit(sheet, status.equipped)), found, describe_sheet(sheet))


def accuracy_odds(expression: str) -> Mapping[int, Fraction]:
    try:
        return hit_odds(read_accuracy(" ".join(plain(expression).split())))
    except UnreadableError as error:
        raise InputError(Problem(str(error))) from None
