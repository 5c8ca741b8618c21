"""The point buy, backgrounds, classes, and a new character's training and gear."""

from collections import Counter
from itertools import product

import pytest

from game.engine.problems import InputError
from game.rules.darkorder.careers import CAREERS
from game.rules.darkorder.careers.creation import pool_left
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.model import Stat, Stats
from tests.darkorder_careers.desk import Builder, made, names, shelf_with, training
from tests.darkorder_sheets.desk import SHIPPED


def test_a_new_character_has_8_in_each_stat_and_23_points():
    builder = Builder(CAREERS.fresh_sheet(SHIPPED, 1))
    assert (builder.hero.bought, builder.figure("Stat points")) == (Stats(8, 8, 8, 8, 8), "23")
    assert (builder.form.faults, builder.form.advice[0]) == ((), "23 stat points left to spend.")
    assert "none goes lower" in builder.refusal("Dexterity", "Less")


def test_each_point_above_13_costs_two_and_15_is_the_most():
    builder = Builder()
    left = [int(builder.click("Dexterity", "More").figure("Stat points")) for _ in range(7)]
    assert left == [22, 21, 20, 19, 18, 16, 14]
    assert "above 15" in builder.refusal("Dexterity", "More")
    assert builder.click("Dexterity", "Less").figure("Stat points") == "16"


def test_the_last_point_cannot_buy_a_step_that_costs_two():
    builder = Builder(made((13, 13, 14, 13, 10)))
    assert "costs 2, and 1 of the 23" in builder.refusal("Dexterity", "More")
    assert builder.click("Willpower", "More").figure("Stat points") == "0"
    assert builder.refusal("Willpower", "More")


def test_1650_arrays_spend_the_whole_pool():
    totals = Counter(sum(each) for each in product(range(8, 16), repeat=5) if not pool_left(each))
    assert (totals.total(), min(totals), max(totals)) == (1650, 59, 63)


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        (made((13, 13, 14, 13, 13)), "The stats cost 25 points, and there are 23"),
        (made((16, 8, 9, 8, 8)), "Dexterity is 16, and a stat is bought from 8 to 15; lower it to 15"),
        (made((8, 8, 8, 8, 8)), "Intellect is 7 before its bonus"),
        (made(background=None), "no background"),
        (made(calling=None), "no class"),
        (made(more="[training]\nsword = 5"), "takes 3 lessons more than level 3 brings"),
        (made(armor=["Plate Harness"]), "costs 10 coin more"),
        (made(weapons=["Greataxe"]), "Greataxe needs Fortitude 14, not 13"),
        (made(spells=["Arc Bolt"]), "Nobody teaches it Arc Bolt"),
        (made(weapons=["Dagger", "Sling", "Mace", "Shortbow"]), "4 weapons, and can carry 3"),
        (made(armor=["Leather Jack", "Warded Robe"]), "more than one suit of armour"),
        (made(items=["Whetstone x7"]), "7 items, and a pack holds 6"),
    ],
    ids=lambda value: "" if "\n" in value else value[:24],
)
def test_a_broken_rule_is_explained(sheet, fault):
    (told,) = Builder(sheet).form.faults
    assert fault in told


@pytest.mark.parametrize(
    ("background", "stat", "skill"),
    [
        ("Dwarf", Stat.FORTITUDE, "Stoneblood"),
        ("Elf", Stat.PERCEPTION, "Starlit Eyes"),
        ("Halfling", Stat.DEXTERITY, "Underfoot"),
        ("Human", Stat.INTELLECT, "Second Wind"),
        ("Drakorian", Stat.WILLPOWER, "Ember Breath"),
    ],
)
def test_a_background_gives_a_bonus_and_a_skill(background, stat, skill):
    builder = Builder().click("Background", background)
    assert builder.hero.stats == Stats(8, 8, 8, 8, 8)._replace(**{stat: 9})
    assert (builder.control("Skill").value, builder.figure("Stat points")) == (skill, "23")
    assert "inborn" in builder.refusal(skill, "More")


def test_the_bonus_comes_after_the_buy_so_16_is_possible():
    builder = Builder(made((8, 8, 15, 8, 8))).click("Intellect", "More")
    assert (builder.hero.stats.intellect, builder.form.faults) == (16, ())


def test_there_are_five_backgrounds_and_four_classes():
    assert (len(Builder().offered("Background")), Builder().offered("Class")) == (
        5,
        ["Paladin", "Ranger", "Rogue", "Mage"],
    )


@pytest.mark.parametrize(("level", "health", "magic"), [(1, 13, 10), (2, 19, 15), (3, 25, 20), (50, 307, 255)])
def test_health_and_magic_follow_fortitude_willpower_and_level(level, health, magic):
    builder = Builder(made(level=level))
    assert (builder.figure("Health"), builder.figure("Magic")) == (str(health), str(magic))
    assert [bool(builder.refusal("Level", way)) for way in ("Less", "More")] == [level == 1, level == 50]


def test_a_level_brings_two_lessons_and_20_coin():
    builder = Builder()
    assert (builder.figure("Lessons"), builder.figure("Coin")) == ("6", "100")
    builder.click("Level", "More")
    assert (builder.figure("Lessons"), builder.figure("Coin")) == ("8", "120")


def test_a_class_brings_its_own_powers_and_training_and_takes_the_old_away():
    builder = Builder(made(level=6, look="paladin")).click("Learn a power", "Dawn Lance").click("Smite", "More")
    hero = builder.click("Class", "Mage").hero
    assert names(hero.character.powers) == ["Second Wind", "Arc Bolt", "Cinder Burst", "Thunderclap", "Stupor", "Blink"]
    assert [builder.control(kind).value for kind in ("Staff", "Sword")] == ["2 / 5", "0 / 5"]
    assert (hero.lessons, hero.character.look) == (12, "mage")


def test_any_class_can_use_any_gear_once_it_has_trained():
    builder = Builder(made(calling="Mage")).click("Buy a weapon", "Mace").click("Buy armour", "Chain Mail")
    untrained, heavy = builder.form.advice[-2:]
    assert (builder.form.faults, untrained) == ((), "Mace cannot be used until it has a training point.")
    assert heavy.startswith("Chain Mail is heavy, which forbids Arc Bolt")
    assert builder.click("Mace", "More").figure("Damage") == "3"


def test_a_weapon_is_not_sold_to_one_who_lacks_its_stats():
    assert "Fortitude 14, not 13" in Builder(made()).refusal("Buy a weapon", "Greataxe")


def test_a_training_point_costs_its_own_number_and_five_are_the_most():
    builder = Builder(made(level=10, weapons=["Shortbow"]))
    assert [builder.click("Bow", "More").hero.lessons for _ in range(5)] == [19, 17, 14, 10, 5]
    assert (builder.figure("Damage"), builder.refusal("Bow", "More")) == ("10", "5 training points are the most.")


def test_the_builder_gives_lessons_back_but_not_what_the_class_taught():
    builder = Builder().click("Sword", "More")
    assert "takes 5 lessons, and Maud has 2" in builder.refusal("Sword", "More")
    assert builder.click("Sword", "Less").hero.lessons == 6
    assert builder.refusal("Sword", "Less")


@pytest.mark.parametrize(("intellect", "to_learn", "third_point"), [(9, 6, 3), (13, 4, 3), (14, 3, 2), (16, 2, 2)])
def test_intellect_eases_spells_and_abilities_but_not_weapons(intellect, to_learn, third_point):
    sheet = made((8, 8, intellect, 8, 8))
    for power in ("Dawn Lance", "Overhand Cut"):
        assert Builder(sheet).click("Learn a power", power).hero.lessons == 6 - to_learn
    hero = Builder(sheet).click("Smite", "More").hero
    assert (hero.lessons, training(hero, "Smite")) == (6 - third_point, 3)
    assert Builder(sheet).click("Axe", "More").hero.lessons == 3


def test_a_class_learns_its_own_studies_and_those_of_no_class():
    assert Builder().offered("Learn a power") == [
        *("Dawn Lance", "Rallying Oath"),
        *("Field Surgery", "Overhand Cut", "Cold Nerve"),
    ]
    assert Builder().click("Learn a power", "Cold Nerve").click("Forget a power").hero.lessons == 6


def test_new_armour_is_traded_for_the_old_and_a_shield_adds():
    builder = Builder().click("Buy armour", "Leather").click("Buy armour", "Buckler").click("Buy armour", "Brig")
    assert (names(builder.hero.character.armor), builder.figure("Armour")) == (["Buckler", "Brigandine"], "6")
    assert builder.hero.coin == 30
    assert "costs 60 coin, and Maud has 30" in builder.refusal("Buy armour", "Plate")


def test_the_hardest_weapon_comes_first_until_another_is_preferred():
    builder = Builder(made(weapons=["Dagger"])).click("Buy a weapon", "Longsword").click("Buy a weapon", "Sling")
    assert names(builder.hero.weapons) == ["Longsword", "Dagger", "Sling"]
    assert "more than 3 weapons" in builder.refusal("Buy a weapon", "Quarterstaff")
    assert names(builder.click("Sling", "Put first").hero.weapons) == ["Sling", "Longsword", "Dagger"]


def test_a_pack_holds_six_items():
    builder = Builder(made(items=["Whetstone x5"])).click("Whetstone", "More")
    assert (builder.hero.coin, builder.control("Whetstone").value) == (40, "6")
    assert builder.refusal("Whetstone", "More") == builder.refusal("Buy an item", "Bitterroot") != ""


def test_your_own_cards_are_sold_and_taught_unless_restricted():
    shelf = shelf_with(
        '[[weapon]]\nname = "Oar"\ndamage = 2\nrange = 2\n'
        '[[weapon]]\nname = "Relic"\ndamage = 9\nrestricted = true\n'
        '[[ability]]\nname = "Shanty"\neffects = [{ do = "heal", amount = 1 }]\n'
    )
    builder = Builder(shelf=shelf)
    assert ("Relic" in builder.offered("Buy a weapon"), "Shanty" in builder.offered("Learn a power")) == (False, True)
    assert builder.click("Buy a weapon", "Oar").hero.coin == 100 - 14


def test_a_character_needs_a_name():
    assert Hero(Builder().control("Name").enter(' Zoë  "Z" ').subject, SHIPPED).name == 'Zoë "Z"'
    with pytest.raises(InputError, match="needs a name"):
        Builder().control("Name").enter(" ")


def test_finishing_keeps_what_was_chosen():
    builder = Builder(made((8, 8, 9, 15, 8), weapons=["Quarterstaff"])).click("", "Finish for me")
    hero = builder.hero
    assert (pool_left(hero.bought), hero.stats.perception, builder.form.faults) == (0, 15, ())
    assert hero.holds("Quarterstaff")


@pytest.mark.parametrize("seed", range(20, 26))
def test_a_random_character_spends_its_points_and_can_use_its_weapon(seed):
    builder = Builder(CAREERS.random_sheet(SHIPPED, seed))
    assert (builder.form.faults, builder.form.advice) == ((), ())
    assert 50 < int(builder.figure("Strength")) < 200
