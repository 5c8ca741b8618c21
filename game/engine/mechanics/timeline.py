"""The ten-second timeline, from The 3D RPG: initiative gives each unit the second on which it starts."""

from typing import ClassVar

from msgspec.structs import replace

from game.engine.components import Clock, Component, Out
from game.engine.events import Event
from game.engine.index import reads
from game.engine.mechanics.chance import ChanceRoll, roll_chance
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Procedure, Steps, UnitProcedure
from game.engine.view import View

SECONDS = 10
_BAND = 25  # points of margin to a second


class Start(Component, frozen=True, tag="start"):
    second: int
    margin: int


class Ongoing(Component, frozen=True):
    """An order that spans seconds. The timeline resumes it every second, in any round, until it is dropped."""

    outlives_unit: ClassVar[bool] = False
    """Whether it goes on after its unit is out, as a shell in the air does."""

    def resume(self, state: State, unit: str) -> Steps:
        raise NotImplementedError


class InitiativeRolled(Event, frozen=True, tag="initiative_rolled"):
    kind = "initiative"
    roll: ChanceRoll
    initiative: int
    second: int

    def text(self) -> str:
        return f"{self.unit} starts on second {self.second}: {self.roll.total} against Initiative {self.initiative}."

    def why(self) -> tuple[str, ...]:
        margin = self.initiative - self.roll.total
        return (f"Chance Dice: {self.roll}", f"{'Made' if margin >= 0 else 'Missed'} by {abs(margin)}")


def now(view: View) -> int:
    """Seconds on one count that runs through all rounds."""
    return view.clock.round * SECONDS + (view.clock.second or 0)


def start_second(margin: int) -> int:
    """Each 25 points of success is a second before 5; each 25 of failure, a second after 4."""
    bands = min(max(abs(margin) - 1, 0) // _BAND, 4)
    return 4 - bands if margin >= 0 else 5 + bands


def acting_order(view: View) -> list[tuple[str, Start]]:
    """The units that rolled initiative and are still in: best margin first, then scenario order."""
    return [(unit, start) for unit, start in _by_margin(view) if not view.has(unit, Out)]


@reads(Start)
def _by_margin(view: View) -> list[tuple[str, Start]]:
    return sorted(view.each(Start), key=lambda pair: -pair[1].margin)


class RollInitiative(UnitProcedure, frozen=True, tag="roll_initiative"):
    initiative: int

    def run(self, state: State) -> Steps:
        take_initiative(state, self.unit, roll_chance(state.roll, f"{self.unit}'s initiative"), self.initiative)
        return ()


def take_initiative(state: State, unit: str, roll: ChanceRoll, initiative: int) -> None:
    margin = initiative - roll.total
    state.put(unit, Start(start_second(margin), margin))
    state.emit(InitiativeRolled(unit, roll, initiative, start_second(margin)))


class Second(Procedure, frozen=True):
    """One second, and then the rest of the round: first the units act, then ongoing orders go on."""

    second: int = 0

    def act(self, unit: str, start: Start) -> Steps:
        """What a unit does in this second, which is its start second or a later one."""
        raise NotImplementedError

    def run(self, state: State) -> Steps:
        state.share(Clock(state.clock.round, self.second))
        started = [(unit, start) for unit, start in acting_order(state) if start.second <= self.second]
        acts = [step for unit, start in started for step in self.act(unit, start)]
        following = [replace(self, second=self.second + 1)] if self.second + 1 < SECONDS else []
        return [*acts, ResumeOngoing(), *following]


@reads(Start, Ongoing)
def _ongoing(view: View) -> list[tuple[str, Ongoing]]:
    return [(unit, order) for unit, _ in _by_margin(view) for order in view.each_of(unit, Ongoing)]


class ResumeOngoing(Procedure, frozen=True, tag="resume_ongoing"):
    """Every order due is gathered before any lands, so two units can strike each other down."""

    def run(self, state: State) -> Steps:
        steps = [
            step
            for unit, order in _ongoing(state)
            if order.outlives_unit or not state.has(unit, Out)
            for step in order.resume(state, unit)
        ]
        return [*steps, CheckVictory()]
