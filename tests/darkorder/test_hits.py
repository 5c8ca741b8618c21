"""Points, turns and weapon attacks, with the rulings' exact table."""

from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.darkorder.hits import Result, Swing
from game.rules.darkorder.model import UNARMED, Boon, Stats, points_at
from tests.darkorder.table import BOW, SWORD, Table, ability, cultist, grant, ranger

EXACT = """
     8  0 12 1  7  0 1.80 2.70  5.40 13.50
     8  4 12 1  3  4 1.00 1.90  4.60 12.70
    10  5 10 1  4  5 1.20 2.05  5.35 15.25
    12  5  8 1  6  5 1.60 2.65  6.55 18.25
    13  3  7 1  9  3 2.35 3.75  7.95 20.55
    15  8  5 1  6  8 1.60 2.40  6.40 20.80
    15 14  5 1  0 14 0.40 0.60  1.20 14.20
    10 10 10 1  0  9 0.40 0.60  2.10 12.00
     8 12 12 1  0  7 0.40 0.60  1.20  9.30
    20  5  0 1 14  5 3.20 5.05 11.35 30.25
    20 20  0 1  0 19 0.40 0.60  1.20 12.50
     1  0 19 1  0  0 0.40 0.60  1.20  3.00
"""


@pytest.mark.parametrize("row", EXACT.strip().splitlines())
def test_the_exact_table(row):
    dexterity, armor, *counts = map(int, row.split()[:6])
    swings = [Swing("", dexterity, base, 1, armor) for base in (4, 6, 12, 30)]
    faces = Counter(hit.result for hit in swings[0].faces)
    assert [faces[result] for result in (Result.MISS, Result.CRITICAL, Result.HIT, Result.BLOCKED)] == counts
    assert [swing.mean for swing in swings] == list(map(Fraction, row.split()[6:]))


def test_points_grow_by_half_the_stat_rounded_down_for_each_level():
    assert [points_at(13, level) for level in (1, 2, 3)] == [13, 19, 25]
    assert (Table()["a"]["hp"], Table()["a"]["mp"]) == (25, 20)


@pytest.mark.parametrize("roll", range(1, 21))
def test_each_face_does_what_the_strip_shows(roll):
    table = Table()
    label = table.preview("a: attack b").faces[roll - 1].label
    assert label == ("blocked 7" if roll <= 5 else "hit 12" if roll < 12 else "critical 24" if roll == 12 else "miss")
    table.play("a: attack b", dice=[roll])
    assert (25 - table["b"]["hp"], len(table.entries("attack")), table.asked) == (
        int("0" + label[-2:].strip(" s")),
        1,
        "b",
    )


@pytest.mark.parametrize(("change", "roll"), [(30, 20), (-30, 1)])
def test_a_stat_is_clamped_so_that_a_critical_is_always_possible(change, roll):
    extreme = ability(grant(Boon(stats=Stats(dexterity=change))), is_passive=True)
    assert Table(a=ranger(extreme)).play("a: attack b", dice=[roll]).hp("b") == [1]


def test_a_unit_is_out_at_0():
    assert Table(points={"b": (12, 0)}).play("a: attack b", dice=[6]).state()["outcome"]["winner"] == "red"


def test_turns_go_by_perception_then_dexterity_then_scenario_order():
    nimble = cultist(stats=Stats(11, 13, 10, 8, 9))
    table, order = Table("b blue 1,0", "c blue 2,0", "d blue 3,0", "a red 0,0", d=nimble), []
    for _ in range(5):
        order.append(table.asked)
        table.play(f"{table.asked}: end")
    assert (order, table.state()["round"], table.refuses("b: end")) == (list("adbca"), 2, "wrong-unit")


def test_a_turn_is_five_squares_in_any_parts_and_then_one_action():
    table = Table("a red 0,0", "b blue 6,4").play("a: move 3,3")
    assert table.refuses("a: move 6,3") == "out-of-range"
    assert table.play("a: move 5,3", "a: attack b", dice=[20]).asked == "b"


@pytest.mark.parametrize(("ground", "farthest"), [("cwmcccc", 3), ("c#Tcccc", 5), ("cTccccc", 0), ("cc.cccc", 1)])
def test_water_costs_double_a_step_rises_one_level_and_no_gap_is_crossed(ground, farthest):
    moves = [line for line in Table("a red 0,0", "b blue 6,0", on=ground).legal_orders() if " move " in line]
    assert len(moves) == farthest


@pytest.mark.parametrize(
    ("ground", "at", "reason"), [("ccc", "2,0", "out-of-range"), ("cT", "1,0", "no-line"), ("cT Tc", "1,1", "no-line")]
)
def test_melee_reaches_a_neighbour_within_a_level_and_not_through_a_wall(ground, at, reason):
    assert Table("a red 0,0", f"b blue {at}", on=ground).refuses("a: attack b") == reason


def test_the_first_weapon_that_reaches_is_used_and_a_shot_needs_range_and_sight():
    archer = ranger(weapons=(SWORD, BOW, UNARMED))
    assert Table("a red 0,0", "b blue 6,6", a=archer).play("a: attack b", dice=[6]).hp("b") == [19]
    assert Table(a=archer).play("a: attack b with bow", dice=[6]).hp("b") == [19]
    assert Table("a red 0,0", "b blue 7,0", a=archer).refuses("a: attack b") == "out-of-range"
    assert Table("a red 0,0", "b blue 2,0", on="cTc", a=archer).refuses("a: attack b") == "no-line"


@pytest.mark.parametrize(
    ("weapon", "reason"),
    [(replace(SWORD, training=0), "untrained"), (replace(SWORD, requires=Stats(fortitude=14)), "requirement")],
)
def test_a_weapon_that_cannot_be_used_leaves_bare_hands(weapon, reason):
    table = Table(a=ranger(weapons=(weapon, UNARMED)))
    assert table.refuses("a: attack b with Sword") == reason
    assert table.play("a: attack b", dice=[6]).hp("b") == [24]


def test_a_blocked_hit_never_heals():
    assert Table(a=ranger(weapons=(UNARMED,))).play("a: attack b", dice=[5]).hp("b") == [25]


def test_a_friend_is_not_attacked():
    assert Table("a red 0,0", "b blue 5,0", "c red 1,0").refuses("a: attack c") == "wrong-target"
