"""Squares, pace, sprinting, closing in, mounts and fog."""

import pytest
from msgspec.structs import replace

from game.rules.threed import RULESET
from game.rules.threed.model import Item, Points
from game.rules.threed.offers import legal_orders
from game.rules.threed.orders import Attack
from tests.threed.table import DUELIST, HIGH, LOW, OPENING, SWORD, Table, duelist, guard

LANE = " ".join(["c" * 60] * 3)
APART = ("a red 0,0", "b blue 13,6")


def feet(table, line):
    return int(table.preview(line).lines[0].split()[0])


@pytest.mark.parametrize(("to", "far"), [("3,0", 15), ("1,1", 5), ("2,2", 15), ("3,3", 20), ("4,4", 30), ("5,2", 30)])
def test_every_second_diagonal_is_ten_feet(to, far):
    assert feet(Table(*APART), f"a: move {to}") == far


def test_the_count_of_diagonals_runs_on_from_one_move_to_the_next():
    assert feet(Table(*APART).play("a: move 1,1"), "a: move 2,2") == 10


@pytest.mark.parametrize(
    ("ground", "far"), [("ccc", 10), ("cwc", 15), ("cmc", 15), ("c#c", 15), ("chc", 10), ("c#Tc", 25)]
)
def test_a_level_up_or_into_water_or_swamp_costs_double(ground, far):
    table = Table("a red 0,0", f"b blue {len(ground)},0", on=ground + "c")
    assert feet(table, f"a: move {len(ground) - 1},0") == far


@pytest.mark.parametrize(("ground", "to"), [("cTcc", "2,0"), ("c.cc", "2,0"), ("Xccc", "1,0"), ("cTcc Tccc", "1,1")])
def test_no_step_rises_two_levels_drops_three_crosses_a_gap_or_slips_between_walls(ground, to):
    assert Table("a red 0,0", "b blue 3,0", on=ground).refuses(f"a: move {to}") == "no-path"


def test_a_unit_passes_under_a_bridge():
    table = Table("a red 0,0", "b blue 3,0", on="cBcc").play("a: move 1,0")
    assert table["a"]["at"] == [1, 0, 0]


def test_friends_are_passed_and_enemies_block():
    units = ("a red 0,0", "b blue 3,0", "c red 1,0")
    table = Table(*units, on="ccccc", dice=OPENING + HIGH)
    assert [table.refuses(f"a: move {x},0") for x in (0, 1, 3, 4)] == ["no-move", "occupied", "occupied", "no-path"]
    assert table.play("a: move 2,0")["a"]["at"] == [2, 0, 0]


def test_a_move_is_paced_by_the_second():
    table = Table(*APART, b=DUELIST, dice=LOW * 2).play("a: move 13,0")
    passed = []
    while table.asked[0] == "b":
        passed.append(table["a"]["at"][0])
        table.play("b: wait")
    assert (passed, table.asked) == ([4, 6, 8, 10, 12, 13], ("a", 1, 7))  # 108 feet a round


def test_a_late_starter_makes_up_its_distance_at_once():
    table = Table(*APART).play("a: end", "b: move 0,6", dice=OPENING)
    assert (table["b"]["at"], table.times("move")) == ([0, 6, 0], [(1, 9)])


def test_the_seconds_shown_on_tiles_are_those_of_arrival():
    drawing = "ccwcmccccccccc chc#cwwwccTccc cccccccmcccccc"
    for spot, label in RULESET.reach(Table("a red 0,0", "b blue 13,2", on=drawing).view, "a").items():
        table = Table("a red 0,0", "b blue 13,2", on=drawing)
        assert table.preview(f"a: move {spot}").lands == int(label)
        table.order(f"a: move {spot}")
        assert table.times("move") == [(1, int(label))]


def test_a_long_move_goes_on_in_the_next_round():
    table = Table("a red 0,0", "b blue 59,2", on=LANE)
    assert table.preview("a: move 30,0").lands == 14
    table.play("a: move 30,0")
    assert (table["a"]["at"][0], table.asked) == (21, ("b", 1, 9))
    assert table.play("b: end", dice=OPENING).times("move") == [(2, 4)]


def test_a_move_follows_its_waypoints():
    assert feet(Table(*APART), "a: move 2,0 via 0,2") == 25


def test_a_move_ends_when_an_enemy_takes_its_tile():
    table = Table("a red 0,0", "b blue 12,0", b=DUELIST, dice=LOW * 2).play("a: move 10,0", "b: move 10,0")
    assert (table["a"]["at"], table.asked) == ([4, 0, 0], ("a", 1, 2))


def test_a_move_goes_round_an_enemy_that_steps_into_it():
    table = Table("a red 0,0", "b blue 8,2", b=DUELIST, dice=LOW * 2).play("a: move 10,0", "b: move 8,0", "b: end")
    assert table["a"]["at"] == [10, 0, 0]


def test_a_move_ends_beside_a_tile_that_a_friend_has_taken():
    table = Table("a red 0,0", "b blue 0,6", "c red 12,0", c=DUELIST, dice=LOW + HIGH + LOW)
    assert table.play("a: move 10,0", "c: move 10,0", "c: end")["a"]["at"] == [9, 0, 0]


def test_sprinting_buys_distance_and_nothing_else():
    table = Table("a red 0,0", "b blue 59,2", on=LANE).play("a: sprint 4 reaction", "a: sprint 6 vigor")
    assert (table.caps("a"), table["a"]["stats"]["attack"]) == ((140, 110, 146, 114), 158)
    assert table.play("a: move 50,0")["a"]["at"][0] == 41
    assert table.play("b: end", dice=OPENING).times("move") == [(2, 4)]


def test_reaction_120_sprints_120_feet_at_most():
    table = Table(a=duelist(maps=Points(140, 110, 120, 120)), dice=LOW + HIGH)
    assert table.refuses("a: sprint 13 vigor") == "bad-amount"
    assert table.play("a: sprint 12 vigor").refuses("a: sprint 1 reaction") == "bad-amount"


def test_a_sprint_never_takes_the_last_point():
    table = Table(caps={"a": Points(9, 9, 3, 9)})
    assert [table.refuses(f"a: sprint {n} reaction") for n in (3, 0, -1)] == ["bad-amount"] * 3
    assert table.refuses("a: sprint 1 mind") == "unknown-name"
    assert table.play("a: sprint 2 reaction").caps("a")[2] == 1


def test_an_attack_closes_in_while_winding_up_and_is_held_until_in_reach():
    table = Table("a red 0,0", "b blue 12,0")
    assert table.preview("a: attack b").lands == 5
    table.play("a: attack b", dice=HIGH)
    assert (table.times(), table["a"]["at"], table.asked) == ([(1, 5)], [11, 0, 0], ("a", 1, 6))


def test_a_chase_that_gains_nothing_in_a_round_is_given_up():
    table = Table(
        "a red 0,0", "b blue 8,0", on=LANE, a=duelist(movement=20, weapons=()), b=guard(movement=100), dice=HIGH + LOW
    )
    table.play("b: end", "a: attack b", "b: move 20,0", "b: end", "b: end", dice=(HIGH + LOW) * 2)
    assert (table.times(), "a gives up the chase" in table.said(), table.asked) == ([], True, ("a", 3, 9))


@pytest.mark.parametrize(("length", "stands"), [(71, 3), (72, 2)])
def test_a_weapon_of_72_inches_reaches_ten_feet(length, stands):
    table = Table("a red 0,0", "b blue 4,0", a=duelist(weapons=(replace(SWORD, length=length),)))
    assert table.play("a: attack b", dice=HIGH)["a"]["at"][0] == stands


@pytest.mark.parametrize(("ground", "at"), [("cT", "1,0"), ("cT Tc", "1,1")])
def test_a_blow_reaches_one_level_and_not_through_a_wall(ground, at):
    assert Table("a red 0,0", f"b blue {at}", on=ground).refuses("a: attack b") == "out-of-range"
    assert Table(on="c#").play("a: attack b", dice=HIGH).times() == [(1, 3)]


def test_a_mount_gives_its_speed_and_its_charge_but_is_not_carried():
    table = Table("a red 0,0", "b blue 59,2", on=LANE, a=duelist(items=(Item(name="Horse", weight=9000, speed=200),)))
    stats = table["a"]["stats"]
    assert (stats["movement"], stats["movement_force"], table.preview("a: move 40,0").lands) == (108, 118, 9)
    assert table.refuses("a: sprint 1 vigor") == "mounted"
    assert table.play("a: drop Horse")["a"]["stats"]["movement_force"] == 72


def test_a_large_body_needs_room_takes_stairs_and_is_struck_from_any_side():
    drawing = "cccTccc cccTccc ccccccc cc###cc cc###cc"
    table = Table("a red 0,0", "b blue 6,0", on=drawing, sizes={"a": (2, 2)})
    assert table.refuses("a: move 5,0") == "occupied"
    path = table.preview("a: move 4,0").path
    assert max(spot.h for spot in path) == 2
    table.play("a: move 4,0", "a: end", "b: attack a", "a: end", dice=OPENING + HIGH)
    assert (table["b"]["at"], len(table.times())) == ([6, 0, 0], 1)


def test_a_large_body_can_stop_with_its_corner_over_lower_ground():
    for line in ("a: move 2,0", "a: move 2,0,0", "a: move 2,0,1"):
        table = Table("a red 0,0", "b blue 6,0", on="ccc##cc ccc##cc", sizes={"a": (2, 2)})
        assert table.play(line)["a"]["at"] == [2, 0, 1]


def test_under_fog_a_unit_sees_twelve_squares_and_not_through_walls():
    def seen(at, on=LANE):
        return "b" in Table("a red 0,0", f"b blue {at}", on=on, options=["fog"]).state("red")["units"]

    assert (seen("12,2"), seen("13,0"), seen("2,0", "cTc")) == (True, False, False)


def test_under_fog_an_attack_is_broken_off_when_its_target_hides_and_a_marker_stays():
    drawing = "cccccccccccccccccccc ccccccccccTTTTTTTTTc cccccccccccccccccccc"
    table = Table(
        "a red 0,0", "b blue 12,0", on=drawing, options=["fog"], a=duelist(movement=10), b=DUELIST, dice=LOW * 2
    )
    table.play("a: attack b", "b: move 19,0")
    assert ("its target is out of sight" in table.said(), table.state("red")["last_seen"]["b"]["at"]) == (
        True,
        [12, 0, 0],
    )
    assert table.refuses("a: attack b") == "unknown-name"


def test_every_move_listed_for_a_large_body_on_uneven_ground_is_accepted():
    table = Table("a red 0,0", "b blue 6,3", on="cchc#Tc cc##hTc hcBBccc cwh#ccc", sizes={"a": (2, 2)})
    moves = [line for line in table.legal_orders() if " move " in line]
    assert len({line.rpartition(",")[2] for line in moves}) > 1
    assert [line for line in moves if table._battle.refusal(table._battle.read(line))] == []


@pytest.mark.parametrize("extras", [0, 30])
def test_attacks_are_listed_on_all_who_can_be_reached_whether_or_not_there_is_a_crowd(extras):
    ground = " ".join(["c" * 40 + "Xc", "c" * 40 + "XX", "c" * 40 + "XX"])
    crowd = (f"f{x} red {x},2" for x in range(extras))
    table = Table("a red 0,0", "near blue 3,0", "far blue 39,0", "walled blue 41,0", *crowd, on=ground, dice=())
    attacked = {order.target for order in legal_orders(table.view, "a") if isinstance(order, Attack)}
    assert attacked == {"near", "far"}
