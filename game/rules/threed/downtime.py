"""The sums of the time between battles: rest, age, and learning and losing skills."""

from fractions import Fraction
from typing import Literal

from game.rules.threed.model import Aptitude, Points, Skill, rounded

DAY = 24
"""Hours."""
MONTH, YEAR = 30, 360
"""Days."""

_REFUNDS = {"upgraded": 1, "unlearned": 2, "lapsed": 3}


def points_of_rest(recovery: int, hours: int, vigor: int) -> int:
    """A day gives no more than the current Vigor with which the rest began."""
    return min(recovery * hours, vigor)


def share_of_rest(recovery: int, hours: int, vigor: int) -> int:
    """What each aptitude gets of that."""
    return rounded(Fraction(points_of_rest(recovery, hours, vigor), len(Aptitude)))


def rested(caps: Points, maps: Points, recovery: int, hours: int) -> Points:
    """After one day's hours of rest. The share of an aptitude that is full is lost."""
    share = share_of_rest(recovery, hours, caps.vigor)
    return Points(*(min(own + share, most) for own, most in zip(caps, maps, strict=True)))


def age_points(age: int, peak: int) -> int:
    """A point for each year up to the peak, and one fewer for each year after it."""
    return min(age, 2 * peak - age)


def refund(skill: Skill, how: Literal["upgraded", "unlearned", "lapsed"]) -> int:
    """The life experience that comes back when a skill is given up."""
    return skill.lxp // _REFUNDS[how]


def months_to_learn(skill: Skill, margin: int = 0) -> Fraction:
    """Each point by which a Desire check was made is 1% more speed."""
    return Fraction(100 * skill.lore_months, 100 + max(margin, 0))
