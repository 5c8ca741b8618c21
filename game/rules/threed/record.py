"""How a character came by its points, and its life in camp. No battle uses either."""

from typing import NamedTuple

from msgspec import Struct

from game.rules.threed.gear import Tally
from game.rules.threed.model import Aptitude, Culture, Points
from game.rules.threed.model.terms import MOST_POINTS

ROLLS = 2 * len(Aptitude)


class Creation(NamedTuple):
    """`rolls` are two for each aptitude in turn, or none if the points were written by hand."""

    rolls: tuple[int, ...] = ()
    discard: int = 0
    """The least roll that is thrown out, if any is."""

    @property
    def pairs(self) -> Points:
        return Points(*map(sum, zip(self.rolls[::2], self.rolls[1::2], strict=True)))


class Experience(Struct, frozen=True):
    """`skill_lxp` includes what was lost with skills that are gone. `skill_percent` of its LXPs are for skills only."""

    axp: int = 0
    earned_lxp: int = 0
    skill_lxp: int = 0
    aptitude_lxp: int = 0
    age_points: Points = Points()
    life_points: Points = Points()
    skill_percent: int = 0


class Training(Struct, frozen=True):
    """Of a skill or else a profession. `hours` are still to do, and `days` are done."""

    skill: str = ""
    profession: str = ""
    hours: int = 0
    days: int = 0
    paid: int = 0
    replaces: str = ""
    taught: bool = False

    @property
    def name(self) -> str:
        return self.skill or self.profession


class Career(Struct, frozen=True):
    battles: int = 0
    days: int = 0
    """Since the last birthday."""
    rest_hours: int = 0
    rest_limit: int = 0
    """The current Vigor with which this day of rest began."""
    declines: Aptitude | None = None
    practises: tuple[str, ...] = ()
    unused: Tally = ()
    learned_in: Tally = ()
    training: Training | None = None


class Record(NamedTuple):
    creation: Creation | None
    experience: Experience
    career: Career | None


def summed_maps(creation: Creation, experience: Experience, culture: Culture | None) -> Points:
    """The culture's limits come last, so points beyond them are wasted."""
    parts = (creation.pairs, experience.age_points, experience.life_points, culture.bonuses if culture else Points())
    return within_limits(Points(*map(sum, zip(*parts, strict=True))), culture)


def within_limits(maps: Points, culture: Culture | None) -> Points:
    limits = culture.limits if culture else Points()
    return Points(*(max(1, min(own, limit or MOST_POINTS)) for own, limit in zip(maps, limits, strict=True)))
