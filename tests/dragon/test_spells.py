"""Section 15: spell points, and the spells that change rolls. A test's name begins with its spell's."""

import pytest

from tests.dragon.table import Table, cast, duel, dummy, lasts_a_turn


def test_a_caster_keeps_one_point_more_than_its_health_and_may_spend_them_with_its_next_roll():
    t = duel(dummy("Dwarves"), None, "c red 0,3 Wizard").play("a: magic", "a magic 9", "a: end")
    assert (t["a"]["spell_points"], t["c"]["spell_points"]) == (3, 0)
    assert t.until("c").play("c: magic", "c melee").refuses("c: cast Stoneskin") == "too-dear"
    t.begin().play("a: magic", "a magic 4", "a: cast Summon Red Dragon on 6,3")
    assert t["a"]["spell_points"] == 0


def test_a_casting_takes_only_spells_of_the_casters_colours_and_species():
    t = cast("Dwarves", "Stoneskin")
    assert t.refuses("a: cast Hailstorm") == t.refuses("a: cast Hide") == "unknown-spell"
    assert (t.refuses("a: cast Stoneskin"), t.refuses("a: attack b")) == ("in-force", "casting")


def test_a_harmful_spell_is_only_for_enemies_and_a_boon_only_for_friends():
    t = cast("Lava Elves", "Finger of Death on z")
    assert t.refuses("a: cast Finger of Death on a") == t.refuses("a: cast Burning Hands on b") == "wrong-target"
    assert t.refuses("a: cast Finger of Death") == "no-target"


def test_a_spell_outlives_its_caster_and_still_ends():
    t = cast("Dwarves", "Stoneskin", "a: end", others=["c red 0,6"], hp={"a": 1})
    lasts_a_turn(t.until("b").play("b: attack a", "b melee 2, a melee"), "Stoneskin", "c")


def test_modifiers_leave_alone_damage_that_allows_no_save():
    t = cast("Undead", "Palsy", "a: end", b="Warlord").until("b")
    assert t.play("b: attack a", "b smite").lost("a") == [4]


@pytest.mark.parametrize(
    ("species", "spell"), [("Dwarves", "Stoneskin"), ("Coral Elves", "Watery Double"), ("Coral Elves", "Wall of Ice")]
)
def test_stoneskin_and_watery_double_and_wall_of_ice_give_the_army_a_save_against_every_attack(species, spell):
    t = cast(species, spell, "a: end", others=["c red 2,0", "d blue 3,0"]).until("b")
    assert t.play("b: attack c", "b melee 3, c melee", "c: end", "d: attack c", "d melee 3, c save 1").lost("c") == [3]
    assert t.under("b") == []
    lasts_a_turn(t, spell, "c")


def test_wall_of_ice_adds_to_a_spell_of_another_name():
    t = cast("Coral Elves", "Wall of Ice", "a: cast Watery Double", "a: end").until("b")
    assert t.play("b: attack a", "b melee 3, a melee").lost("a") == [1]


def test_hide_keeps_a_unit_from_acting_and_from_attacks_and_spells():
    t = cast("Feral", "Hide on c", "a: end", b=dummy("Coral Elves"), others=["c red 2,0"]).until("b")
    assert t.refuses("b: attack c") == "untouchable"
    assert t.play("b: magic", "b magic 9").refuses("b: cast Lightning Strike on c") == "immune"
    assert (t.play("b: cast Hailstorm", "a melee", "b: end").lost("ac"), t.asked) == ([1, 0], "z")
    lasts_a_turn(t, "Hide", "c")


def test_backlash_hurts_any_caster_by_the_points_that_it_then_spends():
    t = cast("Feral", "Backlash", "a: cast Stoneskin", "a: end", "a melee", b="Wizard").until("b")
    t.play("b: magic", "b id, b magic 4", "b: cast Burning Hands", "b: cast Red Draconian", "b: end", "b save 3")
    assert t.lost("ab") == [1, 3]
    lasts_a_turn(t, "Backlash", "b")


def test_transmute_rock_to_mud_shares_out_six_maneuvers_for_the_next_initiative():
    t = cast("Dwarves", "Transmute Rock to Mud on b", *["a: react b"] * 2, *["a: react z"] * 4, asks="a")
    t.begin(b="maneuver 9", z="maneuver 3")
    assert (t.turns("b"), t.turns("z")) == ((7, 4), (0, 1))
    assert t.begin(b="maneuver 9").turns("b") == (9, 5)


def test_transmute_rock_to_mud_falls_on_its_target_by_default_and_only_on_initiative():
    t = cast("Dwarves", "Transmute Rock to Mud on b", "a: end", others=["c red 2,0 Shambler"])
    assert t.until("c").play("c: attack b", "c smother, b maneuver 1").fate("b") == "alive"
    assert t.begin(b="maneuver 9").turns("b") == (3, 2)


def test_wind_walk_shares_out_four_maneuvers_for_the_next_initiative():
    t = cast("Coral Elves", "Wind Walk", "a: react a", *["a: react c"] * 3, others=["c red 0,3"], asks="a").begin()
    assert (t.turns("a"), t.turns("c"), t.begin().turns("c")) == ((1, 1), (3, 2), (0, 1))


def test_dust_devil_takes_a_missile_from_everyone_for_each_casting():
    t = cast("Firewalkers", "Dust Devil", "a: cast Dust Devil", "a: end", others=["c blue 4,0"]).until("c")
    assert (t.play("c: shoot a", "c missile 5, a melee").lost("a"), t.under("a")) == ([3], ["Dust Devil"] * 2)
    lasts_a_turn(t, "Dust Devil", "c")


def test_wilding_doubles_melee_and_saves():
    t = cast("Feral", "Wilding", "a: end", "a: attack b", "a melee 3, b save 1").until("b")
    assert t.play("b: attack a", "b melee 5, a save 2").lost("ab") == [1, 5]
    lasts_a_turn(t, "Wilding", "a")


def test_ash_storm_takes_one_from_every_roll_of_everyone_for_each_casting():
    t = cast("Dwarves", "Ash Storm", "a: cast Ash Storm", "a: end", "a: attack b", "a melee 9, b save 3")
    assert t.lost("b") == [6]
    lasts_a_turn(t, "Ash Storm", "b")
    assert "z rolls Maneuver 8: initiative 6" in t.said()


def test_ash_storm_weakens_dragons():
    t = Table("a red 0,0 Wizard", "d blue 1,0 Wyrm").play("d belly").begin()
    assert t.play("a: magic", "a magic 3", "a: cast Ash Storm", "a: end", "d claws, a melee").lost("a") == [5]


def test_flash_fire_rolls_a_blank_again_once_a_round():
    t = cast("Firewalkers", "Flash Fire", "a: end", "a: attack b", "a magic, a melee 3, b melee")
    assert t.play("a: attack b", "a magic").lost("b") == [3]
    t.begin(a="maneuver 9").play("a: magic", "a melee, a magic 3", "a: cast Flash Fire", "a: end")
    t.play("a: attack b", "a magic")
    lasts_a_turn(cast("Firewalkers", "Flash Fire"), "Flash Fire", "a")


def test_burning_hands_doubles_one_melee_roll_however_much_later():
    t = cast("Dwarves", "Burning Hands").begin().begin(a="maneuver 3")
    assert t.play("a: attack b", "a melee 3, b melee", "a: attack b", "a melee 3, b melee").lost("b") == [9]


def test_dancing_lights_halves_an_armys_missiles_and_magic_rounding_down():
    t = cast("Dwarves", "Dancing Lights on z", "a: end", others=["c blue 4,0"]).until("b")
    assert t.play("b: magic", "b magic 5", "b: end", "c: shoot a", "c missile 7, a melee").lost("a") == [3]
    assert (t["b"]["spell_points"], t.under("a")) == (2, [])
    lasts_a_turn(t, "Dancing Lights", "b")


def test_wall_of_fog_takes_six_missiles_from_everyone():
    t = cast("Coral Elves", "Wall of Fog", "a: end", others=["c blue 4,0"]).until("c")
    assert t.play("c: shoot a", "c missile 8, a melee").lost("a") == [2]
    lasts_a_turn(t, "Wall of Fog", "a")


def test_mire_stops_spells_but_not_icons_from_making_units_flee():
    t = cast("Swamp Stalkers", "Mire", "a: end", b=dummy("Feral"), others=["c blue 0,1 Androsphinx"]).until("b")
    assert t.play("b: magic", "b magic 2", "b: cast Scent of Fear on a", "b: end").at("a") == (0, 0)
    assert t.play("c: attack a", "c roar, c save, b save").at("a") != (0, 0)
    lasts_a_turn(t, "Mire", "b")


def test_black_rain_makes_everyones_ids_blank():
    t = cast("Swamp Stalkers", "Black Rain", "a: end", "a: attack b", "a id", "a: attack b", "a melee 2, b id")
    assert t.lost("b") == [2]
    t.begin(z="maneuver 6", b="id")
    assert (t.turns("b"), t.under("b"), t.play("z: end").under("b")) == ((0, 1), ["Black Rain"], [])


def test_decay_takes_two_melee_from_one_unit():
    t = cast("Swamp Stalkers", "Decay on b", "a: end").until("b")
    assert (t.play("b: attack a", "b melee 5, a melee").lost("a"), t.under("z")) == ([3], [])
    lasts_a_turn(t, "Decay", "b")


def test_evil_eye_takes_two_saves_from_an_army():
    t = cast(
        "Undead", "Evil Eye on z", "a: end", "a: attack b", "a melee 5, b save 3", "a: attack b", "a melee, b melee"
    )
    assert t.lost("b") == [5]
    lasts_a_turn(t, "Evil Eye", "b")


def test_fade_parts_an_undead_from_melee_and_missiles_but_not_from_spells():
    t = cast("Undead", "Fade", b=dummy("Undead"), others=["c red 0,5"])
    assert t.refuses("a: cast Fade on c") == "immune"
    assert t.play("a: end").refuses("a: attack b") == "untouchable"
    assert t.play("a: move 0,3").until("b").refuses("b: shoot a") == "untouchable"
    assert t.play("b: magic", "b magic 4", "b: cast Finger of Death on a").lost("a") == [1]
    lasts_a_turn(t, "Fade", "a")


def test_palsy_takes_one_from_every_roll_of_an_army_and_does_not_stack():
    t = cast("Undead", "Palsy", "a: cast Palsy", "a: end", "a: attack b", "a melee 5, b save 3").until("b")
    assert t.play("b: attack a", "b melee 5, a save 1").lost("ab") == [3, 3]
    lasts_a_turn(t, "Palsy", "z")


def test_bloodlust_makes_saves_count_as_melee():
    t = cast("Swamp Stalkers", "Bloodlust", "a: end", "a: attack b", "a save 3, b melee")
    assert t.lost("b") == [3]
    lasts_a_turn(t, "Bloodlust", "a")


def test_restless_dead_adds_three_maneuvers_to_each_of_the_army():
    t = cast("Undead", "Restless Dead", others=["c red 0,3"]).begin(a="maneuver 2")
    assert (t.turns("a"), t.turns("c"), t.turns("b"), t.begin().turns("c")) == ((5, 3), (3, 2), (0, 1), (0, 1))
