"""One unit's move: the orders that it may be given, from its Movement Phase until `end`."""

from game.board.space import Direction, Spot
from game.engine.components import Facing, Out
from game.engine.orders import End, Face, Move, Order, Standing
from game.engine.places import Place
from game.engine.refusals import Refusal
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Decision, Steps, TakeStance, UnitProcedure
from game.engine.view import View
from game.rules.pvp.components import Activity, Phase
from game.rules.pvp.legality import equip_refusal
from game.rules.pvp.model import Sheet
from game.rules.pvp.orders import Equip, Use, topics_of
from game.rules.pvp.routes import find_route, reachable
from game.rules.pvp.steps.commands import Begin, CheckLevels
from game.rules.pvp.steps.facing import Turn
from game.rules.pvp.steps.paying import Draw, Pay
from game.rules.pvp.steps.terrain import Settle
from game.rules.pvp.steps.walking import Walk
from game.rules.pvp.targeting import take_aim
from game.rules.pvp.uses import block_uses, uses_of

AFTERMATH = (Settle(), CheckLevels(), CheckVictory())
"""What follows every order, and the start of every turn."""


def ready_units(view: View, side: str) -> list[str]:
    """The side's units whose turn has come and that have not moved."""
    own = (unit for unit in view.standing() if view.controller(unit) == side)
    return [unit for unit in own if view.get(unit, Activity).phase is Phase.MOVEMENT]


class GiveOrder(Decision, frozen=True, tag="pvp.give_order"):
    def prompt(self) -> str:
        return f"{self.unit}'s move." if self.unit else f"{self.side} picks a unit to move."

    def actors(self, view: View) -> list[str]:
        return [self.unit] if self.unit else ready_units(view, self.side)

    def options(self, view: View) -> list[Order]:
        orders: list[Order] = []
        for unit in self.actors(view):
            sheet = view.get(unit, Sheet)
            equips = (Equip(unit, weapon) for weapon in sheet.weapons())
            orders += [End(unit), *(Move(unit, Place(*spot)) for spot in reachable(view, unit))]
            orders += [use for command in sheet.commands for use in uses_of(view, unit, command)]
            orders += [use for command in sheet.commands for use in block_uses(view, unit, command)]
            orders += [Standing.following(view, unit, topic) for topic in topics_of(sheet)]
            orders += [equip for equip in equips if not equip_refusal(view, equip)]
            orders += [Face(unit, way) for way in Direction if way != view.get(unit, Facing).way]
        return orders

    def refusal(self, view: View, order: Order) -> Refusal | None:
        if not isinstance(order, Move | Use | Equip | Standing | Face | End):
            return Refusal("not-asked", f"no '{order.verb()}' is asked for now; give a unit its orders")
        if order.unit not in self.actors(view):
            return self._wrong_unit(view, order.unit)
        if isinstance(order, Standing) and order.topic not in topics_of(view.get(order.unit, Sheet)):
            return Refusal("unknown-name", f"{order.unit} has no Passive command '{order.topic}'; name one, or turning")
        if isinstance(order, Equip):
            return equip_refusal(view, order)
        if isinstance(order, Move | Use):
            found = find_route(view, order) if isinstance(order, Move) else take_aim(view, order)
            return found if isinstance(found, Refusal) else None
        return None

    def _wrong_unit(self, view: View, unit: str) -> Refusal:
        if unit in view.known_units() and view.has(unit, Out):
            return Refusal("out", f"{unit} is out; give the order to {' or '.join(self.actors(view))}")
        if self.unit:
            return Refusal(
                "not-your-turn", f"it is {self.unit}'s move, not {unit}'s; finish it with '{self.unit}: end'"
            )
        mend = f"give the order to {' or '.join(self.actors(view))}"
        return Refusal("not-your-turn", f"it is {self.side}'s turn, and {unit} cannot move now; {mend}")

    def answer(self, view: View, order: Order) -> Steps:
        if isinstance(order, End):
            return [EndMove(order.unit)]
        if isinstance(order, Standing):  # it does not begin the unit's move
            return [TakeStance(order.unit, order.topic, order.stance), self]
        return [*_carry_out(view, order), *AFTERMATH, ContinueMove(order.unit)]


def _carry_out(view: View, order: Order) -> Steps:
    unit = order.unit
    match order:
        case Face():
            return [Turn(unit, order.way)]
        case Equip():
            return [Draw(unit, order.weapon)]
        case Move():
            route = find_route(view, order)
            assert not isinstance(route, Refusal)
            return [Walk(unit, route.path)]
    assert isinstance(order, Use)
    aim = take_aim(view, order)
    assert not isinstance(aim, Refusal)
    if isinstance(order.target, Spot) and not order.aim and view.get(unit, Sheet).command(order.command).takes_tile:
        aim = aim._replace(target=None, part=None)  # it goes to the tile, whoever is there by then
    return [Pay(unit, order.command), Begin(unit, order.command, aim)]


class ContinueMove(UnitProcedure, frozen=True, tag="pvp.continue_move"):
    def run(self, state: State) -> Steps:
        return () if state.has(self.unit, Out) else [GiveOrder(state.controller(self.unit), self.unit)]


class EndMove(UnitProcedure, frozen=True, tag="pvp.end_move"):
    def run(self, state: State) -> Steps:
        state.put(self.unit, Activity(Phase.DONE))
        return ()
