"""Reads a table into one of a model's records, by the types of its fields, so that the model is the one schema.

msgspec could convert it, but would stop at the first fault, and know neither its line nor its mend.
"""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, inspect

from game.engine.reading.catalogue import has_error
from game.engine.reading.naming import COMMAS, read_name
from game.engine.reading.tables import Table

MOST_AMOUNT = 99
_MOST_LISTED = 12
_MOST_DEPTH = 8
_MOST_RECORDS = 60
_LONGEST_TEXT = 400

S = TypeVar("S", bound=Struct)
Path = tuple[str, ...]
"""The keys that lead from a card to a record within it."""


class RecordReader:
    """For one card. A ruleset's own reader fills in the tables below, and overrides what its model needs."""

    examples: ClassVar[Mapping[str, str]] = {}
    """A value for each key that is required or holds a record, to show in a mend."""
    ranges: ClassVar[Mapping[str, tuple[int, int]]] = {}
    """Of the numbers that do not run from 0 to MOST_AMOUNT."""
    usual: ClassVar[Mapping[str, object]] = {}
    """For the fields that the model requires, but a player may leave out."""
    homes: ClassVar[Mapping[str, str]] = {}

    def __init__(self) -> None:
        self._count = 0

    def word(self, kind: type[Struct]) -> str:
        return kind.__name__.lower()

    def spellings(self, kind: type[Struct]) -> Mapping[str, str]:
        return {}

    def asides(self, kind: type[Struct]) -> tuple[str, ...]:
        """Further keys that it may have, which the model does not hold."""
        return ()

    def check(self, record: Struct, table: Table, path: Path) -> None:
        """Report what is wrong with a record whose own fields are sound."""

    def read(self, kind: type[S], table: Table, path: Path = (), **given: object) -> S | None:
        """`given` are the fields that no key sets."""
        self._count += 1
        if len(path) > _MOST_DEPTH or self._count > _MOST_RECORDS:
            limits = f"{_MOST_RECORDS} rules, effects and boons, nested {_MOST_DEPTH} deep"
            table.error("", f"a card may have {limits}; simplify this one")
            return None
        before, what = len(table.problems), f"this {self.word(kind)}"
        fields = {key: field for key, field in _fields(kind).items() if key not in given}
        table.respell(self.spellings(kind))
        table.allow_only((*fields, *self.asides(kind)), what, self.homes)
        required = [key for key, field in fields.items() if field.required]
        table.require({key: self._example(key) for key in required if key not in self.usual}, what)
        values: dict[str, object] = {key: self.usual[key] for key in required if key in self.usual}
        values |= {key: self.value(fields[key].type, table, key, path) for key in table if key in fields}
        for key in (key for key in required if table.raw(key) in ([], "") and values[key] == ()):
            table.error(key, f"{key} is empty; give at least one, like: {key} = {self._example(key)}")
        if has_error(table.problems[before:]):
            return None
        record = kind(**values, **given)
        self.check(record, table, path)
        return record

    def value(self, kind: inspect.Type, table: Table, key: str, path: Path) -> Any:
        match kind:
            case inspect.BoolType():
                return table.flag(key)
            case inspect.IntType():
                return table.whole(key, *self.ranges.get(key, (0, MOST_AMOUNT)))
            case inspect.StrType():
                return self.text(table, key)
            case inspect.EnumType(cls=choices):
                assert issubclass(choices, StrEnum)
                return self.member(table, key, choices)
            case inspect.LiteralType(values=words):
                return table.choice(key, map(str, words))
            case inspect.StructType(cls=record):
                inner = table.table(key, self.examples.get(key, self.examples["effects"]))
                return None if inner is None else self.read(record, inner, (*path, key))
            case inspect.VarTupleType(item_type=item):
                entries = table.entries(key, _MOST_LISTED, "" if isinstance(item, inspect.StructType) else COMMAS)
                values = tuple(self.value(item, entry, key, path) for entry in entries)
                return values if isinstance(item, inspect.StructType) else tuple(dict.fromkeys(values))
        assert isinstance(kind, inspect.UnionType)
        words = tuple(word for each in kind.types if isinstance(each, inspect.LiteralType) for word in each.values)
        if found := [word for word in words if str(word).casefold() == str(table.raw(key)).strip().casefold()]:
            return found[0]
        plainest = next(each for each in kind.types if not isinstance(each, inspect.LiteralType | inspect.NoneType))
        return self.value(plainest, table, key, path)

    def member(self, table: Table, key: str, choices: type[StrEnum]) -> StrEnum | None:
        chosen = table.choice(key, map(str, choices))
        return choices(chosen) if chosen else None

    def text(self, table: Table, key: str) -> str:
        if key == "name":
            return read_name(table)
        if len(text := table.prose(key)) > _LONGEST_TEXT:
            table.refuse(key, f"one of {_LONGEST_TEXT} characters at most")
        return text

    def _example(self, key: str) -> str:
        example = self.examples.get(key, '"..."')
        return f"[{{ {example} }}]" if " = " in example else example


@cache
def _fields(kind: type[Struct]) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}
