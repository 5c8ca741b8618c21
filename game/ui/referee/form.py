"""A unit's fields in two columns, with a place among them that the keys move."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.engine.english import capital
from game.engine.refereeing.fields import NO, OFF, YES, Ailing, Choice, Field, Number, Switch
from game.ui import theme
from game.ui.canvas import Canvas, columns, sentence
from game.ui.referee.desk import Desk
from game.ui.widgets import after, heading, scrollbar

ADD = "Add an ailment"

_PITCH, _STEP_WIDTH, _LONG = 27, 20, 16
_AILMENTS = "Ailments"
_ARROWS = "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"
_SIGNS = "\N{MINUS SIGN}", "+"


class Row(NamedTuple):
    """A heading, or one or two cells by name."""

    title: str = ""
    cells: tuple[str, ...] = ()


def stepped(field: Field, way: int) -> str | None:
    """The value next to a field's own, if its values lie in a row."""
    match field:
        case Number():
            return field.read(f"{way:+}")
        case Choice():
            return after(field.chosen, field.options, way)
        case Switch():
            return NO if field.is_on else YES
        case Ailing() if field.measure:
            return str(max(0, (field.left or 0) + way) or OFF)
    return None


class Form:
    def __init__(self, desk: Desk, edit: Callable[[str], object]) -> None:
        """`edit` is given the name of a cell that has been pressed."""
        self._desk, self._edit = desk, edit
        self._focus = ""
        self._first, self._shown = 0, 1

    def rows(self) -> list[Row]:
        """Only the ailments that the unit has are listed. A long group comes last, so that it buries no other."""
        listed = (field for field in self._desk.fields.values() if not isinstance(field, Ailing) or field.is_held)
        groups = {name: [field.name for field in fields] for name, fields in groupby(listed, lambda each: each.group)}
        if any(isinstance(field, Ailing) for field in self._desk.fields.values()):
            groups.setdefault(_AILMENTS, []).append(ADD)
        rows = []
        for name, cells in sorted(groups.items(), key=lambda group: len(group[1]) > _LONG):
            rows += [Row(name), *(Row("", tuple(cells[n : n + 2])) for n in range(0, len(cells), 2))]
        return rows

    @property
    def focus(self) -> str:
        """A cell's name. If it has gone, as a cured ailment does, the place to add one stands in."""
        cells = [cell for row in self.rows() for cell in row.cells]
        is_an_ailment = isinstance(self._desk.fields.get(self._focus), Ailing)
        return self._focus if self._focus in cells else ADD if is_an_ailment else cells[0]

    @focus.setter
    def focus(self, name: str) -> None:
        self._focus = name
        line = next(number for number, row in enumerate(self.rows()) if self.focus in row.cells)
        self._first = max(min(self._first, line - 1), line - self._shown + 1)

    def move(self, across: int, down: int) -> None:
        lines, focus = [row.cells for row in self.rows() if row.cells], self.focus
        line = next(number for number, cells in enumerate(lines) if focus in cells)
        cells = lines[(line + down) % len(lines)]
        self.focus = cells[max(0, min(lines[line].index(focus) + across, len(cells) - 1))]

    def scroll(self, lines: int) -> None:
        self._first += lines

    def step(self, name: str, way: int) -> None:
        self._focus = name
        if (field := self._desk.fields.get(name)) and (value := stepped(field, way)):
            self._desk.step(field, value)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        rows, focus, self._shown = self.rows(), self.focus, max(1, int(room.h / _PITCH))
        self._first = max(0, min(self._first, len(rows) - self._shown))
        track = FRect(room.right + 4, room.y, 5, room.h)
        scrollbar(canvas, track, self._first, self._shown, len(rows), partial(setattr, self, "_first"))
        for number, row in enumerate(rows[self._first : self._first + self._shown]):
            line = FRect(room.x, room.y + number * _PITCH, room.w, _PITCH - 3)
            if row.title:
                heading(canvas, row.title, line.x, line.y + 9)
            for name, rect in zip(row.cells, columns(line, 2, 6), strict=False):
                self._draw_cell(canvas, rect, name, name == focus)

    def _press(self, name: str) -> None:
        self._focus = name
        self._edit(name)

    def _draw_cell(self, canvas: Canvas, rect: FRect, name: str, is_focused: bool) -> None:
        field = self._desk.fields.get(name)
        if field is None:
            canvas.button(ADD, rect, partial(self._press, name), key="N", chosen=is_focused)
            return
        tip = f"{name}\n{about}" if (about := _about(field)) else ""
        is_hovered = canvas.hotspot(name, rect, partial(self._press, name), tip)
        canvas.box(rect, theme.BUTTON if is_hovered else theme.BUTTON_OFF, theme.GOLD if is_focused else None, 5)
        buttons = () if field.locked else self._buttons(field)
        room = FRect(rect.x + 8, rect.y, rect.w - 14 - len(buttons) * (_STEP_WIDTH + 2), rect.h)
        for number, (word, sign, action) in enumerate(buttons):
            place = FRect(room.right + 6 + number * (_STEP_WIDTH + 2), rect.y + 2, _STEP_WIDTH, rect.h - 4)
            lit = canvas.hotspot(f"{word} {name}", place, action)
            canvas.box(place, theme.BUTTON_HOVER if lit else theme.BUTTON, radius=4)
            canvas.label(sign, place.center, 13, bold=True, anchor="center")
        _draw_value(canvas, room, field)

    def _buttons(self, field: Field) -> Sequence[tuple[str, str, Callable[[], object]]]:
        less, more = _ARROWS if isinstance(field, Choice) else _SIGNS
        steps = [("less", less, partial(self.step, field.name, -1)), ("more", more, partial(self.step, field.name, 1))]
        if isinstance(field, Ailing):
            cure = ("lift", "\N{MULTIPLICATION SIGN}", partial(self._desk.set, field, OFF))
            return [*steps * bool(field.measure), cure]
        return steps if isinstance(field, Number | Choice) else ()


def _about(field: Field) -> str:
    if field.locked:
        return f"It cannot be set: {field.locked}."
    return sentence(field.about) if isinstance(field, Ailing) and field.about else ""


def _draw_value(canvas: Canvas, room: FRect, field: Field) -> None:
    right, y, colour = room.right, room.centery - 1, theme.FAINT if field.locked else theme.TEXT
    value = field.worded(field.value)
    if isinstance(field, Number) and field.full:
        right = canvas.label(f"/{field.written(field.full)}", (right, y + 1), 10, theme.MUTED, anchor="midright").left
        bar = FRect(room.x, room.bottom - 4, room.w, 2)
        canvas.box(bar, theme.WELL, radius=0)
        canvas.box(bar.move_to(w=bar.w * min(1, field.amount / field.full)), theme.GAUGES[field.tone], radius=0)
        colour = theme.DANGER if not field.amount else theme.GOLD if field.amount != field.full else colour
    elif isinstance(field, Switch) and field.is_on:
        colour = theme.GOLD
    width = max(room.w / 2, room.w - canvas.measure(field.name, 12) - 8)
    right = canvas.label(value, (right, y), 13, colour, bold=True, anchor="midright", width=width).left
    label = capital(field.name)
    size = 12 if canvas.measure(label, 12) <= right - room.x - 4 else 10
    canvas.label(label, (room.x, y), size, theme.FAINT if field.locked else theme.MUTED, width=right - room.x - 4)
