"""Pictures of single faces. Each is composed flat and square, then bent to the projection.

A face is described by everything that affects its look and nothing else, so like faces share one picture.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.board.blocks import Terrain
from game.board.space import LEVEL, Cell
from game.draw.art import coats
from game.draw.art.coats import Coat
from game.draw.cache import cached
from game.draw.ink import blank
from game.draw.land import lighting, textures
from game.draw.land.textures import PERIOD, TEXELS, Field, surface_of
from game.draw.projection import Projection

_SMALLEST_VARIED_TILE = 40
_SOUTH_LIGHT = np.array((0.86, 0.82, 0.78), np.float32)
_EAST_LIGHT = np.array((0.5, 0.54, 0.66), np.float32)


class Top(NamedTuple):
    """Its neighbours are given as offsets."""

    terrain: Terrain
    patch: Cell
    """Which cell of the texture sheet it shows."""
    h: int
    casters: tuple[lighting.Caster, ...]
    walls: tuple[Cell, ...]
    drops: tuple[Cell, ...]
    shores: tuple[Cell, ...]
    fringes: tuple[tuple[Terrain, tuple[Cell, ...]], ...]
    """Materials that stray onto it, and from where."""
    coat: Coat | None = None
    """The map's own pictures."""


class Side(NamedTuple):
    terrain: Terrain | None
    """None for bedrock."""
    east: bool
    patch: int
    low: int
    high: float
    crest: bool
    """Whether it reaches the open top of its slab."""
    foot: float | None
    """The height of the ground before it, if that is near enough to darken it."""
    pit: bool
    """Whether it lines a hole in the board."""
    roofed: bool
    coat: Coat | None = None


def top(face: Top, projection: Projection) -> Surface:
    if projection.tile < _SMALLEST_VARIED_TILE and (face.casters or face.walls or face.drops or face.fringes):
        # Far out there are thousands of faces on the screen, and their edges are variety enough.
        face = face._replace(patch=(0, 0))
    return _top(face, projection)


@cached(megabytes=24)
def _top(face: Top, projection: Projection) -> Surface:
    size = projection.tile
    square = _cut(face.terrain, face.patch, size).copy()
    for terrain, sources in face.fringes:
        square.blit(_fringe(terrain, face.patch, sources, size), (0, 0))
    if face.shores:
        square.blit(_surf(face.patch, face.shores, size), (0, 0))
    if face.coat:
        square.blit(coats.square(face.coat, size), (0, 0))
    if face.casters or face.walls:
        square.blit(lighting.shade(face.casters, face.walls, size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    glow = lighting.glow(face.h, face.drops, size, projection.top_down)
    square.blit(glow, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    # A multiplying blit can only darken, so the glow is stored at half strength.
    square.blit(square.copy(), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return square if projection.top_down else _bend(square, _diamond(size))


@cached(megabytes=12)
def side(face: Side, projection: Projection) -> Surface:
    """A south or east face, whose top edge starts at the top of the picture."""
    width, rise = projection.tile // 2, projection.rise
    height = projection.pixel((0, 0, face.low))[1] - projection.pixel((0, 0, face.high))[1]
    cut = textures.wall(face.terrain).subsurface(
        face.patch * TEXELS, face.low // LEVEL % PERIOD * TEXELS, TEXELS, TEXELS
    )
    if face.coat:
        cut = cut.copy()
        cut.blit(coats.square(face.coat, TEXELS), (0, 0))
    colours = pygame.surfarray.array3d(pygame.transform.smoothscale(cut, (width, LEVEL * rise)))[:, -height:]
    below = (np.arange(height, dtype=np.float32) + 0.5) / rise
    lit = _dress(face, colours.astype(np.float32), below) * _side_light(face, face.high - below)
    picture = _bend(surface_of(lit), _slant(width, height))
    return pygame.transform.flip(picture, True, False) if face.east else picture


def _dress(face: Side, colours: Field, below: Field) -> Field:
    """Let the top's material hang over the edge. `below` is each row's depth in half levels."""
    if face.terrain is None:
        colours *= (0.6 + below * 2.5).clip(0, 1)[:, None]
    elif face.coat:
        return colours
    elif face.crest and face.terrain is Terrain.WATER:
        colours += 70 * np.exp(-3 * below)[:, None]
    elif face.crest and face.terrain is not Terrain.CONCRETE:
        width, height = colours.shape[:2]
        along = face.patch * TEXELS + np.arange(width) * TEXELS // width
        ragged = textures.raggedness()[along * 3 % (PERIOD * TEXELS), 0]
        under = below - (0.05 + 0.75 * ragged)[:, None]
        turf = pygame.surfarray.array3d(_cut(face.terrain, (face.patch, 0), 2 * width))[::2, :height]
        colours *= (0.6 + under * 1.2).clip(0.6, 1)[..., None]
        colours += (turf - colours) * (0.5 - under / (2 * below[0])).clip(0, 1)[..., None]
    return colours


def _side_light(face: Side, heights: Field) -> Field:
    light = np.interp(heights, (-6, 0, 8), (0.66, 1, 1.14)).astype(np.float32)
    if face.foot is not None:
        light *= (0.7 + 0.25 * (heights - face.foot)).clip(0.7, 1)
    if face.pit:
        light *= np.exp(np.minimum(heights, 0) * 0.8) * 0.85 + 0.06
    if face.roofed:
        light *= 0.62
    return light[:, None] * (_EAST_LIGHT if face.east else _SOUTH_LIGHT)


@cached(megabytes=16)
def _cut(terrain: Terrain, patch: Cell, size: int) -> Surface:
    cell = textures.ground(terrain).subsurface(patch[0] * TEXELS, patch[1] * TEXELS, TEXELS, TEXELS)
    return pygame.transform.smoothscale(cell, (size, size))


def _ragged(patch: Cell, size: int) -> Field:
    index = np.arange(size) * TEXELS // size
    return textures.raggedness()[patch[0] * TEXELS + index][:, patch[1] * TEXELS + index]


@cached(megabytes=4)
def _fringe(terrain: Terrain, patch: Cell, sources: tuple[Cell, ...], size: int) -> Surface:
    # It stays near the edge, since a player must never doubt what a cell is made of.
    inside = _ragged(patch, size) * 0.42 - 0.1 - lighting.distance(sources, size)
    fringe = _cut(terrain, patch, size).copy()
    pygame.surfarray.pixels_alpha(fringe)[...] = (inside * 30).clip(0, 1) * 255
    return fringe


@cached(megabytes=4)
def _surf(patch: Cell, shores: tuple[Cell, ...], size: int) -> Surface:
    out = lighting.distance(shores, size)
    foam = ((_ragged(patch, size) * 0.3 - 0.06 - out) * 22).clip(0, 1)
    shallows = (1 - out / 0.6).clip(0, 1) ** 1.5
    surf = surface_of(np.array((92, 200, 200), np.float32) + foam[..., None] * np.array((140, 48, 44), np.float32))
    pygame.surfarray.pixels_alpha(surf)[...] = np.maximum(foam * 0.85, shallows * 0.8) * 255
    return surf


class _Bend(NamedTuple):
    """For each pixel of a bent face, row by row: which flat pixel it shows, and a mask that sets its opacity."""

    source: NDArray[np.intp]
    mask: NDArray[np.uint32]


def _bend(flat: Surface, bend: _Bend) -> Surface:
    bent = blank(bend.source.shape[::-1])
    pygame.surfarray.pixels2d(bent).T[...] = pygame.surfarray.pixels2d(flat).T.take(bend.source) & bend.mask
    return bent


def _mask(opacity: NDArray[np.floating]) -> NDArray[np.uint32]:
    return ((opacity * 255).astype(np.uint32) << 24 | 0xFFFFFF).astype(np.uint32)


@lru_cache(maxsize=4)
def _diamond(size: int) -> _Bend:
    down, across = np.mgrid[: size // 2, -size // 2 : size // 2]
    x, y = 2 * down + across + 1, 2 * down - across
    outside = np.maximum(np.maximum(-x, x - size + 1), np.maximum(-y, y - size + 1))
    # A faint pixel beyond each step smooths the stairs of the edge.
    opacity = np.select([outside <= 0, outside == 1], [1.0, 0.4])
    return _Bend(y.clip(0, size - 1) * size + x.clip(0, size - 1), _mask(opacity))


@lru_cache(maxsize=16)
def _slant(width: int, height: int) -> _Bend:
    down, across = np.mgrid[: height + width // 2, :width]
    row = down - (across + 1) // 2
    opacity = np.select([(row >= 0) & (row < height), (row == height) & (across % 2 == 0)], [1.0, 0.4])
    return _Bend(row.clip(0, height - 1) * width + across, _mask(opacity))
