"""Sections 1 to 3: initiative, actions, attacks and saves."""

import pytest

from tests.dragon.table import Table, duel, dummy


def test_example_1_three_maneuvers_give_two_actions_at_falling_counts():
    t = Table("a red 0,0 Sharpshooter", "b blue 13,0 Footman").play("a maneuver 3, b melee")
    assert t.turns("a") == (3, 2)
    assert t.play("a: move 5,0").turns("a") == (2, 1)
    assert t.play("a: move 10,0").turns("a") == (1, 0)
    assert (t.at("a"), t.asked) == ((10, 0), "b")


def test_example_2_leaving_two_zones_draws_two_attacks_each_with_its_own_save():
    t = Table("a red 3,1 Sharpshooter", "b blue 4,0 Footman", "c blue 4,2 Footman").begin(a="maneuver")
    t.play("a: move 0,1", "b melee 2, a melee, c melee 1, a missile")
    assert (t["a"]["hp"], t.at("a")) == (30, (0, 1))


def test_a_unit_that_a_free_attack_kills_does_not_move():
    t = Table("a red 3,1", "b blue 4,0", "c blue 4,2", "d red 0,6", hp={"a": 2}).begin()
    t.play("a: move 0,1", "b melee 2, a melee")
    assert (t.fate("a"), t.at("a"), t.asked) == ("dead", (3, 1), "b")


@pytest.mark.parametrize(("maneuvers", "actions"), [(0, 1), (1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (9, 5)])
def test_actions_are_half_the_maneuvers_rounded_up_and_at_least_one(maneuvers, actions):
    t = Table().begin(a=f"maneuver {maneuvers}" if maneuvers else "melee 9")
    assert t.turns("a") == (maneuvers, actions)


def test_actions_interleave_on_falling_counts_and_the_ribbon_shows_them():
    t = Table().play("a maneuver 5, b maneuver 4")
    coming = [(turn.unit, turn.heading.split()[-1]) for turn in t.view.rules.coming(t.view)]
    assert coming == [("a", "5"), ("a", "4"), ("b", "4"), ("a", "3"), ("b", "3")]
    t.play("a: end", "2, 9", "b: end", "a: end", "7, 3", "a: end", "b: end")
    assert (t.view.clock.round, t.wanted) == (2, "a's initiative")


def test_those_still_tied_roll_again():
    t = Table("a red 0,0", "b blue 5,0", "c blue 7,0").play("a save, b save, c save, 4, 9, 4, 1, 2")
    t.play("b: end", "c: end", "a: end")


def test_initiative_is_rolled_anew_in_each_round():
    t = Table().begin(a="maneuver 2").begin(b="maneuver 1")
    assert (t.asked, t.turns("a"), t.turns("b")) == ("b", (0, 1), (1, 1))


def test_only_the_unit_on_the_count_takes_orders():
    assert Table().begin().refuses("b: end") == "wrong-unit"


def test_an_id_counts_its_health_and_rolls_again_in_every_kind_of_roll():
    t = Table().play("a id, a id, a maneuver 1, b id, b melee 9")
    assert (t.turns("a"), t.turns("b")) == ((5, 3), (2, 1))
    assert t.play("a: attack b", "a id, a id, a melee 3, b id, b save 1").lost("b") == [4]
    assert t.play("a: magic", "a id, a save 5")["a"]["spell_points"] == 2


def test_a_skirmish_draws_no_answer_and_spare_saves_are_not_kept():
    t = Table().begin(a="maneuver 3").play("a: attack b", "a melee 2, b save 9", "a: attack b", "a melee 2, b melee 9")
    assert t.lost("ab") == [0, 2]


def test_no_save_is_rolled_against_no_damage_and_a_miss_is_logged_once():
    t = duel(dummy()).play("a: attack b", "a missile 9")
    assert (t.asked, [entry["kind"] for entry in t.state()["log"]].count("attack")) == ("b", 1)


def test_a_unit_is_dead_at_no_hit_points_and_the_last_side_wins():
    t = Table(hp={"b": 3}).begin().play("a: attack b", "a melee 9, b save 1")
    assert (t["b"]["hp"], t.fate("b"), t.at("b"), t.winner) == (0, "dead", (1, 0), "red")


def test_a_dead_unit_loses_its_place_on_the_count_and_cannot_be_attacked():
    t = duel(dummy(), hp={"b": 1}).play("a: attack b", "a melee 1, b melee")
    assert t.asked == "z"
    assert t.begin().refuses("a: attack b") == "no-target"


def test_friends_and_allies_cannot_be_attacked():
    t = Table("a red 0,0", "b green 1,0", "c red 0,1", "z blue 9,0", allies={"green": ("red",)}).begin()
    assert {t.refuses(f"a: attack {unit}") for unit in "abc"} == {"wrong-target"}


def test_the_quick_option_makes_hit_points_equal_health():
    t = Table("a red 0,0 Troll", "b blue 1,0 Footman", "d green 8,0 Drake", options=["quick"])
    assert [t[unit]["hp"] for unit in "abd"] == [4, 1, 5]


def test_a_round_limit_draws_the_battle():
    t = Table(setup={"round_limit": 1}).begin().finish()
    assert t.state()["outcome"] == {"winner": None, "winners": []}
