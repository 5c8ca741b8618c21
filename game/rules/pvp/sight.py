"""What a unit is aware of, and so what its side sees under fog."""

from collections.abc import Callable
from functools import cache

from game.board.sight import cells_crossed, has_line, spots_facing
from game.board.space import Direction, Spot, distance
from game.engine.components import Facing
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.pvp.components import Clouds
from game.rules.pvp.fitness import trait_of
from game.rules.pvp.model import Trait

FOG = "fog"


def can_see_between(view: View, a: Spot, b: Spot) -> bool:
    """Steam and smoke hide what lies in or beyond them, except from a neighbour. They stop no shot."""
    clouds = view.shared(Clouds)
    if (
        clouds
        and distance(a, b) > 1
        and not {cloud.spot.cell for cloud in clouds.clouds}.isdisjoint(cells_crossed(a, b))
    ):
        return False
    return has_line(view.board, a, b)


def would_notice(view: View, unit: str, origin: Spot, way: Direction, spot: Spot) -> bool:
    """Within FOV in the quarter ahead, or within Blindspot in any other direction, and in clear sight."""
    reach = trait_of(view, unit, Trait.FOV if way.covers(origin, spot) else Trait.BLINDSPOT)
    return distance(origin, spot) <= reach and can_see_between(view, origin, spot)


def notices(view: View, unit: str, spot: Spot) -> bool:
    return would_notice(view, unit, view.spot(unit), view.get(unit, Facing).way, spot)


def in_fan(view: View, unit: str, spot: Spot) -> bool:
    return view.get(unit, Facing).way.covers(view.spot(unit), spot) and notices(view, unit, spot)


def is_aware(view: View, unit: str, other: str) -> bool:
    return notices(view, unit, view.spot(other))


def sees(view: View, side: str, unit: str) -> bool:
    return watch(view, side)(view.spot(unit))


def watch(view: View, side: str) -> Callable[[Spot], bool]:
    if FOG not in view.setup.options:
        return lambda spot: True
    friends = {other.name for other in view.sides if not view.are_hostile(side, other.name)}
    own = [unit for unit in view.standing() if view.controller(unit) in friends]
    return lambda spot: any(notices(view, unit, spot) for unit in own)


def veil(view: View, side: str) -> dict[str, Clouds]:
    """A cloud hides its own tile, so it is seen by whoever sees the ground next to it."""
    if not (clouds := (view.shared(Clouds) or Clouds()).clouds):
        return {}
    board, is_watched = view.board, cache(watch(view, side))
    seen = tuple(cloud for cloud in clouds if any(map(is_watched, spots_facing(board, cloud.spot))))
    return {} if seen == clouds else {BATTLE: Clouds(seen)}
