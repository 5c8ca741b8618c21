"""Battles on drawn boards, between Soldiers or altered ones, played by order lines."""

import re
from functools import cache

import pytest

from game import api
from game.board.blocks import Block, Board, Terrain
from game.board.space import LEVEL, Direction, Spot
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.setup import Recruit, Setup
from game.files.shipped import UNITS
from game.rules.pvp import RULESET
from tests.boards import FIELD, board
from tests.engine.toy import reloaded

SOLDIER = (UNITS / "pvp-rp" / "soldier.txt").read_text(encoding="utf-8")
DUEL = ("a red 0,0 east", "b blue 5,0 west")
MELEE = ("a red 0,0 east", "b blue 1,0 west")


def altered(changes, sheet=SOLDIER):
    """A sheet in which the first of each old text is replaced by the new."""
    for old, new in changes.items():
        assert old in sheet
        sheet = sheet.replace(old, new, 1)
    return sheet


def with_command(name, kind="Active Tertiary", sheet=SOLDIER, **fields):
    fields = {"Range": "1-9", "Effect": "10DP to target", "Accuracy": "-"} | fields
    lines = [name, kind, *(f"{field}: {value}" for field, value in fields.items())]
    return altered({"[NOTES]": "\n".join([*lines, "[NOTES]"])}, sheet)


def with_passive(name, rank="Secondary", sheet=SOLDIER, **fields):
    return with_command(name, f"Passive {rank}", sheet, **{"Range": "Self"} | fields)


def with_status(*lines, sheet=SOLDIER):
    return altered({"[STATUS]": "\n".join(["[STATUS]", *lines])}, sheet)


def with_movement(*lines, sheet=SOLDIER):
    return altered({"[STATUS]": "\n".join([*lines, "[STATUS]"])}, sheet)


def with_note(note, sheet=SOLDIER):
    return altered({"[NOTES]": f"[NOTES]\n{note}"}, sheet)


def with_parts(sheet=SOLDIER, **parts):
    """Write `Left_Hand="1"` for a left hand of 1 DP."""
    for name, value in parts.items():
        sheet, count = re.subn(rf"(?m)^{name.replace('_', ' ')}: .*", f"{name.replace('_', ' ')}: {value}", sheet)
        assert count == 1
    return sheet


BUTCHER = with_command("Sever", Effect="500DP to target")
"""A Soldier who can destroy any part, as often as it likes and with no die."""

GUARD = with_passive(
    "Guard",
    sheet=with_status("Shield: 30/30"),
    Cost="Shield DP",
    Condition="Unit is targeted",
    Effect="Shield absorbs the damage; any overflow goes to the Left Arm",
)
DODGER = with_passive("Dodge", Condition="Unit is targeted", Effect="Dodges the attack", Accuracy="d4r>2")
MACHINE = SOLDIER.replace("(Flesh/", "(Steel/")
HOVERER = with_movement("Hover: yes")


def stacked(drawing, *blocks):
    """A drawn board with more blocks on it, each written `X,Y TERRAIN LEVEL`."""
    ground = board(drawing)
    columns = dict(ground.columns)
    for place, terrain, level in map(str.split, blocks):
        cell = tuple(map(int, place.split(",")))
        columns[cell] = (*columns.get(cell, ()), Block(int(level), Terrain(terrain)))
    return Board(ground.bounds, columns)


def timeline_dice(*seconds):
    """The Chance Dice that start each Soldier on its second, from 1 to 7."""
    totals = [45 + 25 * (second - 1) for second in seconds]
    return [die for total in totals for die in (total // 20, total // 10 - total // 20, max(total % 10, 1))]


@cache
def reading(sheet):
    return RULESET.read_sheet(sheet)


def line_of(text, sheet):
    return sheet[: sheet.index(text)].count("\n") + 1


class Table(api.Battle):
    """A unit is `ID SIDE X,Y[,Z] FACING`. Name a unit as a keyword to give it another sheet."""

    def __init__(
        self,
        *units,
        on=FIELD,
        dice=(),
        turn_order="teams",
        options=(),
        round_limit=None,
        asks=(),
        seed=1,
        typed=False,
        **sheets,
    ):
        ground = board(on) if isinstance(on, str) else on
        recruits = []
        for unit, side, place, facing in map(str.split, units or DUEL):
            x, y, *z = map(int, place.split(","))
            spot = Spot(x, y, z[0] * LEVEL) if z else ground.surfaces(x, y)[-1]
            profile, problems, _ = reading(sheets.get(unit, SOLDIER))
            assert profile, problems
            recruits.append(Recruit(unit, side, profile, spot, Direction(facing), unit in asks))
        sides = [Side(name) for name in dict.fromkeys(recruit.side for recruit in recruits)]
        setup = Setup("Test", turn_order, round_limit, options)
        self.engine = Battle.begin(
            RULESET, setup, ground, sides, recruits, Dice(seed, entered=tuple(dice), typed=typed)
        )
        super().__init__(self.engine, [])

    def __getitem__(self, unit):
        return self.state()["units"][unit]

    def play(self, *orders):
        for order in orders:
            self.order(order)
        return self

    def next_round(self):
        """End every move that is left in this round."""
        began = self.state()["round"]
        while self.engine.decision and self.engine.view().clock.round == began:
            self.order(f"{self.engine.decision.actors(self.engine.view())[0]}: end")
        return self

    def reload(self):
        """Go on from a save."""
        self.engine = reloaded(self.engine)
        super().__init__(self.engine, [])
        return self

    def refusal(self, order):
        """The reason that an order is refused, having seen that it changed nothing."""
        before = self.state()
        with pytest.raises(api.OrderError) as raised:
            self.order(order)
        assert self.state() == before
        return raised.value.reason

    def part(self, unit, name):
        """Its flesh and armour."""
        part = self[unit]["parts"][name]
        return part["flesh"], part["armor"]

    def armor(self, unit, *names):
        return [self.part(unit, name)[1] for name in names]

    def attackers(self):
        """Who has attacked, in order."""
        return "".join(entry["unit"] for entry in self.state()["log"] if entry["kind"] == "attack")

    def logged(self, kind, side=None):
        return [entry["text"] for entry in self.state(side)["log"] if entry["kind"] == kind]

    def preview(self, order):
        return RULESET.preview(self.engine.view(self.engine.decision.side), self.engine.read(order))
