"""The keys of a sheet and of a card file, and the other ways to spell them and their values."""

from enum import StrEnum
from typing import TypeVar

from game.engine.reading.catalogue import CardKind
from game.engine.reading.sheets import AT_THE_TOP
from game.engine.reading.tables import Table, tidy

E = TypeVar("E", bound=StrEnum)


class Kind(CardKind):
    DIE = "die"
    ITEM = "item"
    ICON = "icon"
    SPELL = "spell"
    SPECIES = "species"
    REGION = "region"
    BREATH = "breath"


KIND_OF_KEY = {
    **{kind.value: kind for kind in Kind},
    **{f"{kind}s": kind for kind in Kind if kind not in (Kind.DIE, Kind.SPECIES)},
    "dice": Kind.DIE,
}
REGIONS = ("coastland", "highland", "flatland", "swampland")

OF_UNIT = ("class", "level", "xp", "mounted", "missile_weapon", "colour", "look", "picture", "summary", "notes")
SHEET_KEYS = ("ruleset", "name", "species", "die", *OF_UNIT, "items", "item", "current")
SPELLINGS = {"color": "colour", "colors": "colours", "race": "species", "note": "notes", "artefact": "artifact"}
SHEET_SPELLINGS = {**SPELLINGS, "experience": "xp", "xps": "xp", "lvl": "level", "mount": "mounted"}
HOMES = dict.fromkeys(SHEET_KEYS, AT_THE_TOP)

_WORDS = {
    **dict.fromkeys(("maneuvers", "manoeuvre", "manoeuvres", "maneuvre", "manoeuver"), "maneuver"),
    **{f"{word}s": word for word in ("missile", "save", "monster", "dragon")},
    **dict.fromkeys(("heavy_melee", "heavy_infantry"), "heavy"),
    **dict.fromkeys(("light_melee", "light_infantry"), "light"),
    "yellow": "gold",
}


def word(typed: str) -> str:
    """As the model spells it, if it is one of its words."""
    return _WORDS.get(tidy(typed), tidy(typed))


def member(table: Table, key: str, choices: type[E]) -> E | None:
    if key in table and (meant := word(str(table.raw(key)))) in tuple(choices):
        return choices(meant)
    chosen = table.choice(key, map(str, choices))
    return choices(chosen) if chosen else None
