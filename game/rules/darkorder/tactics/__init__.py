"""The AI's plans."""

from collections.abc import Iterator

from game.engine.orders import End, Move
from game.engine.ruleset import Plan
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.darkorder.orders import Attack


def plans(view: View, decision: Decision, seed: int) -> Iterator[Plan | None]:
    unit = decision.actors(view)[0]
    for order in decision.options(view):
        if isinstance(order, Move):
            gaps = (abs(view.spot(e).x - order.to.x) + abs(view.spot(e).y - order.to.y) for e in view.enemies(unit))
            yield Plan((order,), -min(gaps, default=0))
        elif isinstance(order, Attack | End):
            yield Plan((order,), 1 if isinstance(order, Attack) else -999)
