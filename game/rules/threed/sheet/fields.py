"""The kinds of value that sheets and cards share. A wrong one is reported, and read as if it were left out."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypedDict

from game.engine.markup import plain
from game.engine.reading.naming import LONGEST_NAME
from game.engine.reading.sheets import AT_THE_TOP
from game.engine.reading.tables import Table, tidy
from game.engine.showing.looks import EMBLEMS
from game.rules.threed.model import POUND, Aptitude, Area, Bonus, Category, Points, rounded
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.sheet.keys import BRITISH, KIND_OF_KEY, OF_CHARACTER

MOST_POUNDS = 100_000
MOST_INCHES = 2400
MOST_YEARS = 100_000
MOST_FEET = 2500
MOST_SECONDS = 600
MOST_MODIFIER = 1000

INCHES, FEET, POUNDS = 'in|inch|inches|"', "ft|foot|feet|'", "lbs?|pounds?"
SECONDS, MONTHS, YEARS = "s|secs?|seconds?", "mos?|months?", "y|yrs?|years?"
WORDS = r"(?i)[,;+&/]|\band\b"

HOMES = dict.fromkeys(("ruleset", *OF_CHARACTER, *KIND_OF_KEY), AT_THE_TOP)
APTITUDES = {aptitude[0]: aptitude.value for aptitude in Aptitude} | BRITISH
"""Their other spellings."""
_AREAS = {"arm": "arms", "leg": "legs", "torso": "body"}
_CATEGORIES = {category[0]: category.value for category in Category} | {"specialised": "specialized"}
_TYPE = re.compile(r"[ ,]*(?:\( *type *([0-9]+) *\)|\btype +([0-9]+))\*?$", re.IGNORECASE)


class Face(TypedDict):
    """What every card has."""

    name: str
    description: str
    picture: str


def card_name(typed: str) -> str:
    """As orders spell it, so that "Sweeping Blow (Type 1)" is Sweeping Blow 1."""
    return _TYPE.sub(r" \1\2", " ".join(plain(typed[:200]).split())).strip()


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(re.findall(r"\w+|\+", card_name(name).casefold().replace("'", ""))).replace("armour", "armor")


def face(table: Table, what: str, keys: Iterable[str], spellings: Mapping[str, str]) -> Face:
    """Read first, since it settles how the card's other keys are spelled."""
    table.respell({"notes": "description", "note": "description", "symbol": "picture", **spellings})
    table.allow_only(("name", *keys, "description", "picture", "monster"), f"this {what}", HOMES)
    is_monstrous(table)
    table.require({"name": '"My Card"'}, f"this {what}")
    name = card_name(typed := table.text("name") or "")
    if typed and (not re.match(r"\w", name) or re.search("[:#]", name) or len(name) > LONGEST_NAME):
        mend = f"start it with a letter or digit, keep it to {LONGEST_NAME} characters, and leave out ':' and '#'"
        table.error("name", f"orders could not name a card '{name[:60]}'; {mend}")
    return {"name": name, "description": table.prose("description"), "picture": table.choice("picture", EMBLEMS) or ""}


def is_monstrous(table: Table) -> bool:
    """Whether a card is not meant for players. No battle needs to know, so it is no field of the card."""
    return bool(table.flag("monster"))


def weight(table: Table, key: str) -> int:
    """Pounds, as whole tenths."""
    pounds = table.decimal(key, 0, MOST_POUNDS, POUNDS)
    return rounded(pounds * POUND) if pounds else 0


def seconds(table: Table, key: str, usual: int = 0) -> int:
    if tidy(str(table.raw(key))) == "instant":
        return 0
    found = table.whole(key, 0, MOST_SECONDS, SECONDS)
    return usual if found is None else found


def span(table: Table, key: str, read: Callable[[Table], int | None]) -> tuple[int, int] | None:
    """A least and a most, or one number for both. `read` reads either end."""
    entries = table.entries(key, 2, r"(?<=[0-9]) *(?:-|to\b)")
    ends = [end for entry in entries if (end := read(entry)) is not None]
    if not entries or ends != sorted(ends):
        table.refuse(key, "one number, or a least and a most like [10, 20]")
    return (min(ends), max(ends)) if ends else None


def points(table: Table, key: str, least: int = 0) -> Points:
    """A table of aptitudes, or a list of all four in their order."""
    if isinstance(listed := table.raw(key), list) and len(listed) == len(Aptitude):
        return Points(*(entry.whole(key, least, MOST_POINTS) or 0 for entry in table.entries(key, len(Aptitude))))
    if (inner := table.table(key, "vigor = 100")) is None:
        return Points()
    inner.respell(APTITUDES)
    inner.allow_only(Aptitude, key, {})
    return Points(*(inner.whole(aptitude, least, MOST_POINTS) or 0 for aptitude in Aptitude))


def bonus(table: Table) -> Bonus:
    if (inner := table.table("bonus", "attack = 20")) is None:
        return Bonus()
    inner.respell(BRITISH | {"armour": "armor"})
    inner.allow_only(Bonus.__struct_fields__, "a bonus", {})
    return Bonus(*(inner.whole(key, -MOST_MODIFIER, MOST_MODIFIER) or 0 for key in Bonus.__struct_fields__))


def areas(table: Table) -> tuple[Area, ...]:
    found = _choices(table, "areas", [*Area, "all"], _AREAS)
    return tuple(area for area in Area if area in found or "all" in found)


def categories(table: Table, key: str = "categories") -> tuple[Category, ...]:
    """In the order written."""
    return tuple(map(Category, _choices(table, key, list(Category), _CATEGORIES)))


def damage_kind(words: str) -> str:
    return tidy(words[:LONGEST_NAME].rstrip(".")).replace("_", " ").removesuffix(" damage")


def refuse_keys(table: Table, keys: Iterable[str], reason: str) -> None:
    """Report those of these keys that say anything. `reason` follows "does nothing", and ends with the mend."""
    for key in keys:
        if says_anything(table, key):
            table.error(key, f"{key} does nothing {reason}")


def says_anything(table: Table, key: str) -> bool:
    """A template's blank may be filled in with a zero, or its like."""
    value = table.raw(key)
    return bool(value) and tidy(str(value)) not in ("0", "instant", "false", "no", "off", "self")


def _choices(table: Table, key: str, known: list[str], spellings: Mapping[str, str]) -> list[str]:
    entries = table.entries(key, 2 * len(known), WORDS)
    found = (spellings.get(tidy(str(entry.raw(key)))) or entry.choice(key, known) for entry in entries)
    spelled = {tidy(choice): choice for choice in known}
    return list(dict.fromkeys(spelled[tidy(choice)] for choice in found if choice))
