"""Wherever a round could take a unit.

With a sprint that is most of a map, for every enemy and after every order. So the steps are numbered once for a board,
and taken in order of their cost in squares, which needs no heap.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.board.blocks import Board
from game.board.space import Spot, footprint
from game.board.squares import Size, steps_from
from game.engine.foresight.walks import Body, Footfall
from game.rules.threed.ranges import SQUARE
from game.rules.threed.routes import Ground, step_cost

_BARRED = -1  # as the cost of a known way, which no other can then better


class _Net:
    """The steps of one size of body. A stand's number is twice its place's, and one more before a long diagonal."""

    def __init__(self, board: Board, size: Size) -> None:
        self._board, self._size, self._places = board, size, dict[Spot, int]()
        self.bodies: list[Body] = []
        self.links: dict[int, tuple[tuple[int, int], ...]] = {}

    def number(self, spot: Spot, is_odd: bool) -> int:
        if spot not in self._places:
            self._places[spot] = len(self.bodies)
            self.bodies.append(footprint(spot, self._size))
        return 2 * self._places[spot] + is_odd

    def link(self, stand: int) -> tuple[tuple[int, int], ...]:
        """Each stand that is one step on, with the squares that the step costs."""
        board, spot = self._board, self.bodies[stand // 2][0]
        priced = (step_cost(board, (spot, bool(stand % 2)), end) for end in steps_from(board, spot, self._size))
        links = self.links[stand] = tuple([(self.number(*end), feet // SQUARE) for feet, end in priced])
        return links


_net = lru_cache(maxsize=8)(_Net)


def footfalls(ground: Ground, start: Spot, most: int) -> Iterator[Footfall]:
    """Within so many feet, by any way. A place comes once, whatever the length of the next diagonal."""
    net, beyond = _net(ground.board, ground.size), most // SQUARE + 1
    bodies, links, first = net.bodies, net.links, net.number(start, False)
    best = {net.number(spot, is_odd): _BARRED for spot in ground.barred for is_odd in (False, True)} | {first: 0}
    due: list[list[int]] = [[first], *([] for _ in range(beyond - 1))]
    sources, met, known = dict[int, Body](), set[int](), best.get
    for cost, stands in enumerate(due):
        for stand in stands:
            if best[stand] < cost:
                continue
            body = bodies[stand >> 1]
            if stand >> 1 not in met:
                met.add(stand >> 1)
                yield Footfall(body, cost * SQUARE, sources.get(stand), body[0] not in ground.taken)
            for end, price in links.get(stand) or net.link(stand):
                if cost + price < known(end, beyond):
                    best[end], sources[end] = cost + price, body
                    due[cost + price].append(end)
