"""A move, chosen or forced, and the obstacles on its way."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Out
from game.engine.mechanics.obstacles import Obstacle, cross, discover, entered, standing, unfound
from game.engine.mechanics.strides import Path, step_cost
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.darkorder.components import Slot
from game.rules.darkorder.events import Moved
from game.rules.darkorder.model import Stat
from game.rules.darkorder.reach import is_shut_to
from game.rules.darkorder.steps.checks import roll_check
from game.rules.darkorder.steps.harm import face, hurt, unhide
from game.rules.darkorder.steps.stealth import look_around

_WHOLE_MOVE = 1000


class Walk(UnitProcedure, frozen=True, tag="dark.walk"):
    path: Path

    def run(self, state: State) -> Steps:
        unit, slot = self.unit, state.get(self.unit, Slot)
        walked, is_stopped = travel(state, unit, self.path, "moves to", turns=True)
        # An obstacle that stops it takes the rest of its move, or it could be tried until it gave.
        state.put(unit, replace(slot, walked=slot.walked + walked + _WHOLE_MOVE * is_stopped))
        return ()


def travel(state: State, unit: str, path: Path, how: str, turns: bool) -> tuple[int, bool]:
    """Returns the squares that it took, and whether an obstacle stopped it."""
    walked, is_stopped = 0, False
    for there in path[1:]:
        if other := state.occupants().get(there):
            unhide(state, other, "is bumped into, and so revealed")
            how = "runs into someone, and stops at"
            break
        is_through = enter(state, unit, there, partial(_step, state, unit, there, turns))
        walked += step_cost(state.board, there) * is_through
        if state.has(unit, Out) or not is_through:
            how, is_stopped = "is stopped at", True
            break
    state.emit(Moved(unit, how, state.spot(unit)))
    return walked, is_stopped


def enter(state: State, unit: str, there: Spot, arrive: Callable[[], None]) -> bool:
    """By any means. It `arrive`s unless an obstacle stops it, and is then hurt by those that it failed."""
    if not state.setup.obstacles:
        arrive()
        return True
    met = entered(standing(state), [state.spot(unit)], [there])
    if any(obstacle in unfound(state, unit) for obstacle in met):
        unhide(state, unit, "stumbles on something, and gives itself away")
    if shut := next((obstacle for obstacle in met if is_shut_to(state, unit, obstacle)), None):
        if shut.hidden:
            discover(state, unit, shut)
        return False
    failed, is_through = cross(state, unit, [there], lambda obstacle: _passes(state, unit, obstacle))
    if is_through:
        arrive()
    for obstacle in failed:
        hurt(state, unit, obstacle.damage, obstacle.name)
    return is_through


def _step(state: State, unit: str, there: Spot, turns: bool) -> None:
    if turns:
        face(state, unit, there)
    state.step_to(unit, there)
    look_around(state)


def _passes(state: State, unit: str, obstacle: Obstacle) -> bool:
    check = roll_check(state, unit, Stat(obstacle.trial.stats[0]), f"at {obstacle.name}", obstacle.trial.difficulty)
    state.emit(check.told(f"{'passes' if check.passed else 'fails'} the check at {obstacle.name}"))
    return check.passed
