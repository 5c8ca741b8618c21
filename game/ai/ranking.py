"""Puts a ruleset's plans in order: by their own values, or by playing the best of them forward."""

from dataclasses import dataclass
from itertools import islice

from game.ai.playout import Future, Playouts, futures
from game.engine.steps import Decision
from game.engine.tactics.plans import Gist, Plan, Style
from game.engine.tactics.sandbox import Work
from game.engine.view import View

_PLAN_BUDGET = 20_000
"""Counted in plans, not in seconds or in pauses, so that a battle repeats on any machine and with any cache."""
_HEATS = 4  # each drops the worse half of the plans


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


def by_outcome(view: View, plans: list[Plan], seed: int, style: Style) -> Work[list[Plan]]:
    """The same plans, of which those that do best over the turns to come are now first."""
    finalists = [plan for plan in plans if plan.gist]
    if not (view.rules.sketch and plans and plans[0].gist and _differ(finalists)):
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
        if not _differ([entrant.plan for entrant in entrants]):
            break
    return [*(entrant.plan for entrant in entrants + dropped), *(plan for plan in plans if not plan.gist)]


def _differ(plans: list[Plan]) -> bool:
    return len({plan.orders[0] for plan in plans}) > 1
