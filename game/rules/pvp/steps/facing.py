"""Turning on the spot: by order, or to face an attacker."""

from collections.abc import Sequence

from game.board.space import Direction, Spot, towards
from game.engine.components import Facing, Out
from game.engine.orders import Order, React
from game.engine.state import State
from game.engine.steps import Reaction, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.orders import TURNING


class OfferTurn(UnitProcedure, frozen=True, tag="pvp.offer_turn"):
    towards: Spot

    def run(self, state: State) -> Steps:
        facing = state.get(self.unit, Facing).way
        way = towards(state.spot(self.unit), self.towards, facing)
        if way == facing or state.has(self.unit, Out):
            return ()
        return [MayTurn(state.controller(self.unit), self.unit, way)]


class MayTurn(Reaction, frozen=True, tag="pvp.may_turn"):
    way: Direction

    def topic(self) -> str:
        return TURNING

    def prompt(self) -> str:
        return f"{self.unit} was attacked from the {self.way}. Turn to face it?"

    def choices(self, view: View) -> Sequence[str]:
        return "turn", "stay"

    def answer(self, view: View, order: Order) -> Steps:
        return [Turn(self.unit, self.way, "to face the attack")] if order == React(self.unit, "turn") else ()


class Turn(UnitProcedure, frozen=True, tag="pvp.turn"):
    way: Direction
    cause: str = ""

    def run(self, state: State) -> Steps:
        state.turn(self.unit, self.way, self.cause)
        return ()
