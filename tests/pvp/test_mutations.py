"""However a sheet is garbled, it gives a unit that can be played, or an error with a line."""

import random
import re

import pytest

from tests.pvp.table import Table, reading
from tests.sheets.bench import ROSTER

WORDS = [*re.findall(r"\w+|\S", "".join(ROSTER.values())), "", "\n", "\u00e9", "\u00b2", "\u0663", "\0"]
NUMBERS = ["0", "1", "2", "7", "0.5", "999", "9999999", "-1"]


def mutated(sheet, luck):
    lines = sheet.split("\n")
    for _ in range(luck.randint(1, 3)):
        at = luck.randrange(len(lines))
        match luck.randrange(6):
            case 0:
                del lines[at]
            case 1:
                lines.insert(luck.randrange(len(lines)), lines[at])
            case 2:
                lines[at] = lines[at][: luck.randint(0, len(lines[at]))]
            case 3:
                lines[at] = re.sub(r"\w+|\S", lambda m: luck.choice(WORDS) if luck.random() < 0.2 else m[0], lines[at])
            case _:
                lines[at] = re.sub(r"[0-9]+", lambda _: luck.choice(NUMBERS), lines[at])
    return "\n".join(lines)


def play_a_few_orders(sheet, luck):
    table = Table("a red 0,0 east", f"b blue {luck.choice([1, 4])},0 west", on="ccchwc c.#cmc", a=sheet, b=sheet)
    for _ in range(6):
        orders = table.legal_orders()
        if orders:
            order = luck.choice([order for order in orders if ": use " in order] or orders)
            assert table.preview(order).headline
            table.order(order)
    return table


@pytest.mark.parametrize("unit", ROSTER)
def test_a_garbled_sheet_gives_a_playable_unit_or_a_located_error(unit):
    luck = random.Random(unit)
    for _ in range(10):
        sheet = mutated(ROSTER[unit], luck)
        profile, problems, _ = reading(sheet)
        assert all(1 <= problem.line <= sheet.count("\n") + 1 and "; " in problem.message for problem in problems)
        assert (profile is None) == any(problem.severity == "error" for problem in problems)
        if profile:
            assert play_a_few_orders(sheet, luck).state()["log"]
