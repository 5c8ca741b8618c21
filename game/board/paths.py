"""Ways across the board. The shapes are found here; a ruleset says what each costs."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.board.blocks import Board
from game.board.space import LEVEL, Direction, Spot

Links = Callable[[Spot], Iterable[tuple[Spot, int]]]
"""The spots one step from a spot, each with its cost."""

Node = TypeVar("Node", bound=tuple[object, ...])
"""A spot, or a spot with whatever else the next step's cost depends on."""


class Reached(NamedTuple, Generic[Node]):
    cost: int
    previous: Node | None


def openings(board: Board, start: Spot, widest_gap: int = 0) -> Iterator[Spot]:
    """Every surface that a body could reach in one orthogonal step or jump, however far up or down.

    A gap is a column with no surface at the jumper's height or above, and a jump lands no higher than it began.
    """
    for east, south in (way.offset for way in Direction):
        for reach in range(1, widest_gap + 2):
            x, y = start.x + east * reach, start.y + south * reach
            if not board.bounds.holds(x, y):
                break
            surfaces = board.surfaces(x, y)
            for end in surfaces:
                if (reach == 1 or end.h <= start.h) and has_headroom(board, start, end):
                    yield end
            if surfaces and surfaces[-1].h >= start.h:
                break


def has_headroom(board: Board, start: Spot, end: Spot) -> bool:
    """A body goes up, across, then down, so both columns must be open to the higher one's head height."""
    head = max(start.h, end.h) + LEVEL
    return board.is_clear(start.x, start.y, start.h, head) and board.is_clear(end.x, end.y, end.h, head)


def flood(
    starts: Iterable[Node], links: Callable[[Node], Iterable[tuple[Node, int]]], budget: int | None = None
) -> Iterator[tuple[Node, Reached[Node]]]:
    """Each spot within `budget`, cheapest first. Of equally cheap ways to a spot, the first one found is kept."""
    best: dict[Node, Reached[Node]] = dict.fromkeys(starts, Reached(0, None))
    frontier = sorted((0, spot) for spot in best)
    while frontier:
        cost, spot = heapq.heappop(frontier)
        if cost > best[spot].cost:
            continue
        yield spot, best[spot]
        for neighbour, price in links(spot):
            total = cost + price
            if (budget is None or total <= budget) and (neighbour not in best or total < best[neighbour].cost):
                best[neighbour] = Reached(total, spot)
                heapq.heappush(frontier, (total, neighbour))


def path_to(reached: Mapping[Node, Reached[Node]], goal: Node) -> tuple[Node, ...]:
    """The spots from the flood's start to `goal`, both included."""
    path = [goal]
    while previous := reached[path[-1]].previous:
        path.append(previous)
    return tuple(reversed(path))
