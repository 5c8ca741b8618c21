"""What a side may not read off the units that it sees."""

from msgspec.structs import replace

from game.engine.mechanics.fog import watch_all_round
from game.engine.view import View
from game.rules.threed.components import Kit


def veil(view: View, side: str) -> dict[str, Kit]:
    """What an enemy has left lying would mark where it has been."""
    kits = {unit: kit for unit, kit in view.each(Kit) if kit.lying and view.are_hostile(side, view.controller(unit))}
    is_watched = watch_all_round(view, side)
    seen = {unit: tuple((name, spot) for name, spot in kit.lying if is_watched(spot)) for unit, kit in kits.items()}
    return {unit: replace(kit, lying=seen[unit]) for unit, kit in kits.items() if seen[unit] != kit.lying}
