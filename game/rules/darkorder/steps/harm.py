"""Weapon attacks, and the gain and loss of health."""

from msgspec.structs import replace

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.events import Delivery, Essence
from game.engine.mechanics.fog import may_name
from game.engine.state import State
from game.rules.darkorder.components import Hiding, Points, Statuses
from game.rules.darkorder.events import Changed, Damaged, DamagedByPower, Swung, SwungWithTerms
from game.rules.darkorder.hits import PLAIN, Result, swing_of
from game.rules.darkorder.model import DIE, Character, Effect, Weapon
from game.rules.darkorder.reach import BY_HAND
from game.rules.darkorder.terms import swing_terms


def face(state: State, unit: str, spot: Spot) -> None:
    state.turn(unit, towards(state.spot(unit), spot, state.get(unit, Facing).way))


def unhide(state: State, unit: str, how: str) -> None:
    if state.has(unit, Hiding):
        state.drop(unit, Hiding)
        state.emit(Changed(unit, how, "found"))


def strike(state: State, unit: str, target: str, weapon: Weapon, art: Effect = PLAIN, training: int = 0) -> bool:
    """Returns whether it hit."""
    swing, terms = swing_of(state, unit, target, weapon, art, training), swing_terms(state, unit, target, art, training)
    unhide(state, unit, "strikes from hiding")
    face(state, unit, state.spot(target))
    roll = state.roll(DIE, f"{unit}'s attack", unit)
    result, damage = swing.on(roll)
    delivery, hits = Delivery.SHOT if weapon.range > BY_HAND else Delivery.BLOW, int(result is not Result.MISS)
    told = unit, state.spot(target), delivery, hits, target, swing, roll
    state.emit(SwungWithTerms(*told, terms=terms) if terms else Swung(*told), target)
    hurt(state, target, damage, f"{unit}'s {weapon.name}" if may_name(state, unit, target) else "an attack")
    return bool(hits)


def hurt(state: State, unit: str, damage: int, cause: str, sums: str = "", aura: Essence = "") -> int:
    """Returns the points that it lost. A power gives the `sums` behind its damage, and its `aura`."""
    points = state.get(unit, Points)
    if state.has(unit, Out) or not (lost := min(damage, points.hp)):
        return 0
    unhide(state, unit, "is hurt, and gives itself away")
    state.put(unit, replace(points, hp=points.hp - lost))
    told = unit, cause, points.hp, points.hp - lost
    state.emit(DamagedByPower(*told, terms=(sums,), aura=aura) if sums else Damaged(*told))
    if lost == points.hp:
        state.take_out(unit, f"felled by {cause}")
        state.put(unit, Statuses())
    return lost


def restore(state: State, unit: str, cause: str, hp: int = 0, mp: int = 0) -> None:
    points, character = state.get(unit, Points), state.get(unit, Character)
    after = Points(min(points.hp + hp, character.most_hp), min(points.mp + mp, character.most_mp))
    gains = {"HP": after.hp - points.hp, "magic": after.mp - points.mp}
    if said := " and ".join(f"{gain} {name}" for name, gain in gains.items() if gain):
        state.put(unit, after)
        state.emit(Changed(unit, f"regains {said} from {cause}", f"+{said}"))
