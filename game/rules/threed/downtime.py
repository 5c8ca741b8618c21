"""The sums of the time between battles: rest, age, and learning and losing skills."""

from fractions import Fraction
from typing import Literal

from game.rules.threed.model import Aptitude, Skill, rounded

DAY = 24
"""Hours."""
MONTH, YEAR = 30, 360
"""Days."""

_REFUNDS = {"upgraded": 1, "unlearned": 2, "lapsed": 3}


def share_of_rest(recovery: int, hours: int, vigor: int) -> int:
    """What each aptitude gets from a day's hours. The four come to no more than the Vigor with which it began."""
    return min(rounded(recovery * hours, len(Aptitude)), vigor // len(Aptitude))


def age_points(age: int, peak: int) -> int:
    """A point for each year up to the peak, and one fewer for each year after it."""
    return min(age, 2 * peak - age)


def refund(skill: Skill, how: Literal["upgraded", "unlearned", "lapsed"]) -> int:
    """The life experience that comes back when a skill is given up."""
    return skill.lxp // _REFUNDS[how]


def months_to_learn(skill: Skill, margin: int = 0) -> Fraction:
    """Each point by which a Desire check was made is 1% more speed."""
    return Fraction(100 * skill.lore_months, 100 + max(margin, 0))
