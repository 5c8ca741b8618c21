"""A walk of a few squares in eight directions, on which every unit blocks and water and swamp cost double."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from game.board.blocks import Board, Terrain
from game.board.caching import by_board
from game.board.paths import Links, Reached, cheapest, flood, path_to
from game.board.space import Spot
from game.board.squares import steps_from
from game.engine.english import counted
from game.engine.foresight.walks import Footfall
from game.engine.mechanics.crowds import crowded, others_known
from game.engine.mechanics.obstacles import obstacles
from game.engine.orders import Move
from game.engine.places import surfaces_at
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View

_SQUARE = 10_000  # the units below a square break ties: against obstacles, then leaving zones, then slants
_OBSTACLE, _ZONE = 1000, 10
_HEAVY = (Terrain.WATER, Terrain.SWAMP)

Path = tuple[Spot, ...]
Survey = dict[Spot, Reached[Spot]]
Zones = tuple[frozenset[Spot], ...]


def step_cost(board: Board, end: Spot) -> int:
    return 2 if board.terrain(end) in _HEAVY else 1


def squares_along(board: Board, path: Path) -> int:
    return sum(step_cost(board, spot) for spot in path[1:])


def squares_to(reached: Reached[Spot]) -> int:
    return reached.cost // _SQUARE


class Stride:
    """The ways open to a unit of one square, as its side knows them."""

    def __init__(self, view: View, unit: str, squares: int, barred: Collection[Spot] = (), zones: Zones = ()) -> None:
        """Of equally short ways, it takes the one that leaves the fewest of these `zones`."""
        self._view, self._unit, self._squares, self._zones = view, unit, squares, zones
        self._taken = crowded(view, (1, 1), others_known(view, unit))
        self._shut = self._taken.union(barred)
        self._tested = frozenset(spot for obstacle in obstacles(view, unit) for spot in obstacle.spots)

    def survey(self) -> Survey:
        """Each spot within reach, cheapest first."""
        start = self._view.spot(self._unit)
        return dict(_surveyed(self._view.board, start, self._squares, self._shut, self._tested, self._zones))

    def reach(self) -> dict[Spot, int]:
        """Where it can go, and the squares that it would have left."""
        return {spot: self._squares - squares_to(way) for spot, way in self.survey().items() if way.previous}

    def path_of(self, move: Move) -> Path | Refusal:
        unit, left = self._unit, self._squares
        path: Path = (self._view.spot(unit),)
        for place in (*move.via, move.to):
            surfaces = surfaces_at(self._view.board, place)
            if isinstance(surfaces, Refusal):
                return surfaces
            goals = [spot for spot in surfaces if move.via or spot != path[0]]
            way = self._way(path[-1], left, goals.__contains__, surfaces, 0)
            if way is None and path[-1] in surfaces:
                return Refusal("no-move", f"{unit} is already at {place}; pick another square")
            if way is None and self._taken.issuperset(surfaces):
                return Refusal("occupied", f"someone stands at {place}; pick a free square")
            if way is None:
                rule = "units block, water and swamp cost double, and a step rises one level at most"
                far = counted(self._squares, "square")
                return Refusal(OUT_OF_RANGE, f"{unit} cannot reach {place} in {far}: {rule}; pick a nearer one")
            path, left = path + tuple(way)[1:], left - max(way.values()) // _SQUARE
        return path

    def path_beside(self, body: Sequence[Spot], serves: Callable[[Spot], bool]) -> Path | None:
        """To the nearest square that serves, of those next to a body."""
        way = self._way(self._view.spot(self._unit), self._squares, serves, body, 1)
        return None if way is None else tuple(way)

    def path_to_best(self, rank: Callable[[Spot], int]) -> Path:
        """To the spot of least rank, and of those the nearest. It may be where the unit stands."""
        ways = self.survey()
        return path_to(ways, min(ways, key=rank))

    def _way(
        self, start: Spot, squares: int, is_goal: Callable[[Spot], bool], body: Sequence[Spot], within: int
    ) -> dict[Spot, int] | None:
        """To a goal, which lies no farther than `within` from the rectangle that a body covers."""
        west, north, east, south = body[0].x - within, body[0].y - within, body[-1].x + within, body[-1].y + within

        def least(spot: Spot) -> int:
            x, y, _ = spot
            dx = west - x if x < west else x - east if x > east else 0
            dy = north - y if y < north else y - south if y > south else 0
            return dx * _SQUARE + dy if dx > dy else dy * _SQUARE + dx

        links = _links(self._view.board, self._tested, self._zones)
        return cheapest(start, links, is_goal, least, (squares + 1) * _SQUARE - 1, barred=self._shut)


def footfalls(board: Board, start: Spot, squares: int, shut: Collection[Spot]) -> Iterator[Footfall]:
    """Wherever a walk could lead. Zones and obstacles only choose between ways, so they are left out."""
    for spot, way in flood([start], _links(board, frozenset(), ()), (squares + 1) * _SQUARE - 1, shut):
        yield Footfall((spot,), squares_to(way), way.previous and (way.previous,))


@lru_cache(maxsize=64)
def _surveyed(
    board: Board, start: Spot, squares: int, shut: frozenset[Spot], tested: frozenset[Spot], zones: Zones
) -> Survey:
    """One decision asks for the same survey again for each move that it weighs."""
    return dict(flood([start], _links(board, tested, zones), (squares + 1) * _SQUARE - 1, shut))


def _links(board: Board, tested: frozenset[Spot], zones: Zones) -> Links:
    def links(here: Spot) -> Iterable[tuple[Spot, int]]:
        steps: Iterable[tuple[Spot, int]] = _plain_links(board, here)
        if tested and here not in tested:
            steps = [(end, cost + _OBSTACLE * (end in tested)) for end, cost in steps]
        for zone in zones:
            if here in zone:
                steps = [(end, cost if end in zone else cost + _ZONE) for end, cost in steps]
        return steps

    return links


@by_board(maxsize=1 << 15)
def _plain_links(board: Board, here: Spot) -> tuple[tuple[Spot, int], ...]:
    ends = steps_from(board, here)
    return tuple([(end, step_cost(board, end) * _SQUARE + (end.x != here.x and end.y != here.y)) for end in ends])
