"""A move, one square a step, so that free attacks and obstacles can end it; and teleports, which draw neither."""

from msgspec.structs import replace

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.mechanics import forcing
from game.engine.mechanics.crowds import is_crowded
from game.engine.mechanics.fog import note_sightings
from game.engine.mechanics.obstacles import Obstacle, cross
from game.engine.mechanics.strides import Path
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.dragon.components import Experience, Solved
from game.rules.dragon.events import Moved, Rolled
from game.rules.dragon.harm import Harm
from game.rules.dragon.model import Fighter, Result
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.steps.attacks import Defend, OfferFreeAttack
from game.rules.dragon.steps.throwing import throw
from game.rules.dragon.traits import can_move
from game.rules.dragon.zones import provoked_by


def look_around(state: State) -> None:
    note_sightings(state, lambda unit: state.get(unit, Fighter).figure)


class Walk(UnitProcedure, frozen=True, tag="dragon.walk"):
    """`path` starts where the unit should be. `provoked` have had their free attack on this move."""

    path: Path
    side: str
    how: str = "moves to"
    provoked: tuple[str, ...] = ()

    def run(self, state: State) -> Steps:
        unit, here = self.unit, self.path[0]
        if state.has(unit, Out):
            return ()
        is_on_course = can_move(state, unit) and state.spot(unit) == here and state.controller(unit) == self.side
        if len(self.path) == 1 or not is_on_course:
            return self._halt(state, self.how if is_on_course else "is stopped at")
        there = self.path[1]
        if is_crowded(state, (1, 1), [other for other in state.standing() if other != unit], there):
            return self._halt(state, "runs into someone, and stops at")
        if foes := [foe for foe in provoked_by(state, unit, (here,), (there,)) if foe not in self.provoked]:
            return [*(OfferFreeAttack(foe, unit) for foe in foes), replace(self, provoked=(*self.provoked, *foes))]

        failed, is_through = cross(state, unit, [there], lambda obstacle: _passes(state, unit, obstacle))
        harms = [Defend(unit, unit, obstacle.name, Harm(0, obstacle.damage)) for obstacle in failed]
        if not is_through:
            return [*self._halt(state, "is stopped at"), *harms]
        state.turn(unit, towards(here, there, state.get(unit, Facing).way))
        state.step_to(unit, there)
        look_around(state)
        return [*harms, replace(self, path=self.path[1:])]

    def _halt(self, state: State, how: str) -> Steps:
        state.emit(Moved(self.unit, how, state.spot(self.unit)))
        return ()


def _passes(state: State, unit: str, obstacle: Obstacle) -> bool:
    result, level = Result(obstacle.trial.stats[0]), obstacle.trial.difficulty
    thrown, tally = throw(state, unit, Purpose(result, alone=True), f"{unit}'s check at {obstacle.name}")
    passes = tally.total >= level
    verdict = f"{'passes' if passes else 'fails'} the check at {obstacle.name}"
    state.emit(Rolled(unit, thrown, f"{thrown.sum()} (needs {level}), so it {verdict}"))
    solved, number = (state.shared(Solved) or Solved()).numbers, state.setup.obstacles.index(obstacle)
    if passes and number not in solved:
        earned = state.get(unit, Experience)
        state.put(unit, replace(earned, checks=earned.checks + level))
        state.share(Solved((*solved, number)))
    return passes


def teleport(state: State, unit: str, spot: Spot) -> None:
    forcing.teleport(state, unit, spot)
    look_around(state)
