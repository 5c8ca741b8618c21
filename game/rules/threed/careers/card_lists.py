"""Brings the cards that a sheet lists, or writes out, into line with those that its character now holds."""

from collections.abc import Mapping, Sequence

from game.engine.reading.drafts import Draft
from game.engine.reading.sheets import listed_cards
from game.engine.reading.tables import tidy
from game.engine.ruleset import Shelf
from game.rules.threed.careers.person import Person
from game.rules.threed.model import Gear
from game.rules.threed.model.cards import Card
from game.rules.threed.sheet.catalogue import Catalogue
from game.rules.threed.sheet.characters import BAGGAGE
from game.rules.threed.sheet.fields import name_key
from game.rules.threed.sheet.keys import KIND_OF_KEY, SHEET_SPELLINGS, Kind
from game.rules.threed.sheet.signs import as_read


def with_cards(draft: Draft, before: Person, after: Person, shelf: Shelf) -> Draft:
    for kind in Kind:
        old, new = _entries(before, kind), _entries(after, kind)
        changes = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
        if kind is Kind.ITEM and BAGGAGE in before.written and "carried_weight" in draft.table:
            changes.pop(name_key(BAGGAGE), None)
        if changes:
            draft = _relisted(_without_tables(draft, kind, changes), kind, changes, Catalogue(shelf))
    return draft


def _entries(person: Person, kind: Kind) -> dict[str, str]:
    """Each card as a list would name it, by the key of its name."""
    character = person.character
    cards: Mapping[Kind, Sequence[Card]] = {
        Kind.CULTURE: [character.culture] if character.culture else [],
        Kind.PROFESSION: character.professions,
        Kind.WEAPON: character.weapons,
        Kind.ARMOR: character.armor,
        Kind.ITEM: character.items,
        Kind.SKILL: person.learned,
    }
    return {name_key(card.name): counted_name(card) for card in cards[kind]}


def counted_name(card: Card) -> str:
    return card.name + (f" x{card.count}" if isinstance(card, Gear) and card.count > 1 else "")


def _relisted(draft: Draft, kind: Kind, changes: Mapping[str, str | None], catalogue: Catalogue) -> Draft:
    """A card whose count has changed keeps its place, and a new one goes last."""
    usual = kind.value if kind in (Kind.CULTURE, Kind.ARMOR) else f"{kind}s"
    keys = sorted((key for key in KIND_OF_KEY if KIND_OF_KEY[key] is kind), key=lambda key: key != usual)
    waiting, entries, listed = dict(changes), list[object](), draft.listed(keys)
    for entry in listed:
        key = name_key(catalogue.counted(kind, _name_in(entry))[0])
        entries += filter(None, [waiting.pop(key, None) if key in changes else entry])
    entries += filter(None, waiting.values())
    if kind is Kind.CULTURE:
        return draft.with_values(**dict.fromkeys(keys) | {usual: next(iter(entries), None)})
    return draft if entries == listed else draft.with_list(keys, entries)


def _name_in(entry: object) -> str:
    if isinstance(entry, dict):
        return next((str(value) for key, value in entry.items() if tidy(key) == "name"), "")
    return str(entry)


def _without_tables(draft: Draft, kind: Kind, changes: Mapping[str, str | None]) -> Draft:
    """A card that has a table of its own is the player's work, so its lines stay as remarks."""
    table, lines = draft.table.reporting_to([]), draft.text.split("\n")
    read, going = as_read(draft.text).split("\n"), set[int]()
    for card in listed_cards(table, KIND_OF_KEY):
        first = card.entry.line() or 1
        is_changed = card.kind is kind and card.key == "name" and name_key(card.entry.text("name") or "") in changes
        if is_changed and "=" not in read[first - 1].partition("#")[0] and "{" not in read[first - 1]:
            going |= {first, *(line for key in card.entry for line in card.entry.starts(key))}
    if not going:
        return draft
    starts, is_going = {line for key in table for line in table.starts(key)}, False
    for number, line in enumerate(lines, 1):
        is_going = number in going if number in starts else is_going
        if is_going and line.strip()[:1] not in ("", "#"):
            lines[number - 1] = f"# {line}"
    return Draft("\n".join(lines), SHEET_SPELLINGS, as_read)
