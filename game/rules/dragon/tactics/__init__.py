"""The AI's plans."""

from collections.abc import Iterator

from game.engine.orders import End, Move
from game.engine.ruleset import Plan
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.dragon.model import Result
from game.rules.dragon.odds import forecast
from game.rules.dragon.orders import Assault, Shoot


def plans(view: View, decision: Decision, seed: int) -> Iterator[Plan | None]:
    unit = decision.actors(view)[0]
    for order in decision.options(view):
        if isinstance(order, Assault):
            result = Result.MISSILE if isinstance(order, Shoot) else Result.MELEE
            yield Plan((order,), float(forecast(view, unit, str(order.target), result).mean))
        elif isinstance(order, Move):
            gaps = (abs(view.spot(e).x - order.to.x) + abs(view.spot(e).y - order.to.y) for e in view.enemies(unit))
            yield Plan((order,), -min(gaps, default=0))
        elif isinstance(order, End):
            yield Plan((order,), -999)
