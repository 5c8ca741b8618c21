"""Two battles that differ only in what red cannot know, and everything that red is shown of a battle."""

from functools import cache

import pytest
from msgspec.structs import replace

from game import ai
from game.board.space import Direction
from game.draw.still import scene_of
from game.engine.components import Side
from game.engine.dice import Dice, mix
from game.engine.goals import goal_lines
from game.engine.orders import Aimed, End, Move, React
from game.engine.places import Place
from game.engine.refusals import OrderError
from game.engine.setup import Recruit, Setup
from game.engine.state import State
from game.engine.tactics.sandbox import finished
from game.files.scenarios import Scenario
from game.files.sheets import read_sheet
from game.files.shipped import UNITS
from game.files.sitting import Sitting
from game.play.ascii_board import board_lines, legend_lines
from game.play.record import known_entries, state_json
from game.report import Report
from game.rules import RULESETS
from tests.boards import board

RED = "red"
ROOMS = "ccccXcXcccc ccccXcXcccc ccccXcXcccc"
"""Neither room can be seen into, or entered, from the other. The far one begins at 7."""
FOGGED = {"pvp-rp": "causeway", "3d-rpg": "warlock", "dragon-dice": "barrow", "dark-order": "night-hunt"}
BRUTES = {"pvp-rp": "ox", "3d-rpg": "troll", "dragon-dice": "mammoth-rider", "dark-order": "troll"}
WEAKLINGS = {"pvp-rp": "wasp", "3d-rpg": "goblin", "dragon-dice": "scout", "dark-order": "hound"}

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


class Steady(Dice, frozen=True):
    """Each purpose has its own run of results, so a roll made out of sight does not shift those made in sight."""

    purposes: tuple[str, ...] = ()

    def roll(self, sides, why, *whose):
        if self.entered or self.typed:
            return super().roll(sides, why, *whose)
        is_tie = why.endswith("place on the count")  # how often these are rolled again depends on who else is tied
        value = (ord(why[0]) if is_tie else mix(self.seed, why, self.purposes.count(why))) % sides + 1
        return value, replace(self, purposes=(*self.purposes, why))


@cache
def profile(ruleset, sheet=""):
    rules = RULESETS[ruleset]
    return read_sheet(next((UNITS / ruleset).glob(f"{sheet or rules.stock_unit}.*")), rules).profile


def stage(ruleset, *units, on=ROOMS, dice=None, allies=(), asks=(), options=("fog",), sheets=(), **terms):
    """A unit is `ID SIDE X,Y`, and then perhaps a facing and a shipped sheet. `allies` are pairs of sides."""
    rules, ground, recruits = RULESETS[ruleset], board(on), []
    for unit, side, at, *more in map(str.split, units):
        spot = ground.surfaces(*map(int, at.split(",")))[-1]
        facing = next((way for way in Direction if way in more), Direction.EAST)
        own = dict(sheets).get(unit) or profile(ruleset, *(word for word in more if word != facing))
        recruits.append(Recruit(unit, side, own, spot, facing, unit in asks))
    names = dict.fromkeys(recruit.side for recruit in recruits)
    sides = tuple(Side(name, tuple(other for one, other in allies if one == name)) for name in names)
    setup = Setup("Twins", **{"turn_order": next(iter(rules.turn_orders), ""), "options": options} | terms)
    return Scenario(rules, setup, ground, sides, tuple(recruits)).begin(dice or Steady(1))


def passing(battle):
    """The order that does least."""
    options = battle.options()
    return next((order for order in options if isinstance(order, End)), options[-isinstance(options[0], React)])


def wait_for(battle, unit):
    """Pass until the unit may be given an order."""
    while battle.decision.kind != "order" or unit not in battle.decision.actors(battle.view()):
        battle.submit(passing(battle))
    return battle


def play(battle, *lines, dice=()):
    """Each order when its unit's turn comes. Everyone else passes."""
    for line in lines:
        wait_for(battle, line.partition(":")[0])
        if dice and line is lines[-1]:
            battle.enter_dice(dice)
        battle.submit(battle.read(line))
    return battle


def quiet(ruleset, **terms):
    """`ann` of red sees `bob` of blue. In the far room, `cat` of blue and `dog` of green are about to keep still."""
    return stage(ruleset, "ann red 0,1", "bob blue 3,1 west", "cat blue 7,0", "dog green 10,2", **terms)


def stormy(ruleset, **terms):
    """The same to red, but the far room has other sheets, places and facings, and one unit more."""
    far = f"cat blue 9,1 north {WEAKLINGS[ruleset]}", f"dog green 10,1 west {BRUTES[ruleset]}", "elk green 7,2"
    return stage(ruleset, "ann red 0,1", "bob blue 3,1 west", *far, asks=("cat", "dog"), **terms)


def script(battle):
    """`bob` paces about and `ann` passes. In the far room they fight if `elk` is there, and otherwise keep still."""
    decision, view = battle.decision, battle.view()
    unit = decision.unit or next(iter(decision.actors(view)), None)
    if unit == "bob" and decision.kind == "order" and view.spot("bob").y == view.clock.round % 2:
        return Move("bob", Place(3, 1 - view.clock.round % 2))
    if unit in ("ann", "bob") or "elk" not in view.known_units():
        return End(unit) if decision.kind == "order" and End(unit) in battle.options() else passing(battle)
    return ai.decide(battle, "normal")


def red_turns(battle, rounds):
    """Play by the script, and stop each time that red is to decide."""
    while battle.view().clock.round <= rounds:
        if battle.decision.side == RED:
            yield battle
        battle.submit(script(battle))


def meddled(battle, change, dice=()):
    """As if a step had done it."""
    battle.enter_dice(dice)
    whole = battle.view()
    state = State(battle.rules, whole.setup, whole.base, battle.snapshot())
    change(state)
    battle.restore(state.snapshot())
    battle.log += [entry for entry in state.news if entry.event.text()]
    return battle


def told(battle, side=RED):
    return " ".join(entry["text"] for entry in state_json(battle, side)["log"])


def glance(battle, side=RED):
    """What a side is shown at any moment."""
    rules, view = battle.rules, battle.view(side)
    scene = scene_of(view)
    return {
        "state": state_json(battle, side),
        "events": [(entry.round, entry.second, entry.event) for entry in known_entries(battle.log, side)],
        "ribbon": rules.coming(view),
        "cards": {unit: rules.card(view, unit) for unit in view.known_units()},
        "goals": goal_lines(view, side),
        "ground": [view.board.column(*cell) for cell in _cells(view)],
        "scene": scene._replace(board=None, base=None),
        "letters": [*board_lines(view), *legend_lines(view)],
        "report": Report(battle, Sitting(), side).text(),
    }


def shown(battle, side=RED):
    """A glance and, if the side is to decide, the answer to every question that it can ask."""
    rules, view, decision = battle.rules, battle.view(side), battle.decision
    seen = glance(battle, side) | {"shade": rules.unwatched(view, side)}
    if decision is None or decision.side != side:
        return seen
    options = battle.options()
    seen |= {"prompt": decision.prompt(), "options": options}
    if decision.kind != "order":
        return seen
    actors = decision.actors(view)
    return seen | {
        "reach": [rules.reach(view, unit) for unit in actors],
        "actions": [rules.actions(view, unit) for unit in actors],
        "previews": [rules.preview(view, order) for order in options],
        "outlooks": [finished(rules.outlook(view, unit, spot)) for unit in actors for spot in _some_tiles(view, unit)],
        "menaces": [finished(rules.menace(view, foe)) for unit in actors for foe in view.enemies(unit)],
        "refusals": {line: _answer(battle, line) for line in _attempts(battle, options)},
        "suggestion": ai.decide(battle, "normal"),
    }


def differences(one, other, look=shown):
    first, second = look(one), look(other)
    return {part: (first.get(part), second.get(part)) for part in first | second if first.get(part) != second.get(part)}


def _some_tiles(view, unit):
    return [view.spot(unit), *list(view.rules.reach(view, unit))[::7]]


def _cells(view):
    left, top, width, height = view.base.bounds
    return [(x, y) for x in range(left, left + width) for y in range(top, top + height)]


def _attempts(battle, options):
    """A move to every tile, and every kind of aimed order at every tile and at every name, hidden or misspelt."""
    view, unit = battle.view(), options[0].unit
    names = "ann", "bob", "cat", "dog", "elk", "catt"
    floors = [spot for cell in _cells(view) for spot in view.base.surfaces(*cell)]
    listed = (order for action in view.rules.actions(view, unit) for order in (*action.orders, action.untargeted))
    aimed = {replace(order, target=None, aim=""): None for order in listed if isinstance(order, Aimed)}
    yield from (str(Move(unit, Place(*spot))) for spot in floors)
    yield from (str(replace(order, target=target)) for order in aimed for target in (*names, *floors))
    yield from (f"{line} {name}" for line in (f"{unit}: attack", f"{unit}: charge") for name in names)
    yield from (f"{name}: end" for name in names)


def _answer(battle, line):
    try:
        return battle.refusal(battle.read(line))
    except OrderError as error:
        return error.reason, str(error)
