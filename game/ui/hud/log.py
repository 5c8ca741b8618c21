"""The log: what happened and, beneath each line, why."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pygame import FRect

from game.draw.scene import Colour
from game.engine.events import Attacked, Ended, Entry, Event, Harmed, RoundBegan, WentOut
from game.ui import theme
from game.ui.canvas import Canvas, line_height, sentence

_SIZE, _PADDING, _MOST_FOLDED = 12, 10, 3
_FOLDED_SIZE, _OPEN_WIDTH = (350, 126), 480
_COLOURS: dict[type[Event], Colour] = {
    RoundBegan: theme.GOLD,
    Ended: theme.GOLD,
    Attacked: (255, 255, 255),
    Harmed: (255, 178, 140),
    WentOut: theme.DANGER,
}


class LogBox:
    def __init__(self) -> None:
        self.is_open = False
        self._back = 0  # rows scrolled back from the newest

    def toggle(self) -> None:
        self.is_open, self._back = not self.is_open, 0

    def scroll(self, rows: int) -> None:
        self._back = max(0, self._back + rows)

    def draw(self, canvas: Canvas, room: FRect, log: Sequence[Entry[Event]]) -> None:
        box = FRect((0, 0), (_OPEN_WIDTH, room.h) if self.is_open else _FOLDED_SIZE).move_to(bottomleft=room.bottomleft)
        canvas.hotspot("log", box, self.toggle)
        canvas.box(box, theme.PANEL, theme.EDGE, 8)
        canvas.label("L", (box.right - 9, box.y + 11), 10, theme.FAINT, anchor="center")
        fitting = int((box.h - _PADDING) / line_height(_SIZE))
        rows = list(islice(_rows(canvas, log, box.w - 2 * _PADDING - 10, self.is_open), self._back + fitting))
        self._back = min(self._back, max(0, len(rows) - fitting))
        for index, (words, colour, indent) in enumerate(rows[self._back :]):
            bottom = box.bottom - _PADDING / 2 - index * line_height(_SIZE)
            canvas.label(words, (box.x + _PADDING + indent, bottom), _SIZE - bool(indent), colour, anchor="bottomleft")


def _rows(
    canvas: Canvas, log: Sequence[Entry[Event]], width: float, in_full: bool
) -> Iterator[tuple[str, Colour, int]]:
    """The newest row first, so that only what shows is laid out. Folded, only attacks give their reasons."""
    for entry in reversed(log):
        event = entry.event
        if (why := event.why()) and (in_full or isinstance(event, Attacked | Harmed)):
            reasons = canvas.wrap("; ".join(why), width, _SIZE - 1)
            if not in_full and len(reasons) > _MOST_FOLDED:  # they would push what happened out of the box
                reasons = canvas.wrap(why[-1], width, _SIZE - 1)
            for row in reversed(reasons):
                yield row, theme.MUTED, 10
        colour = next((colour for kind, colour in _COLOURS.items() if isinstance(event, kind)), (196, 204, 220))
        for row in reversed(canvas.wrap(sentence(event.text()) if event.unit is None else event.text(), width, _SIZE)):
            yield row, colour, 0
