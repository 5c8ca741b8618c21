"""What the rules take for granted, and a save must therefore keep: chiefly that what is named is there."""

from game.engine.components import Identity
from game.engine.view import View
from game.rules.darkorder.components import Pack, Points, Statuses
from game.rules.darkorder.model import Character
from game.rules.darkorder.steps.powers import Perform
from game.rules.darkorder.steps.turns import Strike
from game.rules.darkorder.traits import power_named


def is_sound(view: View, unit: str, record: object) -> bool:
    match record:
        case Identity():
            return all(view.has(unit, kind) for kind in (Character, Points, Pack, Statuses))
        case Perform(target=str(target)) if target not in view.known_units():
            return False
        case Perform():
            return power_named(view, unit, record.power) is not None
        case Strike():
            return record.target in view.known_units()
    return True
