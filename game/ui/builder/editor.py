"""The box in which a sheet's text is edited."""

import re
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.draw.ink import blend
from game.draw.scene import Colour
from game.engine.problems import Problem
from game.ui import theme
from game.ui.app import App
from game.ui.builder.galley import NOTE_SIZE, SIZE, Galley, Row, shown
from game.ui.canvas import Canvas
from game.ui.forms.buffer import Buffer
from game.ui.forms.entry import SELECTION
from game.ui.keys import ENTER, chord_of

_PITCH, _GUTTER, _BAR = 19, 46, 14
_DOUBLE_CLICK = 400  # milliseconds
_HEADING = re.compile(r"\s*\[\[?[^\]=,]*\]\]?\s*$")
_KEY = re.compile(r"[^:=#\"{]{1,32}(?::(?= |$)|=)")
_KEY_INK = blend(theme.LINK, theme.TEXT, 0.25)


class Editor:
    def __init__(self, app: App, changed: Callable[[str, bool], bool], has_remarks: bool) -> None:
        """`changed` is given each new text, and whether it only carries on the last edit. It may refuse one.

        Unless the text `has_remarks`, a line that begins with # is a heading, as on a forum.
        """
        self._hash_ink = theme.FAINT if has_remarks else theme.GOLD
        self._app, self._changed, self.buffer = app, changed, Buffer()
        self._galley = Galley(app.canvas, 500)
        self._problems: Sequence[Problem] = ()
        self._room, self.first = FRect(0, 0, 500, 500), 0
        self._goal: float | None = None
        """How far across the caret wants to be, as it moves up and down past shorter rows."""
        self._run: tuple[str, int] | None = None
        """What kind the last edit was, and where it left the caret."""
        self._clicked = (-_DOUBLE_CLICK, -1)
        self._composing = ""

    @property
    def _rows(self) -> int:
        return max(1, int(self._room.h // _PITCH))

    @property
    def line(self) -> int:
        """The caret's."""
        return self._galley[self._galley.index_of(self.buffer.caret)].line

    def show(self, text: str, problems: Sequence[Problem]) -> None:
        is_new, top = text != self.buffer.text, self._galley[self.first]
        if is_new:
            self.buffer.follow(text)
            self._run = None
        has_moved, self._problems = problems != self._problems, problems
        self._galley.set(text, problems)
        if is_new:
            self._reveal()
        elif has_moved:  # messages above come and go without moving what is in sight
            self.first = self._galley.index_of(top.start)

    def go_to(self, line: int) -> None:
        self.buffer.move(self._galley.first_of(line).start)
        index = self._galley.index_of(self.buffer.caret)
        if not self.first <= index < self.first + self._rows - 4:
            self.first = max(0, index - self._rows // 3)

    def edit(self, change: Callable[[], object], kind: str = "") -> None:
        """Edits of one `kind`, with the caret left alone between them, are undone together."""
        buffer = self.buffer
        selection = buffer.caret, buffer.anchor
        before, joins = buffer.text, bool(kind) and self._run == (kind, buffer.caret) and not buffer.selected
        change()
        self._goal = None
        if buffer.text != before:
            self._run = kind, buffer.caret
            if not self._changed(buffer.text, joins):
                buffer.text, (buffer.caret, buffer.anchor), self._run = before, selection, None
            self._galley.set(buffer.text, self._problems)
        self._reveal()

    def handle(self, event: Event) -> bool:
        """Returns whether the event was its own."""
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._composing, self._run = "", None if event.text == " " else self._run
            self.edit(partial(self.buffer.insert, event.text), "typing")
        elif event.type == pygame.KEYDOWN:
            return self._key(event)
        else:
            return False
        return True

    def _key(self, event: Event) -> bool:
        buffer, galley, chord = self.buffer, self._galley, chord_of(event)
        index, selects, is_plain = galley.index_of(buffer.caret), "Shift+" in chord, "Ctrl+" not in chord
        row, page = galley[index], self._rows - 1
        rise = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -page, pygame.K_PAGEDOWN: page}.get(event.key)
        if rise and is_plain:
            goal, to = galley.x_of(row, buffer.caret) if self._goal is None else self._goal, index + rise
            while 0 <= to < len(galley) and galley[to].note:
                to += 1 if rise > 0 else -1
            offset = 0 if to < 0 else len(buffer.text) if to >= len(galley) else galley.offset_at(galley[to], goal)
            self.first += rise * (abs(rise) > 1)
            self.edit(partial(buffer.move, offset, selects))
            self._goal = goal
        elif event.key in (pygame.K_HOME, pygame.K_END) and is_plain:
            self.edit(partial(buffer.move, row.start if event.key == pygame.K_HOME else galley.last_of(row), selects))
        elif event.key in ENTER and is_plain:
            before = buffer.text[galley.first_of(galley[galley.index_of(buffer.span[0])].line).start : buffer.span[0]]
            self.edit(partial(buffer.insert, "\n" + before[: len(before) - len(before.lstrip(" \t"))]))
        else:
            taken: list[bool] = []
            rubs_out = event.key in (pygame.K_BACKSPACE, pygame.K_DELETE)
            first = self.first
            self.edit(lambda: taken.append(buffer.key(event)), "rubbing" * rubs_out)
            if not taken[0] or chord in ("Ctrl+A", "Ctrl+C"):
                self.first = first
            return taken[0]
        return True

    def scroll(self, rows: int) -> None:
        self.first += rows

    def _reveal(self) -> None:
        index = self._galley.index_of(self.buffer.caret)
        self.first = max(0, min(self.first, index), index - self._rows + 1)

    def press(self) -> None:
        """Put the caret under the mouse, and select as far as that is dragged."""
        if (mouse := self._app.mouse) is None:
            return
        self._point(mouse, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        (then, place), self._clicked = self._clicked, (now := pygame.time.get_ticks(), self.buffer.caret)
        if place == self.buffer.caret and now - then < _DOUBLE_CLICK:
            self.buffer.select_word()
        else:
            self._app.drag(self._point)

    def _point(self, pixel: tuple[int, int], selects: bool = True) -> None:
        x, y = self._app.canvas.from_pixel(pixel)
        row = self._galley[self.first + int((y - self._room.y) // _PITCH)]
        self.edit(partial(self.buffer.move, self._galley.offset_at(row, x - self._room.x), selects))

    def draw(self, canvas: Canvas, rect: FRect, has_keys: bool, enter: Callable[[], object]) -> None:
        """`enter` is what a press on the text does."""
        self._room = room = FRect(rect.x + _GUTTER + 8, rect.y + 6, rect.w - _GUTTER - 8 - _BAR, rect.h - 12)
        if self._galley.frame != (canvas.scale, room.w - 10):
            top, self._galley = self._galley[self.first], Galley(canvas, room.w - 10)
            self._galley.set(self.buffer.text, self._problems)
            self.first = self._galley.index_of(top.start)
        galley = self._galley
        # It scrolls past its end, so that the last lines can be had above the keyboard on the screen.
        last = max(0, len(galley) - self._rows * 2 // 3)
        self.first = max(0, min(self.first, last))
        canvas.hotspot("editor", rect, enter)
        canvas.box(rect, theme.WELL, blend(theme.EDGE, theme.GOLD, 0.6 * has_keys), 8)
        canvas.box(FRect(rect.x + _GUTTER, rect.y + 1, 1, rect.h - 2), theme.BUTTON_OFF, radius=0)
        clip, at = canvas.surface.get_clip(), galley.index_of(self.buffer.caret)
        canvas.surface.set_clip(canvas.pixels(rect.inflate(-2, -2)))
        for index in range(self.first, min(self.first + self._rows, len(galley))):
            strip = FRect(rect.x, room.y + (index - self.first) * _PITCH, rect.w - _BAR, _PITCH)
            self._draw_row(canvas, strip, galley[index], index == at and has_keys)
        canvas.surface.set_clip(clip)
        if len(galley) > self._rows or self.first:
            self._draw_bar(canvas, FRect(rect.right - _BAR, room.y, _BAR, room.h), last)
        if has_keys and self.first <= at < self.first + self._rows:
            left = room.x + galley.x_of(galley[at], self.buffer.caret)
            self._draw_caret(canvas, FRect(left, room.y + (at - self.first) * _PITCH + 1, 1.5, _PITCH - 2))

    def _draw_row(self, canvas: Canvas, strip: FRect, row: Row, has_caret: bool) -> None:
        galley, text, left = self._galley, self.buffer.text, self._room.x
        tone = _tone(row.is_error if row.note else galley.marks[row.line]) if row.line in galley.marks else None
        if tone or has_caret:
            canvas.box(strip, (*(tone or theme.TEXT), 44 if tone and not row.note else 20 if tone else 12), radius=0)
        if tone:
            canvas.box(strip.move_to(x=strip.x + _GUTTER - 1, w=3), tone, radius=0)
        if row.note and tone:
            canvas.label(row.note, (left + 10, strip.centery), NOTE_SIZE, tone)
            return
        if is_first := text[max(0, row.start - 1) : row.start] in ("", "\n"):
            ink = tone or (theme.TEXT if has_caret else theme.FAINT)
            canvas.label(str(row.line), (strip.x + _GUTTER - 7, strip.centery), 11, ink, anchor="midright")
        start, end = self.buffer.span
        if start < end and start <= row.end and end > row.start:
            x, right = galley.x_of(row, start), galley.x_of(row, end) + 5 * (end > row.end)
            canvas.box(FRect(left + x, strip.y, right - x, strip.h), SELECTION, radius=0)
        words = text[row.start : row.end]
        head = words if is_first else text[(begin := text.rfind("\n", 0, row.start) + 1) : begin + 40]
        ink = self._hash_ink if head.lstrip().startswith("#") else theme.GOLD if _HEADING.match(head) else theme.TEXT
        key = found.end() if is_first and ink == theme.TEXT and (found := _KEY.match(words)) else 0
        for offset, piece, colour in ((0, words[:key], _KEY_INK), (key, words[key:], ink)):
            if piece.strip():
                canvas.label(shown(piece), (left + galley.x_of(row, row.start + offset), strip.centery), SIZE, colour)

    def _draw_caret(self, canvas: Canvas, caret: FRect) -> None:
        canvas.box(caret, theme.GOLD, radius=0)
        pygame.key.set_text_input_rect(canvas.pixels(caret))  # where an input method offers its letters
        if self._composing:
            box = caret.move_to(w=canvas.measure(self._composing, SIZE) + 8).clamp(self._room)
            canvas.box(box, theme.BUTTON, theme.GOLD, 3)
            canvas.label(self._composing, box.center, SIZE, anchor="center")

    def _draw_bar(self, canvas: Canvas, track: FRect, last: int) -> None:
        """It is dragged, since paging through a long sheet would take too many clicks."""
        height = max(24, track.h * self._rows / (last + self._rows))

        def follow(pixel: tuple[int, int]) -> None:
            self.first = round(last * (canvas.from_pixel(pixel)[1] - track.y - height / 2) / max(1, track.h - height))

        hovered = canvas.hotspot("scroll the text", track, partial(self._app.drag, follow))
        top = track.y + (track.h - height) * self.first / max(last, 1)
        canvas.box(FRect(track.x + 4, top, 6, height), theme.MUTED if hovered else theme.EDGE, radius=3)
        lines = self._galley[len(self._galley)].line
        for line, is_error in self._galley.marks.items():
            y = track.y + (track.h - 3) * min(1, line / lines)
            canvas.box(FRect(track.x + 2, y, 10, 3), _tone(is_error), radius=0)


def _tone(is_error: bool) -> Colour:
    return theme.DANGER if is_error else theme.GOLD
