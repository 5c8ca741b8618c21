"""One of the coach's plans being carried out, an order at a time, for as long as it still holds."""

from collections import deque

from game.ai.coach import Advice
from game.engine.battle import Battle
from game.engine.english import listed
from game.engine.orders import Aimed, End, Face, Order

_LIKELY = 0.5


class Errand:
    """It reads only the view of the side whose plan it is."""

    def __init__(self, battle: Battle, advice: Advice) -> None:
        self._battle, self._gist, self._steps = battle, advice.gist, deque(advice.steps)
        self.unit = advice.orders[0].unit
        self._side = battle.view().controller(self.unit)
        view = battle.view(self._side)
        self._round, self._moment, self._told = view.clock.round, len(battle.history.orders), len(battle.log)
        self._standing, self._known = view.standing(), view.known_units()
        self._health = view.rules.card(view, self.unit).health
        self.setback = ""
        """Why the rest of the plan was dropped, if it was."""

    @property
    def is_over(self) -> bool:
        """Whether every order has been given, or the unit's move has ended. A question may come in between."""
        battle, decision = self._battle, self._battle.decision
        if decision is None or not self._steps or battle.view().clock.round != self._round:
            return True
        is_own = decision.side == self._side and self.unit in decision.actors(battle.view(self._side))
        return decision.kind == "order" and not is_own

    def next_order(self) -> Order | None:
        """For the open decision, which must be for an order. With None, the errand is over."""
        if self.is_over:
            return None
        if len(self._battle.history.orders) > self._moment:
            self.setback = self._surprise()
        if refusal := not self.setback and self._battle.refusal(self._steps[0].order):
            self.setback = refusal.text
        if self.setback:
            self._steps.clear()
            return None
        return self._steps.popleft().order

    def _surprise(self) -> str:
        """What has happened that the plan did not count on."""
        view, unit = self._battle.view(self._side), self.unit
        if found := [other for other in view.enemies(unit) if other not in self._known]:
            return f"{listed(found)} came into sight"
        news = (entry.event for entry in self._battle.log[self._told :] if self._side in entry.seen_by)
        if any(event.is_discovery for event in news):
            return "something came to light"
        if view.spot(unit) != self._steps[0].start:
            return f"{unit} is not where it meant to be"
        if view.rules.card(view, unit).health < self._health:
            return f"{unit} was hurt"
        return self._upset()

    def _upset(self) -> str:
        """A fall against the odds, or one that was likely and did not come."""
        view, orders = self._battle.view(self._side), [step.order for step in self._steps]
        if all(isinstance(order, Face | End) for order in orders) and not self._gist.kills:
            return ""
        has_struck = not any(isinstance(order, Aimed) for order in orders)
        for unit in (unit for unit in self._standing if unit in view.known_units()):
            is_down, was_likely = unit not in view.standing(), self._gist.kills.get(unit, 0.0) >= _LIKELY
            if is_down and not (was_likely and has_struck):
                return f"{unit} is down"
            if was_likely and has_struck and not is_down:
                return f"{unit} is still standing"
        return ""
