"""What is drawn about a figure: its shadow and ring, its bar and name, and the target marker."""

from collections.abc import Iterator
from math import cos, sin, tau

import pygame
from pygame import Surface, Vector2

from game.board.space import Direction
from game.draw.cache import cached
from game.draw.figures import crown
from game.draw.ink import INK, WHITE, Sprite, around, blank, blend, centred, code, points, shapes
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure
from game.draw.text import caption

GOLD: Colour = (255, 214, 102)
_TARGET: Colour = (255, 84, 64)
_SMALLEST_NAMED_TILE = 28

# Drawn in a square of 22.
_HAIRS = '<circle r="6"/><path d="M-9 0H-3.5M3.5 0H9M0-9V-3.5M0 3.5V9"/>'
_CROSSHAIR = (
    f'<g stroke="{code(INK)}" stroke-width="4">{_HAIRS}</g><circle r="6" fill="{code(_TARGET)}"/>'
    f'<g stroke="{code(WHITE)}" stroke-width="1.7">{_HAIRS}</g>'
)
_ARROW = f'<path d="M-8-5L0-2.5L8-5L0 6Z" fill="{code(GOLD)}" stroke="{code(INK)}" stroke-width="1.4"/>'


def footing(figure: Figure, projection: Projection) -> Sprite:
    """The shadow and the ring, with a pointer the way the figure faces."""
    picture = _footing(figure.colour, figure.facing, figure.size, figure.active, figure.targeted, projection)
    return centred(picture, projection.pixel(figure.centre))


def overhead(figure: Figure, projection: Projection) -> Iterator[Sprite]:
    """The bar, the name, and a sign over a target or over the unit whose move it is."""
    tile = projection.tile
    across, down = crown(figure, projection)
    width, height = max(12, round(tile * 0.48)), max(4, min(9, round(tile / 11)))
    # A scratch must show, and so must the last of a life.
    filled = min(max(round(figure.health * (width - 2)), figure.health > 0), width - 2 - (figure.health < 1))
    down -= height + 2
    yield _bar(figure.colour, width, height, filled), (across - width // 2, down)
    if figure.label and tile >= _SMALLEST_NAMED_TILE:
        name = caption(figure.label, max(11, min(16, tile // 6)), GOLD if figure.active else WHITE)
        down -= name.get_height() + 1
        yield name, (across - name.get_width() // 2, down)
    if figure.targeted or figure.active:
        sign = _sign(_CROSSHAIR if figure.targeted else _ARROW, max(12, round(tile * 0.3)))
        yield sign, (across - sign.get_width() // 2, down - sign.get_height())


@cached(megabytes=8)
def _footing(
    colour: Colour, facing: Direction, size: tuple[int, int], active: bool, targeted: bool, projection: Projection
) -> Surface:
    def on_ground(corners: list[Vector2]) -> str:
        return points(projection.exact((corner.x, corner.y, 0)) for corner in corners)

    radii = Vector2(size) / 2 - Vector2(0.1, 0.1)
    circle = [Vector2(radii.x * cos(tau * step / 40), radii.y * sin(tau * step / 40)) for step in range(40)]
    way = Vector2(facing.offset)
    rim = way.elementwise() * radii
    pointer = on_ground(
        [rim + way * 0.24, rim + way.rotate(90) * 0.17 - way * 0.03, rim - way.rotate(90) * 0.17 - way * 0.03]
    )
    line = max(1.2, projection.tile / 34) * (1.35 if active else 1)
    bright, ink, ring = code(GOLD if active else blend(colour, WHITE, 0.2)), code(INK), on_ground(circle)
    shadow = "".join(
        f'<polygon points="{on_ground([corner * share + Vector2(0.05, 0) for corner in circle])}" '
        f'fill="{ink}" fill-opacity=".12"/>'
        for share in (0.9, 0.78, 0.66, 0.54)
    )
    elements = (
        f'<polygon points="{ring}" fill="{code(GOLD if active else colour)}" fill-opacity=".28"/>{shadow}'
        f'<g stroke="{ink}" stroke-opacity=".75"><polygon points="{ring}" stroke-width="{line + 2}"/>'
        f'<polygon points="{pointer}" stroke-width="2.4"/></g>'
        f'<polygon points="{ring}" stroke="{bright}" stroke-width="{line}"/>'
        f'<polygon points="{pointer}" fill="{bright}"/>'
    )
    if active:
        # A second ring tells the gold from a yellow side's own.
        halo = on_ground([corner + corner.normalize() * 0.11 for corner in circle])
        elements = f'<polygon points="{halo}" stroke="#fff6d8" stroke-width="{line / 2.4}"/>{elements}'
    if targeted:
        for east, south in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            corner = Vector2(east * (size[0] / 2 - 0.03), south * (size[1] / 2 - 0.03))
            bracket = on_ground([corner - Vector2(east * 0.26, 0), corner, corner - Vector2(0, south * 0.26)])
            elements += (
                f'<g stroke-linecap="round"><polyline points="{bracket}" stroke="{ink}" stroke-width="{line + 3}"/>'
                f'<polyline points="{bracket}" stroke="{code(_TARGET)}" stroke-width="{line + 0.6}"/></g>'
            )
    span = max(size) + 0.45
    return shapes(elements, around(projection.tile * span + 4, projection.depth * span + 4))


@cached(megabytes=1)
def _bar(colour: Colour, width: int, height: int, filled: int) -> Surface:
    bar = blank((width, height))
    pygame.draw.rect(bar, INK, bar.get_rect(), border_radius=2)
    bar.fill((44, 46, 58), (1, 1, width - 2, height - 2))
    bar.fill(blend(colour, WHITE, 0.15), (1, 1, filled, height - 2))
    bar.fill(blend(colour, WHITE, 0.55), (1, 1, filled, height // 4))
    return bar


@cached(megabytes=1)
def _sign(drawing: str, size: int) -> Surface:
    sign = shapes(f'<g transform="scale({size / 22})" stroke-linecap="round">{drawing}</g>', around(size, size))
    return sign.subsurface(sign.get_bounding_rect())
