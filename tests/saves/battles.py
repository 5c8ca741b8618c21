"""A small battle in each ruleset, with fog, and with every reaction asked."""

from contextlib import suppress
from functools import cache
from random import Random

from game import ai
from game.board.space import Direction
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.mechanics.fog import FOG
from game.engine.refereeing.rulings import fields_of
from game.engine.refusals import OrderError
from game.engine.setup import Recruit, Setup
from game.files.scenarios import Scenario
from game.files.sheets import read_sheet, shipped_units
from game.files.shipped import UNITS
from game.files.sitting import Sitting
from game.play.refereeing import read_line
from game.rules import RULESETS
from tests.boards import board

SITTING = Sitting({"red": "human", "blue": "human"}, {"red": "Zoë"}, casual=True, looked={"blue": 1})

_GROUND = "ccehcXc cswccXc ccc#cXc"
_PLACES = (("a", "red", 1, 0, "east"), ("b", "blue", 4, 1, "north"), ("c", "blue", 6, 2, "west"))
_SHEETS = {
    "pvp-rp": ("soldier.txt", "warden.txt", "wasp.txt"),
    "3d-rpg": ("knight.toml", "dwarf.toml", "mage.toml"),
    "dragon-dice": ("footman.toml", "wizard.toml", "footman.toml"),
    "dark-order": ("crusader.toml", "mage.toml", "rogue.toml"),
}


@cache
def scenario(ruleset, fog=True):
    """`c` is behind a wall, where red cannot see it."""
    rules, ground = RULESETS[ruleset], board(_GROUND)
    profiles = (read_sheet(UNITS / ruleset / sheet, rules).profile for sheet in _SHEETS[ruleset])
    units = tuple(
        Recruit(unit, side, profile, ground.surfaces(x, y)[-1], Direction(way), asks_reactions=True)
        for (unit, side, x, y, way), profile in zip(_PLACES, profiles, strict=True)
    )
    setup = Setup("The yard", next(iter(rules.turn_orders), ""), 8, (FOG,) * fog)
    return Scenario(rules, setup, ground, (Side("red"), Side("blue")), units)


def next_order(battle):
    """A typed die gets a result that depends only on the moment."""
    if battle.decision.kind == "dice":
        return Random(len(battle.history.orders)).choice(battle.options())
    return ai.decide(battle, "normal")


@cache
def _mid_attack(ruleset):
    battle = scenario(ruleset).begin(Dice(3))
    if ruleset == "dark-order":  # a reload adds a snapshot to the history, and this ruleset's is the smallest
        battle.submit(read_line(battle, "reload c", UNITS / ruleset))
    while not any(entry.event.kind == "attack" for entry in battle.log):
        battle.submit(next_order(battle))
    battle.set_dice(Dice(3, typed=True))
    while battle.decision.kind != "dice" or not _attacks_next(battle.copy()):
        battle.submit(next_order(battle))
    return battle


def _attacks_next(battle):
    told = len(battle.log)
    while battle.decision and battle.decision.kind == "dice":
        battle.submit(next_order(battle))
    return any(entry.event.kind == "attack" for entry in battle.log[told:])


def mid_attack(ruleset):
    """One attack is over, and a later one waits for a typed die."""
    return _mid_attack(ruleset).copy()


def at_a_reaction(ruleset):
    for seed in range(20):
        battle, chance = scenario(ruleset).begin(Dice(seed)), Random(seed)
        while battle.decision and battle.decision.kind != "reaction":
            battle.submit(any_order(battle, chance))
        if battle.decision:
            return battle
    raise AssertionError("nobody was asked to react")


def any_order(battle, chance):
    """Each verb is as likely as another, or nearly all would be moves."""
    options = battle.options()
    return chance.choice([*{each.verb(): each for each in chance.sample(options, len(options))}.values()])


def any_ruling(battle, chance):
    """One that the referee may give: any value of any field, or any shipped sheet in place of a unit's own."""
    view = battle.view()
    while True:
        unit = chance.choice(view.known_units())
        if chance.random() < 0.2:
            line = f"reload {unit} {chance.choice(shipped_units(battle.rules)).name}{chance.choice(['', ' afresh'])}"
        else:
            field, tile = chance.choice(fields_of(view, unit)), f"{chance.randrange(9)},{chance.randrange(9)}"
            values = getattr(field, "options", None) or ("0", "1", "-9999", "+9999", "on", "off", tile)
            line = f"set {unit} {field.name} {chance.choice(values)}"
        with suppress(OrderError):
            if not battle.refusal(order := read_line(battle, line, UNITS / battle.rules.name)):
                return order


def played(orders=0, seed=1, fog=True):
    """A quick battle, for tests in which it matters only that one differs from another."""
    return play(scenario("dark-order", fog).begin(Dice(seed)), orders)


def play(battle, orders=1):
    for _ in range(orders):
        battle.submit(battle.options()[-1])
    return battle
