"""How one card's table is read into the model."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, ClassVar

from msgspec import Struct, inspect
from msgspec.structs import replace

from game.engine.reading import records
from game.engine.reading.naming import name_key
from game.engine.reading.records import MOST_AMOUNT
from game.engine.reading.tables import Table, tidy
from game.engine.showing.looks import EMBLEMS
from game.rules.darkorder.model import DIE, MOST_TRAINING, Armor, Boon, Card, Form, Power, Stat, Stats, Weapon
from game.rules.darkorder.sheet import sense
from game.rules.darkorder.sheet.keys import HOMES, STAT_SPELLINGS, TRAINING_SPELLINGS, Kind
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.trade import read_trade, trade_keys

_RECORDS: dict[Kind, type[Card]] = {
    Kind.BACKGROUND: Background,
    Kind.CLASS: Calling,
    Kind.WEAPON: Weapon,
    Kind.ARMOR: Armor,
}
MOST_TRAINED = 100
_RANGES = {
    **dict.fromkeys(("amount", "ambush", "damage", "health"), (-MOST_AMOUNT, MOST_AMOUNT)),
    **dict.fromkeys(("armor", "dexterity", "move", "stats", "checks"), (-DIE, DIE)),
    **dict.fromkeys(("requires", "value"), (0, DIE)),
    "bonus": (-5, 5),
    "count": (1, MOST_AMOUNT),
    "radius": (0, 8),
    "range": (1, 30),
    "training": (0, MOST_TRAINING),
    "turns": (1, 20),
}
MOST_TURNS = _RANGES["turns"][1] * MOST_TRAINING
_EXAMPLES = {
    "boon": "armor = 1, turns = 2",
    "damage": "3",
    "do": '"damage"',
    "effects": 'do = "damage", amount = 3',
    "name": '"My Card"',
    "value": "3",
}
_SPELLINGS = {
    **{word: f"is_{word}" for word in ("arcane", "heavy", "passive", "swift")},
    **TRAINING_SPELLINGS,
    **dict.fromkeys(("note", "notes", "text"), "description"),
    **dict.fromkeys(("require", "requirement", "requirements"), "requires"),
    "armour": "armor",
    "effect": "effects",
    "mp": "cost",
}


def read_card(kind: Kind, table: Table) -> Card | None:
    """None if it has a fault."""
    reader = _Reader(kind)
    if trade_keys(kind):
        read_trade(table)
    card = reader.read(_RECORDS[kind], table) if kind in _RECORDS else reader.read(Power, table, form=Form(kind))
    if isinstance(card, Weapon):
        return replace(card, type=" ".join((card.type or card.name).casefold().split()))
    if isinstance(card, Power) and card.form is Form.SPELL and not card.is_passive and "check" not in table:
        return replace(card, check=Stat.INTELLECT)
    return card


def read_trained_boon(owner: Table) -> Boon | None:
    """One that is in force, whose numbers training has multiplied."""
    table = owner.table("boon", _EXAMPLES["boon"])
    return _TrainedReader(Kind.SPELL).read(Boon, table, ("boon",)) if table else None


def read_training(owner: Table) -> dict[str, int]:
    """A sheet's or a class's, by `name_key`."""
    if (table := owner.table("training", "sword = 3")) is None:
        return {}
    if len(keys := list(table)) > MOST_TRAINED:
        owner.error("training", f"training has {len(keys)} entries and the limit is {MOST_TRAINED}; remove some")
    found: dict[str, int] = {}
    for key in keys[:MOST_TRAINED]:
        if key in HOMES:
            table.error(key, f"training has no key '{key}'; move it {HOMES[key]}")
        elif name_key(key) in found:
            table.error(key, f"'{key[:60]}' is given twice; remove one")
        elif (points := table.whole(key, 0, MOST_TRAINING, "tp")) is not None:
            found[name_key(key)] = points
    return found


class _Reader(records.RecordReader):
    examples, ranges, homes = _EXAMPLES, _RANGES, HOMES

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self._kind = kind

    def word(self, kind: type[Struct]) -> str:
        return self._kind.word if issubclass(kind, Card) else super().word(kind)

    def spellings(self, kind: type[Struct]) -> Mapping[str, str]:
        return {typed: key for typed, key in _SPELLINGS.items() if key in kind.__struct_fields__}

    def asides(self, kind: type[Struct]) -> tuple[str, ...]:
        return trade_keys(self._kind) if issubclass(kind, Card) else ()

    def check(self, record: Struct, table: Table, path: records.Path) -> None:
        sense.check(record, table)

    def value(self, kind: inspect.Type, table: Table, key: str, path: records.Path) -> Any:
        if isinstance(kind, inspect.NamedTupleType):
            return read_stats(table, key, self.ranges[key])
        if isinstance(kind, inspect.DictType):
            return read_training(table)
        if key == "damage" and not path:
            return table.whole(key, 1, MOST_AMOUNT)
        return super().value(kind, table, key, path)

    def member(self, table: Table, key: str, choices: type[StrEnum]) -> StrEnum | None:
        typed = tidy(str(table.raw(key)))
        if choices is Stat and typed in ("none", "false", *STAT_SPELLINGS):
            return Stat(STAT_SPELLINGS[typed]) if typed in STAT_SPELLINGS else None
        return super().member(table, key, choices)

    def text(self, table: Table, key: str) -> str:
        return (table.choice(key, EMBLEMS) or "") if key == "picture" else super().text(table, key)


class _TrainedReader(_Reader):
    ranges: ClassVar = {
        key: (min(least * MOST_TRAINING, 0), most * MOST_TRAINING) for key, (least, most) in _RANGES.items()
    }

    def check(self, record: Struct, table: Table, path: records.Path) -> None:
        """With no training, a boon may well do nothing."""


def read_stats(owner: Table, key: str, limits: tuple[int, int]) -> Stats:
    if (table := owner.table(key, "fortitude = 12" if key == "requires" else "fortitude = 1")) is None:
        return Stats()
    table.respell(STAT_SPELLINGS)
    table.allow_only(Stat, key, {})
    return Stats(*(table.whole(stat, *limits) or 0 for stat in Stat))
