"""Where a unit can get to in this round, how soon, for how much sprinting, and by what order."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.board.paths import Reached, flood, path_to
from game.board.space import Spot, footprint
from game.board.squares import squares_apart
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.refusals import Refusal
from game.engine.tactics.sandbox import Work
from game.engine.view import View
from game.rules.threed.components import Bout, Caps
from game.rules.threed.legality import most_sprint
from game.rules.threed.model import Points
from game.rules.threed.orders import SPRINTING, Sprint
from game.rules.threed.pace import FEET_A_POINT, feet_left, path_of, speed_of
from game.rules.threed.ranges import SQUARE, Range
from game.rules.threed.routes import HORIZON, Path, ground_of, step_costs
from game.rules.threed.tactics.distances import steps_out, toll_of, tolls_for
from game.rules.threed.tactics.harm import drained
from game.rules.threed.tactics.tempo import LAST

_MOST_SPOTS = 1500
_SPOTS_A_PAUSE = 40
_LINES_A_PAUSE = 20
_SLACK = 10  # feet by which the rules' own way may be worse, and still be taken


class Walk(NamedTuple):
    """`toll` is what its obstacles are as bad as, in feet."""

    path: Path
    feet: int
    toll: int

    @property
    def end(self) -> Spot:
        return self.path[-1]


class Dash(NamedTuple):
    """A way to end a walk by `second`. `drain` is the share of the unit's life that its sprint costs."""

    second: int
    sprint: tuple[Sprint, ...]
    drain: float


class Walker:
    def __init__(self, view: View, unit: str) -> None:
        self._view, self._unit, self._bout = view, unit, view.get(unit, Bout)
        self._ground, self._caps = ground_of(view, unit), view.get(unit, Caps).points
        self._now, self._speed = view.clock.second or 0, speed_of(view, unit) + self._bout.sprint
        self._legs = max(SPRINTING, key=self._caps.of)
        self._most_sprint = max(0, most_sprint(view, unit, self._legs))
        self._reached: dict[Spot, Reached[Spot]] = {}
        self._paid: dict[Spot, int] = {}
        self._approaches: dict[tuple[Range, str], Walk | None] = {}
        self.tolls = tolls_for(view, unit)
        self.here, self.size = view.spot(unit), self._ground.size
        self.feet_left = feet_left(view, unit)
        self.spots: list[Spot] = []
        """Where it could stop, the nearest first. The furthest may be too far even for a sprint."""
        cells = {spot.cell for spot in self._ground.barred | self._ground.tested}
        self._hindered = {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        self._flood, self._flooded = islice(flood([self.here], self._links), _MOST_SPOTS), 0

    def survey(self, sprinting: bool) -> Iterator[None]:
        """Find `spots` as far as a walk goes, or a sprint."""
        far = min(HORIZON, self.feet_left + FEET_A_POINT * self._most_sprint * sprinting)
        budget = far + far // 10 + min(far, max((toll for _, toll in self.tolls), default=0))
        while self._flooded <= budget and (found := dict(islice(self._flood, _SPOTS_A_PAUSE))):
            self._reached |= found
            for spot, way in found.items():
                previous, self._flooded = way.previous, way.cost
                toll = toll_of(self.tolls, previous, spot) if previous and spot in self._ground.tested else 0
                self._paid[spot] = toll + self._paid[previous] if previous else 0
            self.spots += [spot for spot in found if spot == self.here or spot not in self._ground.taken]
            yield

    def _links(self, start: Spot) -> Sequence[tuple[Spot, int]]:
        board, size, barred, _, tested = self._ground
        if start[:2] not in self._hindered:
            return steps_out(board, size, start)
        return [
            (end, cost + toll_of(self.tolls, start, end) if end in tested else cost)
            for end, cost in steps_out(board, size, start)
            if end not in barred
        ]

    def effort(self, spot: Spot) -> int:
        """About the feet to a spot, with tolls."""
        return self._reached[spot].cost

    def most_feet(self, second: int) -> int:
        """How far it could go by the end of a second, with all the sprint that it is allowed."""
        return (self._speed + FEET_A_POINT * self._most_sprint) * (second + 1) // SECONDS - self._bout.feet

    def is_a_walk_away(self, spot: Spot) -> bool:
        """Whether it can probably get there in this round without a sprint."""
        return self.effort(spot) - self._paid[spot] <= self.feet_left

    def to(self, spot: Spot) -> Walk:
        return self.along(path_to(self._reached, spot))

    def along(self, path: Path) -> Walk:
        tolls = (toll_of(self.tolls, a, b) for a, b in pairwise(path) if b in self._ground.tested)
        return Walk(path, sum(step_costs(self._ground.board, path, self._bout.odd_diagonal)), sum(tolls))

    def into_range(self, reach: Range, target: str) -> Work[Walk | None]:
        if target == self._unit:
            return self.to(self.here)
        if (reach, target) not in self._approaches:
            self._approaches[reach, target] = yield from self.nearest(reach, self._view.footprint(target))
        return self._approaches[reach, target]

    def nearest(self, reach: Range, target: Sequence[Spot]) -> Work[Walk | None]:
        known = len(self.spots)
        if walk := (yield from self._first_in_range(self.spots, reach, target)):
            return walk
        yield from self.survey(sprinting=True)
        return (yield from self._first_in_range(self.spots[known:], reach, target))

    def _first_in_range(self, spots: list[Spot], reach: Range, target: Sequence[Spot]) -> Work[Walk | None]:
        squares = reach.feet // SQUARE + max(self.size) - 1 + squares_apart(target[0], target[-1])
        x, y, _ = target[0]
        near = (spot for spot in spots if abs(spot.x - x) <= squares and abs(spot.y - y) <= squares)
        for tried, spot in enumerate(near, 1):
            if reach.covers(self._ground.board, footprint(spot, self.size), target):
                return self.to(spot)
            if not tried % _LINES_A_PAUSE:
                yield
        return None

    def dashes(self, feet: int, earliest: int = 0) -> list[Dash]:
        """For each second on which it could arrive, the least sprint. The last needs none, if it can do without."""
        found: list[Dash] = []
        for second in range(max(self._now, earliest), SECONDS):
            speed = -(-(feet + self._bout.feet) * SECONDS // (second + 1))
            points = -(-(speed - self._speed) // FEET_A_POINT)
            if points <= 0 or not feet:
                return [*found, Dash(second, (), 0.0)]
            if points <= self._most_sprint and (drain := drained(self._caps, Points().plus(self._legs, points))) < 1:
                found.append(Dash(second, (Sprint(self._unit, points, self._legs),), drain))
        return found

    def first_leg(self, walk: Walk, seconds: int) -> Walk:
        """As much of a walk as takes so long, since a unit is not asked again until its move ends."""
        allowed = feet_left(self._view, self._unit, min(LAST, self._now + seconds - 1))
        ends = (n for n, spot in enumerate(walk.path) if n and spot not in self._ground.taken)
        legs = [self.along(walk.path[: n + 1]) for n in ends] if walk.feet > allowed else [walk]
        return next((leg for leg in reversed(legs) if leg.feet <= allowed), legs[0])

    def is_as_good(self, path: Path, walk: Walk) -> bool:
        """The rules go a set distance round any obstacle, whatever a unit's odds at it."""
        theirs = self.along(path)
        return theirs.feet + theirs.toll <= walk.feet + walk.toll + _SLACK

    def move(self, walk: Walk) -> Move | None:
        """It names the tiles on the way only if the rules would choose a worse one."""
        for via in ((), walk.path[3:-1:3], walk.path[1:-1]):
            order = Move(self._unit, Place(*walk.end), tuple(Place(*spot) for spot in via))
            path = path_of(self._view, order)
            if not isinstance(path, Refusal) and self.is_as_good(path, walk):
                return order
        return None
