"""A character's age and build, from its sheet or else from its culture."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.reading.tables import Table, tidy
from game.rules.threed.model import Culture, rounded
from game.rules.threed.numbers import human_age
from game.rules.threed.sheet import fields
from game.rules.threed.sheet.origins import MOST_FLESH, PERCENT, body_weight

OLDEST = 1000
_LARGEST = 8  # squares, each way
_USUAL = {"height": "70", "weight": "170", "body_flesh": "15"}


class Body(NamedTuple):
    age: int
    height: int
    weight: int
    body_flesh: int


def read_body(sheet: Table, culture: Culture | None, is_culture_lost: bool) -> Body:
    """If the sheet's culture could not be read, what it would have supplied is not missed."""
    if culture is None and not is_culture_lost:
        sheet.require(_USUAL, "the sheet names no culture, and")
    height = sheet.whole("height", 1, fields.MOST_INCHES, fields.INCHES)
    weight, flesh = body_weight(sheet), sheet.whole("body_flesh", 0, MOST_FLESH, PERCENT)
    if culture:
        height, weight = height or _middle(culture.height), weight or _middle(culture.weight)
        flesh = _middle(flesh_ends(culture, sheet.prose("gender"))) if flesh is None else flesh
    return Body(_age(sheet, culture, is_culture_lost), height or 1, weight or 1, flesh or 0)


def read_size(sheet: Table) -> tuple[int, int]:
    entries = sheet.entries("size", 2, r"(?i)[x\xd7,]")
    if not entries:
        sheet.refuse("size", "its squares each way, like [2, 2]")
    sides = [entry.whole("size", 1, _LARGEST) or 1 for entry in entries] or [1]
    return sides[0], sides[-1]


def _age(sheet: Table, culture: Culture | None, is_culture_lost: bool) -> int:
    if "real_age" not in sheet:
        sheet.require({"age": "25"}, "the sheet")
    age, real = (
        sheet.whole("age", 1, OLDEST, fields.YEARS),
        sheet.whole("real_age", 1, fields.MOST_YEARS, fields.YEARS),
    )
    if real is None or is_culture_lost or (age and culture is None):
        return age or 1
    span = culture.age_span if culture else 100
    worked = human_age(real, span)
    working = f"{real} years of a span of {span} make a Human Age of {worked}"
    if not 1 <= worked <= OLDEST:
        sheet.error("real_age", f"{working}, which must be from 1 to {OLDEST}; change it, or the culture")
    elif age not in (None, worked):
        sheet.error("age", f"{working}, not {age}; remove age or real_age")
    return max(1, worked)


def flesh_ends(culture: Culture, gender: str) -> tuple[int, ...]:
    """Of the gender's range, or else of both."""
    if tidy(gender) in ("male", "m", "man"):
        return culture.male_flesh
    if tidy(gender) in ("female", "f", "woman"):
        return culture.female_flesh
    return (*culture.male_flesh, *culture.female_flesh)


def _middle(ends: tuple[int, ...]) -> int:
    return rounded(Fraction(sum(ends), len(ends)))
