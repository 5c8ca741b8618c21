"""A map's `check` areas: ground that takes a test to enter. A ruleset rolls the test; the rest is common to all."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.board.space import Spot, footprint
from game.engine.components import Chart, Fact, Position
from game.engine.events import Event
from game.engine.goals import middle
from game.engine.showing.panels import Marker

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


class Cleared(Chart, frozen=True, tag="cleared"):
    """The obstacles that are gone, and the hidden ones that are `found`, by their place in the set-up."""

    numbers: tuple[int, ...] = ()
    found: tuple[int, ...] = ()

    def without(self, unknown: Collection[Fact]) -> Self:
        numbers = tuple(number for number in self.numbers if Fact("cleared", number) not in unknown)
        return replace(self, numbers=numbers, found=tuple(n for n in self.found if Fact("found", n) not in unknown))


class Found(Event, frozen=True, tag="found"):
    kind = "check"
    is_discovery = True
    name: str
    spot: Spot

    def text(self) -> str:
        return f"{self.name} comes to light at {self.spot}."


def obstacles(view: "View", unit: str | None = None) -> list[Obstacle]:
    """Those that stand and are known of. A step has the whole battle, so it names the unit whose side must know."""
    if not view.setup.obstacles:
        return []
    cleared = _cleared(view, unit)
    known = ((n, each) for n, each in enumerate(view.setup.obstacles) if n in cleared.found or not each.hidden)
    return [obstacle for number, obstacle in known if number not in cleared.numbers]


def unfound(state: "State", unit: str) -> list[Obstacle]:
    """By a unit's side. Only a step may ask this: a preview or an AI that did would give the traps away."""
    known = obstacles(state, unit)
    return [obstacle for obstacle in standing(state) if obstacle not in known]


def standing(state: "State") -> list[Obstacle]:
    """Known or not, so again only for a step."""
    gone = _cleared(state).numbers if state.setup.obstacles else ()
    return [obstacle for number, obstacle in enumerate(state.setup.obstacles) if number not in gone]


def _cleared(view: "View", unit: str | None = None) -> Cleared:
    cleared = view.shared(Cleared) or Cleared()
    return cleared.without(view.unknown_to(view.controller(unit))) if unit else cleared


def entered(among: Iterable[Obstacle], before: Iterable[Spot], after: Iterable[Spot]) -> list[Obstacle]:
    """The obstacles that a body steps into, given the ground under it before and after the step."""
    left, reached = set(before), set(after)
    return [each for each in among if left.isdisjoint(each.spots) and not reached.isdisjoint(each.spots)]


def get_past(state: "State", obstacle: Obstacle) -> None:
    if obstacle.once:
        cleared, number = _cleared(state), state.setup.obstacles.index(obstacle)
        state.share(replace(cleared, numbers=(*cleared.numbers, number)))
        state.keep_secret(Fact("cleared", number), obstacle.spots, state.watchers(obstacle.spots))


def discover(state: "State", finder: str, obstacle: Obstacle) -> None:
    """A hidden obstacle becomes known to the sides that see its finder. Looking at its ground shows it to no other."""
    cleared, number = _cleared(state), state.setup.obstacles.index(obstacle)
    fact, is_found = Fact("found", number), number in cleared.found
    informed = [side.name for side in state.sides if is_found and fact not in state.unknown_to(side.name)]
    if learners := tuple(side for side in state.witnesses(finder) if side not in informed):
        state.share(cleared if is_found else replace(cleared, found=(*cleared.found, number)))
        state.keep_secret(fact, (), (*informed, *learners))
        state.tell(Found(None, obstacle.name, middle(obstacle.spots)), learners)


class Crossing(NamedTuple):
    failed: tuple[Obstacle, ...]
    is_through: bool


def cross(state: "State", unit: str, ahead: Iterable[Spot], passes: Callable[[Obstacle], bool]) -> Crossing:
    """Test a unit at each obstacle that it is about to step into, until one stops it."""
    failed = []
    for obstacle in entered(standing(state), state.footprint(unit), ahead) if state.setup.obstacles else ():
        if obstacle.hidden:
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
