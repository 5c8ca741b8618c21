"""The builder's left: the form's pages, and the sheet's text as one more of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event, FRect

from game.engine.problems import InputError
from game.engine.showing.forms import Change, Form, Page
from game.play.building.workshop import Workshop
from game.ui import theme
from game.ui.app import App
from game.ui.builder.editor import Editor
from game.ui.builder.verdict import Verdict
from game.ui.canvas import Canvas, below, columns
from game.ui.clipboard import clipboard
from game.ui.focus import Focus
from game.ui.forms import FormView
from game.ui.forms.gallery import Gallery
from game.ui.forms.view import TABS
from game.ui.scenes.dialog import problem_dialog

TEXT = "Text"
_PAUSE = 0.35  # seconds without typing, after which the text is read


class Bench:
    """One ruleset's sheet in hand, with all that the screen remembers of it."""

    def __init__(self, app: App, shop: Workshop, focus: Focus, paste_sheet: Callable[[str], object]) -> None:
        self._app, self.shop, self._focus, self._paste_sheet = app, shop, focus, paste_sheet
        self.view = FormView(app, self._apply, focus)
        self.editor = Editor(app, self._typed, has_remarks=shop.careers.suffix == ".toml")
        self.view.gallery = Gallery()
        self.verdict = Verdict(self.go_to)
        self.quiet = 0.0
        """Seconds since the last edit."""
        self._titles: list[str] = []
        self.begin()

    @property
    def is_on_text(self) -> bool:
        return self.view.page == TEXT or self.shop.review.form is None

    @property
    def is_moving(self) -> bool:
        return self.view.is_moving or self.shop.review.text != self.shop.text

    def begin(self) -> None:
        """Another character has been taken up."""
        self.verdict.before, self.verdict.news, self.verdict.first, self.view.refusal = None, (), 0, ""
        self._show()
        self.editor.go_to(1)

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self.quiet += seconds
        if not self.is_on_text and self.shop.review.text != self.shop.text:
            self.shop.read()  # a choice on an outdated page would drop what has been typed since
        elif self.quiet >= _PAUSE:
            self.shop.catch_up()
        self._show()

    def _show(self) -> None:
        self.editor.show(self.shop.text, self.shop.review.reading.problems)

    def change(self, act: Callable[[], object], at_once: bool = True, joins: bool = False) -> bool:
        """Do something to the sheet. Returns whether it was allowed."""
        before = self.shop.sound
        try:
            act()
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems, "That is too long"))
            return False
        self.quiet, self.verdict.news, self.view.refusal = 0, (), ""
        self.verdict.before = self.verdict.before if joins else before
        if at_once:
            self.shop.catch_up()
        self._show()
        return True

    def _apply(self, change: Change[str]) -> None:
        joins = self.view.is_moving
        if self.change(partial(self.shop.edit, change.subject, joins), at_once=False, joins=joins):
            self.shop.read()  # even if the text is the same, so that the next dice differ
            self.verdict.news, self.verdict.first = change.news, 0

    def _typed(self, text: str, joins: bool) -> bool:
        return self.change(partial(self.shop.edit, text, joins), at_once=False, joins=joins)

    def paste(self, text: str) -> None:
        buffer = self.editor.buffer
        if text and len(buffer.selected) == len(buffer.text):
            self._paste_sheet(text)
        elif text:
            self.editor.edit(partial(buffer.insert, text))

    def type(self, event: Event) -> bool:
        """Returns whether the editor took it."""
        if event.type == pygame.TEXTINPUT and hasattr(event, "lines"):
            self.paste(event.lines)
            return True
        return self.editor.handle(event)

    def go_to(self, line: int) -> None:
        self.view.turn_to(TEXT)
        self._focus.name = None
        self.editor.go_to(line)

    def go_to_next_problem(self) -> None:
        if lines := sorted({each.line for each in self.shop.review.reading.problems if each.line and not each.file}):
            self.go_to(next((line for line in lines if line > self.editor.line), lines[0]))

    def _enter(self) -> None:
        if self._focus.name is None:
            self.editor.press()
        self._focus.name = None

    def draw(self, canvas: Canvas, room: FRect, has_keys: bool) -> None:
        form = self.shop.review.form
        if self.shop.careers.builder:
            # While the text does not read, the other tabs stay in their places and lead nowhere.
            self._titles = [page.title for page in form.pages] if form else self._titles
            pages = form.pages if form else tuple(Page[str](title, ()) for title in self._titles)
            # It stays on the text, or the keystroke that mends the sheet would take the editor away.
            self.view.page = TEXT if form is None else self.view.page
            self.view.barred = "" if form else "this page needs a sheet that can be read; mend its text, or undo"
            self.view.draw(canvas, room, replace(form or Form(()), pages=(*pages, Page(TEXT, ()))))
            room = below(room, room.y + TABS - 4)
        if self.is_on_text:
            self._draw_tools(canvas, room.move_to(h=28))
            self.editor.draw(canvas, below(room, room.y + 34), has_keys, self._enter)

    def _draw_tools(self, canvas: Canvas, row: FRect) -> None:
        buffer, idle = self.editor.buffer, "Select some text first."
        tools: list[tuple[str, Callable[[], object], str, str]] = [
            ("Cut", partial(self.editor.edit, buffer.cut), "Cut the selection (Ctrl+X).", idle),
            ("Copy", buffer.copy, "Copy the selection (Ctrl+C).", idle),
            ("Paste", lambda: self.paste(clipboard()), "Paste at the caret (Ctrl+V).", ""),
            ("Select all", buffer.select_all, "Select the whole text (Ctrl+A).", ""),
        ]
        for cell, (name, action, tip, why) in zip(columns(row.move_to(w=324), len(tools)), tools, strict=True):
            why *= not buffer.selected
            canvas.button(name, cell, action, enabled=not why, tip=f"{tip}\n{why}".strip())
        whole, tip = FRect(row.x + 328, row.y, 150, row.h), "Replace all of the text with what is on the clipboard."
        canvas.button("Paste a whole sheet", whole, lambda: self._paste_sheet(clipboard()), tip=tip)
        canvas.label(f"Line {self.editor.line}", (row.right - 4, row.centery), 12, theme.FAINT, anchor="midright")
