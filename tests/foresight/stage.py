"""Shipped units on drawn boards, under any ruleset."""

from functools import cache

from game.board.space import Direction
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.orders import End
from game.engine.setup import Recruit, Setup
from game.engine.tactics.sandbox import finished
from game.files.library import shipped_candidates
from game.rules import RULESETS
from tests.boards import FIELD, board


@cache
def roster(ruleset):
    return {each.path.stem: each.profile for each in shipped_candidates(RULESETS[ruleset])}


def stage(ruleset, *units, on=FIELD, options=(), seed=1):
    """A unit is `ID SHEET X,Y [FACING]`. Those whose id starts with `a` are red and face east; the rest are blue."""
    ground, recruits, rules = board(on), [], RULESETS[ruleset]
    for unit, sheet, at, *facing in map(str.split, units):
        side, way = ("red", "east") if unit.startswith("a") else ("blue", "west")
        spot = ground.surfaces(*map(int, at.split(",")))[-1]
        recruits.append(Recruit(unit, side, roster(ruleset)[sheet], spot, Direction(*facing or [way])))
    setup = Setup("Test", "teams" if rules.turn_orders else "", None, tuple(options))
    return Battle.begin(rules, setup, ground, (Side("red"), Side("blue")), recruits, Dice(seed))


def until(battle, unit):
    """Pass until a unit is to be given an order."""
    while unit not in (actors := battle.decision.actors(battle.view())):
        battle.submit(End(actors[0]))
    return battle


def play(battle, *lines):
    for line in lines:
        battle.submit(battle.read(line))
    return battle


def seen_by(battle, unit):
    return battle.view(battle.view().controller(unit))


def outlook(battle, unit, cell=None):
    view = seen_by(battle, unit)
    return finished(battle.rules.outlook(view, unit, view.board.surfaces(*cell)[-1] if cell else view.spot(unit)))


def threats(battle, unit, cell=None):
    return {blow.unit: (blow.means, blow.must_move) for blow in outlook(battle, unit, cell).threats}


def menace(battle, unit):
    return {spot.cell for spot in finished(battle.rules.menace(battle.view(), unit)).harms}


def odds_of(blow):
    return blow.kill, blow.harm, blow.chance
