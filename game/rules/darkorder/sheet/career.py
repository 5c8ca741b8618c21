"""What a character has gathered between battles, and the experience that each level takes."""

from typing import NamedTuple

from game.engine.english import counted, listed
from game.engine.reading.tables import Table
from game.rules.darkorder.model import DIE, Stat, Stats
from game.rules.darkorder.sheet.records import read_stats

MOST_LEVEL = 50
MOST_GATHERED = 999_999


class Career(NamedTuple):
    """Each number is None where the sheet is silent, and is then what a new character of its level would have."""

    experience: int | None = None
    lessons: int | None = None
    """Not yet spent on training."""
    coin: int | None = None
    raised: Stats = Stats()
    """How much of each stat was gained in camp."""


def experience_for(level: int) -> int:
    return 25 * level * (level - 1)


def level_for(experience: int) -> int:
    return max(level for level in range(1, MOST_LEVEL + 1) if experience_for(level) <= experience)


def read_career(sheet: Table, level: int) -> Career:
    experience, lessons, coin = (sheet.whole(key, 0, MOST_GATHERED) for key in ("experience", "lessons", "coin"))
    career = Career(experience, lessons, coin, read_stats(sheet, "raised", (0, DIE)))
    if career.experience is not None and career.experience < (least := experience_for(level)):
        sheet.warn("experience", f"level {level} takes {least} experience, so this counts as that; raise or remove it")
    return career


def career_lines(career: Career, level: int) -> list[str]:
    experience, lessons, coin, raised = career
    parts = []
    if experience is not None:
        ahead = f" (level {level + 1} takes {experience_for(level + 1)})" * (level < MOST_LEVEL)
        parts.append(f"{max(experience, experience_for(level))} experience{ahead}")
    parts += [f"{counted(lessons or 0, 'lesson')} to spend"] * (lessons is not None)
    parts += [f"{coin} coin"] * (coin is not None)
    gains = [f"{stat.title()} by {raised.of(stat)}" for stat in Stat if raised.of(stat)]
    return [f"Has {listed(parts)}."] * bool(parts) + [f"Has raised {listed(gains)} since it was made."] * bool(gains)
