"""What a unit is aware of, and so what its side sees under fog."""

from game.board.sight import cells_crossed, has_line
from game.board.space import Direction, Spot, distance
from game.engine.components import Facing, Out
from game.engine.view import View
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
    if FOG not in view.setup.options or view.has(unit, Out):
        return True
    friends = {other.name for other in view.sides if not view.are_hostile(side, other.name)}
    if view.controller(unit) in friends:
        return True
    spot = view.spot(unit)
    return any(notices(view, watcher, spot) for watcher in view.standing() if view.controller(watcher) in friends)
