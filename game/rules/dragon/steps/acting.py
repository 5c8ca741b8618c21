"""One action of one unit."""

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Out
from game.engine.orders import Move, Order, Standing
from game.engine.refusals import Refusal
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Steps, TakeStance, UnitOrder, UnitProcedure
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.dragon import legality
from game.rules.dragon.components import Count, Prone, Turns
from game.rules.dragon.events import Changed
from game.rules.dragon.model import Flag, Lasts
from game.rules.dragon.orders import Attack, Charge, Conjure, Shoot, Stand, Teleport
from game.rules.dragon.routes import path_beside, path_of
from game.rules.dragon.steps.attacks import OfferFreeAttack, Strike
from game.rules.dragon.steps.boons import lift, lift_everywhere, stamp
from game.rules.dragon.steps.casting import RollMagic
from game.rules.dragon.steps.walking import Walk, look_around, teleport
from game.rules.dragon.traits import status_with
from game.rules.dragon.zones import threatening


def end_icons_of(state: State, unit: str) -> None:
    """What its icons began in an earlier round ends as it next acts."""
    now = state.clock.round
    lift_everywhere(
        state, lambda s: s.boon.lasts is Lasts.TURN and s.count is None and s.source == unit and s.round <= now
    )


class Activate(UnitProcedure, frozen=True, tag="dragon.activate"):
    """A unit's place on the count has come, unless it has lost the action meanwhile."""

    def run(self, state: State) -> Steps:
        unit, count, turns = self.unit, state.get(BATTLE, Count), state.get(self.unit, Turns)
        queue = count.queue[count.queue.index(unit) :] if unit in count.queue else count.queue
        state.share(replace(count, queue=queue))
        if state.has(unit, Out) or not turns.left or turns.count != count.number:
            return ()
        end_icons_of(state, unit)
        stamp(state, unit, lambda status: status.boon.lasts is Lasts.ACTION)
        if held := status_with(state, unit, Flag.HELPLESS):
            state.emit(Changed(unit, f"loses an action to {held.name}"))
            return [Spend(unit), Finish(unit)]
        return [TakeAction(state.controller(unit), unit), Finish(unit), CheckVictory()]


class TakeAction(UnitOrder, frozen=True, tag="dragon.take_action"):
    def options(self, view: View) -> list[Order]:
        return legality.legal_orders(view, self.unit)

    def objection(self, view: View, order: Order) -> Refusal | None:
        return legality.refusal(view, order)

    def answer(self, view: View, order: Order) -> Steps:
        unit = self.unit
        if isinstance(order, Standing):
            return [TakeStance(unit, order.topic, order.stance), self]
        if isinstance(order, Teleport) and isinstance(order.target, Spot):
            blink = Blink(unit, order.target, order.passengers)
            return [blink, CheckVictory(), self] if status_with(view, unit, Flag.TELEPORT) else [Spend(unit), blink]
        return [Spend(unit), *self._deed(view, order)]

    def _deed(self, view: View, order: Order) -> Steps:
        unit, side = self.unit, self.side
        match order:
            case Move():
                path = path_of(view, order)
                assert not isinstance(path, Refusal)
                return [Walk(unit, path, side)]
            case Attack(target=str(target)):
                return [Strike(unit, target, "strikes", side)]
            case Charge(target=str(target)):
                run = path_beside(view, unit, target) or ()
                return [*[Walk(unit, run, side)] * (len(run) > 1), Strike(unit, target, "charges", side)]
            case Shoot(target=str(target)):
                return [
                    *(OfferFreeAttack(foe, unit) for foe in threatening(view, unit)),
                    Strike(unit, target, "shoots", side),
                ]
            case Conjure():
                return [RollMagic(unit)]
            case Stand():
                return [GetUp(unit)]
        return ()


class Spend(UnitProcedure, frozen=True, tag="dragon.spend"):
    def run(self, state: State) -> Steps:
        state.put(self.unit, state.get(self.unit, Turns).less_one())
        return ()


class Finish(UnitProcedure, frozen=True, tag="dragon.finish"):
    def run(self, state: State) -> Steps:
        lift(state, self.unit, lambda status: status.boon.lasts is Lasts.ACTION and status.stamp > 0)
        look_around(state)  # someone may have risen, or changed sides
        return ()


class GetUp(UnitProcedure, frozen=True, tag="dragon.get_up"):
    def run(self, state: State) -> Steps:
        state.drop(self.unit, Prone)
        state.emit(Changed(self.unit, "stands up"))
        return ()


class Blink(UnitProcedure, frozen=True, tag="dragon.blink"):
    spot: Spot
    passengers: tuple[str, ...]

    def run(self, state: State) -> Steps:
        power = legality.teleport_of(state, self.unit)
        lift(state, self.unit, lambda status: status == power)
        for unit in (self.unit, *self.passengers):
            teleport(state, unit, self.spot)
        return ()
