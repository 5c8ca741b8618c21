"""The shipped units load cleanly, and between them use all that a sheet can say."""

from typing import get_args

import pytest

from game.rules.pvp.accuracy import Test as Roll
from game.rules.pvp.model import ANY_RANGE, Condition, Consequence, DamageKind, Effect, Group, Rank, StockKind, Trigger
from tests.pvp.table import reading
from tests.sheets.bench import ROSTER, sheet_of

SHEETS = [sheet_of(text) for text in ROSTER.values()]
COMMANDS = [command for sheet in SHEETS for command in sheet.commands]
ATTACKS = [command.attack for command in COMMANDS if command.attack]


@pytest.mark.parametrize("unit", ROSTER)
def test_a_unit_loads_with_no_warning_and_fits_the_panel(unit):
    profile, problems, account = reading(ROSTER[unit])
    commands = sheet_of(ROSTER[unit]).commands
    assert (problems, bool(profile.summary), any(command.manual for command in commands)) == ((), True, False)
    assert len(commands) <= 8
    assert [line.partition(":")[0] for line in account[-len(commands) :]] == [command.name for command in commands]


@pytest.mark.parametrize(
    ("used", "known"),
    [
        ({type(effect) for command in COMMANDS for effect in command.effects}, get_args(Effect)),
        ({type(need) for command in COMMANDS for need in command.conditions}, get_args(Condition)),
        ({command.trigger for command in COMMANDS}, [None, *Trigger]),
        ({command.group for command in COMMANDS}, [None, *Group]),
        ({(c.rank, bool(c.trigger)) for c in COMMANDS}, [(rank, passive) for rank in Rank for passive in (0, 1)]),
        ({command.accuracy.test for command in COMMANDS}, Roll),
        ({command.accuracy.sides for command in COMMANDS}, [0, 2, 4, 6, 8, 10, 12, 20]),
        ({attack.blow.kind for attack in ATTACKS}, DamageKind),
        ({stock.kind for sheet in SHEETS for stock in sheet.stocks}, StockKind),
        ({critical.consequence for sheet in SHEETS for critical in sheet.anatomy.criticals}, Consequence),
    ],
)
def test_the_roster_uses_every_kind(used, known):
    assert used == set(known)


@pytest.mark.parametrize(
    "things", [COMMANDS, ATTACKS, [attack.blow for attack in ATTACKS], [sheet.mobility for sheet in SHEETS]]
)
def test_the_roster_varies_every_field(things):
    constant = {name for name in things[0].__struct_fields__ if len({getattr(thing, name) for thing in things}) == 1}
    assert constant <= {"manual", "only", "thrusters"}


def test_the_roster_has_a_command_of_any_range():
    assert ANY_RANGE in {command.reach for command in COMMANDS}


def test_the_quickest_kill_differs_across_the_roster():
    def weakest(anatomy):
        kills = (critical for critical in anatomy.criticals if critical.consequence is Consequence.KILL)
        vital = (anatomy.parts[part] for critical in kills for loss in critical.losses for part in loss.parts)
        return min(vital, key=lambda part: part.flesh + part.armor).name

    assert len({weakest(sheet.anatomy) for sheet in SHEETS}) >= 7
