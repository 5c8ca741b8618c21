"""The faces of icon dice. A plain result is bright on a dark face. A special icon is dark on a pale one, in gold."""

import re

import pygame
from pygame import Surface, Vector2

from game.draw.cache import cached
from game.draw.ink import GOLD, INK, WHITE, blend, centred, code, outlined, points, rasterise
from game.draw.scene import Colour
from game.draw.symbols.emblems import Symbols, symbol
from game.draw.text import text

_ICONS = Symbols("icons.svg")
_PAINT, _CUT = "#000", "#fff"
"""In the source, the colours of a symbol and of the lines cut out of it."""

_PLAIN: dict[str, Colour] = {
    "id": (255, 255, 255),
    "melee": (255, 172, 150),
    "missile": (255, 226, 110),
    "magic": (232, 184, 255),
    "maneuver": (160, 244, 160),
    "save": (150, 218, 255),
}
_DARK_FACE = 74
"""The most that a dark face's luminance may be, out of 255, if its symbol is to stand out."""
_MOST_INITIALS = 2


def icon_key(icon: str) -> str:
    """An icon's id in the source: `Rise from the Ashes` is `rise_from_the_ashes`."""
    return "_".join(re.findall(r"[^\W_]+", icon.lower()))


def is_special(icon: str) -> bool:
    return icon_key(icon) not in ("", *_PLAIN)


def die_face(icon: str, amount: int, size: int, colour: Colour) -> Surface:
    """Square, and shared, so not to be drawn on. An amount of 0 shows no number.

    An icon is given by name or by key. An unknown one shows its initials, and one with no name shows nothing.
    """
    return _die_face(icon_key(icon), amount, max(size, 1), colour)


@cached(megabytes=4)
def _die_face(key: str, amount: int, size: int, colour: Colour) -> Surface:
    special = is_special(key)
    ground = blend(colour, WHITE, 0.66) if special else _darkened(colour)
    paint = blend(colour, INK, 0.84) if special else _PLAIN.get(key, WHITE)
    face = _blank_face(ground, GOLD if special else blend(colour, WHITE, 0.1), special, size)
    # The symbol draws back into a corner to leave the opposite one for the number.
    span, middle = (round(size * 0.68), round(size * 0.43)) if amount else (round(size * 0.76), size // 2)
    face.blit(*centred(_sign(key, paint, ground, span), (middle, middle)))
    if amount:
        digits = _lettering(str(amount), INK if special else WHITE, max(11, round(size * 0.41)), size * 0.7)
        number = outlined(digits, 1 + (size >= 36), ground)
        inset = round(size / 16)
        face.blit(number, number.get_rect(bottomright=(size - inset, size - inset)))
    return face


@cached(megabytes=2)
def numbered_face(number: int, size: int, colour: Colour) -> Surface:
    """A twenty-sided die, seen from above the face that it shows."""
    corners = [Vector2(32, 32) + Vector2(0, -30).rotate(60 * n) for n in range(6)]
    inner = [Vector2(32, 32) + Vector2(0, -24).rotate(120 * n) for n in range(3)]
    facets = "".join(
        f'<polyline points="{points((p.x, p.y) for p in (corners[2 * n - 1], tip, corners[2 * n + 1]))}"/>'
        for n, tip in enumerate(inner)
    )
    elements = (
        f'<polygon points="{points((p.x, p.y) for p in corners)}" fill="{code(blend(colour, INK, 0.3))}"/>'
        f'<g fill="none" stroke-width="1.2">{facets}</g>'
        f'<polygon points="{points((p.x, p.y) for p in inner)}" fill="{code(colour)}" stroke-width="1.2"/>'
    )
    pen = f'stroke="{code(blend(colour, WHITE, 0.55))}" stroke-width="2.5" stroke-linejoin="round"'
    face = rasterise(f'<svg width="64" height="64"><g {pen}>{elements}</g></svg>', (size, size))
    digits = outlined(_lettering(str(number), WHITE, max(8, round(size * 0.46)), size * 0.7), 1)
    face.blit(*centred(digits, (size // 2, size // 2)))
    return face


def _darkened(colour: Colour) -> Colour:
    red, green, blue = colour
    luminance = 0.3 * red + 0.59 * green + 0.11 * blue
    return blend(colour, INK, max(0.4, (luminance - _DARK_FACE) / max(luminance - INK[1], _DARK_FACE)))


def _blank_face(ground: Colour, rim: Colour, special: bool, size: int) -> Surface:
    edge = 5.5 if special else 4
    layers = ((0, 12, INK), (1.5, 10.5, rim), (edge, 12 - edge, ground))
    elements = "".join(
        f'<rect x="{inset}" y="{inset}" width="{64 - 2 * inset}" height="{64 - 2 * inset}" '
        f'rx="{radius}" fill="{code(fill)}"/>'
        for inset, radius, fill in layers
    )
    return rasterise(f'<svg width="64" height="64">{elements}</svg>', (size, size))


def _sign(key: str, paint: Colour, ground: Colour, size: int) -> Surface:
    if key not in _ICONS.drawings:
        initials = "".join(word[:1] for word in key.split("_"))[:_MOST_INITIALS].upper()
        return _lettering(initials, paint, max(1, round(size * 0.85)), size * 0.95)
    tones = {_PAINT: code(paint), _CUT: code(ground)}
    elements = re.sub(rf"({_PAINT}|{_CUT})\b", lambda tone: tones[tone[0]], _ICONS.drawings[key])
    return symbol(elements, f'fill="{code(paint)}" stroke-width="4"', size)


def _lettering(words: str, colour: Colour, size: int, room: float) -> Surface:
    """Bold, cropped close, and narrowed if it is wider than `room`."""
    picture = text(words, size, colour, bold=True)
    picture = picture.subsurface(picture.get_bounding_rect())
    if picture.get_width() <= room:
        return picture
    return pygame.transform.smoothscale(picture, (max(1, int(room)), picture.get_height()))
