"""Puts a ruleset's plans in order: by their own values, or by playing the best of them forward."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.ai.playout import Future, Playouts, futures
from game.engine.dice import mix
from game.engine.orders import Move
from game.engine.steps import Decision
from game.engine.tactics.plans import Gist, Plan, Style
from game.engine.tactics.sandbox import Work
from game.engine.view import View

_PLAN_BUDGET = 20_000
"""Counted in plans, not in seconds or in pauses, so that a battle repeats on any machine and with any cache."""
_HEATS = 4  # each drops the worse half of the plans
_TRIALS = 20


@dataclass
class Entrant:
    plan: Plan
    gist: Gist
    total: float = 0.0
    plays: int = 0

    @property
    def outlook(self) -> float:
        """What the next turns gain, on average."""
        return self.total / (self.plays or 1)

    def score(self, style: Style) -> float:
        return self.plan.value - style.trust * self.gist.sequel + style.foresight * self.outlook


class Trial(NamedTuple):
    """How the turns after a plan went, once."""

    gain: float
    has_fallen: bool
    """Of the unit whose plan it was."""


def ranked(
    view: View,
    decision: Decision,
    seed: int,
    style: Style,
    setbacks: int,
    *,
    in_full: bool = False,
    stays: bool = False,
) -> Work[list[Plan]]:
    """The best first, less those that begin with the first few orders, one for each setback.

    Plans that begin alike are told apart only `in_full`, which never changes the first order. A unit that `stays`
    begins with no walk.
    """
    plans = yield from by_value(view, decision, seed, style)
    if stays:
        plans = [plan for plan in plans if not isinstance(plan.orders[0], Move)] or plans
    if style.effort:
        plans = yield from by_outcome(view, plans, mix(seed, view.clock.round), style, in_full)
    futile = list(dict.fromkeys(plan.orders[0] for plan in plans))[:setbacks] if setbacks else []
    return [plan for plan in plans if plan.orders[0] not in futile]


def by_value(view: View, decision: Decision, seed: int, style: Style) -> Work[list[Plan]]:
    """The best first."""
    plans: list[Plan] = []
    for plan in view.rules.plans(view, decision, seed, style):
        if plan:
            plans.append(plan)
            if len(plans) == _PLAN_BUDGET:
                break
        yield
    return sorted(plans, key=lambda plan: -plan.value)


def by_outcome(view: View, plans: list[Plan], seed: int, style: Style, in_full: bool = False) -> Work[list[Plan]]:
    """The same plans, of which those that do best over the turns to come are now first."""
    least = plans[-1].value + (1 - style.margin) * (plans[0].value - plans[-1].value) if plans else 0.0
    finalists = [plan for plan in plans if plan.gist and plan.value >= least]
    if not (view.rules.sketch and plans and plans[0].gist and _differ(finalists, in_full)):
        return plans
    unit = plans[0].orders[0].unit
    if not view.enemies(unit):
        return plans
    sketch = yield from view.rules.sketch(view, unit, style)
    entrants = []
    for plan in finalists:
        assert plan.gist is not None
        entrants.append(Entrant(plan, plan.gist()))
        yield
    playouts, coming, dropped = Playouts(sketch, unit), futures(sketch, seed), list[Entrant]()
    for _ in range(_HEATS):
        pair: list[Future] = list(islice(coming, 2))
        pairs = max(1, style.effort // (_HEATS * 2 * len(entrants) * max(1, len(pair[0].turns))))
        for future in (*pair, *islice(coming, 2 * pairs - 2)):
            for entrant in entrants:
                entrant.total += yield from playouts.play(entrant.gist, future)
                entrant.plays += 1
                yield
        entrants.sort(key=lambda entrant: -entrant.score(style))
        kept = (len(entrants) + 1) // 2
        entrants, dropped = entrants[:kept], entrants[kept:] + dropped
        if not _differ([entrant.plan for entrant in entrants], in_full):
            break
    unplayed = [plan for plan in plans if not plan.gist or plan.value < least]
    return [entrant.plan for entrant in entrants + dropped] + unplayed


def trials(view: View, unit: str, gists: Sequence[Gist], seed: int, style: Style) -> Work[list[list[Trial]]]:
    """Each of a unit's plans played forward through the same futures. It is empty if there is nothing to play."""
    if not (view.rules.sketch and view.enemies(unit)):
        return []
    sketch = yield from view.rules.sketch(view, unit, style)
    playouts, found = Playouts(sketch, unit), [list[Trial]() for _ in gists]
    for future in islice(futures(sketch, seed), _TRIALS):
        for gist, tried in zip(gists, found, strict=True):
            gain = yield from playouts.play(gist, future)
            tried.append(Trial(gain, playouts.has_fallen))
            yield
    return found


def _differ(plans: list[Plan], in_full: bool) -> bool:
    return len({plan.orders if in_full else plan.orders[0] for plan in plans}) > 1
