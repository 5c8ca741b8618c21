"""Tufts, flowers, pebbles and reeds. All are small, so that none can be mistaken for cover."""

from collections.abc import Iterator
from functools import cache
from random import Random

import pygame

from game.board.blocks import Terrain
from game.draw.cache import cached
from game.draw.ink import Sprite, around, centred, shapes
from game.draw.land import lighting
from game.draw.land.faces import Top
from game.draw.projection import Projection
from game.draw.scene import Point

# Drawn for a cell 100 wide, with the root at 0,0.
_BLADES = '<path d="M-1 0Q-2-5-6-7M0 0Q0-6-1-10M1 0Q3-5 6-8" stroke="{}" stroke-width="1.4"/>'
_DARK_TUFT, _PALE_TUFT = _BLADES.format("#3f6e30"), _BLADES.format("#a9c866")
_FLOWER = _DARK_TUFT + '<circle cx="-1" cy="-10" r="2" fill="{0}"/><circle cx="6" cy="-7" r="1.5" fill="{0}"/>'
_PEBBLES = (
    '<ellipse cx="2" cy="1" rx="5" ry="2" fill="#201810" fill-opacity=".3"/>'
    '<path d="M-4 0L-3-3L1-4L4-1L1 2Z" fill="#8c8478"/><path d="M-4 0L-3-3L1-4L1-1Z" fill="#cfc6b2"/>'
    '<ellipse cx="8" cy="3" rx="1.8" ry="1.2" fill="#9a8c72"/>'
)
_REEDS = (
    '<ellipse cx="1" rx="7" ry="2.6" fill="#141c14" fill-opacity=".45"/>'
    '<path d="M-2 0Q-3-9-9-14M2 0Q4-8 10-11" stroke="#6f8c3c" stroke-width="1.6"/>'
    '<path d="M-1 0Q-1-10-3-21M1 0Q2-9 4-17M0 0V-12" stroke="#b4b866" stroke-width="1.3"/>'
    '<path d="M-2.3-17L-3.1-22M3.2-13.5L4.2-18" stroke="#a8642c" stroke-width="3" stroke-linecap="round"/>'
)
_RUSHES = _BLADES.format("#a2a858")

# Each terrain's drawings, and the chance of each in a cell.
_GROWTH = {
    Terrain.EARTH: (
        (_DARK_TUFT, 0.6),
        (_PALE_TUFT, 0.55),
        (_PALE_TUFT, 0.25),
        (_FLOWER.format("#fff6dc"), 0.12),
        (_FLOWER.format("#ffd45c"), 0.1),
        (_PEBBLES, 0.06),
    ),
    Terrain.SAND: ((_PEBBLES, 0.2), (_BLADES.format("#a09450"), 0.12)),
    Terrain.SWAMP: ((_RUSHES, 0.7), (_REEDS, 1.0), (_REEDS, 0.6)),
}
_SMALLEST_TILE, _SCATTERINGS = 28, 211


def plants(face: Top, centre: Point, projection: Projection) -> Iterator[Sprite]:
    """What grows on a face: always the same for one place."""
    if projection.tile < _SMALLEST_TILE or face.terrain not in _GROWTH or face.coat:
        return
    x, y, h = centre
    shade, growth = lighting.shade(face.casters, face.walls, projection.tile), _GROWTH[face.terrain]
    for drawing, across, down, mirrored in _scattered(growth, (x * 37 + y * 101 + x * y) % _SCATTERINGS):
        light = shade.get_at((int(across * projection.tile), int(down * projection.tile))).g | 31
        picture = _plant(drawing, projection.tile, light, mirrored)
        yield centred(picture, projection.pixel((x + across - 0.5, y + down - 0.5, h)))


@cache
def _scattered(growth: tuple[tuple[str, float], ...], seed: int) -> list[tuple[str, float, float, bool]]:
    random = Random(seed)
    grown = [drawing for drawing, chance in growth if random.random() < chance]
    return [(each, random.uniform(0.16, 0.84), random.uniform(0.28, 0.86), random.random() < 0.5) for each in grown]


@cached(megabytes=2)
def _plant(drawing: str, tile: int, light: int, mirrored: bool) -> pygame.Surface:
    scale = tile / 100
    placed = f'<g transform="scale({-scale if mirrored else scale} {scale})">{drawing}</g>'
    picture = shapes(placed, around(24 * scale, 50 * scale))
    picture.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return picture
