import pygame
import pytest

from game.board.blocks import Block, Board, Bounds, Terrain
from game.board.space import Direction, Spot
from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import SIDE_COLOURS, Figure, Scene
from tests.boards import board

both_views = pytest.mark.parametrize("top_down", [False, True])


def fitted(ground, top_down=False):
    camera = Camera(pygame.Rect(30, 20, 800, 600), top_down)
    camera.fit(ground)
    return camera


def picked(ground, point, top_down=False):
    camera = fitted(ground, top_down)
    return Painter().spots_at(camera, ground, camera.to_screen(point))


def soldier(name, at, **rest):
    return Figure(name, at, Direction.EAST, SIDE_COLOURS[0], **rest)


@both_views
def test_every_half_level_of_a_stair_at_negative_cells_is_picked_where_it_is_drawn(top_down):
    columns = {
        (-h, -5): tuple(Block(level, Terrain.EARTH, half=2 * level > h) for level in range((h + 1) // 2 + 1))
        for h in range(63)
    }
    stair = Board(Bounds(-62, -5, 63, 1), columns)
    camera = fitted(stair, top_down)
    surfaces = list(stair.all_surfaces())
    assert {spot.h for spot in surfaces} == set(range(63))
    assert [Painter().spots_at(camera, stair, camera.to_screen(spot))[0] for spot in surfaces] == surfaces


@both_views
def test_hidden_surfaces_can_be_picked_too(top_down):
    town = board("cwBh. #BXcm sBcT. hcceB")
    assert all(spot in picked(town, spot, top_down) for spot in town.all_surfaces())


def test_a_deck_comes_before_the_ground_under_it():
    assert picked(board("cBc"), (1, 0, 0), top_down=True) == [Spot(1, 0, 4), Spot(1, 0, 0)]


def test_the_ground_is_seen_under_a_deck_from_the_corner():
    assert picked(board("cBc"), (1, 0, 0)) == [Spot(1, 0, 0)]


def test_a_wall_gives_its_top_and_then_the_ground_behind_it():
    assert picked(board("cc cX"), (0, 0, 0)) == [Spot(1, 1, 8), Spot(0, 0, 0)]


def test_a_block_with_no_headroom_passes_the_click_up_its_column():
    squat = Board(Bounds(0, 0, 1, 1), {(0, 0): (Block(0, Terrain.SAND, half=True), Block(1, Terrain.SAND))})
    assert picked(squat, (0, 0.5, -1.5)) == [Spot(0, 0, 2)]


@both_views
def test_nothing_is_picked_off_the_board(top_down):
    assert picked(board("cc cc"), (5, -3, 0), top_down) == []


def test_the_front_figure_takes_the_click_unless_it_is_out():
    field = board("cc cc")
    camera = fitted(field)
    back, front = soldier("back", (0, 0, 0)), soldier("front", (0.2, 0.2, 0))
    chest = camera.to_screen((0, 0, 1.8))
    assert Painter().figure_at(camera, Scene(field, [front, back]), chest) == "front"
    assert Painter().figure_at(camera, Scene(field, [front._replace(out=True), back]), chest) == "back"


def test_the_tiles_behind_a_figure_stay_clickable():
    field = board("cc cc")
    camera, scene = fitted(field), Scene(field, [soldier("one", (1, 1, 0))])
    assert [Painter().figure_at(camera, scene, camera.to_screen(at)) for at in ((0, 1, 0), (1, 0, 0))] == [None, None]


def test_from_above_both_figures_at_a_bridge_can_be_clicked():
    bridge = board("cBc")
    camera, scene = fitted(bridge, True), Scene(bridge, [soldier("over", (1, 0, 4)), soldier("under", (1, 0, 0))])
    names = [Painter().figure_at(camera, scene, camera.to_screen(at)) for at in ((1, 0, 0), (1.35, 0.35, 0))]
    assert names == ["over", "under"]
