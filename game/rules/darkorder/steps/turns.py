"""A round: each unit in order of Perception takes a move and one action."""

from msgspec.structs import replace

from game.engine.components import Out
from game.engine.english import listed, wearing_off
from game.engine.mechanics.conditions import count_down, lift
from game.engine.orders import Move, Order
from game.engine.refusals import Refusal
from game.engine.rounds import CheckVictory, Round
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.steps import Steps, UnitOrder, UnitProcedure
from game.engine.view import View
from game.rules.darkorder import legality
from game.rules.darkorder.components import Slot, Statuses
from game.rules.darkorder.events import Changed
from game.rules.darkorder.model import Stat, Weapon
from game.rules.darkorder.orders import Attack, Hide, Invoke, Search
from game.rules.darkorder.reach import GLANCE, path_of
from game.rules.darkorder.steps.harm import hurt, restore, strike
from game.rules.darkorder.steps.powers import Perform
from game.rules.darkorder.steps.stealth import SearchAround, TryToHide, look_around, notice
from game.rules.darkorder.steps.walking import Walk
from game.rules.darkorder.traits import is_stunned, named_boons, power_named, stat_of


def opening(setup: Setup) -> Steps:
    return [DarkRound()]


def turn_order(view: View) -> list[tuple[str, Slot]]:
    return sorted(
        ((unit, slot) for unit, slot in view.each(Slot) if not view.has(unit, Out)), key=lambda pair: pair[1].key
    )


class DarkRound(Round, frozen=True, tag="dark.round"):
    def play(self, state: State) -> Steps:
        look_around(state)
        for unit in state.standing():
            state.put(unit, Slot((-stat_of(state, unit, Stat.PERCEPTION), -stat_of(state, unit, Stat.DEXTERITY))))
        turns = ((BeginTurn(unit), CheckVictory(), GoOn(unit), EndTurn(unit)) for unit, _ in turn_order(state))
        return [step for turn in turns for step in turn]


class BeginTurn(UnitProcedure, frozen=True, tag="dark.begin_turn"):
    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out):
            return ()
        count_down(state, unit, Statuses)
        changes = [(name, boon.health) for name, boon in named_boons(state, unit) if boon.health]
        change = sum(amount for _, amount in changes)
        causes = listed(name for name, amount in changes if (amount > 0) == (change > 0))
        if change > 0:
            restore(state, unit, causes, hp=change)
        else:
            hurt(state, unit, -change, causes)
        if state.has(unit, Out):
            return ()
        if is_stunned(state, unit):
            state.emit(Changed(unit, "loses its turn", "stunned"))
        else:
            notice(state, unit, GLANCE, is_deliberate=False)
        return ()


class GoOn(UnitProcedure, frozen=True, tag="dark.go_on"):
    def run(self, state: State) -> Steps:
        is_able = not (state.has(self.unit, Out) or is_stunned(state, self.unit))
        return [TakeTurn(state.controller(self.unit), self.unit)] if is_able else ()


class EndTurn(UnitProcedure, frozen=True, tag="dark.end_turn"):
    def run(self, state: State) -> Steps:
        unit = self.unit
        state.put(unit, replace(state.get(unit, Slot), is_done=True))
        if ended := [status.name for status in lift(state, unit, Statuses, lambda status: status.is_spent)]:
            state.emit(Changed(unit, wearing_off(ended)))
        return ()


class TakeTurn(UnitOrder, frozen=True, tag="dark.take_turn"):
    """A move, or something swift, leaves the turn open. An action ends it."""

    def options(self, view: View) -> list[Order]:
        return legality.legal_orders(view, self.unit)

    def objection(self, view: View, order: Order) -> Refusal | None:
        return legality.refusal(view, order)

    def answer(self, view: View, order: Order) -> Steps:
        unit = self.unit
        match order:
            case Move():
                path = path_of(view, order)
                assert not isinstance(path, Refusal)
                return [Walk(unit, path), CheckVictory(), GoOn(unit)]
            case Attack(target=str(target)) if weapon := legality.weapon_of(view, order):
                return [Strike(unit, target, weapon), CheckVictory()]
            case Invoke() if power := power_named(view, unit, order.power):
                more = [BeSwift(unit), GoOn(unit)] if power.is_swift else []
                return [Perform(unit, power.name, order.target), CheckVictory(), *more]
            case Hide():
                return [TryToHide(unit)]
            case Search():
                return [SearchAround(unit)]
        return ()


class Strike(UnitProcedure, frozen=True, tag="dark.strike"):
    target: str
    weapon: Weapon

    def run(self, state: State) -> Steps:
        strike(state, self.unit, self.target, self.weapon)
        return ()


class BeSwift(UnitProcedure, frozen=True, tag="dark.be_swift"):
    def run(self, state: State) -> Steps:
        state.put(self.unit, replace(state.get(self.unit, Slot), was_swift=True))
        return ()
