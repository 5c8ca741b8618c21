"""Quick estimates of the harm that one unit could do another with one action."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.view import View
from game.rules.darkorder.components import Points
from game.rules.darkorder.hits import Result, Swing, swing_of
from game.rules.darkorder.model import DIE, Aim, Character, Do, Form, Power, Stat
from game.rules.darkorder.reach import usable_weapons
from game.rules.darkorder.traits import active_powers, check_of, count_of


class Arm(NamedTuple):
    damage: float
    """The mean."""
    range: int
    is_magic: bool = False
    """Whether it costs magic points."""


def chance(view: View, unit: str, stat: Stat | None, difficulty: int = 0) -> float:
    """Of passing a check, if there is one."""
    return check_of(view, unit, stat, difficulty) / DIE if stat else 1.0


@lru_cache(maxsize=4096)
def outcomes(swing: Swing) -> tuple[tuple[int, bool, float], ...]:
    """Each damage, with whether that is a hit, and its chance."""
    faces = Counter((hit.damage, hit.result is not Result.MISS) for hit in swing.faces)
    return tuple((damage, is_hit, count / DIE) for (damage, is_hit), count in faces.items())


def arms_of(view: View, unit: str, foe: str) -> list[Arm]:
    swings = ((swing_of(view, unit, foe, weapon), weapon.range) for weapon in usable_weapons(view, unit))
    arms = [Arm(sum(damage * odds for damage, _, odds in outcomes(swing)), far) for swing, far in swings]
    for power in active_powers(view, unit):
        harms = [effect for effect in power.effects if effect.do in (Do.DAMAGE, Do.DRAIN) and not effect.on_self]
        if harms and _is_ready(view, unit, power):
            mean = sum(each.amount * (1 - chance(view, foe, each.resist) / 2 * bool(each.resist)) for each in harms)
            far = power.radius if power.aim is Aim.SELF else power.range
            arms.append(Arm(mean * power.training * chance(view, unit, power.check), far, power.cost > 0))
    return arms


def best_of(arms: Iterable[Arm], gap: int = 0) -> float:
    """The most damage, of those that reach so far."""
    return max((arm.damage for arm in arms if arm.range >= gap), default=0.0)


def _is_ready(view: View, unit: str, power: Power) -> bool:
    """As `power_refusal` has it, but on any turn."""
    is_barred = power.is_arcane and view.get(unit, Character).heavy_armor
    is_spent = power.form is Form.ITEM and not count_of(view, unit, power)
    return not (is_barred or is_spent) and power.cost <= view.get(unit, Points).mp
