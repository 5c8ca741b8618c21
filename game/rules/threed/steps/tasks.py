"""A deed under way, and when it will land."""

from typing import NamedTuple

from game.engine.components import Out, Position
from game.engine.mechanics.timeline import SECONDS, Ongoing, now
from game.engine.state import State
from game.engine.steps import Steps
from game.engine.view import View
from game.rules.threed.components import Bout, Idle
from game.rules.threed.deeds import Deed, approach, is_errand, range_of, wind_up
from game.rules.threed.pace import arrival
from game.rules.threed.routes import Path
from game.rules.threed.steps.landing import Land


class Task(Ongoing, frozen=True, tag="threed.task"):
    """`since` and `due` are counted from the start of the battle. A due one is held while its target is too far."""

    deed: Deed
    since: int
    due: int
    gap: int | None = None
    """The feet to its target when the last round ended with it held."""

    def due_for(self, view: View, unit: str) -> int:
        """With the seconds that its unit has lost to a stagger since."""
        idle = view.find(unit, Idle)
        return max(self.due + idle.lost, idle.until + 1) if idle else self.due

    def resume(self, state: State, unit: str) -> Steps:
        deed = self.deed
        if now(state) < self.due_for(state, unit) or not has_target(state, unit, deed):
            return ()
        if not range_of(state, unit, deed).joins(state, unit, deed.target):
            return ()
        state.drop(unit, Task)
        return [Land(unit, deed, is_carried=self.since < state.clock.round * SECONDS)]


def has_target(view: View, unit: str, deed: Deed) -> bool:
    is_standing = view.has(deed.target, Position) and not view.has(deed.target, Out)
    return is_standing and view.sees(view.controller(unit), deed.target)


class Timing(NamedTuple):
    """`second` is past 9 for a later round. It takes the target to stay where it is."""

    second: int
    path: Path
    is_lost: bool
    """Whether the round would end first, with no carry-over allowed."""


def timing(view: View, unit: str, deed: Deed, due: int | None = None) -> Timing:
    """For a legal deed begun now, or for one under way that is `due`."""
    due = now(view) + wind_up(view, unit, deed) if due is None else max(due, now(view))
    path = approach(view, unit, deed) or (view.spot(unit),)
    second = max(due - view.clock.round * SECONDS, arrival(view, unit, path) if len(path) > 1 else 0)
    return Timing(second, path, second >= SECONDS and not carries_over(view, unit, deed))


def carries_over(view: View, unit: str, deed: Deed) -> bool:
    return is_errand(view, unit, deed) or not view.get(unit, Bout).has_struck
