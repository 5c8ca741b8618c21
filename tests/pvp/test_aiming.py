"""The line of fire, which parts can be picked, and turning to face an attack."""

import pytest

from tests.pvp.table import BUTCHER, DUEL, Table, with_parts

TURNED_AWAY = ("a red 0,0 east", "b blue 5,0 east")


def test_a_whole_block_stops_the_shot():
    assert Table(on="cc#ccc").refusal("a: use Rifle on b at Neck") == "no-line"


def test_a_half_block_does_not():
    assert Table(on="cchccc", dice=[1]).play("a: use Rifle on b at Head").part("b", "Head") == (100, 93)


def test_units_do_not_block_the_line():
    table = Table(*DUEL, "c blue 2,0 west", "d red 3,0 east").play("a: use Rifle on b")
    assert [text[0] for text in table.logged("damage")] == ["b"]


def test_height_lets_a_shot_pass_over_a_wall():
    assert Table(on="T#cccc").play("a: use Rifle on b").logged("damage")


def test_a_corner_blocks_only_with_a_block_on_both_sides():
    units = ("a red 0,0 east", "b blue 2,2 west")
    assert Table(*units, on="c#c ccc ccc").play("a: use Rifle on b").logged("damage")
    assert Table(*units, on="c#c #cc ccc").refusal("a: use Rifle on b") == "no-line"


@pytest.mark.parametrize(
    ("place", "open_part", "barred"),
    [
        ("9,3", "Torso", "Back"),
        ("5,0", "Torso", "Back"),
        ("4,1", "Torso", "Back"),
        ("3,1", "Back", "Torso"),
        ("1,3", "Back", "Torso"),
    ],
)
def test_the_back_is_hit_from_the_rear_quarter_and_the_torso_from_elsewhere(place, open_part, barred):
    table = Table(f"a red {place} east", "b blue 5,3 east", a=BUTCHER)
    assert table.refusal(f"a: use Sever on b at {barred}") == "wrong-side"
    assert table.play(f"a: use Sever on b at {open_part}").part("b", open_part) == (0, 0)


@pytest.mark.parametrize(("units", "part"), [(DUEL, "Torso"), (TURNED_AWAY, "Back")])
def test_an_order_with_no_part_aims_at_the_middle(units, part):
    assert f"b's {part}:" in Table(*units).play("a: use Rifle on b").logged("attack")[0]


def test_what_passes_the_back_goes_to_the_torsos_flesh():
    table = Table(*TURNED_AWAY, b=with_parts(Back="5 (Kevlar)"), dice=[2]).play("a: use Rifle on b at Back")
    assert (table.part("b", "Back"), table.part("b", "Torso")) == ((0, 0), (80, 125))  # 2 x 2, and then 8 x 2
    assert table.logged("critical") == []


def test_what_a_blast_drives_past_the_back_is_lost():
    table = Table(b=with_parts(Back="5 (Kevlar)"), dice=[9]).play("a: move 1,0", "a: use Grenade on b")
    assert (table.part("b", "Back"), table.part("b", "Torso")) == ((0, 0), (100, 85))


@pytest.mark.parametrize("part", ["Waist", "Left Thigh", "Right Knee", "Left Leg", "Right Ankle", "Left Foot"])
def test_low_cover_hides_the_waist_and_all_below(part):
    table = Table(on="cccchc")
    assert table.refusal(f"a: use Rifle on b at {part}") == "cover"
    assert f"a: use Rifle on b at {part}" not in table.legal_orders()


@pytest.mark.parametrize(
    ("on", "part"), [("cccchc", "Left Hand"), ("ccchcc", "Waist"), ("chcccc", "Waist"), ("hccchc", "Waist")]
)
def test_low_cover_counts_only_for_the_legs_beside_the_target_and_not_from_above(on, part):
    assert Table(on=on, dice=[1]).play(f"a: use Rifle on b at {part}").part("b", part)[1] in (43, 68)


@pytest.mark.parametrize("part", ["Back", "Waist"])
def test_free_aim_lifts_the_limits(part):
    table = Table(on="cccchc", options=("free_aim",), dice=[1])
    assert table.play(f"a: use Rifle on b at {part}").part("b", part)[1] == 68


def test_a_target_turns_to_face_the_attack_after_the_whole_burst():
    table = Table(*TURNED_AWAY, dice=[2]).play("a: use Rifle on b at Back")
    assert (table.part("b", "Back"), table["b"]["facing"]) == ((0, 61), "west")


def test_a_miss_turns_the_target_too():
    assert Table("a red 0,0 east", "b blue 1,0 east", dice=[1]).play("a: use Knife on b")["b"]["facing"] == "west"


def test_the_attacker_faces_its_target():
    assert Table("a red 0,0 north", "b blue 5,0 west").play("a: use Rifle on b")["a"]["facing"] == "east"


@pytest.mark.parametrize(("answer", "facing"), [("turn", "west"), ("stay", "east")])
def test_a_unit_that_asks_chooses_whether_to_turn(answer, facing):
    table = Table(*TURNED_AWAY, asks="b").play("a: use Rifle on b")
    assert table.state()["to_act"] == {"side": "blue", "unit": "b", "kind": "reaction"}
    assert table.legal_orders() == ["b: react turn", "b: react stay"]
    assert table.refusal("a: end") == "not-asked"
    assert table.play(f"b: react {answer}")["b"]["facing"] == facing
    assert table.state()["to_act"] == {"side": "red", "unit": "a", "kind": "order"}


def test_a_unit_already_facing_the_attack_is_not_asked():
    table = Table(asks="b").play("a: use Rifle on b")
    assert table.refusal("b: react turn") == "not-asked"
