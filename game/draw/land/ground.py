"""The chunks of one board at one zoom, ready for the screen: baked, washed, and with their ripples."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.draw import cover
from game.draw.backdrop import backdrop
from game.draw.cache import SurfaceCache
from game.draw.ink import Pixel, centred
from game.draw.land import water
from game.draw.land.changes import is_unchanged
from game.draw.land.relief import Relief
from game.draw.land.terrain import CHUNK, bake
from game.draw.markings.washes import Wash, Washes
from game.draw.projection import Projection
from game.engine.tactics.sandbox import Work, finished

_AHEAD, _KEPT = 2 * CHUNK, 3 * CHUNK
"""How far beyond the screen chunks are made in spare time, and are held on to."""
_FORESIGHT, _IMMINENT = 24, 12
"""So many frames of the present pan decide which are made first, and which cannot wait."""


class Chunk(NamedTuple):
    picture: Surface
    ripples: tuple[water.Ripple, ...]
    washes: tuple[Wash, ...]


class Ground:
    def __init__(self, relief: Relief, projection: Projection, baked: SurfaceCache, earlier: Relief | None) -> None:
        """The chunks of an `earlier` board that are still in `baked` serve where it looked the same."""
        self.relief, self.projection = relief, projection
        self._baked, self._earlier = baked, earlier
        self._washes, self._laid = Washes(), dict[Pixel, tuple[Wash, ...]]()
        self._chunks: dict[Pixel, Chunk] = {}
        self._stale: dict[Pixel, Chunk] = {}
        """Those whose washes have changed."""
        self._area, self._drift = Rect(), (0, 0)
        self._waiting: list[Pixel] | None = None
        self._making: Work[None] | None = None

    def wash(self, washes: Washes) -> None:
        if washes == self._washes:
            return
        laid: dict[Pixel, list[Wash]] = defaultdict(list)
        for wash in washes.laid(self.projection, self.relief.turn):
            for corner in corners(wash.picture.get_rect(center=self.projection.pixel(wash.spot))):
                laid[corner].append(wash)
        self._washes, self._laid = washes, {corner: tuple(each) for corner, each in laid.items()}
        chunks, self._making, self._waiting = self._stale | self._chunks, None, None
        self._chunks = {at: chunk for at, chunk in chunks.items() if chunk.washes == self._laid.get(at, ())}
        self._stale = {at: chunk for at, chunk in chunks.items() if at not in self._chunks}

    def look_at(self, area: Rect) -> None:
        """`area` is the part of the plane that is on the screen."""
        if area == self._area:
            return
        self._drift = (area.x - self._area.x, area.y - self._area.y) if area.colliderect(self._area) else (0, 0)
        if _snapped(area) != _snapped(self._area):
            kept, self._waiting = area.inflate(2 * _KEPT, 2 * _KEPT), None
            self._chunks = {corner: chunk for corner, chunk in self._chunks.items() if kept.collidepoint(corner)}
            self._stale = {corner: chunk for corner, chunk in self._stale.items() if kept.collidepoint(corner)}
        self._area = area

    @property
    def is_ready(self) -> bool:
        """Whether the screen can be painted with no baking."""
        return all(corner in self._chunks for corner in corners(self._area))

    @property
    def is_pressed(self) -> bool:
        """Whether the present pan is about to reach ground that is not baked."""
        coming = self._area.move(self._drift[0] * _IMMINENT, self._drift[1] * _IMMINENT)
        return any(corner not in self._chunks for corner in corners(coming))

    def paint(self, surface: Surface, tide: int) -> bool:
        """A surface with no alpha gets the backdrop too. Returns whether any ripple is in sight."""
        (left, top), room = self._area.topleft, None if _has_alpha(surface) else backdrop(surface.size)
        ripples: list[water.Ripple] = []
        for corner in corners(self._area):
            if corner not in self._chunks:
                finished(self._make(corner))
            chunk, place = self._chunks[corner], (corner[0] - left, corner[1] - top)
            if room and _has_alpha(chunk.picture):
                surface.blit(room, place, (place, (CHUNK, CHUNK)))
            surface.blit(chunk.picture, place)
            ripples += chunk.ripples
        if ripples:
            pictures = [water.ripple(self.projection, (tide + delay) % water.TIDES) for delay in range(water.TIDES)]
            surface.fblits([(pictures[delay], (x - left, y - top)) for (x, y), delay in ripples])
        return bool(ripples)

    def work(self) -> bool:
        """Do a fraction of a millisecond on the chunk that will be wanted soonest. Returns whether there was one."""
        if self._waiting is None:
            coming = self._area.move(self._drift[0] * _FORESIGHT, self._drift[1] * _FORESIGHT)
            missing = (at for at in corners(self._area.inflate(2 * _AHEAD, 2 * _AHEAD)) if at not in self._chunks)
            self._waiting = sorted(missing, key=lambda at: -_gap(at, self._area) - _gap(at, coming))
        while self._making is None and self._waiting:
            if (corner := self._waiting.pop()) not in self._chunks:
                self._making = self._make(corner)
        if self._making is None:
            return False
        if next(self._making, False) is False:
            self._making = None
        return True

    def _make(self, corner: Pixel) -> Work[None]:
        relief, projection, area = self.relief, self.projection, Rect(corner, (CHUNK, CHUNK))
        key, old = (relief, projection, corner), (self._earlier, projection, corner)
        picture = self._baked.find(key)
        if picture is None and self._earlier and is_unchanged(self._earlier, relief, projection, area):
            picture = self._baked.find(old)
        if picture is None:
            picture = yield from bake(relief, projection, area)
        self._baked.put(key, picture)
        stale = self._stale.pop(corner, None)
        ripples = stale.ripples if stale else tuple((yield from _slowly(water.ripples(relief, projection, area))))
        if washes := self._laid.get(corner, ()):
            picture = picture.copy()
        for spot, wash, shows_through in washes:
            sprite = centred(wash, projection.pixel(spot))
            left, top = sprite[1]
            picture.blit(cover.lying(relief, projection, spot, sprite, shows_through), (left - area.x, top - area.y))
            yield
        self._chunks[corner] = Chunk(picture, ripples, washes)


def corners(area: Rect) -> Iterator[Pixel]:
    """Of the chunks that an area of the plane touches."""
    lefts = range(area.left - area.left % CHUNK, area.right, CHUNK)
    tops = range(area.top - area.top % CHUNK, area.bottom, CHUNK)
    return product(lefts, tops)


def _slowly(ripples: Iterator[water.Ripple]) -> Work[list[water.Ripple]]:
    found = []
    for ripple in ripples:
        found.append(ripple)
        yield
    return found


def _snapped(area: Rect) -> tuple[int, ...]:
    return tuple(edge // CHUNK for edge in (area.left, area.top, area.right, area.bottom))


def _gap(corner: Pixel, area: Rect) -> int:
    x, y = corner
    return max(area.left - x - CHUNK, x - area.right, area.top - y - CHUNK, y - area.bottom, -CHUNK // 2)


def _has_alpha(surface: Surface) -> bool:
    return bool(surface.get_flags() & pygame.SRCALPHA)
