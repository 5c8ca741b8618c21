"""From the menu to the result screen, by posted events alone."""

import pygame
import pytest

from game import ai
from game.engine.dice import Dice
from game.ui.scenes import listings
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import MenuScene
from tests.engine.toy import toy_battle


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    monkeypatch.setattr(listings, "fresh_dice", lambda: Dice(4))


def fight(player, give):
    """Play the AI's choices as a person would enter them, and check that each does what the order itself does."""
    sides = set()
    player.wait()
    while player.scene is player.screen:
        battle = player.battle
        order = ai.decide(battle, "normal")
        sides.add(battle.decision.side)
        expected = type(battle)(battle.rules, battle.view().setup, battle.view().base, battle.snapshot(), battle.log)
        expected.submit(order)
        give(order)
        assert battle.log[: len(expected.log)] == expected.log, order
        assert battle.snapshot().orders_given >= expected.snapshot().orders_given, order
        player.wait()
    return sides


def test_a_hot_seat_battle_is_fought_to_the_end_by_mouse(menu):
    menu.press("The Millrace")
    menu.press("red human")
    menu.press("Start")

    assert fight(menu, menu.give_by_mouse) == {"blue", "red"}

    winner = menu.battle.view().outcome.winner
    assert isinstance(menu.scene, Dialog)
    assert menu.scene.title == f"{winner.title()} wins"
    menu.press("Main menu")
    assert isinstance(menu.scene, MenuScene)


def test_team_turns_against_the_ai_are_fought_to_the_end_by_keys(menu):
    menu.key(pygame.K_t, pygame.K_RETURN)
    assert menu.battle.view().setup.turn_order == "teams"

    assert fight(menu, menu.give_by_keys) == {"blue"}

    assert menu.scene.title.endswith("wins")
    assert menu.clicks == 0
    finished = menu.battle
    menu.key(pygame.K_RIGHT, pygame.K_RETURN)
    assert menu.battle is not finished
    assert menu.battle.view().clock.round == 1


@pytest.mark.parametrize(
    ("opener", "units"),
    [
        ("dragon_dice", ("a blue 2,2 east sunflare", "b blue 2,4 east ravager", "c red 7,3 west pelter")),
        ("dark_order", ("a blue 2,2 east mage", "b blue 2,4 east rogue", "c red 9,3 west zealot")),
    ],
)
def test_a_short_battle_of_dice_or_d20_is_fought_to_the_end_by_mouse(request, opener, units):
    player = request.getfixturevalue(opener)(*units)
    assert fight(player, player.give_by_mouse) == {"blue", "red"}
    assert player.scene.title.endswith("wins")


def test_two_ais_play_to_the_result_while_frames_go_on(menu):
    menu.press("blue normal")
    menu.press("red random")
    menu.press("Start")
    for _ in range(40):
        menu.app.step(0.1)
    assert menu.battle.snapshot().orders_given > 0
    assert menu.battle.decision is not None

    menu.wait()

    assert menu.scene.title == "Blue wins"
    menu.press("See the board")
    assert menu.scene is menu.screen
    menu.key(pygame.K_ESCAPE)
    assert menu.scene.title == "Blue wins"


@pytest.mark.parametrize("seed", range(2))
def test_the_window_plays_a_ruleset_that_it_has_never_heard_of(sit_down, seed):
    player = sit_down(toy_battle(seed), red="normal")
    while player.battle.decision:
        order = ai.decide(player.battle, "normal")
        given = player.battle.snapshot().orders_given
        if player.director.commander:
            player.give_by_mouse(order)
        else:
            player.press(order.arguments().title())
        assert player.battle.snapshot().orders_given > given, order
        player.wait()
    assert isinstance(player.scene, Dialog)
