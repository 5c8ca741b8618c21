"""The left of the menu. It needs no engine, so that it can be on the screen while that loads."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets import grid, heading, panel, scrollbar

WIDTH = 368
_ROW, _TAB = 33, 28
_WAYS = {"Quick Battle": "B", "Skirmish": "S", "Warbands": "W", "Characters": "H"}
_LABELS = {"Warbands": "Warband campaign"}


class Item(NamedTuple):
    title: str
    summary: str
    choose: Callable[[], object]
    is_chosen: bool = False
    is_broken: bool = False


class Column:
    def __init__(self, press: Callable[[str], object]) -> None:
        """`press` is given the name of a button."""
        self._press = press
        self.first, self.rows = 0, 1
        """The first item in sight, and how many there is room for."""

    def draw(
        self, canvas: Canvas, groups: Sequence[Item], items: Sequence[Item], unfinished: str, is_new: bool
    ) -> None:
        column = FRect(12, 12, WIDTH, canvas.area.h - 24)
        room, key = column.inflate(-40, -36), canvas.keys.label
        panel(canvas, column)
        canvas.label("Highground", (room.x, room.y + 18), 40, theme.GOLD, bold=True)
        if unfinished:
            rect, label = FRect(room.x, room.y + 51, room.w, 28), f"Continue {unfinished}"
            canvas.button("Continue", rect, partial(self._press, "Continue"), label, key="C", chosen=True)
        else:
            canvas.label("Tabletop tactics on layered maps", (room.x + 2, room.y + 58), 14, theme.MUTED)
        is_new = is_new and not unfinished
        rect, label = FRect(room.x, room.y + 84, room.w, 32), "New here? Play the tutorial" if is_new else "Tutorial"
        canvas.button("Tutorial", rect, partial(self._press, "Tutorial"), label, key="L", chosen=is_new)
        self._draw_buttons(canvas, FRect(room.x, room.y + 122, room.w, 72), _WAYS)
        heading(canvas, "Scenarios", room.x, room.y + 204)
        canvas.label("Arrows", (room.right, room.y + 210), 10, theme.FAINT, anchor="midright")
        top = _draw_groups(canvas, FRect(room.x, room.y + 224, room.w, 0), groups) + 12
        self._draw_items(canvas, FRect(room.x, top, room.w, room.bottom - top - 70), items)
        foot = {"Rules": key("rules"), "Settings": key("settings"), "Open a file": "O", "Quit": "Q"}
        self._draw_buttons(canvas, FRect(room.x, room.bottom - 66, room.w, 66), foot)

    def _draw_buttons(self, canvas: Canvas, room: FRect, keys: Mapping[str, str]) -> None:
        for cell, (name, key) in zip(grid(room, 2, len(keys) // 2, 6), keys.items(), strict=True):
            canvas.button(name, cell, partial(self._press, name), _LABELS.get(name), key=key)

    def _draw_items(self, canvas: Canvas, room: FRect, items: Sequence[Item]) -> None:
        self.rows = int(room.h // _ROW)
        first = self.first = max(0, min(self.first, len(items) - self.rows))
        for number, item in enumerate(items[first : first + self.rows]):
            rect = FRect(room.x, room.y + number * _ROW, room.w, _ROW - 4)
            canvas.button(item.title, rect, item.choose, "", chosen=item.is_chosen)
            words, tone = ("Has problems", theme.DANGER) if item.is_broken else (item.summary, theme.MUTED)
            summary = canvas.label(
                words, (rect.right - 10, rect.centery), 11, tone, anchor="midright", width=rect.w / 2
            )
            canvas.label(item.title, (rect.x + 10, rect.centery), 14, bold=True, width=summary.x - rect.x - 16)
        track = FRect(room.right + 6, room.y, 6, self.rows * _ROW - 4)
        scrollbar(canvas, track, first, self.rows, len(items), partial(setattr, self, "first"))


def _draw_groups(canvas: Canvas, room: FRect, groups: Sequence[Item]) -> float:
    """Returns their bottom."""
    rows = -(-len(groups) // 2)
    room.h = rows * _TAB - 4
    canvas.box(room.inflate(8, 8), theme.WELL, radius=9)
    for cell, (title, _, choose, is_open, _) in zip(grid(room, 2, rows), groups, strict=False):
        if canvas.hotspot(f"group {title}", cell, choose) or is_open:
            canvas.box(cell, theme.BUTTON_CHOSEN if is_open else theme.BUTTON, theme.GOLD if is_open else None)
        ink = theme.TEXT if is_open else theme.MUTED
        canvas.label(title, cell.center, 13, ink, bold=True, anchor="center", width=cell.w)
    return room.bottom
