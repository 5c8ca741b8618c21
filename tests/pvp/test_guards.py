"""Shields and dodges. The Guard has a Shield of 30, and a Left Arm in 75 of Kevlar."""

import pytest

from tests.pvp.table import DODGER, GUARD, MELEE, Table, altered, with_command, with_parts, with_passive

STAB = "a: use Knife on b at Neck"
FLINCHER = with_passive("Flinch", Condition="Unit is targeted", Effect="Reduces the damage by 50%")


def shield(table):
    return table["b"]["status"]["Shield"]


def test_a_shield_takes_a_stab_then_overdraws_to_the_arm_and_then_is_gone():
    table = Table(*MELEE, b=GUARD, dice=[5, 5, 5])
    seen = [(shield(table.play(STAB)), *table.armor("b", "Left Arm", "Neck")) for _ in range(3)]
    assert seen == [(10, 75, 25), (0, 65, 25), (0, 65, 5)]


def test_a_shield_takes_nothing_off_a_bullet():
    table = Table(b=GUARD, dice=[3]).play("a: use Rifle on b at Neck")
    assert (shield(table), table.armor("b", "Left Arm", "Neck")) == (30 - 3 * 8, [75, 25])


@pytest.mark.parametrize(("start", "arm"), [(10, 75 - 5 - 7), (16, 75 - 7), (24, 75), (1, 75 - 6 - 7 - 7)])
def test_a_combo_overdraws_hit_by_hit_and_the_arms_kevlar_works_on_each(start, arm):
    table = Table(b=altered({"Shield: 30/": f"Shield: {start}/"}, GUARD), dice=[3]).play("a: use Rifle on b at Neck")
    assert (shield(table), table.armor("b", "Left Arm", "Neck")) == (0, [arm, 25])


def test_an_overdraft_goes_through_the_arms_armour_to_its_flesh():
    table = Table(a=with_command("Maul", Effect="115DP to target; 2x damage against flesh"), b=GUARD)
    assert table.play("a: use Maul on b at Head").part("b", "Left Arm") == (100 - 2 * 10, 0)


def test_with_the_arm_lost_an_overdraft_goes_where_it_was_aimed():
    mended = with_command("Patch", sheet=with_parts(GUARD, Left_Arm="1"), Range="Self", Effect="Restores 30 Shield")
    table = Table(a=with_command("Maul", Effect="40DP to target"), b=mended)
    table.play("a: use Maul on b", "a: end", "b: use Patch", "b: end", "a: use Maul on b at Head")
    assert (shield(table), table.armor("b", "Head")) == (0, [90])


def test_a_shield_is_not_raised_against_an_attack_on_all_locations():
    table = Table("a red 0,0 east", "b blue 4,0 west", b=GUARD, dice=[9]).play("a: use Grenade on b")
    assert (shield(table), table.armor("b", "Torso"), table.logged("command")) == (30, [85], [])


def test_a_shield_raised_against_a_miss_does_not_stay_up():
    table = Table(*MELEE, b=GUARD, a=with_command("Hit"), dice=[1, 1, 1]).play(STAB, STAB, STAB, "a: use Hit on b")
    assert (shield(table), table.armor("b", "Torso")) == (30, [115])


@pytest.mark.parametrize(("damage", "ailments"), [(30, []), (31, ["Bleeding Out"])])
def test_a_shield_that_takes_the_whole_blow_stops_its_effects(damage, ailments):
    table = Table(a=with_command("Gash", Effect=f"{damage}DP to target; causes Bleeding Out"), b=GUARD)
    assert list(table.play("a: use Gash on b")["b"]["ailments"]) == ailments


@pytest.mark.parametrize(("dice", "neck"), [([3, 12], 25), ([2, 12], 5)])
def test_a_dodge_is_rolled_before_the_attack_and_avoids_all_of_it(dice, neck):
    table = Table(*MELEE, b=DODGER, dice=dice).play(STAB)
    assert (table.armor("b", "Neck"), table["a"]["stamina"], table.attackers()) == ([neck], 95, "a")


def test_a_dodge_saves_one_unit_from_a_blast_and_not_its_neighbour():
    table = Table("a red 0,0 east", "b blue 4,0 west", "c blue 5,0 west", b=DODGER, dice=[4, 9])
    table.play("a: use Grenade on b")
    assert table.armor("b", "Torso") + table.armor("c", "Torso") == [125, 105]


def test_a_dodge_avoids_an_attack_that_deals_no_damage():
    table = Table(a=with_command("Stun", Effect="Inflicts Shock"), b=DODGER, dice=[4]).play("a: use Stun on b")
    assert table["b"]["ailments"] == {}


def test_a_unit_that_has_dodged_raises_no_shield_as_well():
    both = with_passive("Block", sheet=DODGER, Cost="5 Stamina", Condition="When targeted", Effect="Blocks the attack")
    stamina = [Table(*MELEE, b=both, dice=[die, 5]).play(STAB)["b"]["stamina"] for die in (4, 1)]
    assert stamina == [100, 95]


def test_a_share_avoided_comes_off_each_hit_and_off_what_spreads_to_linked_parts():
    spray = with_command("Spray", Effect="20DP to target; half damage to linked parts")
    table = Table(a=spray, b=FLINCHER).play("a: use Spray on b at Neck")
    assert table.armor("b", "Neck", "Head", "Torso") == [15, 95, 120]
