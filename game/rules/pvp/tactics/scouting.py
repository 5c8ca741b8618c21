"""Finding the enemy under fog, and keeping it in sight. The AI has no memory, so a foe out of sight is lost."""

from collections.abc import Sequence

from game.board.blocks import Bounds
from game.board.space import Cell, Direction, Spot, distance, towards
from game.engine.dice import mix
from game.engine.view import View
from game.rules.pvp.aiming import surfaces_within
from game.rules.pvp.sight import FOG, is_aware, would_notice

_SECTOR = 6  # cells across: about what a unit sees from the middle
_ROUNDS_A_SECTOR = 2


def place_to_search(view: View, unit: str, seed: int) -> Spot:
    """A side sweeps the map together, sector by sector and to and fro, starting from one that the seed picks."""
    side, sweep = view.controller(unit), _sweep(view.board.bounds)
    if view.sides.index(view.side(side)) % 2:
        sweep.reverse()  # or two sides would follow each other round for ever
    now = (mix(seed, side) + view.clock.round // _ROUNDS_A_SECTOR) % len(sweep)
    for x, y in sweep[now:] + sweep[:now]:
        middle = Spot(x, y, 0)
        if ground := surfaces_within(view.board, middle, _SECTOR // 2):
            return min(ground, key=lambda spot: distance(spot, middle))
    return view.spot(unit)


def _sweep(bounds: Bounds) -> list[Cell]:
    columns, rows = _middles(bounds.left, bounds.width), _middles(bounds.top, bounds.height)
    return [(x, y) for row, y in enumerate(rows) for x in (columns[::-1] if row % 2 else columns)]


def _middles(start: int, length: int) -> list[int]:
    sectors = -(-length // _SECTOR)
    return [start + length * (2 * sector + 1) // (2 * sectors) for sector in range(sectors)]


def way_to_face(view: View, unit: str) -> Direction:
    """The nearest foe or, with none in sight, east and west by turns; on the next sweep, north and south."""
    if view.enemies(unit):
        return view.way_to_nearest_enemy(unit)
    sweeps = view.clock.round // (_ROUNDS_A_SECTOR * len(_sweep(view.board.bounds)))
    return Direction.EAST.turned(2 * view.clock.round + sweeps)


def foes_to_watch(view: View, unit: str) -> list[Spot]:
    """Where the foes stand, if this unit alone keeps them in its side's sight."""
    if FOG not in view.setup.options:
        return []
    foes = view.enemies(unit)
    friends = (other for other in view.standing() if other != unit and other not in foes)
    if any(is_aware(view, friend, foe) for friend in friends for foe in foes):
        return []
    return [view.spot(foe) for foe in foes]


def sees_on_arrival(view: View, unit: str, path: Sequence[Spot], foe: Spot) -> bool:
    """A walk ends facing the way of its last step."""
    return would_notice(view, unit, path[-1], towards(path[-2], path[-1]), foe)
