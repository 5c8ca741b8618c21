"""A walk of a few squares in eight directions, on which every unit blocks and water and swamp cost double."""

from collections.abc import Callable, Collection, Iterator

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

_SQUARE = 10_000  # the units below a square break ties: against obstacles, then a ruleset's risks, then slants
_OBSTACLE, _RISK = 1000, 10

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
        self,
        view: View,
        unit: str,
        squares: int,
        barred: Collection[Spot] = (),
        risks: Callable[[Spot, Spot], int] = lambda here, there: 0,
    ) -> None:
        """Of equally short ways, it takes the one with the fewest `risks` in its steps."""
        self._view, self._unit, self._squares, self._barred, self._risks = view, unit, squares, barred, risks
        self._taken = crowded(view, (1, 1), others_known(view, unit))
        self._tested = {spot for obstacle in obstacles(view) for spot in obstacle.spots}

    def survey(self, start: Spot | None = None, squares: int | None = None) -> Survey:
        """Each spot within reach, cheapest first."""
        board = self._view.board

        def links(here: Spot) -> Iterator[tuple[Spot, int]]:
            for end in steps_from(board, here):
                if end not in self._taken and end not in self._barred:
                    ties = _OBSTACLE * (end in self._tested) + _RISK * self._risks(here, end)
                    yield end, step_cost(board, end) * _SQUARE + ties + (end.x != here.x and end.y != here.y)

        budget = (self._squares if squares is None else squares) + 1
        return dict(flood([start or self._view.spot(self._unit)], links, budget * _SQUARE - 1))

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
