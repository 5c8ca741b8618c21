"""Ways across the board. The shapes are found here; a ruleset says what each costs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from sys import maxsize
from typing import Generic, NamedTuple, TypeVar

from game.board.blocks import Board, Column, floors_of, is_clear
from game.board.space import LEVEL, Direction, Spot, shared_spot

Links = Callable[[Spot], Iterable[tuple[Spot, int]]]
"""The spots one step from a spot, each with its cost."""

Node = TypeVar("Node", bound=tuple[object, ...])
"""A spot, or a spot with whatever else the next step's cost depends on."""

_OFFSETS = tuple(way.offset for way in Direction)
_BARRED = -1  # as the cost of a known way to a spot, which no other way can then better


class Reached(NamedTuple, Generic[Node]):
    cost: int
    previous: Node | None


def openings(board: Board, start: Spot, widest_gap: int = 0) -> Iterator[Spot]:
    """Every surface that a body could reach in one orthogonal step or jump, however far up or down.

    A gap is a column with no surface at the jumper's height or above, and a jump lands no higher than it began.
    """
    here = board.column(start.x, start.y)
    for east, south in _OFFSETS:
        for reach in range(1, widest_gap + 2):
            x, y = start.x + east * reach, start.y + south * reach
            if not board.bounds.holds(x, y):
                break
            there = board.column(x, y)
            for h in open_floors(here, start.h, there):
                if reach == 1 or h <= start.h:
                    yield shared_spot(x, y, h)
            if max(floors_of(there), default=start.h - 1) >= start.h:
                break


@lru_cache(maxsize=1 << 14)
def open_floors(here: Column, h: int, there: Column) -> tuple[int, ...]:
    """The heights of the surfaces in one column that a body has headroom to reach from another, lowest first."""
    return tuple(end for end in floors_of(there) if has_headroom(here, h, there, end))


@lru_cache(maxsize=1 << 14)
def has_headroom(here: Column, start: int, there: Column, end: int) -> bool:
    """A body goes up, across, then down, so both columns must be open to the higher one's head height."""
    head = max(start, end) + LEVEL
    return is_clear(here, start, head) and is_clear(there, end, head)


def flood(
    starts: Iterable[Node],
    links: Callable[[Node], Iterable[tuple[Node, int]]],
    budget: int | None = None,
    barred: Iterable[Node] = (),
) -> Iterator[tuple[Node, Reached[Node]]]:
    """Each spot within `budget`, cheapest first. Of equally cheap ways to a spot, the first one found is kept."""
    first = dict.fromkeys(starts, 0)
    best, beyond = dict.fromkeys(barred, _BARRED) | first, maxsize if budget is None else budget + 1
    frontier: list[tuple[int, Node, Node | None]] = [(0, spot, None) for spot in sorted(first)]
    while frontier:
        cost, spot, previous = heappop(frontier)
        if cost > best[spot]:
            continue
        yield spot, Reached(cost, previous)
        for neighbour, price in links(spot):
            if (total := cost + price) < best.get(neighbour, beyond):
                best[neighbour] = total
                heappush(frontier, (total, neighbour, spot))


def cheapest(
    start: Node,
    links: Callable[[Node], Iterable[tuple[Node, int]]],
    is_goal: Callable[[Node], bool],
    least: Callable[[Node], int],
    budget: int,
    *,
    barred: Iterable[Node] = (),
    lean: Callable[[Node], int] | None = None,
) -> dict[Node, int] | None:
    """The very way that `flood` would first find to a goal, as each spot on it with the cost so far, but by A*.

    Every step must cost something. `least` is 0 at a goal, and falls by no more than a step costs. Of equally cheap
    ways to a spot, the one is kept whose last step starts at the least cost, to which `lean` adds if it is given.
    """
    best, beyond = dict.fromkeys(barred, _BARRED), budget + 1
    best[start] = 0
    sources: dict[Node, tuple[int, Node]] = {}
    frontier = [(least(start), 0, start)]
    while frontier:
        estimate, cost, spot = heappop(frontier)
        if estimate > budget:
            break
        if cost > best[spot]:
            continue
        if estimate == cost and is_goal(spot):
            way = [spot]
            while way[-1] != start:
                way.append(sources[way[-1]][1])
            return {each: best[each] for each in reversed(way)}
        source = (cost + lean(spot) if lean else cost, spot)
        for neighbour, price in links(spot):
            total, known = cost + price, best.get(neighbour, beyond)
            if total < known:
                best[neighbour], sources[neighbour] = total, source
                heappush(frontier, (total + least(neighbour), total, neighbour))
            elif total == known != beyond and source < sources[neighbour]:
                sources[neighbour] = source
    return None


def path_to(reached: Mapping[Node, Reached[Node]], goal: Node) -> tuple[Node, ...]:
    """The spots from the flood's start to `goal`, both included."""
    path = [goal]
    while previous := reached[path[-1]].previous:
        path.append(previous)
    return tuple(reversed(path))
