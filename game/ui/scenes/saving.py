"""Asks for a name, and saves the battle under it."""

import os
from functools import partial

import pygame
from pygame import Event, FRect

from game.engine.problems import InputError
from game.files.autosaves import named_path
from game.files.disk import make_folder
from game.files.library import headline
from game.files.saves import write_save
from game.play.match import Match
from game.ui import theme
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.skirmish.widgets import ENTER, form_box, grid

_LONGEST = 48


class SaveScene(Scene):
    lies_over = True

    def __init__(self, app: App, match: Match) -> None:
        self._app, self.match = app, match
        view = match.battle.view()
        stage = f"round {view.clock.round}" if match.battle.decision else "finished"
        self._suggestion = f"{view.setup.name[: _LONGEST - len(stage) - 2]}, {stage}"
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
        app, path = self._app, named_path(self.name)
        if not replace and os.path.lexists(path):
            rows = [Row(" · ".join(filter(None, headline(path)))), Row(str(path), theme.MUTED)]
            choices = [Choice("Pick another name"), Choice("Replace it", partial(self._save, replace=True))]
            app.push(Dialog(app, "That name is taken", rows, choices))
            return
        try:
            make_folder(path.parent)
            write_save(self.match.battle, path, self.match.sitting)
        except InputError as error:
            rows = [Row(str(error)), Row("The battle goes on, and every earlier save is as it was.", theme.MUTED)]
            choices = [Choice("Try again", partial(self._save, replace)), Choice("Back")]
            app.push(Dialog(app, "The battle was not saved", rows, choices, colour=theme.DANGER))
        else:
            app.close(self)
            app.push(Dialog(app, "Saved", [Row("The battle is now in the menu."), Row(str(path), theme.MUTED)]))

    def draw(self, canvas: Canvas) -> None:
        room = form_box(canvas, (600, 236), "Save the battle")
        entry = FRect(room.x, room.y + 44, room.w, 40)
        canvas.box(entry, theme.WELL, theme.GOLD)
        caret = canvas.label(f"{self._typed}|", (entry.x + 12, entry.centery), 16, width=entry.w - 24)
        if not self._typed:
            canvas.label(self._suggestion, caret.midright, 16, theme.FAINT, width=entry.w - 36)
        canvas.paragraph(str(named_path(self.name))[-160:], (room.x, entry.bottom + 8), room.w, 12, theme.MUTED)
        save, cancel = grid(FRect(room.x, room.bottom - 38, room.w, 38), 2, 1, 8)
        canvas.button("Save", save, self._save, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")
