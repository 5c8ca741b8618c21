"""Puts a large figure among the others, and keeps in sight one that it would all but hide."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import dist, prod
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.draw.cache import cached
from game.draw.ink import WHITE, Pixel, Sprite, blank, place_of, silhouette
from game.draw.pieces import figures
from game.draw.projection import Projection
from game.draw.scene import Figure, Point

Piece = TypeVar("Piece")
Footprint = tuple[Point, tuple[int, int]]
"""The middle of some cells, and how many they are east and south."""

_MOST = 0.65
"""The share of a figure that must be covered before it shows through."""
_CROWD = 3  # cells


def untangled(pieces: Sequence[Piece], footprint: Callable[[Piece], Footprint]) -> list[Piece]:
    """Pieces in order of their middles' nearness in the isometric view, put truly from back to front.

    The middle is no guide to a long figure: whoever is behind its head may be nearer than one in front of its tail.
    """
    prints = [footprint(piece) for piece in pieces]
    if all(east == south for _, (east, south) in prints):
        return list(pieces)
    waiting, ordered = dict(enumerate(prints)), []

    def place(index: int) -> None:
        if own := waiting.pop(index, None):
            for other in [other for other, its in waiting.items() if _is_behind(its, own)]:
                place(other)
            ordered.append(pieces[index])

    for index in range(len(pieces)):
        place(index)
    return ordered


def eclipses(standing: Sequence[Figure], projection: Projection) -> dict[Figure, Figure]:
    """Of figures in order from back to front, each that is lost behind a larger one, and that one.

    A target that is lost in a crowd of its own size counts too, with whoever covers most of it.
    """
    crowded = (
        (each, _foremost(each, standing[n + 1 :], projection)) for n, each in enumerate(standing) if each.targeted
    )
    return {target: other for target, other in crowded if other} | {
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
    places, taken = list(map(place_of, sprites)), list(map(place_of, avoid))
    lift = 0
    while any(place.move(0, -lift).collidelist(taken) >= 0 for place in places):
        lift += 2
    return ((picture, (left, top - lift)) for picture, (left, top) in sprites)


def _is_behind(one: Footprint, other: Footprint) -> bool:
    """Whether it is under the other, or to its west or north and not past it to the south or east."""
    ((x, y, h), size), ((other_x, other_y, other_h), other_size) = one, other
    west, north = 2 * (other_x - x) / (size[0] + other_size[0]), 2 * (other_y - y) / (size[1] + other_size[1])
    return min(west, north) > -1 and (max(west, north) >= 1 or h < other_h)


def _foremost(target: Figure, nearer: Sequence[Figure], projection: Projection) -> Figure | None:
    near = (other for other in nearer if dist(other.at[:2], target.at[:2]) < _CROWD and not other.ghost)
    shares = {other: _covered(target, other, projection) for other in near}
    return max(shares, key=shares.__getitem__) if sum(shares.values()) > _MOST else None


def _covered(small: Figure, large: Figure, projection: Projection) -> float:
    (picture, corner), (screen, screen_corner) = figures.body(small, projection), figures.body(large, projection)
    if not Rect(corner, picture.get_size()).colliderect(screen_corner, screen.get_size()):
        return 0
    shape = _shape(picture)
    return shape.overlap_area(_shape(screen), _offset(corner, screen_corner)) / max(shape.count(), 1)


@lru_cache(maxsize=32)
def _shape(picture: Surface) -> pygame.Mask:
    return pygame.mask.from_surface(picture)


def _offset(start: Pixel, end: Pixel) -> Pixel:
    return end[0] - start[0], end[1] - start[1]


@cached(megabytes=4)
def _within(picture: Surface, screen: Surface, offset: Pixel) -> Surface:
    part = blank(picture.get_size())
    part.blit(silhouette(screen, WHITE), offset)
    part.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return part
