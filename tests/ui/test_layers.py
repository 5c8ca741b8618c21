"""The panels' kept pictures, which may follow an animation by a few frames."""

from math import inf

import pytest
from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.layers import Layers

RED, BLUE = (255, 0, 0), (0, 0, 255)


def shown(layers, colour, is_solid=False):
    canvas, rect = Canvas(Surface((1280, 720)), None), FRect(10, 10, 50, 50)
    layers.draw(canvas, "swatch", rect, colour, lambda layer: layer.surface.fill(colour, rect), is_solid)
    return canvas.surface.get_at((20, 20))[:3]


@pytest.mark.parametrize("is_solid", [False, True])
def test_a_picture_lags_only_while_it_may_and_until_there_is_time(is_solid):
    layers = Layers()
    layers.may_lag = True
    assert shown(layers, RED, is_solid) == RED
    assert shown(layers, BLUE, is_solid) == RED
    layers.catch_up(inf)
    assert shown(layers, BLUE, is_solid) == BLUE
    layers.may_lag = False
    assert shown(layers, RED, is_solid) == RED


def test_a_machine_with_no_time_to_spare_still_catches_up():
    layers, seen = Layers(), []
    shown(layers, RED)
    layers.may_lag = True
    for _ in range(12):
        seen.append(shown(layers, BLUE))
        layers.catch_up(0)
    assert (seen[0], seen[-1]) == (RED, BLUE)


def test_nothing_lags_across_a_change_of_screen():
    layers = Layers()
    shown(layers, RED)
    layers.may_lag = True
    layers.clear()
    assert shown(layers, BLUE) == BLUE
