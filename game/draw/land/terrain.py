"""Bakes the terrain into square chunks of the picture plane."""

from collections.abc import Iterator
from itertools import chain

import pygame
from pygame import Rect, Surface

from game.board.space import LEVEL, Direction
from game.draw.art.plan import plan
from game.draw.art.skin import LARGEST_UPRIGHT
from game.draw.cache import cached
from game.draw.ink import Sprite, around, blank, centred, shapes
from game.draw.land.columns import column, is_planned
from game.draw.land.relief import Relief
from game.draw.markings.labels import height_number
from game.draw.projection import Projection
from game.engine.tactics.sandbox import Work

CHUNK = 256
_OPAQUE = 250
_SHADOW_SPREAD = 1.4
"""How far the board's own shadow reaches from the middle of an edge cell, in cells."""
_BESIDE = tuple(way.offset for way in Direction)


def bake(relief: Relief, projection: Projection, area: Rect) -> Work[Surface]:
    """It pauses after each face. A chunk that the board fills has no alpha, and so is quicker to show."""
    chunk, is_empty = blank(area.size), True
    for picture, (across, down) in chain(_columns(relief, projection, area), _plan(relief, projection, area)):
        chunk.blit(picture, (across - area.left, down - area.top))
        is_empty = False
        yield
    is_solid = pygame.surfarray.pixels_alpha(chunk).min() >= _OPAQUE
    whole = Surface(area.size, depth=32) if is_solid else blank(area.size)
    for picture, (across, down) in () if is_solid else _shadows(relief, projection, area):
        whole.blit(picture, (across - area.left, down - area.top))
        is_empty = False
        yield
    whole.blit(chunk)
    return blank((0, 0)) if is_empty else whole


def _columns(relief: Relief, projection: Projection, area: Rect) -> Iterator[Sprite]:
    if relief.skin and relief.skin.has_uprights:
        reach = min(LARGEST_UPRIGHT, relief.skin.atlas.reach) * projection.tile
        area = Rect(area.x - reach // 2, area.y - projection.tile, area.w + reach, area.h + reach + projection.tile)
    # Reeds stand up to a level above their block.
    for x, y in projection.cells(area, relief.board.bounds, relief.floor, relief.highest + LEVEL):
        slabs = relief.slabs(x, y)
        if not slabs:
            continue
        down = projection.exact((x, y, 0))[1]
        if down - (slabs[-1].high + LEVEL) * projection.rise - projection.depth / 2 > area.bottom:
            continue
        # The cells before a column bury its foot, so most of a hill's height reaches no chunk.
        bare = min(relief.ground(x, y), relief.ground(x + 1, y), relief.ground(x, y + 1))
        if down - bare * projection.rise + projection.depth / 2 + 1 >= area.top:
            yield from column(relief, projection, x, y)


def _plan(relief: Relief, projection: Projection, area: Rect) -> list[Sprite]:
    """In the top view, the map as Tiled draws it. It covers the numbers of heights, so they go on it."""
    if not (projection.top_down and relief.skin) or relief.skin.atlas.grid.isometric:
        return []
    tile, numbers = projection.tile, list[Sprite]()
    picture = plan(relief.skin.atlas, relief.board, tile, area)
    for x, y in projection.cells(area, relief.board.bounds, 0, 0):
        if is_planned(relief, x, y):
            numbers += height_number(relief, projection, x, y)
        else:
            square = Rect(x * tile - tile // 2, y * tile - tile // 2, tile, tile)
            picture.fill((0, 0, 0, 0), square.clip(area).move(-area.x, -area.y))
    return [(picture, area.topleft), *numbers]


def _shadows(relief: Relief, projection: Projection, area: Rect) -> Iterator[Sprite]:
    """The shadow under the edges of the base, which also darkens the holes in it."""
    blot, h = _blot(projection), relief.floor - 0.5
    for x, y in projection.cells(area.inflate(blot.get_size()), relief.board.bounds, h, h):
        if relief.is_ground(x, y) and not all(relief.is_ground(x + dx, y + dy) for dx, dy in _BESIDE):
            yield centred(blot, projection.pixel((x, y, h)))


@cached(megabytes=4)
def _blot(projection: Projection) -> Surface:
    radius = _SHADOW_SPREAD * projection.tile
    stops = "".join(
        f'<stop offset="{offset}" stop-color="#04060c" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.2, 0.6), (0.5, 0.26), (0.75, 0.07), (1, 0))
    )
    disc = f'<defs><radialGradient id="fade">{stops}</radialGradient></defs><circle r="{radius}" fill="url(#fade)"/>'
    return pygame.transform.smoothscale_by(
        shapes(disc, around(2 * radius, 2 * radius)), (1, projection.depth / projection.tile)
    )
