"""Lasting areas: hatched, with one outline round the whole."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache, partial

from pygame import Surface, Vector2

from game.board.space import LEVEL, Cell, Direction, Spot
from game.draw.cache import cached
from game.draw.ink import INK, WHITE, around, blend, code, points, shapes
from game.draw.projection import Projection
from game.draw.scene import Colour, Mark

Borders = tuple[Direction, ...]

THREAT: Colour = (255, 58, 58)
HINDRANCE: Colour = (200, 160, 255)

MOST_PIPS = 3
_STRIPES = 3
"""How many cross one edge of a tile. A whole number lets them run on into the next."""
_BORDER = 0.075


@lru_cache(maxsize=8)
def bordered(zones: tuple[Mark, ...]) -> list[tuple[Mark, Borders]]:
    """Each tile with the sides on which its area ends. An area runs on over a step, but not up onto a bridge."""
    heights: dict[tuple[Colour, Cell], list[int]] = defaultdict(list)
    for zone in zones:
        heights[zone.colour, zone.spot.cell].append(zone.spot.h)

    def ends(zone: Mark, way: Direction) -> bool:
        (x, y, h), (dx, dy) = zone.spot, way.offset
        return all(abs(other - h) > LEVEL for other in heights[zone.colour, (x + dx, y + dy)])

    return [(zone, tuple(way for way in Direction if ends(zone, way))) for zone in zones]


def edges(spots: Collection[Spot]) -> Iterator[tuple[Spot, Borders]]:
    """The same, for one area that may cover the map."""
    cells = {spot[:2] for spot in spots}
    ways = [(way, *way.offset) for way in Direction]
    for spot in spots:
        x, y, _ = spot
        yield spot, tuple([way for way, dx, dy in ways if (x + dx, y + dy) not in cells])


@cached(megabytes=8)
def menace(enemies: int, borders: Borders, projection: Projection) -> Surface:
    """Ground in danger: redder for each enemy, and with a pip for each in the corner that no label covers."""
    line = "".join(_polygon(projection, _border(way, _BORDER)) for way in borders)
    across, down = projection.exact((0, 0.32, 0) if projection.top_down else (0.29, 0.29, 0))
    radius = projection.tile / 30
    pips = "".join(
        f'<circle cx="{across + (pip - (enemies - 1) / 2) * 2.6 * radius}" cy="{down}" r="{radius}"/>'
        for pip in range(enemies)
    )
    elements = (
        f'<polygon points="{points(projection.square(0.5))}" fill="#c4102c" fill-opacity="{0.17 + 0.07 * enemies}"/>'
        f'<g fill="#ffe0d8" stroke="#500814" stroke-width="{radius / 2}">{pips}</g><g fill="{code(THREAT)}">{line}</g>'
    )
    return shapes(elements, around(projection.tile, projection.depth))


@cached(megabytes=2)
def fringe(borders: Borders, projection: Projection) -> Surface:
    """Ground that only a hindrance or a stray attack reaches: fainter, and with a hollow ring in place of pips."""
    line = "".join(_polygon(projection, _border(way, _BORDER / 2)) for way in borders)
    across, down = projection.exact((0, 0.32, 0) if projection.top_down else (0.29, 0.29, 0))
    radius, ink = projection.tile / 26, code(HINDRANCE)
    elements = (
        f'<polygon points="{points(projection.square(0.5))}" fill="#6a3cc4" fill-opacity=".2"/>'
        f'<circle cx="{across}" cy="{down}" r="{radius}" fill="none" stroke="{ink}" stroke-width="{radius / 2}"/>'
        f'<g fill="{ink}">{line}</g>'
    )
    return shapes(elements, around(projection.tile, projection.depth))


@cached(megabytes=8)
def hatching(colour: Colour, borders: Borders, projection: Projection) -> Surface:
    polygon = partial(_polygon, projection)
    stripes = "".join(polygon(_stripe(n / _STRIPES, (n + 0.42) / _STRIPES)) for n in range(-_STRIPES, _STRIPES))
    shade, line = ("".join(polygon(_border(way, width)) for way in borders) for width in (_BORDER + 0.035, _BORDER))
    tile = points(projection.square(0.5))
    elements = (
        f'<polygon points="{tile}" fill="{code(blend(colour, INK, 0.6))}" fill-opacity=".22"/>'
        f'<g fill="{code(colour)}" fill-opacity=".55">{stripes}</g>'
        f'<g fill="{code(INK)}" fill-opacity=".7">{shade}</g><g fill="{code(blend(colour, WHITE, 0.25))}">{line}</g>'
    )
    return shapes(elements, around(projection.tile, projection.depth))


@cached(megabytes=4)
def fence(borders: Borders, projection: Projection) -> Surface:
    """A threat: a firm edge and thin bars, through which a mark and its number still show."""
    polygon = partial(_polygon, projection)
    bars = "".join(polygon(_stripe(n / _STRIPES, (n + 0.26) / _STRIPES)) for n in range(-_STRIPES, _STRIPES))
    shade, line = ("".join(polygon(_border(way, width)) for way in borders) for width in (0.13, 0.095))
    elements = (
        f'<g fill="{code(THREAT)}" fill-opacity=".62">{bars}</g>'
        f'<g fill="{code(INK)}" fill-opacity=".6">{shade}</g><g fill="{code(THREAT)}">{line}</g>'
    )
    return shapes(elements, around(projection.tile, projection.depth))


def _polygon(projection: Projection, corners: list[Vector2]) -> str:
    return f'<polygon points="{points(projection.exact((corner.x, corner.y, 0)) for corner in corners)}"/>'


def _stripe(start: float, end: float) -> list[Vector2]:
    """The part of a tile where x + y is between two values of the same sign."""

    def ends(total: float) -> list[Vector2]:
        edge = -0.5 if start < 0 else 0.5
        return [Vector2(edge, total - edge), Vector2(total - edge, edge)]

    return [*ends(start), *reversed(ends(end))]


def _border(way: Direction, width: float) -> list[Vector2]:
    out = Vector2(way.offset)
    along = out.rotate(90) / 2
    return [out / 2 - along, out / 2 + along, out * (0.5 - width) + along, out * (0.5 - width) - along]
