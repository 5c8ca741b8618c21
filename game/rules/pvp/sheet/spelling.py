"""Brings the many spellings of a word or a number down to one."""

import re
from functools import lru_cache

_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2})[, ']([0-9]{3})(?![0-9a-z,]|\.[0-9])", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{1,2}(?![0-9]))")
_LOST_MARKS = re.compile(r"'s\b|['\"]")
# A hyphen before a letter only joins words. Before a digit it is a sign, or the middle of a range.
_WORD = re.compile(r"[0-9]+(?:\.[0-9]+)?|(?<!\w)\.[0-9]+|[^\W\d_]+|[<>]=|-(?![^\W\d_])|[^\s()\[\]._!?-]")
_SYMBOLS = str.maketrans({"\xd7": "x", "*": "x", "\u2044": "/", "\u2264": "<=", "\u2265": ">=", "&": " and "})
_UNSAID = frozenset({"the", "its", "his", "her", "their", "your", "my"})
_IRREGULAR = {"feet": "foot", "does": "do", "goes": "go", "has": "have", "lasts": "lasts", "cannot": "cant"}


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """A name with letter case, spacing and punctuation taken out, for comparing."""
    return re.sub(r"[\W_]", "", name.casefold())


def with_plain_numbers(text: str) -> str:
    """Nothing on a sheet is finer than a hundredth, so `1,5` is a decimal and `1,500` is not."""
    return _DECIMAL_COMMA.sub(".", _THOUSANDS.sub(r"\1\2", text))


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Lower-case words in the singular, numbers and signs. `8DP/Hits` is `8`, `dp`, `/` and `hit`."""
    text = _LOST_MARKS.sub("", with_plain_numbers(text).casefold().translate(_SYMBOLS))
    return tuple(singular(word) for word in _WORD.findall(text) if word not in _UNSAID)


def spelled(text: str) -> str:
    return " ".join(words(text))


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    """Also takes the `s` off a verb. It need not be English, so long as both forms come out alike."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    word = word.replace("armour", "armor")
    if word.endswith("ies") and len(word) > 4:
        return f"{word[:-3]}y"
    if word.endswith(("shes", "ches", "xes", "sses")):
        return word[:-2]
    return word[:-1] if len(word) > 2 and word.endswith("s") and not word.endswith("ss") else word


def words_within(short: str, long: str) -> bool:
    """Whether `long` holds every word of `short`, as `M4A1 Assault Rifle` does `M4A1`."""
    wanted = words(short)
    return bool(wanted) and set(wanted) <= set(words(long))


def name_and_alias(name: str) -> tuple[str, ...]:
    """`Stamina (Energy)` and `Stamina/Energy` are two names for one thing."""
    return tuple(filter(None, map(str.strip, re.split(r"[()/]", name))))


def titled(name: str) -> str:
    return re.sub(r"'S\b", "'s", name.title())
