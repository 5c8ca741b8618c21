"""The box in which a form's line of text is typed."""

from collections.abc import Callable
from functools import partial
from typing import Generic

import pygame
from pygame import Event, FRect

from game.engine.problems import InputError
from game.engine.showing.forms import Change, S, Typed
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, columns, line_height, sentence
from game.ui.forms.buffer import Buffer
from game.ui.keys import ENTER
from game.ui.scene import Scene
from game.ui.widgets import form_box

SELECTION = (86, 140, 232, 110)
_WIDTH, _SIZE, _LONGEST = 640, 16, 1000


class EntryScene(Scene, Generic[S]):
    """It opens with the old line selected, so that typing replaces it."""

    lies_over = takes_text = True

    def __init__(self, app: App, typed: Typed[S], give: Callable[[Change[S]], object]) -> None:
        """It closes before `give`."""
        self._app, self._typed, self._give = app, typed, give
        self._line, self._refusal = Buffer(typed.value), ""
        self._line.select_all()
        self._first, self._lefts = 0, [0.0]
        """The first letter in sight, and where each from it on begins."""

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT:
            if len(self._line.text) - len(self._line.selected) + len(event.text) <= _LONGEST:
                self._line.insert(event.text.replace("\t", " "))
            else:
                self._refusal = f"This line holds at most {_LONGEST} letters. Type less."
        elif event.type != pygame.KEYDOWN or self._line.key(event):
            return
        elif event.key in ENTER:
            self._confirm()
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def _confirm(self) -> None:
        try:
            change = self._typed.enter(self._line.text.strip())
        except InputError as error:
            self._refusal = " ".join(sentence(problem.message) for problem in error.problems)
        else:
            self._app.close(self)
            self._give(change)

    def _press(self) -> None:
        def go(pixel: tuple[int, int], selects: bool = True) -> None:
            x, _ = self._app.canvas.from_pixel(pixel)
            self._line.move(self._first + min(range(len(self._lefts)), key=lambda n: abs(self._lefts[n] - x)), selects)

        go(self._app.mouse or (0, 0), selects=False)
        self._app.drag(go)

    def draw(self, canvas: Canvas) -> None:
        said = (self._refusal or self._typed.help or self._typed.note)[:800]
        height = 194 + len(canvas.wrap(said, _WIDTH - 52, 12)) * line_height(12)
        room = form_box(canvas, (_WIDTH, height), self._typed.label)
        box = FRect(room.x, room.y + 44, room.w, 40)
        canvas.hotspot("line", box, self._press)
        canvas.box(box, theme.WELL, theme.DANGER if self._refusal else theme.GOLD)
        self._draw_line(canvas, box.inflate(-24, -16))
        canvas.paragraph(said, (room.x, box.bottom + 8), room.w, 12, theme.DANGER if self._refusal else theme.MUTED)
        confirm, cancel = columns(FRect(room.x, room.bottom - 38, room.w, 38), 2, 8)
        canvas.button("OK", confirm, self._confirm, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")

    def _draw_line(self, canvas: Canvas, room: FRect) -> None:
        text, caret = self._line.text, self._line.caret
        first = max(min(self._first, max(0, caret - 8)), caret - 200)
        while canvas.measure(text[first:caret], _SIZE) > room.w:
            first += 1
        widths = (canvas.measure(text[first:end], _SIZE) for end in range(first, min(len(text), first + 200) + 1))
        self._first, self._lefts = first, [room.x + width for width in widths if width <= room.w]
        last = len(self._lefts) - 1
        left, right, at = (self._lefts[max(0, min(n - first, last))] for n in (*self._line.span, caret))
        canvas.box(FRect(left, room.y, right - left, room.h), SELECTION, radius=0)
        canvas.label(text[first : first + last], room.midleft, _SIZE)
        canvas.box(FRect(at, room.y, 1.5, room.h), theme.GOLD, radius=0)
