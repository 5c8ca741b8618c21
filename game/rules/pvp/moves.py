"""One unit's move: the orders that it may be given, from its Movement Phase until `end`."""

from game.board.space import Direction
from game.engine.components import Facing, Out
from game.engine.orders import End, Face, Move, Order
from game.engine.places import Place
from game.engine.refusals import Refusal
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Decision, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.aiming import can_reach, open_parts, tiles_in_reach
from game.rules.pvp.commands import Draw, Pay, Strike, Turn, UseOnSelf
from game.rules.pvp.components import Activity, Phase
from game.rules.pvp.legality import command_refusal, equip_refusal, take_aim
from game.rules.pvp.model import Command, Sheet
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.routes import find_route, reachable
from game.rules.pvp.walking import Walk


def ready_units(view: View, side: str) -> list[str]:
    """The side's units whose turn has come and that have not moved."""
    own = (unit for unit in view.standing() if view.controller(unit) == side)
    return [unit for unit in own if view.get(unit, Activity).phase is Phase.MOVEMENT]


def uses_of(view: View, unit: str, command: Command) -> list[Use]:
    """Every legal way to use a command now."""
    if command_refusal(view, unit, command):
        return []
    if command.attack is None:
        return [Use(unit, command.name)]
    board, origin, occupants = view.board, view.spot(unit), view.occupants()
    candidates = view.standing() if command.attack.takes_tile else view.enemies(unit)
    uses = []
    for target in (other for other in candidates if can_reach(board, origin, command, view.spot(other))):
        parts = view.get(target, Sheet).anatomy.parts
        aims = [""] if command.attack.blow.everywhere else [parts[i].name for i in open_parts(view, origin, target)]
        uses += [Use(unit, command.name, target=target, aim=aim) for aim in aims]
    if command.attack.takes_tile:
        tiles = tiles_in_reach(board, origin, command)
        uses += [Use(unit, command.name, target=spot) for spot in tiles if spot not in occupants]
    return uses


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
            orders += [equip for equip in equips if not equip_refusal(view, equip)]
            orders += [Face(unit, way) for way in Direction if way != view.get(unit, Facing).way]
        return orders

    def refusal(self, view: View, order: Order) -> Refusal | None:
        if not isinstance(order, Move | Use | Equip | Face | End):
            return Refusal("not-asked", f"no '{order.verb()}' is asked for now; give a unit its orders")
        if order.unit not in self.actors(view):
            return self._wrong_unit(view, order.unit)
        if isinstance(order, Equip):
            return equip_refusal(view, order)
        found = find_route(view, order) if isinstance(order, Move) else isinstance(order, Use) and take_aim(view, order)
        return found if isinstance(found, Refusal) else None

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
        return [*_carry_out(view, order), ContinueMove(order.unit)]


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
            return [Walk(unit, route.path[1:]), CheckVictory()]
    assert isinstance(order, Use)
    aim = take_aim(view, order)
    assert not isinstance(aim, Refusal)
    if view.get(unit, Sheet).command(order.command).attack is None:
        return [Pay(unit, order.command), UseOnSelf(unit, order.command)]
    return [Pay(unit, order.command), Strike(unit, order.command, *aim), CheckVictory()]


class ContinueMove(UnitProcedure, frozen=True, tag="pvp.continue_move"):
    def run(self, state: State) -> Steps:
        return () if state.has(self.unit, Out) else [GiveOrder(state.controller(self.unit), self.unit)]


class EndMove(UnitProcedure, frozen=True, tag="pvp.end_move"):
    def run(self, state: State) -> Steps:
        state.put(self.unit, Activity(Phase.DONE))
        return ()
