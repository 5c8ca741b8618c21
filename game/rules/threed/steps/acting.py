"""A unit's part in one second: it goes on with its order, or is asked for another."""

from msgspec.structs import replace

from game.board.space import towards
from game.engine.components import Facing, Out
from game.engine.mechanics.timeline import now
from game.engine.orders import Move, Order, Standing
from game.engine.refusals import Refusal
from game.engine.state import State
from game.engine.steps import Steps, TakeStance, UnitOrder, UnitProcedure
from game.engine.view import View
from game.rules.threed import legality, offers
from game.rules.threed.components import Bout, Idle, Kit, Walking
from game.rules.threed.deeds import Deed, approach, deed_of, is_instant, kit_for, wind_up
from game.rules.threed.events import Moved, Noted
from game.rules.threed.model import Aptitude, Points
from game.rules.threed.numbers import refresh
from game.rules.threed.orders import FORCE, Set, Sprint, Wait
from game.rules.threed.pace import FEET_A_POINT, path_of
from game.rules.threed.routes import Path, ground_of, path_between, stand_of
from game.rules.threed.steps.landing import Land, spend
from game.rules.threed.steps.tasks import Task, has_target
from game.rules.threed.steps.walking import Advance


class Act(UnitProcedure, frozen=True, tag="threed.act"):
    def run(self, state: State) -> Steps:
        unit, idle = self.unit, state.find(self.unit, Idle)
        if state.has(unit, Out) or (idle and idle.until >= now(state)):
            return ()
        if path := _walk_on(state, unit) or _close_in(state, unit):
            return [Advance(unit, path)]
        return () if state.get(unit, Bout).is_done else [GiveOrder(state.controller(unit), unit)]


def _walk_on(state: State, unit: str) -> Path | None:
    """The rest of its move: by another way if an enemy has stepped into this one."""
    if not (walking := state.find(unit, Walking)):
        return None
    ground, goal = ground_of(state, unit), walking.path[-1]
    path: Path | None = walking.path
    if goal in ground.taken and len(walking.path) <= 2:
        path = None
    elif not ground.barred.isdisjoint(walking.path):
        path = path_between(ground, stand_of(state, unit), (goal,))
    if path:
        state.put(unit, Walking(path))
    else:
        state.drop(unit, Walking)
        state.emit(Moved(unit, state.spot(unit), "finds its way blocked"))
    return path


def _close_in(state: State, unit: str) -> Path | None:
    if not (task := state.find(unit, Task)):
        return None
    deed = task.deed
    if has_target(state, unit, deed) and (path := approach(state, unit, deed)):
        return path
    state.drop(unit, Task)
    state.emit(Noted(unit, f"breaks off: its target is {_lost(state, unit, deed)}"))
    return None


def _lost(state: State, unit: str, deed: Deed) -> str:
    if not state.sees(state.controller(unit), deed.target):
        return "out of sight"
    return "down" if state.has(deed.target, Out) else "beyond its reach"


class GiveOrder(UnitOrder, frozen=True, tag="threed.give_order"):
    """An order that takes no time is followed by another in the same second."""

    def options(self, view: View) -> list[Order]:
        return offers.legal_orders(view, self.unit)

    def objection(self, view: View, order: Order) -> Refusal | None:
        return legality.refusal(view, order)

    def answer(self, view: View, order: Order) -> Steps:
        unit = self.unit
        if deed := deed_of(view, order):
            return [Begin(unit, deed)]
        match order:
            case Move():
                path = path_of(view, order)
                assert not isinstance(path, Refusal)
                return [SetOut(unit, path)]
            case Sprint():
                return [PutOnSpeed(unit, order.points, order.aptitude), Act(unit)]
            case Set():
                return [Adjust(unit, order.what, order.amount, order.weapon), Act(unit)]
            case Standing():
                return [TakeStance(unit, order.topic, order.stance), Act(unit)]
        return [Pause(unit, order.seconds if isinstance(order, Wait) else None)]


def _begin_round(state: State, unit: str) -> None:
    state.put(unit, replace(state.get(unit, Bout), has_begun=True))


class Begin(UnitProcedure, frozen=True, tag="threed.begin"):
    deed: Deed

    def run(self, state: State) -> Steps:
        unit, deed, bout = self.unit, self.deed, state.get(self.unit, Bout)
        seconds = wind_up(state, unit, deed)
        if legality.is_once_a_round(state, unit, deed):
            state.put(unit, replace(bout, tried=(*bout.tried, deed.card)))
        if is_instant(state, unit, deed):
            return [Land(unit, deed, is_instant=True), Act(unit)]
        _begin_round(state, unit)
        state.drop(unit, Idle)
        refresh(state, unit, kit_for(state, unit, deed), Task(deed, now(state), now(state) + seconds))
        state.turn(unit, towards(state.spot(unit), state.spot(deed.target), state.get(unit, Facing).way))
        return [Act(unit)]


class SetOut(UnitProcedure, frozen=True, tag="threed.set_out"):
    path: Path

    def run(self, state: State) -> Steps:
        _begin_round(state, self.unit)
        state.put(self.unit, Walking(self.path))
        return [Advance(self.unit, self.path)]


class PutOnSpeed(UnitProcedure, frozen=True, tag="threed.put_on_speed"):
    points: int
    aptitude: Aptitude

    def run(self, state: State) -> Steps:
        bout, gain = state.get(self.unit, Bout), self.points * FEET_A_POINT
        state.put(self.unit, replace(bout, sprint=bout.sprint + gain))
        spend(state, self.unit, Points().plus(self.aptitude, self.points), f"sprints for {gain} more feet")
        return ()


class Adjust(UnitProcedure, frozen=True, tag="threed.adjust"):
    what: str
    amount: int | None
    weapon: str

    def run(self, state: State) -> Steps:
        kit = state.get(self.unit, Kit)
        if self.what == FORCE:
            kit = replace(kit, force=self.amount)
        else:
            others = [pair for pair in kit.penetration if pair[0] != self.weapon]
            own = [] if self.amount is None else [(self.weapon, self.amount)]
            kit = replace(kit, penetration=tuple(sorted(others + own)))
        refresh(state, self.unit, kit)
        return ()


class Pause(UnitProcedure, frozen=True, tag="threed.pause"):
    """With no `seconds`, for the rest of the round."""

    seconds: int | None

    def run(self, state: State) -> Steps:
        state.put(self.unit, replace(state.get(self.unit, Bout), has_begun=True, is_done=self.seconds is None))
        state.put(self.unit, Idle(now(state) + (self.seconds or 1) - 1))
        return ()
