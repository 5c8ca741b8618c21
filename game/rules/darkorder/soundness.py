"""What the rules take for granted, and a save must therefore keep: chiefly that what is named is there."""

from game.engine.components import Identity
from game.engine.view import View
from game.rules.darkorder.components import Pack, Points, Statuses
from game.rules.darkorder.model import Character


def is_sound(view: View, unit: str, record: object) -> bool:
    match record:
        case Identity():
            return all(view.has(unit, kind) for kind in (Character, Points, Pack, Statuses))
    return True
