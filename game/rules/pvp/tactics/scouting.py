"""Which way to look under fog, so as to find the enemy and keep it in sight."""

from collections.abc import Sequence

from game.board.areas import surfaces_within
from game.board.space import Direction, Spot, distance, towards
from game.engine.components import Facing
from game.engine.mechanics.fog import FOG
from game.engine.tactics.missions import Mission
from game.engine.tactics.searching import last_seen, leads_away, place_to_search, sectors, warm_trails
from game.engine.view import View
from game.rules.pvp.components import Activity
from game.rules.pvp.model import Sheet
from game.rules.pvp.sight import is_aware, would_notice

_SECTOR = 6  # cells across: about what a unit sees from the middle
_ROUNDS_A_SECTOR, _ROUNDS_A_BEAT = 2, 3
_PATROL = 10  # how far from a goal's area its guards go
_ARRIVED = 2  # the distance within which a place is in sight whichever way a unit faces


def places_to_search(view: View, unit: str, mission: Mission, seed: int) -> list[Spot]:
    """With no trail to follow. The unit nearest a goal's area waits in it, and the rest patrol the ways to it."""
    if not mission.rally:
        return [place_to_search(view, unit, seed, _SECTOR, _ROUNDS_A_SECTOR)]

    def gap(spot: Spot) -> int:
        return min(distance(spot, goal) for goal in mission.rally)

    party = [each for each in view.standing() if each == unit or each in mission.friends]
    keeper = min(party, key=lambda each: gap(view.spot(each)))
    middles = (Spot(x, y, 0) for x, y in sectors(view.board.bounds, _SECTOR))
    beats = [middle for middle in middles if _SECTOR // 2 < gap(middle) <= _PATROL]
    if unit == keeper or mission.exits or not beats:
        return mission.rally
    beat = beats[(party.index(unit) + view.clock.round // _ROUNDS_A_BEAT) % len(beats)]
    return surfaces_within(view.board, beat, 1) or mission.rally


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


def way_to_face(view: View, unit: str, goals: Sequence[Spot]) -> Direction:
    """The way to end a move. Asked again after the turn, it gives the same answer, so a unit never spins."""
    if way := way_to_look(view, unit):
        return way
    here, now = view.spot(unit), view.get(unit, Facing).way
    if trails := warm_trails(view, unit):
        is_on_one = any(now.covers(here, spot) for spot in trails)
        return now if is_on_one else towards(here, min(trails, key=lambda spot: distance(here, spot)), now)
    markers = [spot for spot in last_seen(view) if spot.cell != here.cell]
    if markers and _has_attacked(view, unit):
        return towards(here, min(markers, key=lambda spot: distance(here, spot)), now)
    ahead = _likely_bearing(view, here, goals)
    east, south = ahead.x - here.x, ahead.y - here.y

    def fault(way: Direction) -> tuple[int, int]:
        """A cold trail must stay behind it, or it would take that up again."""
        return sum(not leads_away(way, here, spot) for spot in markers), -east * way.offset[0] - south * way.offset[1]

    return min(Direction, key=fault)


def _has_attacked(view: View, unit: str) -> bool:
    hostile = {command.name for command in view.get(unit, Sheet).commands if command.is_hostile}
    return any(name in hostile for name, _ in view.get(unit, Activity).used)


def _likely_bearing(view: View, here: Spot, goals: Sequence[Spot]) -> Spot:
    """Where it is going or, once there, the middle of the map, since most of the unseen ground lies that way."""
    goal = min(goals, key=lambda spot: distance(here, spot), default=here)
    if distance(here, goal) > _ARRIVED:
        return goal
    bounds = view.board.bounds
    return Spot(bounds.left + bounds.width // 2, bounds.top + bounds.height // 2, here.h)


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
