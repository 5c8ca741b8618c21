"""The log: what happened. Each line opens to its dice, its modifiers and its rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from game.draw.scene import Colour
from game.engine.events import Attacked, Ended, Entry, Event, Harmed, RoundBegan, WentOut
from game.engine.foresight.outlooks import Citation
from game.ui import theme
from game.ui.canvas import Canvas, line_height, sentence

_SIZE, _PADDING, _INDENT = 12, 9, 12
_FOLDED_SIZE, _OPEN_WIDTH, _HEADING = (350, 126), 480, 32
CLEARANCE = _FOLDED_SIZE[1] + 6
"""What lies so much higher than the log's foot is clear of it while it is folded."""
_PITCH = line_height(_SIZE)
_COLOURS: dict[type[Event], Colour] = {
    RoundBegan: theme.GOLD,
    Ended: theme.GOLD,
    Attacked: (255, 255, 255),
    Harmed: (255, 178, 140),
    WentOut: theme.DANGER,
}
_PLAIN = (196, 204, 220)


class _Row(NamedTuple):
    line: int
    """Its entry's place in the log."""
    words: str
    colour: Colour
    kind: str = ""


class LogBox:
    def __init__(self, cite: Callable[[Event], Citation], read: Callable[[Citation], object]) -> None:
        """`read` opens the manual."""
        self._cite, self._read = cite, read
        self.is_open = False
        self.opened: int | None = None
        """The line whose reasons are shown."""
        self.back = 0  # rows scrolled back from the newest
        self._log: Sequence[Entry[Event]] = ()
        self._seeks = False

    def toggle(self) -> None:
        self.is_open, self.back, self.opened = not self.is_open, 0, None

    def scroll(self, rows: int) -> None:
        self.back = max(0, self.back + rows)

    def open_line(self, line: int) -> None:
        """Or shut it, if it is open."""
        self.back *= self.is_open
        self.is_open, self.opened, self._seeks = True, None if line == self.opened else line, True

    def step(self, lines: int) -> None:
        if self._log:
            line = len(self._log) - 1 if self.opened is None else self.opened + lines
            self.opened, self._seeks = max(0, min(line, len(self._log) - 1)), True

    def read_rule(self) -> None:
        if self.opened is not None and self.opened < len(self._log):
            self._read(self._cite(self._log[self.opened].event))

    def box(self, room: FRect) -> FRect:
        return FRect((0, 0), (_OPEN_WIDTH, room.h) if self.is_open else _FOLDED_SIZE).move_to(
            bottomleft=room.bottomleft
        )

    def draw(self, canvas: Canvas, room: FRect, log: Sequence[Entry[Event]]) -> None:
        box, self._log = self.box(room), log
        fitting = int((box.h - _PADDING - _HEADING * self.is_open) / _PITCH)
        rows = self._shown(partial(self._rows, canvas, box.w - 2 * _PADDING - _INDENT - 10), fitting)
        if self.is_open:
            box = box.move_to(h=max(len(rows) * _PITCH + _HEADING + _PADDING, _FOLDED_SIZE[1])).move_to(
                bottom=box.bottom
            )
        canvas.hotspot("log", box, None if self.is_open else self.toggle)
        canvas.box(box, theme.PANEL[:3], theme.EDGE, 8)
        if self.is_open:
            self._draw_heading(canvas, box.move_to(h=_HEADING))
        else:
            canvas.label(canvas.keys.label("log"), (box.right - 6, box.y + 11), 10, theme.FAINT, anchor="midright")
        places = [FRect(box.x + 4, box.bottom - 5 - (n + 1) * _PITCH, box.w - 8, _PITCH) for n in range(len(rows))]
        for line in dict.fromkeys(row.line for row in rows):
            first, *rest = (place for place, row in zip(places, rows, strict=True) if row.line == line)
            whole = first.unionall(rest)
            if canvas.hotspot(f"log {line}", whole, partial(self.open_line, line)) or line == self.opened:
                canvas.box(whole, theme.BUTTON_OFF if line == self.opened else theme.BUTTON, theme.EDGE, 4)
        for place, row in zip(places, rows, strict=True):
            self._draw_row(canvas, place, row)

    def _shown(self, rows: Callable[[], Iterator[_Row]], fitting: int) -> list[_Row]:
        """From the bottom up. A line that has just been opened is scrolled into sight."""
        if self._seeks and (own := [n for n, row in enumerate(rows()) if row.line == self.opened]):
            self.back = max(min(self.back, own[0]), own[-1] + 1 - fitting)
        laid, self._seeks = list(islice(rows(), self.back + fitting)), False
        self.back = min(self.back, max(0, len(laid) - fitting))
        return laid[self.back :]

    def _draw_heading(self, canvas: Canvas, row: FRect) -> None:
        title = canvas.label("Log", (row.x + 12, row.centery), 15, theme.GOLD, bold=True)
        canvas.label(
            "Open a line for its dice, modifiers and rule.", (title.right + 12, row.centery + 1), 11, theme.MUTED
        )
        button = FRect(row.right - 82, row.y + 5, 76, 23)
        canvas.button("Close the log", button, self.toggle, "Close", key=canvas.keys.label("log"))

    def _draw_row(self, canvas: Canvas, place: FRect, row: _Row) -> None:
        x, y = place.x + _PADDING, place.centery
        if row.kind == "first":
            corners = ((-3.5, -2), (3.5, -2), (0, 3)) if row.line == self.opened else ((-2, -3), (2, 0), (-2, 3))
            canvas.polygon([(x - 1 + dx, y + dy) for dx, dy in corners], theme.FAINT)
        is_reason = row.kind in ("why", "rule")
        words = canvas.label(row.words, (x + 6 + _INDENT * is_reason, y), _SIZE - is_reason, row.colour)
        if row.kind == "rule":
            is_hovered = canvas.hotspot("log rule", words, self.read_rule)
            canvas.box(words.move_to(y=words.bottom - 2, h=1), theme.TEXT if is_hovered else theme.LINK, radius=0)

    def _rows(self, canvas: Canvas, width: float) -> Iterator[_Row]:
        """The newest row first, so that only what shows is laid out."""
        for line in reversed(range(len(self._log))):
            event = self._log[line].event
            if line == self.opened:
                yield _Row(line, f"Rule: {self._cite(event).heading.rstrip(' †') or 'the rules'}", theme.LINK, "rule")
                for reason in reversed(event.why()):
                    yield from (_Row(line, row, _PLAIN, "why") for row in canvas.wrap(reason, width, _SIZE - 1)[::-1])
            colour = next((colour for kind, colour in _COLOURS.items() if isinstance(event, kind)), _PLAIN)
            rows = canvas.wrap(sentence(event.text()) if event.unit is None else event.text(), width, _SIZE)
            for number in reversed(range(len(rows))):
                yield _Row(line, rows[number], colour, "" if number else "first")
