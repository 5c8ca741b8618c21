"""Hides everything while the screen passes from one person to another."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.draw.backdrop import backdrop
from game.draw.ink import blend
from game.draw.scene import Colour
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import ENTER
from game.ui.scene import Scene
from game.ui.widgets import legible

_GUARD = 0.4  # seconds without input, or a double click would show one player the other's screen


class HandOverScene(Scene):
    def __init__(
        self,
        app: App,
        name: str,
        side: str,
        colour: Colour,
        ready: Callable[[], object],
        escape: Callable[[], object] | None = None,
        escape_label: str = "Menu",
    ) -> None:
        """It says only whose turn it is. It closes before `ready`, and `escape` leads to nothing secret."""
        self._app, self._name, self.side, self._colour = app, name, side, colour
        self._ready, self._escape, self._escape_label = ready, escape, escape_label
        self._guard = _GUARD

    @property
    def is_moving(self) -> bool:
        return self._guard > 0

    def update(self, seconds: float) -> None:
        self._guard -= seconds

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in ENTER:
            self._go()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self._escape:
            self._escape()

    def _go(self) -> None:
        if self._guard <= 0:
            self._app.close(self)
            self._ready()

    def draw(self, canvas: Canvas) -> None:
        (x, y), colour, room = canvas.area.center, legible(self._colour), canvas.area.w - 80
        canvas.surface.blit(backdrop(canvas.surface.size))
        band = FRect(-2, y - 150, canvas.area.w + 4, 190)
        canvas.box(band, blend(theme.WELL, self._colour, 0.2), blend(theme.EDGE, self._colour, 0.6), 1)
        canvas.crest(self._colour, (x, y - 180), 96)
        canvas.label("Pass the screen to", (x, y - 112), 18, theme.MUTED, anchor="center")
        canvas.label(self._name, (x, y - 56), 56, colour, bold=True, anchor="center", width=room)
        playing = f"Playing {self.side}. " * (self._name.casefold() != self.side.casefold())
        canvas.label(f"{playing}Everyone else, look away.", (x, y + 8), 16, anchor="center", width=room)
        button, ready = FRect(0, 0, 280, 52).move_to(center=(x, y + 100)), self._guard <= 0
        canvas.button(
            "Ready", button, self._go, key="Enter", chosen=ready, enabled=ready, tip="One moment" * (not ready)
        )
        if self._escape:
            menu = FRect(canvas.area.right - 114, canvas.area.bottom - 38, 104, 28)
            canvas.button(self._escape_label, menu, self._escape, key="Esc")


def draw_curtain(canvas: Canvas) -> None:
    """While the AI moves in a battle that nobody has yet sat down to."""
    canvas.surface.blit(backdrop(canvas.surface.size))
    canvas.label("The AI is moving…", canvas.area.center, 18, theme.MUTED, anchor="center")
