"""The board from its four corners, with floors cut away, and in the minimap."""

from itertools import product

import pygame
import pytest

from game.board.space import Direction, Spot
from game.draw.camera import Camera
from game.draw.cover import is_hidden
from game.draw.land.cutaway import cut_above, cut_scene, unroofed
from game.draw.land.relief import relief_of
from game.draw.minimap import Minimap
from game.draw.scene import Figure, Mark, Scene
from game.draw.turning import turned_board, turned_figure, turned_pieces, turned_spot
from game.files.shipped import MAPS
from game.files.tiled import load_map
from tests.boards import board
from tests.draw.test_painter import BLUE, PAINTER, RED, SIZE, pixels

TOWN = board("XXTmw TXBmw eeB.s mhceX")
every_turn = pytest.mark.parametrize("turn", range(4))


def seeing(ground, turn, size=SIZE):
    camera = Camera(pygame.Rect((0, 0), size))
    camera.turn(turn)
    camera.fit(ground)
    return camera


def picture(camera, scene):
    surface = pygame.Surface(camera.viewport.size)
    PAINTER.paint(surface, camera, scene)
    return surface


@every_turn
def test_every_surface_of_a_house_is_picked_at_its_middle_and_first_if_in_sight(turn):
    house = load_map(MAPS / "manor.tmx").board
    camera = seeing(house, turn, (1600, 1000))
    for spot in house.all_surfaces():
        found = PAINTER.spots_at(camera, house, camera.to_screen(spot))
        is_seen = not is_hidden(relief_of(house, turn), camera.projection, turned_spot(spot, turn))
        assert spot in found and (found[0] == spot or not is_seen)


@every_turn
def test_a_turned_view_is_the_view_of_a_turned_scene(turn):
    figures = [Figure("a", (2, 3, 0), Direction.EAST, RED, label="a"), Figure("b", (0, 2, 0), Direction.NORTH, BLUE)]
    scene = Scene(TOWN, figures, [Mark(Spot(1, 2, 0), BLUE, "1")], zones=[Mark(Spot(3, 3, 0), RED)])
    turned = turned_pieces(scene, turn)._replace(board=turned_board(TOWN, turn))
    assert pixels(picture(seeing(TOWN, turn), scene)) == pixels(picture(seeing(turned.board, 0), turned))


@every_turn
def test_a_long_figure_keeps_its_cells_and_takes_the_click(turn):
    field = board(" ".join(["cccccc"] * 6))
    dragon = Figure("dragon", (1, 2, 0), Direction.EAST, RED, (4, 2), look="drake")
    camera, turned = seeing(field, turn), turned_figure(dragon, turn)
    cells = {(turned.at[0] + x, turned.at[1] + y) for x, y in product(*map(range, turned.size))}
    assert cells == {turned_spot(Spot(x, y, 0), turn).cell for x in range(1, 5) for y in (2, 3)}
    assert PAINTER.figure_at(camera, Scene(field, [dragon]), camera.to_screen((2.5, 2.5, 2))) == "dragon"


def test_a_turn_keeps_the_middle_of_the_view_and_the_top_view_keeps_north_up():
    camera = seeing(TOWN, 0)
    camera.look_at((2, 3, 0))
    camera.turn(1)
    assert camera.to_screen((2, 3, 0)) == pytest.approx(camera.viewport.center, abs=1)
    camera.top_down = True
    assert camera.to_screen((2, 2, 0))[0] == camera.to_screen((2, 3, 0))[0]


def test_a_cut_caps_the_walls_and_leaves_those_above_in_outline():
    walled, upstairs = board("cXc cBc"), Figure("a", (1, 1, 4), Direction.EAST, RED)
    cut = cut_above(walled, 1)
    assert (cut.caps, cut.board.surfaces(1, 1)) == ((Spot(1, 0, 2),), [Spot(1, 1, 0)])
    marks = [Mark(Spot(1, 1, 4), BLUE), Mark(Spot(1, 1, 0), BLUE)]
    scene = cut_scene(Scene(walled, [upstairs, upstairs._replace(at=(1, 1, 0))], marks), cut, keeps_marks=False)
    assert ([figure.outline for figure in scene.figures], scene.marks) == ([True, False], marks[1:])


def test_only_the_roof_over_a_spot_is_lifted():
    bridges = board("cBccB cBccB")
    lifted = unroofed(bridges, Spot(1, 0, 0)).board
    assert [len(lifted.surfaces(*cell)) for cell in ((1, 0), (1, 1), (4, 0))] == [1, 1, 2]
    assert unroofed(bridges, Spot(0, 0, 0)).board is unroofed(bridges, Spot(1, 0, 4)).board is bridges


@every_turn
def test_the_minimap_has_each_cell_where_it_says(turn):
    ground, area = board("eeeeee eeeeew eeeeee eeeeee"), pygame.Rect(40, 30, 200, 100)
    chart = Minimap(ground, turn, False, area)
    ((x, y),) = chart.pixels([(5, 1, 0)])
    left, top = chart.picture().get_rect(center=area.center).topleft
    colour = chart.picture().get_at((round(x - left), round(y - top)))
    assert colour.b > colour.g > colour.r
    assert tuple(map(round, chart.point((round(x), round(y))))) == (5, 1, 0)


def test_water_moves_and_nothing_else_does(monkeypatch):
    for ground, moves in ((board("ewe www ewe"), True), (board("ece ccc ese"), False)):
        camera, frames = seeing(ground, 0), set()
        for tide in (0, 4):
            monkeypatch.setattr(PAINTER, "tide", tide)
            frames.add(pixels(picture(camera, Scene(ground))))
        assert (len(frames) > 1, PAINTER.shows_water) == (moves, moves)


def test_ground_made_in_spare_time_is_the_same_and_follows_its_washes():
    camera, plain = seeing(TOWN, 0), Scene(TOWN)
    washed = plain._replace(danger=[(Spot(0, 2, 0), 2)], unwatched=[Spot(3, 3, 0)])
    before, at_once = pixels(picture(camera, plain)), pixels(picture(camera, washed))
    assert pixels(picture(camera, plain)) == before != at_once
    ground = PAINTER.aim(SIZE, camera, washed)
    assert not ground.is_ready
    while PAINTER.work(1):
        pass
    assert ground.is_ready and pixels(picture(camera, washed)) == at_once
