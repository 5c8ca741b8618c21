"""Section 14: the icons that move, bind or grant something. A test's name begins with its icon's."""

import pytest

from tests.dragon.table import Table, duel, dummy, sheet


def ends_at_its_sources_next_action(t, name, unit="b"):
    """`a` rolled the icon in this round. It holds while `z` acts first in the next, and not when `a` does."""
    assert name in t.begin("z").under(unit)
    assert name not in t.until("a").under(unit)


def test_attune_opens_every_colour_for_one_casting():
    t = duel(sheet("Wizard", "Magi Crown")).play("a: magic", "a magic 4, item attune")
    assert t["a"]["spell_points"] == 7
    assert t.refuses("a: cast Firebolt on b") == "unknown-spell"
    assert t.play("a: cast Finger of Death on b", "a: end").lost("b") == [1]
    assert (
        t.begin().play("a: magic", "a magic 4, item magic").refuses("a: cast Finger of Death on b") == "unknown-spell"
    )


def test_cantrip_is_magic_that_can_be_kept_in_a_magic_action():
    assert duel("Wizard").play("a: magic", "a cantrip", "a: end")["a"]["spell_points"] == 4


def test_cantrip_in_an_attack_is_spent_at_once_or_lost_and_leaves_the_bank_alone():
    t = duel("Wizard").play("a: magic", "a magic 3", "a: end").begin().play("a: attack b", "a cantrip")
    assert t.play("a: cast Stoneskin").refuses("a: cast Path on 5,5") == "too-dear"
    assert (t.play("a: end")["a"]["spell_points"], t.under("a"), t.asked) == (3, ["Stoneskin"], "b")


def test_cantrip_in_a_save_casts_in_the_enemys_action():
    t = duel(dummy(), "Necromancer").play(
        "a: attack b", "a melee 2, b cantrip", "b: cast Finger of Death on a", "b: end"
    )
    assert (t.lost("ab"), t["b"]["spell_points"], t.turns("b")) == ([1, 2], 0, (0, 1))


def test_cantrip_within_another_units_casting_leaves_its_points_alone():
    t = duel("Enchanter", "Enchanter").play("a: magic", "a id, a magic 4", "a: cast Lightning Strike on b", "b cantrip")
    t.play("b: cast Hailstorm", "a cantrip", "a: cast Watery Double", "a: end", "b: end")
    assert (t.asked, t["a"]["spell_points"]) == ("a", 2)
    t.play("a: cast Green Draconian")


def test_charm_turns_a_unit_until_it_rolls_an_id_at_the_start_of_a_round():
    assert duel("Beholder").play("a: attack b", "a charm, b id").view.controller("b") == "blue"
    t = duel("Beholder").play("a: attack b", "a charm, b save")
    assert t.state()["to_act"] == {"side": "red", "unit": "b", "kind": "order"}
    assert t.finish().play("b save").begin().view.controller("b") == "red"
    assert t.finish().play("b id").view.controller("b") == "blue"


def test_charm_counts_on_a_save():
    t = duel(dummy(), "Beholder", "c red 0,6").play("a: attack b", "a melee 2, b charm, a melee")
    assert (t.view.controller("a"), t.lost("b")) == ("blue", [2])


def test_charm_does_not_win_a_battle_so_the_charmed_may_be_attacked():
    t = Table(a=sheet("Beholder"), hp={"b": 1}).begin(a="id, blank").play("a: attack b", "a charm, b save")
    assert t.winner is None
    assert t.play("a: attack b", "a stone").winner == "red"


def test_charm_does_not_turn_on_its_own_roller():
    t = duel(dummy("Feral"), "Beholder").play("a: magic", "a magic 4", "a: cast Backlash", "a: end")
    assert t.play("b: magic", "b magic", "b: cast Palsy", "b: end", "b charm").under("b") == ["Backlash"]


def test_confuse_makes_four_health_of_enemies_roll_their_saves_again():
    t = duel("Umber Hulk", None, "c red 2,0", "d blue 9,0").play("a: attack b", "a confuse")
    assert [t.under(unit) for unit in "bdz"] == [["Confuse"], ["Confuse"], []]
    assert t.until("c").play("c: attack b", "c melee 5, b save 5, b save 1").lost("b") == [4]
    assert t.begin("c").play("c: attack b", "c melee 5, b melee").lost("b") == [9]
    assert t.until("a").under("b") == []


def test_confuse_lets_a_player_who_asks_pick_within_the_budget():
    t = duel("Umber Hulk", None, "c blue 9,0 Warlord", "d blue 9,2 Footman", asks="a").play("a: attack b", "a confuse")
    assert t.play("a: react c").choices() == ["d", "done"]
    assert [t.play("a: react done").under("c"), t.under("d"), t.under("b")] == [["Confuse"], [], []]


@pytest.mark.parametrize(("dice", "lost"), [("c dispel magic", 0), ("c id, b melee", 5)])
def test_dispel_magic_cancels_a_spell_on_any_unit_of_its_army(dice, lost):
    t = duel(dummy("Coral Elves"), None, "c blue 9,0 Gargoyle").play("a: magic", "a magic 7", "a: cast Watery Double")
    assert (t.play("a: cast Lightning Strike on b", dice).lost("b"), t["a"]["spell_points"]) == ([lost], 0)


def test_dispel_magic_cancels_a_spell_on_everyone():
    t = duel("Wizard", "Gargoyle").play("a: magic", "a magic 3", "a: cast Ash Storm", "b dispel magic")
    assert t.under("a") == []


def test_elevate_gives_maneuvers_and_one_action_in_which_to_shoot_a_neighbour():
    t = Table(a=dummy("", "Flying Carpet")).begin(a="maneuver 1, item elevate")
    assert t.turns("a") == (5, 3)
    assert t.play("a: shoot b", "b save, a missile 3, item save, b melee").lost("b") == [3]
    assert t.refuses("a: shoot b") == "out-of-range"


def test_elevate_doubles_a_shot_and_saves_against_melee_only():
    rider = dummy("", "Flying Carpet")
    assert duel(rider, far=3).play("a: shoot b", "a missile 3, item elevate, b melee").lost("b") == [6]
    assert duel(dummy(), rider).play("a: attack b", "a melee 9, b save 3, item elevate").lost("b") == [3]
    t = duel(dummy(), rider, far=3).play("a: shoot b", "a missile 9, b save 3, item elevate")
    assert (t.lost("b"), t.under("b"), t.play("b: end").under("b")) == ([6], ["Elevate"], [])


def test_ferry_takes_an_action_to_carry_neighbours_with_six_sided_dice():
    t = duel("Gryphon", None, "c red 0,1 Warlord", "d red 1,1 Troll", "e red 0,3 Footman")
    assert t.refuses("a: teleport 9,3") == "no-teleport"
    t.play("a: attack b", "a ferry").begin()
    assert {t.refuses(f"a: teleport 9,3 with {unit}") for unit in "bde"} == {"no-passenger"}
    t.play("a: teleport 9,3 with c")
    assert (t.at("a"), t.view.distance("a", "c"), t.turns("a")[1], t.under("a")) == ((9, 3), 1, 0, [])


def test_ferry_carries_six_at_most_and_lapses_after_the_next_action():
    places = ("0,0", "1,0", "2,0", "0,1", "2,1", "0,2", "1,2")
    crew = [f"{unit} red {at} Footman" for unit, at in zip("cdefghi", places, strict=True)]
    t = Table("a red 1,1 Gryphon", "b blue 2,2", *crew).begin(a="id, fly").play("a: attack b", "a ferry")
    assert t.refuses("a: teleport 9,3 with c, d, e, f, g, h, i") == "no-passenger"
    assert t.preview("a: teleport 9,3 with c, d, e, f, g and h")
    assert t.play("a: end").refuses("a: teleport 9,3") == "no-teleport"


def test_firewalking_is_maneuvers_or_a_free_teleport_with_three_health():
    assert Table(a=sheet("Genie")).begin(a="firewalking").refuses("a: teleport 9,3") == "no-teleport"
    t = duel("Genie", None, "c red 0,1", "d red 1,1").play("a: attack b", "a firewalking").begin()
    assert t.refuses("a: teleport 9,3 with c, d") == "no-passenger"
    assert (t.play("a: teleport 9,3 with c").at("a"), t.view.distance("a", "c"), t.asked) == ((9, 3), 1, "a")


def test_galeforce_takes_four_saves_and_maneuvers_from_an_army():
    t = duel("Genie", None, "c red 2,0").play("a: attack b", "a galeforce")
    assert t.until("c").play("c: attack b", "c melee 9, b save 6").lost("b") == [7]
    assert t.begin(z="maneuver 6", c="maneuver 1").turns("z") == (2, 1)
    assert (t.under("z"), t.until("a").under("z")) == (["Galeforce"], [])


def test_galeforce_in_a_magic_action_falls_on_the_nearest_enemys_army():
    t = duel("Genie", None, "c green 9,0", far=3).play("a: magic", "a galeforce", "a: end")
    assert [t.under(unit) for unit in "zc"] == [["Galeforce"], []]


def test_illusion_makes_allies_within_five_aim_their_next_attack_at_the_chosen():
    t = duel("Rakshasa", "Troll", "c blue 1,1", "d blue 7,0").play("a: attack b", "a illusion")
    assert [t.under(unit) for unit in "cd"] == [["Illusion"], []]
    assert t.until("c").refuses("c: attack a") == "lured"
    assert (t.play("c: attack b", "c melee 3, b melee").lost("b"), t.under("c")) == ([3], [])


def test_illusion_lasts_a_turn():
    t = duel("Rakshasa", "Troll", "c blue 1,1").play("a: attack b", "a illusion")
    ends_at_its_sources_next_action(t, "Illusion", "c")


def test_regenerate_saves_or_brings_back_four_health_where_they_died():
    assert duel(dummy(), "Troll").play("a: attack b", "a melee 5, b regenerate").lost("b") == [1]
    t = Table("a red 0,0 Troll", "b blue 1,0", "c red 2,0", "d red 2,1", "e red 1,1", hp=dict.fromkeys("cde", 1))
    t.begin(b="maneuver 5")
    for unit in "cde":
        t.play(f"b: attack {unit}", f"b melee, {unit} melee")
    t.play("a: attack b", "a regenerate")
    assert (sorted(t.lost("cde")), t.at("e"), t.fate("e")) == ([0, 0, 40], (1, 1), "alive")


def test_roar_drives_four_health_of_enemies_five_squares_and_they_provoke():
    t = duel("Androsphinx", None, "c blue 4,4").play("a: attack b", "a roar, a melee, b melee")
    assert (t.at("b")[0], t.at("c")[0], t.at("z"), t.lost("b")) == (6, 9, (13, 6), [4])


def test_scare_kills_on_an_id_holds_on_a_save_and_otherwise_drives_off():
    def scared(dice, b=None):
        t = duel("Death Knight", b).play("a: attack b", f"a scare{dice}")
        return t.fate("b"), t.at("b")[0]

    assert [scared(", b id, b save"), scared(", b save"), scared(", b melee, a save"), scared("", "Troll")] == [
        ("dead", 1),
        ("alive", 1),
        ("alive", 6),
        ("alive", 1),
    ]


@pytest.mark.parametrize(("die", "icon"), [("Harpies", "Screech"), ("Swamp Beast", "Wave")])
def test_screech_and_wave_take_four_saves_from_this_attack_alone(die, icon):
    t = duel(die, None, "c red 2,0").play("a: attack b", f"a id, a {icon}, b save 5")
    assert t.lost("b") == [3]
    assert t.until("c").play("c: attack b", "c melee 2, b save 1").lost("b") == [4]


def test_trumpet_doubles_the_roll_that_it_shows_on_once_however_often_it_is_blown():
    t = duel("Elephant-folk", None).play("a: attack b", "a id, a trumpet, b magic 1")
    assert t.lost("b") == [8]
    assert t.until("b").play("b: attack a", "b melee 9, a id, a trumpet").lost("a") == [1]


def test_confuse_makes_the_target_of_this_attack_roll_its_saves_again():
    assert duel("Umber Hulk", None).play("a: attack b", "a id, a confuse, b save 3, b magic 1").lost("b") == [4]


def test_wave_in_initiative_slows_the_nearest_enemys_next_roll():
    t = Table(a=sheet("Swamp Beast")).begin(a="wave", b="maneuver 7")
    assert (t.turns("a"), t.turns("b"), t.begin(b="maneuver 7").turns("b")) == ((0, 1), (3, 2), (7, 4))


def test_stun_rolls_again_and_leaves_a_unit_helpless_unless_a_maneuver():
    assert duel("Carrion Crawler").play("a: attack b", "a stun, a save, b maneuver").under("b") == []
    t = duel("Carrion Crawler").play("a: attack b", "a stun, a stun, a melee, b save 1, b save")
    assert (t.lost("b"), t.asked) == ([3], "z")
    ends_at_its_sources_next_action(t, "Stun")


def test_summon_dragon_brings_one_of_the_items_colour_for_nothing_and_rolls_again():
    t = duel(sheet("Wizard", "Green Dragonstaff")).play("a: magic", "a magic 3, item summon dragon, item magic")
    t.play("a: cast Summon Green Dragon on 6,3")
    assert (t.fighter("a-1").colour, t["a"]["spell_points"]) == ("green", 7)
    assert t.refuses("a: cast Summon Green Dragon on 6,0") == "unknown-spell"


def test_summon_dragon_lapses_with_the_casting():
    t = duel(sheet("Wizard", "Dragonstaff")).play("a: magic", "a magic 3, item summon dragon, item save", "a: end")
    assert t.under("a") == []


def test_surprise_denies_one_free_attack():
    t = Table(a=sheet("Crocosaur")).begin(a="id, maneuver").play("a: attack b", "a surprise", "a: move 0,3")
    assert t.play("a: move 0,0", "a: move 0,3", "b melee 2, a melee").lost("a") == [2]


def test_trumpet_doubles_the_melee_and_saves_of_the_armys_feral():
    t = duel("Elephant-folk", None, "c red 2,0 Fox-folk", "d red 1,1").play("a: attack b", "a trumpet")
    assert t.play("b: attack c", "b melee 5, c save 2", "c: attack b", "c melee 3, b melee").lost("bc") == [6, 1]
    assert t.under("d") == []
    ends_at_its_sources_next_action(t, "Trumpet", "c")
    assert duel(dummy(), "Elephant-folk").play("a: attack b", "a melee, b trumpet").under("b") == ["Trumpet"]


def test_vanish_saves_and_grants_a_teleport_that_draws_no_attack():
    t = duel(dummy(), "Ghost").play("a: attack b", "a melee 4, b vanish")
    assert t.refuses("b: teleport 0,0") == "occupied"
    assert (t.play("b: teleport 9,3").at("b"), t.lost("b"), t.asked) == ((9, 3), [1], "b")
    assert t.refuses("b: teleport 5,5") == "no-teleport"


def test_wayfare_gives_maneuvers_and_a_teleport_before_the_next_action():
    def booted():
        return Table(a=dummy("", "Seven League Boots")).begin(a="maneuver 1, item wayfare")

    t = booted().play("a: teleport 13,6")
    assert (t.at("a"), t.turns("a")) == ((13, 6), (4, 2))
    assert booted().play("a: end").refuses("a: teleport 13,6") == "no-teleport"


def test_web_stops_a_unit_rolling_acting_and_threatening_unless_it_rolls_melee():
    assert duel("Drider").play("a: attack b", "a web, b melee").under("b") == []
    t = duel("Drider", None, "c red 2,0", "d red 2,1").play("a: attack b", "a web, b save")
    assert t.play("c: attack b", "c melee 3", "d: move 6,1").lost("bd") == [3, 0]
    ends_at_its_sources_next_action(t, "Web")
    assert t.play("a: end").asked == "b"


def test_web_ends_in_the_next_round_though_its_spinner_is_dead():
    t = duel("Drider", None, "c blue 0,1", "d red 9,0", hp={"a": 1}).play("a: attack b", "a web, b save")
    assert t.play("c: attack a", "c melee, a melee").under("b") == ["Web"]
    assert t.begin().asked == "b"


def test_wither_takes_its_number_from_every_roll_of_an_army():
    t = duel("Mummy").play("a: attack b", "a wither", "b: attack a", "b melee 5, a melee", "z: magic", "z magic 4")
    assert (t.lost("a"), t["z"]["spell_points"]) == ([2], 1)
    ends_at_its_sources_next_action(t, "Wither", "z")
