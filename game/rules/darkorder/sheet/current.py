"""Reads and writes `[current]`: a character's points, what is left of its items, and what it is under."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins

from game.engine.components import Component, Out, SheetText
from game.engine.reading import current
from game.engine.reading.current import Values, without_empty
from game.engine.reading.naming import read_name
from game.engine.reading.sheets import with_lists_apart
from game.engine.reading.tables import Table
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Pack, Points, Status, Statuses
from game.rules.darkorder.model import Boon, Character, Form, Stat
from game.rules.darkorder.sheet.keys import KIND_OF_KEY
from game.rules.darkorder.sheet.records import MOST_TURNS, read_trained_boon
from game.rules.darkorder.sheet.signs import SIGNS


def read_current(sheet: Table, character: Character) -> tuple[Component, ...]:
    table = current.open_current(sheet, ("hp", "mp", "hiding", "left", "under"), "hp = 5", {"items": "left"})
    points = Points(current.amount(table, "hp", character.most_hp), current.amount(table, "mp", character.most_mp))
    carried = _carried(character)
    used = (name for name, left in current.amounts(table, "left", carried).items() for _ in range(carried[name] - left))
    held = tuple(map(_status, current.conditions(table, ("turns", "harmful", "boon"))))
    marks = [Hiding()] * bool(table.flag("hiding")) + [Out()] * current.is_out(table, not points.hp)
    return points, Pack(tuple(used)), Statuses(held), *marks


def write_sheet(view: View, unit: str) -> str:
    if (source := view.find(unit, SheetText)) is None:
        return ""
    return current.with_current(source.text, current_values(view.components(unit)), SIGNS, as_read(source.text))


def as_read(text: str) -> str:
    """The TOML that a sheet stands for, line for line."""
    return with_lists_apart(text, KIND_OF_KEY)


def current_values(components: Iterable[Component]) -> Values:
    own: dict[type, Any] = {type(each): each for each in components}
    carried = _carried(own[Character])
    values: Values = {
        "hp": own[Points].hp,
        "mp": own[Points].mp,
        "out": Out in own,
        "hiding": Hiding in own,
        "left": {name: carried[name] - used for name, used in Counter(own[Pack].used).items()},
        "under": [_status_values(status) for status in own[Statuses].held],
    }
    return without_empty(values)


def _carried(character: Character) -> dict[str, int]:
    return {power.name: power.count for power in character.powers if power.form is Form.ITEM}


def _status(table: Table) -> Status:
    table.require({"boon": "{ armor = 1 }"}, "what a unit is under")
    boon, turns = read_trained_boon(table) or Boon(), table.whole("turns", 0, MOST_TURNS)
    return Status(read_name(table), boon, bool(table.flag("harmful")), turns=boon.turns if turns is None else turns)


def _status_values(status: Status) -> Values:
    boon = to_builtins(status.boon)
    for key in boon.keys() & {"stats", "checks"}:
        boon[key] = {stat.value: value for stat, value in zip(Stat, boon[key], strict=True) if value}
    values: Values = {"name": status.name, "turns": status.turns, "harmful": status.is_harmful}
    return without_empty(values) | {"boon": without_empty(boon)}
