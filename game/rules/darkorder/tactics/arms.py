"""Quick estimates of the harm that one unit could do another with one action."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.tactics.sandbox import Sandbox
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Points
from game.rules.darkorder.hits import Result, Swing, swing_of
from game.rules.darkorder.model import DIE, Aim, Character, Do, Form, Power, Stat, Weapon
from game.rules.darkorder.reach import usable_weapons
from game.rules.darkorder.traits import active_powers, check_of, count_of

_LINGERING = 0.6  # what the damage of a poison counts for, since it comes late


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


@lru_cache(maxsize=4096)
def mean_of(swing: Swing) -> float:
    return sum(damage * odds for damage, _, odds in outcomes(swing))


def arms_of(view: View, unit: str, foe: str) -> list[Arm]:
    arms = [Arm(mean_of(swing_of(view, unit, foe, weapon)), weapon.range) for weapon in usable_weapons(view, unit)]
    for power in active_powers(view, unit):
        harms = [effect for effect in power.effects if effect.do in (Do.DAMAGE, Do.DRAIN) and not effect.on_self]
        if harms and _is_ready(view, unit, power):
            mean = sum(each.amount * (1 - chance(view, foe, each.resist) / 2 * bool(each.resist)) for each in harms)
            far = power.radius if power.aim is Aim.SELF else power.range
            arms.append(Arm(mean * power.training * chance(view, unit, power.check), far, power.cost > 0))
    return arms


def arts_of(box: Sandbox, unit: str, foe: str) -> list[Arm]:
    """What its abilities make of its weapons: harder strikes, poisons, and an ambush after swift hiding."""
    powers = [power for power in active_powers(box, unit) if _is_ready(box, unit, power)]
    veils = (power for power in powers if power.is_swift and power.does(Do.HIDE))
    ambush = max((chance(box, unit, power.check) for power in veils), default=0.0)
    arts = [power for power in powers if power.does(Do.STRIKE)]
    arms = []
    for weapon in usable_weapons(box, unit):
        arms += [Arm(_art(box, unit, foe, weapon, power), weapon.range) for power in arts]
        if ambush and not box.has(unit, Hiding):
            with box.trial():
                box.put(unit, Hiding())
                hidden = mean_of(swing_of(box, unit, foe, weapon))
            arms.append(Arm(ambush * hidden + (1 - ambush) * mean_of(swing_of(box, unit, foe, weapon)), weapon.range))
    return arms


def _art(view: View, unit: str, foe: str, weapon: Weapon, power: Power) -> float:
    total, lands = 0.0, 0.0
    for effect in (effect for effect in power.effects if not effect.on_self):
        if effect.do is Do.STRIKE:
            swing = swing_of(view, unit, foe, weapon, effect, power.training, is_first=not lands)
            total, lands = total + mean_of(swing), swing.dexterity / DIE
        elif effect.boon and effect.boon.health < 0:
            takes = 1 - chance(view, foe, effect.resist) * bool(effect.resist)
            total -= _LINGERING * lands * takes * effect.boon.health * power.training * effect.boon.turns
    return total * chance(view, unit, power.check)


def best_of(arms: Iterable[Arm], gap: int = 0) -> float:
    """The most damage, of those that reach so far."""
    return max((arm.damage for arm in arms if arm.range >= gap), default=0.0)


def _is_ready(view: View, unit: str, power: Power) -> bool:
    """As `power_refusal` has it, but on any turn."""
    is_barred = power.is_arcane and view.get(unit, Character).heavy_armor
    is_spent = power.form is Form.ITEM and not count_of(view, unit, power)
    return power.training > 0 and not (is_barred or is_spent) and power.cost <= view.get(unit, Points).mp
