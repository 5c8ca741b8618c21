"""Reads a table into one of the model's records, by the types of its fields, so that the model is the one schema.

msgspec could convert it, but would stop at the first fault, and know neither its line nor its mend.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect

from game.engine.catalogue import has_error
from game.engine.tables import Table
from game.rules.dragon.model import Origin
from game.rules.dragon.sheet.keys import COMMAS, SPELLINGS, Kind, member
from game.rules.dragon.sheet.names import Names, read_name

MOST_AMOUNT = 99
_RANGES = {"add": (-MOST_AMOUNT, MOST_AMOUNT), "cost": (1, MOST_AMOUNT), "missile_range": (2, MOST_AMOUNT)}
_MOST_LISTED = 12
_MOST_DEPTH = 8
_MOST_RECORDS = 60
_LONGEST_TEXT = 400
_NAMING = {"species": Kind.SPECIES, "homes": Kind.REGION}
_USUAL = {"origin": Origin.INVENTED, "text": ""}
"""The model requires these of the shipped cards. A player may leave them out."""
_EXAMPLES = {
    "boon": 'add = 1, to = ["save"]',
    "colours": '["red"]',
    "conversions": 'icon = "maneuver", counts_as = "save"',
    "cost": "3",
    "counts_as": '"save"',
    "do": '"hurt"',
    "effects": 'do = "hurt", amount = 2',
    "icon": '"maneuver"',
    "rules": 'when = ["melee"], counts = true',
    "when": '["melee"]',
}
_WORDS = {"IconRule": "rule"}

S = TypeVar("S", bound=Struct)
Check = Callable[[Any, Table, tuple[str, ...]], None]
"""Reports what is wrong with a record whose own fields are sound, given its table and the keys that lead to it."""


class RecordReader:
    """For one card."""

    def __init__(self, names: Names, check: Check) -> None:
        self._names, self._check, self._count = names, check, 0

    def read(self, kind: type[S], table: Table, path: tuple[str, ...] = ()) -> S | None:
        self._count += 1
        if len(path) > _MOST_DEPTH or self._count > _MOST_RECORDS:
            limits = f"{_MOST_RECORDS} rules, effects and boons, nested {_MOST_DEPTH} deep"
            table.error("", f"a card may have {limits}; simplify this one")
            return None
        before, fields = len(table.problems), _fields(kind)
        what = f"this {_WORDS.get(kind.__name__, kind.__name__.lower())}"
        table.respell(SPELLINGS | {"colour": "colours"} if "colours" in fields else SPELLINGS)
        table.allow_only(fields, what, {})
        required = {key: field for key, field in fields.items() if field.required}
        table.require({key: _example(field) for key, field in required.items() if key not in _USUAL}, what)
        values: dict[str, object] = {key: _USUAL[key] for key in required if key in _USUAL}
        values |= {key: self._value(fields[key].type, table, key, path) for key in table if key in fields}
        for key in (key for key in required if table.raw(key) in ([], "") and values[key] == ()):
            table.error(key, f"{key} is empty; give at least one, like: {key} = {_example(fields[key])}")
        if has_error(table.problems[before:]):
            return None
        record = kind(**values)
        self._check(record, table, path)
        return record

    def _value(self, kind: inspect.Type, table: Table, key: str, path: tuple[str, ...]) -> Any:
        match kind:
            case inspect.BoolType():
                return table.flag(key)
            case inspect.IntType():
                return table.whole(key, *_RANGES.get(key, (0, MOST_AMOUNT)))
            case inspect.StrType():
                return self._text(table, key)
            case inspect.EnumType(cls=choices):
                return member(table, key, choices)
            case inspect.LiteralType(values=words):
                return table.choice(key, map(str, words))
            case inspect.StructType(cls=record):
                inner = table.table(key, _EXAMPLES.get(key, _EXAMPLES["effects"]))
                return None if inner is None else self.read(record, inner, (*path, key))
            case inspect.VarTupleType(item_type=item):
                entries = table.entries(key, _MOST_LISTED, "" if isinstance(item, inspect.StructType) else COMMAS)
                values = tuple(self._value(item, entry, key, path) for entry in entries)
                return values if isinstance(item, inspect.StructType) else tuple(dict.fromkeys(values))
        assert isinstance(kind, inspect.UnionType)
        words = tuple(word for each in kind.types if isinstance(each, inspect.LiteralType) for word in each.values)
        if found := [word for word in words if str(word).casefold() == str(table.raw(key)).strip().casefold()]:
            return found[0]
        plainest = next(each for each in kind.types if not isinstance(each, inspect.LiteralType | inspect.NoneType))
        return self._value(plainest, table, key, path)

    def _text(self, table: Table, key: str) -> str:
        if key == "name":
            return read_name(table)
        if key in _NAMING:
            return "" if table.raw(key) == "" else self._names.spelled(_NAMING[key], table, key)
        if len(text := table.prose(key)) > _LONGEST_TEXT:
            table.refuse(key, f"one of {_LONGEST_TEXT} characters at most")
        return text


@cache
def _fields(kind: type[Struct]) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def _example(field: inspect.Field) -> str:
    example = _EXAMPLES.get(field.name, '"..."')
    return f"[{{ {example} }}]" if " = " in example else example
