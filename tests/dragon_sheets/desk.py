"""Sheets and card files, written as text and read against the shipped cards."""

import re
from pathlib import Path

from game.engine.ruleset import CardFile
from game.files.shipped import CARDS, UNITS
from game.rules.dragon.model import Fighter
from game.rules.dragon.sheet import read_cards, read_sheet
from tests.threed_sheets.desk import part

ROOT = Path(__file__).parents[2]
RULESET_LINE = 'ruleset = "dragon-dice"\n'
FOOTMAN = 'species = "Dwarves"\nclass = "heavy"\n'
SHIPPED = tuple(CardFile(path.name, path.read_text()) for path in sorted(CARDS.glob("dragon-dice/*.toml")))
SHEETS = {path.stem: path.read_text() for path in sorted(UNITS.glob("dragon-dice/*.toml"))}
REFERENCE = (ROOT / "docs/sheets-dragon-dice.md").read_text()
EXAMPLES = re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL)


def read(text, *files):
    """`files` are the texts of card files, which are named 1.toml and so on."""
    own = (CardFile(f"{number}.toml", RULESET_LINE + text) for number, text in enumerate(files, 1))
    return read_sheet(RULESET_LINE + text, (*SHIPPED, *own))


def fighter(*arguments):
    reading = read(*arguments)
    assert reading.problems == ()
    return part(reading, Fighter)


def cards(text):
    return read_cards(CardFile("mine.toml", RULESET_LINE + text), SHIPPED)


def only_problem(reading):
    (problem,) = reading.problems
    return str(problem)
