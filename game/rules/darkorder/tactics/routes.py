"""The ways that a unit could go this turn, on foot or by teleport, and what the known obstacles would cost."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.board.paths import flood, path_to
from game.board.space import Spot
from game.board.squares import steps_from
from game.engine.mechanics.crowds import crowded
from game.engine.mechanics.obstacles import Obstacle, entered, obstacles
from game.engine.mechanics.strides import Path, Stride, step_cost
from game.engine.orders import Move, Order
from game.engine.places import Place
from game.engine.tactics.distances import Tolls
from game.engine.tactics.sandbox import Work
from game.rules.darkorder.model import Stat
from game.rules.darkorder.reach import is_shut_to, reaches, stride_for
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import chance
from game.rules.darkorder.traits import STRIDE, squares_left

_SHUT = 1000  # squares: any other way is better
_LONGEST_LEAP = 15  # squares that are looked at, however far a card goes
_SPOTS_A_PAUSE = 40


class Route(NamedTuple):
    end: Spot
    via: Path = ()
    """Given only where the way that the rules would take is worse."""
    chance: float = 1.0
    """Of not being stopped."""
    halt: Spot | None = None
    """Where it would first be stopped."""
    gain: float = 0.0
    """From what befalls it on the way."""


class Walker:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._box, self._unit = appraisal, appraisal.box, appraisal.unit
        self.here, self._squares = appraisal.spots[self._unit], squares_left(self._box, self._unit)
        self._obstacles = obstacles(self._box)
        self._tested = {spot for each in self._obstacles if self.here not in each.spots for spot in each.spots}
        self._taken = crowded(self._box, (1, 1), (other for other in appraisal.spots if other != self._unit))

    def walks(self) -> Work[list[Route]]:
        """One for each spot within reach, its own first."""
        direct = stride_for(self._box, self._unit).survey()
        yield
        if self._tested.isdisjoint(direct):
            return [Route(spot) for spot in direct]
        clear = Stride(self._box, self._unit, self._squares, self._tested).survey()
        routes = []
        for spot in direct:
            path = path_to(direct, spot)
            if self._tested.isdisjoint(path):
                routes.append(Route(spot))
            else:
                routes.append(Route(spot, path_to(clear, spot)[1:-1]) if spot in clear else self._risky(path))
                yield
        return routes

    def orders(self, route: Route) -> tuple[Order, ...]:
        via = tuple(Place(*spot) for spot in route.via)
        return () if route.end == self.here else (Move(self._unit, Place(*route.end), via),)

    def landings(self, start: Spot, far: int) -> Work[list[Spot]]:
        """The free spots that a teleport reaches."""
        box, board, found = self._box, self._box.board, []
        around = range(-min(far, _LONGEST_LEAP), min(far, _LONGEST_LEAP) + 1)
        for dy in around:
            row = (spot for dx in around for spot in board.surfaces(start.x + dx, start.y + dy))
            free = (spot for spot in row if spot not in self._taken and spot not in (start, self.here))
            found += [spot for spot in free if reaches(box, start, spot, far)]
            yield
        return found

    def onward(self, landings: list[Spot]) -> Work[dict[Spot, Spot]]:
        """Each spot that it could walk to after a teleport, with where to land for it."""
        board, origins = self._box.board, dict[Spot, Spot]()

        def links(start: Spot) -> Iterator[tuple[Spot, int]]:
            ends = (end for end in steps_from(board, start) if end not in self._taken and end not in self._tested)
            return ((end, step_cost(board, end)) for end in ends)

        for spot, way in flood(landings, links, self._squares):
            origins[spot] = origins[way.previous] if way.previous else spot
            if len(origins) % _SPOTS_A_PAUSE == 0:
                yield
        return origins

    def tolls(self, square: float) -> Tolls:
        """Each obstacle as a length of walking, given what a square of that is worth."""
        return tuple((frozenset(each.spots), self._toll(each, square)) for each in self._obstacles)

    def _toll(self, obstacle: Obstacle, square: float) -> int:
        if is_shut_to(self._box, self._unit, obstacle):
            return _SHUT
        passes = self._passes(obstacle)
        failures = (1 - passes) / (passes if obstacle.stops else 1)
        return round(failures * (STRIDE * obstacle.stops - self._hurt(obstacle) / square))

    def _passes(self, obstacle: Obstacle) -> float:
        return chance(self._box, self._unit, Stat(obstacle.trial.stats[0]), obstacle.trial.difficulty)

    def _hurt(self, obstacle: Obstacle) -> float:
        return self._appraisal.with_hp(self._unit, self._appraisal.hp(self._unit) - obstacle.damage)

    def _risky(self, path: Path) -> Route:
        through, halt, gain = 1.0, None, 0.0
        for start, end in pairwise(path):
            for obstacle in entered(self._obstacles, [start], [end]):
                passes = self._passes(obstacle)
                gain += through * (1 - passes) * self._hurt(obstacle)
                if obstacle.stops:
                    through, halt = through * passes, halt or start
        return Route(path[-1], (), through, halt, gain)
