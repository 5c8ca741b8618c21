"""The exact odds of what an attack or a power takes from one unit's health, and that a power hinders it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.engine.view import View
from game.rules.darkorder.components import Hiding, Points
from game.rules.darkorder.hits import PLAIN, Hit, Result, swing_of
from game.rules.darkorder.model import DIE, Do, Effect, Form, Power, Stat, Weapon
from game.rules.darkorder.traits import check_of, stride_of

ATTACK = Power(name="", form=Form.ABILITY, effects=(PLAIN,))
"""A plain attack, as a power."""

_HURTS = (Do.DAMAGE, Do.DRAIN)
_HINDERS = (Do.GRANT, Do.PUSH, Do.FRIGHTEN, Do.REVEAL)


class _Course(NamedTuple):
    """One way for a power's effects to have gone so far."""

    damage: int = 0
    has_hit: bool = True
    resisted: tuple[tuple[Stat, bool], ...] = ()


def wounds(power: Power) -> bool:
    return any(effect.do in (*_HURTS, Do.STRIKE) and not effect.on_self for effect in power.effects)


def hindrances(power: Power) -> list[Effect]:
    """What a hostile power does to its victims, other than take health."""
    return [each for each in power.effects if power.is_hostile and each.do in _HINDERS and not each.on_self]


def chance_to_hinder(view: View, unit: str, power: Power, victim: str) -> Fraction:
    """That any of those takes hold, for a power that does not wound. One check resists all that allow its stat."""
    idle = {Do.REVEAL: not view.has(victim, Hiding), Do.FRIGHTEN: not stride_of(view, victim)}
    stats = {effect.resist for effect in hindrances(power) if not idle.get(effect.do)}
    escapes = math.prod(Fraction(check_of(view, victim, stat), DIE) if stat else Fraction() for stat in stats)
    return _works(view, unit, power) * (1 - escapes)


def _works(view: View, unit: str, power: Power) -> Fraction:
    return Fraction(check_of(view, unit, power.check), DIE) if power.check else Fraction(1)


def losses(
    view: View, unit: str, power: Power, victim: str, weapon: Weapon | None, is_first: bool = True
) -> dict[int, Fraction]:
    """The chance of each loss, with the power's own check counted. Only the first unit struck can be ambushed.

    It takes the effects in the order that the step does, but none of them to change the numbers for the next.
    """
    works = _works(view, unit, power)
    courses, faces = {_Course(): works}, list[Hit]()
    for effect in (effect for effect in power.effects if not effect.on_self):
        if effect.do is Do.STRIKE:
            faces = swing_of(view, unit, victim, weapon, effect, power.training, is_first).faces if weapon else []
            is_first = False
        before, courses = courses, defaultdict(Fraction)
        for course, chance in before.items():
            ends = _struck(course, faces) if effect.do is Do.STRIKE else _touched(view, victim, power, effect, course)
            for end, share in ends:
                courses[end] += chance * share
    found, hp = defaultdict(Fraction, {0: 1 - works}), view.get(victim, Points).hp
    for course, chance in courses.items():
        found[min(course.damage, hp)] += chance
    return {loss: chance for loss, chance in sorted(found.items()) if chance}


def _struck(course: _Course, faces: list[Hit]) -> Iterator[tuple[_Course, Fraction]]:
    for (result, damage), count in Counter(faces or [Hit(Result.MISS, 0)] * DIE).items():
        yield course._replace(damage=course.damage + damage, has_hit=result is not Result.MISS), Fraction(count, DIE)


def _touched(
    view: View, victim: str, power: Power, effect: Effect, course: _Course
) -> Iterator[tuple[_Course, Fraction]]:
    amount, stat = effect.amount * power.training * (effect.do in _HURTS and course.has_hit), effect.resist
    if not (amount and stat) or stat in dict(course.resisted):
        halved = stat is not None and dict(course.resisted).get(stat, False)
        yield course._replace(damage=course.damage + amount // (1 + halved)), Fraction(1)
        return
    resists = Fraction(check_of(view, victim, stat), DIE)
    for halved, share in ((True, resists), (False, 1 - resists)):
        yield _Course(course.damage + amount // (1 + halved), True, (*course.resisted, (stat, halved))), share
