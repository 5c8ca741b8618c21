"""Ripples that drift over the water. They lie on the baked terrain, so moving them bakes nothing."""

from collections.abc import Iterator
from math import pi, sin
from typing import NamedTuple

from pygame import Rect, Surface

from game.board.blocks import Terrain
from game.draw import cover
from game.draw.cache import cached
from game.draw.ink import Pixel, around, shapes
from game.draw.land.relief import Relief
from game.draw.land.survey import storeys
from game.draw.projection import Projection

TIDES = 18
"""The pictures in one ripple's life."""
_SMALLEST_TILE, _ROOMY_TILE = 24, 80
_PLACES = ((-0.17, 0.13), (0.16, -0.15), (0.1, 0.17), (-0.12, -0.16), (0.0, 0.0))


class Ripple(NamedTuple):
    corner: Pixel
    delay: int


def ripples(relief: Relief, projection: Projection, area: Rect) -> Iterator[Ripple]:
    """Those in plain sight whose middles are in an area of the plane. A map that paints its own water has none."""
    if projection.tile < _SMALLEST_TILE:
        return
    half = ripple(projection, 0).get_rect().center
    for x, y in projection.cells(area, relief.board.bounds, relief.floor, relief.highest):
        for index, slab in enumerate(relief.slabs(x, y)):
            if slab.terrain is not Terrain.WATER or storeys(relief, x, y)[index].top.coat:
                continue
            for number in range(1 + (projection.tile >= _ROOMY_TILE)):
                dx, dy = _PLACES[(x * 3 + y * 7 + number) % len(_PLACES)]
                across, down = projection.pixel((x + dx, y + dy, slab.brim))
                ends = ((x + dx + way, y + dy - way, slab.brim) for way in (-0.14, 0.14))
                if area.collidepoint(across, down) and not any(cover.is_hidden(relief, projection, e) for e in ends):
                    yield Ripple((across - half[0], down - half[1]), (x * 5 + y * 11 + number * TIDES // 2) % TIDES)


@cached(megabytes=4)
def ripple(projection: Projection, tide: int) -> Surface:
    """A crest that swells, drifts down the screen, and sinks."""
    age, scale = tide / TIDES, projection.tile / 100
    swell = sin(pi * age) ** 1.4
    half, down, lean = 6 + 9 * age, 7 * age - 4, 5 * age - 2.5
    crest = f"M{lean - half} {down}q{half / 2} -3.4 {half} 0q{half / 2} 3.4 {half} 0"
    wake = f"M{lean - half / 2} {down + 3.6}q{half / 4} -2 {half / 2} 0"
    elements = (
        f'<g transform="scale({scale})" stroke-linecap="round" stroke-width="2">'
        f'<path d="{crest}" transform="translate(0 1.5)" stroke="#0c4c86" stroke-opacity="{0.4 * swell}"/>'
        f'<path d="{crest}{wake}" stroke="#dcf6ff" stroke-opacity="{0.85 * swell}" stroke-width="1.7"/></g>'
    )
    return shapes(elements, around(38 * scale, 17 * scale))
