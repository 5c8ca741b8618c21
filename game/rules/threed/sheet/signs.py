"""Tells sheets and card files from each other and from scenarios, even when they are not valid TOML."""

import re
from typing import NamedTuple

from game.engine.problems import nearest
from game.engine.tables import Table, tidy
from game.engine.words import unmarked, without_bullet
from game.rules.threed.model import Aptitude
from game.rules.threed.sheet.keys import KIND_OF_KEY, OF_CHARACTER, SHEET_SPELLINGS

RULESET = "3d-rpg"
_OF_SCENARIO = {"map", "unit", "goal", "side", "options", "turn_order", "round_limit"}
_HEADER = re.compile(r"\[\[?\s*([\w. -]+?)\s*\]\]?\s*(#.*)?")
_PAIR = re.compile(r"""["']?([A-Za-z][\w -]*?)["']?\s*[=:]\s*([^#]*)""")
_MOST_LINES = 3000


class _Outline(NamedTuple):
    top: dict[str, str]
    """The keys above every table, with their values as typed."""
    tables: set[str]
    aptitudes: int
    """How many are keys, outside the inner tables of cards."""

    @property
    def ruleset(self) -> bool | None:
        """Whether it names this one, perhaps with a slip. None if it names none."""
        named = self.top.get("ruleset", "").strip("\"' ")
        return nearest(named, [RULESET, f"the {RULESET}"], 0.7) is not None if named else None

    @property
    def is_scenario(self) -> bool:
        return not _OF_SCENARIO.isdisjoint({*self.top, *self.tables})

    @property
    def has_cards(self) -> bool:
        return not KIND_OF_KEY.keys().isdisjoint({*self.top, *self.tables})

    @property
    def is_sheet(self) -> bool:
        if self.aptitudes == len(Aptitude) and (self.top.keys() >= set(Aptitude) or "name" in self.top):
            return "map" not in self.top
        if self.is_scenario or self.ruleset is False:
            return False
        if self.ruleset is None:
            return len(self.top.keys() & set(Aptitude)) > 1
        return any(key in OF_CHARACTER for key in self.top) or ("name" in self.top and not self.has_cards)


def is_sheet(text: str) -> bool:
    return _outline(text).is_sheet


def is_cards(text: str) -> bool:
    outline = _outline(text)
    if outline.is_sheet or outline.is_scenario:
        return False
    if outline.ruleset is None:  # other rulesets' sheets have weapons too, but also figures above them
        return not KIND_OF_KEY.keys().isdisjoint(outline.tables) and len(outline.top) < 2
    return outline.ruleset and (outline.has_cards or len(outline.top) == 1)


def check_ruleset(table: Table, what: str) -> None:
    if "ruleset" not in table:
        table.error("", f"{what} has no 'ruleset'; add a line at the top: ruleset = \"{RULESET}\"")
    elif tidy(str(table.raw("ruleset"))).removeprefix("the_").removesuffix(".") != tidy(RULESET):
        table.refuse("ruleset", f'"{RULESET}", which {what} is written for')


def _outline(text: str) -> _Outline:
    top: dict[str, str] = {}
    tables, aptitudes, table = set(), set(), ""
    for raw in text.split("\n", _MOST_LINES)[:_MOST_LINES]:
        line = without_bullet(unmarked(raw[:200]))
        if header := _HEADER.fullmatch(line):
            tables.add(table := tidy(header[1]))
        elif pair := _PAIR.match(line):
            key = SHEET_SPELLINGS.get(tidy(pair[1]), tidy(pair[1]))
            if not table:
                top.setdefault(key, pair[2])
            if key in tuple(Aptitude) and "." not in table:
                aptitudes.add(key)
    return _Outline(top, tables, len(aptitudes))
