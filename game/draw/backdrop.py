"""The dark room that the board stands in."""

import numpy as np
from pygame import Surface, surfarray

from game.draw.cache import cached

_MIDDLE, _CORNER = (46, 62, 84), (11, 14, 25)


@cached(megabytes=24)
def backdrop(size: tuple[int, int]) -> Surface:
    picture = Surface(size, depth=32)
    shades = np.linspace(_MIDDLE, _CORNER, 256)
    across = np.linspace(-0.44, 0.56, size[0], dtype=np.float32) * 1.5
    down = np.linspace(-0.44, 0.56, size[1], dtype=np.float32) * 1.3
    # Grain hides the bands that so slow a gradient would show.
    grain = np.random.default_rng(0).integers(0, 12, size[::-1], dtype=np.uint8)
    index = (np.sqrt(across**2 + down[:, None] ** 2).clip(0, 1) * 243).astype(np.uint8) + grain
    palette = np.array([picture.map_rgb([round(band) for band in shade]) for shade in shades], np.uint32)
    surfarray.blit_array(picture, palette.take(index).T)
    return picture
