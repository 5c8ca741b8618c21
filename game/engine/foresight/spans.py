"""The ground that an attack covers from all the places to which its unit could walk. The rules say what reaches."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.board.blocks import Board
from game.board.sight import Walls
from game.board.space import LEVEL, Spot
from game.engine.foresight.walks import Body, Row, Stop, Walks

Measure = Callable[[Spot, Spot], int]
Angle = Callable[[Spot], Hashable]
"""Gives the same answer for the places from which an attack has the same odds."""

_CENTRE = Spot(0, 0, 0)
_RISES = range(-LEVEL, LEVEL + 1)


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


@lru_cache(maxsize=512)
def _ground_in(board: Board, y: int) -> tuple[list[int], list[Spot]]:
    """One row of the map from west to east, after the x of each spot."""
    left, _, width, _ = board.bounds
    spots = [spot for x in range(left, left + width) for spot in board.surfaces(x, y)]
    return [spot.x for spot in spots], spots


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
        self._bands: dict[int, list[tuple[int, Row]]] = {}
        self._known: dict[Spot, Spot | None] = {}
        self._latest: dict[int, Stop] = {}
        """For each column of the map, the stop that last served there."""

    def origin(self, spot: Spot) -> Spot | None:
        """A place from which it reaches a unit of one cell, if there is any."""
        if spot not in self._known:
            self._known[spot] = self._guess(spot) or next(self.origins((spot,)), None)
        return self._known[spot]

    def _guess(self, spot: Spot) -> Spot | None:
        """Most spots are reached from the step before them, or from a place that served a neighbour."""
        board, covers, latest = self._board, self._span.covers, self._latest
        if (before := self._walks.before(spot, self._most)) and covers(board, before, spot):
            return before
        x, y, h = spot
        for stop in dict.fromkeys(filter(None, map(latest.get, (x - 1, x, x + 1)))):
            if covers(board, stop.spot, spot):
                room = {(x, y, h + rise) for rise in _RISES}
                if room.isdisjoint(stop.body) and not (self._detours and self._walks.passes(stop.body, room)):
                    latest[x] = stop
                    return stop.spot
        return None

    def origins(self, target: Body, angle: Angle = lambda origin: None) -> Iterator[Spot]:
        """One for each angle from which it reaches a body."""
        return self._origins(target, angle, set())

    def outskirts(self, margin: int = 0) -> Iterator[list[Spot]]:
        """All the ground that is near enough, with more cells on every side, row by row."""
        left, top, width, height = self._board.bounds
        far = len(self._widths) - 1 + margin
        for y in range(max(top, min(self._rows) - far), min(top + height, max(self._rows) + far + 1)):
            bands = [band for near in range(y - margin, y + margin + 1) for band in self._bands_at(near)]
            west = min((xs[0] - side for side, (xs, _) in bands), default=left + width + margin) - margin
            east = max((xs[-1] + side for side, (xs, _) in bands), default=left) + margin
            xs, spots = _ground_in(self._board, y)
            yield spots[bisect_left(xs, west) : bisect_right(xs, east)]

    def _bands_at(self, y: int) -> list[tuple[int, Row]]:
        """The rows within reach of one, nearest first, each with how far to either side."""
        if y not in self._bands:
            near = sorted((abs(own - y), own) for own in self._rows if abs(own - y) < len(self._widths))
            self._bands[y] = [(self._widths[gap], self._rows[own]) for gap, own in near]
        return self._bands[y]

    def _origins(self, target: Body, angle: Angle, served: set[Hashable]) -> Iterator[Spot]:
        board, span, cut_off = self._board, self._span, set[Hashable]()
        room = {(x, y, h + rise) for x, y, h in target for rise in _RISES}
        for spot in target:
            walls = None
            for stop in self._near(spot):
                origin, body = stop.spot, stop.body
                if (walls and walls.hide(origin)) or (key := angle(origin)) in served or not room.isdisjoint(body):
                    continue
                if not span.covers(board, origin, spot):
                    # One line that fails is the sign of many more, which are quicker to rule out than to follow.
                    walls = walls or (Walls(board, spot) if span.is_straight else None)
                elif self._detours and self._walks.passes(body, room):
                    cut_off.add(key)
                else:
                    served.add(key)
                    self._latest[spot.x] = stop
                    yield origin
        if self._detours and cut_off - served:
            yield from Cover(board, self._detours(target), self._most, span)._origins(target, angle, served)

    def _near(self, spot: Spot) -> Iterator[Stop]:
        """Short lines are quicker to follow and likelier to be clear, so they come first."""
        x = spot.x
        for side, (xs, cells) in self._bands_at(spot.y):
            if xs[0] - side <= x <= xs[-1] + side:
                west, middle, east = bisect_left(xs, x - side), bisect_left(xs, x), bisect_right(xs, x + side)
                yield from chain(cells[middle:east], reversed(cells[west:middle]))
