"""The side panel: the unit whose move it is, the body being looked at, and the buttons."""

from functools import partial

from pygame import FRect, Vector2

from game.board.space import Direction
from game.engine.panels import Gauge, Note, Phases
from game.ui import theme
from game.ui.canvas import Canvas, below, sentence
from game.ui.commander import Commander
from game.ui.director import Director
from game.ui.hud.ribbon import draw_face
from game.ui.hud.subject import draw_subject
from game.ui.tableau import Dossier

WIDTH = 300
_GAUGE, _GAUGES_ROOM = 16, 96
_ACTION, _ACTIONS_ROOM = 38, 152
_ARROW = ((10, 0), (2, 5), (2, 1.2), (-9, 1.2), (-9, -1.2), (2, -1.2), (2, -5))


class Panel:
    """One frame of the panel."""

    def __init__(self, canvas: Canvas, director: Director) -> None:
        self._canvas, self._director = canvas, director

    def draw(self, rect: FRect, subject: str | None, top_down: bool) -> None:
        """`subject` is the unit whose body is shown."""
        canvas, tableau, commander = self._canvas, self._director.tableau, self._director.commander
        canvas.hotspot("panel", rect)
        canvas.box(rect, theme.PANEL, theme.blend(theme.EDGE, theme.GOLD, 0.35), 10)
        room = rect.inflate(-24, -22)
        if tableau.actor and tableau.phases:
            room = below(room, self._draw_actor(room, tableau.units[tableau.actor], tableau.phases) + 6)
        if commander:
            self._draw_ending(FRect(room.x, room.bottom - 34, room.w, 34), commander, top_down)
            room.h -= 42
            room.h = self._draw_actions(room, commander) - 8 - room.y
        if subject:
            draw_subject(canvas, room, tableau.units[subject], self._director)

    def _draw_actor(self, room: FRect, actor: Dossier, phases: Phases) -> float:
        canvas = self._canvas
        face = FRect(room.topleft, (50, 50))
        canvas.hotspot("actor", face, partial(self._director.look_at, actor.id))
        draw_face(canvas, face, actor, lit=True)
        left, width = face.right + 10, room.w - 60
        canvas.label(actor.id, (left, room.y + 13), 20, theme.GOLD, bold=True, width=width)
        canvas.label(
            f"{actor.name} · {actor.side} · faces {actor.facing}", (left, room.y + 38), 12, theme.MUTED, width=width
        )
        for name, chip in zip(
            phases.names, _columns(FRect(room.x, room.y + 58, room.w, 20), len(phases.names)), strict=True
        ):
            now = name == phases.current
            canvas.box(chip, theme.BUTTON_CHOSEN if now else theme.WELL, theme.GOLD if now else None, 10)
            canvas.label(name, chip.center, 11, theme.TEXT if now else theme.FAINT, bold=now, anchor="center")

        gauges = [panel for panel in actor.card.panels if isinstance(panel, Gauge)]
        columns = 1 + (len(gauges) * _GAUGE > _GAUGES_ROOM)
        rows, top = -(-len(gauges) // columns), room.y + 84
        pitch = min(_GAUGE, _GAUGES_ROOM / max(rows, 1))
        for index, gauge in enumerate(gauges):
            row = FRect(room.x, top + index // columns * pitch, room.w, pitch)
            _draw_gauge(canvas, _columns(row, columns, 10)[index % columns], gauge)
        return self._draw_notes(FRect(room.x, top + rows * pitch, room.w, _GAUGE), actor)

    def _draw_notes(self, row: FRect, actor: Dossier) -> float:
        """All on one line, since a target usually has the space below. Returns its bottom."""
        notes = [panel for panel in actor.card.panels if isinstance(panel, Note)]
        if not notes:
            return row.y
        self._canvas.hotspot("notes", row, tip=" ".join(sentence(note.text) for note in notes))
        words = " · ".join(note.badge or note.text for note in notes)
        self._canvas.label(words, row.midleft, 11, theme.NOTES[notes[0].tone], width=row.w)
        return row.bottom

    def _draw_actions(self, room: FRect, commander: Commander) -> float:
        """Draws upward from the bottom of the room, and returns the top."""
        canvas, rows = self._canvas, -(-len(commander.actions) // 2)
        pitch = min(_ACTION, _ACTIONS_ROOM / max(rows, 1))
        top = room.bottom - rows * pitch + 4
        for index, action in enumerate(commander.actions):
            rect = _columns(FRect(room.x, top + index // 2 * pitch, room.w, pitch - 4), 2)[index % 2]
            tip = f"{action.help}\n{sentence(action.refusal)}" if action.refusal else action.help
            press, usable = partial(self._director.press, action), bool(action.orders)
            canvas.button(action.name, rect, press, "", chosen=action is commander.armed, enabled=usable, tip=tip)
            if index < 9:
                canvas.label(str(index + 1), (rect.x + 7, rect.centery), 11, theme.MUTED if usable else theme.FAINT)
            roomy, left, width = pitch == _ACTION, rect.x + 20, rect.w - 23
            name_at = (left, rect.y + 11 if roomy else rect.centery)
            canvas.label(action.name, name_at, 12, theme.TEXT if usable else theme.FAINT, bold=True, width=width)
            if roomy:
                canvas.label(
                    action.detail, (left, rect.y + 25), 10, theme.MUTED if usable else theme.FAINT, width=width
                )
        return top

    def _draw_ending(self, row: FRect, commander: Commander, top_down: bool) -> None:
        canvas, (left, right) = self._canvas, _columns(row, 2)
        for way, rect in zip(Direction, _columns(left, 4, 2), strict=True) if commander.can_face else ():
            tip = f"Face {way} (F). Unless you choose, the unit ends its move facing the nearest enemy."
            chosen = way == commander.final_facing()
            canvas.button(f"face {way}", rect, partial(self._director.face, way), "", chosen=chosen, tip=tip)
            # The arrow points as that direction runs on the screen.
            east, south = way.offset
            along = Vector2((east, south) if top_down else (east - south, (east + south) * 0.6)).normalize()
            centre = Vector2(rect.centerx, rect.y + 12)
            arrow = [along * ahead + along.rotate(90) * aside for ahead, aside in _ARROW]
            canvas.polygon([(centre.x + point.x, centre.y + point.y) for point in arrow], theme.TEXT)
            canvas.label(way[0].upper(), (rect.centerx, rect.bottom - 7), 9, theme.MUTED, anchor="center")
        canvas.button("End move", right, self._director.end, key="Space")


def _draw_gauge(canvas: Canvas, row: FRect, gauge: Gauge) -> None:
    size = min(12, row.h * 0.8)
    canvas.label(gauge.label, row.midleft, size, theme.MUTED, width=row.w * 0.34)
    canvas.label(gauge.text, row.midright, size, anchor="midright")
    bar = FRect(row.x + row.w * 0.35, row.centery - 4, row.w * 0.65 - 46, 8)
    canvas.box(bar, theme.WELL, radius=4)
    bar.w *= min(1, gauge.value / gauge.maximum) if gauge.maximum else 0
    canvas.box(bar, theme.GAUGES[gauge.tone], radius=4)


def _columns(row: FRect, count: int, gap: float = 4) -> list[FRect]:
    width = (row.w - gap * (count - 1)) / max(count, 1)
    return [FRect(row.x + index * (width + gap), row.y, width, row.h) for index in range(count)]
