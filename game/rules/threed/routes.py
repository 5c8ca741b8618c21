"""The ways that a unit can walk, and what each step costs in feet."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.board.blocks import Board, Terrain
from game.board.paths import Reached, flood, path_to
from game.board.space import LEVEL, Spot, footprint
from game.board.squares import Size, steps_from
from game.engine.components import Position
from game.engine.crowds import corners_over, crowded, others_known
from game.engine.obstacles import obstacles
from game.engine.view import View
from game.rules.threed.components import Bout
from game.rules.threed.ranges import SQUARE, Range, feet

HORIZON = 300
"""The longest way, in feet, that one order walks."""

_DETOUR = 30  # feet that a way goes round, sooner than through an obstacle
_FOOT = 1000  # the units below a foot break ties in favour of the straightest way
_HEAVY = (Terrain.WATER, Terrain.SWAMP)

Path = tuple[Spot, ...]
Stand = tuple[Spot, bool]
"""A spot, and whether the next diagonal step from it is a long one."""


class Ground(NamedTuple):
    """The board as one unit's side knows it. The sets hold places for the unit's own corner."""

    board: Board
    size: Size
    barred: frozenset[Spot]
    """By an enemy."""
    taken: frozenset[Spot]
    """By anyone. A unit may pass through a friend, but not stop there."""
    tested: frozenset[Spot]


def ground_of(view: View, unit: str) -> Ground:
    size, others = view.get(unit, Position).size, others_known(view, unit)
    return Ground(
        view.board,
        size,
        crowded(view, size, (other for other in others if view.are_enemies(unit, other))),
        crowded(view, size, others),
        corners_over(size, (spot for obstacle in obstacles(view, unit) for spot in obstacle.spots)),
    )


def stand_of(view: View, unit: str) -> Stand:
    return view.spot(unit), view.get(unit, Bout).odd_diagonal


def step_cost(board: Board, start: Stand, end: Spot) -> tuple[int, Stand]:
    """The feet that one step takes, and how the unit then stands."""
    here, odd = start
    is_diagonal = here.x != end.x and here.y != end.y
    is_hard = end.h - here.h >= LEVEL or board.terrain(end) in _HEAVY
    return SQUARE * (1 + (is_diagonal and odd)) * (1 + is_hard), (end, odd != is_diagonal)


def step_costs(board: Board, path: Sequence[Spot], odd_diagonal: bool) -> list[int]:
    costs = []
    for here, there in pairwise(path):
        cost, (_, odd_diagonal) = step_cost(board, (here, odd_diagonal), there)
        costs.append(cost)
    return costs


@lru_cache(maxsize=1 << 16)
def _links(board: Board, size: Size, start: Stand) -> tuple[tuple[Stand, int], ...]:
    priced = (step_cost(board, start, end) for end in steps_from(board, start[0], size))
    return tuple((end, cost * _FOOT + (3 if end[1] != start[1] else 2)) for cost, end in priced)


def _open_links(ground: Ground, start: Stand) -> Iterator[tuple[Stand, int]]:
    board, size, barred, _, tested = ground
    for end, cost in _links(board, size, start):
        if end[0] not in barred:
            yield end, cost + (_DETOUR * _FOOT if end[0] in tested and start[0] not in tested else 0)


def _search(
    ground: Ground, start: Stand, is_goal: Callable[[Spot], bool], least: Callable[[Stand], int]
) -> Path | None:
    """The cheapest way to a goal. `least` never overstates the feet left, and steers the flood towards it."""

    def links(stand: Stand) -> Iterator[tuple[Stand, int]]:
        left = least(stand)
        return ((end, cost + (least(end) - left) * _FOOT) for end, cost in _open_links(ground, stand))

    reached: dict[Stand, Reached[Stand]] = {}
    for stand, way in flood([start], links, (HORIZON + 1 - least(start)) * _FOOT):
        reached[stand] = way
        if is_goal(stand[0]):
            return tuple(spot for spot, _ in path_to(reached, stand))
    return None


@lru_cache(maxsize=256)
def path_between(ground: Ground, start: Stand, goals: tuple[Spot, ...]) -> Path | None:
    """To the cheapest of some surfaces of one cell."""
    return _search(ground, start, goals.__contains__, lambda stand: feet(stand[0], goals[0], stand[1]))


@lru_cache(maxsize=256)
def path_into_range(ground: Ground, start: Stand, reach: Range, target: tuple[Spot, ...]) -> Path | None:
    """To the nearest free place from which a body at `target` is in range."""
    slack = reach.feet + SQUARE + 2 * SQUARE * (max(ground.size) - 1) + feet(target[0], target[-1], True)

    def is_goal(spot: Spot) -> bool:
        is_free = spot == start[0] or spot not in ground.taken
        return is_free and reach.covers(ground.board, footprint(spot, ground.size), target)

    return _search(ground, start, is_goal, lambda stand: max(0, feet(stand[0], target[0], stand[1]) - slack))


@lru_cache(maxsize=32)
def within_feet(ground: Ground, start: Stand, most: int) -> dict[Spot, int]:
    """Each free place that a move reaches within so many feet, and how many it takes."""
    walked: dict[Stand, int] = {}
    found: dict[Spot, int] = {}
    budget = min(most + (_DETOUR if ground.tested else 0), HORIZON)
    for stand, (_, previous) in flood([start], lambda stand: _open_links(ground, stand), (budget + 1) * _FOOT):
        walked[stand] = walked[previous] + step_cost(ground.board, previous, stand[0])[0] if previous else 0
        found.setdefault(stand[0], walked[stand])
    return {spot: far for spot, far in found.items() if 0 < far <= most and spot not in ground.taken}
