"""Which way to look under fog, so as to find the enemy and keep it in sight."""

from game.board.space import Direction, Spot, distance, towards
from game.engine.components import Facing
from game.engine.tactics.searching import last_seen, leads_away, place_to_search, sectors, warm_trails
from game.engine.view import View
from game.rules.pvp.components import Activity
from game.rules.pvp.sight import FOG, is_aware, would_notice

_SECTOR = 6  # cells across: about what a unit sees from the middle
_ROUNDS_A_SECTOR = 2


def sweep_point(view: View, unit: str, seed: int) -> Spot:
    return place_to_search(view, unit, seed, _SECTOR, _ROUNDS_A_SECTOR)


def way_to_look(view: View, unit: str) -> Direction | None:
    """Towards the nearest foe, counting those last seen where a turn of the head would show them."""
    here, now = view.spot(unit), view.get(unit, Facing).way
    # One that has just fought looks back. One that is leaving a cold trail must not, or it would take it up again.
    has_fought = bool(view.get(unit, Activity).used)
    heeded = (spot for spot in last_seen(view) if has_fought or not leads_away(now, here, spot))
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
    sweeps = view.clock.round // (_ROUNDS_A_SECTOR * len(sectors(view.board.bounds, _SECTOR)))
    ways = [Direction.EAST.turned(2 * view.clock.round + sweeps + quarter) for quarter in range(len(Direction))]
    return min(ways, key=lambda way: sum(not leads_away(way, here, spot) for spot in last_seen(view)))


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
