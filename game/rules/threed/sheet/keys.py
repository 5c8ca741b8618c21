"""The keys of a sheet and of a card file, and the other ways to spell them."""

from game.engine.reading.catalogue import CardKind
from game.rules.threed.model import Aptitude, Area


class Kind(CardKind):
    CULTURE = "culture"
    PROFESSION = "profession"
    WEAPON = "weapon"
    ARMOR = "armor"
    ITEM = "item"
    SKILL = "skill"

    @property
    def word(self) -> str:
        return "armour" if self is Kind.ARMOR else self.value


KIND_OF_KEY = {f"{word}{ending}": kind for kind in Kind for word in (kind.value, kind.word) for ending in ("", "s")}
"""One file may use several keys for a kind, since TOML lets no key be both a list of names and a list of tables."""

PERSONAL = ("player", "player_info", "nickname", "gender")
WORKED_OUT = (
    *("flesh_weight", "total_encumbrance", "movement_bonus", "movement_penalty"),
    *("initiative", "attack", "defense", "toughness", "recovery", "movement_force"),
    *(f"{area.lower()}_armor" for area in Area),
    "average_armor",
)
"""The printed sheet has a blank for each. They may be filled in, and are only compared."""
OF_CHARACTER = (
    *Aptitude,
    *("current", "age", "real_age", "height", "weight", "body_flesh", "carried_weight", "movement"),
    *("creation", "experience", "career", "look", "picture", "size", *PERSONAL, *WORKED_OUT),
)
SHEET_KEYS = ("ruleset", "name", "summary", "notes", *OF_CHARACTER, *KIND_OF_KEY)

BRITISH = {"vigour": "vigor", "defence": "defense"}
SHEET_SPELLINGS = {
    **BRITISH,
    **{key.replace("armor", "armour"): key for key in WORKED_OUT if "armor" in key},
    **dict.fromkeys(("caps", "current_points"), "current"),
    **dict.fromkeys(("flesh", "bf"), "body_flesh"),
    "character_name": "name",
    "player_name": "player",
    "nicknames": "nickname",
    "sex": "gender",
    "human_age": "age",
    "encumbrance": "total_encumbrance",
    "note": "notes",
    "xp": "experience",
}
