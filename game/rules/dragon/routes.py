"""The ways that a unit of one square can walk in one action."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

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
from game.rules.dragon.zones import provoked_by, slips_away, squares_between, touches, watchers, zone_of

STRIDE = 5
"""Squares to an action."""

_SQUARE = 10_000  # the units below a square break ties: against obstacles, then free attacks, then slants
_OBSTACLE, _FREE_ATTACK = 1000, 10

Path = tuple[Spot, ...]
Survey = dict[Spot, Reached[Spot]]


def step_cost(board: Board, end: Spot) -> int:
    return 2 if board.terrain(end) in (Terrain.WATER, Terrain.SWAMP) else 1


def survey(view: View, unit: str, start: Spot | None = None, squares: int = STRIDE) -> Survey:
    """Each spot within so many squares, cheapest first. Every unit blocks."""
    taken = crowded(view, (1, 1), others_known(view, unit))
    tested = frozenset(spot for obstacle in obstacles(view) for spot in obstacle.spots)
    watched = tuple(tuple(zone_of(view, enemy)) for enemy in ([] if slips_away(view, unit) else watchers(view, unit)))
    return dict(_surveyed(view.board, start or view.spot(unit), squares, taken, tested, watched))


@lru_cache(maxsize=64)
def _surveyed(
    board: Board, start: Spot, squares: int, taken: frozenset[Spot], tested: frozenset[Spot], watched: tuple[Path, ...]
) -> Survey:
    """One decision asks for the same survey again for each move and charge that it weighs."""
    zones: dict[Spot, set[int]] = {}
    for enemy, zone in enumerate(watched):
        for spot in zone:
            zones.setdefault(spot, set()).add(enemy)

    def links(here: Spot) -> Iterator[tuple[Spot, int]]:
        for end in steps_from(board, here):
            if end not in taken:
                left = len(zones[here].difference(zones.get(end, ()))) if here in zones else 0
                ties = _OBSTACLE * (end in tested) + _FREE_ATTACK * left + (end.x != here.x and end.y != here.y)
                yield end, step_cost(board, end) * _SQUARE + ties

    return dict(flood([start], links, (squares + 1) * _SQUARE - 1))


def squares_to(reached: Reached[Spot]) -> int:
    return reached.cost // _SQUARE


def path_of(view: View, move: Move) -> Path | Refusal:
    unit, left = move.unit, STRIDE
    path: Path = (view.spot(unit),)
    for place in (*move.via, move.to):
        surfaces = surfaces_at(view.board, place)
        if isinstance(surfaces, Refusal):
            return surfaces
        ways = survey(view, unit, path[-1], left)
        goal = next((spot for spot in ways if spot in surfaces and (move.via or spot != path[0])), None)
        if goal is None:
            if path[-1] in surfaces:
                return Refusal("no-move", f"{unit} is already at {place}; pick another square")
            if crowded(view, (1, 1), others_known(view, unit)).issuperset(surfaces):
                return Refusal("occupied", f"someone stands at {place}; pick a free square")
            rule = "units block, water and swamp cost double, and a step rises one level at most"
            return Refusal(OUT_OF_RANGE, f"{unit} cannot reach {place} in {STRIDE} squares: {rule}; pick a nearer one")
        path, left = path + path_to(ways, goal)[1:], left - squares_to(ways[goal])
    return path


def path_beside(view: View, unit: str, target: str) -> Path | None:
    """To the nearest square from which melee reaches the target, if one action gets there."""
    ways, body = survey(view, unit), view.footprint(target)
    return next((path_to(ways, spot) for spot in ways if touches(view.board, (spot,), body)), None)


def path_by_distance(view: View, unit: str, other: str, *, away: bool) -> Path:
    """As far from another unit as one action goes, or else as near."""
    ways, body = survey(view, unit), view.footprint(other)
    return path_to(ways, min(ways, key=lambda spot: squares_between([spot], body) * (-1 if away else 1)))


def free_attacks(view: View, unit: str, path: Path) -> list[tuple[str, Spot]]:
    """Each enemy that would strike along a path, and where."""
    strikes: dict[str, Spot] = {}
    for here, there in pairwise(path):
        for enemy in provoked_by(view, unit, (here,), (there,)):
            strikes.setdefault(enemy, here)
    return list(strikes.items())
