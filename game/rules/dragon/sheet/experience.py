"""A sheet's `xp`. Shares of a kill are often thirds, which only a fraction keeps exactly."""

import re
from fractions import Fraction

from game.engine.reading.tables import Table
from game.rules.dragon.model import experience_for, level_for

MOST_LEVEL = 99
MOST_XP = experience_for(MOST_LEVEL + 1) - 1
_FINEST = 10**12
_FRACTION = re.compile(
    r"(?:([0-9]{1,9})(?: +| *[+-] *))?([0-9]{1,15}) */ *(0*[1-9][0-9]{0,14}) *(?:xps?)?\.?", re.IGNORECASE
)


def read_xp(sheet: Table) -> Fraction | None:
    found = _FRACTION.fullmatch(" ".join(str(sheet.raw("xp"))[:80].split()))
    if found and (xp := int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))) <= MOST_XP:
        return xp
    return sheet.decimal("xp", 0, MOST_XP, "xps?")


def with_more(xp: Fraction, earned: Fraction) -> Fraction:
    """As much of the sum as a sheet can hold."""
    return min(xp + earned, Fraction(MOST_XP)).limit_denominator(_FINEST)


def written_xp(xp: Fraction) -> int | str:
    """Such as 12, or `12 1/3`."""
    whole, part = divmod(xp, 1)
    return f"{whole} {part}".removeprefix("0 ") if part else whole


def told_xp(xp: Fraction) -> str:
    """A long fraction is cut to hundredths, and never up to a level that it lacks."""
    return str(written_xp(xp)) if xp.denominator < 13 else f"{xp * 100 // 1 / 100:g}"


def told_progress(xp: Fraction) -> str:
    following = level_for(int(xp)) + 1
    ahead = f"level {following} takes {experience_for(following)}"
    return f"{told_xp(xp)} XP, and {ahead if following <= MOST_LEVEL else 'no level is higher'}"
