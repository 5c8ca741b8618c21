"""A walk of a few squares in eight directions, on which every unit blocks and water and swamp cost double."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from game.board.blocks import Board, Terrain
from game.board.paths import Reached, flood, path_to
from game.board.space import Spot
from game.board.squares import steps_from
from game.engine.crowds import crowded, others_known
from game.engine.obstacles import obstacles
from game.engine.orders import Move
from game.engine.places import surfaces_at
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View

_SQUARE = 10_000  # the units below a square break ties: against obstacles, then leaving zones, then slants
_OBSTACLE, _ZONE = 1000, 10

Path = tuple[Spot, ...]
Survey = dict[Spot, Reached[Spot]]


def step_cost(board: Board, end: Spot) -> int:
    return 2 if board.terrain(end) in (Terrain.WATER, Terrain.SWAMP) else 1


def squares_along(board: Board, path: Path) -> int:
    return sum(step_cost(board, spot) for spot in path[1:])


def squares_to(reached: Reached[Spot]) -> int:
    return reached.cost // _SQUARE


class Stride:
    """The ways open to a unit of one square, as its side knows them."""

    def __init__(
        self, view: View, unit: str, squares: int, barred: Collection[Spot] = (), zones: tuple[Path, ...] = ()
    ) -> None:
        """Of equally short ways, it takes the one that leaves the fewest of these `zones`."""
        self._view, self._unit, self._squares, self._zones = view, unit, squares, zones
        self._taken = crowded(view, (1, 1), others_known(view, unit))
        self._shut = self._taken.union(barred)
        self._tested = frozenset(spot for obstacle in obstacles(view, unit) for spot in obstacle.spots)

    def survey(self, start: Spot | None = None, squares: int | None = None) -> Survey:
        """Each spot within reach, cheapest first."""
        start, squares = start or self._view.spot(self._unit), self._squares if squares is None else squares
        return dict(_surveyed(self._view.board, start, squares, self._shut, self._tested, self._zones))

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
            ways = self.survey(path[-1], left)
            goal = next((spot for spot in ways if spot in surfaces and (move.via or spot != path[0])), None)
            if goal is None and path[-1] in surfaces:
                return Refusal("no-move", f"{unit} is already at {place}; pick another square")
            if goal is None and self._taken.issuperset(surfaces):
                return Refusal("occupied", f"someone stands at {place}; pick a free square")
            if goal is None:
                rule = "units block, water and swamp cost double, and a step rises one level at most"
                far = f"{self._squares} square{'s' * (self._squares != 1)}"
                return Refusal(OUT_OF_RANGE, f"{unit} cannot reach {place} in {far}: {rule}; pick a nearer one")
            path, left = path + path_to(ways, goal)[1:], left - squares_to(ways[goal])
        return path

    def path_to_best(self, rank: Callable[[Spot], int]) -> Path:
        """To the spot of least rank, and of those the nearest. It may be where the unit stands."""
        ways = self.survey()
        return path_to(ways, min(ways, key=rank))


@lru_cache(maxsize=64)
def _surveyed(
    board: Board, start: Spot, squares: int, shut: frozenset[Spot], tested: frozenset[Spot], zones: tuple[Path, ...]
) -> Survey:
    """One decision asks for the same survey again for each move that it weighs."""
    within: dict[Spot, set[int]] = {}
    for number, zone in enumerate(zones):
        for spot in zone:
            within.setdefault(spot, set()).add(number)

    def links(here: Spot) -> Iterator[tuple[Spot, int]]:
        for end in steps_from(board, here):
            if end not in shut:
                left = len(within[here].difference(within.get(end, ()))) if here in within else 0
                ties = _OBSTACLE * (end in tested and here not in tested) + _ZONE * left
                ties += end.x != here.x and end.y != here.y
                yield end, step_cost(board, end) * _SQUARE + ties

    return dict(flood([start], links, (squares + 1) * _SQUARE - 1))
