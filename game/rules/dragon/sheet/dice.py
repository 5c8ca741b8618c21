"""Reads a unit's die or an item, and its faces."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product

from game.engine.markup import plain
from game.engine.problems import hint
from game.engine.reading.catalogue import has_error
from game.engine.reading.naming import COMMAS
from game.engine.reading.records import MOST_AMOUNT
from game.engine.reading.tables import Table, tidy
from game.engine.showing.looks import LOOKS
from game.rules.dragon.model import ID, Class, Colour, Die, Face, Icon, Item, Occasion, Reroll, Result
from game.rules.dragon.sheet.keys import HOMES, Kind, member, word
from game.rules.dragon.sheet.names import Names
from game.rules.dragon.sheet.sense import needs_number

MOST_SIDES = 100
MOST_HEALTH = 5
PLAIN_ICONS = ("ID", *map(str, Result))
_MOST_REROLLS = Fraction(9, 10)
"""Of a die's faces. With all of them a roll never ends, and with nearly all its odds cannot be worked out in time."""
_HEALTH_OF_CLASS = {Class.MONSTER: 4, Class.DRAGON: 5}
_ITEM_ID = 4
_FACE = re.compile(r"(?:(?P<before>[0-9]+) *)?(?P<icon>[^\W\d](?:[^\W\d]|[ '-])*?)[ :]*(?P<after>[0-9]+)?\.?")
_FACES = '"ID 1, melee 1, melee 2, missile 1, maneuver 1, save 1"'
_PURPOSES = (*((Occasion(result),) for result in Result), (Occasion.MELEE_SAVE, Occasion.SAVE))

IconFinder = Callable[[str, Table], Icon | None]
"""The icon that a face names. It reports one that is unknown or faulty."""


def read_die(table: Table, name: str, names: Names, find: IconFinder, owner: Die | None = None) -> Die:
    """As much as is sound. One that is written in a sheet takes the species and class that it lacks from `owner`."""
    table.allow_only(("name", "species", "class", "health", "faces", "pool", "look", "notes"), "a die", HOMES)
    table.require({"faces": _FACES} | ({} if owner else {"class": '"heavy"'}), "this die")
    species = names.spelled(Kind.SPECIES, table, "species") or (owner.species if owner else "")
    kind = member(table, "class", Class) or (owner.kind if owner else Class.LIGHT)
    faces = _faces(table, find)
    ids = [face.amount for face in faces if face.icon == ID and face.amount]
    health = table.whole("health", 1, MOST_HEALTH) or next(iter(ids), _HEALTH_OF_CLASS.get(kind, 0))
    if "health" not in table and not 1 <= health <= MOST_HEALTH and faces:
        table.error("faces", f"no ID gives this die a health from 1 to {MOST_HEALTH}; add a line like: health = 2")
    if "health" not in table or table.whole("health", 1, MOST_HEALTH):
        for amount in sorted(set(ids) - {health}):
            table.warn("faces", f"an ID is worth its die's health, and this is not {amount}; write ID {health}")
    pool, look = table.whole("pool", 0, MOST_AMOUNT) or 0, _look(table)
    return Die(name, species, kind, min(max(health, 1), MOST_HEALTH), _with_ids(faces, health), pool, look)


def read_item(table: Table, name: str, find: IconFinder) -> Item:
    table.allow_only(("name", "kind", "faces", "artifact", "colour", "notes"), "an item", HOMES)
    table.require({"kind": '"melee"', "faces": '"melee 1, melee 1, melee 2, melee 2"'}, "this item")
    kind, faces = member(table, "kind", Result) or Result.MELEE, _with_ids(_faces(table, find), _ITEM_ID)
    return Item(name, kind, faces, bool(table.flag("artifact")), member(table, "colour", Colour))


def _look(table: Table) -> str:
    """A wrong picture is no reason to keep a die out of play."""
    look = tidy(table.text("look") or "")
    if look and look not in LOOKS:
        table.warn("look", f"there is no look '{look[:60]}', so the class's own is drawn; {hint(look, LOOKS)}")
    return look if look in LOOKS else ""


def _with_ids(faces: Sequence[Face], worth: int) -> tuple[Face, ...]:
    return tuple(Face(ID, worth) if face == (ID, 0) else face for face in faces)


def _faces(table: Table, find: IconFinder) -> list[Face]:
    """None at all if any is faulty. An ID that is written with no number has 0."""
    before, entries = len(table.problems), table.entries("faces", MOST_SIDES, COMMAS)
    if not entries:
        table.refuse("faces", f"a list like {_FACES}")
    read = [face for entry in entries if (face := _face(entry, find))]
    if has_error(table.problems[before:]) or not read:
        return []
    _check_ending(table, read)
    return [face for face, _ in read]


def _face(entry: Table, find: IconFinder) -> tuple[Face, Icon | None] | None:
    typed = entry.raw("faces")
    found = _FACE.fullmatch(" ".join(plain(typed).split())) if isinstance(typed, str) and len(typed) < 80 else None
    if not found or (found["before"] and found["after"]):
        mend = 'write an icon and its number, like "melee 2", with commas between faces'
        entry.error("faces", f"cannot read the face {str(typed).strip()[:60]!r}; {mend}")
        return None
    name, amount = found["icon"], int(found["before"] or found["after"] or 0)
    is_plain = word(name) in (ID, *Result)
    icon = None if is_plain else find(name, entry)
    if amount > MOST_AMOUNT or (not amount and (needs_number(icon) if icon else word(name) in tuple(Result))):
        entry.error("faces", f"{name} needs a number from 1 to {MOST_AMOUNT}; write it like: {name} 2")
    return Face(icon.key if icon else word(name), amount), icon


def _check_ending(table: Table, faces: Sequence[tuple[Face, Icon | None]]) -> None:
    icons = [icon for _, icon in faces if icon]
    ids = sum(face.icon == ID for face, _ in faces)
    for occasions, is_dragon in product(_PURPOSES, (False, True)):
        again = ids + sum(_rolls_again(icon, occasions, is_dragon) for icon in icons)
        if again > _MOST_REROLLS * len(faces):
            fault = "every face rolls" if again == len(faces) else f"{again} of these {len(faces)} faces roll"
            table.error("faces", f"{fault} again for {occasions[-1]}, so a roll might never end; add plain faces")
            return
    if sum(any(Occasion.DEATH in rule.when for rule in icon.rules) for icon in icons) == len(faces):
        table.error("faces", "every face rises from death, so the unit could never be killed; add a plain face")


def _rolls_again(icon: Icon, occasions: Sequence[Occasion], is_dragon: bool) -> bool:
    fitting = (r for r in icon.rules if set(occasions) & set(r.when) and (is_dragon or r.against == "any"))
    return next((rule.reroll is not Reroll.NO for rule in fitting), False)
