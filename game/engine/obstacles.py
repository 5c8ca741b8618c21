"""A map's `check` areas: ground that takes a test to enter. A ruleset rolls the test; the rest is common to all."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from game.board.space import Spot
from game.engine.components import Component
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

    def penalty(self, damage: int | None = None) -> str:
        """What failure does, to follow "failure". A ruleset may have scaled the `damage`."""
        damage = self.damage if damage is None else damage
        return " and ".join([*["stops the move"] * self.stops, *[f"does {damage} damage"] * bool(damage)])


class Cleared(Component, frozen=True, tag="cleared"):
    """The obstacles that are gone, by their place in the set-up."""

    numbers: tuple[int, ...] = ()


def obstacles(view: "View") -> list[Obstacle]:
    """Those that still stand."""
    gone = (view.shared(Cleared) or Cleared()).numbers
    return [obstacle for number, obstacle in enumerate(view.setup.obstacles) if number not in gone]


def entered(standing: Iterable[Obstacle], before: Iterable[Spot], after: Iterable[Spot]) -> list[Obstacle]:
    """The obstacles that a body steps into, given the ground under it before and after the step."""
    left, reached = set(before), set(after)
    return [each for each in standing if left.isdisjoint(each.spots) and not reached.isdisjoint(each.spots)]


def get_past(state: "State", obstacle: Obstacle) -> None:
    if obstacle.once:
        gone = (state.shared(Cleared) or Cleared()).numbers
        state.share(Cleared((*gone, state.setup.obstacles.index(obstacle))))


def obstacle_markers(view: "View") -> list[Marker]:
    return [
        Marker(spot, "check", obstacle.name if spot == labelled else "")
        for obstacle in obstacles(view)
        for labelled in [middle(obstacle.spots)]
        for spot in obstacle.spots
    ]
