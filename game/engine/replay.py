"""A battle played again from its history, to any of its moments."""

from collections.abc import Iterator, Sequence

from game.engine.battle import Battle, Witness
from game.engine.events import Entry, Event
from game.engine.refusals import OrderError

_STRIDE = 20  # orders between the moments that are kept, so that going back need not start from the beginning


class DivergedError(Exception):
    """The rules no longer give what the history records, as when one has been corrected since."""

    def __init__(self, moment: int) -> None:
        super().__init__(f"from order {moment + 1} on, the rules no longer give what this battle recorded")
        self.moment = moment


def _facts(entries: Sequence[Entry[Event]]) -> list[object]:
    return [(entry.round, entry.second, entry.seen_by, entry.event.facts()) for entry in entries]


class Replay:
    """A moment is a number of orders, from 0 to `length`. The battle that it is made from is never changed."""

    def __init__(self, whole: Battle) -> None:
        self._whole = whole.copy()
        self.orders = self._whole.history.orders
        self.length = len(self.orders)
        self._kept = {0: whole.from_the_start()}

    def at(self, moment: int) -> Battle:
        """A battle of its own, as this one was then. Raises DivergedError."""
        if moment == self.length:
            return self._whole.copy()
        if mark := self._whole.mark_at(moment):
            (battle := self._whole.copy()).go_to(mark)
            return battle
        battle = self._kept[max(kept for kept in self._kept if kept <= moment)].copy()
        while len(battle.history.orders) < moment:
            self.advance(battle)
        return battle

    def moments(self, start: int = 0) -> Iterator[Battle]:
        """One battle, at each moment in turn. Raises DivergedError."""
        yield (battle := self.at(start))
        while len(battle.history.orders) < self.length:
            self.advance(battle)
            yield battle

    def advance(self, battle: Battle, witness: Witness | None = None) -> list[Entry[Event]]:
        """Give a battle from `at` its next order, and return what happens. Raises DivergedError."""
        moment, log = len(battle.history.orders), self._whole.log
        given = self.orders[moment]
        until = self.orders[moment + 1].told if moment + 1 < self.length else len(log)
        battle.set_dice(given.dice)
        if given.after:
            news = battle.leap(given, log[given.told : until])
        else:
            try:
                news = battle.submit(battle.read(given.line), witness)
            except OrderError:
                raise DivergedError(moment) from None
        if len(battle.log) != until or _facts(battle.log[given.told :]) != _facts(log[given.told : until]):
            raise DivergedError(moment)
        if (moment + 1) % _STRIDE == 0:
            self._kept.setdefault(moment + 1, battle.copy())
        return news
