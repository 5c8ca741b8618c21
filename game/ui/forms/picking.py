"""The list that a pick opens into, with the whole of one entry beside it."""

from collections.abc import Callable
from functools import partial
from typing import Generic

import pygame
from pygame import Event, FRect

from game.engine.showing.forms import Choice, Pick, S
from game.engine.showing.looks import LOOKS
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, below, columns, line_height, sentence
from game.ui.forms.pictures import clauses_within, draw_picture, offers_looks, picture_of
from game.ui.keys import ENTER, erased
from game.ui.scene import Scene
from game.ui.widgets import form_box, scrollbar

_PITCH, _MOST_ROWS, _LEAST_ROWS, _WIDTH, _ASIDE, _LONGEST = 32, 14, 9, 900, 290, 60
_MOVES = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -_MOST_ROWS, pygame.K_PAGEDOWN: _MOST_ROWS}
_MOVES |= {pygame.K_HOME: -9999, pygame.K_END: 9999}


class PickScene(Scene, Generic[S]):
    lies_over = takes_text = True

    def __init__(self, app: App, pick: Pick[S], take: Callable[[Choice[S]], object]) -> None:
        """It closes before `take`."""
        self._app, self._pick, self._take = app, pick, take
        self._rows = max(_LEAST_ROWS, min(len(pick.choices), _MOST_ROWS))
        self._are_looks = offers_looks(pick)
        self._list = FRect()
        self._retype("")
        self._at = next((n for n, choice in enumerate(pick.choices) if choice.is_on), 0)
        self._first = self._at - self._rows // 2

    def _retype(self, typed: str) -> None:
        """Those named by it come before those that only mention it."""
        self._typed, sought = typed.lstrip()[:_LONGEST], " ".join(typed.casefold().split())
        found = (c for c in self._pick.choices if all(w in f"{c.label} {c.detail}".casefold() for w in sought.split()))
        self.matches = sorted(found, key=lambda choice: _unlikeness(choice.label.casefold(), sought))
        self._at = self._first = 0

    def _choose(self, index: int) -> None:
        self._at = index
        if self.matches and not self.matches[index].refusal:
            self._app.close(self)
            self._take(self.matches[index])

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT:
            self._retype(self._typed + event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self._first -= 3 * event.y
        elif event.type == pygame.MOUSEMOTION and self._list.collidepoint(at := self._app.canvas.from_pixel(event.pos)):
            self._at = max(0, min(self._first + int((at[1] - self._list.y) // _PITCH), len(self.matches) - 1))
        elif (left := erased(self._typed, event)) is not None:
            self._retype(left)
        elif key in _MOVES:
            self._at = max(0, min(self._at + _MOVES[key], len(self.matches) - 1))
            self._first = max(min(self._first, self._at), self._at - self._rows + 1)
        elif key in ENTER:
            self._choose(self._at)
        elif key == pygame.K_ESCAPE:
            self._app.close(self)

    def draw(self, canvas: Canvas) -> None:
        canvas.hotspot("outside", canvas.area, partial(self._app.close, self))
        room = form_box(canvas, (_WIDTH, self._rows * _PITCH + 140), self._pick.label)
        canvas.hotspot("list", room.inflate(52, 52))
        entry = FRect(room.x, room.y + 42, room.w - _ASIDE - 26, 34)
        canvas.box(entry, theme.WELL, theme.GOLD)
        caret = canvas.label(f"{self._typed}|", (entry.x + 10, entry.centery), width=entry.w - 20)
        if not self._typed:
            canvas.label(f"Type to find one of {len(self.matches)}", caret.midright, 13, theme.FAINT)
        self._draw_list(canvas, FRect(entry.x, entry.bottom + 12, entry.w, self._rows * _PITCH))
        aside = FRect(room.right - _ASIDE, entry.y, _ASIDE, room.bottom - entry.y - 46)
        canvas.box(aside, theme.BUTTON_OFF, theme.EDGE, 8)
        choice = self.matches[self._at] if self.matches else None
        if choice:
            self._draw_whole(canvas, aside.inflate(-28, -28), choice)
        take, cancel = columns(FRect(aside.x, room.bottom - 36, aside.w, 36), 2, 6)
        is_free = choice is not None and not choice.refusal
        why = "" if is_free else f"Choose\n{sentence(choice.refusal if choice else 'there is nothing to choose')}"
        choose = partial(self._choose, self._at)
        canvas.button("Choose", take, choose, key="Enter", chosen=is_free, enabled=is_free, tip=why)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        first = self._first = max(0, min(self._first, len(self.matches) - self._rows))
        self._list = room
        indent = 40 if self._are_looks or any(choice.emblem for choice in self._pick.choices) else 12
        for index, choice in enumerate(self.matches[first : first + self._rows], first):
            row = FRect(room.x, room.y + (index - first) * _PITCH, room.w, _PITCH - 2)
            canvas.hotspot(f"entry {choice.label}", row, partial(self._choose, index))
            is_at = index == self._at
            fill = theme.BUTTON_CHOSEN if choice.is_on else theme.BUTTON if is_at else theme.BUTTON_OFF
            canvas.box(row, fill, theme.TEXT if is_at else theme.GOLD if choice.is_on else None)
            icon = FRect(row.x + 6, row.y + 2, 26, 26)
            draw_picture(canvas, icon, picture := picture_of(choice, self._are_looks))
            if picture and choice.refusal:
                canvas.box(icon, (*fill, 150), radius=0)
            ink, at = theme.FAINT if choice.refusal else theme.TEXT, (row.x + indent, row.centery)
            name = canvas.label(choice.label, at, 13, ink, bold=True, width=row.w - indent - 10)
            detail = clauses_within(canvas, choice.detail, row.right - name.right - 24)
            ink = theme.FAINT if choice.refusal else theme.TEXT if choice.is_on else theme.MUTED
            canvas.label(detail, (row.right - 10, row.centery), 11, ink, anchor="midright")
        if not self.matches:
            words = "Nothing goes by that name." if self._typed else "There is nothing to choose from."
            canvas.label(words, room.center, 14, theme.MUTED, anchor="center")
        track = FRect(room.right + 8, room.y, 6, room.h)
        scrollbar(canvas, track, first, self._rows, len(self.matches), partial(setattr, self, "_first"))

    def _draw_whole(self, canvas: Canvas, room: FRect, choice: Choice[S]) -> None:
        if picture := picture_of(choice, self._are_looks):
            draw_picture(canvas, place := room.move_to(h=140 if picture in LOOKS else 64), picture)
            room = below(room, place.bottom + 8)
        top = room.y
        for words, size, ink in (
            (choice.label, 17, theme.GOLD),
            (choice.detail, 12, theme.TEXT),
            (choice.refusal and sentence(choice.refusal), 12, theme.DANGER),
            (choice.help or self._pick.help, 12, theme.MUTED),
        ):
            lines = [line for part in words.splitlines() for line in canvas.wrap(part, room.w, size, size > 12)]
            fitting = max(0, int((room.bottom + 8 - top) / line_height(size)))
            for line in (
                lines if len(lines) <= fitting else [*lines[: fitting - 1], " ".join(lines[fitting - 1 :])][:fitting]
            ):
                canvas.label(line, (room.x, top), size, ink, bold=size > 12, anchor="topleft", width=room.w + 1)
                top += line_height(size)
            top += 7 * bool(lines)


def _unlikeness(label: str, sought: str) -> tuple[bool, ...]:
    return label != sought, not label.startswith(sought), sought not in label
