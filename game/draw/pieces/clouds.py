"""Steam and smoke, as heaps of soft puffs."""

from random import Random

from pygame import Surface

from game.board.space import Spot
from game.draw.cache import cached
from game.draw.ink import Sprite, around, centred, faded, shapes
from game.draw.projection import Projection

_SHAPES = 5
_OPACITY = 0.7
"""Low enough to make out who stands in a cloud."""

# Each puff's place east and south, its height in half levels, and its radius in cell widths, from back to front.
_PUFFS = (
    (-0.24, -0.24, 1.6, 0.27),
    (0.27, -0.27, 0.9, 0.26),
    (-0.27, 0.27, 0.9, 0.26),
    (0.1, -0.16, 2.5, 0.22),
    (-0.14, 0.14, 2.1, 0.22),
    (0.25, 0.25, 0.9, 0.28),
    (0.03, 0.03, 1.5, 0.24),
)
_PAINT = (
    '<defs><radialGradient id="puff" cx="50%" cy="50%" r="50%">'
    '<stop offset=".25" stop-color="#fafcff"/><stop offset=".66" stop-color="#ccd4e4" stop-opacity=".9"/>'
    '<stop offset=".86" stop-color="#8894b2" stop-opacity=".6"/>'
    '<stop offset="1" stop-color="#6a7698" stop-opacity="0"/>'
    "</radialGradient></defs>"
)


def cloud(spot: Spot, projection: Projection) -> Sprite:
    """No two neighbours have the same shape, so a bank of cloud shows no pattern."""
    return centred(_cloud((spot.x + 2 * spot.y) % _SHAPES, projection), projection.pixel(spot))


@cached(megabytes=8)
def _cloud(shape: int, projection: Projection) -> Surface:
    jitter, tile = Random(shape).uniform, projection.tile
    # A cell from above has twice the area to cover.
    scale = tile * (1.35 if projection.top_down else 1)
    elements = _PAINT
    for x, y, h, radius in _PUFFS:
        across, down = projection.exact((x + jitter(-0.07, 0.07), y + jitter(-0.07, 0.07), h * jitter(0.85, 1.15)))
        elements += f'<circle cx="{across}" cy="{down}" r="{radius * jitter(0.9, 1.15) * scale}" fill="url(#puff)"/>'
    return faded(shapes(elements, around(1.6 * tile, 2 * tile)), _OPACITY)
