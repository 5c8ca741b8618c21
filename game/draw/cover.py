"""Hides what stands behind terrain.

The terrain is painted first and only once. Whatever goes on it afterwards is cut to fit: the outlines of the slabs in
front of it are removed from its picture, and a fainter picture is let into the hole.
"""

from functools import lru_cache
from math import floor

import pygame
from pygame import Rect, Surface

from game.draw.ink import Sprite, blank, faded
from game.draw.land.relief import Relief
from game.draw.projection import Projection
from game.draw.scene import Point

Outline = list[tuple[float, float]]

FAINT = 0.45
"""How much of a hidden thing shows, unless it has a picture for that."""


def obstacles(relief: Relief, projection: Projection, foot: Point, area: Rect) -> list[Outline]:
    """The outlines, on the plane, of slabs that may hide part of something that stands at `foot` and fills `area`."""
    fx, fy, fh = foot
    outlines = []
    for x, y in projection.cells(area, relief.board.bounds, fh, relief.highest):
        if not projection.top_down and (x + 0.5 <= fx or y + 0.5 <= fy):
            continue
        # A climber cuts through the corner of a ledge without being behind it. From above, only a roof hides.
        touching = projection.top_down or (abs(x - fx) <= 0.5 and abs(y - fy) <= 0.5)
        for slab in relief.slabs(x, y):
            if slab.brim > fh and not (touching and slab.low <= fh):
                outline = _outline(projection, x, y, max(slab.low, fh), slab.brim)
                outlines += [outline] * (outline[1][1] < area.bottom)
    return outlines


@lru_cache(maxsize=8192)
def is_hidden(relief: Relief, projection: Projection, point: Point) -> bool:
    """It follows the line of sight from the point, cell by cell, until that is above everything."""
    x, y, h = point
    column, row = floor(x + 0.5), floor(y + 0.5)
    if projection.top_down:
        return any(slab.low > h for slab in relief.slabs(column, row))
    climb, enters = projection.tile / 2 / projection.rise, h  # half levels, while it goes one cell east and south
    while enters < relief.highest:
        east, south = column + 0.5 - x, row + 0.5 - y
        leaves = h + min(east, south) * climb
        if any(slab.low < leaves and slab.brim > enters for slab in relief.slabs(column, row)):
            return True
        column, row, enters = column + (east <= south), row + (south < east), leaves
    return False


def lying(relief: Relief, projection: Projection, foot: Point, sprite: Sprite, shows_through: bool) -> Surface:
    """A picture that lies on one tile, cut to fit."""
    picture = sprite[0]
    outlines = _over_tile(relief, projection, foot)
    return veiled(sprite, faded(picture, FAINT * shows_through), outlines) if outlines else picture


@lru_cache(maxsize=16384)
def _over_tile(relief: Relief, projection: Projection, foot: Point) -> list[Outline]:
    tile = Rect(0, 0, projection.tile - 2, projection.depth - 2).move_to(center=projection.pixel(foot))
    return obstacles(relief, projection, foot, tile)


def veiled(sprite: Sprite, faint: Surface, outlines: list[Outline]) -> Surface:
    """A sprite's picture, with `faint` in its place wherever it is behind the outlines."""
    picture, corner = sprite
    if not outlines:
        return picture
    hidden = _stencil(outlines, Rect(corner, picture.get_size()))
    result = picture.copy()
    result.blit(hidden, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    hidden.blit(faint, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    result.blit(hidden, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return result


def _stencil(outlines: list[Outline], area: Rect) -> Surface:
    stencil = blank(area.size)
    for outline in outlines:
        pygame.draw.polygon(stencil, "white", [(across - area.left, down - area.top) for across, down in outline])
    return stencil


def _outline(projection: Projection, x: int, y: int, low: float, high: float) -> Outline:
    across, top = projection.pixel((x, y, high))
    # pygame fills a polygon's last row and column too.
    left, right = across - projection.tile // 2, across + projection.tile // 2 - 1
    bottom, slope = projection.pixel((x, y, low))[1] - 1, projection.depth // 2
    if projection.top_down:
        return [(left, top - slope), (right, top - slope), (right, bottom + slope), (left, bottom + slope)]
    return [(left, top), (across, top - slope), (right, top), (right, bottom), (across, bottom + slope), (left, bottom)]
