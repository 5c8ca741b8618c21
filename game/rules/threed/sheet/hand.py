"""The cards that a sheet gives its character: by name, written in place, or from its culture."""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.problems import Problem
from game.engine.reading.catalogue import has_error
from game.engine.reading.sheets import Listed, listed_cards
from game.engine.reading.tables import Table
from game.engine.ruleset import Shelf
from game.rules.threed.model import FISTS, Culture, Gear, Skill
from game.rules.threed.model.cards import Card
from game.rules.threed.sheet.catalogue import FORMAT, Catalogue, Draft
from game.rules.threed.sheet.equipment import MOST_COUNT
from game.rules.threed.sheet.fields import name_key
from game.rules.threed.sheet.keys import KIND_OF_KEY, Kind
from game.rules.threed.sheet.links import finish

C = TypeVar("C", bound=Card)


class Held(NamedTuple):
    """A card, and the key of the sheet's `entry` that brings it in."""

    card: Card
    entry: Table
    key: str
    is_sound: bool = True
    is_inborn: bool = False

    def error(self, message: str) -> None:
        self.entry.error(self.key, message)


class Hand:
    def __init__(self, sheet: Table, shelf: Shelf) -> None:
        self._problems, self._catalogue = sheet.problems, Catalogue(shelf)
        self.held: list[Held] = []
        self.missing: set[Kind] = set()
        """The kinds of which the sheet names a card that cannot be used."""
        entries = [(*listed, self._written(listed)) for listed in listed_cards(sheet, KIND_OF_KEY)]
        self._catalogue.add(draft for *_, draft in entries if draft and draft.card.name)
        for kind, entry, key, draft in entries:
            held = self._finish(draft, entry, key) if draft else self._named(kind, entry, key)
            if held is None or not held.is_sound:
                self.missing.add(kind)
            else:
                self._take(held)
        for held in [held for held in self.held if isinstance(held.card, Culture)][:1]:
            self._take_inborn(held)

    def of(self, kind: type[C]) -> tuple[C, ...]:
        """The changes of each name only cards that the character holds, so that no other file alters a save."""
        names = {FISTS.name, *(held.card.name for held in self.held)}
        return tuple(_narrowed(held.card, names) for held in self.held if isinstance(held.card, kind))

    def could_name(self, kind: Kind, name: str) -> bool:
        return self._catalogue.get(kind, name) is not None

    def untrained(self) -> tuple[Skill, ...]:
        """A faulty one is left out, with a warning, since the sheet does not ask for it."""
        taken, found = {name_key(held.card.name) for held in self.held}, []
        for draft in self._catalogue:
            if isinstance(draft.card, Skill) and draft.card.untrained and name_key(draft.name) not in taken:
                problems: list[Problem] = []
                card = finish(draft, self._catalogue, problems)
                if isinstance(card, Skill) and not has_error(problems):
                    found.append(replace(card, changes=()))
                elif draft.table.file:
                    message = f"{card.name} has a fault, so no one can try it untrained; check this file"
                    self._problems.append(Problem(message, draft.table.line(), draft.table.file, "warning"))
        return tuple(found)

    def _written(self, listed: Listed[Kind]) -> Draft | None:
        if not listed.is_written:
            return None
        draft = FORMAT.draft(listed.kind, listed.entry)
        # A map or another card names it as the shelf spells it.
        twin = self._catalogue.get(listed.kind, draft.card.name)
        return draft._replace(name=twin.name, card=replace(draft.card, name=twin.name)) if twin else draft

    def _named(self, kind: Kind, entry: Table, key: str) -> Held | None:
        if (name := entry.text(key)) is None:
            return None
        name, count = self._catalogue.counted(kind, name)
        count = entry.whole("count", 1, MOST_COUNT) if count is None else count
        if (draft := self._catalogue.find(kind, name, entry, key)) is None:
            return None
        held = self._finish(draft, entry, key)
        if not held.is_sound and draft.table.file:
            held.error(f"the card '{draft.card.name}' has a fault; mend it in {draft.table.file}")
        if count is not None and isinstance(held.card, Gear):
            return held._replace(card=replace(held.card, count=count))
        if count not in (None, 1):
            held.error(f"a {kind.word} has no count; name it once")
        return held

    def _finish(self, draft: Draft, entry: Table, key: str) -> Held:
        problems: list[Problem] = []
        card = finish(draft, self._catalogue, problems)
        self._problems += problems
        return Held(card, entry, key, not has_error(problems))

    def _take(self, held: Held) -> None:
        card = held.card
        twin = next((other for other in self.held if _clash(card, other.card)), None)
        if twin is None:
            self.held.append(held)
        elif isinstance(card, Gear) and isinstance(twin.card, Gear) and replace(twin.card, count=card.count) == card:
            card = replace(card, count=card.count + twin.card.count)
            self.held[self.held.index(twin)] = twin._replace(card=card)
        elif isinstance(card, Culture):
            held.error(f"a character has one culture, and this is already {twin.card.name}; remove one")
        else:
            held.error(f"the character already has a card named '{card.name}'; remove or rename one")
        if isinstance(card, Gear) and not 1 <= card.count <= _most_of(card):
            mend = f"give from 1 to {MOST_COUNT}" if _most_of(card) > 1 else "name it once"
            held.error(f"a character cannot have {card.count} of {card.name}; {mend}")

    def _take_inborn(self, culture: Held) -> None:
        assert isinstance(culture.card, Culture)
        for name in culture.card.skills:
            listed = next((n for n, held in enumerate(self.held) if held.card.name == name), None)
            if listed is not None and isinstance(self.held[listed].card, Skill):
                self.held[listed] = self.held[listed]._replace(is_inborn=True)
            elif draft := self._catalogue.get(Kind.SKILL, name):
                self._take(self._finish(draft, culture.entry, culture.key)._replace(is_inborn=True))


def _clash(one: Card, other: Card) -> bool:
    """Orders tell gear and skills apart by name alone."""
    if isinstance(one, Culture) and isinstance(other, Culture):
        return True
    alike = type(one) is type(other) or (isinstance(one, Gear | Skill) and isinstance(other, Gear | Skill))
    return alike and name_key(one.name) == name_key(other.name)


def _most_of(card: Gear) -> int:
    return 1 if card.comes_singly else MOST_COUNT


def _narrowed(card: C, names: set[str]) -> C:
    if not isinstance(card, Gear | Skill):
        return card
    changes = (replace(each, cards=tuple(name for name in each.cards if name in names)) for each in card.changes)
    return replace(card, changes=tuple(changes))
