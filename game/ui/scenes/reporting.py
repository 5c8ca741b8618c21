"""Asks what a report is to hold, and writes it to the player's folder."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import Event, FRect

from game.engine.problems import InputError
from game.files.home import REPORTS, home
from game.play.match import Match
from game.report import Report, write_report
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.clipboard import put_on_clipboard
from game.ui.keys import ENTER
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.widgets import after, form_box, grid, switch

_ROW = 42
_TITLES = {"form": "Format", "last_round": "Covers", "side": "As known to"}


class ReportScene(Scene):
    lies_over = True

    def __init__(self, app: App, match: Match) -> None:
        self._app = app
        readers = {side: match.name_of(side) if side else "All" for side in _readers(match)}
        self._choices: dict[str, Mapping[Any, str]] = {
            "form": {"md": "Markdown", "bbcode": "BBCode"},
            "last_round": {False: "The whole battle", True: "The last round"},
            "side": readers,
        }
        self._report, self._row = Report(match.battle, match.sitting, next(iter(readers))), "form"

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key in ENTER:
            self._write()
        elif key == pygame.K_ESCAPE:
            self._app.close(self)
        elif key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_UP):
            self._row = after(self._row, list(_TITLES), -1 if key == pygame.K_UP else 1)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            values, step = list(self._choices[self._row]), -1 if key == pygame.K_LEFT else 1
            self._pick(self._row, after(getattr(self._report, self._row), values, step))

    def _pick(self, row: str, value: Any) -> None:
        self._report, self._row = replace(self._report, **{row: value}), row

    def _write(self) -> None:
        app = self._app
        try:
            path = write_report(self._report, home() / REPORTS)
        except InputError as error:
            app.push(Dialog(app, "The report was not written", [Row(str(error))], colour=theme.DANGER))
            return
        app.close(self)
        rows = [Row("The picture of the board is beside it."), Row(str(path), theme.MUTED)]
        app.push(Dialog(app, "Report written", rows, (Choice("Close"), Choice("Copy the text", self._copy))))

    def _copy(self) -> None:
        put_on_clipboard(self._report.text())

    def draw(self, canvas: Canvas) -> None:
        room = form_box(canvas, (620, 154 + len(_TITLES) * _ROW), "Write a report")
        for index, (name, title) in enumerate(_TITLES.items()):
            row = FRect(room.x, room.y + 48 + index * _ROW, room.w, _ROW - 10)
            if name == self._row:
                canvas.box(row.inflate(14, 8), theme.BUTTON_OFF, theme.FAINT, 8)
            canvas.label(title, row.midleft, 14, bold=True)
            cells, value = row.move_to(x=row.x + 110, w=row.w - 110), getattr(self._report, name)
            switch(canvas, name, cells, self._choices[name], value, partial(self._pick, name))
        write, cancel = grid(FRect(room.x, room.bottom - 38, room.w, 38), 2, 1, 8)
        canvas.button("Write", write, self._write, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")


def _readers(match: Match) -> list[str | None]:
    """While a battle lasts, a report tells nobody more than their screen does."""
    return [match.viewer()] if match.keeps_from_viewer else [None, *match.seats]
