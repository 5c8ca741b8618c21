"""Keeps the picture of a part of the screen for as long as what it shows stays the same."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame import FRect, Rect, Surface

from game.ui.canvas import Canvas, Hotspot

T = TypeVar("T")


class _Layer(NamedTuple):
    facts: object
    picture: Surface
    hotspots: list[Hotspot]
    result: Any


class Layers:
    def __init__(self) -> None:
        self._layers: dict[str, _Layer] = {}
        self._scratch = Surface((0, 0))

    def clear(self) -> None:
        self._layers.clear()

    def draw(self, canvas: Canvas, name: str, rect: FRect, facts: object, draw: Callable[[Canvas], T]) -> T:
        """`draw` must keep within `rect`, and depend on nothing but `facts`.

        With None for those, or with the mouse on it, it is drawn afresh and may go where it likes. One that fills
        its corners is taken to fill the rest, and is copied without blending.
        """
        if facts is None or (canvas.mouse and rect.collidepoint(canvas.mouse)):
            return draw(canvas)
        place, layer = canvas.pixels(rect).clip(canvas.surface.get_rect()), self._layers.get(name)
        if layer is None or layer.facts != (facts, place, canvas.scale):
            layer = self._layers[name] = self._made(canvas, place, (facts, place, canvas.scale), draw)
        canvas.surface.blit(layer.picture, place)
        canvas.hotspots += layer.hotspots
        result: T = layer.result
        return result

    def _made(self, canvas: Canvas, place: Rect, facts: object, draw: Callable[[Canvas], object]) -> _Layer:
        if self._scratch.size != canvas.surface.size:
            self._scratch = Surface(canvas.surface.size, pygame.SRCALPHA)
        apart = copy(canvas)
        apart.surface, apart.hotspots = self._scratch, []
        self._scratch.fill((0, 0, 0, 0), place)
        result = draw(apart)
        picture = self._scratch.subsurface(place)
        corners = (0, 0), (place.w - 1, place.h - 1)
        is_solid = bool(place) and all(picture.get_at(corner).a == 255 for corner in corners)
        return _Layer(facts, picture.convert() if is_solid else picture.copy(), apart.hotspots, result)
