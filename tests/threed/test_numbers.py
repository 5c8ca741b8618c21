"""Derived numbers, with each of the rulebook's worked examples."""

from fractions import Fraction

import pytest
from msgspec.structs import asdict, replace

from game.rules.threed.components import Effects, Kit
from game.rules.threed.gear import holdings
from game.rules.threed.model import Area, Armor, Bonus, Item, Points, rounded
from game.rules.threed.numbers import derive, gait, human_age, movement_force, wielding_rate
from tests.threed.table import DUELIST, GUARD, HIGH, LOW, OPENING, SWORD, Table, chance, duelist, guard, hit, skill


def stats(character, *options):
    return derive(character, Kit(), Effects(), options)


def walk(character):
    return gait(character, holdings(character, Kit()), character.body_flesh, character.maps)


def test_every_number_of_the_two_reference_characters():
    assert list(asdict(stats(DUELIST)).values()) == [108, 135, 158, 74, 67, 12, 72, 154, 2]
    assert list(asdict(stats(GUARD)).values()) == [85, 85, 125, 57, 55, 10, 60, 154, 5]


def test_halves_round_up():
    assert [rounded(Fraction(n, 10)) for n in (222, 23, 147, 45, 55, -5)] == [22, 2, 15, 5, 6, 0]


def test_an_elf_of_500_is_22():
    assert human_age(500, 2250) == 22


def test_200_pounds_at_23_percent_is_46_of_flesh():
    assert walk(guard(weight=2000, body_flesh=23)).flesh_weight == 46


def test_encumbrance_is_flesh_and_load_and_penalties():
    mail = Armor(name="Mail", rank=30, areas=(Area.BODY,), weight=200, penalty=50)
    rocks = Item(name="Rock", weight=15, count=2)
    steps = walk(guard(armor=(mail,), items=(rocks,)))
    assert (steps.carried_weight, steps.encumbrance) == (31, Fraction("61.5"))
    assert (steps.bonus, steps.penalty, steps.movement) == (35, Fraction("86.5") * 20 / 70, 77)
    assert stats(guard(armor=(mail,), items=(rocks,))).movement_force == 59  # 20.1 + 38.5: a penalty adds no weight


def test_vigor_147_recovers_15():
    assert stats(guard(maps=Points(100, 100, 100, 147))).recovery == 15


def test_the_sword():
    assert (SWORD.bluntness, SWORD.force, SWORD.damage_force) == (80, 130, 154)
    assert [wielding_rate(SWORD, movement) for movement in (107, 85, 126, 200)] == [2, 5, 0, 0]


def test_190_pounds_at_movement_70_is_a_force_of_54():
    assert movement_force(1900, 70) == 54


def test_movement_is_at_least_10_for_every_use():
    laden = stats(guard(items=(Item(name="Anvil", weight=9000),)))
    assert (laden.movement, laden.attack, laden.wielding_rate) == (10, 50, 12)


def test_a_monster_sets_its_movement_outright():
    assert stats(guard(movement=140, items=(Item(name="Anvil", weight=9000),))).attack == 180


def test_passive_skills_and_gear_alter_the_numbers():
    keen = skill("Keen", passive=True, bonus=Bonus(initiative=20, attack=5))
    ring = Item(name="Ring", bonus=Bonus(defense=7, toughness=3))
    found = stats(guard(skills=(keen, skill("Unused", bonus=Bonus(attack=50))), items=(ring,)))
    assert (found.initiative, found.attack, found.defense, found.toughness) == (105, 130, 64, 58)


def test_a_weapons_bonus_counts_only_in_hand():
    fine = replace(SWORD, name="Fine", weight=0, bonus=Bonus(attack=9))
    assert [stats(guard(weapons=held)).attack for held in ((fine, SWORD), (SWORD, fine))] == [134, 125]


def test_no_body_flesh():
    found = Table(options=["no_body_flesh"])["b"]["stats"]
    assert (found["movement"], found["initiative"], found["toughness"]) == (113, 100, 40)


def test_the_sheets_defense_uses_desire():
    assert Table(options=["sheet_defense"])["a"]["stats"]["defense"] == 72


@pytest.mark.parametrize(("options", "later"), [((), 85), (("current_movement",), 52)])
def test_wounds_slow_a_unit_only_under_current_movement_and_from_the_next_round(options, later):
    table = Table(options=options).play("a: attack b", dice=hit())
    assert (table.caps("b"), table["b"]["stats"]["movement"]) == ((28, 100, 100, 1), 85)
    table.play("a: end", "b: end", dice=OPENING)
    assert table["b"]["stats"]["movement"] == later


def test_group_initiative_rolls_once_a_side_against_the_mean():
    units = ("a red 0,0", "b blue 5,0", "c red 0,1")
    table = Table(*units, options=["group_initiative"], dice=chance(109) + HIGH)
    assert [table[unit]["start_second"] for unit in "abc"] == [4, 9, 4]
    assert (table.asked, table.state()["dice_left"]) == (("a", 1, 4), 0)


def test_initiative_is_rolled_again_each_round():
    table = Table(a=duelist()).play("a: end", "b: end", dice=HIGH + LOW)
    assert (table["a"]["start_second"], table.asked) == (9, ("b", 2, 3))
