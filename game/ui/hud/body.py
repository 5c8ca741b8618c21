"""The body diagram: each part coloured by its state, and clickable to aim at it."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from game.draw.scene import Colour
from game.engine.panels import BodyDiagram, BodyPart
from game.ui import theme
from game.ui.canvas import Canvas

Outline = tuple[tuple[float, float], ...]

_WIDTH, _HEIGHT = 120, 232
_SMOOTHING = 3
_STEEL, _WORN, _BARE = (122, 146, 178), (214, 200, 110), (238, 186, 64)
_HURT, _DYING, _GONE = (236, 132, 44), (206, 44, 44), (34, 22, 28)

# Right halves of outlines, measured from the centre line. The figure faces the player, so its left is on the right.
_MIDDLE: dict[str, Outline] = {
    "Head": ((5, 0), (10, 3), (13, 10), (13, 18), (9, 27), (5, 30)),
    "Neck": ((8, 31), (9, 39), (13, 43)),
    "Torso": ((17, 44), (20, 50), (20, 70), (16, 92)),
    "Waist": ((16, 93), (20, 108), (3, 119)),
}
_LEFT: dict[str, Outline] = {
    "Shoulder": ((19, 44), (30, 45), (36, 52), (38, 69), (24, 72), (21, 64), (21, 50)),
    "Elbow": ((24, 73), (38, 70), (42, 84), (28, 87)),
    "Arm": ((28, 88), (42, 85), (47, 98), (49, 112), (37, 114), (31, 101)),
    "Hand": ((37, 115), (49, 113), (55, 122), (53, 133), (44, 136), (38, 128)),
    "Thigh": ((3, 120), (20, 109), (23, 128), (21, 154), (5, 154), (2, 134)),
    "Knee": ((5, 155), (21, 155), (22, 162), (21, 169), (5, 169), (4, 162)),
    "Leg": ((5, 170), (21, 170), (22, 184), (19, 204), (7, 204), (4, 184)),
    "Ankle": ((6, 205), (20, 205), (20, 217), (6, 217)),
    "Foot": ((6, 218), (20, 218), (30, 226), (30, 231), (5, 231)),
}
_OUTLINES: dict[str, Outline] = {
    **{name: (*half, *((-x, y) for x, y in reversed(half))) for name, half in _MIDDLE.items()},
    **{f"Left {name}": outline for name, outline in _LEFT.items()},
    **{f"Right {name}": tuple((-x, y) for x, y in outline) for name, outline in _LEFT.items()},
    "Back": ((30, 4), (56, 4), (58, 10), (55, 32), (31, 32), (28, 10)),
}


def draw_body(
    canvas: Canvas,
    rect: FRect,
    diagram: BodyDiagram,
    aims: Collection[str],
    aimed: str,
    pick: Callable[[str], object] | None,
) -> BodyPart | None:
    """Draw a body, with the parts outside `aims` dimmed if there are any. Returns the part under the mouse."""
    is_human = all(part.name in _OUTLINES for part in diagram.parts)
    zoom = min(rect.w / _WIDTH, rect.h / _HEIGHT)
    figure = FRect(0, 0, _WIDTH * zoom, _HEIGHT * zoom).move_to(center=rect.center)
    boxes = [_bounds(part.name, figure) for part in diagram.parts] if is_human else _grid(len(diagram.parts), rect)

    hovered = None
    # Where boxes overlap the smaller part takes the click, since it is the harder to hit.
    for part, box in sorted(zip(diagram.parts, boxes, strict=True), key=lambda pair: -pair[1].w * pair[1].h):
        if canvas.hotspot(f"part {part.name}", box, pick and partial(pick, part.name)):
            hovered = part
    lit = hovered.name if hovered else aimed
    barred = frozenset(part.name for part in diagram.parts if aims and part.name not in aims)
    if is_human:
        canvas.picture(_figure(diagram, canvas.pixels(figure).size, barred, lit), figure)
        for side, x in (("R", figure.x + 8), ("L", figure.right - 8)):
            canvas.label(side, (x, figure.y + 160 * zoom), 11, theme.FAINT, bold=True, anchor="center")
    for part, box in zip(diagram.parts, boxes, strict=True):
        if not is_human:
            canvas.box(box, _colour(part, part.name in barred), theme.CURSOR if part.name == lit else theme.WELL, 3)
        if not is_human or part.name == "Back":
            ink = theme.MUTED if part.lost or part.name in barred else theme.WELL
            canvas.label(part.name, box.center, min(10, box.h * 0.7), ink, bold=True, anchor="center", width=box.w + 2)
    return hovered


def _bounds(name: str, figure: FRect) -> FRect:
    zoom, (xs, ys) = figure.w / _WIDTH, zip(*_OUTLINES[name], strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys) + 1
    return FRect(figure.centerx + left * zoom, figure.y + top * zoom, width * zoom, height * zoom)


def _grid(count: int, rect: FRect) -> list[FRect]:
    """A body that is not human is a list of its parts."""
    columns = 1 + count // 16
    rows = -(-count // columns)
    width, height = rect.w / columns, min(24, rect.h / rows)
    return [FRect(rect.x + n // rows * width, rect.y + n % rows * height, width - 1, height - 1) for n in range(count)]


def _colour(part: BodyPart, barred: bool) -> Colour:
    if part.lost:
        return _GONE
    if part.flesh and part.flesh.value < part.flesh.maximum:
        colour = theme.blend(_DYING, _HURT, part.flesh.value / part.flesh.maximum)
    elif part.armor and part.armor.value < part.armor.maximum:
        colour = theme.blend(_WORN, _STEEL, 0.8 * part.armor.value / part.armor.maximum) if part.armor.value else _BARE
    else:
        colour = _STEEL
    return theme.blend(colour, theme.WELL, 0.68) if barred else colour


@lru_cache(maxsize=32)
def _figure(diagram: BodyDiagram, size: tuple[int, int], barred: frozenset[str], lit: str) -> Surface:
    large = Surface((size[0] * _SMOOTHING, size[1] * _SMOOTHING), pygame.SRCALPHA)
    zoom = large.width / _WIDTH
    for part in sorted(diagram.parts, key=lambda part: part.name == lit):
        points = [(large.width / 2 + x * zoom, y * zoom) for x, y in _OUTLINES[part.name]]
        colour = _colour(part, part.name in barred)
        bounds = pygame.draw.polygon(large, theme.blend(colour, theme.WELL, 0.22), points)
        shine = pygame.Vector2(bounds.center) - (bounds.w * 0.2, bounds.h * 0.15)
        pygame.draw.polygon(large, colour, [shine.lerp(point, 0.8) for point in points])
        edge = theme.CURSOR if part.name == lit else _DYING if part.lost else theme.WELL
        pygame.draw.polygon(large, edge, points, max(1, round(zoom * (2 if part.name == lit else 0.8))))
        if part.vital and not part.lost:
            pygame.draw.circle(large, theme.WELL, bounds.center, 3.2 * zoom)
            pygame.draw.circle(large, theme.DANGER, bounds.center, 2.2 * zoom)
    return pygame.transform.smoothscale(large, size)
