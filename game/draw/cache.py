"""Caches of surfaces, bounded by memory, since one zoom's pictures are 250 times the size of another's."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

from pygame import Surface

Args = TypeVarTuple("Args")

_BYTES_PER_PIXEL = 4
_BYTES_PER_ENTRY = 1024


class SurfaceCache:
    """Forgets the least recently used surfaces. Callers share what it returns, and so must not draw on it."""

    def __init__(self, megabytes: float) -> None:
        self._room = int(megabytes * 2**20)
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if key not in self._surfaces:
            self._surfaces[key] = surface
            self._room -= _weight(surface)
        while self._room < 0 and len(self._surfaces) > 1:
            self._room += _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        return self.put(key, make()) if surface is None else surface


def cached(megabytes: float) -> Callable[[Callable[[*Args], Surface]], Callable[[*Args], Surface]]:
    """Remember the surfaces that a function of positional arguments makes."""

    def decorate(make: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
        cache = SurfaceCache(megabytes)

        @wraps(make)
        def remembered(*args: *Args) -> Surface:
            surface = cache.find(args)
            return cache.put(args, make(*args)) if surface is None else surface

        return remembered

    return decorate


def _weight(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() * _BYTES_PER_PIXEL + _BYTES_PER_ENTRY
