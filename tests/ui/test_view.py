"""Turning, gliding, the minimap and cut-away floors, as a player works them."""

from itertools import takewhile

import pygame
import pytest
from pygame import Event

from game.board.space import Spot

PAIR = ("a red 0,0 east", "b blue 4,2 west")
ROOFED = "cBBcc cBBcc ccccc"


def frame(player):
    player.app.step(0)
    return pygame.image.tobytes(player.app.screen, "RGB")


@pytest.mark.parametrize("turns", range(4))
def test_from_any_corner_a_click_moves_there_and_an_arrow_runs_the_same_way_on_the_screen(skirmish, turns):
    player = skirmish("a red 2,2 east", "b blue 0,0 west")
    player.key(*[pygame.K_PERIOD] * turns, pygame.K_RIGHT)
    camera = player.screen.lens.camera
    (x, y), (across, down) = camera.to_screen((2, 2, 0)), camera.to_screen(player.screen.cursor)
    assert camera.quarters == turns and across > x and down > y
    player.click_on(Spot(3, 3, 0))
    assert player.battle.view().spot("a") == Spot(3, 3, 0)


@pytest.mark.parametrize("button", ["zoom_in", "zoom_out", "turn_left"])
def test_a_glide_passes_through_other_pictures_to_the_one_without_it(skirmish, button):
    frames = {}
    for motion in (False, True):
        player = skirmish(*PAIR, drawing="ccccc ccTcc ccccc")
        player.app.settings.motion = motion
        player.app.step(0)
        player.press(button)
        frames[motion] = [frame(player)]
        while player.screen.lens.is_moving:
            player.app.step(0.03)
            frames[motion].append(frame(player))
    assert len(set(frames[True])) > 3 and frames[True][-1] == frames[False][-1]


def test_dragging_on_the_minimap_moves_the_camera(skirmish):
    player = skirmish(*PAIR, drawing=" ".join(["c" * 30] * 30))
    camera, place = player.screen.lens.camera, player.app.canvas.pixels(player.buttons()["map"].rect)
    player.post(Event(pygame.MOUSEBUTTONDOWN, pos=place.center, button=1))
    assert camera.watched()[:2] == pytest.approx((14.5, 14.5), abs=1)
    player.hover((place.centerx, place.bottom - 4))
    player.post(Event(pygame.MOUSEBUTTONUP, pos=place.center, button=1))
    player.hover(place.center)
    assert camera.watched()[:2] == pytest.approx((29, 29), abs=1)


def test_a_cut_floor_is_clicked_through_and_the_cursor_brings_it_back(skirmish, painted):
    player = skirmish(*PAIR, drawing=ROOFED)
    lens, beneath = player.screen.lens, Spot(1, 0, 0)
    player.key(pygame.K_LEFTBRACKET)
    assert painted(player).board.surfaces(1, 0) == [beneath]
    player.hover(lens.camera.to_screen(Spot(2, 1, 4)))
    assert player.screen.pointed().spot != Spot(2, 1, 4)
    player.key(pygame.K_RIGHT, pygame.K_u)
    assert (player.screen.cursor, lens.ceiling) == (Spot(1, 0, 4), None)


def test_the_roof_over_the_unit_in_hand_is_lifted_unless_that_is_switched_off(skirmish, painted):
    player = skirmish(*PAIR, drawing=ROOFED)
    assert len(painted(player).board.surfaces(2, 1)) == 2
    player.director.type_order("a: move 1,0,0")
    player.wait()
    assert len(painted(player).board.surfaces(2, 1)) == 1
    player.app.settings.lift_roofs = False
    assert len(painted(player).board.surfaces(2, 1)) == 2


def test_the_middle_button_reaches_the_tile_behind_a_figure(skirmish):
    player = skirmish("a red 2,2 east", "b blue 5,5 west")
    pixel = player.screen.lens.camera.to_screen((1, 1, 0))
    player.hover(pixel)
    assert player.screen.pointed().unit == "a"
    player.click(pixel, pygame.BUTTON_MIDDLE)
    assert player.battle.view().spot("a") == Spot(1, 1, 0)


@pytest.mark.parametrize("second", [pygame.K_PERIOD, pygame.K_COMMA, pygame.K_EQUALS, pygame.K_v, pygame.K_c])
def test_a_swing_may_be_sent_elsewhere(skirmish, second):
    player = skirmish(*PAIR)
    player.app.settings.motion = True
    for key in (pygame.K_MINUS, pygame.K_COMMA, second):
        player.key(key)
        player.app.step(0.03)
    for _ in takewhile(lambda _: player.screen.lens.is_moving, range(100)):
        player.app.step(0.03)
    assert not player.screen.lens.is_moving


def test_help_follows_a_change_of_window(skirmish, written):
    player = skirmish(*PAIR)
    pygame.display.set_mode((1720, 720))
    player.key(pygame.K_h)
    pygame.display.set_mode((1280, 720))
    assert "The camera" in written(player)


@pytest.mark.parametrize(("enemy", "comes_nearer"), [("3,2", True), ("19,19", False)])
def test_a_cramped_view_comes_nearer_to_a_melee(skirmish, enemy, comes_nearer):
    units = ("a red 2,2 east", "c red 2,3 east", "d red 1,2 east", f"b blue {enemy} west", "e blue 19,18 west")
    player = skirmish(*units, drawing=" ".join(["c" * 20] * 20))
    player.key(pygame.K_n)
    assert (player.screen.lens.camera.tile >= 64) == comes_nearer
