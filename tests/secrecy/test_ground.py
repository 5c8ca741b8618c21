"""What happens to the ground, and who has fallen on it, is known only to those who have looked."""

import pytest

from game.board.space import Spot
from game.engine.dice import Dice
from game.engine.mechanics.obstacles import Obstacle, obstacles
from game.play.record import state_json
from game.play.undo import Undo
from game.rules import RULESETS
from game.rules.pvp.blocks import dp_left
from game.rules.pvp.steps.terrain import crack, raise_clouds
from tests.secrecy.twins import RED, differences, every_ruleset, glance, meddled, play, stage, told, wait_for
from tests.tables import reloaded

CORNER = "ccXcccc ccXcccc ccccccc"
"""From 0,0 nothing past the wall can be seen. From 2,2 all can."""
with_obstacles = pytest.mark.parametrize("ruleset", ["3d-rpg", "dragon-dice", "dark-order"])


def corner(ruleset, *more, on=CORNER, **terms):
    return stage(ruleset, "ann red 0,0", "cat blue 6,0 west", *more, on=on, turn_order="teams", **terms)


def obstacle(ruleset, **kind):
    trial = RULESETS[ruleset].read_trial("agility", "easy", ())
    return (Obstacle("the pit", (Spot(5, 0, 0),), trial, stops=False, **kind),)


def known(battle, side):
    return [each.name for each in obstacles(battle.view(side))]


def round_the_corner(battle):
    return wait_for(play(battle, "ann: move 3,2"), "cat")


@every_ruleset
def test_one_who_fell_unseen_is_found_by_looking(ruleset):
    def felled():
        return meddled(wait_for(corner(ruleset, "dog blue 4,2"), "ann"), lambda state: state.take_out("cat", "a test"))

    battle = felled()
    assert "cat" not in state_json(battle, RED)["units"]
    play(battle, "ann: move 3,2")
    wait_for(battle, "dog")
    assert state_json(battle, RED)["units"]["cat"]["out"]
    assert told(battle).count("cat is found fallen at 6,0,0.") == 1
    assert "found fallen" not in told(battle, "blue")
    wait_for(play(battle, "ann: move 0,1"), "dog")
    assert state_json(battle, RED)["units"]["cat"]["out"]


@with_obstacles
def test_a_trap_that_an_enemy_springs_unseen_stays_hidden_even_in_plain_sight(ruleset):
    def twin(**terms):
        return wait_for(play(corner(ruleset, **terms), "cat: move 4,0 via 5,0"), "ann")

    trapped = twin(obstacles=obstacle(ruleset, hidden=True))
    assert (known(trapped, "blue"), known(trapped, RED)) == (["the pit"], [])
    assert differences(trapped, twin()) == {}
    assert known(round_the_corner(trapped), RED) == []


@with_obstacles
def test_a_trap_is_known_to_all_who_see_it_sprung_and_is_announced_to_each_side_once(ruleset):
    battle = play(corner(ruleset, obstacles=obstacle(ruleset, hidden=True)), "cat: move 4,0 via 5,0")
    play(round_the_corner(battle), "cat: move 6,0 via 5,0")
    wait_for(battle, "ann")
    assert known(battle, RED) == ["the pit"]
    assert [told(battle, side).count("the pit comes to light") for side in (RED, "blue")] == [1, 1]


@with_obstacles
def test_a_door_forced_out_of_sight_stays_marked_until_it_is_seen(ruleset):
    door = obstacle(ruleset, once=True)
    forced = wait_for(play(corner(ruleset, obstacles=door), "cat: move 4,0 via 5,0"), "ann")
    assert (known(forced, "blue"), known(forced, RED)) == ([], ["the pit"])
    assert known(round_the_corner(forced), RED) == []


def walled():
    return wait_for(corner("pvp-rp", on="ccXcc#c ccXcccc ccccccc"), "ann")


TOP = Spot(5, 0, 2)
CHANGES = {
    "crack": lambda state: crack(state, {TOP: 100}),
    "breach": lambda state: crack(state, {TOP: 300}),
    "cloud": lambda state: raise_clouds(state, "cat", [Spot(4, 1, 0)], 2),
}


@pytest.mark.parametrize("change", CHANGES)
def test_ground_that_changes_out_of_sight_is_as_it_was_until_it_is_seen(change):
    def look(battle):
        view = battle.view(RED)
        return glance(battle) | {"left": view.board.column(5, 0)[1:] and dp_left(view, TOP)}

    changed, plain = meddled(walled(), CHANGES[change]), walled()
    assert differences(changed, plain) == differences(changed, plain, look) == {}
    for battle in (changed, plain):
        play(battle, "ann: move 3,2")
    assert differences(changed, plain, look)


def test_finding_a_breach_cannot_be_undone_and_a_save_keeps_it_secret():
    battle = stage("pvp-rp", "ann red 0,0 west", "cat blue 9,1", on="ccccc#cXcc cccccccXcc", turn_order="teams")
    battle.set_dice(Dice(1))
    battle = reloaded(meddled(battle, CHANGES["breach"]))
    assert battle.view(RED).board.column(5, 0) != battle.view().board.column(5, 0)
    assert Undo(play(battle, "ann: face north")).refusal(casual=False) is None
    assert Undo(play(battle, "ann: face east")).refusal(casual=False).reason == "undo-barred"
    assert battle.view(RED).board.column(5, 0) == battle.view().board.column(5, 0)


def test_what_an_enemy_dropped_out_of_sight_is_not_marked():
    battle = play(corner("3d-rpg"), "cat: drop Spear", "cat: move 0,2")
    while "cat" not in state_json(battle, RED)["units"]:
        play(battle, "ann: end")
    marked = {side: [each.label for each in battle.rules.markers(battle.view(side))] for side in (RED, "blue")}
    assert marked == {RED: [], "blue": ["Spear"]}


@every_ruleset
def test_a_found_body_is_seen_to_go_but_not_where_to(ruleset):
    battle = wait_for(corner(ruleset, "dog blue 4,2"), "ann")
    play(meddled(battle, lambda state: state.take_out("cat", "a test")), "ann: move 3,2")
    wait_for(play(wait_for(battle, "dog"), "ann: move 0,0"), "dog")
    assert state_json(battle, RED)["units"]["cat"]["out"]
    meddled(battle, lambda state: state.revive("cat"))
    assert "cat" not in state_json(reloaded(battle), RED)["units"]
    assert told(battle).endswith("cat's body is gone.")
    assert "is gone" not in told(battle, "blue")


@pytest.mark.parametrize("ruleset", ["dragon-dice", "dark-order"])
def test_how_harm_is_worded_does_not_tell_who_else_is_watching(ruleset):
    def twin(watcher):
        units = "ann red 0,0", "bob blue 1,0 west", f"cat green {watcher}"
        battle = stage(ruleset, *units, on=" ".join(["c" * 16] * 2))
        while "bob takes" not in told(battle) and "bob loses" not in told(battle):
            play(battle, "ann: attack bob")
        return told(battle)

    assert twin("13,0") == twin("15,0")  # the first sees bob, but not ann
