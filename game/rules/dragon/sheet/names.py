"""Cards by name. Nothing more is read of one until the whole shelf is known, since most name others."""

from collections.abc import Iterable

from game.engine.problems import hint
from game.engine.reading import catalogue
from game.engine.reading.naming import name_key, read_name
from game.engine.reading.tables import Table
from game.engine.ruleset import Shelf
from game.rules.dragon.model import Colour
from game.rules.dragon.sheet.keys import KIND_OF_KEY, SPELLINGS, Kind, member
from game.rules.dragon.sheet.signs import SIGNS

Draft = catalogue.Draft[Kind, None]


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

    def named(self, kind: Kind, name: str, entry: Table, key: str, others: Iterable[str] = ()) -> Draft | None:
        """Reports it if there is none. `others` are what else the key could have said."""
        if draft := self.meant(kind, name):
            return self.find(kind, draft.name, entry, key)
        return self.find(kind, name, entry, key, hint(name, [*others, *(each.name for each in self.of(kind))]))

    def spelled(self, kind: Kind, table: Table, key: str) -> str:
        """The name under a key, as its card spells it."""
        draft = self.named(kind, name, table, key) if (name := table.text(key)) else None
        return draft.name if draft else ""
