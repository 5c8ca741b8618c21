"""Keeps in sight a figure that a larger one would all but hide."""

from collections.abc import Iterator, Sequence
from math import prod

import pygame
from pygame import Rect, Surface

from game.draw import figures
from game.draw.cache import cached
from game.draw.ink import WHITE, Pixel, Sprite, blank, silhouette
from game.draw.projection import Projection
from game.draw.scene import Figure

_MOST = 0.65
"""The share of a figure that must be covered before it shows through."""


def eclipses(standing: Sequence[Figure], projection: Projection) -> dict[Figure, Figure]:
    """Of figures in order from back to front, each that is lost behind a larger one, and that one."""
    return {
        small: large
        for index, large in enumerate(standing)
        if large.size != (1, 1) and not large.ghost
        for small in standing[:index]
        if prod(small.size) < prod(large.size) and not small.ghost and _covered(small, large, projection) > _MOST
    }


def showing_through(small: Figure, large: Figure, projection: Projection) -> Sprite:
    """The covered part, as it would show through terrain."""
    (_, corner), (screen, screen_corner) = figures.body(small, projection), figures.body(large, projection)
    return _within(figures.hidden(small, projection), screen, _offset(corner, screen_corner)), corner


def lifted(sprites: Sequence[Sprite], avoid: Sequence[Sprite]) -> Iterator[Sprite]:
    """Some lettering, raised as one until it is clear of some other."""
    places, taken = ([Rect(corner, picture.get_size()) for picture, corner in each] for each in (sprites, avoid))
    lift = 0
    while any(place.move(0, -lift).collidelist(taken) >= 0 for place in places):
        lift += 2
    return ((picture, (left, top - lift)) for picture, (left, top) in sprites)


def _covered(small: Figure, large: Figure, projection: Projection) -> float:
    (picture, corner), (screen, screen_corner) = figures.body(small, projection), figures.body(large, projection)
    if not Rect(corner, picture.get_size()).colliderect(screen_corner, screen.get_size()):
        return 0
    shape = pygame.mask.from_surface(picture)
    return shape.overlap_area(pygame.mask.from_surface(screen), _offset(corner, screen_corner)) / max(shape.count(), 1)


def _offset(start: Pixel, end: Pixel) -> Pixel:
    return end[0] - start[0], end[1] - start[1]


@cached(megabytes=4)
def _within(picture: Surface, screen: Surface, offset: Pixel) -> Surface:
    part = blank(picture.get_size())
    part.blit(silhouette(screen, WHITE), offset)
    part.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return part
