"""The left of the referee's screen: every unit, and the buttons that undo, redo and close."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui import theme
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas
from game.ui.hud.ribbon import draw_face
from game.ui.referee.desk import Desk
from game.ui.widgets import legible, panel, scrollbar

_PITCH, _HEAD, _FOOT = 42, 52, 104


class Roster:
    def __init__(self, desk: Desk, pick: Callable[[str], object], close: Callable[[], object]) -> None:
        self._desk, self._pick, self._close = desk, pick, close
        self._first, self._followed = 0, ""

    def scroll(self, lines: int) -> None:
        self._first += lines

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        desk, room = self._desk, rect.inflate(-24, -22)
        units, shown = list(desk.tableau.units.values()), int((room.h - _HEAD - _FOOT) / _PITCH)
        if self._followed != desk.unit:
            self._followed, place = desk.unit, list(desk.tableau.units).index(desk.unit)
            self._first = max(min(self._first, place), place - shown + 1)
        self._first = max(0, min(self._first, len(units) - shown))
        panel(canvas, rect)
        canvas.label("Referee", (room.x, room.y + 12), 22, theme.GOLD, bold=True)
        clock = desk.tableau.clock
        when = f"Round {clock.round}" + f", second {clock.second}" * (clock.second is not None)
        canvas.label(when, (room.x, room.y + 36), 12, theme.MUTED)
        track = FRect(room.right + 3, room.y + _HEAD, 5, shown * _PITCH)
        scrollbar(canvas, track, self._first, shown, len(units), partial(setattr, self, "_first"))
        for number, unit in enumerate(units[self._first : self._first + shown]):
            self._draw_unit(canvas, FRect(room.x, track.y + number * _PITCH, room.w, _PITCH - 4), unit)
        undo, redo, close = (FRect(room.x, room.bottom - up, room.w, 30) for up in (98, 64, 30))
        why = "Undo\nThere is no edit to take back." * (not desk.can_undo)
        canvas.button("Undo", undo, desk.undo, key="Ctrl+Z", enabled=not why, tip=why)
        why = "Redo\nNothing has been undone." * (not desk.match.can_redo)
        canvas.button("Redo", redo, desk.redo, key="Ctrl+Y", enabled=not why, tip=why)
        canvas.button("Done", close, self._close, key="Esc", chosen=True)

    def _draw_unit(self, canvas: Canvas, row: FRect, unit: Dossier) -> None:
        is_out, is_chosen = self._desk.tableau.figures[unit.id].out, unit.id == self._desk.unit
        canvas.button(
            f"unit {unit.id}",
            row,
            partial(self._pick, unit.id),
            "",
            chosen=is_chosen,
            enabled=not is_out,
            tip=f"{unit.id} is out" * is_out,
        )
        draw_face(canvas, FRect(row.x + 3, row.y + 3, 32, 32), unit, dimmed=is_out)
        bar = FRect(row.x + 42, row.y + 26, row.w - 48, 4)
        canvas.label(unit.id, (bar.x, row.y + 13), 13, theme.MUTED if is_out else theme.TEXT, bold=True, width=bar.w)
        if is_out:
            canvas.label("out", bar.midleft, 11, theme.DANGER)
        else:
            canvas.box(bar, theme.WELL, radius=2)
            canvas.box(bar.move_to(w=bar.w * float(unit.card.health)), legible(unit.colour), radius=2)
