"""The ground that an attack covers from all the places to which its unit could walk. The rules say what reaches."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.board.blocks import Board
from game.board.sight import Walls
from game.board.space import LEVEL, Spot

Body = tuple[Spot, ...]
Measure = Callable[[Spot, Spot], int]
Angle = Callable[[Spot], Hashable]
"""Gives the same answer for the places from which an attack has the same odds."""

_Row = tuple[list[int], list[tuple[Spot, Body]]]
"""The cells under a walker in one row of the map, from west to east: each one's x, and its spot with the whole body."""

_CENTRE = Spot(0, 0, 0)


class Span(NamedTuple):
    """`covers` is the rules' own test from one spot to another. It never holds for two that are over `far` `apart`."""

    apart: Measure
    far: int
    covers: Callable[[Board, Spot, Spot], bool]
    is_straight: bool = True
    """Whether it always needs a clear line."""

    def widths(self, board: Board) -> tuple[int, ...]:
        """How many cells it reaches to either side, in its own row and in each one farther off."""
        return _widths(self.apart, self.far, max(board.bounds.width, board.bounds.height))

    def around(self, board: Board, centre: Spot) -> Iterator[Spot]:
        """The ground that is near enough."""
        widths = self.widths(board)
        for dy in range(1 - len(widths), len(widths)):
            for dx in range(-widths[abs(dy)], widths[abs(dy)] + 1):
                yield from board.surfaces(centre.x + dx, centre.y + dy)


@lru_cache(maxsize=256)
def _widths(apart: Measure, far: int, most: int) -> tuple[int, ...]:
    def width(dy: int) -> int:
        return bisect_right(range(most), far, key=lambda dx: apart(_CENTRE, Spot(dx, dy, 0))) - 1

    return tuple(width(dy) for dy in range(width(0) + 1))


class Footfall(NamedTuple):
    """A place on a walk, by the cheapest way there. One that is not `is_free` can be passed, but not stood on."""

    body: Body
    cost: int = 0
    previous: Body | None = None
    is_free: bool = True


class Walks:
    """Everywhere that one unit could walk."""

    def __init__(self, footfalls: Iterable[Footfall] = ()) -> None:
        self._footfalls = {each.body: each for each in footfalls}
        self._rows: dict[int, dict[int, _Row]] = {}

    def add(self, footfall: Footfall) -> None:
        self._footfalls.setdefault(footfall.body, footfall)

    def rows(self, most: int) -> dict[int, _Row]:
        """Where it could stop for no more than a cost, by y."""
        if most not in self._rows:
            rows = self._rows[most] = {}
            stops = (body for body, cost, _, is_free in self._footfalls.values() if is_free and cost <= most)
            places = sorted([(spot, body) for body in stops for spot in body])
            for spot, body in places:
                xs, cells = rows.get(spot.y) or rows.setdefault(spot.y, ([], []))
                xs.append(spot.x)
                cells.append((spot, body))
        return self._rows[most]

    def passes(self, end: Body, room: set[tuple[int, int, int]]) -> bool:
        """Whether the way to a place goes through some room."""
        step = self._footfalls[end].previous
        while step and room.isdisjoint(step):
            step = self._footfalls[step].previous
        return step is not None


class Cover:
    """What one span reaches after a walk of at most some cost. Each spot is worked out when it is first asked about.

    The walks are found with the target off the board, so that they serve for every spot. Where only a way through
    the target would do, `detours` gives those that are left with it there.
    """

    def __init__(
        self, board: Board, walks: Walks, most: int, span: Span, detours: Callable[[Body], Walks] | None = None
    ) -> None:
        self._board, self._walks, self._most, self._span, self._detours = board, walks, most, span, detours
        self._rows, self._widths = walks.rows(most), span.widths(board)
        self._bands: dict[int, list[tuple[int, _Row]]] = {}
        self._known: dict[Spot, Spot | None] = {}

    def origin(self, spot: Spot) -> Spot | None:
        """A place from which it reaches a unit of one cell, if there is any."""
        if spot not in self._known:
            self._known[spot] = next(self.origins((spot,)), None)
        return self._known[spot]

    def origins(self, target: Body, angle: Angle = lambda origin: None) -> Iterator[Spot]:
        """One for each angle from which it reaches a body."""
        return self._origins(target, angle, set())

    def outskirts(self, margin: int = 0) -> Iterator[Spot]:
        """All the ground that is near enough, with more cells on every side, row by row."""
        left, top, width, height = self._board.bounds
        far = len(self._widths) - 1 + margin
        for y in range(max(top, min(self._rows) - far), min(top + height, max(self._rows) + far + 1)):
            bands = [band for near in range(y - margin, y + margin + 1) for band in self._bands_at(near)]
            west = min((xs[0] - side for side, (xs, _) in bands), default=left + width + margin) - margin
            east = max((xs[-1] + side for side, (xs, _) in bands), default=left) + margin
            for x in range(max(left, west), min(left + width, east + 1)):
                yield from self._board.surfaces(x, y)

    def _bands_at(self, y: int) -> list[tuple[int, _Row]]:
        """The rows within reach of one, nearest first, each with how far to either side."""
        if y not in self._bands:
            near = sorted((abs(own - y), own) for own in self._rows if abs(own - y) < len(self._widths))
            self._bands[y] = [(self._widths[gap], self._rows[own]) for gap, own in near]
        return self._bands[y]

    def _origins(self, target: Body, angle: Angle, served: set[Hashable]) -> Iterator[Spot]:
        board, span, cut_off = self._board, self._span, set[Hashable]()
        room = {(x, y, h + rise) for x, y, h in target for rise in range(-LEVEL, LEVEL + 1)}
        for spot in target:
            walls = None
            for origin, body in self._near(spot):
                if (walls and walls.hide(origin)) or (key := angle(origin)) in served or not room.isdisjoint(body):
                    continue
                if not span.covers(board, origin, spot):
                    # One line that fails is the sign of many more, which are quicker to rule out than to follow.
                    walls = walls or (Walls(board, spot) if span.is_straight else None)
                elif self._detours and self._walks.passes(body, room):
                    cut_off.add(key)
                else:
                    served.add(key)
                    yield origin
        if self._detours and cut_off - served:
            yield from Cover(board, self._detours(target), self._most, span)._origins(target, angle, served)

    def _near(self, spot: Spot) -> Iterator[tuple[Spot, Body]]:
        """Short lines are quicker to follow and likelier to be clear, so they come first."""
        x = spot.x
        for side, (xs, cells) in self._bands_at(spot.y):
            if xs[0] - side <= x <= xs[-1] + side:
                west, middle, east = bisect_left(xs, x - side), bisect_left(xs, x), bisect_right(xs, x + side)
                yield from chain(cells[middle:east], reversed(cells[west:middle]))
