"""Plays whole fogged battles, to list each mention of a unit to a side that cannot see it, or each hand-over."""

import re
from random import Random
from unittest.mock import patch

from game import ai
from game.engine.components import AsksReactions
from game.engine.dice import Dice
from game.engine.state import State
from game.files.shipped import UNITS
from game.play.match import HUMAN, Match, seated_sides
from game.play.record import state_json
from tests.secrecy.twins import profile, stage

MAZE = """
    ccccccccccc
    cc#cccTTccc
    cc#cccccccc
    ccccc#ccc#c
    cTTcc#ccc#c
    ccccccccccc
    ccc##ccwwcc
"""
_CELLS = [f"{x},{y}" for y, row in enumerate(MAZE.split()) for x, tile in enumerate(row) if tile == "c"]
_SIDES = ("red", "blue", "green")
_ID = re.compile(r"\bunit\d+(?:-\d+)*")


def scrum(ruleset, seed):
    """Three sides of two. On odd seeds red and green are allies, and on every third every reaction is asked."""
    lot = Random(seed)
    sheets = [path.stem for path in sorted((UNITS / ruleset).iterdir())]
    small = (sheet for sheet in lot.sample(sheets, len(sheets)) if profile(ruleset, sheet).size == (1, 1))
    units = [f"unit{n} {_SIDES[n % 3]} {at} {next(small)}" for n, at in enumerate(lot.sample(_CELLS, 6))]
    asks = [f"unit{n}" for n in range(6)] * (seed % 3 == 0)
    return stage(ruleset, *units, on=MAZE, dice=Dice(seed), allies=[("red", "green")] * (seed % 2), asks=asks)


def slips(ruleset, seed, orders):
    found, tell = [], State.tell

    def check(state, side, words):
        found.extend((side, unit, words) for unit in set(_ID.findall(words)) if not state.sees(side, unit))

    def telling(state, event, sides):
        for side in sides:
            check(state, side, " ".join((event.text(), *event.why())))
        tell(state, event, sides)

    with patch.object(State, "tell", telling):
        battle = scrum(ruleset, seed)
        while battle.decision and len(battle.history.orders) < orders:
            whole, number = battle.view(), len(battle.history.orders)
            assert len(whole.occupants()) == sum(len(whole.footprint(unit)) for unit in whole.standing())
            check(whole, battle.decision.side, battle.decision.prompt())
            check(whole, side := _SIDES[number % 3], _panels(battle, side))
            battle.submit(ai.decide(battle, "normal" if number % 4 == seed % 4 else "random"))
    return found


def passings(battle, rounds, asks):
    """The decisions for which the screen changes hands, when each side is a person who plays as the AI would."""
    for unit in battle.view().standing() if asks else ():
        battle.view().put(unit, AsksReactions())
    match = Match(battle, dict.fromkeys(seated_sides(battle), HUMAN))
    while battle.decision and battle.view().clock.round <= rounds:
        if side := match.newcomer:
            match.sit_down(side)
            yield battle.decision
        battle.submit(ai.decide(battle, "normal"))


def _panels(battle, side):
    rules, view = battle.rules, battle.view(side)
    cards = [rules.card(view, unit) for unit in view.known_units()]
    return repr((cards, rules.coming(view), rules.markers(view), state_json(battle, side)["units"]))
