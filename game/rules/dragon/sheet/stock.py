"""The cards of one shelf, read in full, and the codex that its units bring to a battle."""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from game.engine.problems import Problem
from game.engine.reading.catalogue import has_error
from game.engine.reading.tables import Table
from game.engine.ruleset import Shelf
from game.rules.dragon.model import Breath, Class, Codex, Die, Icon, Item, Region, Species, Spell
from game.rules.dragon.model.codex import SUMMONED_DRAGONS
from game.rules.dragon.sheet.dice import PLAIN_ICONS, read_die, read_item
from game.rules.dragon.sheet.keys import Kind
from game.rules.dragon.sheet.names import Draft, Names
from game.rules.dragon.sheet.records import RecordReader

_RECORDS: dict[Kind, type[Struct]] = {
    Kind.ICON: Icon,
    Kind.SPELL: Spell,
    Kind.SPECIES: Species,
    Kind.REGION: Region,
    Kind.BREATH: Breath,
}

S = TypeVar("S", bound=Struct)


class Reading(NamedTuple):
    """A faulty die or item is there as far as it could be read, and any other faulty card may be None."""

    card: Struct | None
    problems: tuple[Problem, ...]


class Stock:
    def __init__(self, shelf: Shelf) -> None:
        self.names = Names(shelf)
        self._readings: dict[tuple[Kind, str], Reading] = {}

    def reading(self, draft: Draft) -> Reading:
        if (key := (draft.kind, draft.name)) not in self._readings:
            problems = list(draft.problems)
            self._readings[key] = Reading(self._read(draft, draft.table.reporting_to(problems)), tuple(problems))
        return self._readings[key]

    def take(self, draft: Draft | None, kind: type[S], entry: Table, key: str) -> S | None:
        """The card for a key that asks for it. If it is faulty, so is the key."""
        if draft is None:
            return None
        card, problems = self.reading(draft)
        entry.problems.extend(problems)
        if has_error(problems):
            file = next(problem.file for problem in problems if problem.severity == "error")
            entry.error(key, f"the {draft.kind} '{draft.name}' has a fault; mend it in {file}")
            return None
        assert isinstance(card, kind)
        return card

    def find_icon(self, name: str, entry: Table) -> Icon | None:
        return self.take(self.names.named(Kind.ICON, name, entry, "faces", PLAIN_ICONS), Icon, entry, "faces")

    @cached_property
    def dice(self) -> list[tuple[Draft, Die]]:
        """Faulty ones too, so that a sheet which would have had one learns why it cannot."""
        read = ((draft, self.reading(draft).card) for draft in self.names.of(Kind.DIE))
        return [(draft, die) for draft, die in read if isinstance(die, Die)]

    def die_for(self, species: str, kind: Class, health: int) -> Die | None:
        """The first that suits, as a battle would choose it. It may be faulty."""
        return self._all_dice.die_for(species, kind, health)

    @cached_property
    def _all_dice(self) -> Codex:
        return Codex(dice=tuple(die for _, die in self.dice))

    @cached_property
    def codex(self) -> Codex:
        return Codex(
            icons=self.sound(self.names.of(Kind.ICON)),
            spells=self.sound(self.names.of(Kind.SPELL)),
            species=self.sound(self.names.of(Kind.SPECIES)),
            regions=self.sound(self.names.of(Kind.REGION)),
            breaths=self.sound(self.names.of(Kind.BREATH)),
            dice=self.sound(self._reserves),
        )

    @cached_property
    def gaps(self) -> tuple[Problem, ...]:
        """Warnings of what the codex lacks through a fault, which no sheet asks for but any battle might."""
        drafts = [*(draft for draft in self.names if draft.kind in _RECORDS), *self._reserves]
        lost = dict.fromkeys(self.names.faults, "some of its cards")
        for draft in drafts:
            if fault := next((each for each in self.reading(draft).problems if each.severity == "error"), None):
                lost.setdefault(fault, f"the {draft.kind} '{draft.name}'")
        told = "a fault here may keep {} out of every battle; check this file"
        return tuple(Problem(told.format(what), fault.line, fault.file, "warning") for fault, what in lost.items())

    @cached_property
    def _reserves(self) -> list[Draft]:
        """The dice that a unit can become or summon."""
        species = self.sound(self.names.of(Kind.SPECIES))
        wanted = {each.name for each in species if each.mutates or each.rises or each.is_kin}
        dragons = [draft for draft, die in self.dice if die.kind is Class.DRAGON][:SUMMONED_DRAGONS]
        return [draft for draft, die in self.dice if die.species in wanted and die.kind is not Class.DRAGON] + dragons

    def sound(self, drafts: list[Draft]) -> tuple[Any, ...]:
        return tuple(card for card, problems in map(self.reading, drafts) if not has_error(problems))

    def _read(self, draft: Draft, table: Table) -> Die | Item | Struct | None:
        if draft.kind is Kind.DIE:
            return read_die(table, draft.name, self.names, self.find_icon)
        if draft.kind is Kind.ITEM:
            return read_item(table, draft.name, self.find_icon)
        return RecordReader(self.names, draft.kind).read(_RECORDS[draft.kind], table)


@lru_cache(maxsize=8)
def stock_of(shelf: Shelf) -> Stock:
    return Stock(shelf)
