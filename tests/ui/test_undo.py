import pygame
import pytest
from pygame import Event

from game.board.space import Spot
from game.ui.scenes.handover import HandOverScene
from tests.ui.player import state_of

WALL = "cccXccc cccXccc ccccccc"


def control(player, key):
    player.post(Event(pygame.KEYDOWN, key=key, mod=pygame.KMOD_LCTRL), Event(pygame.KEYUP, key=key))
    player.wait()


def walk(player, x, y):
    player.click_on(Spot(x, y, 0))
    player.wait()


@pytest.fixture
def duel(skirmish):
    return skirmish("a red 1,3 east", "b blue 6,3 west", blue="random")


def test_moves_are_undone_and_redone_one_by_one(duel):
    states = [state_of(duel.battle)]
    for x in (2, 3):
        walk(duel, x, 3)
        states.append(state_of(duel.battle))
    for key, expected in ((pygame.K_z, 1), (pygame.K_z, 0), (pygame.K_y, 1), (pygame.K_y, 2)):
        control(duel, key)
        assert state_of(duel.battle) == states[expected]
        assert duel.director.tableau.figures["a"].centre[:2] == (1 + expected, 3)


def test_a_new_order_ends_redo(duel):
    walk(duel, 2, 3)
    duel.press("Undo")
    assert "Redo" in duel.buttons()
    walk(duel, 1, 2)
    assert "Redo" not in duel.buttons()


def test_undo_stops_at_a_roll_unless_it_is_casual(dark_order):
    player = dark_order("a blue 1,3 east paladin", "b red 2,3 west zealot")
    before = state_of(player.battle)
    player.click_on(player.director.commander.targets()[0])
    player.wait()
    after = state_of(player.battle)
    control(player, pygame.K_z)
    assert state_of(player.battle) == after
    assert "stops at a roll" in player.director.notice
    player.screen.match.sitting.casual = True
    control(player, pygame.K_z)
    assert state_of(player.battle) == before


def test_undo_stops_at_a_discovery(skirmish):
    player = skirmish("a red 4,0 south", "b blue 1,2 west", drawing=WALL, options=("fog",), blue="random")
    assert "b" not in player.director.tableau.units
    walk(player, 3, 2)
    assert "b" in player.director.tableau.units
    control(player, pygame.K_z)
    assert player.battle.view().spot("a") == Spot(3, 2, 0)


def test_a_casual_undo_into_the_other_persons_turn_hands_the_screen_back(skirmish):
    player = skirmish("a red 0,0 west", "b blue 6,0 east", drawing=WALL, options=("fog",))
    player.screen.match.sitting.casual, first = True, player.scene.side
    for key in (pygame.K_RETURN, pygame.K_SPACE, pygame.K_RETURN):
        player.app.step(1)
        player.key(key)
        player.wait()
    control(player, pygame.K_z)
    assert isinstance(player.scene, HandOverScene)
    assert player.scene.side == first
