"""Whom a unit could hit from a tile, who could hit it there, and the ground that an enemy menaces."""

from random import Random

import pytest

from game.engine.components import Position
from game.engine.orders import Aimed, Face, Move
from game.engine.places import Place
from game.engine.tactics.sandbox import finished
from game.rules import RULESETS
from game.rules.dragon.components import Prone, Turns
from game.rules.dragon.legality import assaults
from game.rules.dragon.orders import Assault
from game.rules.pvp.components import Stores, Walked
from game.rules.pvp.model import Sheet
from game.rules.threed.components import Caps
from game.rules.threed.model import Character
from game.rules.threed.pace import feet_left, speed_of
from tests.foresight.stage import menace, odds_of, outlook, play, stage, threats, until

RUINS = """
ccccXcccccccccc
cchcXcccTcchccc
ccccXcwwcccc#cc
cccccccwccXcccc
cXXcXcccccXcmmc
ccccXcchccXcccc
"""
LANE = "c" * 40


def moved(battle, unit, spot):
    twin = battle.copy()
    if spot != twin.view().spot(unit):
        twin.submit(Move(unit, Place(*spot)))
    return twin


def tiles_of(battle, unit):
    return [battle.view().spot(unit), *battle.rules.reach(battle.view(), unit)]


@pytest.mark.parametrize(
    ("ruleset", "a", "b"),
    [
        ("pvp-rp", "soldier", "steeplejack"),
        ("pvp-rp", "warden", "soldier"),
        ("pvp-rp", "wasp", "breacher"),
        ("pvp-rp", "medic", "ox"),
        ("dark-order", "ranger", "troll"),
        ("dark-order", "paladin", "rogue"),
        ("dark-order", "troll", "mage"),
    ],
)
def test_a_threat_is_the_best_that_the_enemy_can_then_do_from_any_tile_that_it_can_walk_to(ruleset, a, b):
    battle, found = until(stage(ruleset, f"a {a} 3,3", f"b {b} 9,3", on=RUINS), "a"), 0
    for spot in Random(1).sample(tiles_of(battle, "a"), 6):
        shown, then = finished(battle.rules.outlook(battle.view(), "a", spot)).threats, moved(battle, "a", spot)
        if then.rules.arcs:
            then.submit(Face("a", then.view().way_to_nearest_enemy("a")))
        view = until(play(then, "a: end"), "b").view()
        blows = {at: finished(then.rules.outlook(view, "b", at)).strikes for at in tiles_of(then, "b")}
        best = max((odds_of(blow) for each in blows.values() for blow in each), default=None)
        can_stay = best in map(odds_of, blows[view.spot("b")])
        assert [(odds_of(blow), blow.must_move) for blow in shown] == [(best, not can_stay)] * bool(best)
        found += len(shown)
    assert found


@pytest.mark.parametrize(
    ("ruleset", "a"),
    [("pvp-rp", "marksman"), ("3d-rpg", "archer"), ("dragon-dice", "pelter"), ("dark-order", "arbalist")],
)
def test_the_strikes_from_a_tile_are_on_those_whom_it_can_attack_once_it_is_there(ruleset, a):
    foes = (f"b{n} {stock_of(ruleset)} {at}" for n, at in enumerate(("8,0", "9,4", "0,5")))
    battle, counts = until(stage(ruleset, f"a {a} 3,2", *foes, on=RUINS), "a"), set()
    view = battle.view()
    for spot in Random(1).sample(tiles_of(battle, "a"), 12):
        there = view.supposing({"a": [Position(spot), *[Walked()] * (ruleset == "pvp-rp" and spot != view.spot("a"))]})
        actions = (each for each in battle.rules.actions(there, "a") if each.is_ordinary and each.name != "Charge")
        aimed = ((each, order.target) for each in actions for order in each.orders if isinstance(order, Aimed))
        in_range = {foe for action, foe in aimed if view.spot(foe) in action.area}
        assert {blow.unit for blow in finished(battle.rules.outlook(view, "a", spot)).strikes} == in_range
        counts.add(len(in_range))
    assert len(counts) > 1


def stock_of(ruleset):
    return RULESETS[ruleset].stock_unit


@pytest.mark.parametrize("b", ["footman", "sharpshooter"])
def test_with_one_action_a_dragon_dice_unit_menaces_the_squares_on_which_it_could_be_told_to_attack(b):
    battle = until(stage("dragon-dice", "a scout 0,0", f"b {b} 7,2", on=RUINS), "b")
    view = battle.view()
    view.put("b", Turns(1, 1))
    ground = finished(battle.rules.menace(view, "b")).harms
    for spot in set(view.board.all_surfaces()) - {view.spot("b")}:
        there = view.supposing({"a": [Position(spot)]})
        assert (spot in ground) == any(any(assaults(there, "b", kind)) for kind in Assault.__subclasses__()), spot


@pytest.mark.parametrize(
    ("actions", "is_prone", "farthest"), [(0, False, 6), (3, False, 16), (3, True, 11), (1, True, 0)]
)
def test_each_action_that_an_archer_has_left_is_five_squares_more(actions, is_prone, farthest):
    battle = until(stage("dragon-dice", "a scout 39,0", "b sharpshooter 0,0", on=LANE), "a")
    for component in (Turns(0, actions), *[Prone()] * is_prone):
        battle.view().put("b", component)
    assert menace(battle, "b") == {(x, 0) for x in range(1, farthest + 1)}


def test_a_dragon_menaces_its_zone_after_five_squares_and_ten_rows_with_its_breath():
    battle = until(
        stage("dragon-dice", "a scout 39,0", "b wyrm 0,0", on=f"{LANE} {LANE}", options=["dragon_stays"]), "a"
    )
    nose = battle.view().footprint("b")[-1].x
    shown = finished(battle.rules.menace(battle.view(), "b"))
    assert (max(shown.harms).x, max(shown.fringe).x, shown.fringe_kinds) == (nose + 6, nose + 15, ("a stray breath",))
    assert threats(battle, "a", (nose + 6, 0)) == {"b": ("Maul", True)}
    assert threats(battle, "a", (nose + 15, 0)) == {"b": ("Breath", True)}
    assert threats(battle, "a", (nose + 16, 0)) == {}


def test_a_wall_shelters_from_breath():
    battle = until(
        stage("dragon-dice", "a scout 7,0", "b wyrm 0,0", on="cccccXcc cccccXcc", options=["dragon_stays"]), "a"
    )
    assert not threats(battle, "a") and all(
        x < 6 for x, _, _ in finished(battle.rules.menace(battle.view(), "b")).fringe
    )


def test_a_caster_threatens_every_tile_but_marks_only_those_that_it_could_strike():
    battle = until(stage("dragon-dice", "a scout 39,0", "b lich 0,0", on=LANE), "a")
    battle.view().put("b", Turns(0, 0))
    assert threats(battle, "a") == {"b": ("Finger of Death", False)}
    assert finished(battle.rules.menace(battle.view(), "b")).boundless == ("Spells, anywhere",)
    assert max(x for x, _ in menace(battle, "b")) == 5
    battle.view().put("b", Prone())
    assert not threats(battle, "a") and not outlook(battle, "a").hindrances


def test_a_spell_is_told_of_even_where_its_caster_s_blow_is_worse():
    shown = outlook(until(stage("dragon-dice", "a scout 1,0", "b lich 0,0"), "a"), "a")
    assert [blow.means for blow in (*shown.threats, *shown.lesser)] == ["Skirmish", "Finger of Death"]


def test_in_the_3d_rpg_an_enemy_has_a_round_of_movement_then_a_sprint_and_then_its_reach():
    battle = until(stage("3d-rpg", "a duelist 59,0", "b wolf 0,0", on="c" * 60), "b")
    walked, view = speed_of(battle.view(), "b") // 5 + 1, battle.view()
    marked = menace(battle, "b")
    paces = [outlook(battle, "a", (x, 0)).threats[0] for x in (1, walked, walked + 1)]
    assert [(blow.must_move, blow.must_sprint) for blow in paces] == [(False, False), (True, False), (True, True)]
    view.put("b", Caps(view.get("b", Caps).points._replace(reaction=2, vigor=3)))
    assert menace(battle, "b") == {(x, 0) for x in range(1, walked + 7)}
    view.put("b", Caps(view.get("b", Character).maps))
    while sprints := [order for order in battle.options() if order.verb() == "sprint"]:
        battle.submit(sprints[-1])
    assert marked == menace(battle, "b") == {(x, 0) for x in range(1, feet_left(view, "b") // 5 + 2)}


def test_a_rider_cannot_sprint():
    battle = until(stage("3d-rpg", "a duelist 0,0", "b rider 79,0", on="c" * 80), "a")
    shown = [blow for x in range(1, 79) for blow in outlook(battle, "a", (x, 0)).threats]
    assert shown and not any(blow.must_sprint for blow in shown)


def test_ground_that_only_a_hindrance_reaches_is_kept_apart():
    battle = until(stage("dark-order", "a mage 39,0", "b wraith 0,0", on=LANE), "a")
    shown = finished(battle.rules.menace(battle.view(), "b"))
    assert shown.fringe and shown.fringe.isdisjoint(shown.harms)
    there = outlook(battle, "a", max(shown.fringe).cell)
    assert not there.threats and [blow.means for blow in there.hindrances] == ["Wail"]


def test_a_hindrance_to_which_a_unit_is_immune_is_no_threat_and_one_of_any_range_marks_no_ground():
    battle = stage("pvp-rp", "a soldier 0,0", "b sapper 4,0", "c sergeant 39,0", on=LANE)
    assert {(blow.unit, blow.is_boundless) for blow in outlook(battle, "a").hindrances} == {("c", True)}
    shown = finished(battle.rules.menace(battle.view(), "c"))
    assert "Star Shell, anywhere in sight" in shown.boundless and not shown.fringe


@pytest.mark.parametrize(("ruleset", "b"), [("pvp-rp", "warden"), ("3d-rpg", "wolf"), ("dark-order", "hound")])
def test_a_unit_that_leaves_a_doorway_opens_it_and_one_that_stays_shelters_its_friends(ruleset, b):
    own, on = stock_of(ruleset), "cccXccc ccccccc cccXccc cccXccc"
    alone = until(stage(ruleset, f"a {own} 3,1", f"b {b} 4,1", on=on), "a")
    assert threats(alone, "a", (2, 3)) and (2, 3) in menace(alone, "b")
    battle = stage(ruleset, f"a {own} 0,1", f"ally {own} 3,1", f"b {b} 4,1", on=on)
    until(play(until(battle, "ally"), "ally: end"), "a")
    assert not threats(battle, "a", (2, 3)) and (2, 3) not in menace(battle, "b")


def test_nobody_gets_behind_a_unit_by_walking_through_it():
    def harm(on):
        return outlook(stage("pvp-rp", "a soldier 2,0", "b steeplejack 4,0", on=on), "a").threats[0]

    assert (harm("ccccc ccccc").means, harm("ccccc ccccc").must_move) == ("Backstab", True)
    assert harm("ccccc").means not in ("Backstab", "Ambush")


def test_an_attack_threatens_if_one_other_command_would_ready_it_and_not_if_it_cannot_be_paid_for():
    battle = stage("pvp-rp", "a soldier 0,0", "b ox 4,0")
    assert threats(battle, "a") == {"b": ("Mortar", False)}
    view = battle.view()
    (cost, *_), stores = view.get("b", Sheet).command("Mortar").costs, view.get("b", Stores)
    view.put("b", stores.changed({cost.stock: 0}))
    assert threats(battle, "a")["b"][0] != "Mortar"


def test_a_step_after_a_command_leaves_no_strikes():
    battle = play(stage("pvp-rp", "a soldier 0,0", "b ox 4,0"), "a: equip Pistol")
    assert outlook(battle, "a").strikes
    assert not outlook(battle, "a", (1, 0)).strikes and threats(battle, "a", (1, 0))


def test_the_worst_threat_comes_first():
    shown = outlook(until(stage("dark-order", "a mage 0,0", "b hound 3,0", "c troll 3,1", "d hexer 3,2"), "a"), "a")
    assert len(shown.threats) == 3
    assert [*map(odds_of, shown.threats)] == sorted(map(odds_of, shown.threats), reverse=True)
