"""The dark room that the board stands in."""

import numpy as np
from pygame import Surface, surfarray

from game.draw.cache import cached

_MIDDLE, _CORNER = (46, 62, 84), (11, 14, 25)


@cached(megabytes=40)
def backdrop(size: tuple[int, int]) -> Surface:
    picture = Surface(size, depth=32)
    shades = np.linspace(_MIDDLE, _CORNER, 256)
    across = np.linspace(-0.44, 0.56, size[0], dtype=np.float32) * 1.5
    down = np.linspace(-0.44, 0.56, size[1], dtype=np.float32) * 1.3
    reach = (across * 239) ** 2 + (down[:, None] * 239) ** 2
    index = np.sqrt(reach, out=reach).clip(0, 239, out=reach).astype(np.uint8)
    # Grain hides the bands that so slow a gradient would show.
    index += np.frombuffer(np.random.default_rng(0).bytes(index.size), np.uint8).reshape(index.shape) & 15
    palette = np.array([picture.map_rgb([round(band) for band in shade]) for shade in shades], np.uint32)
    surfarray.blit_array(picture, palette[index].T)
    return picture
