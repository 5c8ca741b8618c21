"""Lists the pictures that draw one cell, in either view."""

from collections.abc import Iterator

import pygame

from game.draw.art.uprights import uprights
from game.draw.ink import INK, Sprite, blank
from game.draw.land import faces
from game.draw.land.plants import plants
from game.draw.land.relief import Relief
from game.draw.land.survey import storeys
from game.draw.markings.labels import height_number
from game.draw.projection import Projection


def column(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    """A cell's pictures on the plane, in the order to draw them."""
    return (_from_above if projection.top_down else _from_the_corner)(relief, projection, x, y)


def _from_the_corner(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    half = projection.tile // 2
    for slab, top, sides, standing in storeys(relief, x, y):
        for side in sides:
            across, down = projection.pixel((x, y, side.high))
            yield faces.side(side, projection), (across if side.east else across - half, down)
        across, down = projection.pixel((x, y, slab.brim))
        yield faces.top(top, projection), (across - half, down - half // 2)
        yield from plants(top, (x, y, slab.brim), projection)
        if relief.skin:
            yield from uprights(standing, relief.skin.atlas.grid, (x, y, slab.brim), projection)


def _from_above(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    tile = projection.tile
    left, top = x * tile - tile // 2, y * tile - tile // 2
    slabs, skin = relief.slabs(x, y), relief.skin
    for slab, face, _, standing in storeys(relief, x, y)[-2:]:
        if is_planned(relief, x, y):
            face = face._replace(coat=None)
        if slab is slabs[-1] and slab.low > relief.floor:
            yield _deck(face, projection), (left, top)
        else:
            yield faces.top(face, projection), (left, top)
            yield from plants(face, (x, y, slab.brim), projection)
        if skin and skin.atlas.grid.isometric:
            yield from uprights(standing, skin.atlas.grid, (x, y, slab.brim), projection)
    if not is_planned(relief, x, y):
        yield from height_number(relief, projection, x, y)


def is_planned(relief: Relief, x: int, y: int) -> bool:
    """Whether the top view shows a cell as Tiled draws it. If not, it shows the top of the block."""
    return relief.skin is not None and not (relief.skin.atlas.grid.isometric or relief.skin.is_edited(x, y))


def _deck(face: faces.Top, projection: Projection) -> pygame.Surface:
    """An overhang from above: planked, railed and cut back on its open sides to show what lies beneath."""
    tile = projection.tile
    west, north, east, south = (tile // 7 * (way in face.drops) for way in ((-1, 0), (0, -1), (1, 0), (0, 1)))
    area = pygame.Rect(west, north, tile - west - east, tile - north - south)
    deck = blank((tile, tile))
    deck.fill((*INK, 70))
    deck.blit(pygame.transform.smoothscale(faces.top(face, projection), area.size), area)
    runs_east = north + south >= west + east
    for share in (0.125, 0.375, 0.625, 0.875):
        along = round(tile * share)
        plank = pygame.Rect((along, 0, 1, tile) if runs_east else (0, along, tile, 1))
        deck.fill((205, 205, 205), plank.clip(area), pygame.BLEND_RGB_MULT)
        for dx, dy in face.drops:
            post = pygame.Rect(0, 0, max(2, tile // 12), max(2, tile // 12))
            post.center = (along + dx * tile, along + dy * tile)
            if area.collidepoint((area.centerx, along) if dx else (along, area.centery)):
                deck.fill((58, 56, 62), post.clamp(area))
    return deck
