"""The whole of a sheet can be played from the window."""

import pygame
import pytest

from game.board.space import Spot
from game.files.shipped import UNITS
from game.play.record import state_json
from tests.pvp.table import with_command


def unit(player, name):
    return state_json(player.battle, None)["units"][name]


def log(player):
    return [entry.event.text() for entry in player.battle.log]


@pytest.mark.parametrize("sheet", sorted(path.stem for path in (UNITS / "pvp-rp").glob("*.txt")))
def test_each_button_that_is_on_gives_its_order(skirmish, sheet):
    others = ("friend red 2,2 east ox", "ally red 3,4 east", "near blue 4,3 west", "tin blue 3,2 west crawler")
    player = skirmish(f"a red 3,3 east {sheet}", *others, "mid blue 6,3 west", "far blue 8,3 west")
    battle, start = player.battle, player.battle.snapshot()
    orders = [action.orders[0] for action in player.director.commander.actions if action.orders]
    assert len(orders) >= 2
    for order in orders:
        battle.restore(start)
        battle.submit(order)
        expected = battle.snapshot()
        battle.restore(start)
        player.director.catch_up("a")
        player.app.step(0)
        player.give_by_mouse(order)
        assert battle.snapshot() == expected, order
        player.wait()


def test_a_friend_is_healed_by_clicking_the_hurt_part(skirmish):
    player = skirmish("foe blue 0,0 east", "a red 1,0 west", "doc red 2,0 west medic", dice=(5, 5))
    player.press("part Left Ankle")
    player.key(pygame.K_r, pygame.K_SPACE)
    player.wait()
    assert unit(player, "a")["parts"]["Left Ankle"]["flesh"] == 50

    player.click_on("doc")
    player.press("Field Dressing")
    player.press("target a")
    player.press("part Left Ankle")
    assert unit(player, "a")["parts"]["Left Ankle"]["flesh"] > 50


def test_a_standing_order_can_be_set_to_ask_and_the_question_answered(skirmish):
    player = skirmish("w red 0,0 east warden", "b blue 1,0 west", dice=(5,))
    player.press("Reactions")
    player.press("Guard: always")
    assert "Guard: ask" in player.buttons()
    player.key(pygame.K_ESCAPE, pygame.K_SPACE)
    player.wait()
    shield = unit(player, "w")["status"]["Shield"]

    player.press("part Head")
    player.wait()
    assert "b attacks with Knife at the Head. Should w use Guard?" in player.scene.rows[0].words
    player.press("Use")
    assert unit(player, "w")["status"]["Shield"] == shield - 20


def test_a_hovering_unit_is_sent_over_the_void_by_mouse_and_by_keys(skirmish):
    player = skirmish("a red 0,1 east wasp", "b blue 7,1 west", drawing="c.....cc c.....cc c.....cc")
    player.click_on(Spot(2, 1, 0))
    player.wait()
    player.key(pygame.K_RIGHT, pygame.K_RETURN)
    assert unit(player, "a")["at"] == [3, 1, 0]


def test_the_air_in_a_pit_takes_the_click_before_the_cliff_behind_it(skirmish):
    player = skirmish("a red 0,0 east wasp", "b blue 5,0 west", drawing="##cccc #..ccc c..ccc cccccc")
    air = player.director.commander.air
    assert len(air) >= 4
    for spot in (spot for spot in air if spot.h == 2):
        player.hover(player.screen.lens.camera.to_screen(spot))
        assert player.screen.pointed().spot == spot


def test_a_wall_is_shot_by_picking_a_weapon_and_clicking_it(skirmish):
    player = skirmish("a red 0,0 east", "b blue 9,0 west", drawing="cccc#ccccc", dice=(3,))
    player.press("Rifle")
    player.click_on(Spot(4, 0, 2))
    assert log(player)[-1] == "The concrete block at 4,0,1 has 276 DP left."


def test_a_delayed_command_shows_on_the_ribbon_and_the_board(skirmish):
    first, last = (2, 2, 1), (12, 12, 1)
    player = skirmish("a red 0,3 east ox", "b blue 12,3 west", turn_order="timeline", dice=(*first, *last))
    player.press("Change Gait")
    player.wait()
    player.press("Mortar")
    player.click_on(Spot(7, 3, 0))
    player.wait()

    tableau = player.director.tableau
    assert [(turn.label, turn.second) for turn in tableau.turns if turn.label] == [("Mortar", tableau.clock.second + 4)]
    assert {zone.spot for zone in tableau.scenery.zones} >= {Spot(7, 3, 0), Spot(8, 3, 0)}


def test_an_enemy_that_leaves_sight_leaves_a_marker(skirmish):
    player = skirmish("a red 0,3 east", "b blue 5,3 west", options=("fog",), blue="random")
    player.click_on(Spot(0, 0, 0))
    player.wait()
    tableau = player.director.tableau
    assert "b" not in tableau.figures
    assert [(ghost.id, ghost.at) for ghost in tableau.scenery.figures] == [("b", Spot(5, 3, 0))]
    assert Spot(5, 3, 0) in tableau.scenery.unwatched
    assert Spot(1, 0, 0) not in tableau.scenery.unwatched


def test_the_players_enter_a_manual_commands_result(skirmish, tmp_path):
    (tmp_path / "soldier.txt").write_text(with_command("Hex", "Active Primary", Effect="manual"))
    player = skirmish("a red 0,3 east", "b blue 5,3 west", folder=tmp_path)
    player.press("Hex")
    player.click_on("b")
    player.wait()
    player.press("Enter a change")
    player.type("b neck -30")
    player.key(pygame.K_RETURN)
    player.wait()
    player.press("Done")
    player.wait()

    assert unit(player, "b")["parts"]["Neck"] == {"flesh": 95, "armor": 0}
    assert player.director.commander.unit == "a"
