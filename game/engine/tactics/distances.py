"""How many squares it is to walk to somewhere, round walls and through obstacles."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice

from game.board.blocks import Board
from game.board.caching import by_board
from game.board.paths import flood
from game.board.space import Spot
from game.board.squares import squares_apart, steps_from
from game.engine.mechanics.strides import step_cost
from game.engine.tactics.sketch import Ways

Tolls = tuple[tuple[frozenset[Spot], int], ...]
"""Areas, each with the squares of walking that entering it is as bad as."""

_MOST_SPOTS = 8000  # beyond these, a great map is crossed as the crow flies
_SPOTS_A_PAUSE = 120


@by_board(maxsize=1 << 16)
def _steps_in(board: Board, end: Spot) -> tuple[tuple[Spot, int], ...]:
    """Those that can also be taken back, which leaves out only the longest drops."""
    return tuple((start, step_cost(board, end)) for start in steps_from(board, end) if end in steps_from(board, start))


class Field:
    """A flood back from some goals that goes only as far as it has been asked to, and at `most` so many squares."""

    def __init__(self, board: Board, goals: tuple[Spot, ...], tolls: Tolls = (), most: int | None = None) -> None:
        dear = {spot: (area, toll) for area, toll in tolls for spot in area}

        def links(end: Spot) -> Sequence[tuple[Spot, int]]:
            if end not in dear:
                return _steps_in(board, end)
            area, toll = dear[end]
            return [(start, cost + toll * (start not in area)) for start, cost in _steps_in(board, end)]

        self._goals, self._furthest = goals, most or 0
        self.costs: dict[Spot, int] = {}
        self._flood = islice(flood(goals, links, most), _MOST_SPOTS)

    def measure(self, spots: Iterable[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        for spot in spots:
            while spot not in self.costs:
                if not (found := {each: way.cost for each, way in islice(self._flood, _SPOTS_A_PAUSE)}):
                    return
                self.costs |= found
                self._furthest = max(self._furthest, *found.values())
                yield

    def squares(self, spot: Spot) -> int:
        """With no way there, nearer is still better, since it may bring a foe into range."""
        if spot in self.costs:
            return self.costs[spot]
        return self._furthest + min((squares_apart(spot, goal) for goal in self._goals[:24]), default=0)


field = lru_cache(maxsize=128)(Field)


@lru_cache(maxsize=4)
def ways_on_squares(board: Board) -> Ways:
    @lru_cache(maxsize=1 << 14)
    def steps_out(start: Spot) -> tuple[tuple[Spot, int], ...]:
        return tuple((end, step_cost(board, end)) for end in steps_from(board, start))

    return Ways(steps_out, partial(_steps_in, board))
