"""The light that falls on a top face, as square pictures to multiply it by."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.board.space import Cell
from game.draw.cache import cached
from game.draw.land.textures import Field, surface_of

Caster = tuple[int, int, int, int]
"""A slab that may shade a face: its cell, its bottom and its top, all measured from the face."""

SUNWARD: tuple[Cell, ...] = tuple((dx, dy) for dx in (0, -1, -2, -3) for dy in (0, 1))
"""The cells that can stand between a face and the sun, which is in the west and a little south."""

SHADOW_HEIGHT = 8
"""Only so many half levels above a face can shade it, which keeps every shadow's source within SUNWARD."""

# Cells travelled towards the sun in each half level of climb. Several suns make a shadow soften as it lengthens.
_SUNS = np.array([(-0.32 + 0.04 * np.cos(turn), 0.085 + 0.04 * np.sin(turn)) for turn in np.arange(10) * np.pi / 5])
_SAMPLES = 32
_SUNLIGHT = np.array((1.03, 1.0, 0.96), np.float32)
_SHADE = np.array((0.58, 0.64, 0.8), np.float32)


def _gain(h: float) -> float:
    """Higher is brighter, by steps that are largest near the ground, where most play is."""
    return 0.92 + 0.46 * h / (abs(h) + 4.5)


@lru_cache(maxsize=128)
def distance(cells: tuple[Cell, ...], size: int) -> Field:
    """For each pixel of a cell, how far it is to the nearest of some neighbours."""
    across = _across(size)
    gaps = {-1: across, 0: across * 0, 1: 1 - across}
    nearest = np.full((size, size), 9, np.float32)
    for dx, dy in cells:
        np.minimum(nearest, np.hypot(gaps[dx][:, None], gaps[dy]), out=nearest)
    return nearest


@cached(megabytes=12)
def shade(casters: tuple[Caster, ...], walls: tuple[Cell, ...], size: int) -> pygame.Surface:
    """Sun shadows, with the gloom at the foot of walls and under a roof."""
    shadow = np.zeros((_SAMPLES, _SAMPLES), np.float32)
    if casters:
        shadow += np.logical_or.reduce([_blocked(caster) for caster in casters]).mean(axis=0)
    sky = 1 - 0.36 * np.exp(-7 * distance(walls, _SAMPLES))
    if any(caster[:2] == (0, 0) for caster in casters):
        shadow, sky = np.maximum(shadow, 0.75), sky * 0.85
    light = (1 + (_SHADE - 1) * shadow[..., None]) * sky[..., None]
    return pygame.transform.smoothscale(surface_of(255 * light), (size, size))


@cached(megabytes=12)
def glow(h: int, drops: tuple[Cell, ...], size: int, top_down: bool) -> pygame.Surface:
    """Brightness by height, the grid, and rims where the ground drops away. Mid grey leaves a colour as it is."""

    def line(cells: tuple[Cell, ...], pixels: float) -> Field:
        return (pixels + 0.5 - distance(cells, size) * size).clip(0, 1)

    weight = max(1.0, size / 40)
    if top_down:
        light = 1 - 0.2 * line(((-1, 0), (0, -1)), 1) + 0.26 * line(drops, 3 * weight)
        light *= 1 - 0.68 * line(drops, 1.2 * weight)
    else:
        front = tuple(drop for drop in drops if sum(drop) > 0)
        back = tuple(drop for drop in drops if sum(drop) < 0)
        light = 1 - 0.17 * line(((-1, 0), (0, -1)), max(1.5, weight)) + 0.32 * line(front, 1.8 * weight)
        light *= 1 - 0.62 * line(back, 1.8 * weight)
    warmth = _gain(h) ** np.array((1.12, 1, 0.9), np.float32) * _SUNLIGHT
    return surface_of(light[..., None] * (128 * warmth))


def _across(size: int) -> Field:
    return (np.arange(size, dtype=np.float32) + 0.5) / size


@lru_cache(maxsize=512)
def _blocked(caster: Caster) -> NDArray[np.bool_]:
    """For each sun and sample, whether the ray between them passes through a slab."""
    dx, dy, low, high = caster
    across = _across(_SAMPLES)
    west, south = _SUNS[:, 0, None, None], _SUNS[:, 1, None, None]
    x, y = dx - across[:, None], dy - across
    enters = np.maximum(np.maximum((x + 1) / west, y / south), low)
    leaves = np.minimum(np.minimum(x / west, (y + 1) / south), high)
    blocked: NDArray[np.bool_] = enters < leaves
    return blocked
