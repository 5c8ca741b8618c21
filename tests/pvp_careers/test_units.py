"""New sheets, and the strength of any sheet."""

from random import Random

import pytest

from game.rules.pvp.careers import CAREERS, armoury, frames
from game.rules.pvp.careers.recruits import outfitted
from tests.pvp.table import DODGER, GUARD, SOLDIER, Table, altered, reading, with_parts
from tests.pvp_careers.desk import strength, worn

CARRIED = (*armoury.FIREARMS, *armoury.BLADES, *armoury.SIDEARMS, *armoury.KNIVES, *armoury.GEAR)
MOUNTED = (*armoury.MOUNTED_GUNS, *armoury.MOUNTED_TOOLS, *armoury.SYSTEMS)
OUTFITS = [
    *((frames.INFANTRY[n % 3], (*CARRIED[n::6], armoury.KNACKS[n])) for n in range(6)),
    *((frames.MACHINES[n], MOUNTED[n::3]) for n in range(3)),
]


@pytest.mark.parametrize(("frame", "kits"), OUTFITS, ids=lambda each: getattr(each, "title", ""))
def test_every_frame_and_kit_is_read_without_a_problem(frame, kits):
    sheet = outfitted("Sam", frame, kits, Random(1))
    assert reading(sheet).problems == ()
    assert {kit.name for kit in kits} <= set(Table(a=sheet)["a"]["commands"])


def test_a_new_sheet_is_a_human_with_100_dp_in_every_part_and_it_can_shoot():
    sheet = CAREERS.fresh_sheet((), 1)
    table = Table(a=sheet, dice=[3]).play("a: use Carbine on b at Head")
    flesh = [part["flesh"] for name, part in table["a"]["parts"].items() if name != "Back"]
    assert (reading(sheet).problems, flesh, table.part("b", "Head")) == ((), [100] * 22, (100, 67))


@pytest.mark.parametrize(
    "lines",
    [
        ["Neck: 30/0"],
        ["Rifle rounds: 0", "Rifle magazines: 0"],
        ["Left Leg: 0/0", "Closed wounds: Left Leg"],
    ],
    ids=str,
)
def test_wounds_and_want_lower_strength(lines):
    assert 30 < strength(worn(*lines)) < 95


def test_open_wounds_weigh_more_than_closed_ones():
    lost = ("Left Foot: 0/0", "Right Foot: 0/0", "Left Hand: 0/0", "Stamina: 40")
    assert strength(worn(*lost)) < strength(worn(*lost, "Closed wounds: Left Foot; Right Foot; Left Hand"))


def test_the_dead_are_worth_nothing_and_the_handless_little():
    assert strength(worn("Neck: 0/0")) == 0
    assert strength(worn("Left Hand: 0/0", "Right Hand: 0/0")) < 25


def test_armour_counts_most_on_the_weakest_vital_part():
    neck, torso = (
        strength(with_parts(**{part: dp}))
        for part, dp in (("Neck", "100/125 (Flesh/Kevlar)"), ("Torso", "100/225 (Flesh/Kevlar)"))
    )
    assert neck > 110 > torso


@pytest.mark.parametrize(
    "sheet", [GUARD, DODGER, altered({"8DP per hit": "16DP per hit"}, SOLDIER)], ids=["shield", "dodge", "rifle"]
)
def test_a_guard_or_a_better_weapon_adds_strength(sheet):
    assert strength(sheet) > 100
