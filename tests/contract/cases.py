"""The battles that the contract is checked on, and seeded random play through them.

Run as a module, it prints a digest of the battle named, so that processes can be compared.
"""

import hashlib
import sys
from functools import cache
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from game import ai
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.orders import Order
from game.engine.state import AnySnapshot
from game.files import saves
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from tests.engine.toy import skirmish

SEED = 7
_ROUNDS, _FULLEST_ROUNDS = 2, 3
_SMALL = 6  # units; a larger battle gives as many decisions in one round
_APPROACH = 2  # rounds for which a warm start lets `normal` bring the sides together


def _each_term(name, scenario):
    """Each option alone, and each other turn order."""
    rules, setup = scenario.rules, scenario.setup
    for option in rules.options:
        yield f"{name}+{option}", scenario._replace(setup=replace(setup, options=(option,)))
    for order in (order for order in rules.turn_orders if order != setup.turn_order):
        yield f"{name}+{order}", scenario._replace(setup=replace(setup, turn_order=order))


def _fullest(name, scenario):
    """Each turn order, with every option on and every reaction asked."""
    asking = tuple(replace(unit, asks_reactions=True) for unit in scenario.units)
    for order in scenario.rules.turn_orders or ("",):
        everything = replace(scenario.setup, turn_order=order, options=scenario.rules.options)
        yield f"{name}+{order or 'turns'}+everything", scenario._replace(setup=everything, units=asking)


def _variety(scenario):
    """The share of its units that are unlike any other; between equals, more kinds are better."""
    kinds = len({unit.profile.name for unit in scenario.units})
    return kinds / len(scenario.units), kinds


def _cases():
    """Every scenario as it ships. Of each ruleset's, the smallest tries each term and the most varied tries all."""
    shipped = {path.stem: load_scenario(path) for path in shipped_scenarios()} | {"toy": skirmish()}
    cases = dict(shipped)
    for ruleset in dict.fromkeys(scenario.rules.name for scenario in shipped.values()):
        own = [(name, scenario) for name, scenario in shipped.items() if scenario.rules.name == ruleset]
        cases |= _each_term(*min(own, key=lambda named: len(named[1].units)))
        cases |= _fullest(*max(own, key=lambda named: _variety(named[1])))
    return cases


CASES = _cases()


def begin(case):
    scenario = CASES[case]
    rounds = _FULLEST_ROUNDS if case in fullest_cases() else _ROUNDS if len(scenario.units) <= _SMALL else 1
    return scenario._replace(setup=replace(scenario.setup, round_limit=rounds)).begin(Dice(SEED))


class Moment(NamedTuple):
    """A decision, the length of the log before it, and the order that answered it."""

    snapshot: AnySnapshot
    told: int
    order: Order


@cache
def _played(case):
    """A short battle. `normal` gives one order in two at first, or random play would seldom come to blows."""
    battle, played = begin(case), []
    while battle.decision:
        assert len(played) < 2000, "the battle does not end"
        approaching = battle.view().clock.round <= _APPROACH and len(played) % 2 == 0
        order = ai.decide(battle, "normal" if approaching else "random")
        played.append(Moment(battle.snapshot(), len(battle.log), order))
        battle.submit(order)
    return battle, played


def finished(case):
    return _played(case)[0]


def orders(case):
    return [moment.order for moment in _played(case)[1]]


def moments(case, most=None):
    """Each moment with a battle taken up there; or about `most`, evenly spread, and as many reactions again."""
    whole, played = _played(case)
    if most:
        reactions = [moment for moment in played if moment.snapshot.stack[-1].kind != "order"]
        played = [moment for some in (played, reactions) for moment in some[:: max(1, len(some) // most)]]
    view = whole.view()
    for moment in played:
        yield Battle(whole.rules, view.setup, view.base, moment.snapshot, whole.log[: moment.told]), moment


def decisions(case, most=None):
    return (battle for battle, _ in moments(case, most))


def digest(case):
    return hashlib.sha256(saves.encode(finished(case))).hexdigest()


def each(cases):
    """A case's battle is played once and kept, so all its tests go to one process."""
    return pytest.mark.parametrize("case", [pytest.param(c, marks=pytest.mark.xdist_group(c)) for c in cases])


def fullest_cases():
    return [case for case in CASES if case.endswith("+everything")]


def smallest_cases():
    """One for each ruleset."""
    by_size = sorted((case for case in CASES if "+" not in case), key=lambda case: -len(CASES[case].units))
    return list({CASES[case].rules.name: case for case in by_size}.values())


if __name__ == "__main__":
    print(digest(sys.argv[1]))
