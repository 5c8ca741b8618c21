"""Taking orders back, and giving them again."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.battle import Battle, Mark
from game.engine.refusals import OrderError, Refusal
from game.engine.replay import DivergedError, Replay

_BARRED = Refusal(
    "undo-barred",
    "undo stops at a roll, a discovery or another side's turn; the house rule of casual undo goes further",
)
"""One text for all, since the cause may be a secret."""


class Undo:
    """An undo goes back to just before the last order that a person gave, or the referee."""

    def __init__(self, battle: Battle, is_person: Callable[[str], bool] = lambda side: True) -> None:
        self._battle, self._is_person = battle, is_person
        self._undone: list[Mark] = []
        self._left_at: object = None

    def refusal(self, casual: bool, only: str | None = None) -> Refusal | None:
        """With `only`, no other side's order may be taken back."""
        orders, moment = self._battle.history.orders, self._moment()
        if moment is None:
            return Refusal("nothing-to-undo", "there is no order to take back")
        if casual or (orders[-1].is_ruling and moment == len(orders) - 1):
            return None
        if moment < len(orders) - 1 or only not in (None, orders[-1].side) or orders[-1].is_final:
            return _BARRED
        return _BARRED if self._may_hide_a_move(moment) else None

    def _may_hide_a_move(self, moment: int) -> bool:
        """Whether an unseen enemy could have moved since. To allow an undo only if none has would give it away."""
        given = self._battle.history.orders[moment]
        return given.moves_on and self._battle.may_keep_from(given.side)

    def undo(self, casual: bool, only: str | None = None) -> str:
        """Returns the order's line. Raises OrderError, with nothing changed."""
        if refusal := self.refusal(casual, only):
            raise OrderError(refusal)
        battle, moment = self._battle, self._moment()
        assert moment is not None
        line, now = battle.history.orders[moment].line, battle.mark()
        undone = [*self._undone, now] if self.can_redo else [now]
        try:
            self._go_to(Replay(battle).at(moment).mark())
        except DivergedError as error:
            raise OrderError(Refusal("undo-barred", f"{error}, so it cannot be wound back")) from None
        self._undone = undone
        return line

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._left_at == self._battle.edition

    def redo(self) -> str:
        """Returns the order's line. Raises OrderError, with nothing changed."""
        if not self.can_redo:
            raise OrderError(Refusal("nothing-to-redo", "no order has just been taken back"))
        battle, moment = self._battle, len(self._battle.history.orders)
        self._go_to(self._undone.pop())
        return battle.history.orders[moment].line

    def _go_to(self, mark: Mark) -> None:
        """Whether the dice are real is a house rule, and is not taken back with an order."""
        battle, typed = self._battle, self._battle.snapshot().dice.typed
        battle.go_to(mark)
        battle.set_dice(replace(mark.snapshot.dice, typed=typed))
        self._left_at = battle.edition

    def _moment(self) -> int | None:
        orders = self._battle.history.orders
        numbers = reversed(range(len(orders)))
        return next((n for n in numbers if orders[n].is_ruling or self._is_person(orders[n].side)), None)
