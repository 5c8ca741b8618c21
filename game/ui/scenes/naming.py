"""The box that asks what to save something as."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import ENTER, erased
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.widgets import form_box, grid

LONGEST = 48


class NamingScene(Scene):
    lies_over = takes_text = True
    title: str
    deed = "Save"
    more = 0
    """The height of what `draw_more` adds."""

    def __init__(self, app: App, suggestion: str) -> None:
        self._app, self._suggestion = app, suggestion[:LONGEST]
        self._typed = ""
        self._listening = False

    @property
    def name(self) -> str:
        return self._typed.strip() or self._suggestion

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT and self._listening:
            self._typed = (self._typed + event.text).lstrip()[:LONGEST]
        elif event.type != pygame.KEYDOWN:
            return
        elif (left := erased(self._typed, event)) is not None:
            self._typed = left
        elif event.key in ENTER:
            self._save()
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def update(self, seconds: float) -> None:
        self._listening = True  # not before, or the key that opened this would be typed into it

    def _path(self) -> Path:
        raise NotImplementedError

    def _note(self) -> str:
        return str(self._path())[-160:]

    def _save(self, replace: bool = False) -> None:
        raise NotImplementedError

    def _ask_to_replace(self, rows: Sequence[Row]) -> None:
        choices = [Choice("Pick another name"), Choice("Replace it", partial(self._save, replace=True))]
        self._app.push(Dialog(self._app, "That name is taken", rows, choices))

    def draw_more(self, canvas: Canvas, room: FRect) -> None:
        """Any further choice, above the buttons."""

    def draw(self, canvas: Canvas) -> None:
        room = form_box(canvas, (600, 236 + self.more), self.title)
        entry = FRect(room.x, room.y + 44, room.w, 40)
        canvas.box(entry, theme.WELL, theme.GOLD)
        caret = canvas.label(f"{self._typed}|", (entry.x + 12, entry.centery), 16, width=entry.w - 24)
        if not self._typed:
            canvas.label(self._suggestion, caret.midright, 16, theme.FAINT, width=entry.w - 36)
        canvas.paragraph(self._note(), (room.x, entry.bottom + 8), room.w, 12, theme.MUTED)
        self.draw_more(canvas, FRect(room.x, room.bottom - 42 - self.more, room.w, self.more))
        save, cancel = grid(FRect(room.x, room.bottom - 38, room.w, 38), 2, 1, 8)
        canvas.button(self.deed, save, self._save, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")
