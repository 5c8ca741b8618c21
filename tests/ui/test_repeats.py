"""An attack repeats until its target falls or the player steps in."""

import pygame
import pytest

from game.board.space import Spot
from game.engine.dice import Dice
from game.engine.orders import End
from game.ui.scenes.dialog import Dialog
from tests.ui.player import EARLY, LATE

CLOSE = ("a red 3,3 east knight", "b blue 4,3 west barbarian")
MISSES = (*EARLY, *LATE * 40)
"""`a` starts first, and after that every roll fails."""


def blows(player, unit):
    return [entry for entry in player.battle.log if entry.event.kind == "attack" and entry.event.unit == unit]


def while_b_stands(player, done):
    """`b` gives up each round, and `a` is never asked."""
    while not done():
        player.run_until(lambda: done() or player.director.commander)
        if not done():
            assert player.director.commander.unit == "b"
            player.key(pygame.K_SPACE)


@pytest.fixture
def about_to_repeat(melee):
    player = melee(*CLOSE, dice=MISSES)
    player.click_on("b")
    while_b_stands(player, lambda: player.director.encore)
    return player


def test_a_repeat_is_announced_and_then_given(about_to_repeat, written):
    player = about_to_repeat
    assert "a keeps attacking b: click or press a key to step in" in written(player)
    assert player.director.tableau.actor == "a"
    while_b_stands(player, lambda: len(blows(player, "a")) == 2)
    assert player.clicks == 1


@pytest.mark.parametrize(
    "act",
    [
        lambda player: player.click(player.pixel_of(Spot(1, 1, 0))),
        lambda player: player.click(player.pixel_of("b")),
        lambda player: player.press("part Head"),
        lambda player: player.key(pygame.K_SPACE),
        lambda player: player.press("Step in"),
    ],
    ids=["ground", "enemy", "panel", "key", "button"],
)
def test_a_click_or_key_steps_in_and_gives_no_order_even_if_it_is_doubled(about_to_repeat, act):
    player = about_to_repeat
    before = player.battle.snapshot()
    act(player)
    player.click(player.app.mouse)
    player.key(pygame.K_SPACE)
    player.wait()
    assert player.director.commander.unit == "a"
    assert player.battle.snapshot() == before
    assert "Step in" not in player.buttons()


def test_a_dialog_holds_the_repeat_back(about_to_repeat):
    player = about_to_repeat
    player.key(pygame.K_ESCAPE)
    player.app.step(5)
    assert player.battle.snapshot().orders_given == 1
    player.press("Resume")
    player.app.step(5)
    assert player.battle.snapshot().orders_given == 2


def test_a_click_that_skips_the_blow_does_not_stop_it_repeating(melee):
    player = melee(*CLOSE, dice=MISSES)
    player.click_on("b")
    player.click_on("b")
    assert player.director.encore
    assert player.battle.snapshot().orders_given == 1


@pytest.mark.parametrize("act", [lambda player: player.press("Step in"), lambda player: player.key(pygame.K_i)])
def test_step_in_stops_all_of_a_sides_units_at_any_time(melee, act):
    player = melee(*CLOSE, "c red 5,3 west knight", dice=(*MISSES[:6], *EARLY, *LATE * 20))
    player.click_on("b")
    player.wait()
    player.click_on("b")
    assert (player.director.repeats.units, player.director.is_idle) == (["a", "c"], False)
    act(player)
    for unit in "ac":
        player.wait()
        assert (player.director.commander.unit, len(blows(player, unit))) == (unit, 1)
        player.key(pygame.K_SPACE)


def test_in_hot_seat_both_sides_repeat_through_the_rounds_and_each_stops_only_its_own(melee):
    player = melee(*CLOSE, dice=MISSES)
    player.click_on("b")
    player.wait()
    player.click_on("a")
    player.run_until(lambda: player.director.encore and player.director.tableau.clock.round == 3)
    assert min(len(blows(player, unit)) for unit in "ab") >= 1

    stopped = player.director.tableau.actor
    player.press("Step in")
    player.wait()
    assert player.director.commander.unit == stopped
    player.key(pygame.K_SPACE)
    player.run_until(lambda: player.director.encore)
    assert player.director.tableau.actor != stopped


def test_seconds_too_few_for_a_blow_are_passed_and_the_attack_goes_on_next_round(about_to_repeat, written):
    player, director = about_to_repeat, about_to_repeat.director
    while_b_stands(player, lambda: director.encore and isinstance(director.encore.order, End))
    assert "a will attack b again next round" in written(player)
    number = director.tableau.clock.round
    while_b_stands(player, lambda: director.encore and director.tableau.clock.round > number)
    assert str(director.encore.order) == "a: attack b"


def test_another_order_replaces_the_attack(about_to_repeat):
    player = about_to_repeat
    player.key(pygame.K_SPACE)
    player.wait()
    player.click_on(Spot(2, 3, 0))
    player.wait()
    assert (player.director.commander.unit, len(blows(player, "a"))) == ("a", 1)


def test_a_whole_battle_is_fought_from_the_menu_to_the_result(menu, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.listings.fresh_dice", lambda: Dice(4))
    listing = next(listing for listing in menu.scene.listings if listing.path.stem == "first-blood")
    menu.key(*[pygame.K_DOWN] * menu.scene.listings.index(listing))
    menu.press("Start")
    menu.wait()
    while menu.scene is menu.screen:
        targets = menu.director.commander.targets()
        menu.click_on(targets[0]) if targets else menu.press("End round")
        menu.wait()

    assert isinstance(menu.scene, Dialog)
    assert menu.battle.decision is None
    assert any(blows(menu, unit) for unit in menu.director.tableau.units)
    assert "Step in" not in menu.buttons()
