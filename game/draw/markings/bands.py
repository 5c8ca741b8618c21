"""Ground in wide rings, such as all that is reached on one second: faint tiles, with a line where a ring ends."""

from collections import defaultdict
from functools import lru_cache
from math import atan2, hypot, pi, remainder, tau

from pygame import Surface, Vector2

from game.board.space import LEVEL, Cell, Direction, Spot
from game.draw.cache import cached
from game.draw.ink import WHITE, around, blend, code, points, shapes
from game.draw.markings.zones import Borders
from game.draw.projection import Projection
from game.draw.scene import Colour, Mark, Point

_BEARINGS = (pi / 4, 3 * pi / 4, -3 * pi / 4, -pi / 4)
_WIDEST_STRAY = pi / 5


@lru_cache(maxsize=4)
def edged(bands: tuple[Mark, ...]) -> list[tuple[Mark, bool, Borders]]:
    """Each tile with whether its ring is an odd one, and the sides on which a later ring or no ring lies."""
    ranks = _ranks(bands)
    around_cell: dict[Cell, list[Mark]] = defaultdict(list)
    for mark in bands:
        around_cell[mark.spot.cell].append(mark)

    def ends(mark: Mark, way: Direction) -> bool:
        (x, y, h), (dx, dy) = mark.spot, way.offset
        beside = (other for other in around_cell[x + dx, y + dy] if abs(other.spot.h - h) <= LEVEL)
        return all(ranks[other.label] > ranks[mark.label] for other in beside)

    return [(mark, ranks[mark.label] % 2 == 1, tuple(way for way in Direction if ends(mark, way))) for mark in bands]


@lru_cache(maxsize=4)
def signposts(bands: tuple[Mark, ...], centre: Point) -> list[Mark]:
    """The few tiles that carry a ring's label: in rows that run out from the centre, so that they read as a scale."""
    rings: dict[str, list[Mark]] = defaultdict(list)
    for mark in bands:
        rings[mark.label].append(mark)

    def stray(spot: Spot, bearing: float) -> tuple[float, float]:
        dx, dy = spot.x - centre[0], spot.y - centre[1]
        return round(abs(remainder(atan2(dy, dx) - bearing, tau)), 3), -hypot(dx, dy)

    posts: list[Mark] = []
    for ring in rings.values():
        nearest = [min((stray(mark.spot, bearing), mark) for mark in ring) for bearing in _BEARINGS]
        posts += [mark for (off, _), mark in nearest if off <= _WIDEST_STRAY] or [min(nearest)[1]]
    return posts


@cached(megabytes=8)
def tile(colour: Colour, is_odd: bool, borders: Borders, projection: Projection) -> Surface:
    def edge(way: Direction) -> str:
        out = Vector2(way.offset) * 0.47
        along = Vector2(way.offset).rotate(90) / 2
        ends = out - along, out + along
        return f'<polyline points="{points(projection.exact((end.x, end.y, 0)) for end in ends)}"/>'

    # A solid wash of blue over so much ground would pass for water, and a frame round each tile would hide the land.
    line, tint = max(1.0, projection.tile / 50), code(colour if is_odd else _deepened(colour))
    edges = "".join(map(edge, borders))
    elements = (
        f'<polygon points="{points(projection.square(0.5))}" fill="{tint}" fill-opacity="{0.1 if is_odd else 0.17}"/>'
        f'<polygon points="{points(projection.square(0.07))}" fill="{code(blend(colour, WHITE, 0.45))}"/>'
        f'<g stroke="{code(_deepened(colour))}" stroke-width="{2.4 * line}">{edges}</g>'
        f'<g stroke="{code(blend(colour, WHITE, 0.7))}" stroke-width="{1.1 * line}">{edges}</g>'
    )
    return shapes(elements, around(projection.tile, projection.depth))


def _deepened(colour: Colour) -> Colour:
    red, green, blue = (round(255 * (share / 255) ** 2) for share in colour)
    return red, green, blue


def _ranks(bands: tuple[Mark, ...]) -> dict[str, int]:
    """Numbers in their order, which for text is the shorter first."""
    labels = sorted({mark.label for mark in bands}, key=lambda label: (len(label), label))
    return {label: rank for rank, label in enumerate(labels)}
