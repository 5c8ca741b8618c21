"""The Soldier's six commands."""

import pytest

from game.rules.pvp.orders import Use
from tests.pvp.table import MELEE, Table, altered, with_command, with_parts

NEAR = ("a red 0,0 east", "b blue 4,0 west")


@pytest.mark.parametrize(
    ("command", "near", "far"), [("Rifle", 4, 6), ("Pistol", 2, 4), ("Grenade", 3, 4), ("Knife", 1, 1)]
)
def test_range_counts_orthogonal_steps(command, near, far):
    for x, y in [(1, 0), (1, 1), (2, 1), (2, 2), (4, 0), (3, 2), (3, 3), (7, 0)]:
        table = Table("a red 0,0 east", f"b blue {x},{y} west")
        if near <= x + y <= far:
            assert len(table.play(f"a: use {command} on b").logged("attack")) == 1
        else:
            assert table.refusal(f"a: use {command} on b") == "out-of-range"


@pytest.mark.parametrize(("die", "armor"), [(1, 18), (2, 11), (3, 4), (4, 18), (5, 11), (6, 4)])
def test_the_rifle_lands_one_to_three_rounds_of_eight_less_one_for_kevlar(die, armor):
    table = Table(dice=[die]).play("a: use Rifle on b at Neck")
    assert table.part("b", "Neck") == (100, armor)
    assert table["a"]["ammo"]["Rifle"] == [27, 2]


def test_only_what_reaches_flesh_is_doubled():
    table = Table(dice=[3, 5]).play("a: use Rifle on b at Neck").next_round().play("a: use Rifle on b at Neck")
    assert table.part("b", "Neck") == (78, 0)  # (7 - 4) x 2, and then 8 x 2 with the Kevlar gone


@pytest.mark.parametrize("die", range(1, 7))
def test_the_pistol_lands_as_many_rounds_as_the_die_shows(die):
    table = Table(*NEAR, dice=[die]).play("a: use Pistol on b at Torso")
    assert table.part("b", "Torso") == (100, 125 - 3 * die)
    assert table["a"]["ammo"]["Pistol"] == [6, 3]


def test_the_pistol_has_no_bonus_on_flesh():
    table = Table(*NEAR, dice=[6]).play("a: use Pistol on b at Left Ankle")
    assert table.part("b", "Left Ankle") == (96, 0)


def test_reloading_drops_the_spare_rounds():
    table = Table().play("a: use Rifle on b").next_round().play("a: use Reload Rifle")
    assert table["a"]["ammo"]["Rifle"] == [30, 1]


def test_reloading_needs_a_magazine():
    assert Table(a=altered({"30|2": "30|0"})).refusal("a: use Reload Rifle") == "cannot-pay"


def test_a_burst_needs_its_whole_cost():
    assert Table(a=altered({"30|2": "2|2"})).refusal("a: use Rifle on b") == "cannot-pay"


def test_a_stab_needs_its_stamina():
    assert Table(*MELEE, a=altered({"100/100 (+10/turn)": "4/100"})).refusal("a: use Knife on b") == "cannot-pay"


def test_the_knife_misses_only_on_a_one_and_is_paid_for_all_the_same():
    table = Table(*MELEE, dice=[1, 2]).play("a: use Knife on b at Neck")
    assert (table.part("b", "Neck"), table["a"]["stamina"]) == ((100, 25), 95)
    assert table.play("a: use Knife on b at Neck").part("b", "Neck") == (100, 5)
    assert len(table.logged("attack")) == 2


def test_four_stabs_to_the_neck_end_the_battle():
    stab = "a: use Knife on b at Neck"
    table = Table(dice=[2, 12, 7, 5]).play("a: move 4,0", stab, stab, stab)
    assert table.part("b", "Neck") == (30, 0)
    table.next_round().play(stab)
    assert (table["b"]["out"], table.state()["outcome"]) == (True, {"winner": "red", "winners": ["red"]})


def test_the_knife_reaches_one_level_up_but_not_two():
    assert Table(*MELEE, on="c#").play("a: use Knife on b").logged("attack")
    assert Table(*MELEE, on="cT").refusal("a: use Knife on b") == "out-of-reach"


def test_a_grenade_hits_every_part():
    table = Table(*NEAR, dice=[9]).play("a: use Grenade on b")
    assert table.part("b", "Neck") == (78, 0)  # (40 - 25) x 1.5, rounded down
    assert table.part("b", "Left Ankle") == (63, 0)
    assert table.part("b", "Head") == (100, 61)  # Metal takes 1 off
    assert table.part("b", "Back") == (0, 35)
    assert (table["a"]["stamina"], table["a"]["items"]["Grenade"]) == (95, 1)


def test_a_grenade_that_misses_does_nothing_but_cost():
    table = Table(*NEAR, "c blue 5,0 west", dice=[8]).play("a: use Grenade on b")
    assert (table.logged("damage"), table["a"]["items"]["Grenade"]) == ([], 1)


def test_there_are_only_two_grenades():
    table = Table(*NEAR, dice=[1, 1]).play("a: use Grenade on b", "a: use Grenade on b")
    assert table.refusal("a: use Grenade on b") == "cannot-pay"


def test_splash_deals_twenty_within_two_tiles_to_friend_and_foe():
    table = Table(*NEAR, "c blue 5,0 west", "d red 3,1 east", "e blue 6,1 west", dice=[12])
    table.play("a: use Grenade on b")
    assert [table.part(unit, "Torso")[1] for unit in "abcde"] == [125, 85, 105, 105, 125]
    assert table.part("d", "Left Ankle") == (93, 0)


def test_a_grenade_may_be_thrown_at_an_empty_tile():
    assert Table(dice=[9]).play("a: use Grenade on 3,0").part("b", "Torso") == (100, 105)


def test_a_grenade_arcs_over_walls():
    assert Table(*NEAR, on="ccXcc", dice=[9]).play("a: use Grenade on b").part("b", "Torso") == (100, 85)


@pytest.mark.parametrize("on", ["cc#cB", "Bc#cc"])
def test_a_grenade_does_not_arc_through_a_roof(on):
    assert Table("a red 0,0,0 east", "b blue 4,0,0 west", on=on).refusal("a: use Grenade on b") == "no-line"


@pytest.mark.parametrize(("on", "armor"), [("cccc#c", 125), ("cccchc", 105)])
def test_a_wall_shields_from_splash_and_a_half_block_does_not(on, armor):
    assert Table(on=on, dice=[9]).play("a: use Grenade on 3,0").part("b", "Torso") == (100, armor)


def test_a_deck_shields_whoever_is_under_it():
    table = Table("a red 0,0 east", "b blue 4,0,2 west", "c blue 5,0,0 west", on="ccccBB", dice=[9])
    table.play("a: use Grenade on b")
    assert [table.part(unit, "Torso")[1] for unit in "bc"] == [85, 125]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("use Rifle", "no-target"),
        ("use Rifle on 4,0", "no-target"),
        ("use Rifle on c", "friend"),
        ("use Rifle on nobody", "unknown-name"),
        ("use Rifle on b at Tail", "unknown-name"),
        ("use Grenade on c at Head", "no-part"),
        ("use Reload Rifle on b", "no-target"),
        ("use Bazooka on b", "unknown-name"),
    ],
)
def test_a_command_needs_a_fitting_target(order, reason):
    assert Table("a red 0,0 east", "b blue 5,0 west", "c red 0,4 east").refusal(f"a: {order}") == reason


@pytest.mark.parametrize(
    ("armour", "damage", "left"),
    [
        ("Kevlar", "bullet", 41),
        ("Kevlar", "piercing bullet", 40),
        ("Kevlar", "explosive", 40),
        ("Kevlar", "physical", 40),
        ("Metal", "bullet", 41),
        ("Metal", "piercing bullet", 41),
        ("Metal", "explosive", 41),
        ("Metal", "physical", 40),
        ("Metal", "energy", 40),
    ],
)
def test_armour_takes_one_off_what_it_resists(armour, damage, left):
    table = Table(a=with_command("Hit", Damage=damage), b=with_parts(Head=f"100/50 (Flesh/{armour})"))
    assert table.play("a: use Hit on b at Head").part("b", "Head") == (100, left)


@pytest.mark.parametrize(("against", "left"), [("flesh", 90), ("unarmored targets", 80)])
def test_a_bonus_against_flesh_spares_a_machine_and_one_against_the_unarmoured_does_not(against, left):
    attacker = with_command("Hit", Effect=f"10DP to target; 2x bonus against {against}")
    table = Table(a=attacker, b=with_parts(Head="100/0 (Steel/Metal)"))
    assert table.play("a: use Hit on b at Head").part("b", "Head") == (left, 0)


def test_water_halves_bullets_before_armour():
    assert Table(on="cccccw", dice=[3]).play("a: use Rifle on b at Torso").part("b", "Torso") == (100, 116)


@pytest.mark.parametrize(("damage", "left"), [("energy", 125), ("explosive", 115), ("physical", 115)])
def test_water_stops_energy_and_nothing_else(damage, left):
    table = Table(on="cccccw", a=with_command("Hit", Damage=damage))
    assert table.play("a: use Hit on b at Torso").part("b", "Torso") == (100, left)


def test_shooting_out_of_water_costs_nothing():
    assert Table(on="wccccc", dice=[3]).play("a: use Rifle on b at Torso").part("b", "Torso") == (100, 104)


@pytest.mark.parametrize(
    ("changes", "mend"),
    [
        ({"30|2": "2|2"}, "reload first"),
        ({"30|2": "2|0"}, "lacks the Rifle magazines to reload"),
        ({"30|2": "2|2", "Reloads Rifle rounds": "Reloads Pistol rounds"}, "no command to reload with"),
    ],
)
def test_an_empty_gun_says_to_reload_only_if_that_can_be_done(changes, mend):
    assert mend in Table(a=altered(changes)).engine.refusal(Use("a", "Rifle", target="b")).text
