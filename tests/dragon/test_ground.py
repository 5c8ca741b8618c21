"""Sections 3, 4, 6 and 9: moves, threat zones, charges, ranges, checks and fog."""

import pytest

from game.board.space import Spot
from game.engine.mechanics.obstacles import Obstacle, Trial
from tests.dragon.table import Table, duel, dummy, sheet


def lane(ground, *units, **terms):
    return Table("a red 0,0", *(units or [f"b blue {len(ground) - 1},0"]), on=ground, **terms).begin()


def test_a_move_is_five_squares_with_diagonals_as_one():
    t = duel(dummy(), far=13)
    assert t.refuses("a: move 6,0") == t.refuses("a: move 4,0 via 0,2") == "out-of-range"
    assert t.refuses("a: move 0,0") == "no-move"
    assert t.play("a: move 5,5").at("a") == (5, 5)


@pytest.mark.parametrize(
    ("ground", "farthest"),
    [("cwwcccccc", 3), ("cmccccccc", 4), ("c#Tcccccc", 5), ("cTccccccc", 0), ("cc.cccccc", 1), ("Xcccccccc", 0)],
)
def test_water_costs_double_and_a_step_rises_one_level_or_drops_two(ground, farthest):
    t = lane(ground)
    assert max((spot.x for spot in t.view.rules.reach(t.view, "a")), default=0) == farthest


def test_friends_block_as_enemies_do():
    t = lane("c" * 9, "c red 1,0", "b blue 8,0")
    assert (t.refuses("a: move 1,0"), t.refuses("a: move 2,0")) == ("occupied", "out-of-range")


def test_moving_within_a_zone_or_into_one_draws_nothing():
    assert duel(dummy()).play("a: move 2,0").at("a") == (2, 0)
    assert duel(dummy(), far=4).play("a: move 3,0").at("a") == (3, 0)


def test_an_enemy_strikes_once_a_move_however_often_its_zone_is_left():
    t = Table("a red 1,1", "b blue 0,1").begin(a="maneuver 5")
    t.play("a: move 2,1 via 2,1 1,1", "b melee 3, a save 1", "a: move 1,1", "a: move 2,1", "b melee 1, a melee")
    assert t.lost("a") == [3]


def test_passing_through_a_zone_draws_an_attack_which_the_preview_foretells():
    t = Table("a red 0,0", "b blue 2,1", on="cccccc ..c...").begin()
    (warning,) = t.preview("a: move 5,0").warnings
    assert warning.startswith("Free attack from b")
    assert t.play("a: move 5,0", "b melee 2, a melee").lost("a") == [2]
    assert t.turns("b") == (0, 1)


def test_melee_and_zones_reach_one_level_and_no_more():
    lane("c#c", "b blue 1,0").play("a: attack b", "a save")
    t = Table("a red 1,0", "b blue 2,0", on="ccT").begin()
    assert t.refuses("a: attack b") == "out-of-range"
    t.play("a: move 0,0")


@pytest.mark.parametrize(("answer", "lost"), [(["b: react attack", "b melee 2, a melee"], 2), (["b: react pass"], 0)])
def test_a_unit_that_asks_may_pass_up_its_free_attack(answer, lost):
    t = duel(dummy(), asks="b").play("a: move 0,3")
    assert (t.state()["to_act"], t.at("a")) == ({"side": "blue", "unit": "b", "kind": "reaction"}, (0, 1))
    assert (t.play(*answer).lost("a"), t.at("a")) == ([lost], (0, 3))


def test_a_standing_order_costs_no_action_and_can_forbid_free_attacks():
    t = Table().begin("b").play("b: standing free attacks never", "b: end", "a: move 0,3")
    assert t.at("a") == (0, 3)


def test_a_charge_moves_and_strikes_in_one_action_with_no_bonus():
    t = duel(dummy(), far=5).play("a: charge b", "a melee 3, b save 1")
    assert (t.at("a"), t.lost("b"), t.turns("a")) == ((4, 0), [2], (-1, 0))


def test_a_charge_needs_a_target_within_five_and_a_way_of_five():
    assert duel(dummy(), far=6).refuses("a: charge b") == "out-of-range"
    assert lane("cwwwc").refuses("a: charge b") == "out-of-range"
    assert duel(dummy(), far=2).refuses("a: attack b") == "out-of-range"


def test_a_charge_provokes_and_lapses_if_the_charger_dies():
    units = ("a red 1,0", "b blue 5,0", "c blue 0,0", "d red 0,6")
    assert Table(*units).begin().play("a: charge b", "c melee 1, a melee, a melee 2, b melee").lost("ab") == [1, 2]
    assert Table(*units, hp={"a": 1}).begin().play("a: charge b", "c melee 1, a melee").lost("b") == [0]


def test_missiles_reach_two_to_six_squares():
    assert {duel(dummy(), far=far).refuses("a: shoot b") for far in (1, 7)} == {"out-of-range"}
    for far in (2, 6):
        assert duel(dummy(), far=far).play("a: shoot b", "a missile 4, b save 1").lost("b") == [3]


def test_walls_stop_missiles_but_units_do_not():
    assert lane("cXc").refuses("a: shoot b") == "no-line"
    lane("ccc", "c red 1,0", "b blue 2,0").play("a: shoot b", "a melee")


def test_shooting_from_a_zone_draws_a_free_attack_first():
    t = duel(dummy(), None, "c blue 0,1", far=4).play("a: shoot b", "c melee 2, a melee, a missile 3, b melee")
    assert t.lost("ab") == [2, 3]


def test_only_a_missile_weapon_shoots_and_without_missile_icons_only_ids_score():
    assert duel("Fighter", far=3).refuses("a: shoot b") == "no-weapon"
    t = duel(sheet("Footman", missile_weapon=True), far=3).play("a: shoot b", "a id, a melee 2, b melee")
    assert t.lost("b") == [1]


def test_only_a_die_with_magic_icons_casts_and_only_after_its_roll():
    assert duel("Footman").refuses("a: magic") == "no-magic"
    assert duel("Wizard").refuses("a: cast Stoneskin") == "not-casting"
    assert duel("Wizard").refuses("a: stand") == "standing"


def gate(test="maneuver", **terms):
    obstacle = Obstacle("Gate", (Spot(2, 0, 0),), Trial((test,), 3), **terms)
    return Table("a red 0,0", "b blue 9,0", on="c" * 10, setup={"obstacles": (obstacle,)}).begin(a="maneuver 9")


@pytest.mark.parametrize("test", ["maneuver", "melee", "magic"])
def test_a_check_needs_at_least_its_level_and_gives_that_much_experience_once(test):
    t = gate(test).play("a: move 3,0", f"a {test} 2")
    assert (t.at("a"), t.xp("a")) == ((1, 0), 0)
    assert (t.play("a: move 3,0", f"a id, a {test} 1").at("a"), t.xp("a")) == ((3, 0), 3)
    assert (t.play("a: move 0,0", f"a {test} 9").at("a"), t.xp("a")) == ((0, 0), 3)


@pytest.mark.parametrize(("stops", "x"), [(True, 1), (False, 3)])
def test_a_failed_check_does_its_damage_with_no_save(stops, x):
    t = gate(stops=stops, damage=3).play("a: move 3,0", "a save 9")
    assert (t.at("a"), t.lost("a")) == ((x, 0), [3])


def test_an_obstacle_that_is_passed_once_is_gone():
    assert gate(once=True).play("a: move 3,0", "a maneuver 3", "a: move 0,0").at("a") == (0, 0)


def test_fog_hides_enemies_past_twelve_squares_or_a_wall_even_from_spells():
    t = Table("a red 0,0 Enchanter", "b blue 12,0", "c blue 13,0", options=["fog"]).begin(a="id, blank")
    assert list(t.state("red")["units"]) == ["a", "b"]
    assert t.play("a: magic", "a id, a magic 4").refuses("a: cast Lightning Strike on c")
    assert list(lane("cXc", options=["fog"]).state("red")["units"]) == ["a"]
    assert list(lane("cXc").state("red")["units"]) == ["a", "b"]


def test_a_teleport_onto_a_hidden_unit_lands_beside_it():
    t = Table("a red 0,0 Wizard", "b blue 13,0", options=["fog"]).begin(a="id, blank")
    assert t.play("a: magic", "a magic 4", "a: cast Path on 13,0").at("a") in [(12, 0), (13, 1)]


def test_a_move_shows_no_free_attack_from_an_enemy_that_is_told_to_pass():
    t = duel(dummy(), dummy())
    assert [peril.unit for peril in t.preview("a: move 0,3").perils] == ["b"]
    t.until("b").play("b: standing free attacks never").begin()
    assert not t.preview("a: move 0,3").perils
    assert t.play("a: move 0,3").at("a") == (0, 3)
