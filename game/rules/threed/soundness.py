"""What the rules take for granted, and a save must therefore keep: chiefly that what is named is there."""

from game.engine.components import Identity
from game.engine.view import View
from game.rules.threed.components import Bout, Caps, Effects, Kit, Stamina, Stats
from game.rules.threed.deeds import Deed
from game.rules.threed.model import Character
from game.rules.threed.steps.harm import Strike


def is_sound(view: View, unit: str, record: object) -> bool:
    match record:
        case Identity():
            return all(view.has(unit, kind) for kind in (Character, Caps, Stats, Kit, Effects, Bout, Stamina))
        case Strike() | Deed():
            return record.target in view.known_units()
    return True
