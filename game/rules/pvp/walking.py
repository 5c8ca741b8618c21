"""A move, one tile a step, so that something can interrupt it."""

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.pvp.components import Activity, MovementPoints, Phase
from game.rules.pvp.events import Fell, Moved
from game.rules.pvp.harm import hurt
from game.rules.pvp.model import Blow, Sheet
from game.rules.pvp.routes import ways_of


class Walk(UnitProcedure, frozen=True, tag="pvp.walk"):
    """`ahead` is the spots still to enter."""

    ahead: tuple[Spot, ...]
    spent: int = 0

    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out):
            return ()
        activity = state.get(unit, Activity)
        if activity.phase is Phase.COMMAND:
            state.put(unit, Activity(Phase.ESCAPE, activity.used))
        here, mp = state.spot(unit), state.get(unit, MovementPoints).tenths
        if not self.ahead or self._meets_enemy(state):
            state.emit(Moved(unit, here, self.spent, mp, blocked=bool(self.ahead)))
            return ()

        there, ways = self.ahead[0], ways_of(state, unit)
        cost = ways.out_of(here)[there]
        state.put(unit, MovementPoints(mp - cost))
        state.turn(unit, towards(here, there, state.get(unit, Facing).way))
        state.step_to(unit, there)
        if damage := ways.fall_damage(here, there):
            _land_hard(state, unit, here, damage)
        return [Walk(unit, self.ahead[1:], self.spent + cost)]

    def _meets_enemy(self, state: State) -> bool:
        """Routes avoid known enemies, so this one was unseen. Looking past friends keeps the unit off their tiles."""
        occupants = state.occupants()
        for spot in self.ahead:
            other = occupants.get(spot, self.unit)
            if other == self.unit:
                return False
            if state.are_enemies(self.unit, other):
                return True
        return True


def _land_hard(state: State, unit: str, start: Spot, damage: int) -> None:
    end = state.spot(unit)
    state.emit(Fell(unit, start.h - end.h, state.board.terrain(end)))
    parts = state.get(unit, Sheet).anatomy.parts
    legs = [index for index, part in enumerate(parts) if "leg" in part.name.casefold().split()]
    hurt(state, unit, Blow(damage), legs, 1, "a fall")
