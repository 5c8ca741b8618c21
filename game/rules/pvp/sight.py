"""What a unit is aware of, and so what its side sees under fog."""

from game.engine.components import Facing, Out
from game.engine.view import View
from game.rules.pvp.model import Sheet

FOG = "fog"


def is_aware(view: View, unit: str, other: str) -> bool:
    """Within FOV in the quarter ahead, or within Blindspot in any other direction, and in clear sight."""
    sheet = view.get(unit, Sheet)
    ahead = view.get(unit, Facing).way.covers(view.spot(unit), view.spot(other))
    return view.distance(unit, other) <= (sheet.fov if ahead else sheet.blindspot) and view.has_line(unit, other)


def sees(view: View, side: str, unit: str) -> bool:
    if FOG not in view.setup.options or view.has(unit, Out):
        return True
    watchers = (other for other in view.standing() if not view.are_hostile(side, view.controller(other)))
    return any(is_aware(view, watcher, unit) for watcher in watchers)
