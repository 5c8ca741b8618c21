"""Rewrites the lists of cards on a sheet, and its training."""

from collections.abc import Iterable

from game.engine.reading.drafts import Draft
from game.engine.reading.naming import name_key
from game.engine.reading.tables import Table
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.model import Card
from game.rules.darkorder.sheet.hand import bare_armor_name
from game.rules.darkorder.sheet.keys import KIND_OF_KEY, LEARNT, Kind

_HOMES = {Kind.WEAPON: "weapons", Kind.SPELL: "spells", Kind.ABILITY: "abilities", Kind.ITEM: "items"}


def keys_of(kind: Kind) -> list[str]:
    """The usual one first."""
    return sorted((key for key in KIND_OF_KEY if KIND_OF_KEY[key] is kind), key=lambda key: key != _HOMES.get(kind))


def written_refusal(hero: Hero, card: Card) -> str:
    """A card that is written out in place is its player's own work, so no button throws it away."""
    held = next(each for each in hero.hand.held if each.card.name == card.name and type(each.card) is type(card))
    is_written = held.key == "name" and not set(held.entry) <= {"name", "count"}
    return f"{card.name} is written out on the sheet; change it there, as text." * is_written


def without(hero: Hero, draft: Draft, kind: Kind, name: str) -> Draft:
    for each in LEARNT if kind in LEARNT else (kind,):
        entries = draft.listed(keys_of(each))
        if (kept := [entry for entry in entries if _named(hero, each, entry) != name_key(name)]) != entries:
            draft = draft.with_list(keys_of(each), kept)
    return draft


def with_card(hero: Hero, draft: Draft, kind: Kind, name: str, count: int = 1, is_first: bool = False) -> Draft:
    """It takes the place of any mention that it had, unless it is to come first."""
    entries = draft.listed(keys_of(kind))
    places = [number for number, entry in enumerate(entries) if _named(hero, kind, entry) == name_key(name)]
    kept = [entry for number, entry in enumerate(entries) if number not in places]
    draft_of = hero.hand.catalogue.get(kind, name)
    is_plain = count == getattr(draft_of and draft_of.card, "count", 1)
    kept.insert(0 if is_first else next(iter(places), len(kept)), name if is_plain else f"{name} x{count}")
    return draft.with_list(keys_of(kind), kept)


def with_training(draft: Draft, name: str, points: int) -> Draft:
    typed = next((key for key in _training(draft) if name_key(key) == name_key(name)), name)
    return draft.with_values(training=_training(draft) | {typed: points})


def without_training(draft: Draft, names: Iterable[str]) -> Draft:
    dropped = set(map(name_key, names))
    kept = {key: points for key, points in _training(draft).items() if name_key(key) not in dropped}
    return draft if kept == _training(draft) else draft.with_values(training=kept or None)


def _training(draft: Draft) -> dict[str, object]:
    return dict(own) if isinstance(own := draft.table.raw("training"), dict) else {}


def _named(hero: Hero, kind: Kind, entry: object) -> str:
    """The key of the card that an entry stands for, however it is spelt."""
    typed = str(Table(entry, "", []).raw("name") if isinstance(entry, dict) else entry)
    name = bare_armor_name(kind, typed) or hero.hand.catalogue.counted(kind, typed)[0]
    drafts = (hero.hand.catalogue.meant(each, name) for each in ((kind, *LEARNT) if kind in LEARNT else (kind,)))
    return name_key(next((draft.name for draft in drafts if draft), name))
