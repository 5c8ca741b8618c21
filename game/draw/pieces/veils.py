"""A figure that is only half to be seen: behind terrain, in hiding, or remembered."""

import pygame
from pygame import Surface

from game.draw.cache import cached
from game.draw.ink import INK, WHITE, blend, faded, silhouette
from game.draw.scene import Colour


@cached(megabytes=12)
def striped(picture: Surface, colour: Colour, edge: int) -> Surface:
    tinted = picture.copy()
    tinted.blit(faded(silhouette(picture, blend(colour, INK, 0.5)), 0.55), (0, 0))
    result = faded(tinted, 0.8)
    # Stripes let the terrain through, or it would pass for a pale figure in front of it.
    thickness = (edge + 1) // 2
    for row in range(0, result.height, 3 * thickness):
        result.fill((*WHITE, 70), (0, row, result.width, thickness), pygame.BLEND_RGBA_MULT)
    result.blit(_rim(picture, blend(colour, WHITE, 0.12), edge + (max(picture.size) > 55)), (0, 0))
    return result


@cached(megabytes=6)
def lurking(picture: Surface, colour: Colour, edge: int) -> Surface:
    """In shadow, and just solid enough to take a click."""
    dark = picture.copy()
    dark.blit(faded(silhouette(picture, blend(colour, INK, 0.7)), 0.5), (0, 0))
    result = faded(dark, 0.56)
    result.blit(faded(_rim(dark, blend(colour, WHITE, 0.6), edge), 0.8), (0, 0))
    return result


@cached(megabytes=6)
def remembered(picture: Surface, colour: Colour, edge: int) -> Surface:
    """A ghost: a wash with no ink in it, so that it is taken neither for a unit nor for one behind a wall."""
    grey = pygame.transform.grayscale(picture)
    grey.blit(faded(silhouette(grey, blend(colour, WHITE, 0.7)), 0.68), (0, 0))
    result = faded(grey, 0.66)
    # One rim shows on grass and the other on concrete.
    result.blit(_rim(grey, blend(colour, WHITE, 0.85), edge + 1), (0, 0))
    result.blit(_rim(grey, blend(colour, INK, 0.25), edge), (0, 0))
    return result


def _rim(picture: Surface, colour: Colour, width: int) -> Surface:
    # Wearing the silhouette away from four sides leaves its middle, and the rest is the rim.
    rim, middle = silhouette(picture, colour), silhouette(picture, (0, 0, 0))
    for shift in ((width, 0), (-width, 0), (0, width), (0, -width)):
        middle.blit(picture, shift, special_flags=pygame.BLEND_RGBA_MIN)
    inside = middle.get_rect().inflate(-2 * width, -2 * width)
    rim.blit(middle, inside, inside, pygame.BLEND_RGBA_SUB)
    return rim
