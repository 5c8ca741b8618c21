"""Paints a laid-out body: each plate in the colour of its state, with as much of its name as fits."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.draw.cache import cached
from game.draw.ink import blend, code, points, shapes
from game.draw.scene import Colour
from game.draw.text import text, width_of
from game.engine.showing.panels import BodyPart
from game.ui import theme
from game.ui.canvas import Position
from game.ui.hud.body.plates import Layout, Outline, Plate, is_leg

_STEEL, _WORN, _BARE = (122, 146, 178), (214, 200, 110), (238, 186, 64)
_HURT, _DYING, _GONE = (236, 132, 44), (206, 44, 44), (34, 22, 28)
_SCARS = {"worn": "M-2 3L2-3", "bare": "M-4 3L0-3M0 3L4-3", "hurt": "M1-5L-2-1L2 1L-1 5", "lost": "M-4-4L4 4M4-4L-4 4"}
"""They say what the colours say."""
_STRUT = (98, 112, 144)
_CHASSIS = (36, 43, 66)
_BLEED = 12
"""Pixels to spare on every side, for the chassis and the edge of a lit plate."""
_VENTED = 50
"""The height from which a plate would look bare with only its name."""
_LEADING = 1.1
_INITIALS = {"left": "L", "right": "R"}
_SHORT = {"front": "F", "rear": "Rr", "middle": "Mid", "upper": "Up", "lower": "Lo"}


@cached(megabytes=12)
def body_picture(layout: Layout, size: tuple[int, int], scale: float, barred: frozenset[str], lit: str) -> Surface:
    """`size` is in pixels, and `scale` of them make a unit of the layout."""
    well = code(theme.WELL)
    elements = [
        f'<polygon points="{points(blank)}" stroke="{code(theme.EDGE)}" stroke-dasharray="2 2"/>'
        for blank in layout.blanks
    ]
    # One dark shape behind the plates makes them a body.
    chassis = "".join(f'<polygon points="{points(plate.outline)}"/>' for plate in layout.plates if layout.struts)
    elements.append(f'<g stroke="{code(_CHASSIS)}" stroke-width="7">{chassis}</g>')
    for colour, width in ((well, 6.5), (code(_STRUT), 4.5), (code(_STEEL), 1)):
        lines = "".join(f'<polyline points="{points(strut)}"/>' for strut in layout.struts)
        elements.append(f'<g stroke="{colour}" stroke-width="{width}" stroke-linecap="round">{lines}</g>')
    firsts = {plate.part: plate for plate in reversed(layout.plates)}
    for plate in sorted(layout.plates, key=lambda plate: plate.part.name == lit):
        elements += _plate(plate, plate.part.name in barred, plate.part.name == lit, plate is firsts[plate.part])
    details = "".join(f'<polyline points="{points(line)}"/>' for line in layout.details)
    elements.append(f'<g stroke="{well}" stroke-opacity=".7" stroke-linecap="round">{details}</g>')
    area = pygame.Rect((0, 0), size).inflate(2 * _BLEED, 2 * _BLEED)
    picture = shapes(f'<g transform="scale({scale})">{"".join(elements)}</g>', area)
    page = picture.subsurface((_BLEED, _BLEED), size)
    for plate in layout.plates:
        if plate.named:
            _letter(page, plate, scale, theme.MUTED if plate.part.lost or plate.part.name in barred else theme.WELL)
    return picture


def _state(part: BodyPart) -> str:
    if part.lost:
        return "lost"
    if part.flesh and part.flesh.value < part.flesh.maximum:
        return "hurt"
    return "" if not part.armor or part.armor.value == part.armor.maximum else "worn" if part.armor.value else "bare"


def _colour(part: BodyPart, barred: bool) -> Colour:
    if part.lost:
        return _GONE
    if part.flesh and part.flesh.value < part.flesh.maximum:
        colour = blend(_DYING, _HURT, part.flesh.value / part.flesh.maximum)
    elif part.armor and part.armor.value < part.armor.maximum:
        colour = blend(_WORN, _STEEL, 0.8 * part.armor.value / part.armor.maximum) if part.armor.value else _BARE
    else:
        colour = _STEEL
    return blend(colour, theme.WELL, 0.68) if barred else colour


def _plate(plate: Plate, barred: bool, lit: bool, is_first: bool) -> Iterator[str]:
    part, box, colour = plate.part, plate.box, _colour(plate.part, barred)
    edge = theme.CURSOR if lit else _DYING if part.lost else theme.WELL
    # Dark lettering needs a paler face than a bare shape does.
    face = blend(colour, theme.TEXT, 0.25) if plate.named and not (barred or part.lost) else colour
    inset = points(_face(plate.outline, min(1.7, box.h / 10)))
    yield f'<polygon points="{points(plate.outline)}" fill="{code(blend(colour, theme.WELL, 0.22))}"/>'
    yield f'<polygon points="{inset}" fill="{code(face)}"/>'
    yield f'<polygon points="{points(plate.outline)}" stroke="{code(edge)}" stroke-width="{2 if lit else 0.9}"/>'
    if plate.named and box.h >= _VENTED and not is_leg(part.name):
        vents = "".join(f"M{box.centerx - 6} {box.bottom - up}h12" for up in (7, 10, 13))
        yield f'<path d="{vents}" stroke="{code(blend(face, theme.WELL, 0.4))}"/>'
    if scar := _SCARS.get(_state(part)):
        size = min(5, box.h / 2 - 1.5)
        x, y = (
            (box.right - size - 2, box.bottom - size - 2)
            if plate.named
            else (box.centerx + 7 * part.vital, box.centery)
        )
        place = f'transform="translate({x} {y}) scale({size / 5})"'
        yield f'<path d="{scar}" {place} stroke="{code(_DYING if part.lost else theme.WELL)}" stroke-width="1.3"/>'
    if part.vital and is_first and not part.lost:
        x, y = (box.centerx, box.top + min(6, max(0, box.h / 2 - 11))) if plate.named else box.center
        yield f'<circle cx="{x}" cy="{y}" r="2.7" fill="{code(theme.DANGER)}" stroke="{code(theme.WELL)}"/>'


def _face(outline: Outline, bevel: float) -> Iterator[Position]:
    """A clockwise outline drawn in by a bevel, and moved towards the light."""
    corners = [Vector2(corner) for corner in dict.fromkeys(outline)]
    for before, corner, after in zip(corners[-1:] + corners, corners, corners[1:] + corners[:1], strict=False):
        inward = ((corner - before).normalize() + (after - corner).normalize()).rotate(90)
        inner = corner + inward * bevel * 0.55 - Vector2(bevel * 0.45)
        yield inner.x, inner.y


def _letter(picture: Surface, plate: Plate, scale: float, ink: Colour) -> None:
    box = plate.box
    lines, size = _fitted(plate.part.name, (box.w - 3) * scale, (box.h - 1) * scale, scale)
    for index, line in enumerate(lines):
        words = text(line, size, ink, bold=True)
        down = box.centery * scale + (index - (len(lines) - 1) / 2) * size * _LEADING
        picture.blit(words, words.get_rect(center=(round(box.centerx * scale), round(down))))


@lru_cache(maxsize=1024)
def _fitted(name: str, width: float, height: float, scale: float) -> tuple[list[str], int]:
    """The lines and type size of the best wording that fits. No lines, if the plate is too small for any."""
    for words, units in _wordings(name):
        size = max(6, round(units * scale))
        lines = words[:1]
        for word in words[1:]:
            joined = f"{lines[-1]} {word}"
            lines[-1:] = [joined] if width_of(joined, size, True) <= width else [lines[-1], word]
        if len(lines) * size * _LEADING <= height and all(width_of(line, size, True) <= width for line in lines):
            return lines, size
    return [], 0


def _wordings(name: str) -> Iterator[tuple[list[str], int]]:
    """Ever more compact forms of a name, each with a type size."""
    words = [_INITIALS.get(word.lower(), word[:16]) for word in name.replace("\0", "").split()[:6]]
    short = [_SHORT.get(word.lower(), word) for word in words]
    yield from ((words, 9), (words, 8), (short, 9), (short, 8), (short, 7))
    for letters in range(max(map(len, short), default=0) - 2, 0, -1):
        # Numbers stay whole, as they are often all that tells two parts apart.
        yield [word if word.isdigit() or len(word) <= letters + 1 else f"{word[:letters]}." for word in short], 8
