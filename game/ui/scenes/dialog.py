"""A box with a heading, some lines and a row of choices, worked by mouse or keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.draw.ink import blend
from game.draw.scene import Colour
from game.engine.problems import Problem
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, line_height
from game.ui.scene import Scene
from game.ui.widgets import scrollbar

_PADDING, _BUTTON, _MOST_IN_A_ROW = 26, 38, 5
_NARROW_PADDING = 14
_TALLEST, _PICTURE = 440, (100, 32)
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_TAB: 1}
_SCROLLS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Choice(NamedTuple):
    """The dialog closes before its action runs."""

    label: str
    action: Callable[[], object] | None = None


class Row(NamedTuple):
    """A line of text, with `lead` in a column before it."""

    words: str
    colour: Colour = theme.TEXT
    lead: str = ""
    picture: Callable[[Canvas, FRect], object] | None = None
    """Drawn before the lead, in a room that makes the row taller."""


class Dialog(Scene):
    lies_over = True

    def __init__(
        self,
        app: App,
        title: str,
        rows: Sequence[Row],
        choices: Sequence[Choice] = (Choice("Close"),),
        *,
        colour: Colour = theme.GOLD,
        width: float = 560,
        must_answer: bool = False,
        focus: int = 0,
        across: int = _MOST_IN_A_ROW,
    ) -> None:
        """One that must be answered is about the board, so it sits in the corner and leaves the board in sight."""
        self.app, self.title, self.rows, self.choices = app, title, rows, choices
        self._colour, self._width, self._must_answer = colour, width, must_answer
        self._focus, self._first_row, self._across = focus, 0, across

    def choose(self, choice: Choice) -> None:
        self.app.close(self)
        if choice.action:
            choice.action()

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._first_row -= event.y * 3
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.choose(self.choices[self._focus])
        elif event.key == pygame.K_ESCAPE and not self._must_answer:
            self.app.close(self)
        elif self._must_answer and event.key in _SCROLLS:  # its choices may be one above another
            self._focus = (self._focus + _SCROLLS[event.key]) % len(self.choices)
        else:
            self._focus = (self._focus + _STEPS.get(event.key, 0)) % len(self.choices)
            self._first_row += _SCROLLS.get(event.key, 0)

    def draw(self, canvas: Canvas) -> None:
        margin = (_PICTURE[0] + 12) * any(row.picture for row in self.rows)
        indent = margin + min(200, max((canvas.measure(row.lead, 13, True) + 18 for row in self.rows), default=0))
        padding = _NARROW_PADDING if self._must_answer else _PADDING
        inner = self._width - 2 * padding
        lines = [
            (
                row._replace(words=words, lead="", picture=None) if number else row._replace(words=words),
                indent * bool(row.lead),
            )
            for row in self.rows
            for number, words in enumerate(canvas.wrap(row.words, inner - indent * bool(row.lead)) or [""])
        ]
        pitch = _PICTURE[1] + 3 if margin else line_height(13) + 2
        shown = min(len(lines), int(_TALLEST / pitch))
        self._first_row = max(0, min(self._first_row, len(lines) - shown))
        widest = max(canvas.measure(choice.label, 13, True) for choice in self.choices) + 20
        across = max(1, min(len(self.choices), self._across, int((inner + 8) / widest)))
        height = 2 * padding + 56 + shown * pitch + -(-len(self.choices) // across) * (_BUTTON + 6)
        box = FRect(0, 0, self._width, height).move_to(center=canvas.area.center)

        if self._must_answer:
            box.bottomright = (canvas.area.right - 10, canvas.area.bottom - 10)
        else:
            canvas.box(canvas.area, theme.VEIL, radius=0)
        canvas.box(box, theme.TIP[:3] if self._must_answer else theme.TIP, blend(theme.EDGE, self._colour, 0.6), 12)
        left, top = box.x + padding, box.y + padding
        canvas.label(self.title, (left, top + 12), 24, self._colour, bold=True, width=inner)
        if shown < len(lines):
            track = FRect(box.right - padding / 2 - 3, top + 40, 6, shown * pitch)
            scrollbar(canvas, track, self._first_row, shown, len(lines), partial(setattr, self, "_first_row"))
        for number, (line, inset) in enumerate(lines[self._first_row : self._first_row + shown]):
            y = top + 50 + number * pitch
            if line.picture:
                line.picture(canvas, FRect((0, 0), _PICTURE).move_to(midleft=(left, y)))
            canvas.label(line.lead, (left + margin, y), 13, theme.GOLD, bold=True, width=max(1, indent - margin - 8))
            canvas.label(line.words, (left + inset, y), 13, line.colour)

        top += 62 + shown * pitch
        for index, choice in enumerate(self.choices):
            down, along = divmod(index, across)
            rect = FRect(
                left + along * (inner + 8) / across, top + down * (_BUTTON + 6), (inner + 8) / across - 8, _BUTTON
            )
            canvas.button(choice.label, rect, partial(self.choose, choice), chosen=index == self._focus)


def problem_dialog(app: App, problems: Sequence[Problem], title: str = "") -> Dialog:
    """Every problem, with its file and place, as the command line would give it."""
    failed = any(problem.severity == "error" for problem in problems)
    rows = [Row(str(problem), theme.TEXT if problem.severity == "error" else theme.MUTED) for problem in problems]
    title = title or ("This cannot be played yet" if failed else "Read, with warnings")
    return Dialog(app, title, rows, colour=theme.DANGER if failed else theme.GOLD, width=860)


def confirmation(app: App, title: str, words: str, deed: str, action: Callable[[], object]) -> Dialog:
    """Before what cannot be undone. Cancel comes first, so a second Enter does no harm."""
    return Dialog(app, title, [Row(words)], [Choice("Cancel"), Choice(deed, action)])
