"""Reads the words of a map's `check` area, for a ruleset's `read_trial`."""

from collections.abc import Mapping

from game.engine.mechanics.obstacles import DIFFICULTIES
from game.engine.problems import Problem
from game.engine.reading.tables import Table, tidy


def read_difficulty(
    typed: str, words: Mapping[str, int], bounds: tuple[int, int], meaning: str, problems: list[Problem]
) -> int:
    """One of `words`, or a number, which has this `meaning`. A wrong one is reported, and read as 0."""
    number = words.get(tidy(typed), Table({"difficulty": typed}, "", []).whole("difficulty", *bounds))
    if number is None:
        mend = f"give {', '.join(DIFFICULTIES)}, or {meaning}, from {bounds[0]} to {bounds[1]}"
        problems.append(Problem(f"there is no difficulty '{typed[:60]}'; {mend}"))
    return number or 0
