"""What the rules take for granted, and a save must therefore keep: chiefly that what is named is there."""

from game.engine.components import Identity
from game.engine.view import View
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Count, Experience, Magic, Statuses, Summoned, Turns, Vitals
from game.rules.dragon.model import Fighter
from game.rules.dragon.steps.attacks import Defend, FreeAttack, OfferFreeAttack, Strike


def is_sound(view: View, unit: str, record: object) -> bool:
    match record:
        case Identity():
            return all(view.has(unit, kind) for kind in (Fighter, Vitals, Turns, Magic, Statuses, Experience))
        case Vitals():
            return min(record.hp, record.most, record.pool) >= 0
        case Count():
            return _are_units(view, *record.queue)
        case Summoned():
            return _are_units(view, record.by)
        case Cause():
            return _are_units(view, record.source, record.target or record.source)
        case Strike() | OfferFreeAttack() | FreeAttack():
            return _are_units(view, record.target)
        case Defend():
            return _are_units(view, record.source)
    return True


def _are_units(view: View, *names: str) -> bool:
    return {*names} <= {*view.known_units()}
