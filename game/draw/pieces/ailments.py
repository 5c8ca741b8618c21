"""The sign that an ailment puts on a figure. Players name their own ailments, so it goes by the words in the name."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from game.draw.ink import around
from game.draw.pieces.cutouts import Cutout, cached_cutouts, merged, traced
from game.draw.pieces.looks import shared_part

_MOST = 3
_REACH = 72
"""Of any sign from its middle, in the units of the sources."""


class Family(NamedTuple):
    place: Literal["head", "chest", "feet"]
    is_harmful: bool
    words: str
    """How a word of the ailment's name may start. The first family that fits is taken."""


FAMILIES = {
    "blinded": Family("head", True, r"blind|dazzl|light(?!n)|eclipse|smok|fog|dark(?! lit)|mirage|ash\b|dust|flash\b"),
    "burning": Family("feet", True, r"burn|fire|flam|blaz|ignit|scorch|cinder|abla[zs]|immolat|napalm|overheat"),
    "poisoned": Family("head", True, r"poison|venom|tox|diseas|plague|decay|foul|acid|corro|sick|infect|rot|gas|irrad"),
    "bleeding": Family("chest", True, r"bleed|blood|ha?emorr|lacerat|gash|gore|rend|wound|impale|cutthroat"),
    "frozen": Family("feet", True, r"fro[sz]|freez|ic[ey]|chill|cold|hail|petrif|stone"),
    "shocked": Family("chest", True, r"shock|emp\b|electr|lightning|paraly|palsy|jam|short|hack"),
    "stunned": Family(
        "head", True, r"stun|daz|stagger|stupor|thunder|kneel|concuss|sleep|knock|bash|stamp|trip|rebuke"
    ),
    "slowed": Family(
        "feet",
        True,
        r"slow|pin|hamstr|lam[ei]|crippl|root|snar|entangl|web|briar|mire|mud|lead|coil|seiz|hug|smother|b(ou|i)nd|net"
        r"|immobil|hobbl|flood",
    ),
    "afraid": Family(
        "head", True, r"fear|afraid|scar|fright|terr|panic|wail|howl|roar|screech|haunt|charm|confus|taunt"
    ),
    "marked": Family("chest", True, r"mark|target|lock|spott|expos|feint|read|paint"),
    "weary": Family("head", True, r"tir|wear|exhaust|fatigu|winded"),
    "cursed": Family("chest", True, ""),
    "shielded": Family(
        "chest", False, r"shield|aegis|ward|guard|armou?r|barrier|protect|stoneskin|parry|brac|wall|double|fortif|hide"
    ),
    "hasted": Family("chest", False, r"hast|sprint|swift|quick|speed|lope|wind|tumbl|path|dash|hurr|boost|overdrive"),
    "raging": Family(
        "chest", False, r"rag|zeal|fur|berserk|bloodlust|might|savage|wild|rally|whet|burn|fire|frenz|reaper|aim|stim"
    ),
    "blessed": Family("head", False, ""),
}
_SHOWN_BY_BEARING = ("Hidden", "Down")


@lru_cache(maxsize=256)
def signs_of(badges: tuple[tuple[str, bool], ...]) -> tuple[str, ...]:
    """The harmful first."""
    named = (badge for badge in sorted(badges, key=lambda badge: not badge[1]) if badge[0] not in _SHOWN_BY_BEARING)
    return tuple(dict.fromkeys(_family(*badge) for badge in named))[:_MOST]


def _family(name: str, is_harmful: bool) -> str:
    return next(
        family
        for family, (_, harms, words) in FAMILIES.items()
        if harms == is_harmful and re.search(rf"(?<!\w)(?:{words})", name, re.IGNORECASE)
    )


@cached_cutouts(megabytes=8)
def sign(family: str, zoom: float) -> Cutout:
    """About the point that it marks."""
    area = around(2 * _REACH * zoom, 2 * _REACH * zoom)
    drawing = f'<g transform="scale({zoom})">{shared_part("ailments", family)}</g>'
    return merged([traced(drawing, area)])
