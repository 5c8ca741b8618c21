from itertools import combinations

import pygame
import pytest

from game.board.space import Direction
from game.draw.pieces.figures import body, crown, portrait
from game.draw.pieces.looks import look_named, look_names
from game.draw.projection import Projection
from game.draw.scene import SIDE_COLOURS, Figure
from game.engine.showing.looks import LOOKS
from game.files.sheets import read_sheet, shipped_units
from game.rules import RULESETS

BLUE, RED = SIDE_COLOURS[:2]
CORNER, ABOVE = Projection(56, False), Projection(56, True)
every_look = pytest.mark.parametrize("look", look_names())


def figure(look, facing=Direction.EAST, colour=RED, **rest):
    return Figure("one", (0, 0, 0), facing, colour, look=look, **rest)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def poses(look, colour=RED):
    standing = [body(figure(look, facing, colour), view)[0] for view in (CORNER, ABOVE) for facing in Direction]
    return [*standing, body(figure(look, colour=colour, out=True), CORNER)[0]]


def test_the_looks_that_sheets_may_name_are_those_drawn():
    assert sorted(LOOKS) == list(look_names())


@pytest.mark.parametrize("unknown", ["dragon", "", "parts"])
def test_an_unknown_look_is_the_soldier(unknown):
    assert body(figure(unknown), CORNER) == body(figure("soldier"), CORNER)
    assert portrait(RED, 40, unknown) is portrait(RED, 40)


@every_look
def test_every_pose_is_its_own(look):
    pictures = poses(look)
    assert len(set(map(pixels, pictures))) == len(pictures)


@every_look
def test_the_sides_colour_is_prominent_in_every_pose(look):
    for red, blue in zip(
        [*poses(look), portrait(RED, 40, look)], [*poses(look, BLUE), portrait(BLUE, 40, look)], strict=True
    ):
        changed = abs(pygame.surfarray.array3d(red).astype(int) - pygame.surfarray.array3d(blue)).sum(axis=2) > 40
        assert changed[pygame.surfarray.array_alpha(red) > 200].mean() > 0.15


def test_no_two_looks_are_alike():
    for pictures in zip(*([*poses(look), portrait(RED, 40, look)] for look in look_names()), strict=True):
        assert all(pixels(a) != pixels(b) for a, b in combinations(pictures, 2))


@pytest.mark.parametrize("look", [look for look in look_names() if not look_named(look).long])
def test_the_bar_sits_just_over_the_figure(look):
    picture, (_, top) = body(figure(look), CORNER)
    assert abs(top + picture.get_bounding_rect().top - crown(figure(look), CORNER)[1]) <= 4


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_two_shipped_units_of_a_ruleset_share_a_look(ruleset):
    looks = [read_sheet(path, RULESETS[ruleset]).profile.look for path in shipped_units(RULESETS[ruleset])]
    assert len(set(looks)) == len(looks)


def test_the_outline_grows_with_the_cell():
    def ink_at_the_top(tile):
        picture = body(figure("soldier"), Projection(tile, False))[0]
        column = [picture.get_at((picture.width * 2 // 5, y)) for y in range(picture.height // 6)]
        return sum(pixel.a > 200 and max(pixel[:3]) < 40 for pixel in column)

    assert ink_at_the_top(288) >= 2.5 * ink_at_the_top(96) > 0


def test_a_flier_is_raised_until_it_falls():
    def top(**state):
        return body(figure("drone", **state), CORNER)[1][1]

    assert top(floats=True) < top()
    assert top(floats=True, out=True) == top(out=True)
