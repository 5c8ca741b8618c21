"""Walking as far as this second allows, and the obstacles on the way."""

from msgspec.structs import replace

from game.board.space import Spot, footprint, towards
from game.engine.components import Facing, Out, Position
from game.engine.mechanics.crowds import crowded
from game.engine.mechanics.fog import note_sightings
from game.engine.mechanics.obstacles import Obstacle, cross
from game.engine.mechanics.timeline import SECONDS
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.threed.checks import trial_check
from game.rules.threed.components import Bout, Walking
from game.rules.threed.events import Checked, Moved
from game.rules.threed.model import Area, Character
from game.rules.threed.pace import feet_left
from game.rules.threed.ranges import SQUARE
from game.rules.threed.routes import Path, step_cost, step_costs
from game.rules.threed.steps.harm import hurt, roll_against
from game.rules.threed.steps.tasks import Task


class Advance(UnitProcedure, frozen=True, tag="threed.advance"):
    """One stride along `path`, and then the next. Friends are passed in one stride, so that no one stops on one."""

    path: Path

    def run(self, state: State) -> Steps:
        unit, path = self.unit, self.path
        if state.has(unit, Out):
            return ()
        if len(path) == 1:
            return _halt(state, unit, "") if state.has(unit, Walking) else ()
        size, bout, second = state.get(unit, Position).size, state.get(unit, Bout), state.clock.second or 0
        left, is_stuck = feet_left(state, unit, second), second == SECONDS - 1 and not bout.feet
        if left < SQUARE and not is_stuck:
            return ()
        taken = crowded(state, size, [other for other in state.standing() if other != unit])
        length = next((n for n, spot in enumerate(path) if n and spot not in taken), len(path) - 1)
        stride = path[: length + 1]
        if sum(step_costs(state.board, stride, bout.odd_diagonal)) > left:
            return _halt(state, unit, "is too slow for its next step") if is_stuck else ()
        # A way avoids the enemies that are known, so these were not.
        passed = stride[1:-1]
        if stride[-1] in taken or (passed and not crowded(state, size, state.enemies(unit)).isdisjoint(passed)):
            return _halt(state, unit, "runs into someone")
        ahead = [spot for corner in stride[1:] for spot in footprint(corner, size)]
        failed, is_through = cross(state, unit, ahead, lambda obstacle: _passes(state, unit, obstacle))
        damage = sum(obstacle.damage for obstacle in failed)
        if not is_through:
            return [*_halt(state, unit, "is stopped"), *hurt(state, unit, damage, (Area.BODY,))]
        for spot in stride[1:]:
            _step(state, unit, spot)
        if state.has(unit, Walking):
            state.put(unit, Walking(path[length:]))
        return [*hurt(state, unit, damage, (Area.BODY,)), Advance(unit, path[length:])]


def _step(state: State, unit: str, spot: Spot) -> None:
    bout, here = state.get(unit, Bout), state.spot(unit)
    cost, (_, odd) = step_cost(state.board, (here, bout.odd_diagonal), spot)
    state.put(unit, replace(bout, feet=bout.feet + cost, odd_diagonal=odd, has_begun=True))
    state.turn(unit, towards(here, spot, state.get(unit, Facing).way))
    state.step_to(unit, spot)
    look_around(state)


def look_around(state: State) -> None:
    note_sightings(state, lambda unit: state.get(unit, Character).look)


def _halt(state: State, unit: str, why: str) -> Steps:
    """End the move, or the deed that it was closing in for."""
    state.drop(unit, Walking)
    state.drop(unit, Task)
    state.emit(Moved(unit, state.spot(unit), why))
    return ()


def _passes(state: State, unit: str, obstacle: Obstacle) -> bool:
    check = trial_check(state, unit, obstacle.trial)
    rolled = roll_against(state, unit, check.target, f"check at {obstacle.name}")
    result = f"{unit} {'passes' if rolled.passed else 'fails'} the check at {obstacle.name}."
    state.emit(Checked(unit, obstacle.trial.skill or obstacle.name, check, rolled, result))
    return rolled.passed
