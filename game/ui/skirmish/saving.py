"""Asks for a name, and saves a skirmish under it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.engine.problems import InputError
from game.files.writing import own_scenario_path
from game.play.skirmish import Skirmish
from game.ui import theme
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.scenes.dialog import Choice, Dialog, Row, problem_dialog
from game.ui.skirmish.widgets import ENTER, form_box, grid

_LONGEST = 48


class SaveScene(Scene):
    lies_over = True

    def __init__(self, app: App, skirmish: Skirmish, saved: Callable[[Path], object]) -> None:
        self._app, self._skirmish, self._saved = app, skirmish, saved
        self._suggestion = f"Skirmish in {skirmish.field.name}"[:_LONGEST].replace(" The ", " the ")
        self._typed = ""
        self._listening = False

    @property
    def name(self) -> str:
        return self._typed.strip() or self._suggestion

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT and self._listening:
            self._typed = (self._typed + event.text).lstrip()[:_LONGEST]
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key == pygame.K_BACKSPACE:
            self._typed = self._typed[:-1]
        elif event.key in ENTER:
            self._save()
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def update(self, seconds: float) -> None:
        self._listening = True  # not before, or the key that opened this would be typed into it

    def _save(self, replace: bool = False) -> None:
        app = self._app
        try:
            path = self._skirmish.save(self.name, replace=replace)
        except FileExistsError:
            choices = [Choice("Pick another name"), Choice("Replace it", partial(self._save, replace=True))]
            app.push(Dialog(app, "That name is taken", [Row(str(own_scenario_path(self.name)))], choices))
        except InputError as error:
            app.push(problem_dialog(app, error.problems))
        else:
            app.close(self)
            self._saved(path)
            app.push(Dialog(app, "Saved", [Row(f"{self.name} is now in the menu."), Row(str(path), theme.MUTED)]))

    def draw(self, canvas: Canvas) -> None:
        room = form_box(canvas, (600, 236), "Save as a scenario")
        entry = FRect(room.x, room.y + 44, room.w, 40)
        canvas.box(entry, theme.WELL, theme.GOLD)
        caret = canvas.label(f"{self._typed}|", (entry.x + 12, entry.centery), 16, width=entry.w - 24)
        if not self._typed:
            canvas.label(self._suggestion, caret.midright, 16, theme.FAINT, width=entry.w - 36)
        where = str(own_scenario_path(self.name))
        canvas.paragraph(where[-160:], (room.x, entry.bottom + 8), room.w, 12, theme.MUTED)
        save, cancel = grid(FRect(room.x, room.bottom - 38, room.w, 38), 2, 1, 8)
        canvas.button("Save", save, self._save, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")
