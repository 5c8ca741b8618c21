"""Stat checks, weapon attacks, and the gain and loss of health."""

from typing import NamedTuple

from msgspec.structs import replace

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.events import Delivery, Essence
from game.engine.fog import may_name
from game.engine.state import State
from game.rules.darkorder.components import Hiding, Points, Statuses
from game.rules.darkorder.events import Changed, Check, Checked, Damaged, Dealt, Seared, Swung, Tested
from game.rules.darkorder.hits import PLAIN, Result, swing_of
from game.rules.darkorder.model import DIE, Character, Effect, Stat, Weapon
from game.rules.darkorder.reach import BY_HAND
from game.rules.darkorder.terms import check_terms, swing_terms
from game.rules.darkorder.traits import check_of


class Made(NamedTuple):
    """A check, with how its number came about."""

    unit: str
    check: Check
    terms: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return self.check.passed

    def told(self, what: str, label: str = "") -> Checked:
        told = self.unit, what, label, self.check
        return Tested(*told, terms=self.terms) if self.terms else Checked(*told)


def roll_check(state: State, unit: str, stat: Stat, why: str, difficulty: int = 0) -> Made:
    roll = state.roll(DIE, f"{unit}'s {stat.title()} check {why}", unit)
    check = Check(stat, check_of(state, unit, stat, difficulty), roll)
    return Made(unit, check, check_terms(state, unit, stat, difficulty))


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
    state.emit(Dealt(*told, terms=terms) if terms else Swung(*told), target)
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
    state.emit(Seared(*told, terms=(sums,), aura=aura) if sums else Damaged(*told))
    if lost == points.hp:
        state.take_out(unit, f"felled by {cause}")
        state.put(unit, Statuses())
    return lost


def restore(state: State, unit: str, cause: str, hp: int = 0, mp: int = 0) -> None:
    points, character = state.get(unit, Points), state.get(unit, Character)
    after = Points(min(points.hp + hp, character.most_hp), min(points.mp + mp, character.most_mp))
    gains = {"HP": after.hp - points.hp, "MP": after.mp - points.mp}
    if said := " and ".join(f"{gain} {name}" for name, gain in gains.items() if gain):
        state.put(unit, after)
        state.emit(Changed(unit, f"regains {said} from {cause}", f"+{said}"))
