"""Reads a cell's surroundings to describe its faces. Nothing here depends on the zoom, so a zoom step reuses it."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.board.blocks import Terrain
from game.board.space import LEVEL, Cell, Direction
from game.draw.art.coats import Coat
from game.draw.art.swatches import Swatch
from game.draw.land import faces, lighting
from game.draw.land.relief import Relief, Slab
from game.draw.land.textures import PERIOD

_BESIDE = tuple(way.offset for way in Direction)
_AROUND = (*_BESIDE, (-1, -1), (1, -1), (1, 1), (-1, 1))
_STRAYS_ONTO = {
    Terrain.EARTH: (Terrain.SAND, Terrain.SWAMP, Terrain.CONCRETE),
    Terrain.SAND: (Terrain.SWAMP, Terrain.CONCRETE),
}


class Storey(NamedTuple):
    slab: Slab
    top: faces.Top
    sides: tuple[faces.Side, ...]
    standing: tuple[Swatch, ...]
    """The map's own pictures that stand on it."""


@lru_cache(maxsize=16384)
def storeys(relief: Relief, x: int, y: int) -> tuple[Storey, ...]:
    """A cell's slabs, lowest first, with their faces."""
    slabs, skin, found = relief.slabs(x, y), relief.skin, []
    for slab, ceiling in zip(slabs, (*(above.low for above in slabs[1:]), inf), strict=False):
        coat = skin.top(x, y, slab.low, ceiling) if skin else None
        sides = (*_sides(relief, x, y, slab, False, coat), *_sides(relief, x, y, slab, True, coat))
        standing = tuple(skin.standing(x, y, slab.low, ceiling)) if skin else ()
        found.append(Storey(slab, _top(relief, x, y, slab, coat), sides, standing))
    return tuple(found)


def _top(relief: Relief, x: int, y: int, slab: Slab, coat: Coat | None) -> faces.Top:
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
    face = faces.Top(terrain, (0, 0), h, casters, tuple(walls), tuple(drops), (), (), coat)
    if coat and coat.is_whole:
        return face
    return face._replace(patch=(x % PERIOD, y % PERIOD), shores=tuple(shores), fringes=tuple(fringes.items()))


def _sides(relief: Relief, x: int, y: int, slab: Slab, east: bool, top: Coat | None) -> Iterator[faces.Side]:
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
            coat = relief.skin.side(x, y, low // LEVEL + 1, top) if relief.skin and low in materials else None
            yield faces.Side(materials.get(low), east, patch, low, high, high == slab.brim, foot, pit, roofed, coat)
