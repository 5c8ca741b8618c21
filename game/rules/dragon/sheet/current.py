"""Reads and writes `[current]`: a unit's points, and the boons that it is under."""

import tomli_w
from msgspec import to_builtins
from msgspec.structs import replace

from game.engine.components import Component, Out, SheetText
from game.engine.reading import current
from game.engine.reading.current import Values, without_empty
from game.engine.reading.naming import read_name
from game.engine.reading.tables import Table
from game.engine.view import View
from game.rules.dragon.components import Fallen, Magic, Prone, Status, Statuses, Vitals
from game.rules.dragon.model import Boon, Class, Codex, Colour, Fighter, Flag, Item, Lasts
from game.rules.dragon.sheet.choosing import has_colour
from game.rules.dragon.sheet.keys import SPELLINGS, Kind, member
from game.rules.dragon.sheet.records import RecordReader
from game.rules.dragon.sheet.signs import SIGNS
from game.rules.dragon.sheet.stock import Stock
from game.rules.dragon.traits import codex_of

_KEYS = ("hp", "most_hp", "pool", "spell_points", "prone", "buried", "under")
_OF_STATUS = ("harmful", "until_round", "until_count", "colour", "boon")
_MOST = 9999


def read_current(sheet: Table, fighter: Fighter, stock: Stock) -> tuple[Component, ...]:
    table = current.open_current(sheet, _KEYS, "hp = 5", {"max_hp": "most_hp"})
    most = table.whole("most_hp", 1, _MOST) or fighter.hit_points
    vitals = Vitals(current.amount(table, "hp", most), most, current.amount(table, "pool", fighter.die.pool))
    held = tuple(_status(each, stock) for each in current.conditions(table, (*_OF_STATUS, "color")))
    marks: list[Component] = [Prone()] * bool(table.flag("prone"))
    if current.is_out(table, (is_buried := bool(table.flag("buried"))) or not vitals.hp):
        marks += [Out(), Fallen(0, is_buried)]
    return vitals, Magic(table.whole("spell_points", 0, _MOST) or 0), Statuses(held), *marks


def write_sheet(view: View, unit: str) -> str:
    """A unit that was summoned, or has become another die, has no player's sheet, and is given one."""
    fighter, vitals, fallen = view.get(unit, Fighter), view.get(unit, Vitals), view.find(unit, Fallen)
    own = (status for status in view.get(unit, Statuses).held if status.stands_alone)
    values: Values = {
        "hp": vitals.hp,
        "most_hp": vitals.most,
        "pool": vitals.pool if fighter.die.pool else None,
        "spell_points": view.get(unit, Magic).points or None,
        "prone": view.has(unit, Prone),
        "out": view.has(unit, Out),
        "buried": fallen is not None and fallen.is_gone,
        "under": [_status_values(status, view.clock.round) for status in own],
    }
    source = view.find(unit, SheetText)
    return current.with_current(source.text if source else _sheet_for(fighter, codex_of(view)), values, SIGNS)


def _status(table: Table, stock: Stock) -> Status:
    """It has no source, so one that an icon gave for a turn lasts to the end of its round."""
    table.respell(SPELLINGS)
    table.require({"boon": '{ add = 1, to = ["save"] }'}, "what a unit is under")
    written = table.table("boon", 'add = 1, to = ["save"]')
    boon = (written and RecordReader(stock.names, Kind.ICON).read(Boon, written, ("boon",))) or Boon()
    if written and (isinstance(boon.add, str) or Flag.CHARMED in boon.flags):
        written.error("", "a sheet's boon has no roll to give it X, and no side to be charmed by; remove that")
    return Status(
        read_name(table),
        boon,
        boon.add if isinstance(boon.add, int) else 0,
        "",
        table.whole("until_round", 1, _MOST) or 1,
        table.whole("until_count", -_MOST, _MOST),
        bool(table.flag("harmful")),
        mark=str(member(table, "colour", Colour) or ""),
    )


def _status_values(status: Status, present_round: int) -> Values:
    """Rounds are counted afresh, with this one as the first."""
    values: Values = {"name": status.name, "harmful": status.is_harmful, "colour": status.mark}
    if status.boon.lasts is Lasts.TURN:
        values |= {"until_round": max(status.round - present_round, 0) + 1, "until_count": status.count}
    return without_empty(values) | {"boon": to_builtins(replace(status.boon, add=status.add))}


def _sheet_for(fighter: Fighter, codex: Codex) -> str:
    values: Values = {
        "ruleset": SIGNS.ruleset,
        "name": fighter.name,
        "die": fighter.die.name,
        "class": fighter.kind.value if fighter.die.kind is Class.CAVALRY else None,
        "level": fighter.level,
        "colour": str(fighter.colour or "") * has_colour(fighter.die, codex),
        "item": [_item_values(item) for item in fighter.items],
    }
    return tomli_w.dumps(without_empty(values) | {"missile_weapon": fighter.has_missile_weapon})


def _item_values(item: Item) -> Values:
    faces = ", ".join(map(str, item.faces))
    values: Values = {"name": item.name, "kind": item.kind.value, "faces": faces, "artifact": item.is_artifact}
    return without_empty(values | {"colour": str(item.colour or "")})
