"""An order played again step by step, so that a screen can show how things stood between its events."""

from collections.abc import Callable

from game.engine.battle import Battle
from game.engine.orders import Order
from game.engine.state import AnySnapshot
from game.engine.steps import Procedure

Witness = Callable[[Battle, range], object]
"""Is given the battle as a step has left it, and the places of that step's entries among all of the order's."""


def retell(battle: Battle, before: AnySnapshot, order: Order, witness: Witness) -> None:
    """`order` was given at `before`. The dice are in the snapshot, so it goes just as it did."""
    _Retelling(battle, before, witness).submit(order)


class _Retelling(Battle):
    def __init__(self, battle: Battle, before: AnySnapshot, witness: Witness) -> None:
        self._witness = witness
        super().__init__(battle.rules, battle.view().setup, battle.view().base, before)

    def _run(self, step: Procedure) -> None:
        told = len(self._state.news)
        super()._run(step)
        if len(self._state.news) > told:
            self._witness(self, range(told, len(self._state.news)))
