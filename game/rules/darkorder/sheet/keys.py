"""The keys of a sheet and of a card file, and the other ways to spell them."""

from game.engine.reading.catalogue import CardKind
from game.engine.reading.sheets import AT_THE_TOP
from game.rules.darkorder.model import Stat


class Kind(CardKind):
    BACKGROUND = "background"
    CLASS = "class"
    WEAPON = "weapon"
    ARMOR = "armor"
    SPELL = "spell"
    ABILITY = "ability"
    ITEM = "item"

    @property
    def word(self) -> str:
        return "armour" if self is Kind.ARMOR else self.value


_PLURALS = {Kind.CLASS: "classes", Kind.ABILITY: "abilities"}
KIND_OF_KEY = {
    **{
        key: kind for kind in Kind for word in (kind.value, kind.word) for key in (word, _PLURALS.get(kind, f"{word}s"))
    },
    **dict.fromkeys(("powers", "skills"), Kind.ABILITY),
}
LEARNT = (Kind.SPELL, Kind.ABILITY)
"""A list of either may name the other."""
GEAR = (Kind.WEAPON, Kind.ARMOR, Kind.ITEM)

OF_CHARACTER = (*Stat, "level", "training", "look", "picture", "boss", "summary", "notes")
SHEET_KEYS = ("ruleset", "name", *OF_CHARACTER, "current", *KIND_OF_KEY)
HOMES = dict.fromkeys((key for key in SHEET_KEYS if key != "training"), AT_THE_TOP)
OF_CAREER = ("experience", "lessons", "coin", "raised")
"""They are not among the `HOMES`, since a card of such a name can be trained."""

STAT_SPELLINGS = {
    **{stat[:3]: stat.value for stat in Stat},
    "fort": "fortitude",
    "intelligence": "intellect",
    "will": "willpower",
}
TRAINING_SPELLINGS = dict.fromkeys(("tp", "training_points"), "training")
SHEET_SPELLINGS = {
    **STAT_SPELLINGS,
    **TRAINING_SPELLINGS,
    "lvl": "level",
    "note": "notes",
    "race": "background",
    "xp": "experience",
    "exp": "experience",
    "lesson": "lessons",
    "coins": "coin",
    "gold": "coin",
}
