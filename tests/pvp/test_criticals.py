"""What losing a part does."""

import pytest

from game.files.shipped import UNITS as UNITS_FOLDER
from tests.pvp.table import BUTCHER, Table, altered

UNITS = ("a red 0,0 east", "b blue 4,0 west", "c blue 13,6 west")


def maimed(*parts, **sheets):
    """It is blue's turn, and `b` has just lost these parts."""
    return Table(*UNITS, a=BUTCHER, **sheets).play(*(f"a: use Sever on b at {part}" for part in parts), "a: end")


@pytest.mark.parametrize("part", ["Head", "Neck", "Torso"])
def test_losing_the_head_neck_or_torso_kills(part):
    table = maimed(part)
    assert table.logged("out") == [f"b is out: {part} destroyed."]
    assert table.refusal("b: end") == "out"


def test_the_fallen_are_no_target_and_take_no_room():
    table = maimed("Head").next_round()
    assert table.refusal("a: use Rifle on b") == "target-out"
    assert table.play("a: move 4,0")["a"]["at"] == table["b"]["at"]


@pytest.mark.parametrize("part", ["Left Hand", "Right Hand", "Left Arm", "Right Elbow", "Left Shoulder"])
def test_one_hand_cannot_reload_but_can_shoot(part):
    table = maimed(part)
    assert table.refusal("b: use Reload Rifle") == "unable"
    assert table.play("b: use Rifle on a")["b"]["ammo"]["Rifle"] == [27, 2]


def test_no_hands_cannot_fight_but_can_walk():
    table = maimed("Left Hand", "Right Elbow")
    assert {table.refusal(f"b: use {weapon} on a") for weapon in ("Rifle", "Pistol", "Grenade")} == {"unable"}
    assert table.play("b: move 5,0")["b"]["at"] == [5, 0, 0]


@pytest.mark.parametrize(
    ("parts", "mp"),
    [
        (["Left Hand"], 4),
        (["Left Foot"], 3),
        (["Right Ankle"], 3),
        (["Left Foot", "Left Ankle"], 3),
        (["Left Foot", "Right Foot"], 1),
        (["Left Leg"], 1),
        (["Right Knee"], 1),
        (["Left Thigh"], 1),
        (["Waist"], 1),
        (["Left Leg", "Right Leg", "Waist"], 1),
    ],
)
def test_a_foot_costs_one_mp_and_more_than_that_three_in_all(parts, mp):
    assert maimed(*parts)["b"]["mp"] == mp


def test_penalties_that_are_not_inclusive_add_up_and_stop_at_zero():
    sheet = altered({"-3 MP (including the foot)": "-2 MP"})
    assert maimed("Left Leg", b=sheet)["b"]["mp"] == 1
    assert maimed("Left Leg", b=altered({"MP: 4": "MP: 2"}, sheet))["b"]["mp"] == 0


@pytest.mark.parametrize(
    ("parts", "stamina"),
    [
        (["Left Hand"], 100),
        (["Left Shoulder"], 100),
        (["Left Hand", "Left Arm"], 100),
        (["Left Hand", "Left Foot"], 90),
        (["Left Hand", "Left Foot", "Right Foot"], 80),
    ],
)
def test_each_open_wound_drains_ten_against_ten_regained_and_what_hangs_from_it_adds_none(parts, stamina):
    assert maimed(*parts)["b"]["stamina"] == stamina


@pytest.mark.parametrize(("parts", "turns"), [(["Left Foot"], 10), (["Left Foot", "Right Foot"], 5)])
def test_two_wounds_bleed_out_in_ten_turns_and_three_in_five(parts, turns):
    table = maimed("Left Hand", *parts)
    for _ in range(turns - 1):
        assert not table["b"]["out"]
        table.next_round().play("a: end")
    assert (table["b"]["stamina"], table.logged("out")) == (0, ["b is out: bled out."])


def test_no_stamina_without_a_wound_is_harmless():
    table = maimed(b=altered({"100/100 (+10/turn)": "0/100"}))
    assert (table["b"]["stamina"], table["b"]["out"]) == (0, False)


def test_stamina_returns_at_the_start_of_the_own_turn_up_to_its_maximum():
    table = Table("a red 0,0 east", "b blue 1,0 west", dice=[1] * 3).play(*["a: use Knife on b"] * 3, "a: end")
    assert [table["a"]["stamina"], table.next_round()["a"]["stamina"], table.next_round()["a"]["stamina"]] == [
        85,
        95,
        100,
    ]


@pytest.mark.parametrize(
    ("parts", "lost"),
    [
        (["Right Knee"], set()),
        (["Right Thigh"], {"Pistol"}),
        (["Left Thigh"], {"Knife"}),
        (["Waist"], {"Pistol", "Knife", "Grenade"}),
        (["Left Shoulder"], set()),
        (["Left Shoulder", "Right Shoulder"], {"Rifle"}),
    ],
)
def test_items_are_lost_with_the_parts_that_carry_them(parts, lost):
    assert {item for item, count in maimed(*parts)["b"]["items"].items() if not count} == lost


def test_a_lost_weapon_can_be_neither_fired_nor_equipped():
    table = maimed("Right Thigh")
    assert table.refusal("b: use Pistol on a") == table.refusal("b: equip Pistol") == "cannot-pay"


def test_a_lost_part_is_no_longer_offered():
    offered = maimed("Left Arm").next_round().legal_orders()
    assert "a: use Rifle on b at Left Elbow" in offered
    assert not {"a: use Rifle on b at Left Arm", "a: use Rifle on b at Left Hand"} & set(offered)


def test_only_a_parts_own_flesh_kills():
    assert not maimed("Neck", b=altered({"Head or Neck or": "Head or"}))["b"]["out"]


def test_with_no_line_that_kills_the_torso_does():
    sheet = altered({"Head or Neck or Torso: Instant Kill": ""})
    assert [maimed(part, b=sheet)["b"]["out"] for part in ("Head", "Torso")] == [False, True]


def test_a_unit_that_has_lost_every_attack_is_unable_to_fight():
    table = Table(*UNITS[:2], a=BUTCHER, b=(UNITS_FOLDER / "pvp-rp/ox.txt").read_text(encoding="utf-8"))
    table.play("a: use Sever on b at Autocannon", "a: use Sever on b at Mortar Tube")
    assert table.state()["outcome"] is None
    assert table.play("a: use Sever on b at Left Strut").state()["outcome"]["winner"] == "red"
