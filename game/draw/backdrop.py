"""The dark room that the board stands in."""

from itertools import product
from math import hypot
from random import Random

import pygame
from pygame import Surface

from game.draw.cache import cached
from game.draw.ink import blend

_MIDDLE, _CORNER = (45, 61, 83), (10, 13, 24)
_KNOTS, _GRAIN = (49, 28), 192


@cached(megabytes=40)
def backdrop(size: tuple[int, int]) -> Surface:
    knots = Surface(_KNOTS, depth=32)
    for x, y in product(*map(range, _KNOTS)):
        reach = hypot((x / _KNOTS[0] - 0.44) * 1.5, (y / _KNOTS[1] - 0.44) * 1.3)
        knots.set_at((x, y), blend(_MIDDLE, _CORNER, min(1, reach)))
    picture = pygame.transform.smoothscale(knots, size)
    # Grain hides the bands that so slow a gradient would show.
    specks = Random(0).randbytes(4 * _GRAIN**2).translate(bytes(value % 4 for value in range(256)))
    grain = Surface((_GRAIN, _GRAIN), depth=32)
    grain.blit(pygame.image.frombytes(specks, grain.size, "RGBX"))
    places = product(*(range(0, side, _GRAIN) for side in size))
    picture.fblits([(grain, place) for place in places], pygame.BLEND_RGB_ADD)
    return picture
