"""Small battles on open ground, from sheets as files."""

from random import Random

from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.setup import Recruit, Setup
from game.files.scenarios import Scenario
from game.files.sheets import read_sheet, shipped_units
from game.files.sitting import Sitting
from game.report import Report
from game.rules import RULESETS
from tests.boards import board

GROUND = " ".join(["e" * 14] * 8)


def shipped(ruleset, name):
    return next(path for path in shipped_units(RULESETS[ruleset]) if path.stem == name)


def begin(ruleset, *units, dice=(), seed=1, ground=GROUND, options=(), name="The yard", turn_order=None):
    """Each unit is its id, its side, a sheet's path or a shipped unit's name, and its x and y."""
    rules, land = RULESETS[ruleset], board(ground)
    recruits = []
    for unit, side, sheet, x, y in units:
        reading = read_sheet(shipped(ruleset, sheet) if isinstance(sheet, str) else sheet, rules)
        assert reading.profile, reading.problems
        recruits.append(Recruit(unit, side, reading.profile, land.surfaces(x, y)[-1]))
    sides = tuple(Side(side) for side in dict.fromkeys(each.side for each in recruits))
    setup = Setup(name, turn_order or next(iter(rules.turn_orders), ""), 30, options)
    return Scenario(rules, setup, land, sides, tuple(recruits)).begin(Dice(seed, entered=tuple(dice)))


def order(battle, *lines):
    for line in lines:
        battle.submit(battle.read(line))
    return battle


def brawl(battle, orders, seed=1):
    """Every kind of order is as likely as any other, so that items and spells get used. Yields after each."""
    chance = Random(seed)
    for _ in range(orders):
        if battle.decision is None:
            return
        kinds = {}
        for option in battle.options():
            kinds.setdefault(tuple(str(option).split()[1:3]) if "move" not in str(option) else (), []).append(option)
        battle.submit(chance.choice(chance.choice(list(kinds.values()))))
        yield battle


def text_of(battle, side=None, form="md", names=None, last_round=False):
    return Report(battle, Sitting(names=names or {}), side, form, last_round).text()
