"""Sections 5, 7, 8 and 11: items, levels, mounts, hit points and experience."""

import pytest

from game.board.space import Spot
from game.engine.mechanics.obstacles import Obstacle, Trial
from tests.dragon.table import Table, duel, dummy, sheet


@pytest.mark.parametrize(
    ("kind", "level", "die", "hp"),
    [
        ("heavy", 1, "Footman", 4),
        ("heavy", 5, "Footman", 20),
        ("light", 6, "Patroller", 18),
        ("missile", 10, "Marksman", 30),
        ("magic", 11, "Wizard", 22),
        ("cavalry", 16, "Mammoth Rider", 48),
    ],
)
def test_class_and_level_give_the_die_and_the_hit_points(kind, level, die, hp):
    t = Table(a=sheet(species="Dwarves", kind=kind, level=level))
    assert (t["a"]["sheet"]["die"], t["a"]["hp"]) == (die, hp)


def test_a_rider_rolls_the_cavalry_die_and_keeps_its_hit_points():
    t = Table(a=sheet(species="Dwarves", kind="heavy", level=6, mounted=True)).begin(a="maneuver 3")
    assert (t["a"]["sheet"]["die"], t["a"]["hp"], t.turns("a")) == ("Lizard Rider", 24, (3, 2))


def test_monsters_and_dragons_are_heavy_units_of_levels_16_and_21():
    t = Table("a red 0,0 Troll", "b blue 8,0 Wyrm")
    assert [(t[unit]["health"], t[unit]["hp"]) for unit in "ab"] == [(4, 64), (5, 84)]


@pytest.mark.parametrize(("xp", "level"), [(9, 1), (10, 2), (49, 5), (50, 6)])
def test_a_level_takes_ten_experience(xp, level):
    assert sheet(species="Dwarves", kind="heavy", xp=xp).level == level


def test_the_health_of_the_killed_is_shared_by_the_whole_side_with_fractions():
    t = duel(dummy(), dummy(health=3), "c red 0,6", hp={"b": 1}).play("a: attack b", "a melee, b melee")
    assert [t.xp(unit) for unit in "acz"] == [1.5, 1.5, 0]


def test_an_item_adds_to_a_roll_that_has_a_point_of_its_own():
    a = dummy("", "Dawn Blade")
    assert duel(a).play("a: attack b", "a melee 1, item melee 3, b save 1").lost("b") == [3]
    assert duel(a).play("a: attack b", "a id, a save 1, item melee 3, b melee").lost("b") == [5]
    assert duel(a).play("a: attack b", "a save 9").lost("b") == [0]


def test_each_kind_of_item_joins_its_own_roll():
    b = dummy("", "Steel Buckler", magic=False)
    t = duel(dummy("", "Eyebiter"), b, far=3).play("a: shoot b", "a missile 4, item missile 3, b save 1, item save 3")
    assert t.lost("b") == [3]
    assert Table(a=dummy("", "Winged Sandals")).begin(a="maneuver 2, item maneuver 3").turns("a") == (5, 3)
    assert duel(dummy("", "Ring of Stars")).play("a: magic", "a magic 2, item magic 3")["a"]["spell_points"] == 5
    assert duel(dummy("", "Eyebiter")).play("a: attack b", "a melee 2, b melee").lost("b") == [2]


def test_only_one_item_of_a_kind_is_used():
    t = duel(dummy("", "Flicker Foil", "Dawn Blade")).play("a: attack b", "a melee 1, item melee 2, b melee")
    assert t.lost("b") == [3]


def test_a_magic_user_holds_a_shield_but_cannot_use_it():
    t = duel(dummy(), sheet("Wizard", "Steel Buckler")).play("a: attack b", "a melee 9, b save 3")
    assert (t.lost("b"), t["b"]["sheet"]["items"]) == ([6], ["Steel Buckler"])


def test_a_magic_item_is_of_no_use_to_others():
    t = duel(sheet("Footman", "Dragonstaff"))
    assert t.refuses("a: magic") == "no-magic"
    assert t.play("a: attack b", "a melee 2, b melee").lost("b") == [2]


def test_a_missile_item_is_a_missile_weapon():
    t = duel(sheet("Fighter", "Trueflyer"), far=3).play("a: shoot b", "a missile 1, item missile 2, b melee")
    assert t.lost("b") == [3]


def test_an_artifact_joins_rolls_that_have_no_item_of_their_own_and_its_id_rolls_again():
    t = duel(dummy(), dummy("", "Blade Golem")).play("a: attack b", "a melee 9, b save 1, item id, item melee")
    assert t.lost("b") == [4]
    t = duel(dummy("", "Flying Carpet", "Flicker Foil")).play("a: attack b", "a melee 1, item melee 2, b melee")
    assert t.lost("b") == [3]


def test_no_item_helps_to_resist_an_effect_or_pass_a_check():
    t = duel("Shambler", dummy("", "Winged Sandals")).play("a: attack b", "a smother, b maneuver 1")
    assert t.fate("b") == "alive"
    door = Obstacle("Door", (Spot(1, 0, 0),), Trial(("melee",), 3))
    t = Table("a red 0,0", "b blue 4,0", on="ccccc", a=dummy("", "Dawn Blade"), setup={"obstacles": (door,)})
    assert t.begin().play("a: move 1,0", "a melee 2").at("a") == (0, 0)
