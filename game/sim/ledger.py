"""Who hurt whom in a battle, with what, and where units fell."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.board.space import Cell
from game.engine.battle import Battle
from game.engine.components import Identity
from game.engine.events import Entry, Event, Harmed, WentOut
from game.engine.orders import Order


class Fighter(NamedTuple):
    """An id is not enough: the same summoner may call up a friend in one battle, and a wild dragon in the next."""

    side: str
    unit: str


class Harm(NamedTuple):
    """`dealer` is None for a hazard, and for whatever else the rules put down to no unit."""

    dealer: Fighter | None
    means: str
    victim: Fighter


class Fall(NamedTuple):
    fighter: Fighter
    cell: Cell


class Toll(NamedTuple):
    """Of one battle, or of many."""

    fighters: set[Fighter]
    """Each with the side that it began on."""
    damage: Counter[Harm]
    """In the ruleset's own points."""
    falls: Counter[Fall]

    @classmethod
    def empty(cls) -> "Toll":
        return cls(set(), Counter(), Counter())

    def add(self, other: "Toll") -> None:
        self.fighters.update(other.fighters)
        self.damage.update(other.damage)
        self.falls.update(other.falls)


class Ledger:
    def __init__(self, battle: Battle) -> None:
        """What happened before the battle's first order counts, unless that order has been given."""
        self._battle, self.toll = battle, Toll.empty()
        self._fighters: dict[str | None, Fighter] = {}
        old = len(battle.log) if battle.history.orders else 0
        self._past = [entry.event for entry in battle.log[:old]]
        self._enter(battle.log[old:], ())

    def submit(self, order: Order) -> None:
        """Give the battle an order, and enter what comes of it."""
        starts: set[int] = set()
        self._enter(self._battle.submit(order, lambda _, told: starts.add(told.start)), starts)

    def _enter(self, news: Sequence[Entry[Event]], starts_of_steps: Collection[int]) -> None:
        view, step, fighters = self._battle.view(), len(self._past), self._fighters
        for unit, identity in view.each(Identity):
            if unit not in fighters:
                self.toll.fighters.add(fighters.setdefault(unit, Fighter(identity.owner, unit)))
        for place, event in enumerate(entry.event for entry in news):
            if place in starts_of_steps:
                step = len(self._past)
            if isinstance(event, Harmed):
                points, means, dealer = event.blame(self._past[step:], self._past)
                if points:
                    self.toll.damage[Harm(fighters.get(dealer), means, fighters[event.unit])] += points
            elif isinstance(event, WentOut) and event.unit:
                self.toll.falls[Fall(fighters[event.unit], view.spot(event.unit).cell)] += 1
            self._past.append(event)
