"""The fan of a facing, the block in a line of fire, and what goes with each part of a body."""

from fractions import Fraction

import pytest

from game.board.space import Direction, Spot
from game.engine.tactics.sandbox import finished
from game.rules import RULESETS
from game.rules.pvp.sight import in_fan, notices
from game.ui.hud.parts import paired
from tests.foresight.stage import play, stage, until


@pytest.mark.parametrize("way", Direction)
def test_the_fan_and_the_blind_sides_are_what_the_unit_notices_once_it_faces_that_way(way):
    battle = stage("pvp-rp", "a soldier 5,3", "b soldier 13,6", on=" ".join(["cccccccTcccccc"] * 3 + ["c" * 14] * 4))
    arcs = battle.rules.arcs(battle.view(), "a", way)
    view = play(battle, f"a: face {way}").view()
    assert set(arcs.fan) == {spot for spot in view.board.all_surfaces() if in_fan(view, "a", spot)}
    assert arcs.blind and not any(notices(view, "a", spot) for spot in arcs.blind)
    assert "5 tiles ahead" in arcs.legend


def test_facing_matters_only_in_pvp_rp():
    assert [name for name in RULESETS if RULESETS[name].arcs] == ["pvp-rp"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_first_wall_is_the_blocker_and_a_clear_line_has_none(ruleset):
    stock = RULESETS[ruleset].stock_unit
    battle = stage(ruleset, f"a {stock} 0,0", f"b {stock} 6,0", f"c {stock} 0,1", on="cc#cTcc ccccccc")
    blockers = [battle.rules.blocker(battle.view(), "a", target) for target in ("b", Spot(3, 0, 0), "c", Spot(1, 0, 0))]
    assert blockers == [(2, 0, 2), (2, 0, 2), None, None]


def test_a_large_body_is_not_hidden_while_any_of_it_shows():
    def blocker(on):
        battle = stage("3d-rpg", "a archer 0,0", "b troll 4,0", on=on)
        return battle.rules.blocker(battle.view(), "a", "b")

    assert (blocker("cccTcc cccccc"), blocker("cccTcc cccTcc")) == (None, (3, 0, 2))


def test_in_pvp_rp_a_block_whose_side_can_be_shot_is_not_hidden_by_itself():
    battle = stage("pvp-rp", "a soldier 0,0", "b soldier 0,1", on="ccccXX cccccc")
    assert [battle.rules.blocker(battle.view(), "a", Spot(x, 0, 8)) for x in (4, 5)] == [None, (4, 0, 8)]


def parts(battle, line):
    return {each.part: each for each in finished(battle.rules.part_odds(battle.view(), battle.read(line)))}


def test_each_part_of_a_soldier_says_what_goes_with_it_and_one_that_is_hidden_has_no_chances():
    shown = parts(stage("pvp-rp", "a marksman 0,0", "b soldier 5,0", on="cccchc"), "a: use Aimed Shot on b")
    assert [shown[part].loss for part in ("Neck", "Back")] == ["its life", "the armour over its Torso"]
    assert shown["Left Hand"].loss == "reloading, 10 Stamina a turn"
    assert shown["Left Knee"].loss.startswith("3 MP")
    assert shown["Neck"].breach > 0 == shown["Left Foot"].breach == shown["Back"].breach


def test_a_part_shows_the_mean_share_of_its_dp_that_an_attack_wears_off():
    """One to three hits of 8, less 1 each for Kevlar, on 125 of armour and 100 of flesh."""
    shown = parts(stage("pvp-rp", "a soldier 0,0", "b soldier 5,0"), "a: use Rifle on b")
    assert shown["Torso"].wear == Fraction(2 * 7, 125 + 100)


@pytest.mark.parametrize(
    ("ruleset", "a", "order"), [("pvp-rp", "soldier", "use Eat Rations"), ("3d-rpg", "priest", "wait")]
)
def test_an_order_that_is_no_attack_has_no_odds_by_part(ruleset, a, order):
    assert parts(until(stage(ruleset, f"a {a} 0,0", f"b {a} 5,0"), "a"), f"a: {order}") == {}


def test_the_table_of_parts_has_one_row_for_a_pair_that_is_alike():
    shown = parts(stage("pvp-rp", "a soldier 0,0", "b soldier 5,0"), "a: use Rifle on b")
    rows, lit = paired(list(shown.values()), "Right Hand")
    assert (len(shown), len(rows), lit) == (23, 15, "Either Hand")
    assert [row.part for row in rows if "Thigh" in row.part] == ["Left Thigh", "Right Thigh"]
