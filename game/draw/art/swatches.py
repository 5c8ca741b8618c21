"""One of a map's pictures in a place, and how it is cut, flipped, scaled and tinted."""

from functools import lru_cache
from itertools import product
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.draw.cache import cached
from game.draw.ink import Sprite, blank
from game.draw.land import props
from game.engine.art import CLEAR, Image, Picture, Tint
from game.files.images import decode_image

Place = tuple[float, float, float, float]

_LARGEST_KEPT = 512
"""A picture that comes to more pixels a side than this is scaled a part at a time."""
_LONGEST_TURNED = 2048
_PROP_PIXELS = 256


class Swatch(NamedTuple):
    image: Image
    picture: Picture
    place: Place
    """In the map's pixels, before it is turned."""
    tint: Tint = CLEAR
    turn: int = 0
    copies: tuple[int, int] = (1, 1)
    """Of the picture, across and down, which together fill its place."""

    def moved(self, across: float, down: float) -> "Swatch":
        left, top, width, height = self.place
        return self._replace(place=(left + across, top + down, width, height))

    @property
    def bounds(self) -> FRect:
        """Once it is turned."""
        place = FRect(self.place)
        if not self.turn:
            return place
        along, aside = (abs(wave(radians(self.turn / 100))) for wave in (cos, sin))
        size = place.w * along + place.h * aside, place.w * aside + place.h * along
        return FRect((0, 0), size).move_to(center=place.center)

    @property
    def ink(self) -> FRect:
        """The part of its bounds that is not clear."""
        source, bounds = source_of(self), self.bounds
        across, down, inked = bounds.w / source.width, bounds.h / source.height, _inked(source)
        return FRect(bounds.x + inked.x * across, bounds.y + inked.y * down, inked.w * across, inked.h * down)


def drawn(swatch: Swatch, scale: tuple[float, float], area: Rect | None = None) -> Sprite | None:
    """On a plane of `scale` pixels to each of the map's. What lies outside `area` may be left off."""
    bounds = swatch.bounds
    left, right = (floor(edge * scale[0] + 0.5) for edge in (bounds.left, bounds.right))
    top, bottom = (floor(edge * scale[1] + 0.5) for edge in (bounds.top, bounds.bottom))
    place = Rect(left, top, right - left, bottom - top)
    seen = place.clip(area or place)
    if not seen:
        return None
    source = source_of(swatch)
    if max(place.size) <= _LARGEST_KEPT:
        return _kept(source, place.size, swatch.tint), place.topleft
    across, down = place.w / source.width, place.h / source.height
    x, y = floor((seen.x - left) / across), floor((seen.y - top) / down)
    part = Rect(x, y, ceil((seen.right - left) / across) - x, ceil((seen.bottom - top) / down) - y)
    part = part.clip(source.get_rect())
    corner = left + round(part.x * across), top + round(part.y * down)
    size = left + round(part.right * across) - corner[0], top + round(part.bottom * down) - corner[1]
    if max(across, down) > _LARGEST_KEPT:  # one of its pixels would be larger than the area
        corner, size = seen.topleft, seen.size
    return _finished(source.subsurface(part), size, swatch.tint), corner


def source_of(swatch: Swatch) -> Surface:
    """Its pixels, flipped and turned, which fill its bounds."""
    piece = _piece(swatch.image, swatch.picture)
    piece = piece if swatch.copies == (1, 1) else _repeated(piece, swatch.copies)
    return _turned(piece, swatch.place[2:], swatch.turn) if swatch.turn else piece


def resized(picture: Surface, size: tuple[int, int]) -> Surface:
    """Pixel art stays crisp when it is enlarged, since only the step past a whole multiple is smoothed."""
    times = max(1, min(size[0] // picture.width, size[1] // picture.height))
    picture = pygame.transform.scale_by(picture, times)
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def _finished(source: Surface, size: tuple[int, int], tint: Tint) -> Surface:
    picture = resized(source, size)
    if tint != CLEAR:
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


_kept = cached(megabytes=32)(_finished)


@lru_cache(maxsize=4096)
def _inked(source: Surface) -> Rect:
    return source.get_bounding_rect(min_alpha=16)


@cached(megabytes=272)
def _whole(image: Image) -> Surface:
    """An image that cannot be decoded, as in a damaged save, is clear."""
    if name := props.prop_named(image):
        return props.tile(name, _PROP_PIXELS)
    decoded = decode_image(image.data)
    whole = blank(decoded.size if decoded else (1, 1))
    if decoded:
        whole.blit(decoded, (0, 0))
    if image.key:
        pygame.transform.threshold(whole, whole, image.key, set_color=(0, 0, 0, 0), inverse_set=True)
    return whole


def _piece(image: Image, picture: Picture) -> Surface:
    whole = _whole(image)
    return whole if picture == Picture(picture.image, (0, 0, *whole.size)) else _cut(image, picture)


@cached(megabytes=64)
def _cut(image: Image, picture: Picture) -> Surface:
    whole = _whole(image)
    box = whole.get_rect() if props.prop_named(image) else whole.get_rect().clip(picture.box)
    piece = whole.subsurface(box) if box else blank((1, 1))
    if picture.diagonal:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, -90), True, False)
    return pygame.transform.flip(piece, picture.across, picture.down)


@cached(megabytes=16)
def _repeated(piece: Surface, copies: tuple[int, int]) -> Surface:
    run = blank((piece.width * copies[0], piece.height * copies[1]))
    run.fblits(
        (piece, corner) for corner in product(range(0, run.width, piece.width), range(0, run.height, piece.height))
    )
    return run


@cached(megabytes=48)
def _turned(piece: Surface, size: tuple[float, float], turn: int) -> Surface:
    share = min(1, _LONGEST_TURNED / max(*size, 1))
    stretched = resized(piece, (max(1, round(size[0] * share)), max(1, round(size[1] * share))))
    return pygame.transform.rotate(stretched, -turn / 100)
