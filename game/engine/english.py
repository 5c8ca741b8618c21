"""Counts and lists as English has them."""

from collections.abc import Iterable


def counted(number: float, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Such as `a, b and c`."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last
