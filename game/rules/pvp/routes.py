"""Where a unit can go, and what it costs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.board.blocks import MAX_LEVELS, Board, Terrain
from game.board.caching import by_board
from game.board.gaits import Footing, Gait
from game.board.paths import Links, Reached, cheapest, flood, openings, path_to
from game.board.space import LEVEL, Direction, Spot, distance, levels
from game.engine.index import reads
from game.engine.orders import Move
from game.engine.places import Place, surfaces_at
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.components import MovementPoints
from game.rules.pvp.fitness import bars_on, mobility_of
from game.rules.pvp.model import Bar, Mobility, mp_text

_PLAIN_COST = 10
_FALL_DAMAGE = 20  # to each leg, for each level past a safe drop
_LANDING_PERCENT = {Terrain.EARTH: 75, Terrain.SAND: 50, Terrain.WATER: 0}
_HIGHEST = (MAX_LEVELS + 1) * LEVEL
_EXPLAINED_SPOTS = 2000  # how far to look for the price of a move that cannot be paid


class Route(NamedTuple):
    """`path` starts where the unit stands."""

    path: tuple[Spot, ...]
    cost: int


class Ways:
    """The steps open to one kind of mover on one board, with no units in the way."""

    def __init__(self, board: Board, mobility: Mobility) -> None:
        self._board, self._mobility = board, mobility
        self._leaving = dict.fromkeys(Terrain, _PLAIN_COST) if mobility.hovers else dict(mobility.leaving)
        self._widest_gap = mobility.jump_max if Terrain.VOID in self._leaving else 0
        self._free_climb = max(mobility.climb_max, mobility.thrusters)
        self._known: dict[Spot, dict[Spot, int]] = {}
        self.least_a_tile = min([_PLAIN_COST, *self._leaving.values(), *[mobility.jump_cost] * bool(self._widest_gap)])
        """No way costs less than this for each tile that it covers."""

    def out_of(self, start: Spot) -> dict[Spot, int]:
        """Each spot one step or jump away, with its cost in tenths."""
        if start not in self._known:
            ends = [*_openings(self._board, start, self._widest_gap), *self._air_beside(start, [start.h])]
            ground = self._board.terrain(start)
            self._known[start] = {end: cost for end in ends if (cost := self._cost(start, ground, end)) is not None}
        return self._known[start]

    def links(self, start: Spot) -> Iterable[tuple[Spot, int]]:
        return self.out_of(start).items()

    def into(self, end: Spot) -> Iterator[tuple[Spot, int]]:
        """The steps that arrive at a spot. Drops and jumps go one way, so these are not `out_of` reversed."""
        farthest = min(self._widest_gap + 1, max(self._board.bounds.width, self._board.bounds.height))
        starts = [
            start
            for east, south in (way.offset for way in Direction)
            for reach in range(1, farthest + 1)
            for start in self._board.surfaces(end.x + east * reach, end.y + south * reach)
        ]
        for start in (*starts, *self._air_beside(end, range(max(0, end.h - LEVEL), end.h + LEVEL + 1))):
            if (cost := self.out_of(start).get(end)) is not None:
                yield start, cost

    def gait(self) -> Gait:
        """Those of its steps that the most MP it can have would pay for."""
        mobility, footings = self._mobility, []
        for terrain in Terrain:
            spare = max(mobility.mp, mobility.mp_max) - self._leaving.get(terrain, _PLAIN_COST)
            height = spare * LEVEL // mobility.climb_cost if mobility.climb_cost else _HIGHEST
            gap = min(self._widest_gap, spare // mobility.jump_cost) if mobility.jump_cost else self._widest_gap
            if spare >= 0:
                footings.append(
                    (terrain, Footing(min(self._free_climb, height), min(mobility.wall_climb, height), gap))
                )
        return Gait(tuple(footings), frozenset(self._leaving), _HIGHEST, swims=True, hovers=mobility.hovers)

    def fall_damage(self, start: Spot, end: Spot) -> int:
        """What each leg takes from this drop."""
        beyond = 0 if self._mobility.hovers else (start.h - end.h - self._free_climb - LEVEL) // LEVEL
        return max(beyond, 0) * _FALL_DAMAGE * _LANDING_PERCENT.get(self._board.terrain(end), 100) // 100

    def _air_beside(self, spot: Spot, heights: Sequence[int]) -> list[Spot]:
        if not self._mobility.hovers:
            return []
        beside = (Spot(spot.x + way.offset[0], spot.y + way.offset[1], h) for way in Direction for h in heights)
        return [air for air in beside if self._board.is_over_void(air)]

    def _has_wall(self, foot: Spot, top: int) -> bool:
        """Whether some neighbouring column is solid all the way up."""
        columns = (self._board.column(foot.x + way.offset[0], foot.y + way.offset[1]) for way in Direction)
        return any(
            all(
                any(b.bottom <= h < b.top and b.terrain is not Terrain.WATER for b in column)
                for h in range(foot.h, top)
            )
            for column in columns
        )

    def _cost(self, start: Spot, ground: Terrain, end: Spot) -> int | None:
        """Of a step from this `ground`, or None if it cannot be taken. From water to higher water is no climb."""
        mobility, landing = self._mobility, self._board.terrain(end)
        rise = 0 if end.h <= start.h or ground is landing is Terrain.WATER else end.h - start.h
        climbs = rise <= self._free_climb or (rise <= mobility.wall_climb and self._has_wall(start, end.h))
        if not climbs or landing not in self._leaving:
            return None
        # A unit placed on terrain that it could not enter may still leave it, at the plain price.
        leaving, climbing = self._leaving.get(ground, _PLAIN_COST), -(-mobility.climb_cost * rise // LEVEL)
        return leaving + climbing + mobility.jump_cost * (distance(start, end) - 1)


_ways = lru_cache(maxsize=64)(Ways)


@by_board(maxsize=1 << 15)
def _openings(board: Board, start: Spot, widest_gap: int) -> tuple[Spot, ...]:
    """The same for every kind of mover that jumps as far."""
    return tuple(openings(board, start, widest_gap))


def ways_of(view: View, unit: str) -> Ways:
    return _ways(view.board, mobility_of(view, unit))


def gait_of(view: View, unit: str) -> Gait:
    return ways_of(view, unit).gait()


def mp_to_move(view: View, unit: str) -> int:
    return 0 if Bar.MOVING in bars_on(view, unit) else view.get(unit, MovementPoints).tenths


def links_of(view: View, unit: str) -> Links:
    """The unit's steps: through friends, but not through enemies."""
    ways, barred = ways_of(view, unit), {view.spot(enemy) for enemy in view.enemies(unit)}
    return lambda spot: [link for link in ways.out_of(spot).items() if link[0] not in barred]


def reachable(view: View, unit: str) -> dict[Spot, int]:
    """Each other spot where the unit could end a move now, with the MP that it would have left."""
    mp, taken = mp_to_move(view, unit), view.occupants()
    reached = flood([view.spot(unit)], ways_of(view, unit).links, mp, map(view.spot, view.enemies(unit)))
    return {spot: mp - way.cost for spot, way in reached if spot not in taken}


@reads()
def find_route(view: View, order: Move) -> Route | Refusal:
    """The cheapest way through the order's places. A place with no height means its cheapest surface."""
    unit = order.unit
    if cause := bars_on(view, unit).get(Bar.MOVING):
        return Refusal("barred", f"{unit} cannot move, because of {cause}; use a command, or end")
    mp = view.get(unit, MovementPoints).tenths
    route = Route((view.spot(unit),), 0)
    for number, place in enumerate((*order.via, order.to)):
        goals = _goals(view, unit, place, is_last=number == len(order.via), is_only=not order.via)
        if isinstance(goals, Refusal):
            return goals
        leg = _leg(view, unit, route.path[-1], goals, mp - route.cost)
        if leg is None:
            dearer = _first(islice(flood(route.path[-1:], links_of(view, unit)), _EXPLAINED_SPOTS), goals)
            return _too_far(view, unit, place, dearer and route.cost + dearer.cost)
        route = Route(route.path + leg.path[1:], route.cost + leg.cost)
    return route


def _leg(view: View, unit: str, start: Spot, goals: list[Spot], mp: int) -> Route | None:
    """To the cheapest of some spots in one cell."""
    ways, barred, (x, y, _) = ways_of(view, unit), map(view.spot, view.enemies(unit)), goals[0]
    if (least := ways.least_a_tile) <= 0:
        return _first(flood([start], ways.links, mp, barred), goals)
    way = cheapest(
        start, ways.links, goals.__contains__, lambda at: least * (abs(at.x - x) + abs(at.y - y)), mp, barred=barred
    )
    return None if way is None else Route(tuple(way), max(way.values()))


def _first(search: Iterator[tuple[Spot, Reached[Spot]]], goals: list[Spot]) -> Route | None:
    reached = {}
    for spot, way in search:
        reached[spot] = way
        if spot in goals:
            return Route(path_to(reached, spot), way.cost)
    return None


def _goals(view: View, unit: str, place: Place, is_last: bool, is_only: bool) -> list[Spot] | Refusal:
    board, surfaces = view.board, surfaces_at(view.board, place)
    if mobility_of(view, unit).hovers:
        heights = range(MAX_LEVELS * LEVEL + 1) if place.h is None else [place.h]
        if air := [spot for h in heights if board.is_over_void(spot := Spot(place.x, place.y, h))]:
            surfaces = air if isinstance(surfaces, Refusal) else [*surfaces, *air]
    if isinstance(surfaces, Refusal) or not is_last:
        return surfaces
    occupants = {spot: other for spot, other in view.occupants().items() if other != unit or is_only}
    if free := [spot for spot in surfaces if spot not in occupants]:
        return free
    return Refusal("occupied", f"{occupants[surfaces[0]]} already stands at {place}; pick a free tile")


def _too_far(view: View, unit: str, place: Place, cost: int | None) -> Refusal:
    mp, mobility = mp_text(view.get(unit, MovementPoints).tenths), mobility_of(view, unit)
    if cost:
        return Refusal("too-far", f"reaching {place} costs {mp_text(cost)} MP and {unit} has {mp}; pick a nearer tile")
    limits = f"Climb Max {levels(mobility.climb_max)}, Jump Max {mobility.jump_max}"
    return Refusal("no-path", f"{unit} has no way to {place} ({mp} MP, {limits}); pick another tile")
