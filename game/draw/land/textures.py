"""What the terrain is made of: sheets of noise that repeat every few cells, from which faces are cut."""

from collections.abc import Callable
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.board.blocks import Terrain
from game.draw.scene import Colour

PERIOD = 6
"""A sheet is this many cells across; on a wall, it is this many levels high."""

TEXELS = 72
"""The width of a cell on a sheet."""

Field = NDArray[np.floating]
"""A number, or a colour, for each pixel, indexed by x and then y."""

_SIDE = PERIOD * TEXELS
_CELLS = (np.arange(_SIDE, dtype=np.float32) + 0.5) / TEXELS
_X, _Y = _CELLS[:, None], _CELLS[None, :]


def noise(seed: int, across: float, down: float | None = None) -> Field:
    """Smooth noise from 0 to 1 that tiles, with so many bumps to a cell."""
    shape = round(across * PERIOD), round((down or across) * PERIOD)
    field = np.random.default_rng(seed).random(shape, dtype=np.float32)
    return _stretch(_stretch(field.T).T)


def clouds(seed: int, across: float, down: float | None = None) -> Field:
    """Noise with finer noise upon it."""
    down = down or across
    field = 0.54 * noise(seed, across, down)
    field += 0.29 * noise(seed + 100, across * 2.3, down * 2.3)
    field += 0.17 * noise(seed + 200, across * 5.2, down * 5.2)
    return field


def surface_of(colours: Field) -> pygame.Surface:
    """An opaque picture, in the pixel format that all the others have."""
    picture = pygame.Surface(colours.shape[:2], pygame.SRCALPHA)
    pygame.surfarray.blit_array(picture, colours.clip(0, 255).astype(np.uint8))
    return picture


@cache
def ground(terrain: Terrain) -> pygame.Surface:
    return surface_of(_GROUNDS[terrain]())


@cache
def wall(terrain: Terrain | None) -> pygame.Surface:
    """The side of a block, or of the bedrock for None."""
    return surface_of(_WALLS[terrain]())


@cache
def raggedness() -> Field:
    """How far one material strays over another, from 0 to 1."""
    return clouds(1, 3.5)


def _stretch(knots: Field) -> Field:
    """Ease between rows, and from the last back to the first, until there are enough for a sheet."""
    place = np.arange(_SIDE) * len(knots) / _SIDE
    knot, part = place.astype(int), (place % 1).astype(np.float32)[:, None]
    rows: Field = (np.roll(knots, -1, axis=0) - knots).take(knot, axis=0)
    rows *= part * part * (3 - 2 * part)
    rows += knots.take(knot, axis=0)
    return rows


def _ramp(field: Field, *colours: Colour) -> Field:
    """Colours spread over the middle of the range, where most of a cloud's values lie."""
    stops = np.linspace(0.2, 0.8, len(colours))
    palette = np.stack([np.interp(np.linspace(0, 1, 256), stops, band) for band in zip(*colours, strict=True)], axis=1)
    coloured: Field = palette.astype(np.float32).take((field.clip(0, 1) * 255).astype(np.uint8), axis=0)
    return coloured


def _stain(colours: Field, colour: Colour | Field, amount: Field, most: float = 1) -> Field:
    stained = np.asarray(colour, np.float32) - colours
    stained *= amount.clip(0, most)[..., None]
    stained += colours
    return stained


def _grain(colours: Field, field: Field, strength: float) -> Field:
    grained: Field = colours * (1 + (field - 0.5) * strength)[..., None]
    return grained


def _contour(field: Field, width: float) -> Field:
    """Wandering lines, where a field crosses its middle value."""
    lines: Field = 1 - abs(field - 0.5) / width
    return lines.clip(0, 1)


def _upright(field: Field) -> Field:
    """Skew streaks along the cell's diagonal, which is upright on the screen."""
    index = np.arange(_SIDE)
    return field[(index[:, None] - index) % _SIDE, index]


def _grass() -> Field:
    turf = _ramp(clouds(2, 0.8), (74, 118, 60), (100, 142, 64), (134, 160, 76))
    return _grain(turf, 0.55 * _upright(noise(3, 28, 11)) + 0.45 * noise(4, 7), 0.34)


def _sand() -> Field:
    ripples = np.sin((_X + 2 * _Y + 1.3 * noise(5, 1.2)) * np.float32(2 * np.pi * 2.5))
    dunes = _ramp(clouds(6, 1.2), (200, 170, 110), (226, 202, 142))
    return _grain(dunes, noise(7, 36) + 0.4 * ripples * noise(8, 1.5), 0.13)


def _concrete() -> Field:
    tones = np.random.default_rng(9).random((PERIOD, PERIOD), dtype=np.float32).repeat(TEXELS, 0).repeat(TEXELS, 1)
    slabs = _ramp(0.7 * clouds(10, 1.8) + 0.3 * tones, (142, 147, 154), (164, 166, 167), (184, 182, 176))
    slabs = _stain(slabs, (104, 122, 78), (clouds(11, 1.3) - 0.69) * 5, 0.5)
    cracks = _contour(clouds(12, 1.2), 0.008) * ((noise(13, 1) - 0.66) * 6).clip(0, 1)
    # Each cell is one bevelled slab, so the joints show the grid and never a false one.
    near, far = np.minimum(_X % 1, _Y % 1), 1 - np.maximum(_X % 1, _Y % 1)
    bevel = (1 - abs(near - 0.05) / 0.025).clip(0, 1) * 0.7 - (1 - far / 0.04).clip(0, 1) * 1.3
    return _grain(slabs, noise(14, 34) * 0.7 + 0.15 + bevel - 2.4 * cracks, 0.15)


def _water() -> Field:
    deep = _ramp(clouds(15, 0.8), (26, 104, 164), (42, 138, 186))
    glints = _contour(0.75 * noise(16, 1.7, 3.2) + 0.25 * noise(17, 6), 0.03) * noise(18, 1.5)
    return _stain(deep, (150, 216, 232), glints * 0.6)


def _swamp() -> Field:
    wetness = clouds(19, 2.2)
    mud = _grain(_ramp(clouds(20, 2.5), (86, 72, 48), (118, 106, 60)), noise(21, 22), 0.3)
    pools = _stain(mud, _ramp(wetness, (104, 128, 98), (76, 104, 86), (44, 68, 66)), (wetness - 0.47) * 40)
    pools = _stain(pools, (44, 38, 30), _contour(wetness + 0.03, 0.025) * 0.6)
    return _stain(pools, (142, 164, 66), (noise(22, 20) * noise(23, 2) - 0.56) * 14, 0.85)


def _masonry() -> Field:
    # Two courses make a level, so that a wall's height can be counted.
    course = np.floor(_Y * 2)
    along = _X * 2 + course % 2 / 2
    tones = np.random.default_rng(24).random((2 * PERIOD, 2 * PERIOD), dtype=np.float32)
    tone = tones[along.astype(int) % (2 * PERIOD), course.astype(int)]
    blocks = _ramp(0.65 * clouds(25, 3, 1.3) + 0.35 * tone, (128, 130, 136), (176, 172, 164))
    blocks = _stain(blocks, (96, 116, 68), (clouds(26, 1.5) - 0.66) * 5, 0.6)
    joints = np.maximum(1.3 - (0.5 - abs(along % 1 - 0.5)) / 0.04, 1.4 - (1 - _Y * 2 % 1) / 0.08).clip(0, 1)
    return _grain(blocks, noise(27, 20) * 0.3 + 0.35 - joints, 0.42)


def _soil() -> Field:
    strata = _ramp(clouds(28, 1.5, 3), (116, 82, 54), (150, 110, 70), (174, 136, 90))
    return _grain(_stain(strata, (168, 156, 138), (noise(29, 8) - 0.87) * 30, 0.8), noise(30, 18), 0.2)


def _sandstone() -> Field:
    return _grain(_ramp(clouds(31, 0.8, 4), (166, 128, 80), (214, 182, 122)), noise(32, 20), 0.14)


def _depths() -> Field:
    return _ramp(clouds(33, 2, 0.7), (24, 92, 152), (44, 134, 180))


def _peat() -> Field:
    return _grain(_ramp(clouds(34, 1.5, 3), (52, 46, 36), (90, 78, 50)), noise(35, 16), 0.25)


def _bedrock() -> Field:
    rock = _ramp(clouds(36, 1.6, 2.4), (90, 88, 98), (122, 116, 118), (152, 142, 132))
    return _grain(rock, noise(37, 14) * 0.5 + 0.25 - _contour(clouds(38, 1, 2), 0.025) * 0.8, 0.34)


_GROUNDS: dict[Terrain, Callable[[], Field]] = {
    Terrain.CONCRETE: _concrete,
    Terrain.EARTH: _grass,
    Terrain.SAND: _sand,
    Terrain.WATER: _water,
    Terrain.SWAMP: _swamp,
}
_WALLS: dict[Terrain | None, Callable[[], Field]] = {
    Terrain.CONCRETE: _masonry,
    Terrain.EARTH: _soil,
    Terrain.SAND: _sandstone,
    Terrain.WATER: _depths,
    Terrain.SWAMP: _peat,
    None: _bedrock,
}
