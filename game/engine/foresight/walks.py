"""Everywhere that a unit could walk on one turn, and by what way.

There can be thousands of places for each unit, so the records are kept out of the garbage collector's sight.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter

from msgspec import Struct

from game.board.space import Spot

Body = tuple[Spot, ...]
Room = set[tuple[int, int, int]]


class Footfall(Struct, frozen=True, gc=False):
    """A place on a walk, by the cheapest way there. One that is not `is_free` can be passed, but not stood on."""

    body: Body
    cost: int = 0
    previous: Body | None = None
    is_free: bool = True


class Stop(Struct, frozen=True, gc=False, eq=False):
    """One cell under a walker, with the cost of the walk and the whole body."""

    spot: Spot
    cost: int
    body: Body


Row = tuple[list[int], list[Stop]]
"""The stops in one row of the map, from west to east, after the x of each."""


class Walks:
    """Footfalls come cheapest first."""

    def __init__(self, footfalls: Iterable[Footfall] = ()) -> None:
        self._footfalls: dict[Body, Footfall] = {}
        self._first: dict[tuple[int, int, int], Footfall] = {}
        """The cheapest that treads on each spot."""
        self._stops: defaultdict[int, list[Stop]] = defaultdict(list)
        self._rows: dict[int, dict[int, Row]] = {}
        for footfall in footfalls:
            self.add(footfall)

    def add(self, footfall: Footfall) -> None:
        if self._footfalls.setdefault(body := footfall.body, footfall) is footfall:
            for spot in body:
                self._first.setdefault(spot, footfall)
                if footfall.is_free:
                    self._stops[spot[1]].append(Stop(spot, footfall.cost, body))

    def arrange(self, most: int) -> Iterator[None]:
        """Work out `rows`, with a pause after each."""
        if most not in self._rows:
            rows = {}
            for y, stops in self._stops.items():
                stops.sort(key=attrgetter("spot"))
                if near := [stop for stop in stops if stop.cost <= most]:
                    rows[y] = [stop.spot[0] for stop in near], near
                yield
            self._rows[most] = rows

    def rows(self, most: int) -> dict[int, Row]:
        """Where it could stop for no more than a cost, by y."""
        for _ in self.arrange(most):
            pass
        return self._rows[most]

    def before(self, spot: Spot, most: int) -> Spot | None:
        """For a walker of one cell: where it could stop, one step short of a spot that it could walk to."""
        first = self._first.get(spot)
        if first is None or first.previous is None or len(first.body) > 1:
            return None
        last = self._footfalls[first.previous]
        return last.body[0] if last.is_free and last.cost <= most else None

    def passes(self, end: Body, room: Room) -> bool:
        """Whether the way to a place goes through some room. No step can that is cheaper than the first into it."""
        costs = [first.cost for spot in room if (first := self._first.get(spot))]
        least, step = min(costs, default=0), self._footfalls[end].previous if costs else None
        while step and (footfall := self._footfalls[step]).cost >= least:
            if not room.isdisjoint(step):
                return True
            step = footfall.previous
        return False
