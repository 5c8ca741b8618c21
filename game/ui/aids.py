"""What lets every screen be worked by keys alone or by the mouse alone, and read in full."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.clipboard import pasted
from game.ui.focus import Focus
from game.ui.hud.tips import Line, draw_tip, tip_lines
from game.ui.keys import command_of

_ROWS = ("1234567890-+", "qwertyuiop,.", "asdfghjkl':/", "zxcvbnm_()|~")
_SHIFTED = ('[]{}="#;*%<>', "QWERTYUIOP!?", "ASDFGHJKL&@\\", "ZXCVBNM^$()~")
_KEY, _GAP = 30, 3


class Roamer:
    """A ring that keys move among all that can be clicked or pointed at. It stands in for the mouse."""

    def __init__(self) -> None:
        self._focus: Focus | None = None

    def stop(self) -> None:
        self._focus = None

    def has_used(self, event: Event) -> bool:
        """Whether this is only the letter of the Space that has pressed a button."""
        return self._focus is not None and event.type == pygame.TEXTINPUT and event.text == " "

    def key(self, canvas: Canvas, event: Event) -> bool:
        """Returns whether the key was its own."""
        if command_of(event) == "roam" and self._focus is None:
            self._focus = Focus(reads=True)
            return self._focus.key(canvas, pygame.K_TAB)
        if self._focus and (command_of(event) == "roam" or event.key == pygame.K_ESCAPE):
            self.stop()
            return True
        return self._focus is not None and self._focus.key(canvas, event.key)

    def pixel(self, canvas: Canvas) -> tuple[int, int] | None:
        spot = self._focus and self._focus.current(canvas)
        return canvas.pixels(spot.rect).center if spot else None

    def draw(self, canvas: Canvas) -> None:
        if self._focus:
            self._focus.draw_ring(canvas)


class Keypad:
    """Letters to click, wherever something can be typed."""

    def __init__(self) -> None:
        self._is_open = self._is_shifted = False

    def draw(self, canvas: Canvas, send: Callable[[Event], object], lift: float) -> None:
        foot = canvas.area.bottom - 10
        toggle = FRect(10, foot - lift - 28, 96, 28)
        switch = partial(setattr, self, "_is_open", not self._is_open)
        canvas.button("Keyboard", toggle, switch, chosen=self._is_open, tip="Type with the mouse.")
        if not self._is_open:
            return
        pitch = _KEY + _GAP
        box = FRect(toggle.right + 6, 0, len(_ROWS[0]) * pitch + 13, (len(_ROWS) + 1) * pitch + 13)
        box.bottom = foot
        canvas.hotspot("keypad", box)
        canvas.box(box, theme.TIP[:3], theme.EDGE, 8)

        def place(row: int, column: int, span: int = 1) -> FRect:
            return FRect(box.x + 8 + column * pitch, box.y + 8 + row * pitch, span * pitch - _GAP, _KEY)

        for row, letters in enumerate(_SHIFTED if self._is_shifted else _ROWS):
            for column, letter in enumerate(letters):
                canvas.button(f"key {letter}", place(row, column), partial(send, _typed(letter)), letter)
        last, shift = len(_ROWS), partial(setattr, self, "_is_shifted", not self._is_shifted)
        canvas.button("key Capitals", place(last, 0, 3), shift, "Capitals", chosen=self._is_shifted)
        canvas.button("key Space", place(last, 3, 2), partial(send, _typed(" ")), "Space")
        canvas.button("key Paste", place(last, 5, 2), lambda: send(pasted()), "Paste")
        for column, label, key in ((7, "Rub out", pygame.K_BACKSPACE), (10, "Enter", pygame.K_RETURN)):
            canvas.button(
                f"key {label}",
                place(last, column, min(3, len(_ROWS[0]) - column)),
                partial(send, Event(pygame.KEYDOWN, key=key)),
                label,
            )


def _typed(letter: str) -> Event:
    return Event(pygame.TEXTINPUT, text=letter)


def draw_leftover_tip(canvas: Canvas) -> None:
    """What the mouse is on, if its screen has not told: a control's tip, or the whole of words that were cut short."""
    if canvas.mouse and not canvas.has_tip:
        hovered = canvas.hovered()
        lines = tip_lines(hovered.tip) if hovered and hovered.tip else [Line(canvas.cut_words, theme.TEXT)]
        if lines[0].words:
            draw_tip(canvas, canvas.mouse, canvas.area, lines)
