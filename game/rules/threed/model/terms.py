"""Aptitudes, areas, skill categories, and the one way to round."""

from enum import StrEnum
from fractions import Fraction
from operator import sub
from typing import NamedTuple

MOST_POINTS = 9999
POUND = 10
"""Weights are whole tenths of a pound."""


def rounded(value: Fraction | int, over: int = 1) -> int:
    """`value / over` to the nearest, and halves up."""
    denominator = value.denominator * over
    return (2 * value.numerator + denominator) // (2 * denominator)


class Aptitude(StrEnum):
    DESIRE = "desire"
    MIND = "mind"
    REACTION = "reaction"
    VIGOR = "vigor"


class Points(NamedTuple):
    """A number for each aptitude."""

    desire: int = 0
    mind: int = 0
    reaction: int = 0
    vigor: int = 0

    def of(self, aptitude: Aptitude) -> int:
        points: int = getattr(self, aptitude)
        return points

    def plus(self, aptitude: Aptitude, amount: int) -> "Points":
        return self._replace(**{aptitude.value: self.of(aptitude) + amount})

    def less(self, other: "Points") -> "Points":
        return Points(*map(sub, self, other))

    def __str__(self) -> str:
        return ", ".join(f"{self.of(each)} {each.title()}" for each in Aptitude if self.of(each))


class Area(StrEnum):
    HEAD = "Head"
    BODY = "Body"
    ARMS = "Arms"
    LEGS = "Legs"

    @property
    def aptitude(self) -> Aptitude:
        """The one that a wound here takes from."""
        return _WOUNDED.get(self, Aptitude.REACTION)


_WOUNDED = {Area.HEAD: Aptitude.MIND, Area.BODY: Aptitude.VIGOR}


class Category(StrEnum):
    GENERAL = "general"
    MENTAL = "mental"
    PHYSICAL = "physical"
    REACTIVE = "reactive"
    SPECIALIZED = "specialized"

    @property
    def aptitude(self) -> Aptitude:
        return _CHECKED.get(self, Aptitude.DESIRE)


_CHECKED = {Category.MENTAL: Aptitude.MIND, Category.PHYSICAL: Aptitude.VIGOR, Category.REACTIVE: Aptitude.REACTION}
