"""A list of body parts, in words."""

from collections.abc import Iterable

from game.engine.english import listed
from game.rules.pvp.model import Sheet


def part_names(sheet: Sheet, parts: Iterable[int], joint: str = "and") -> str:
    return listed((sheet.anatomy.parts[part].name for part in parts), joint)
