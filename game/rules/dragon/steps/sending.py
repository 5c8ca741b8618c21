"""A spell teleports a unit, and its player says where."""

from game.board.space import Spot
from game.engine.orders import End, Move, Order
from game.engine.places import Place, surfaces_at
from game.engine.refusals import Refusal
from game.engine.state import State
from game.engine.steps import Decision, Steps, UnitProcedure
from game.engine.view import View
from game.rules.dragon.legality import landings
from game.rules.dragon.magic import (
    landing_refusal,
)
from game.rules.dragon.steps.walking import teleport


class Sending(Decision, frozen=True, tag="dragon.sending"):
    """It is told as a move, and `end` leaves it where it is."""

    unit: str
    spell: str

    def prompt(self) -> str:
        return f"Where does {self.spell} take {self.unit}?"

    def options(self, view: View) -> list[Order]:
        return [End(self.unit), *(Move(self.unit, Place(*spot)) for spot in landings(view, self.unit))]

    def refusal(self, view: View, order: Order) -> Refusal | None:
        if order.unit != self.unit or not isinstance(order, Move | End):
            return Refusal("sending", f"{self.prompt()} Give '{self.unit}: move X,Y' or '{self.unit}: end'")
        if isinstance(order, End):
            return None
        surfaces = surfaces_at(view.board, order.to)
        return surfaces if isinstance(surfaces, Refusal) else landing_refusal(view, self.unit, surfaces[-1])

    def answer(self, view: View, order: Order) -> Steps:
        surfaces = surfaces_at(view.board, order.to) if isinstance(order, Move) else None
        return [Send(self.unit, surfaces[-1])] if isinstance(surfaces, list) else ()


class Send(UnitProcedure, frozen=True, tag="dragon.send"):
    spot: Spot

    def run(self, state: State) -> Steps:
        teleport(state, self.unit, self.spot)
        return ()
