"""What marks a file as one of this ruleset's sheets or card files."""

from game.engine.reading.sheets import with_lists_apart
from game.engine.reading.signs import Outline, Signs
from game.rules.threed.model import Aptitude
from game.rules.threed.sheet.keys import KIND_OF_KEY, OF_CHARACTER, SHEET_SPELLINGS


def _shows_sheet(outline: Outline) -> bool:
    top, aptitudes = outline.top.keys(), set(Aptitude)
    if outline.outer_keys >= aptitudes and (top >= aptitudes or "name" in top):
        return "map" not in top
    if outline.is_scenario or outline.ruleset is False:
        return False
    if outline.ruleset is None:
        return len(top & aptitudes) > 1
    return any(key in OF_CHARACTER for key in top) or ("name" in top and not outline.has_any(KIND_OF_KEY))


SIGNS = Signs(
    ruleset="3d-rpg",
    shows_sheet=_shows_sheet,
    spellings=SHEET_SPELLINGS,
    card_keys=KIND_OF_KEY,
    telltale_cards=KIND_OF_KEY,
)
is_sheet, is_cards = SIGNS.is_sheet, SIGNS.is_cards


def as_read(text: str) -> str:
    """The text of a sheet that is parsed, line for line."""
    return with_lists_apart(text, KIND_OF_KEY)
