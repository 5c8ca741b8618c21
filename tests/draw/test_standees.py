import pygame
import pytest

from game.board.space import Direction
from game.draw.pieces.figures import body, hidden, portrait
from game.draw.still import as_png
from tests.draw.studio import GREEN, filled
from tests.draw.test_gestures import GESTURES
from tests.draw.test_looks import ABOVE, CORNER, RED, figure, pixels


def cut_out():
    picture = pygame.Surface((40, 80), pygame.SRCALPHA)
    pygame.draw.polygon(picture, GREEN, [(8, 0), (40, 20), (30, 80), (0, 80)])
    return as_png(picture)


every_kind = pytest.mark.parametrize("picture", [cut_out(), as_png(filled((60, 40), GREEN))], ids=["cut-out", "photo"])


def count(picture, colour):
    near = abs(pygame.surfarray.array3d(picture).astype(int) - colour).sum(axis=2) < 60
    return (near & (pygame.surfarray.array_alpha(picture) > 200)).sum()


@every_kind
@pytest.mark.parametrize("view", [CORNER, ABOVE])
def test_it_replaces_the_look_and_shows_the_side_and_the_facing(picture, view):
    drawn = {way: body(figure("drake", way, picture=picture), view)[0] for way in Direction}
    assert len(set(map(pixels, drawn.values()))) == 4
    assert count(drawn[Direction.EAST], GREEN) > 250
    assert count(drawn[Direction.EAST], RED) > 40
    assert pixels(drawn[Direction.EAST]) == pixels(body(figure("knight", picture=picture), view)[0])


@every_kind
@pytest.mark.parametrize("view", [CORNER, ABOVE])
def test_every_state_shows_on_it(picture, view):
    states = [{}, {"health": 0.7}, {"health": 0.1}, {"out": True}, {"prone": True}, {"ghost": True}, {"hiding": True}]
    states += [{"badges": (("Daze", True),)}, *({"gesture": gesture, "frame": 3} for gesture in GESTURES)]
    ones = [figure("knight", picture=picture, **state) for state in states]
    sprites = [body(one, view) for one in ones]
    assert len({(pixels(drawn), corner) for drawn, corner in sprites}) == len(states)
    assert [hidden(one, view).size for one in ones] == [drawn.size for drawn, _ in sprites]


@every_kind
def test_it_is_the_portrait(picture):
    assert portrait(RED, 40, "knight", picture).size == (40, 40)
    assert count(portrait(RED, 40, "knight", picture), GREEN) > 600


@pytest.mark.parametrize("size", [(1, 1), (1, 256), (256, 1)])
def test_any_shape_draws(size):
    picture = as_png(filled(size, GREEN))
    assert all(count(body(figure("knight", picture=picture), view)[0], GREEN) for view in (CORNER, ABOVE))


def test_a_damaged_saves_picture_leaves_the_look():
    assert body(figure("knight", picture=b"junk"), CORNER) == body(figure("knight"), CORNER)
    assert portrait(RED, 40, "knight", b"junk") is portrait(RED, 40, "knight")
