"""Counts, lists and sentences as English has them."""

from collections.abc import Iterable, Sequence


def counted(number: float, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Such as `a, b and c`."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names within as they are."""
    return text[:1].upper() + text[1:]


def said_of(name: str, words: str) -> str:
    """A sentence. Its `words` may begin with `'s`."""
    return f"{name}{words}." if words.startswith("'s ") else f"{name} {words}."


def wearing_off(names: Sequence[str]) -> str:
    """To follow the name of whoever had them."""
    return f"'s {listed(names)} {'wears' if len(names) == 1 else 'wear'} off"
