"""How far it is to walk to somewhere, round walls and through obstacles, as if no unit stood in the way."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from game.board.blocks import Board
from game.board.caching import by_board
from game.board.paths import flood
from game.board.space import Spot
from game.board.squares import Size, steps_from
from game.engine.components import Position
from game.engine.mechanics.crowds import corners_over
from game.engine.mechanics.obstacles import Obstacle, obstacles
from game.engine.view import View
from game.rules.threed.checks import trial_check
from game.rules.threed.components import Caps
from game.rules.threed.ranges import SQUARE, feet
from game.rules.threed.routes import step_cost
from game.rules.threed.tactics.harm import chance, life

Tolls = tuple[tuple[frozenset[Spot], int], ...]
"""For each obstacle, the places where a body's corner is in it, and the feet of walking that it is as bad as."""

_RETRY = 15  # feet lost in being stopped
_LIFE = 1000  # feet that a unit would walk to save its whole life
_LEAST_CHANCE = 0.02
_MOST_SPOTS = 8000  # beyond these, a great map is crossed as the crow flies
_SPOTS_A_PAUSE = 60
_NO_WAY = 300


def tolls_for(view: View, unit: str) -> Tolls:
    size = view.get(unit, Position).size
    return tuple((corners_over(size, each.spots), _toll(view, unit, each)) for each in obstacles(view))


def _toll(view: View, unit: str, obstacle: Obstacle) -> int:
    passes = max(_LEAST_CHANCE, chance(trial_check(view, unit, obstacle.trial).target))
    failures = (1 - passes) / (passes if obstacle.stops else 1)
    each = _RETRY * obstacle.stops + _LIFE * obstacle.damage / life(view.get(unit, Caps).points)
    return SQUARE * round(failures * each / SQUARE)


def toll_of(tolls: Tolls, start: Spot, end: Spot) -> int:
    return sum(toll for inside, toll in tolls if end in inside and start not in inside)


@by_board(maxsize=1 << 16)
def steps_out(board: Board, size: Size, start: Spot) -> tuple[tuple[Spot, int], ...]:
    """Each step with its feet. A diagonal is taken at about the mean of a short one and a long one."""

    def mean(end: Spot) -> int:
        return (step_cost(board, (start, False), end)[0] + step_cost(board, (start, True), end)[0] + 1) // 2

    return tuple((end, mean(end)) for end in steps_from(board, start, size))


@by_board(maxsize=1 << 16)
def steps_in(board: Board, size: Size, end: Spot) -> tuple[tuple[Spot, int], ...]:
    """Those that can also be taken back, which leaves out only the longest drops."""
    near = steps_from(board, end, size)
    return tuple((start, cost) for start in near for to, cost in steps_out(board, size, start) if to == end)


class Field:
    """A flood back from some goals that goes only as far as it has been asked to."""

    def __init__(self, board: Board, size: Size, goals: tuple[Spot, ...], tolls: Tolls) -> None:
        tested = frozenset(spot for inside, _ in tolls for spot in inside)

        def links(end: Spot) -> Sequence[tuple[Spot, int]]:
            steps = steps_in(board, size, end)
            return [(start, cost + toll_of(tolls, start, end)) for start, cost in steps] if end in tested else steps

        self.goals = goals
        self._costs: dict[Spot, int] = {}
        self._flood = islice(flood(goals, links), _MOST_SPOTS)

    def measure(self, spots: Sequence[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        for spot in spots:
            while spot not in self._costs:
                if not (found := {each: way.cost for each, way in islice(self._flood, _SPOTS_A_PAUSE)}):
                    return
                self._costs |= found
                yield

    def feet(self, spot: Spot) -> int:
        """With no way there, nearer is still better, since it may bring a foe into range."""
        if spot in self._costs:
            return self._costs[spot]
        return _NO_WAY + min(feet(spot, goal) for goal in self.goals)


field = lru_cache(maxsize=64)(Field)


def way_to(view: View, unit: str) -> Field:
    """To the ground under a unit, for a small body and with no tolls."""
    return field(view.board, (1, 1), floor_under(view, unit), ())


def floor_under(view: View, unit: str) -> tuple[Spot, ...]:
    return tuple(floor_at(view.board, spot) for spot in view.footprint(unit))


@by_board(maxsize=1 << 13)
def floor_at(board: Board, spot: Spot) -> Spot:
    """Part of a large body may be over lower ground."""
    return next((floor for floor in reversed(board.surfaces(*spot.cell)) if floor.h <= spot.h), spot)
