"""A move, one tile a step, so that overwatch can interrupt it."""

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.pvp.components import Activity, MovementPoints, Phase, Walked
from game.rules.pvp.events import Moved
from game.rules.pvp.model import Trigger
from game.rules.pvp.routes import mp_to_move, ways_of
from game.rules.pvp.steps.commands import primed, provoke
from game.rules.pvp.steps.terrain import Settle, land

_BUMPED = "runs into an enemy"


class Walk(UnitProcedure, frozen=True, tag="pvp.walk"):
    """`path` starts where the unit should be. Friends' tiles are crossed in one step, so no one is caught on one."""

    path: tuple[Spot, ...]
    spent: int = 0

    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out):
            return ()
        activity = state.get(unit, Activity)
        if activity.phase is Phase.COMMAND:
            state.put(unit, Activity(Phase.ESCAPE, activity.used))
        stride = self._stride(state)
        if isinstance(stride, str):
            if stride == _BUMPED:  # so that it sees what it ran into, if it can see at all
                state.turn(unit, towards(self.path[0], self.path[1], state.get(unit, Facing).way))
            state.emit(Moved(unit, state.spot(unit), self.spent, state.get(unit, MovementPoints).tenths, stride))
            return ()

        state.put(unit, Walked())
        for there, cost in stride:
            if state.has(unit, Out):
                break
            here = state.spot(unit)
            state.put(unit, MovementPoints(state.get(unit, MovementPoints).tenths - cost))
            state.turn(unit, towards(here, there, state.get(unit, Facing).way))
            state.step_to(unit, there)
            land(state, unit, here)
        watchers = primed(state, Trigger.SIGHTED)
        watches = (provoke(state, each, Trigger.SIGHTED, unit, came_from=self.path[0]) for each in watchers)
        spent = self.spent + sum(cost for _, cost in stride)
        return [Settle(), *(step for watch in watches for step in watch), Walk(unit, self.path[len(stride) :], spent)]

    def _stride(self, state: State) -> list[tuple[Spot, int]] | str:
        """The steps up to the next free tile, with their costs; or how the unit was stopped, if it has not arrived."""
        unit, here = self.unit, self.path[0]
        if state.spot(unit) != here:
            return "is thrown off its course"
        if len(self.path) == 1:
            return ""
        occupants, ways, mp = state.occupants(), ways_of(state, unit), mp_to_move(state, unit)
        stride: list[tuple[Spot, int]] = []
        for there in self.path[1:]:
            other, cost = occupants.get(there, unit), ways.out_of(here).get(there)
            if other != unit and state.are_enemies(unit, other):
                return _BUMPED  # routes avoid known enemies, so this one was unseen
            if cost is None or (mp := mp - cost) < 0:
                break
            stride.append((there, cost))
            if other == unit:
                return stride
            here = there
        return "can go no farther"
