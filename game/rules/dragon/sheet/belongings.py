"""The magic items on a sheet, and whether its unit can use them."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.reading.catalogue import has_error
from game.engine.reading.naming import COMMAS
from game.engine.reading.tables import Table
from game.rules.dragon.model import Codex, Colour, Fighter, Flag, Item, Result
from game.rules.dragon.sheet.dice import read_item
from game.rules.dragon.sheet.keys import Kind, word
from game.rules.dragon.sheet.names import FORMAT
from game.rules.dragon.sheet.sense import effects_of
from game.rules.dragon.sheet.stock import Stock
from game.rules.dragon.traits import is_magic_user

USUAL_COLOUR = Colour.RED
MOST_ITEMS = 20
ITEM_KEYS = ("items", "item")


class Held(NamedTuple):
    """An item, and the key of the sheet's `entry` that brings it in."""

    item: Item
    entry: Table
    key: str


def read_items(sheet: Table, stock: Stock) -> list[Held]:
    found = []
    for key in (key for key in sheet if key in ITEM_KEYS):
        for entry in sheet.entries(key, MOST_ITEMS, COMMAS):
            is_written = isinstance(entry.raw(key), dict)
            if item := _written(entry.tables(key)[0], stock) if is_written else _named(entry, key, stock):
                found.append(Held(_coloured(item, stock), entry, key))
    return found


def warn_of_idle(held: list[Held], fighter: Fighter, codex: Codex) -> None:
    """The rules let a unit hold what it cannot use."""
    for (item, entry, key), reason in zip(held, why_idle(fighter, codex), strict=True):
        if reason:
            entry.warn(key, f"{item.name} is only carried, since {reason}; remove it, or give it to another unit")


def why_idle(fighter: Fighter, codex: Codex) -> list[str]:
    """For each of its items. Empty for one that it uses."""
    is_caster = is_magic_user(codex, fighter)
    used, reasons = dict[Result, Item](), []
    for item in fighter.items:
        if item.kind is Result.MAGIC and not is_caster:
            reasons.append(f"the die {fighter.die.name} has no magic")
        elif item.kind is Result.SAVE and is_caster:
            reasons.append("a magic user cannot use a shield")
        elif item.kind is Result.MISSILE and not fighter.has_missile_weapon:
            reasons.append("missile_weapon is false")
        elif item.kind in used:
            reasons.append(f"a unit uses one {item.kind} item, and {used[item.kind].name} comes first")
        else:
            used[item.kind] = item
            reasons.append("")
    return reasons


def _written(table: Table, stock: Stock) -> Item | None:
    draft = FORMAT.draft(Kind.ITEM, table)
    problems = list(draft.problems)
    item = read_item(draft.table.reporting_to(problems), draft.name, stock.find_icon)
    table.problems += problems
    return None if has_error(problems) else item


def _named(entry: Table, key: str, stock: Stock) -> Item | None:
    if (name := entry.text(key)) is None:
        return None
    first, _, rest = " ".join(name.split()).partition(" ")
    colour = None
    if rest and word(first) in tuple(Colour) and not stock.names.meant(Kind.ITEM, name):
        name, colour = rest, Colour(word(first))
    item = stock.take(stock.names.named(Kind.ITEM, name, entry, key), Item, entry, key)
    return item and replace(item, colour=colour or item.colour)


def _coloured(item: Item, stock: Stock) -> Item:
    """One that summons a dragon of its colour must have one."""
    icons = filter(None, (stock.codex.icon_named.get(face.icon) for face in item.faces))
    summons = any(each.boon and Flag.FREE_DRAGON in each.boon.flags for icon in icons for each in effects_of(icon))
    return replace(item, colour=USUAL_COLOUR) if summons and not item.colour else item
