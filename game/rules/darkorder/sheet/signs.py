"""What marks a file as one of this ruleset's sheets or card files."""

from game.engine.reading.signs import Outline, Signs
from game.rules.darkorder.model import Stat
from game.rules.darkorder.sheet.keys import KIND_OF_KEY, OF_CHARACTER, SHEET_SPELLINGS


def _shows_sheet(outline: Outline) -> bool:
    top = outline.top
    if outline.is_scenario or outline.ruleset is False:
        return False
    if outline.ruleset is None:
        return len(top.keys() & set(Stat)) > 2
    has_origin = any(not top.get(key, "[").startswith("[") for key in ("background", "class"))
    return has_origin or outline.has_any(OF_CHARACTER) or ("name" in top and not outline.has_any(KIND_OF_KEY))


SIGNS = Signs(
    ruleset="dark-order",
    shows_sheet=_shows_sheet,
    spellings=SHEET_SPELLINGS,
    card_keys=KIND_OF_KEY,
    telltale_cards=("background", "backgrounds", "class", "classes", "ability", "abilities"),
)
is_sheet, is_cards = SIGNS.is_sheet, SIGNS.is_cards
