"""Tells a ruleset's TOML sheets and card files from each other and from scenarios, even when they are not valid."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.markup import unmarked, without_bullet
from game.engine.problems import nearest
from game.engine.reading.tables import Table, tidy

_OF_SCENARIO = {"map", "unit", "goal", "side", "options", "turn_order", "round_limit"}
_HEADER = re.compile(r"\[(\[?)\s*([\w. -]+?)\s*\]\]?\s*(#.*)?")
_PAIR = re.compile(r"""["']?([A-Za-z][\w -]*?)["']?\s*[=:]\s*([^#]*)""")
_MOST_LINES = 3000


class Outline(NamedTuple):
    top: dict[str, str]
    """The keys above every table, with their values as typed."""
    tables: dict[str, bool]
    """Each with whether it is written as one of a list."""
    outer_keys: set[str]
    """Every key outside the inner tables of cards."""
    ruleset: bool | None
    """Whether it names the one that asks, perhaps with a slip. None if it names none."""

    @property
    def is_scenario(self) -> bool:
        return self.has_any(_OF_SCENARIO)

    def has_any(self, keys: Collection[str]) -> bool:
        return any(key in keys for key in (*self.top, *self.tables))


@dataclass(frozen=True, kw_only=True, eq=False)
class Signs:
    ruleset: str
    shows_sheet: Callable[[Outline], bool]
    spellings: Mapping[str, str]
    """Of a sheet's keys."""
    card_keys: Collection[str]
    telltale_cards: Collection[str]
    """The tables by which a card file is known when it names no ruleset."""

    def is_sheet(self, text: str) -> bool:
        return self.shows_sheet(self._outline(text))

    def is_cards(self, text: str) -> bool:
        outline = self._outline(text)
        if self.shows_sheet(outline) or outline.is_scenario:
            return False
        if outline.ruleset is None:  # other rulesets' sheets may have such tables too, but also figures above them
            return any(table in self.telltale_cards for table in outline.tables) and len(outline.top) < 2
        return outline.ruleset and (outline.has_any(self.card_keys) or len(outline.top) == 1)

    def check_ruleset(self, table: Table, what: str) -> None:
        if "ruleset" not in table:
            table.error("", f"{what} has no 'ruleset'; add a line at the top: ruleset = \"{self.ruleset}\"")
        elif tidy(str(table.raw("ruleset"))).removeprefix("the_").removesuffix(".") != tidy(self.ruleset):
            table.refuse("ruleset", f'"{self.ruleset}", which {what} is written for')

    def _outline(self, text: str) -> Outline:
        top: dict[str, str] = {}
        tables, outer_keys, table = {}, set(), ""
        for raw in text.split("\n", _MOST_LINES)[:_MOST_LINES]:
            line = " ".join(without_bullet(unmarked(raw[:200])).split())
            if header := _HEADER.fullmatch(line):
                tables[table := tidy(header[2])] = bool(header[1])
            elif pair := _PAIR.match(line):
                key = self.spellings.get(tidy(pair[1]), tidy(pair[1]))
                if not table:
                    top.setdefault(key, pair[2])
                if "." not in table:
                    outer_keys.add(key)
        named = top.get("ruleset", "").strip("\"' ")
        is_ours = nearest(named, [self.ruleset, f"the {self.ruleset}"], 0.7) is not None
        return Outline(top, tables, outer_keys, is_ours if named else None)
