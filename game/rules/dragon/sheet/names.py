"""Cards by name. Nothing more is read of one until the whole shelf is known, since most name others."""

import re
from collections.abc import Iterable

from game.engine import catalogue
from game.engine.problems import hint
from game.engine.ruleset import Shelf
from game.engine.tables import Table
from game.engine.words import plain
from game.rules.dragon.model import Colour
from game.rules.dragon.sheet.keys import KIND_OF_KEY, SPELLINGS, Kind, member, name_key, singular
from game.rules.dragon.sheet.signs import SIGNS

_LONGEST_NAME = 40

Draft = catalogue.Draft[Kind, None]


def read_name(table: Table) -> str:
    name = " ".join(plain(table.text("name") or "").split())
    if name and (not re.match(r"[^\W_]", name) or re.search("[:#,;]", name) or len(name) > _LONGEST_NAME):
        mend = f"start it with a letter or digit, keep it to {_LONGEST_NAME} characters, and leave out : # , and ;"
        table.error("name", f"sheets and orders could not name '{name[:60]}'; {mend}")
    return name


def _named(kind: Kind, table: Table) -> tuple[str, None]:
    table.respell(SPELLINGS)
    if kind is Kind.BREATH:
        table.require({"colour": '"red"'}, "this breath")
        return str(member(table, "colour", Colour) or ""), None
    table.require({"name": f'"My {kind.title()}"'}, f"this {kind}")
    return read_name(table), None


FORMAT = catalogue.CardFormat(signs=SIGNS, kind_of_key=KIND_OF_KEY, usual_kind=Kind.DIE, read=_named, name_key=name_key)


class Names(catalogue.Catalogue[Kind, None]):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(FORMAT, shelf)

    def of(self, kind: Kind) -> list[Draft]:
        return [draft for draft in self if draft.kind is kind]

    def meant(self, kind: Kind, name: str) -> Draft | None:
        """In the singular or the plural."""
        alike = (draft for draft in self if draft.kind is kind and singular(draft.name) == singular(name))
        return self.get(kind, name) or next(alike, None)

    def named(self, kind: Kind, name: str, entry: Table, key: str, others: Iterable[str] = ()) -> Draft | None:
        """Reports it if there is none. `others` are what else the key could have said."""
        if draft := self.meant(kind, name):
            return self.find(kind, draft.name, entry, key)
        return self.find(kind, name, entry, key, hint(name, [*others, *(each.name for each in self.of(kind))]))

    def spelled(self, kind: Kind, table: Table, key: str) -> str:
        """The name under a key, as its card spells it."""
        draft = self.named(kind, name, table, key) if (name := table.text(key)) else None
        return draft.name if draft else ""
