"""Asks the referee for one line: a value, the name of an ailment, or a file."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.draw.ink import blend
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, columns, line_height
from game.ui.keys import ENTER, erased
from game.ui.scene import Scene
from game.ui.widgets import scrollbar

_LONGEST, _MOST_SHOWN, _PITCH, _WIDTH = 1000, 10, 28, 640
_MOVES = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -_MOST_SHOWN, pygame.K_PAGEDOWN: _MOST_SHOWN}


class Entry(Scene):
    """A refused line stays, with the reason, to be mended. What is typed narrows the `offers`."""

    lies_over = takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        hint: str,
        give: Callable[[str], str],
        offers: Mapping[str, str] | None = None,
        begun: str = "",
    ) -> None:
        """`give` returns the reason if the line is refused. `offers` are lines, each with a word about it."""
        self._app, self._title, self._hint, self._give, self._offers = app, title, hint, give, offers or {}
        self.typed, self.refusal = begun, ""
        self._picked = 0

    @property
    def _matches(self) -> list[str]:
        typed = self.typed.strip().casefold()
        found = (offer for offer in self._offers if typed in offer.casefold())
        return sorted(found, key=lambda offer: (offer.casefold() != typed, not offer.casefold().startswith(typed)))

    def take_file(self, path: Path) -> bool:
        self._app.close(self)
        return self._app.scenes[-1].take_file(path)

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._retype(self.typed + event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self._pick(self._picked - event.y)
        elif event.type != pygame.KEYDOWN:
            return
        elif (left := erased(self.typed, event)) is not None:
            self._retype(left)
        elif event.key in _MOVES:
            self._pick(self._picked + _MOVES[event.key])
        elif event.key in ENTER:
            self._confirm()
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def _retype(self, typed: str) -> None:
        self.typed, self._picked = typed.lstrip()[:_LONGEST], 0

    def _pick(self, number: int) -> None:
        self._picked = max(0, min(number, len(self._matches) - 1))

    def _confirm(self) -> None:
        self._send(matches[self._picked] if (matches := self._matches) else self.typed)

    def _send(self, line: str) -> None:
        self.refusal = self._give(line)
        if not self.refusal:
            self._app.close(self)

    def draw(self, canvas: Canvas) -> None:
        inner, lines = _WIDTH - 52, (self.refusal or self._hint).splitlines()
        said = [row for line in lines for row in canvas.wrap(line, inner, 12)][:10]
        listed = min(len(self._offers), _MOST_SHOWN) * _PITCH
        box = FRect(0, 0, _WIDTH, 200 + len(said) * line_height(12) + listed).move_to(center=canvas.area.center)
        room = box.inflate(-52, -52)
        canvas.box(canvas.area, theme.VEIL, radius=0)
        canvas.hotspot("outside", canvas.area, partial(self._app.close, self))
        canvas.hotspot("entry", box)
        canvas.box(box, theme.TIP[:3], blend(theme.EDGE, theme.GOLD, 0.6), 12)
        canvas.label(self._title, (room.x, room.y + 12), 24, theme.GOLD, bold=True, width=room.w)
        line = FRect(room.x, room.y + 44, room.w, 40)
        canvas.box(line, theme.WELL, theme.DANGER if self.refusal else theme.GOLD)
        canvas.label(f"{self.typed[-64:]}|", (line.x + 12, line.centery), 16, width=line.w - 24)
        self._draw_offers(canvas, FRect(room.x, line.bottom + 8, room.w, listed))
        for number, row in enumerate(said):
            at = (room.x, line.bottom + listed + 20 + number * line_height(12))
            canvas.label(row, at, 12, theme.DANGER if self.refusal else theme.MUTED)
        confirm, cancel = columns(FRect(room.x, room.bottom - 38, room.w, 38), 2, 8)
        canvas.button("OK", confirm, self._confirm, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")

    def _draw_offers(self, canvas: Canvas, room: FRect) -> None:
        matches = self._matches
        first = max(0, min(self._picked - _MOST_SHOWN // 2, len(matches) - _MOST_SHOWN))
        track = FRect(room.right + 6, room.y, 5, room.h)
        scrollbar(canvas, track, first, _MOST_SHOWN, len(matches), lambda row: self._pick(row + _MOST_SHOWN // 2))
        for number, offer in enumerate(matches[first : first + _MOST_SHOWN]):
            row = FRect(room.x, room.y + number * _PITCH, room.w, _PITCH - 2)
            if canvas.hotspot(offer, row, partial(self._send, offer)) or first + number == self._picked:
                canvas.box(row, theme.BUTTON_HOVER if first + number == self._picked else theme.BUTTON)
            name = canvas.label(offer, (row.x + 12, row.centery), 13, bold=True, width=row.w - 24)
            left = max(name.right + 12, row.x + 170)
            if left < row.right - 40:
                canvas.label(self._offers[offer], (left, row.centery), 11, theme.MUTED, width=row.right - left - 8)
