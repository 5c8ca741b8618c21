"""Small drawing tools: smooth shapes, outlines and tints."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import cos, sin, tau
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

import pygame
from pygame import Rect, Surface

from game.draw.scene import Colour

INK: Colour = (14, 16, 26)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 214, 102)
TARGET: Colour = (255, 84, 64)

Pixel = tuple[int, int]
Sprite = tuple[Surface, Pixel]
"""A picture and where its top left corner goes."""


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def blend(a: Colour, b: Colour, share: float) -> Colour:
    """`a` with a share of `b` mixed in."""
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(a, b, strict=True))
    return red, green, blue


def code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def points(corners: Iterable[tuple[float, float]]) -> str:
    """The value of an SVG `points` attribute."""
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)


def shapes(elements: str, area: pygame.Rect) -> Surface:
    """The part of some SVG elements that lies in `area`. Unlike pygame.draw, SVG smooths thick, translucent strokes."""
    return rasterise(
        f'<svg width="{area.w}" height="{area.h}" viewBox="{area.x} {area.y} {area.w} {area.h}">'
        f'<g fill="none" stroke-linejoin="round">{elements}</g></svg>',
        area.size,
    )


def parsed(path: Path) -> Element:
    """An SVG file with its tags left bare, since the loader knows no namespaces."""
    root = fromstring(path.read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    drawn = pygame.image.load_sized_svg(BytesIO(svg.encode()), size)
    # The loader's channel order would put every later blit on a slow path.
    picture = blank(size)
    picture.blit(drawn, (0, 0))
    return picture


def around(width: float, height: float) -> pygame.Rect:
    """An area of at least this size with 0,0 at its very centre."""
    across, down = int(width / 2) + 1, int(height / 2) + 1
    return pygame.Rect(-across, -down, 2 * across, 2 * down)


def centred(picture: Surface, pixel: Pixel) -> Sprite:
    return picture, picture.get_rect(center=pixel).topleft


def silhouette(picture: Surface, colour: Colour) -> Surface:
    shape = picture.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shape


def faded(picture: Surface, opacity: float) -> Surface:
    veil = blank(picture.get_size())
    veil.fill((*WHITE, round(255 * opacity)))
    veil.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


def outlined(picture: Surface, width: int, colour: Colour = INK) -> Surface:
    """The picture with a line round it, and so `width` larger on every side."""
    shape = silhouette(picture, colour)
    result = blank((picture.get_width() + 2 * width, picture.get_height() + 2 * width))
    turns = [tau * eighth / 8 for eighth in range(8)]
    result.fblits([(shape, (width + round(width * cos(turn)), width + round(width * sin(turn)))) for turn in turns])
    result.blit(picture, (width, width))
    return result


class Strata(NamedTuple):
    pieces: list[Sprite]
    words: list[Sprite]
    """They go over the pieces, and each may be left out to make room for something that matters more."""


def place_of(sprite: Sprite) -> Rect:
    return Rect(sprite[1], sprite[0].size)


def clear_of(places: Sequence[Rect], sprites: list[Sprite]) -> list[Sprite]:
    return [sprite for sprite in sprites if place_of(sprite).collidelist(places) < 0] if places else sprites
