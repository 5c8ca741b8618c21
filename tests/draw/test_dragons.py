"""Figures that stand on 4 x 2 cells, and the colours of their sides."""

from itertools import combinations, product
from math import dist

import pygame
import pytest

from game.board.space import Direction
from game.draw.pieces.figures import body, crown
from game.draw.pieces.footing import ring
from game.draw.projection import Projection
from game.draw.scene import Figure, Scene, side_colours
from game.draw.stage import arranged
from tests.boards import board
from tests.draw.test_painter import BLUE, PAINTER, RED, both_views, painted, watching

FIELD = board()
CORNER = Projection(64, False)
every_dragon = pytest.mark.parametrize(("look", "facing"), list(product(("drake", "wyrm"), Direction)))


def dragon(look="drake", facing=Direction.EAST, at=(0, 0, 0), **rest):
    size = (4, 2) if facing in (Direction.EAST, Direction.WEST) else (2, 4)
    return Figure("dragon", at, facing, RED, size, look=look, **rest)


def knight(at):
    return Figure("knight", at, Direction.EAST, BLUE, look="knight")


def cells(figure):
    return list(product(range(figure.size[0]), range(figure.size[1])))


def covers(sprite, pixel, reach):
    picture, (left, top) = sprite
    patch = pygame.Mask((2 * reach + 1, 2 * reach + 1), fill=True)
    return bool(pygame.mask.from_surface(picture, 40).overlap(patch, (pixel[0] - left - reach, pixel[1] - top - reach)))


@every_dragon
@both_views
@pytest.mark.parametrize("out", [False, True])
def test_it_lies_along_its_cells(look, facing, top_down, out):
    figure, projection = dragon(look, facing, out=out), Projection(64, top_down)
    sprite = body(figure, projection)
    (x, y, _), (east, south) = figure.centre, facing.offset
    height = 0 if out else 1.5
    for along in (-1.5, 0, 1.5):
        assert covers(sprite, projection.pixel((x + along * east, y + along * south, height)), 14)
    for aside in (-2.2, 2.2) if top_down or out else ():
        assert not covers(sprite, projection.pixel((x + aside * south, y + aside * east, 0)), 0)


@every_dragon
@both_views
def test_its_ring_takes_in_every_cell(look, facing, top_down):
    figure, projection = dragon(look, facing), Projection(64, top_down)
    assert all(covers(ring(figure, True, projection), projection.pixel((x, y, 0)), 0) for x, y in cells(figure))


@every_dragon
def test_its_bar_is_just_over_its_head(look, facing):
    figure = dragon(look, facing)
    across, down = crown(figure, CORNER)
    assert (across > CORNER.pixel(figure.centre)[0]) == (facing in (Direction.EAST, Direction.NORTH))
    assert covers(body(figure, CORNER), (across, down + 8), 8)
    assert not covers(body(figure, CORNER), (across, down - 3), 2)


@pytest.mark.parametrize("facing", Direction)
def test_neighbours_to_its_south_and_east_are_in_front_and_the_others_behind(facing):
    long = dragon(facing=facing)
    east, south = long.size
    behind = [*((x, -1) for x in range(east)), *((-1, y) for y in range(south))]
    in_front = [*((x, south) for x in range(east)), *((east, y) for y in range(south))]
    crowd = [*(knight((x, y, 0)) for x, y in in_front), long, *(knight((x, y, 0)) for x, y in behind)]
    order = [figure.at[:2] for figure in arranged(crowd, CORNER)]
    assert set(order[: order.index((0, 0))]) == set(behind)


def test_from_above_its_wings_lie_under_its_neighbours():
    crowd = [knight((1, -1, 0)), dragon(), knight((2, 2, 0))]
    assert arranged(crowd, Projection(64, True))[0].id == "dragon"


def test_a_flier_over_its_tail_is_in_front():
    assert [figure.id for figure in arranged([knight((0, 0, 6)), dragon()], CORNER)] == ["dragon", "knight"]


def test_of_two_side_by_side_the_southern_is_painted_and_picked_in_front():
    far, near = dragon(at=(1, -1, 0)), dragon(at=(-1, 1, 0))._replace(id="near", colour=BLUE)
    camera, both = watching(), Scene(FIELD, [near, far])
    (a, (left, top)), (b, (x, y)) = body(near, CORNER), body(far, CORNER)
    shared = pygame.mask.from_surface(a, 254).overlap_mask(pygame.mask.from_surface(b, 254), (x - left, y - top))
    across, down = shared.connected_component().outline()[0]
    pixel = across + left + camera.origin[0], down + top + camera.origin[1]
    assert PAINTER.figure_at(camera, both, pixel) == "near"
    assert painted(both).get_at(pixel) == a.get_at((across, down))


def test_a_knight_lost_behind_it_can_be_picked():
    camera = watching()
    pixel = camera.to_screen((1, -1, 2))
    assert PAINTER.figure_at(camera, Scene(FIELD, [dragon()]), pixel) == "dragon"
    assert PAINTER.figure_at(camera, Scene(FIELD, [dragon(), knight((1, -1, 0))]), pixel) == "knight"


@pytest.mark.parametrize("colour", ["blue", "red", "yellow", "green", "purple", "white", "orange", "black", "gold"])
def test_sides_that_begin_with_a_colour_get_their_own_shades_of_it(colour):
    names = [f"{colour} dragon", colour, f"{colour.title()} Dragon 2", f"{colour}-dragon-3"]
    colours = side_colours(names)
    assert colours[colour] == side_colours([colour])[colour]
    assert all(dist(a, b) > 45 for a, b in combinations(colours.values(), 2))


def test_a_summoned_side_changes_no_other_sides_colour():
    before = side_colours(["elves", "redcoats"])
    assert before == {"elves": BLUE, "redcoats": RED}
    assert side_colours([*before, "blue dragon", "red dragon"]).items() >= before.items()
