"""People's attacks, which go on by themselves until the target falls or the player steps in."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.orders import Aimed, End, Order

MOMENT = 0.9
"""Seconds for which a repeat is announced before it is given."""


class Encore(NamedTuple):
    """`order` is about to be given to carry on the `earlier` one."""

    order: Order
    earlier: Order

    def __str__(self) -> str:
        unit, earlier = self.order.unit, self.earlier
        if not (isinstance(earlier, Aimed) and earlier.target):
            return f"{unit} carries on"
        if isinstance(self.order, End):
            return f"{unit} will attack {earlier.target} again next round"
        return f"{unit} keeps attacking {earlier.target}"


class Repeats:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._last: dict[str, Order] = {}
        self.units: list[str] = []
        """Those of the viewer's that would go on by themselves, as of the last `review`."""

    def remember(self, order: Order) -> None:
        """A person's order. One that cannot be repeated still replaces the one before."""
        if self._battle.rules.again and order.unit:
            self._last[order.unit] = order

    def encore(self, unit: str) -> Encore | None:
        """For a unit that is being asked. Once it is up to the player, the earlier order is over."""
        if order := self._again(unit):
            return Encore(order, self._last[unit])
        self.stop(unit)
        return None

    def review(self, side: str | None) -> None:
        view = self._battle.view(side)
        own = (unit for unit in view.standing() if unit in self._last and view.controller(unit) == side)
        self.units = [unit for unit in own if self._battle.decision and self._again(unit)]

    def stop(self, unit: str) -> None:
        self._last.pop(unit, None)
        self.units = [other for other in self.units if other != unit]

    def stop_side(self, side: str | None) -> None:
        for unit in list(self._last):
            if self._battle.view().controller(unit) == side:
                self.stop(unit)

    def _again(self, unit: str) -> Order | None:
        battle, earlier = self._battle, self._last.get(unit)
        if earlier is None or battle.rules.again is None:
            return None
        return battle.rules.again(battle.view(battle.view().controller(unit)), earlier)
