"""A battle's history, played through once, a little at a time, and cut into the steps that each view is shown.

A side's steps begin only at orders that it knew were being given. Whatever else it saw joins the step before, so
neither the number of steps nor the places where they stop depend on what was hidden.
"""

import time
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.battle import Battle, Mark
from game.engine.components import Position
from game.engine.events import Entry, Event, Harmed, WentOut
from game.engine.history import AnyGiven
from game.engine.orders import Order, Roll
from game.engine.refusals import OrderError
from game.engine.replay import DivergedError, Replay
from game.play.record import known_entries


class Deed(NamedTuple):
    """One order of the history, and all that came of it. There is no `order` if it cannot be given again."""

    order: Order | None
    news: Sequence[Entry[Event]]


@dataclass
class Beat:
    """One step of a view, from the moment `start` to the next one's. `side` and `unit` gave its first order."""

    start: int
    round: int
    line: str = ""
    side: str | None = None
    unit: str | None = None
    is_ruling: bool = False
    dice: list[str] = field(default_factory=list)
    """Those that were typed in."""
    fallen: list[str] = field(default_factory=list)
    struck: str | None = None

    def note(self, seen: Iterable[Entry[Event]]) -> None:
        """With no order to quote, its line is the first that the log has."""
        for event in (entry.event for entry in seen):
            self.line = self.line or event.text()
            if isinstance(event, WentOut) and event.unit:
                self.fallen.append(event.unit)
            elif isinstance(event, Harmed):
                self.struck = event.unit


class Reel:
    def __init__(self, battle: Battle, viewers: Iterable[str | None], since: int = 0) -> None:
        """The view None is of everything. The battle is never changed."""
        self._replay, self.whole = Replay(battle), battle.copy()
        self.length = self._replay.length
        self.since = max(0, min(since, self.length))
        is_at_hand = self.since == self.length or battle.mark_at(self.since)
        self._head = self._replay.at(self.since if is_at_hand else 0)
        self._beats: dict[str | None, list[Beat]] = {viewer: [] for viewer in viewers}
        self.deeds: dict[int, Deed] = {}
        self.diverged: int | None = None
        """The moment from which the rules no longer give what was recorded."""

    @property
    def _moment(self) -> int:
        return len(self._head.history.orders)

    @property
    def is_read(self) -> bool:
        return self.diverged is not None or self._moment == self.length

    @property
    def share_read(self) -> float:
        """By rounds, since a count of orders would tell of hidden ones."""
        return 1.0 if self.is_read else self._head.view().clock.round / (self.whole.view().clock.round + 1)

    def read(self, seconds: float) -> None:
        """Go on for about so long."""
        deadline = time.perf_counter() + seconds
        while not self.is_read:
            self._read_order()
            if time.perf_counter() >= deadline:
                return

    def beats(self, viewer: str | None) -> Sequence[Beat]:
        """Those that have been read to their end."""
        return self._beats[viewer] if self.is_read else self._beats[viewer][:-1]

    def moment_of(self, viewer: str | None, place: int) -> int:
        """A place is a number of a view's steps."""
        beats = self._beats[viewer]
        return beats[place].start if place < len(beats) else self.length if self.is_read else self._moment

    def place_of(self, viewer: str | None, moment: int) -> int:
        """The last that is not after the moment."""
        if moment == self.length and self.is_read:
            return len(self._beats[viewer])
        return max(0, bisect_right(self._beats[viewer], moment, key=lambda beat: beat.start) - 1)

    def mark(self, moment: int) -> Mark:
        if moment == self.length:
            return self.whole.mark()
        mark = self._head.mark() if moment == self._moment else self._head.mark_at(moment)
        assert mark is not None
        return mark

    def _read_order(self) -> None:
        head, moment = self._head, self._moment
        given, before = self._replay.orders[moment], head.mark()
        order, number = _order_of(head, given), head.view().clock.round
        is_shown = moment >= self.since
        sights = {viewer: _sight(head, viewer, order) for viewer in self._beats if is_shown}
        try:
            news = self._replay.advance(head)
        except DivergedError:
            head.go_to(before)
            self._give_up(moment)
            return
        self.deeds[moment] = Deed(order, news)
        for viewer, sight in sights.items():
            beats, seen = self._beats[viewer], known_entries(news, viewer)
            is_open = sight.is_open and _is_open(head, viewer)
            is_own = viewer == given.side and not given.is_ruling
            if isinstance(order, Roll):
                if is_open and not beats:
                    beats.append(Beat(moment, number, "The opening rolls"))
                if is_open:
                    beats[-1].dice.append(order.arguments())
            elif is_open or is_own:
                side = None if given.is_ruling else given.side
                beats.append(Beat(moment, number, given.line, side, sight.unit, given.is_ruling))
            elif sight.unit and not given.is_ruling:
                beats.append(Beat(moment, number, "", given.side, sight.unit))
            elif given.is_ruling and seen:
                beats.append(Beat(moment, number, is_ruling=True))
            if seen and not beats:
                beats.append(self._opening())
            if beats:
                beats[-1].note(seen)

    def _opening(self) -> Beat:
        """For what a side saw before any order that it knew of."""
        return Beat(self.since, self._round_at(self.since))

    def _round_at(self, moment: int) -> int:
        told = self._replay.orders[moment].told
        return self.whole.log[told - 1].round if told else 1

    def _give_up(self, moment: int) -> None:
        """The rest is one step, which has only its log."""
        self.diverged = moment
        start = max(moment, self.since)
        self.deeds[moment] = Deed(None, self.whole.log[self._replay.orders[start].told :])
        for viewer, beats in self._beats.items():
            beats.append(Beat(moment, self._round_at(start), "The rest of the battle, from its log"))
            beats[-1].note(known_entries(self.deeds[moment].news, viewer))


class _Sight(NamedTuple):
    """What a view has of an order as it is given: whether it has no secrets, and the unit if that is in sight."""

    is_open: bool
    unit: str | None


def _sight(battle: Battle, viewer: str | None, order: Order | None) -> _Sight:
    unit = order.unit if order and order.unit and battle.view(viewer).has(order.unit, Position) else None
    return _Sight(_is_open(battle, viewer), unit)


def _is_open(battle: Battle, viewer: str | None) -> bool:
    """In fog even an enemy in plain sight keeps its orders to itself: a line tells where a walk is to end."""
    return viewer is None or not battle.may_keep_from(viewer)


def _order_of(battle: Battle, given: AnyGiven) -> Order | None:
    try:
        return None if given.after else battle.read(given.line)
    except OrderError:
        return None
