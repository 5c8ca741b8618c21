"""The battles that the contract is checked on, and seeded random play through them.

Run as a module, it prints a digest of each battle, so that processes can be compared.
"""

import hashlib
from functools import cache

from msgspec.structs import replace

from game import ai
from game.engine.dice import Dice
from game.files import saves
from game.files.scenarios import load_scenario, shipped_scenarios
from tests.engine.toy import skirmish

ROUNDS = 2
SEED = 7
_APPROACH = 2  # rounds for which a warm start lets `normal` bring the sides together


def _variants(name, scenario):
    """Each turn order, each option alone, and each turn order with every option on and every reaction asked."""
    rules, setup = scenario.rules, scenario.setup
    for option in rules.options:
        yield f"{name}+{option}", scenario._replace(setup=replace(setup, options=(option,)))
    asking = tuple(replace(unit, asks_reactions=True) for unit in scenario.units)
    for order in rules.turn_orders or ("",):
        if order != setup.turn_order:
            yield f"{name}+{order}", scenario._replace(setup=replace(setup, turn_order=order))
        everything = replace(setup, turn_order=order, options=rules.options)
        yield f"{name}+{order or 'turns'}+everything", scenario._replace(setup=everything, units=asking)


def _cases():
    """Every scenario as it ships, and the variants of each ruleset's smallest."""
    cases = {path.stem: load_scenario(path) for path in shipped_scenarios()} | {"toy": skirmish()}
    largest_first = sorted(cases, key=lambda name: -len(cases[name].units))
    for name in {cases[name].rules.name: name for name in largest_first}.values():
        cases |= _variants(name, cases[name])
    return cases


CASES = _cases()


def begin(case):
    scenario = CASES[case]
    return scenario._replace(setup=replace(scenario.setup, round_limit=_APPROACH + ROUNDS)).begin(Dice(SEED))


@cache
def orders(case):
    """A short battle. `normal` gives one order in two at first, or random play would seldom come to blows."""
    battle, given = begin(case), []
    while battle.decision:
        assert len(given) < 2000, "the battle does not end"
        approaching = battle.view().clock.round <= _APPROACH and len(given) % 2 == 0
        given.append(ai.decide(battle, "normal" if approaching else "random"))
        battle.submit(given[-1])
    return tuple(given)


def decisions(case, most=None):
    """The battle at each decision, or at about `most` that are evenly spread and at every reaction."""
    battle, given = begin(case), orders(case)
    stride = max(1, len(given) // most) if most else 1
    for number, order in enumerate(given):
        if number % stride == 0 or battle.decision.kind != "order":
            yield battle
        battle.submit(order)


def digest(case):
    battle = begin(case)
    for order in orders(case):
        battle.submit(order)
    return hashlib.sha256(saves.encode(battle)).hexdigest()


def fullest_cases():
    return [case for case in CASES if case.endswith("+everything")]


if __name__ == "__main__":
    print(*map(digest, fullest_cases()))
