"""The AI's plans."""

from collections.abc import Iterator

from game.engine.orders import End
from game.engine.ruleset import Plan
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.threed.blows import guard_of
from game.rules.threed.deeds import blow_of, deed_of
from game.rules.threed.forecast import forecast
from game.rules.threed.legality import deed_orders
from game.rules.threed.steps.tasks import timing


def plans(view: View, decision: Decision, seed: int) -> Iterator[Plan | None]:
    unit = decision.actors(view)[0]
    yield Plan((End(unit),), 0)
    for order in deed_orders(view, unit):
        deed = deed_of(view, order)
        if deed and (blow := blow_of(view, unit, deed)):
            seconds = timing(view, unit, deed).second + 1 - (view.clock.second or 0)
            yield Plan((order,), float(forecast(blow, guard_of(view, deed.target, blow.kind)).loss) / seconds)
