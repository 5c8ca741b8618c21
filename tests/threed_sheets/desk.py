"""Sheets and card files, written as text and read against the shipped cards."""

from game.engine.ruleset import CardFile
from game.files.shipped import CARDS
from game.rules.threed.components import Stats
from game.rules.threed.model import Character
from game.rules.threed.sheet import read_cards, read_sheet
from tests.pvp.table import altered

RULESET_LINE = 'ruleset = "3d-rpg"\n'
BARE = f"""{RULESET_LINE}name = "Duelist"
desire = 140
mind = 110
reaction = 150
vigor = 120
age = 25
height = 70
weight = 170
body_flesh = 15
"""
SWORD = '[weapon]\nname = "Sword"\nlength = 50\nweight = 8\npenetration = 24\n'
SHIPPED = tuple(CardFile(path.name, path.read_text()) for path in sorted((CARDS / "3d-rpg").glob("*.toml")))


def read(more="", changes=None, *files):
    """`files` are the texts of card files, which are named 1.toml and so on."""
    own = (CardFile(f"{number}.toml", RULESET_LINE + text) for number, text in enumerate(files, 1))
    return read_sheet(altered(changes or {}, BARE) + more, (*SHIPPED, *own))


def part(reading, kind):
    assert reading.profile, reading.problems
    return next(component for component in reading.profile.components if isinstance(component, kind))


def character(*arguments):
    reading = read(*arguments)
    assert reading.problems == ()
    return part(reading, Character)


def stats(*arguments):
    return part(read(*arguments), Stats)


def told(reading):
    return [str(problem) for problem in reading.problems]


def cards(text):
    return read_cards(CardFile("mine.toml", RULESET_LINE + text), SHIPPED)
