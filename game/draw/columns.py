"""Reads a cell's surroundings and lists the pictures that draw it."""

from collections.abc import Iterator

import pygame

from game.board.blocks import Terrain
from game.board.space import LEVEL, Cell, Direction, levels
from game.draw import faces, lighting
from game.draw.ink import INK, Sprite, blank, faded
from game.draw.plants import plants
from game.draw.projection import Projection
from game.draw.relief import Relief, Slab
from game.draw.text import caption
from game.draw.textures import PERIOD

_BESIDE = tuple(way.offset for way in Direction)
_AROUND = (*_BESIDE, (-1, -1), (1, -1), (1, 1), (-1, 1))
_STRAYS_ONTO = {
    Terrain.EARTH: (Terrain.SAND, Terrain.SWAMP, Terrain.CONCRETE),
    Terrain.SAND: (Terrain.SWAMP, Terrain.CONCRETE),
}
_SMALLEST_NUMBERED_TILE = 24


def column(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    """A cell's pictures on the plane, in the order to draw them."""
    return (_from_above if projection.top_down else _from_the_corner)(relief, projection, x, y)


def _from_the_corner(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    half = projection.tile // 2
    for slab in relief.slabs(x, y):
        for east in (False, True):
            for side in _sides(relief, x, y, slab, east):
                across, down = projection.pixel((x, y, side.high))
                yield faces.side(side, projection), (across if east else across - half, down)
        top = _top(relief, x, y, slab)
        across, down = projection.pixel((x, y, slab.brim))
        yield faces.top(top, projection), (across - half, down - half // 2)
        yield from plants(top, (x, y, slab.brim), projection)


def _from_above(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    tile = projection.tile
    left, top = x * tile - tile // 2, y * tile - tile // 2
    slabs = relief.slabs(x, y)
    for slab in slabs[-2:]:
        face = _top(relief, x, y, slab)
        if slab is slabs[-1] and slab.low > relief.floor:
            yield _deck(face, projection), (left, top)
        else:
            yield faces.top(face, projection), (left, top)
            yield from plants(face, (x, y, slab.brim), projection)
    if slabs and slabs[-1].high and tile >= _SMALLEST_NUMBERED_TILE:
        number = caption(str(levels(slabs[-1].high)), max(9, tile // 5), (244, 240, 224))
        yield faded(number, 0.85), (left + tile // 10, top + tile // 10)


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


def _top(relief: Relief, x: int, y: int, slab: Slab) -> faces.Top:
    h, terrain = slab.high, slab.terrain
    walls: list[Cell] = []
    drops: list[Cell] = []
    shores: list[Cell] = []
    fringes: dict[Terrain, tuple[Cell, ...]] = {}
    for offset in _AROUND:
        other = relief.meeting(x + offset[0], y + offset[1], h)
        if other is None or (other.terrain is Terrain.WATER and other.brim < slab.brim):
            if offset in _BESIDE:
                drops.append(offset)
            continue
        if other.high > h:
            walls.append(offset)
        elif terrain in _STRAYS_ONTO.get(other.terrain, ()):
            fringes[other.terrain] = (*fringes.get(other.terrain, ()), offset)
        if terrain is Terrain.WATER and other.brim > slab.brim:
            shores.append(offset)
    casters = tuple(
        (dx, dy, max(other.low - h, 0), min(other.high - h, lighting.SHADOW_HEIGHT))
        for dx, dy in lighting.SUNWARD
        for other in relief.slabs(x + dx, y + dy)
        if other.high > h and other.low < h + lighting.SHADOW_HEIGHT
    )
    patch = x % PERIOD, y % PERIOD
    return faces.Top(terrain, patch, h, casters, tuple(walls), tuple(drops), tuple(shores), tuple(fringes.items()))


def _sides(relief: Relief, x: int, y: int, slab: Slab, east: bool) -> Iterator[faces.Side]:
    """The parts of a slab's south or east wall that its neighbour leaves bare, a level at a time."""
    front = (x + 1, y) if east else (x, y + 1)
    before = relief.slabs(*front)
    if any(other.low <= slab.low and slab.brim <= other.brim for other in before):
        return
    pit = relief.board.bounds.holds(*front) and not relief.is_ground(*front)
    materials = {block.bottom: block.terrain for block in relief.board.column(x, y)}
    patch = (y + 2 * x if east else x + 2 * y) % PERIOD
    for low in range(slab.low, slab.high, LEVEL):
        high = min(low + LEVEL, slab.brim)
        if not any(other.low <= low and high <= other.brim for other in before):
            foot = max((other.brim for other in before if low - LEVEL < other.brim < high), default=None)
            roofed = any(high <= other.low <= high + LEVEL for other in before)
            yield faces.Side(materials.get(low), east, patch, low, high, high == slab.brim, foot, pit, roofed)
