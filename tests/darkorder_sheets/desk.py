"""Sheets and card files, written as text and read against the shipped cards."""

import re
from pathlib import Path

from game.engine.ruleset import CardFile
from game.files.shipped import CARDS, UNITS
from game.rules.darkorder.model import Character, Stat
from game.rules.darkorder.sheet import read_cards, read_sheet
from tests.threed_sheets.desk import part

RULESET_LINE = 'ruleset = "dark-order"\n'
BARE = RULESET_LINE + 'name = "Maud"\n' + "".join(f"{stat} = 12\n" for stat in Stat)
"""Seven lines, so what follows starts at line 8."""
SHIPPED = tuple(CardFile(path.name, path.read_text()) for path in sorted(CARDS.glob("dark-order/*.toml")))
SHEETS = {path.stem: path.read_text() for path in sorted(UNITS.glob("dark-order/*.toml"))}
REFERENCE = (Path(__file__).parents[2] / "docs/sheets-dark-order.md").read_text()
EXAMPLES = re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL)


def read(text, *files):
    """`files` are the texts of card files, which are named 1.toml and so on."""
    own = (CardFile(f"{number}.toml", RULESET_LINE + text) for number, text in enumerate(files, 1))
    return read_sheet(BARE + text, (*SHIPPED, *own))


def character(*arguments):
    reading = read(*arguments)
    assert reading.problems == ()
    return part(reading, Character)


def cards(text):
    return read_cards(CardFile("mine.toml", RULESET_LINE + text), SHIPPED)


def only_problem(reading):
    (problem,) = reading.problems
    return str(problem)
