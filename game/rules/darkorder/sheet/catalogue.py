"""This ruleset's kinds of card, as the engine's catalogue reads them, and the cards that one names."""

from game.engine.problems import hint
from game.engine.reading import catalogue
from game.engine.reading.naming import COMMAS, name_key, read_name
from game.engine.reading.tables import Table
from game.engine.ruleset import Shelf
from game.rules.darkorder.model import UNARMED, Card, Weapon
from game.rules.darkorder.sheet.keys import KIND_OF_KEY, LEARNT, Kind
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.records import read_card
from game.rules.darkorder.sheet.signs import SIGNS

Draft = catalogue.Draft[Kind, Card | None]
"""Its card is None if a field of it could not be read."""


def _read(kind: Kind, table: Table) -> tuple[str, Card | None]:
    return read_name(table.reporting_to([])), read_card(kind, table)


FORMAT = catalogue.CardFormat(
    signs=SIGNS, kind_of_key=KIND_OF_KEY, usual_kind=Kind.WEAPON, read=_read, name_key=name_key
)


class Catalogue(catalogue.Catalogue[Kind, Card | None]):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(FORMAT, shelf)

    def named(self, kind: Kind, name: str, entry: Table, key: str) -> Draft | None:
        """Reports it if there is none."""
        kinds = (kind, *LEARNT) if kind in LEARNT else (kind,)
        if draft := next(filter(None, (self.meant(each, name) for each in kinds)), None):
            return self.find(draft.kind, draft.name, entry, key)
        known = [draft.name for draft in self if draft.kind in kinds]
        return self.find(kind, name, entry, key, hint(name, known) if known else "")

    def take(self, draft: Draft | None, entry: Table, key: str) -> Card | None:
        """The card for a key that asks for it. If it is faulty, so is the key."""
        if draft is None:
            return None
        entry.problems.extend(draft.problems)
        if not catalogue.has_error(draft.problems):
            return draft.card
        if draft.table.file:
            entry.error(key, f"the {draft.kind.word} '{draft.name}' has a fault; mend it in {draft.table.file}")
        return None

    def powers_of(self, origin: Background | Calling, table: Table, key: str = "") -> list[Card]:
        """A background's skill, or a class's spells and abilities. `table` is the origin's own."""
        key = key or ("skill" if isinstance(origin, Background) else "powers")
        entries = ((entry, entry.prose(key)) for entry in table.entries(key, 99, COMMAS))
        cards = (self.take(self.named(Kind.ABILITY, name, entry, key), entry, key) for entry, name in entries if name)
        return [card for card in cards if card]

    def trainable(self) -> dict[str, str]:
        """Each weapon type, spell, ability and item, by its `name_key`."""
        types = (draft.card.type for draft in self if isinstance(draft.card, Weapon))
        powers = (draft.name for draft in self if draft.kind in (*LEARNT, Kind.ITEM))
        return {name_key(name): name for name in (UNARMED.type, *types, *powers)}
