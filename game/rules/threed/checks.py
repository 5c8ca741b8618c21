"""The numbers that skill and aptitude checks are rolled against."""

from collections.abc import Iterable

from msgspec import Struct

from game.engine.obstacles import Trial
from game.engine.view import View
from game.rules.threed.components import Caps
from game.rules.threed.gear import holdings_of
from game.rules.threed.model import Aptitude, Category, Character, Skill, rounded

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
    if skill not in holdings_of(view, unit).skills:
        return Check(
            (_mean(view, unit, (category.aptitude for category in skill.categories)), ("untrained", UNTRAINED))
        )
    if skill.check is Category.GENERAL:
        half = rounded(view.get(unit, Caps).points.desire, 2)
        return Check((("half Desire", half), ("age", view.get(unit, Character).age), ("skill", skill.modifier)))
    return Check((_mean(view, unit, [skill.check.aptitude]), ("skill", skill.modifier)))


def trial_check(view: View, unit: str, trial: Trial) -> Check:
    wanted = trial.skill.casefold()
    if learned := next((skill for skill in holdings_of(view, unit).skills if skill.name.casefold() == wanted), None):
        terms = skill_check(view, unit, learned).terms
    else:
        terms = (_mean(view, unit, map(Aptitude, trial.stats)), ("untrained", UNTRAINED * bool(wanted)))
    return Check((*terms, ("difficulty", -trial.difficulty)))


def _mean(view: View, unit: str, aptitudes: Iterable[Aptitude]) -> tuple[str, int]:
    caps, each = view.get(unit, Caps).points, list(dict.fromkeys(aptitudes))
    name = " and ".join(aptitude.title() for aptitude in each)
    return "mean of " * (len(each) > 1) + name, rounded(sum(map(caps.of, each)), len(each))
