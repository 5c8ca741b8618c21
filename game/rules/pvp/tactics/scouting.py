"""Finding the enemy under fog, and keeping it in sight.

The AI remembers nothing between orders, and a last-seen marker does not say how old it is. So a unit's facing stands
in for memory: it follows a marker until a friend stands beside it, and then turns its back on it.
"""

from game.board.blocks import Bounds
from game.board.space import Cell, Direction, Spot, distance, towards
from game.engine.components import Facing, Hidden
from game.engine.dice import mix
from game.engine.view import View
from game.rules.pvp.aiming import surfaces_within
from game.rules.pvp.components import Activity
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


def warm_trails(view: View, unit: str) -> list[Spot]:
    """Where foes were last seen, unless a friend has got there or the unit has turned away."""
    here, way = view.spot(unit), view.get(unit, Facing).way
    friends = [other for other in view.standing() if not view.are_enemies(unit, other)]
    ahead = (spot for spot in _last_seen(view) if not _leads_away(way, here, spot))
    return [spot for spot in ahead if not any(distance(view.spot(friend), spot) <= 1 for friend in friends)]


def _last_seen(view: View) -> list[Spot]:
    return [hidden.last_seen.spot for _, hidden in view.each(Hidden) if hidden.last_seen]


def _leads_away(way: Direction, here: Spot, spot: Spot) -> bool:
    east, south = way.offset
    return (spot.x - here.x) * east + (spot.y - here.y) * south < 0


def way_to_look(view: View, unit: str) -> Direction | None:
    """Towards the nearest foe, counting those last seen where a turn of the head would show them."""
    here, now = view.spot(unit), view.get(unit, Facing).way
    # One that has just fought looks back. One that is leaving a cold trail must not, or it would take it up again.
    has_fought = bool(view.get(unit, Activity).used)
    heeded = (spot for spot in _last_seen(view) if has_fought or not _leads_away(now, here, spot))
    within_sight = [spot for spot in heeded if spot.cell != here.cell and could_see(view, unit, here, spot)]
    spots = [*map(view.spot, view.enemies(unit)), *within_sight]
    if not spots:
        return None
    return towards(here, min(spots, key=lambda spot: (distance(here, spot), spot)), now)


def way_to_face(view: View, unit: str) -> Direction:
    """The way to end a move. Asked again after the turn, it gives the same answer, so a unit never spins."""
    if way := way_to_look(view, unit):
        return way
    here, now = view.spot(unit), view.get(unit, Facing).way
    if trails := warm_trails(view, unit):
        is_on_one = any(now.covers(here, spot) for spot in trails)
        return now if is_on_one else towards(here, min(trails, key=lambda spot: distance(here, spot)), now)
    # East and west by turns; on the next sweep, north and south.
    sweeps = view.clock.round // (_ROUNDS_A_SECTOR * len(_sweep(view.board.bounds)))
    ways = [Direction.EAST.turned(2 * view.clock.round + sweeps + quarter) for quarter in range(len(Direction))]
    return min(ways, key=lambda way: sum(not _leads_away(way, here, spot) for spot in _last_seen(view)))


def foes_to_watch(view: View, unit: str) -> list[Spot]:
    """Where the foes stand, if this unit alone keeps them in its side's sight."""
    if FOG not in view.setup.options:
        return []
    foes = view.enemies(unit)
    friends = (other for other in view.standing() if other != unit and other not in foes)
    if any(is_aware(view, friend, foe) for friend in friends for foe in foes):
        return []
    return [view.spot(foe) for foe in foes]


def could_see(view: View, unit: str, origin: Spot, spot: Spot) -> bool:
    """Whether the unit would notice a spot from `origin`, once it had turned that way."""
    return would_notice(view, unit, origin, towards(origin, spot), spot)
