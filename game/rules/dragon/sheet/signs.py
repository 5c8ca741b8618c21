"""What marks a file as one of this ruleset's sheets or card files."""

from game.engine.reading.signs import Outline, Signs
from game.rules.dragon.sheet.keys import KIND_OF_KEY, OF_UNIT, SHEET_SPELLINGS


def _shows_sheet(outline: Outline) -> bool:
    """A sheet names one species and has one die, where a card file lists them under the same keys."""
    if outline.is_scenario or outline.ruleset is False:
        return False
    top = outline.top
    chosen = [key for key in ("species", "die") if not top.get(key, "[").startswith("[")]
    if outline.ruleset is None:
        return "die" in chosen or (bool(chosen) and not top.keys().isdisjoint(("class", "level", "xp")))
    if chosen or any(key in OF_UNIT for key in top):
        return True
    return "name" in top and (outline.tables.get("die") is False or not outline.has_any(KIND_OF_KEY))


SIGNS = Signs(
    ruleset="dragon-dice",
    shows_sheet=_shows_sheet,
    spellings=SHEET_SPELLINGS,
    card_keys=KIND_OF_KEY,
    telltale_cards=("die", "dice", "icon", "icons"),
)
is_sheet, is_cards = SIGNS.is_sheet, SIGNS.is_cards
