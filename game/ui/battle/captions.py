"""Words and numbers that float up from a unit."""

from typing import NamedTuple

from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import Colour, Figure, Point
from game.draw.text import caption
from game.ui.canvas import Canvas

_SECONDS = 1.3
LIFT, _RISE, _LINE = 22, 44, 20
AIR = (96, _RISE + 2 * _LINE)
"""The room that they take, from `LIFT` above a head."""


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

    def draw(self, canvas: Canvas, camera: Camera, painter: Painter) -> None:
        lifts: dict[Point, float] = {}
        for note in reversed(self.shown):  # a new one pushes the older ones up
            age = (self._now - note.born) / _SECONDS
            lift = lifts[note.figure.at] = max(LIFT + _RISE * age, lifts.get(note.figure.at, -99) + _LINE)
            picture = caption(note.words, round(19 * canvas.scale), note.colour).copy()
            picture.set_alpha(round(255 * min(1, 3 * (1 - age))))
            x, y = painter.head_of(camera, note.figure)
            canvas.surface.blit(picture, picture.get_rect(midbottom=(x, y - lift * canvas.scale)))
