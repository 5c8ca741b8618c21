"""Keeps the picture of a part of the screen for as long as what it shows stays the same."""

import time
from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import partial
from math import inf
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame import FRect, Rect, Surface

from game.ui.canvas import Canvas, Hotspot

T = TypeVar("T")

_LONGEST_LAG = 9  # frames


class _Layer(NamedTuple):
    facts: object
    place: Rect
    picture: Surface
    hotspots: list[Hotspot]
    result: Any
    cost: float
    """The seconds that it takes to draw, at its best lately."""


class Layers:
    def __init__(self) -> None:
        self.may_lag = False
        """Whether an outdated picture is shown again, and left to `catch_up`. An order changes all of them at once."""
        self._layers: dict[str, _Layer] = {}
        self._owed: dict[str, Callable[[], None]] = {}
        self._lags = Counter[str]()
        self._sheets: dict[str, Surface] = {}
        self._frame: object = None

    def clear(self) -> None:
        self._layers.clear()
        self._owed.clear()

    def draw(
        self, canvas: Canvas, name: str, rect: FRect, facts: object, draw: Callable[[Canvas], T], is_solid: bool = False
    ) -> T:
        """`draw` must keep within `rect`, and depend on nothing but `facts`. If it `is_solid`, it must fill that.

        With None for the facts, or with the mouse on it, it is drawn afresh and may go where it likes.
        """
        if self._frame != (frame := (canvas.surface.size, canvas.scale)):
            self._frame, self._sheets = frame, {}
            self.clear()
        if facts is None or (canvas.mouse and rect.collidepoint(canvas.mouse)):
            self._layers.pop(name, None)
            return draw(canvas)
        place, layer = canvas.pixels(rect).clip(canvas.surface.get_rect()), self._layers.get(name)
        if layer is None or (layer.facts, layer.place) != (facts, place):
            renew = partial(self._renew, copy(canvas), name, place, facts, draw, is_solid)
            if layer and self.may_lag:
                self._owed[name] = renew
                self._lags[name] += 1
            else:
                renew()
        layer = self._layers[name]
        canvas.surface.blit(layer.picture, layer.place)
        canvas.hotspots += layer.hotspots
        result: T = layer.result
        return result

    def catch_up(self, deadline: float) -> None:
        """Redraw those of this frame's outdated pictures that there is time for, the longest owed first.

        On a machine that never has time, it still redraws one that has waited too long.
        """
        owed, self._owed = self._owed, {}
        for place, name in enumerate(sorted(owed, key=lambda name: (-self._lags[name], -self._layers[name].cost))):
            is_overdue = not place and self._lags[name] >= _LONGEST_LAG
            if is_overdue or time.perf_counter() + self._layers[name].cost < deadline:
                owed[name]()

    def _renew(
        self, apart: Canvas, name: str, place: Rect, facts: object, draw: Callable[[Canvas], object], is_solid: bool
    ) -> None:
        began, last = time.perf_counter(), self._layers.get(name)
        # A solid one is large, and keeps a sheet to itself to save a copy.
        if (sheet := name * is_solid) not in self._sheets:
            self._sheets[sheet] = Surface(apart.surface.size, 0 if is_solid else pygame.SRCALPHA)
        apart.surface, apart.hotspots = self._sheets[sheet], []
        if not is_solid:
            apart.surface.fill((0, 0, 0, 0), place)
        drawn, picture = draw(apart), apart.surface.subsurface(place)
        picture = picture if is_solid else picture.copy()
        cost = min(time.perf_counter() - began, 1.2 * last.cost if last else inf)
        self._layers[name], self._lags[name] = _Layer(facts, place, picture, apart.hotspots, drawn, cost), 0
