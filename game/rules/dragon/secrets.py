"""What a side may not read off its own units."""

from msgspec.structs import replace

from game.engine.mechanics.fog import FOG
from game.engine.view import View
from game.rules.dragon.components import Experience


def veil(view: View, side: str) -> dict[str, Experience]:
    """Every enemy's death gives experience, seen or not, so under fog it is told when the battle is over."""
    if FOG not in view.setup.options or view.outcome:
        return {}
    return {unit: replace(earned, killed=0) for unit, earned in view.each(Experience) if earned.killed}
