"""The ways that a unit can walk, and what each step costs in feet."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import pairwise, product
from typing import NamedTuple

from game.board.blocks import Board, Terrain
from game.board.caching import by_board
from game.board.paths import cheapest, flood
from game.board.space import LEVEL, Spot, footprint
from game.board.squares import Size, steps_from
from game.engine.components import Chart, Hidden, Identity, Out, Position, Secrets, Sides
from game.engine.index import reads
from game.engine.mechanics.crowds import corners_over, crowded, others_known
from game.engine.mechanics.obstacles import obstacles
from game.engine.view import View
from game.rules.threed.components import Bout
from game.rules.threed.ranges import SQUARE, Range, feet

HORIZON = 300
"""The longest way, in feet, that one order walks."""

_DETOUR = 30  # feet that a way goes round, sooner than through an obstacle
_FOOT = 1000  # the units below a foot break ties in favour of the straightest way
_ROUND = 30  # feet of slack, past which the box around the goals is a poor guide by itself
_HEAVY = (Terrain.WATER, Terrain.SWAMP)

Path = tuple[Spot, ...]
Stand = tuple[Spot, bool]
"""A spot, and whether the next diagonal step from it is a long one."""
_Box = tuple[int, int, int, int]
"""The cells from a north-west one to a south-east one."""


class Ground(NamedTuple):
    """The board as one unit's side knows it. The sets hold places for the unit's own corner."""

    board: Board
    size: Size
    barred: frozenset[Spot]
    """By an enemy."""
    taken: frozenset[Spot]
    """By anyone. A unit may pass through a friend, but not stop there."""
    tested: frozenset[Spot]


@reads(Position, Out, Identity, Sides, Chart, Secrets, Hidden)
def ground_of(view: View, unit: str) -> Ground:
    size, others = view.get(unit, Position).size, others_known(view, unit)
    enemies = set(view.enemies(unit)).intersection(others)
    tested = [spot for obstacle in obstacles(view, unit) for spot in obstacle.spots]
    return Ground(
        view.board, size, crowded(view, size, enemies), crowded(view, size, others), corners_over(size, tested)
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


@by_board(maxsize=1 << 16)
def _links(board: Board, size: Size, start: Stand) -> tuple[tuple[Stand, int], ...]:
    priced = [step_cost(board, start, end) for end in steps_from(board, start[0], size)]
    return tuple([_link(end, cost * _FOOT + (3 if end[1] != start[1] else 2)) for cost, end in priced])


@lru_cache(maxsize=1 << 16)
def _link(end: Stand, cost: int) -> tuple[Stand, int]:
    """Shared among the spots that lead to it, so that there is less for the garbage collector to go through."""
    return end, cost


def _open_links(ground: Ground) -> Callable[[Stand], Iterable[tuple[Stand, int]]]:
    """With no regard to enemies, which a search is given as `_barred`."""
    links, tested = partial(_links, ground.board, ground.size), ground.tested

    def with_detours(start: Stand) -> Iterable[tuple[Stand, int]]:
        if start[0] in tested or tested.isdisjoint(steps_from(ground.board, start[0], ground.size)):
            return links(start)
        return [(end, cost + _DETOUR * _FOOT * (end[0] in tested)) for end, cost in links(start)]

    return with_detours if tested else links


def _barred(ground: Ground) -> Iterable[Stand]:
    return product(ground.barred, (False, True))


def _search(
    ground: Ground,
    start: Stand,
    is_goal: Callable[[Spot], bool],
    box: _Box,
    mark: Spot,
    slack: int,
    most: int = HORIZON,
) -> Path | None:
    """The cheapest way to a goal. Every goal lies in the box, and within `slack` feet of the mark."""
    west, north, east, south = box

    def lean(stand: Stand) -> int:
        beyond = feet(stand[0], mark, stand[1]) - slack
        return beyond * _FOOT if beyond > 0 else 0

    def least(stand: Stand) -> int:
        (x, y, _), odd = stand
        dx = west - x if x < west else x - east if x > east else 0
        dy = north - y if y < north else y - south if y > south else 0
        long, short = (dx, dy) if dx > dy else (dy, dx)
        return (long + (short + odd) // 2) * SQUARE * _FOOT + 2 * long + short

    def least_from_afar(stand: Stand) -> int:
        """A long range is more of a circle than a box."""
        return max(least(stand), lean(stand))

    way = cheapest(
        start,
        _open_links(ground),
        lambda stand: is_goal(stand[0]),
        least_from_afar if slack > _ROUND else least,
        (most + 1) * _FOOT,
        barred=_barred(ground),
        lean=lean,
    )
    return None if way is None else tuple([spot for spot, _ in way])


@lru_cache(maxsize=256)
def path_between(ground: Ground, start: Stand, goals: tuple[Spot, ...]) -> Path | None:
    """To the cheapest of some surfaces of one cell."""
    return _search(ground, start, goals.__contains__, (*goals[0].cell, *goals[0].cell), goals[0], 0)


@lru_cache(maxsize=256)
def path_into_range(
    ground: Ground, start: Stand, reach: Range, target: tuple[Spot, ...], most: int = HORIZON
) -> Path | None:
    """To the nearest free place from which a body at `target` is in range."""
    slack = reach.feet + SQUARE + 2 * SQUARE * (max(ground.size) - 1) + feet(target[0], target[-1], True)

    def is_goal(spot: Spot) -> bool:
        is_free = spot == start[0] or spot not in ground.taken
        return is_free and reach.covers(ground.board, footprint(spot, ground.size), target)

    return _search(ground, start, is_goal, _box_around(target, reach, ground.size), target[0], slack, most)


def any_in_range(ground: Ground, places: Iterable[Spot], reach: Range, target: tuple[Spot, ...]) -> bool:
    """Whether a body at `target` would be in range from one of these places."""
    west, north, east, south = _box_around(target, reach, ground.size)
    near = (spot for spot in places if west <= spot[0] <= east and north <= spot[1] <= south)
    return any(reach.covers(ground.board, footprint(spot, ground.size), target) for spot in near)


def _box_around(target: tuple[Spot, ...], reach: Range, size: Size) -> _Box:
    """It holds every place for a body's corner from which the target could be in range."""
    far, first, last = reach.feet // SQUARE, target[0], target[-1]
    return first.x - far - size[0] + 1, first.y - far - size[1] + 1, last.x + far, last.y + far


@lru_cache(maxsize=2)
def free_places(ground: Ground, start: Stand) -> set[Spot]:
    """Each free place that one order could take a unit to."""
    reached = flood([start], _open_links(ground), (HORIZON + 1) * _FOOT, _barred(ground))
    return {spot for (spot, _), _ in reached} - ground.taken


@lru_cache(maxsize=32)
def within_feet(ground: Ground, start: Stand, most: int) -> dict[Spot, int]:
    """Each free place that a move reaches within so many feet, and how many it takes."""
    detours: dict[Stand | None, int] = {}  # the feet that a way's cost holds for obstacles, and that are not walked
    found: dict[Spot, int] = {}
    tested = ground.tested
    budget = min(most + (_DETOUR if tested else 0), HORIZON)
    for stand, (cost, previous) in flood([start], _open_links(ground), (budget + 1) * _FOOT, _barred(ground)):
        is_entry = previous is not None and stand[0] in tested and previous[0] not in tested
        detour = detours[stand] = detours.get(previous, 0) + _DETOUR * is_entry
        found.setdefault(stand[0], cost // _FOOT - detour)
    return {spot: far for spot, far in found.items() if 0 < far <= most and spot not in ground.taken}
