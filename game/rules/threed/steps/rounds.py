"""A Conflict Round: initiative, ten seconds, and what is carried into the next."""

from functools import partial

from msgspec.structs import replace

from game.board.blocks import Terrain
from game.engine.mechanics import timeline
from game.engine.mechanics.chance import roll_chance
from game.engine.mechanics.timeline import SECONDS, Start, now
from game.engine.rounds import Round
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.steps import Procedure, Steps
from game.rules.threed.components import Bout, Caps, Stamina, Stats
from game.rules.threed.events import Noted
from game.rules.threed.gear import holdings_of
from game.rules.threed.model import Points, rounded
from game.rules.threed.numbers import lapsed_by, refresh
from game.rules.threed.options import CURRENT_MOVEMENT, GROUP_INITIATIVE
from game.rules.threed.ranges import feet_between
from game.rules.threed.steps.acting import Act
from game.rules.threed.steps.landing import spend
from game.rules.threed.steps.tasks import Task, carries_over, has_target
from game.rules.threed.steps.walking import look_around

STAYING_POWER = 6
"""Rounds of exertion in a row that cost nothing."""
WEARINESS = Points(reaction=2, vigor=2)
"""What each round after those costs."""


def opening(setup: Setup) -> Steps:
    return [ConflictRound()]


class ConflictRound(Round, frozen=True, tag="threed.round"):
    def play(self, state: State) -> Steps:
        units, options = state.standing(), state.setup.options
        _expire(state, now(state))
        look_around(state)
        for unit in units:
            legs = state.get(unit, Caps).points if CURRENT_MOVEMENT in options else None
            refresh(state, unit, Bout(), replace(state.get(unit, Stamina), legs=legs))
            state.drop(unit, Start)
        rolls: Steps = [timeline.RollInitiative(unit, state.get(unit, Stats).initiative) for unit in units]
        if GROUP_INITIATIVE in options:
            rolls = [RollForSide(side.name) for side in state.sides]
        return [*rolls, ConflictSecond(), CloseRound()]


class RollForSide(Procedure, frozen=True, tag="threed.roll_for_side"):
    side: str

    def run(self, state: State) -> Steps:
        if units := [unit for unit in state.standing() if state.controller(unit) == self.side]:
            mean = rounded(sum(state.get(unit, Stats).initiative for unit in units), len(units))
            roll = roll_chance(partial(state.roll, unit=units[0]), f"{self.side}'s initiative")
            for unit in units:
                timeline.take_initiative(state, unit, roll, mean)
        return ()


class ConflictSecond(timeline.Second, frozen=True, tag="threed.second"):
    def act(self, unit: str, start: Start) -> Steps:
        return [Act(unit)]

    def run(self, state: State) -> Steps:
        _expire(state, state.clock.round * SECONDS + self.second)
        return super().run(state)


def _expire(state: State, second: int) -> None:
    for unit, (effects, _) in lapsed_by(state, second).items():
        refresh(state, unit, effects)


class CloseRound(Procedure, frozen=True, tag="threed.close_round"):
    def run(self, state: State) -> Steps:
        for unit in state.standing():
            if (task := state.find(unit, Task)) and has_target(state, unit, task.deed):
                _carry(state, unit, task)
            else:
                state.drop(unit, Task)
            _tire(state, unit)
        return ()


def _carry(state: State, unit: str, task: Task) -> None:
    """A chase that gains no ground in a whole round is given up, or its player might never be asked again."""
    deed = task.deed
    gap = feet_between(state, unit, deed.target) if task.due_for(state, unit) <= now(state) else None
    if not carries_over(state, unit, deed):
        state.drop(unit, Task)
        state.emit(Noted(unit, f"runs out of time to use {deed.card}"))
    elif gap is not None and task.gap is not None and gap >= task.gap:
        state.drop(unit, Task)
        state.emit(Noted(unit, "gives up the chase"))
    else:
        state.put(unit, replace(task, gap=gap))
        state.emit(Noted(unit, f"will finish using {deed.card} next round"))


def _tire(state: State, unit: str) -> None:
    """Fighting, running and swimming are exertion, and one round without any is rest."""
    bout, stamina = state.get(unit, Bout), state.get(unit, Stamina)
    swims = state.board.terrain(state.spot(unit)) is Terrain.WATER
    runs = 2 * bout.feet > state.get(unit, Stats).movement
    is_hard = bout.has_struck or ((swims or runs) and not holdings_of(state, unit).mount)
    rounds = stamina.rounds + 1 if is_hard else 0
    state.put(unit, replace(stamina, rounds=rounds))
    if rounds > STAYING_POWER:
        spend(state, unit, WEARINESS, f"tires after {rounds} rounds without rest")
