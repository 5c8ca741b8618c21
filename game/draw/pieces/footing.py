"""What is drawn under a figure: its shadow, its ring and pointer, and a target's brackets."""

from collections.abc import Iterable
from math import copysign, cos, sin, tau
from typing import NamedTuple

from pygame import Surface, Vector2

from game.board.space import Direction
from game.draw.cache import cached
from game.draw.ink import GOLD, INK, TARGET, WHITE, Sprite, around, blend, centred, code, points, shapes
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure, Point

Size = tuple[int, int]


class _Ring(NamedTuple):
    colour: Colour
    facing: Direction
    size: Size
    active: bool
    targeted: bool
    grounded: bool


def ring(figure: Figure, grounded: bool, projection: Projection) -> Sprite:
    """The ring, with a pointer the way the figure faces, and its shadow if it is `grounded`."""
    if figure.ghost:
        picture = _broken_ring(figure.colour, figure.size, projection)
    else:
        style = _Ring(figure.colour, figure.facing, figure.size, figure.active, figure.targeted, grounded)
        picture = _ring(style, projection)
    return centred(picture, projection.pixel(figure.centre))


def shadow(ground: Point, size: Size, projection: Projection) -> Sprite:
    """The shadow of something that is well above the ground."""
    return centred(_lone_shadow(size, projection), projection.pixel(ground))


@cached(megabytes=8)
def _ring(style: _Ring, projection: Projection) -> Surface:
    circle, way = _circle(style.size), Vector2(style.facing.offset)
    rim, aside = way.elementwise() * _radii(style.size), way.rotate(90) * 0.17
    pointer = _flat([rim + way * 0.24, rim + aside - way * 0.03, rim - aside - way * 0.03], projection)
    line = max(1.2, projection.tile / 34) * (1.35 if style.active else 1)
    # Most of a long figure's ring is behind it or in its shadow.
    tint = blend(style.colour, WHITE, 0.2 if style.size[0] == style.size[1] else 0.45)
    bright, outline = code(GOLD if style.active else tint), _flat(circle, projection)
    elements = (
        f'<polygon points="{outline}" fill="{code(GOLD if style.active else style.colour)}" fill-opacity=".28"/>'
        f"{_shade(style.size, projection) if style.grounded else ''}"
        f'<g stroke="{code(INK)}" stroke-opacity=".75"><polygon points="{outline}" stroke-width="{line + 2}"/>'
        f'<polygon points="{pointer}" stroke-width="2.4"/></g>'
        f'<polygon points="{outline}" stroke="{bright}" stroke-width="{line}"/>'
        f'<polygon points="{pointer}" fill="{bright}"/>'
    )
    if style.active:
        # A second ring tells the gold from a yellow side's own.
        halo = _flat([corner + corner.normalize() * 0.11 for corner in circle], projection)
        elements = f'<polygon points="{halo}" stroke="#fff6d8" stroke-width="{line / 2.4}"/>{elements}'
    if style.targeted:
        elements += _brackets(style.size, line, projection)
    return _picture(elements, style.size, projection)


@cached(megabytes=2)
def _broken_ring(colour: Colour, size: Size, projection: Projection) -> Surface:
    line = max(1.2, projection.tile / 36)
    element = (
        f'<polygon points="{_flat(_circle(size), projection)}" fill="{code(INK)}" fill-opacity=".22" '
        f'stroke="{code(blend(colour, WHITE, 0.4))}" stroke-width="{line}" stroke-dasharray="{3 * line} {2 * line}"/>'
    )
    return _picture(element, size, projection)


@cached(megabytes=2)
def _lone_shadow(size: Size, projection: Projection) -> Surface:
    return _picture(_shade(size, projection), size, projection)


def _shade(size: Size, projection: Projection) -> str:
    steps = 4 * min(max(size), 3)  # More for a large shadow, whose bands would show.
    return "".join(
        f'<polygon points="{_flat([corner * share + Vector2(0.05, 0) for corner in _circle(size)], projection)}" '
        f'fill="{code(INK)}" fill-opacity="{0.48 / steps:.3f}"/>'
        for share in (0.9 - 0.36 * step / (steps - 1) for step in range(steps))
    )


def _brackets(size: Size, line: float, projection: Projection) -> str:
    elements = ""
    for east, south in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        corner = Vector2(east * (size[0] / 2 - 0.03), south * (size[1] / 2 - 0.03))
        bracket = _flat([corner - Vector2(east * 0.26, 0), corner, corner - Vector2(0, south * 0.26)], projection)
        elements += (
            f'<g stroke-linecap="round"><polyline points="{bracket}" stroke="{code(INK)}" stroke-width="{line + 3}"/>'
            f'<polyline points="{bracket}" stroke="{code(TARGET)}" stroke-width="{line + 0.6}"/></g>'
        )
    return elements


def _radii(size: Size) -> Vector2:
    return Vector2(size) / 2 - Vector2(0.1, 0.1)


def _circle(size: Size) -> list[Vector2]:
    # An ellipse would leave out the corner cells of a long figure, so its ring is squarer.
    radii, power = _radii(size), 1 if size[0] == size[1] else 0.4
    ways = ((cos(tau * step / 40), sin(tau * step / 40)) for step in range(40))
    return [Vector2(radii.x * copysign(abs(x) ** power, x), radii.y * copysign(abs(y) ** power, y)) for x, y in ways]


def _flat(corners: Iterable[Vector2], projection: Projection) -> str:
    return points(projection.exact((corner.x, corner.y, 0)) for corner in corners)


def _picture(elements: str, size: Size, projection: Projection) -> Surface:
    span = max(size) + 0.45
    return shapes(elements, around(projection.tile * span + 4, projection.depth * span + 4))
