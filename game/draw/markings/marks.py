"""Highlights on surfaces and in mid-air, and the line of a planned move."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.board.space import LEVEL, Spot
from game.draw.cache import cached
from game.draw.ink import INK, TARGET, WHITE, Sprite, around, blend, code, points, shapes
from game.draw.projection import Projection
from game.draw.scene import Colour, Sign

PATH_COLOUR: Colour = (255, 244, 200)
_DUSK: Colour = (16, 20, 44)
_HOP_SAMPLES = 16


@cached(megabytes=4)
def highlight(colour: Colour, strong: bool, sign: Sign, hidden: bool, projection: Projection) -> Surface:
    """A tile's highlight. Where terrain hides it, it is a broken line with hardly any fill."""
    line = max(1.0, projection.tile / 72) * (2.2 if strong else 1)
    edge = code(blend(colour, WHITE, 0.85 if strong else 0.5))
    if hidden:
        # From above it shares its cell with the highlight on the deck, so it nests inside that one.
        corners = points(projection.square(0.3 if projection.top_down else 0.44))
        elements = (
            f'<polygon points="{corners}" fill="{code(colour)}" fill-opacity="{0.45 if strong else 0.2}" '
            f'stroke="{edge}" stroke-opacity="{1 if strong else 0.8}" stroke-width="{line}" '
            f'stroke-dasharray="{2.5 * line} {2.5 * line}"/>'
        )
    else:
        corners = points(projection.square(0.45))
        # A thin wash of blue over sand is grey, so a nearly solid band carries the colour and the middle stays clear.
        band = f"M{corners}ZM{points(projection.square(0.37))}Z"
        elements = (
            f'<polygon points="{corners}" fill="{code(INK)}" fill-opacity="{0 if strong else 0.12}"/>'
            f'<polygon points="{corners}" fill="{code(colour)}" fill-opacity="{0.66 if strong else 0.4}"/>'
            f'<path d="{band}" fill-rule="evenodd" fill="{code(colour)}" fill-opacity=".62"/>'
            f'<polygon points="{corners}" stroke="{edge}" stroke-width="{line}"/>'
            f'<g stroke="{edge}" stroke-width="{max(1.2, projection.tile / 50)}">{_sign(sign, projection)}</g>'
        )
    return shapes(elements, around(projection.tile, projection.depth))


def _sign(sign: Sign, projection: Projection) -> str:
    """Strokes on the ground, which keep clear of a label unless their tile never has one."""
    circle = [Vector2(0.24, 0).rotate(20 * step) for step in range(19)]
    teeth = [Vector2(0.45 if step % 2 else 0.28, step * 0.09 - 0.27) for step in range(7)]
    strokes = {
        "": [],
        "ring": [circle],
        "cross": [[Vector2(0.36, 0).rotate(turn), Vector2(-0.36, 0).rotate(turn)] for turn in (45, 135)],
        "warning": [[corner.rotate(turn) for corner in teeth] for turn in range(0, 360, 90)],
        "eye": [[corner * 0.35 for corner in circle]],
    }[sign]
    return "".join(
        f'<polyline points="{points(projection.exact((x, y, 0)) for x, y in stroke)}"/>' for stroke in strokes
    )


@cached(megabytes=1)
def cap(projection: Projection) -> Surface:
    """The cut top of a wall, dark as on an architect's plan."""
    corners = projection.square(0.5)
    elements = (
        f'<polygon points="{points(corners)}" fill="#3d4356" stroke="#3d4356"/>'
        f'<polygon points="{points(projection.square(0.3))}" stroke="#5c657e" stroke-width="{projection.tile / 50}"/>'
    )
    return shapes(elements, around(projection.tile, projection.depth))


@cached(megabytes=1)
def cage(projection: Projection) -> Surface:
    """A red block, centred on its top."""
    top = projection.square(0.5)
    foot = [(across, down + LEVEL * projection.rise) for across, down in top]
    faces = [top] if projection.top_down else [top, *([top[n], top[2], foot[2], foot[n]] for n in (1, 3))]
    line, outlines = max(2, projection.tile / 30), "".join(f'<polygon points="{points(face)}"/>' for face in faces)
    elements = (
        f'<g stroke="{code(INK)}" stroke-width="{line + 2}" fill="{code(TARGET)}" fill-opacity=".5">{outlines}</g>'
        f'<g stroke="{code(blend(TARGET, WHITE, 0.5))}" stroke-width="{line}">{outlines}</g>'
    )
    return shapes(elements, around(projection.tile + 2 * line, projection.depth + 4 * projection.rise + 2 * line))


@cached(megabytes=1)
def shade(projection: Projection) -> Surface:
    element = f'<polygon points="{points(projection.square(0.5))}" fill="{code(_DUSK)}" fill-opacity=".5"/>'
    return shapes(element, around(projection.tile, projection.depth))


@cached(megabytes=4)
def pane(colour: Colour, strong: bool, projection: Projection) -> Surface:
    """A highlight in mid-air: a sheet of glass, whose thickness tells it from one on the ground behind it."""
    line, thickness = max(1.0, projection.tile / 72) * (2.2 if strong else 1), max(2, projection.tile // 16)
    corners = projection.square(0.38)
    near_edges = corners[1:]
    drift = thickness if projection.top_down else 0
    rim = points([*near_edges, *((across + drift, down + thickness) for across, down in reversed(near_edges))])
    elements = (
        f'<polygon points="{rim}" fill="{code(blend(colour, INK, 0.4))}" fill-opacity=".9"/>'
        f'<polygon points="{points(corners)}" fill="{code(blend(colour, WHITE, 0.15))}" '
        f'fill-opacity="{0.8 if strong else 0.5}" stroke="{code(blend(colour, WHITE, 0.8))}" stroke-width="{line}"/>'
    )
    return shapes(elements, around(projection.tile + thickness, projection.depth + 2 * thickness))


@cached(megabytes=2)
def plumb_line(length: int, projection: Projection) -> Surface:
    """Dots that hang from something in mid-air, to show which cell it is over."""
    radius = max(1.2, projection.tile / 48)
    dots = "".join(f'<circle cy="{down}" r="{radius}"/>' for down in range(length - 1, 0, -round(4 * radius)))
    reach = round(radius) + 2
    elements = f'<g fill="{code(WHITE)}" stroke="{code(INK)}" stroke-opacity=".6">{dots}</g>'
    return shapes(elements, Rect(-reach, 0, 2 * reach, length + reach))


def trail(before: Spot | None, spot: Spot, after: Spot | None, projection: Projection) -> Sprite:
    """The stretch of a path that is nearest one of its spots. Terrain hides each stretch as it would its spot."""
    middle = _HOP_SAMPLES // 2
    line = _hop(before, spot, projection)[middle:-1] if before else []
    line += _hop(spot, after, projection)[: middle + 1] if after else [Vector2(projection.exact(spot))]
    width = max(2.0, projection.tile / 15)
    head = _arrow_head(before, spot, projection) if before and not after else []
    reach = round(width) + 3
    first, *rest = (Rect(corner, (1, 1)).inflate(2 * reach, 2 * reach) for corner in line + head)
    area = first.unionall(rest)
    stroke, arrow = f'<polyline points="{_points(line)}"', f'<polygon points="{_points(head)}"'
    ink, fill = code(INK), code(PATH_COLOUR)
    # The outline's ends are cut square and the core's are round, so that stretches join without a seam.
    elements = (
        f'{stroke} stroke="{ink}" stroke-width="{width + 3}"/>{arrow} stroke="{ink}" stroke-width="3"/>'
        f'{stroke} stroke="{fill}" stroke-width="{width}" stroke-linecap="round"/>{arrow} fill="{fill}"/>'
    )
    return shapes(elements, area), area.topleft


def cells_leapt(start: Spot, end: Spot) -> int:
    """A step to a diagonal neighbour leaps nothing."""
    return max(abs(end.x - start.x) - 1, abs(end.y - start.y) - 1, 0)


def _points(corners: Sequence[Vector2]) -> str:
    return points((corner.x, corner.y) for corner in corners)


def _hop(start: Spot, end: Spot, projection: Projection) -> list[Vector2]:
    """Places along one step: straight on the level, and an arc over a gap or a ledge."""
    a, b = Vector2(projection.exact(start)), Vector2(projection.exact(end))
    gap = cells_leapt(start, end)
    if projection.top_down or start.cell == end.cell:
        bow = (b - a).rotate(-90) * (0.2 if gap else 0)
    else:
        bow = Vector2(0, -projection.rise * (0.6 * abs(end.h - start.h) + 2 * gap**0.5))
    shares = [sample / _HOP_SAMPLES for sample in range(_HOP_SAMPLES + 1)]
    return [a.lerp(b, share) + bow * 4 * share * (1 - share) for share in shares]


def _arrow_head(before: Spot, spot: Spot, projection: Projection) -> list[Vector2]:
    """A triangle that lies on the ground, pointing the way the path arrives."""
    if projection.top_down and before.cell == spot.cell:
        # From above, a way straight up or down points nowhere.
        return [Vector2(projection.exact(spot)) + Vector2(projection.tile / 4, 0).rotate(90 * n) for n in range(4)]
    # Straight up or down is along a diagonal, as the isometric view sees it.
    sinking = 1 if spot.h < before.h else -1
    way = (Vector2(spot.x - before.x, spot.y - before.y) or Vector2(sinking, sinking)).normalize()
    corners = (way * 0.3, way.rotate(90) * 0.26 - way * 0.14, way.rotate(-90) * 0.26 - way * 0.14)
    return [Vector2(projection.exact((spot.x + corner.x, spot.y + corner.y, spot.h))) for corner in corners]
