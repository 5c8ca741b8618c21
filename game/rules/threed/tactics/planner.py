"""One unit's plans: its best ideas, as orders that the rules accept."""

from collections.abc import Iterator
from functools import partial

from game.engine.orders import End, Order
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Plan, Style
from game.engine.tactics.sandbox import Sandbox
from game.engine.view import View
from game.rules.threed.deeds import deed_of
from game.rules.threed.legality import refusal
from game.rules.threed.orders import Attack, Drop, Wait
from game.rules.threed.steps.tasks import timing
from game.rules.threed.tactics.burdens import Burdens
from game.rules.threed.tactics.gists import Gists
from game.rules.threed.tactics.ground import Ground
from game.rules.threed.tactics.ideas import Extra, Idea, Ideas
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.tempo import LAST
from game.rules.threed.tactics.walks import Walker

_LEG = 2  # seconds of walking, after which a unit looks about it again
_MOST_REFUSED = 8
_MOST_WALKS = 3  # of the plans, so that there is room for deeds
_LIGHTENING = 0.01  # the worth of dropping a burden


class Planner:
    def __init__(self, view: View, unit: str, seed: int, style: Style) -> None:
        self._box, self._unit, self._seed, self._style = Sandbox(view), unit, seed, style
        self._outlook = Outlook(self._box, unit, Mission(self._box, unit), style)
        self._walker = Walker(self._box, unit)

    def plans(self) -> Iterator[Plan | None]:
        box, unit, outlook, walker = self._box, self._unit, self._outlook, self._walker
        yield None
        yield from outlook.survey()
        yield from walker.survey(sprinting=bool(outlook.mission.area))
        ground, burdens = Ground(box, outlook, walker, self._seed), Burdens(box, unit, outlook)
        yield from ground.prepare()
        ideas, gists = Ideas(box, outlook, walker, ground, burdens), Gists(box, outlook, ground)
        yield from ideas.survey()

        chosen: dict[tuple[Order, ...], Idea] = {}
        refused, staying = 0, ideas.found[0]
        for idea in _distinct(ideas.found):
            if orders := self._orders(idea):
                chosen.setdefault(orders, idea)
            refused += not orders
            if len(chosen) == self._style.breadth or refused == _MOST_REFUSED:
                break
            yield None
        chosen.setdefault(self._orders(staying), staying)
        for orders, idea in chosen.items():
            yield Plan(orders, idea.value, partial(gists.of, idea, orders))

        best = max(chosen.values(), key=lambda idea: idea.value)
        extras = [] if best.evades else ideas.extras
        if not self._style.is_beginner and (burden := burdens.to_drop()):
            extras = [Extra(Drop(unit, burden.name), _LIGHTENING, needs_a_blow=False)]
        for order, gain, needs_a_blow in extras:
            if isinstance(best.order, Attack) or not needs_a_blow:
                yield Plan((order,), best.value + gain, partial(gists.of, staying._replace(order=order), (order,)))

    def _orders(self, idea: Idea) -> tuple[Order, ...]:
        """None if the rules would not have it. A deed closes in by itself, unless it would go a worse way."""
        box, unit, walker, (_, walk, dash, order, evades) = self._box, self._unit, self._walker, idea
        if not (order or walk.feet):
            return (End(unit) if self._outlook.now == LAST else Wait(unit),)
        if order and not refusal(box, order) and (deed := deed_of(box, order)):
            _, path, is_lost = timing(box, unit, deed)
            if walker.is_as_good(path, walk):
                return () if is_lost and not (dash.sprint or self._style.is_beginner) else (*dash.sprint, order)
        move = walker.move(walk if evades else walker.first_leg(walk, _LEG)) if walk.feet else None
        return (*dash.sprint, move) if move else ()


def _distinct(ideas: list[Idea]) -> Iterator[Idea]:
    """The best first, with each deed at only its best pace, and only the best few walks."""
    deeds: set[Order] = set()
    walks = 0
    for idea in sorted(ideas, key=lambda idea: -idea.value):
        is_walk = bool(idea.walk.feet and not idea.order)
        if idea.order not in deeds and not (is_walk and walks >= _MOST_WALKS):
            yield idea
        walks += is_walk
        deeds.update([idea.order] if idea.order else [])
