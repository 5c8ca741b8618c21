"""Small staged battles, in which `normal` plays red and blue only ends its turns."""

from msgspec.structs import replace

from game import ai, api
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.battle import Battle
from game.engine.orders import End
from game.rules.darkorder.model import UNARMED, Aim, Do, Effect, Stats
from tests.darkorder.table import BOW, RANGER, Table, spell

LONG = " ".join(["c" * 30] * 5)
ARCHER = replace(RANGER, weapons=(BOW, UNARMED))
SURE = Stats(20, 13, 20, 20, 20)
"""Passes every check but Fortitude's."""
BOLT = spell(Effect(Do.DAMAGE, 6), aim=Aim.ENEMY, name="Bolt")


def staged(*units, goals, **terms):
    """A table with goals."""
    table = Table(*units, **terms)
    battle, view = table._battle, table.view
    battle = Battle(battle.rules, replace(view.setup, goals=goals), view.base, battle.snapshot(), battle.log)
    api.Battle.__init__(table, battle, [])
    return table


def turn(table, level="normal"):
    """The orders of the turn that is open, without the unit's name."""
    battle, unit, now, lines = table._battle, table._battle.decision.unit, table.view.clock.round, []
    while battle.decision and battle.decision.unit == unit and battle.view().clock.round == now:
        assert len(lines) < 10, "the turn does not end"
        order = ai.decide(battle, level)
        lines.append(str(order).partition(": ")[2])
        battle.submit(order)
    return lines


def deeds(table, level="normal"):
    """The same, without the moves."""
    return [line for line in turn(table, level) if not line.startswith("move")]


def play(table, rounds, sides=("red",)):
    """The orders that `normal` gives until that round ends."""
    battle, lines = table._battle, []
    while battle.decision and battle.view().clock.round <= rounds:
        if battle.decision.side in sides:
            lines += turn(table)
        else:
            battle.submit(End(battle.decision.unit))
    return lines


def winner(table):
    return table.view.outcome and table.view.outcome.winner


def gap(table, one="a", other="b"):
    return squares_apart(table.view.spot(one), table.view.spot(other))


def spots(*cells):
    return tuple(Spot(x, y, 0) for x, y in cells)
