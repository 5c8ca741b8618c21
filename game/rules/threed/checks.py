"""The numbers that skill and aptitude checks are rolled against."""

from collections.abc import Iterable

from msgspec import Struct

from game.engine.mechanics.obstacles import Trial
from game.engine.view import View
from game.rules.threed.components import Caps
from game.rules.threed.gear import holdings_of
from game.rules.threed.model import Aptitude, Category, Character, Points, Skill, rounded

UNTRAINED = -25


class Check(Struct, frozen=True):
    """`terms` add up to the target, and each has its name."""

    terms: tuple[tuple[str, int], ...]

    @property
    def target(self) -> int:
        return sum(amount for _, amount in self.terms)

    def __str__(self) -> str:
        (base, amount), *others = self.terms
        return ", ".join([f"{base} {amount}", *(f"{name} {more:+}" for name, more in others if more)])


def skill_check(view: View, unit: str, skill: Skill) -> Check:
    """By the skill's category if the unit has learned it, and otherwise untrained."""
    caps = view.get(unit, Caps).points
    if skill in holdings_of(view, unit).skills:
        return learned_check(skill, caps, view.get(unit, Character).age)
    return Check((_mean(caps, (category.aptitude for category in skill.categories)), ("untrained", UNTRAINED)))


def learned_check(skill: Skill, caps: Points, age: int) -> Check:
    if skill.check is Category.GENERAL:
        return Check((("half Desire", rounded(caps.desire, 2)), ("age", age), ("skill", skill.modifier)))
    return Check((_mean(caps, [skill.check.aptitude]), ("skill", skill.modifier)))


def trial_check(view: View, unit: str, trial: Trial) -> Check:
    wanted = trial.skill.casefold()
    if learned := next((skill for skill in holdings_of(view, unit).skills if skill.name.casefold() == wanted), None):
        terms = skill_check(view, unit, learned).terms
    else:
        caps = view.get(unit, Caps).points
        terms = (_mean(caps, map(Aptitude, trial.stats)), ("untrained", UNTRAINED * bool(wanted)))
    return Check((*terms, ("difficulty", -trial.difficulty)))


def _mean(caps: Points, aptitudes: Iterable[Aptitude]) -> tuple[str, int]:
    each = list(dict.fromkeys(aptitudes))
    name = " and ".join(aptitude.title() for aptitude in each)
    return "mean of " * (len(each) > 1) + name, rounded(sum(map(caps.of, each)), len(each))
