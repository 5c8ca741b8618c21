"""Pictures trimmed to their ink, which know where they go. A figure fills a third of the square it is drawn in."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import TypeVarTuple, cast

import pygame
from pygame import Rect, Surface

from game.draw.cache import cached
from game.draw.ink import INK, Pixel, Sprite, blank, outlined, place_of, silhouette
from game.draw.scene import Colour
from game.files.images import with_alpha

Args = TypeVarTuple("Args")


class Cutout(Surface):
    corner: Pixel
    """Its top left, from the point that it stands on."""


def cached_cutouts(megabytes: float) -> Callable[[Callable[[*Args], Cutout]], Callable[[*Args], Cutout]]:
    return lambda make: cast("Callable[[*Args], Cutout]", cached(megabytes)(make))


def merged(sprites: Sequence[Sprite]) -> Cutout:
    places = list(map(place_of, sprites))
    area = places[0].unionall(places)
    whole = Cutout(area.size, pygame.SRCALPHA)
    whole.fblits([(picture, (left - area.x, top - area.y)) for picture, (left, top) in sprites])
    whole.corner = area.topleft
    return whole


def trimmed(picture: Surface, corner: Pixel) -> Sprite:
    ink = picture.get_bounding_rect() or Rect(0, 0, 1, 1)
    return picture.subsurface(ink), (corner[0] + ink.x, corner[1] + ink.y)


def traced(elements: str, area: Rect) -> Sprite:
    """The ink of some SVG elements within an area. Only that part pays for the change of pixel format."""
    area = Rect(area.topleft, (max(area.w, 1), max(area.h, 1)))
    box = f'width="{area.w}" height="{area.h}" viewBox="{area.x} {area.y} {area.w} {area.h}"'
    svg = f'<svg {box}><g stroke-linejoin="round">{elements}</g></svg>'
    ink, corner = trimmed(pygame.image.load_sized_svg(BytesIO(svg.encode()), area.size), area.topleft)
    return with_alpha(ink), corner


def edged(sprite: Sprite, width: int, colour: Colour = INK) -> Sprite:
    picture, (left, top) = sprite
    return outlined(picture, width, colour), (left - width, top - width)


def halo(sprite: Sprite, reach: int, colour: Colour) -> Sprite:
    """A soft light that spreads `reach` pixels from a picture. It is made small, since enlarging it is the blur."""
    (picture, (left, top)), steps = sprite, 4
    share = max(reach // steps, 1)
    small = pygame.transform.smoothscale(picture, (max(picture.width // share, 1), max(picture.height // share, 1)))
    room = blank((small.width + 2 * steps, small.height + 2 * steps))
    room.blit(outlined(small, 1), (steps - 1, steps - 1))
    light = silhouette(pygame.transform.box_blur(room, 2), colour)
    size = picture.width + 2 * steps * share, picture.height + 2 * steps * share
    return pygame.transform.smoothscale(light, size), (left - steps * share, top - steps * share)
