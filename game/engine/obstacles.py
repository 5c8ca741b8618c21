"""A map's `check` areas: ground that takes a test to enter. A ruleset rolls the test; the rest is common to all."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.board.space import Spot, footprint
from game.engine.components import Component, Position
from game.engine.events import Event
from game.engine.goals import middle
from game.engine.panels import Marker

if TYPE_CHECKING:
    from game.engine.state import State
    from game.engine.view import View

TESTS = ("strength", "agility", "wits", "will")
DIFFICULTIES = ("easy", "medium", "hard")
"""Words that every ruleset with checks understands, so that one map serves them all."""


class Trial(Struct, frozen=True):
    """A test in one ruleset's terms: what is rolled against, how hard it is, and the skill that it calls for."""

    stats: tuple[str, ...]
    difficulty: int = 0
    skill: str = ""


class Obstacle(Struct, frozen=True):
    """A unit is tested when it steps in from outside. Failure does `damage`, and keeps it out if this `stops`."""

    name: str
    spots: tuple[Spot, ...]
    trial: Trial
    stops: bool = True
    damage: int = 0
    once: bool = False
    """Whether it is gone when any unit has got past it, as a forced door is."""
    hidden: bool = False
    """Whether nobody knows of it until it is found or stepped in, as with a trap."""
    only: str = ""
    """The one people that may try it, in a ruleset that has such a rule."""

    def penalty(self) -> str:
        """What failure does, to follow "failure"."""
        return " and ".join([*["stops the move"] * self.stops, *[f"does {self.damage} damage"] * bool(self.damage)])


class Cleared(Component, frozen=True, tag="cleared"):
    """The obstacles that are gone, and the hidden ones that are `found`, by their place in the set-up."""

    numbers: tuple[int, ...] = ()
    found: tuple[int, ...] = ()


class Found(Event, frozen=True, tag="found"):
    kind = "check"
    is_discovery = True
    name: str
    spot: Spot

    def text(self) -> str:
        return f"{self.name} comes to light at {self.spot}."


def obstacles(view: "View") -> list[Obstacle]:
    """Those that still stand, and are known of."""
    unknown = unfound(view)
    return [obstacle for obstacle in _standing(view) if obstacle not in unknown]


def unfound(view: "View") -> list[Obstacle]:
    """Only a step may ask this: a preview or an AI that did would give the traps away."""
    found = (view.shared(Cleared) or Cleared()).found
    return [each for number, each in enumerate(view.setup.obstacles) if each.hidden and number not in found]


def _standing(view: "View") -> list[Obstacle]:
    gone = (view.shared(Cleared) or Cleared()).numbers
    return [obstacle for number, obstacle in enumerate(view.setup.obstacles) if number not in gone]


def entered(standing: Iterable[Obstacle], before: Iterable[Spot], after: Iterable[Spot]) -> list[Obstacle]:
    """The obstacles that a body steps into, given the ground under it before and after the step."""
    left, reached = set(before), set(after)
    return [each for each in standing if left.isdisjoint(each.spots) and not reached.isdisjoint(each.spots)]


def get_past(state: "State", obstacle: Obstacle) -> None:
    if obstacle.once:
        cleared = state.shared(Cleared) or Cleared()
        state.share(replace(cleared, numbers=(*cleared.numbers, state.setup.obstacles.index(obstacle))))


def discover(state: "State", finder: str, obstacle: Obstacle) -> None:
    """It is marked for everyone from now on, but only those who see its finder are told."""
    cleared = state.shared(Cleared) or Cleared()
    state.share(replace(cleared, found=(*cleared.found, state.setup.obstacles.index(obstacle))))
    state.emit(Found(None, obstacle.name, middle(obstacle.spots)), finder)


class Crossing(NamedTuple):
    failed: tuple[Obstacle, ...]
    is_through: bool


def cross(state: "State", unit: str, ahead: Iterable[Spot], passes: Callable[[Obstacle], bool]) -> Crossing:
    """Test a unit at each obstacle that it is about to step into, until one stops it."""
    failed = []
    for obstacle in entered(_standing(state), state.footprint(unit), ahead):
        if obstacle in unfound(state):
            discover(state, unit, obstacle)
        if not passes(obstacle):
            failed.append(obstacle)
            if obstacle.stops:
                return Crossing(tuple(failed), False)
        get_past(state, obstacle)
    return Crossing(tuple(failed), True)


def on_path(view: "View", unit: str, path: Sequence[Spot]) -> list[Obstacle]:
    """The known obstacles that a walk would meet, in order."""
    known, size = obstacles(view), view.get(unit, Position).size
    steps = pairwise(footprint(corner, size) for corner in path) if known else ()
    return [obstacle for before, after in steps for obstacle in entered(known, before, after)]


def obstacle_markers(view: "View") -> list[Marker]:
    return [
        Marker(spot, "check", obstacle.name if spot == labelled else "")
        for obstacle in obstacles(view)
        for labelled in [middle(obstacle.spots)]
        for spot in obstacle.spots
    ]
