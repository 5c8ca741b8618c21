"""Counts and lists as English has them."""

from collections.abc import Iterable

from game.rules.pvp.model import Sheet


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Such as `a, b and c`."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def part_names(sheet: Sheet, parts: Iterable[int], joint: str = "and") -> str:
    return listed((sheet.anatomy.parts[part].name for part in parts), joint)
