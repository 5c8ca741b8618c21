"""Words and numbers that float up from a unit."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import Colour, Figure
from game.draw.text import caption
from game.ui.canvas import Canvas

_SECONDS = 1.3
_RISE = 30
AIR = (96, _RISE + 40)
"""The room that two of them take, over a figure's name."""


class Float(NamedTuple):
    words: str
    colour: Colour
    figure: Figure
    born: float


class Captions:
    def __init__(self) -> None:
        self.shown: list[Float] = []
        self._now = 0.0

    def add(self, words: str, colour: Colour, figure: Figure) -> None:
        if words:
            self.shown.append(Float(words, colour, figure, self._now))

    def clear(self) -> None:
        self.shown.clear()

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.shown = [note for note in self.shown if self._now - note.born < _SECONDS]

    def draw(self, canvas: Canvas, camera: Camera, painter: Painter, avoid: Sequence[Rect]) -> list[Rect]:
        """Returns the air through which each rises, so that a name there goes once and does not flicker."""
        taken, airs, rise = list(avoid), [], round(_RISE * canvas.scale)
        for note in reversed(self.shown):  # a new one pushes the older ones up
            age = (self._now - note.born) / _SECONDS
            picture = caption(note.words, round(19 * canvas.scale), note.colour).copy()
            picture.set_alpha(round(255 * min(1, 3 * (1 - age))))
            start = picture.get_rect(midbottom=painter.sky_of(camera, note.figure))
            place = start.move(0, -rise * age)
            while (other := place.collidelist(taken)) >= 0:
                place.bottom = taken[other].top
            taken.append(place.inflate(6, 4))
            airs.append(start.union(start.move(0, -rise)).union(place))
            canvas.surface.blit(picture, place)
        return airs
