"""The pictures that a face of a block wears, made into one square."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.draw.art.swatches import Swatch, drawn
from game.draw.cache import cached
from game.draw.ink import blank

_OVERHANG = 1.25
"""A picture no more than so many cells wide and high belongs to its cell."""
_BACKING = 1.4
_FULL, _NEARLY = 0.97, 0.85
"""Shares of a diamond that a picture covers."""


class Grid(NamedTuple):
    """The size of a cell in the map's pixels."""

    width: int
    height: int
    isometric: bool


class Coat(NamedTuple):
    """Each swatch is placed from the top left corner of the cell, or of the box round its diamond."""

    grid: Grid
    swatches: tuple[Swatch, ...]
    is_whole: bool
    """Whether it replaces the game's material, or only lies on it."""
    turn: int = 0
    """Quarter turns clockwise."""


@cached(megabytes=24)
def square(coat: Coat, size: int) -> Surface:
    if coat.turn:
        return pygame.transform.rotate(square(coat._replace(turn=0), size), -90 * coat.turn)
    # A diamond is drawn a little too large, so that no corner of the square catches its ragged edge.
    side = ceil(size * sqrt(2) * 1.06) if coat.grid.isometric else size
    canvas, scale = blank((side, side)), (side / coat.grid.width, side / coat.grid.height)
    # Tiled fills a diamond's frayed edge with its neighbours. Here a larger copy does that.
    backing = [_swollen(swatch, coat.grid) for swatch in coat.swatches[: coat.grid.isometric and coat.is_whole]]
    swatches = (*backing, *coat.swatches)
    canvas.fblits([sprite for swatch in swatches if (sprite := drawn(swatch, scale, canvas.get_rect()))])
    if not coat.grid.isometric:
        return canvas
    turned = pygame.transform.rotate(canvas, 45)
    return turned.subsurface(Rect(0, 0, size, size).move_to(center=turned.get_rect().center)).copy()


@lru_cache(maxsize=4096)
def is_tall(swatch: Swatch, grid: Grid) -> bool:
    """Whether a tile is a thing that stands in its cell, such as a tree, and no mere marking on it."""
    ink = swatch.ink
    return ink.top < -grid.height / 2 if grid.isometric else max(ink.w / grid.width, ink.h / grid.height) > _OVERHANG


@lru_cache(maxsize=4096)
def as_top(swatch: Swatch, grid: Grid) -> Swatch | None:
    """A tile placed so that it makes the top of a block. None if it has no such part."""
    if grid.isometric:
        return _lowered(swatch, grid)
    if swatch.place[2:] == grid[:2]:  # a tileset's drawing offset would leave a gap
        return swatch._replace(place=(0, 0, grid.width, grid.height))
    return None if is_tall(swatch, grid) else swatch


def squeezed(swatch: Swatch, grid: Grid) -> Swatch:
    """With its ink filling the cell."""
    (left, top, width, height), ink = swatch.place, swatch.ink
    across, down = grid.width / max(ink.w, 1), grid.height / max(ink.h, 1)
    return swatch._replace(place=((left - ink.x) * across, (top - ink.y) * down, width * across, height * down))


def _swollen(swatch: Swatch, grid: Grid) -> Swatch:
    left, top, width, height = (measure * _BACKING for measure in swatch.place)
    return swatch._replace(place=(left, top, width, height)).moved(*((1 - _BACKING) * side / 2 for side in grid[:2]))


def _lowered(swatch: Swatch, grid: Grid) -> Swatch | None:
    """An isometric tile is often a cube, whose top is the highest diamond that its picture fills."""
    diamond, scale = _diamond(), (64 / grid.width, 32 / grid.height)
    sprite = drawn(swatch._replace(tint=(255, 255, 255, 255)), scale, Rect(0, -256, 64, 320))
    if sprite is None:
        return None
    shape, (left, top) = pygame.mask.from_surface(sprite[0]), sprite[1]
    cover = {y: diamond.overlap_area(shape, (left, top - y)) / diamond.count() for y in range(max(top, -256), 33)}
    best = next((y for y, share in cover.items() if share >= _FULL), max(cover, key=cover.__getitem__, default=None))
    if best is not None and cover[best] >= _NEARLY:
        return swatch.moved(0, -best / scale[1])
    return None if is_tall(swatch, grid) else swatch


@lru_cache(maxsize=1)
def _diamond() -> Mask:
    mask = Mask((64, 32))
    for x in range(64):
        for y in range(32):
            mask.set_at((x, y), abs(x - 31.5) / 2 + abs(y - 15.5) <= 15.5)
    return mask
