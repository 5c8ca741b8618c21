"""Picks a file to open: from a list of a folder, or by typing or pasting its path."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.files.disk import is_folder
from game.files.home import home
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.keys import ENTER, erased
from game.ui.scene import Scene
from game.ui.widgets import form_box, scrollbar

_SUFFIXES = {".toml", ".tmx", ".tmj", ".json", ".txt", ".md"}  # listed; any other file can be typed
_ROW, _ROWS, _LONGEST = 28, 13, 1000
_FILE, _FOLDER = ((11, 5, 12, 16),), ((8, 6, 8, 6), (8, 9, 18, 12))
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -_ROWS, pygame.K_PAGEDOWN: _ROWS}


class Entry(NamedTuple):
    is_file: bool
    name: str


class FileBrowser(Scene):
    lies_over = takes_text = True

    def __init__(self, app: App, picked: Callable[[Path], object], title: str) -> None:
        self._app, self._picked, self._title = app, picked, title
        self._go(Path.cwd())

    def _go(self, folder: Path) -> None:
        self.folder, self._typed, self._first, self.trouble = folder, "", 0, ""
        self._at: int | None = None
        try:
            with os.scandir(folder) as found:
                entries = [Entry(not is_folder(Path(each)), each.name) for each in found if each.name[0] != "."]
        except OSError as error:
            is_unmade = isinstance(error, FileNotFoundError) and folder == home()  # it comes with the first save
            entries, self.trouble = [], f"This folder cannot be listed: {error.strerror}." * (not is_unmade)
        wanted = (each for each in entries if not each.is_file or Path(each.name).suffix.casefold() in _SUFFIXES)
        self._entries = sorted(wanted, key=lambda each: (each.is_file, each.name.casefold()))

    @property
    def entries(self) -> list[Entry]:
        """Narrowed by what has been typed."""
        return [each for each in self._entries if self._typed.strip().casefold() in each.name.casefold()]

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT:
            self._retype(self._typed + event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self._first -= 3 * event.y
        elif (left := erased(self._typed, event)) is not None:
            self._retype(left)
        elif key == pygame.K_LEFT and not self._typed:
            self._go(self.folder.parent)
        elif key in _STEPS and self.entries:
            self._at = 0 if self._at is None else max(0, min(self._at + _STEPS[key], len(self.entries) - 1))
            self._first = max(min(self._first, self._at), self._at - _ROWS + 1)
        elif key in ENTER:
            self._confirm()
        elif key == pygame.K_ESCAPE:
            self._app.close(self)

    def _retype(self, typed: str) -> None:
        self._typed, self._at, self._first = typed[:_LONGEST], None, 0

    def _confirm(self) -> None:
        typed, entries = self._typed.strip(" \"'"), self.entries
        if self._at is not None or (typed and len(entries) == 1):
            self._open(self.folder / entries[self._at or 0].name)
        elif typed:
            self._open(Path.home() / typed[2:] if typed[:2] in ("~", "~/") else self.folder / typed)

    def _open(self, path: Path) -> None:
        if is_folder(path):
            self._go(path.resolve())
        else:
            self._app.close(self)
            self._picked(path)

    def draw(self, canvas: Canvas) -> None:
        room = form_box(canvas, (760, 620), self._title)
        places = {"Up": self.folder.parent, "Home": Path.home(), "Your folder": home()}
        row = FRect(room.right - 300, room.y + 40, 300, 28)
        for cell, (name, folder) in zip(columns(row, len(places)), places.items(), strict=True):
            canvas.button(name, cell, partial(self._go, folder), key="Left" * (name == "Up"))
        width = row.x - room.x - 10
        canvas.label(_tail(canvas, str(self.folder), width), (room.x, row.centery), 13, theme.MUTED)
        entry = FRect(room.x, row.bottom + 8, room.w, 34)
        canvas.box(entry, theme.WELL, theme.GOLD)
        caret = canvas.label(_tail(canvas, f"{self._typed}|", entry.w - 24), (entry.x + 10, entry.centery))
        if not self._typed:
            canvas.label("Type to narrow the list, or type or paste a path", caret.midright, 13, theme.FAINT)
        self._draw_list(canvas, FRect(room.x, entry.bottom + 12, room.w - 14, _ROWS * _ROW))
        go, cancel = columns(FRect(room.right - 300, room.bottom - 36, 300, 36), 2, 8)
        why = "Open\nPick a file, or type its name." * (self._at is None and not self._typed)
        canvas.button("Open", go, self._confirm, key="Enter", chosen=not why, enabled=not why, tip=why)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        entries = self.entries
        first = self._first = max(0, min(self._first, len(entries) - _ROWS))
        for index, (is_file, name) in enumerate(entries[first : first + _ROWS], first):
            row = FRect(room.x, room.y + (index - first) * _ROW, room.w, _ROW - 2)
            if canvas.hotspot(f"entry {name}", row, partial(self._open, self.folder / name)) or index == self._at:
                canvas.box(row, theme.BUTTON_CHOSEN if index == self._at else theme.BUTTON)
            for x, y, width, height in _FILE if is_file else _FOLDER:
                canvas.box(FRect(row.x + x, row.y + y, width, height), theme.MUTED if is_file else theme.GOLD, radius=2)
            canvas.label(name, (row.x + 34, row.centery), 14, bold=not is_file, width=row.w - 40)
        if not entries:
            words = self.trouble or (
                "Enter opens the path as typed." if self._typed else "There is nothing to open here."
            )
            canvas.label(words, room.center, 14, theme.MUTED, anchor="center", width=room.w)
        track = FRect(room.right + 8, room.y, 6, room.h)
        scrollbar(canvas, track, first, _ROWS, len(entries), partial(setattr, self, "_first"))


def _tail(canvas: Canvas, path: str, width: float) -> str:
    """Its end matters most."""
    path = path[-200:]
    tails = ("…" * bool(start) + path[start:] for start in range(0, len(path), 3))
    return next((tail for tail in tails if canvas.measure(tail) <= width), "…")
