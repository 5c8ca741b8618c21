"""Finishes a card by resolving the fields that name other cards."""

import re

from msgspec.structs import replace

from game.engine.english import listed
from game.engine.problems import Problem, hint, nearest
from game.engine.reading.catalogue import has_error
from game.engine.reading.naming import COMMAS
from game.engine.reading.tables import Table
from game.rules.threed.model import FISTS, Armor, Category, Change, Culture, Gear, Item, Skill, Weapon
from game.rules.threed.model.cards import Card
from game.rules.threed.sheet import fields
from game.rules.threed.sheet.catalogue import Catalogue, Draft
from game.rules.threed.sheet.fields import name_key
from game.rules.threed.sheet.keys import Kind

_USUAL_DAMAGE = ("cutting", "piercing", "crushing", "fire", "frost")
_NEAR_MISS = 0.75
_MOST_NAMES = 32
_MOST_CHANGES = 8
_AMOUNTS = {
    "modifier": "a skill that is checked",
    "time": "a skill or item that is used",
    "duration": "a skill that lasts a number of seconds",
    "damage_force": "a skill that is a blow (a weapon takes penetration)",
    "heal": "a skill or item that heals",
    "range": "a skill or weapon that has one",
    "penetration": "a weapon",
    "reload": "a weapon that is fired",
    "rank": "armour",
}


def finish(draft: Draft, catalogue: Catalogue, problems: list[Problem]) -> Card:
    """All that is wrong with the card is added to `problems`."""
    problems += draft.problems
    card, table = draft.card, draft.table.reporting_to(problems)
    if isinstance(card, Culture):
        entries = table.entries("skills", _MOST_NAMES, COMMAS)
        skills = (_skill_named(entry, "skills", catalogue) for entry in entries)
        return replace(card, skills=tuple(dict.fromkeys(skill for skill in skills if skill)))
    if isinstance(card, Skill):
        card = replace(card, builds_on=_skill_named(table, "builds_on", catalogue))
        if card.builds_on == card.name != "":
            table.error("builds_on", "a skill cannot build on itself; name the lesser skill")
    if isinstance(card, Skill | Gear):
        _warn_of_slips(card, table, catalogue)
        entries = [each for entry in table.entries("changes", _MOST_CHANGES) if (each := _change_table(entry))]
        card = replace(card, changes=tuple(_change(entry, catalogue) for entry in entries))
    return card


def _skill_named(table: Table, key: str, catalogue: Catalogue) -> str:
    draft = catalogue.find(Kind.SKILL, name, table, key) if (name := table.text(key)) else None
    return draft.card.name if draft else ""


def _change_table(entry: Table) -> Table | None:
    return entry.table("changes", 'cards = ["Sword"], penetration = 10')


def _change(table: Table, catalogue: Catalogue) -> Change:
    before = len(table.problems)
    table.respell({"card": "cards"})
    table.allow_only(("cards", *_AMOUNTS), "a change", {})
    amounts = {key: n for key in _AMOUNTS if (n := table.whole(key, -fields.MOST_MODIFIER, fields.MOST_MODIFIER))}
    entries = table.entries("cards", _MOST_NAMES, COMMAS)
    groups = [_group(words, entry, catalogue) for entry in entries if (words := entry.text("cards"))]
    named = [card for _, cards in groups for card in cards]
    if len(table.problems) == before:
        if not entries:
            table.error("cards", 'this change names no card; add one, like: cards = ["Sword"]')
        if not amounts:
            table.error("", f"this change adds nothing; give it one of: {', '.join(_AMOUNTS)}")
        # A faulty card may lack a field only because it could not be read.
        is_sure = named and not any(has_error(draft.problems) and draft.card in named for draft in catalogue)
        for key in (key for key in amounts if is_sure and not any(_takes(card, key) for card in named)):
            table.error(key, f"{key} does nothing to these cards; it changes only {_AMOUNTS[key]}")
    cards = dict.fromkeys(card.name for card in named if any(_takes(card, key) for key in amounts))
    return Change(tuple(cards), listed(label for label, _ in groups), **amounts)


def _group(words: str, entry: Table, catalogue: Catalogue) -> tuple[str, list[Card]]:
    """The cards that some words stand for, and what to call them."""
    key = name_key(words)
    cards: list[Card] = [*(draft.card for draft in catalogue if isinstance(draft.card, Skill | Gear)), FISTS]
    if found := [card for card in cards if name_key(card.name) == key]:
        return found[0].name, found
    if found := [card for card in cards if re.fullmatch(rf"{re.escape(key)} [0-9]+", name_key(card.name))]:
        return found[0].name.rpartition(" ")[0], found
    if (category := key.removesuffix(" skills").replace("ised", "ized")) in tuple(Category):
        skills: list[Card] = [card for card in cards if isinstance(card, Skill) and category in card.categories]
        return f"{category.title()} skills", skills
    kinds = {*_USUAL_DAMAGE, *(kind for card in cards for kind in _damage_kinds(card))}
    if (kind := fields.damage_kind(words)) in kinds:
        return f"{kind} blows", [c for c in cards if isinstance(c, Skill | Weapon) and c.damage_kind == kind]
    mend = catalogue.suspicion(words) or hint(words, [*(card.name for card in cards), *Category, *sorted(kinds)])
    entry.error("cards", f"there is no card, skill category or kind of damage '{words[:60]}'; {mend}")
    return words, []


def _takes(card: Card, amount: str) -> bool:
    """Whether a change to this field makes any difference to the card."""
    match amount:
        case "modifier":
            return isinstance(card, Skill) and not card.passive
        case "time":
            return card.is_usable if isinstance(card, Skill) else isinstance(card, Item) and card.heal > 0
        case "penetration":
            return isinstance(card, Weapon)
        case "reload":
            return isinstance(card, Weapon) and card.is_fired
        case "rank":
            return isinstance(card, Armor)
    return amount in card.__struct_fields__ and bool(getattr(card, amount))


def _damage_kinds(card: Card) -> list[str]:
    if isinstance(card, Armor):
        return [kind for kind, _ in card.against]
    return [card.damage_kind] if isinstance(card, Skill | Weapon) and card.damage_kind else []


def _warn_of_slips(card: Card, table: Table, catalogue: Catalogue) -> None:
    """Kinds of damage are free words, so a misspelt one would quietly match nothing."""
    for kind in (kind for kind in _damage_kinds(card) if kind not in _USUAL_DAMAGE):
        others = (draft.card for draft in catalogue if draft.card.name != card.name)
        known = sorted({*_USUAL_DAMAGE, *(each for other in others for each in _damage_kinds(other))})
        if kind not in known and (meant := nearest(kind, known, _NEAR_MISS)):
            key = "against" if isinstance(card, Armor) else "damage_kind"
            table.warn(key, f"no other card has '{kind}' damage; did you mean '{meant}'?")
