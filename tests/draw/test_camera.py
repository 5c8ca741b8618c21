import math

import pygame
import pytest

from game.board.space import Direction
from game.draw.camera import ZOOMS, Camera
from game.draw.painter import Painter
from game.draw.scene import SIDE_COLOURS, Figure
from tests.boards import board

VIEWPORT = pygame.Rect(40, 60, 900, 600)
TOWN = board("Xccccccc cccBcccc ccccc#cc cwwccccc cccccchT")


@pytest.fixture(params=[False, True], ids=["isometric", "top"])
def camera(request):
    camera = Camera(VIEWPORT.copy(), request.param)
    camera.fit(TOWN)
    return camera


def test_fit_shows_every_surface_and_the_head_of_a_figure_on_it(camera):
    for spot in TOWN.all_surfaces():
        head = Painter().head_of(camera, Figure("", spot, Direction.NORTH, SIDE_COLOURS[0]))
        assert VIEWPORT.collidepoint(head)
        assert VIEWPORT.collidepoint(camera.to_screen((spot.x + 0.5, spot.y + 0.5, spot.h)))
    assert camera.tile >= 84


def test_fit_settles_for_the_smallest_zoom(camera):
    camera.viewport = pygame.Rect(0, 0, 20, 20)
    camera.fit(TOWN)
    assert camera.tile == ZOOMS[0]


@pytest.mark.parametrize("steps", [-4, -1, 1, 3])
def test_zoom_keeps_its_anchor(camera, steps):
    anchor, before = camera.to_screen((6, 1, 0)), camera.tile
    camera.zoom(steps, anchor)
    assert ZOOMS.index(camera.tile) == ZOOMS.index(before) + steps
    assert math.dist(camera.to_screen((6, 1, 0)), anchor) < 2


def test_zoom_stops_at_its_ends(camera):
    camera.zoom(99, VIEWPORT.center)
    assert camera.tile == ZOOMS[-1]
    camera.zoom(-99, VIEWPORT.center)
    assert camera.tile == ZOOMS[0]


def test_a_pan_drags_the_board(camera):
    x, y = camera.to_screen((0, 0, 0))
    camera.pan(30, -20)
    assert camera.to_screen((0, 0, 0)) == (x + 30, y - 20)


@pytest.mark.parametrize("dx", [-9000, 0, 9000])
@pytest.mark.parametrize("dy", [-9000, 0, 9000])
def test_the_board_cannot_be_panned_away(camera, dx, dy):
    camera.pan(dx, dy)
    assert any(VIEWPORT.collidepoint(camera.to_screen(spot)) for spot in TOWN.all_surfaces())


def test_changing_the_view_keeps_looking_at_the_same_place(camera):
    camera.look_at((6, 1, 0))
    camera.top_down = not camera.top_down
    assert camera.to_screen((6, 1, 0)) == VIEWPORT.center
