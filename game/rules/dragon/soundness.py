"""What the rules take for granted, and a save must therefore keep: chiefly that what is named is there."""

from game.engine.components import Identity
from game.engine.view import View
from game.rules.dragon.components import Experience, Magic, Statuses, Turns, Vitals
from game.rules.dragon.model import Fighter


def is_sound(view: View, unit: str, record: object) -> bool:
    match record:
        case Identity():
            return all(view.has(unit, kind) for kind in (Fighter, Vitals, Turns, Magic, Statuses, Experience))
    return True
