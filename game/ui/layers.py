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

    def draw(
        self, canvas: Canvas, name: str, rect: FRect, facts: object, draw: Callable[[Canvas], T], is_solid: bool = False
    ) -> T:
        """`draw` must keep within `rect`, and depend on nothing but `facts`. If it `is_solid`, it must fill that.

        With None for the facts, or with the mouse on it, it is drawn afresh and may go where it likes.
        """
        if facts is None or (canvas.mouse and rect.collidepoint(canvas.mouse)):
            return draw(canvas)
        place, layer = canvas.pixels(rect).clip(canvas.surface.get_rect()), self._layers.get(name)
        if is_new := layer is None or layer.facts != (facts, place, canvas.scale):
            apart = copy(canvas)
            apart.surface, apart.hotspots = canvas.surface if is_solid else self._cleared(canvas, place), []
            drawn = draw(apart)
            self._layers[name] = _Layer(
                (facts, place, canvas.scale), apart.surface.subsurface(place).copy(), apart.hotspots, drawn
            )
        layer = self._layers[name]
        if not (is_new and is_solid):
            canvas.surface.blit(layer.picture, place)
        canvas.hotspots += layer.hotspots
        result: T = layer.result
        return result

    def _cleared(self, canvas: Canvas, place: Rect) -> Surface:
        if self._scratch.size != canvas.surface.size:
            self._scratch = Surface(canvas.surface.size, pygame.SRCALPHA)
        self._scratch.fill((0, 0, 0, 0), place)
        return self._scratch
