"""How this ruleset's icons, spells, species, regions and breaths are read into its model."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from game.engine.reading import records
from game.engine.reading.records import MOST_AMOUNT
from game.engine.reading.tables import Table
from game.rules.dragon.model import IconRule, Origin
from game.rules.dragon.sheet.keys import SPELLINGS, Kind, member
from game.rules.dragon.sheet.names import Names
from game.rules.dragon.sheet.sense import check

_RANGES = {"add": (-MOST_AMOUNT, MOST_AMOUNT), "cost": (1, MOST_AMOUNT), "missile_range": (2, MOST_AMOUNT)}
_NAMING = {"species": Kind.SPECIES, "homes": Kind.REGION}
_USUAL = {"origin": Origin.INVENTED, "text": ""}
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


class RecordReader(records.RecordReader):
    examples, ranges, usual = _EXAMPLES, _RANGES, _USUAL

    def __init__(self, names: Names, kind: Kind) -> None:
        super().__init__()
        self._names, self._kind = names, kind

    def word(self, kind: type[Struct]) -> str:
        return "rule" if kind is IconRule else super().word(kind)

    def spellings(self, kind: type[Struct]) -> Mapping[str, str]:
        return SPELLINGS | {"colour": "colours"} if "colours" in kind.__struct_fields__ else SPELLINGS

    def check(self, record: Struct, table: Table, path: records.Path) -> None:
        check(self._kind, record, table, path)

    def member(self, table: Table, key: str, choices: type[StrEnum]) -> StrEnum | None:
        return member(table, key, choices)

    def text(self, table: Table, key: str) -> str:
        if key not in _NAMING:
            return super().text(table, key)
        return "" if table.raw(key) == "" else self._names.spelled(_NAMING[key], table, key)
