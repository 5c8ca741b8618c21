"""The side panel: the unit whose move it is, the body being looked at, and the buttons."""

from functools import partial

from pygame import FRect, Vector2

from game.board.space import Direction
from game.draw.camera import Camera
from game.draw.ink import blend
from game.engine.foresight.outlooks import Outlook
from game.engine.showing.panels import Gauge, Note, Phases, Preview
from game.ui import theme
from game.ui.battle.coach import Coach
from game.ui.battle.commander import Commander, Offer
from game.ui.battle.director import Director
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas, below, columns, sentence
from game.ui.hud.advice import draw_advice
from game.ui.hud.book import draw_book
from game.ui.hud.buttons import draw_actions
from game.ui.hud.facts import draw_details, draw_gauges, is_detailed
from game.ui.hud.outlook import draw_outlook
from game.ui.hud.ribbon import draw_face
from game.ui.hud.subject import draw_subject
from game.ui.widgets import first_to_fit

WIDTH = 300
_LEAST_HEADING = 18
_NOTES, _MARGIN, _COACH, _BOOK = 16, 10, 76, 136
_ARROW = ((10, 0), (2, 5), (2, 1.2), (-9, 1.2), (-9, -1.2), (2, -1.2), (2, -5))


class Panel:
    """One frame of the panel."""

    def __init__(
        self,
        canvas: Canvas,
        director: Director,
        preview: Preview | None,
        coach: Coach | None = None,
        outlook: Outlook | None = None,
    ) -> None:
        """`preview` is of the order that is being pointed at, and `outlook` of the tile."""
        self._outlook = outlook
        self._canvas, self._director, self._coach, self._preview = canvas, director, coach, preview

    def draw(self, rect: FRect, subject: str | None, offer: Offer | None, camera: Camera) -> bool:
        """`subject` is the unit whose body is shown, and `offer` any order on it that is being considered.

        Returns whether there was room to say all about that order.
        """
        canvas, tableau, commander = self._canvas, self._director.present, self._director.commander
        canvas.hotspot("panel", rect)
        canvas.box(rect, theme.PANEL[:3], blend(theme.EDGE, theme.GOLD, 0.35), 10)
        room = rect.inflate(-24, -22)
        tight = tableau.actor is not None and is_detailed(tableau.units[tableau.actor].card)
        if tableau.actor and tableau.phases:
            room = below(room, self._draw_actor(room, tableau.units[tableau.actor], tableau.phases, tight) + 6)
        if self._coach and self._coach.is_open:
            draw_advice(canvas, room, self._coach)
            return False
        if commander:
            ending = below(room, room.bottom - (34 if commander.can_face or not tight else 28))
            self._draw_ending(ending, commander, camera)
            room.h -= ending.h + (4 if tight else 8)
            if commander.is_reading:
                draw_book(
                    canvas, FRect(_MARGIN, _BOOK, rect.right - _MARGIN, room.bottom - _BOOK), self._director, commander
                )
                return False
            room.h = draw_actions(canvas, room, self._director, commander, tight) - (6 if tight else 8) - room.y
        if self._outlook:
            draw_outlook(canvas, room, self._outlook, tableau.units)
        if subject is None or self._outlook:
            return False
        return draw_subject(canvas, room, tableau.units[subject], self._director, offer, self._preview)

    def _draw_actor(self, room: FRect, actor: Dossier, phases: Phases, tight: bool) -> float:
        canvas, side = self._canvas, 40 if tight else 50
        face = FRect(room.topleft, (side, side))
        canvas.hotspot("actor", face, partial(self._director.look_at, actor.id))
        draw_face(canvas, face, actor, lit=True)
        left, width = face.right + 10, room.w - side - 10
        coach = self._coach if self._director.commander else None
        button = FRect(room.right - _COACH, room.y - 2, _COACH * bool(coach), 24)
        if coach and coach.is_open:
            canvas.button("Close", button, coach.dismiss, key="Esc", chosen=True)
        elif coach:
            tip = f"The hard AI's best three plans for {actor.id}, each with its reason."
            canvas.button("Coach", button, coach.toggle, key=canvas.keys.label("coach"), tip=tip)
        heading = first_to_fit(canvas, actor.own_names or [actor.id], _LEAST_HEADING, width - button.w, bold=True)
        canvas.label(heading, (left, room.y + side * 0.25), 20, theme.GOLD, bold=True, width=width - button.w)
        kind = actor.kind or actor.name * (not heading.startswith(actor.name))
        about = [
            *[kind] * bool(kind),
            actor.side,
            *[f"faces {actor.facing}"] * self._director.tableau.has_facing,
        ]
        canvas.label(" · ".join(about), (left, face.bottom - (7 if tight else 12)), 12, theme.MUTED, width=width)
        chips = FRect(room.x, face.bottom + (4 if tight else 8), room.w, 17 if tight else 20)
        canvas.hotspot("phases", chips, tip=f"The phases of a move. This one is in {phases.current}.")
        for name, chip in zip(phases.names, columns(chips, len(phases.names)), strict=True):
            now = name == phases.current
            canvas.box(chip, theme.BUTTON_CHOSEN if now else theme.WELL, theme.GOLD if now else None, 10)
            canvas.label(name, chip.center, 11, theme.TEXT if now else theme.FAINT, bold=now, anchor="center")

        gauges = [panel for panel in actor.card.panels if isinstance(panel, Gauge)]
        top = draw_gauges(canvas, below(room, chips.bottom + (4 if tight else 6)), gauges, tight)
        if tight and len(gauges) % 2:  # the notes take the place that the last row leaves
            self._draw_notes(columns(FRect(room.x, top - _NOTES, room.w, _NOTES), 2, 10)[1], actor)
        else:
            top = self._draw_notes(FRect(room.x, top, room.w, _NOTES), actor)
        if coach and coach.is_open:
            return top
        return draw_details(canvas, below(room, top), actor, self._preview)

    def _draw_notes(self, row: FRect, actor: Dossier) -> float:
        """On one line, by their names if need be, since a target has the space below. Returns its bottom."""
        notes = [panel for panel in actor.card.panels if isinstance(panel, Note)]
        if not notes:
            return row.y
        self._canvas.hotspot("notes", row, tip=" ".join(sentence(note.text) for note in notes))
        heads = [note.badge or note.text.partition(":")[0] for note in notes]
        wordings = (
            [note.badge or note.text for note in notes],
            *(
                [*heads[:kept], *[f"{len(heads) - kept} more"] * (kept < len(heads))]
                for kept in range(len(heads), 0, -1)
            ),
        )
        lines = [" · ".join(wording) for wording in wordings]
        words = first_to_fit(self._canvas, lines, 11, row.w)
        self._canvas.label(words, row.midleft, 11, theme.NOTES[notes[0].tone], width=row.w)
        return row.bottom

    def _draw_ending(self, row: FRect, commander: Commander, camera: Camera) -> None:
        canvas, (left, right) = self._canvas, columns(row, 2)
        for way, rect in zip(Direction, columns(left, 4, 2), strict=True) if commander.can_face else ():
            key = canvas.keys.label("face")
            tip = f"Face {way} ({key}). Unless you choose, the unit ends its move facing the nearest enemy."
            chosen = way == commander.final_facing()
            canvas.button(f"face {way}", rect, partial(self._director.face, way), "", chosen=chosen, tip=tip)
            # The arrow points as that direction runs on the screen.
            east, south = way.turned(camera.quarters).offset
            along = Vector2((east, south) if camera.top_down else (east - south, (east + south) * 0.6)).normalize()
            centre = Vector2(rect.centerx, rect.y + 12)
            arrow = [along * ahead + along.rotate(90) * aside for ahead, aside in _ARROW]
            canvas.polygon([(centre.x + point.x, centre.y + point.y) for point in arrow], theme.TEXT)
            canvas.label(way[0].upper(), (rect.centerx, rect.bottom - 7), 9, theme.MUTED, anchor="center")
        canvas.button(
            self._director.wording.ending,
            right if commander.can_face else row,
            self._director.end,
            key=canvas.keys.label("end"),
        )
