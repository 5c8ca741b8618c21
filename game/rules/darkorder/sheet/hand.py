"""The cards that a sheet gives its character: by name, written in place, or from its background and class."""

import re
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.reading.naming import name_key
from game.engine.reading.records import MOST_AMOUNT
from game.engine.reading.sheets import Listed, listed_cards
from game.engine.reading.tables import Table
from game.engine.ruleset import Shelf
from game.rules.darkorder.model import DIE, UNARMED, Armor, Card, Form, Power
from game.rules.darkorder.sheet.catalogue import FORMAT, Catalogue, Draft
from game.rules.darkorder.sheet.keys import KIND_OF_KEY, Kind
from game.rules.darkorder.sheet.origins import Background, Calling

_BARE_ARMOR = "Armour"
_NUMBER = re.compile(r"\s*[-+]?[0-9][0-9.]*\s*")

C = TypeVar("C", bound=Card)


class Held(NamedTuple):
    """A card, and the key of the sheet's `entry` that brings it in."""

    card: Card
    entry: Table
    key: str

    @property
    def has_own_training(self) -> bool:
        return self.key == "name" and "training" in self.entry


class Hand:
    def __init__(self, sheet: Table, shelf: Shelf) -> None:
        self.catalogue = Catalogue(shelf)
        self.held: list[Held] = []
        self.origins: list[Table] = []
        """The table of its background and of its class, wherever those are written."""
        self.is_whole = True
        """Whether every card that the sheet lists could be read."""
        listed = [
            (each, FORMAT.draft(each.kind, each.entry) if each.is_written else None)
            for each in listed_cards(sheet, KIND_OF_KEY)
        ]
        self.catalogue.add(draft for _, draft in listed if draft and draft.name)
        given = [held for each, draft in listed for held in self._read(each, draft)]
        own = {name_key(held.card.name) for held in self.held if isinstance(held.card, Power)}
        # What the sheet lists too, or writes out with other figures, is held once.
        inborn = {name_key(held.card.name): held for held in given if name_key(held.card.name) not in own}
        listed_ones, self.held = self.held, []
        for held in (*inborn.values(), *listed_ones):
            self._hold(held)

    def of(self, kind: type[C]) -> list[C]:
        return [held.card for held in self.held if isinstance(held.card, kind)]

    def _read(self, listed: Listed[Kind], draft: Draft | None) -> list[Held]:
        """Take a card. Returns those that it gives in turn."""
        kind, entry, key = listed
        count = None
        if draft is None:
            if bare_armor_name(kind, str(entry.raw(key))):
                value = entry.whole(key, 0, DIE)
                self.held += [Held(Armor(name=_BARE_ARMOR, value=value), entry, key)] if value else []
                return []
            if not entry.raw(key) or (name := entry.text(key)) is None:
                entry.refuse(key, f"the name of a {kind.word} in quotes, or no such line")
                return []
            if kind is Kind.WEAPON and name_key(name) == name_key(UNARMED.name):
                return []
            name, count = self.catalogue.counted(kind, name)
            count = entry.whole("count", 1, MOST_AMOUNT) if count is None else count
            draft = self.catalogue.named(kind, name, entry, key)
        card = self.catalogue.take(draft, entry, key)
        if card is None or draft is None:
            self.is_whole = False
            return []
        if count is not None and _is_item(card):
            card = replace(card, count=count)
        elif count not in (None, 1):
            entry.error(key, f"only items are counted; name {card.name} once")
        self.held.append(Held(card, entry, key))
        if not isinstance(card, Background | Calling):
            return []
        self.origins.append(table := draft.table.reporting_to(entry.problems))
        return [Held(power, entry, key) for power in self.catalogue.powers_of(card, table)]

    def _hold(self, held: Held) -> None:
        card, entry, key = held
        twin = next((other for other in self.held if _clash(card, other.card)), None)
        if name_key(card.name) == name_key(UNARMED.name):
            entry.error(key, f"everyone has {UNARMED.name}; rename this card, or train it, like: unarmed = 3")
        elif twin is None:
            self.held.append(held)
        elif isinstance(card, Background | Calling):
            entry.error(key, f"this character is already a {twin.card.name}; remove one")
        elif isinstance(card, Power) and _is_item(card) and _one(card) == _one(twin.card):
            assert isinstance(twin.card, Power)
            card = replace(card, count=card.count + twin.card.count)
            self.held[self.held.index(twin)] = twin._replace(card=card)
        else:
            entry.error(key, f"the character already has a card named '{card.name}'; remove or rename one")
        if isinstance(card, Power) and not 1 <= card.count <= MOST_AMOUNT:
            entry.error(key, f"a character cannot have {card.count} of {card.name}; give from 1 to {MOST_AMOUNT}")


def bare_armor_name(kind: Kind, typed: str) -> str:
    """Of the piece that a plain number gives, if it is one."""
    return _BARE_ARMOR if kind is Kind.ARMOR and _NUMBER.fullmatch(typed) else ""


def _is_item(card: Card) -> bool:
    return isinstance(card, Power) and card.form is Form.ITEM


def _one(card: Card) -> Card:
    return replace(card, count=1) if _is_item(card) else card


def _clash(one: Card, other: Card) -> bool:
    """A character has one background and one class, and orders tell its other cards apart by name alone."""
    if isinstance(one, Background | Calling) or isinstance(other, Background | Calling):
        return type(one) is type(other)
    return name_key(one.name) == name_key(other.name)
