"""The camp's left column: the warband's name, and a row for each place that the player can go."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from pygame import FRect

from game.campaign.camp import Camp
from game.draw.symbols.emblems import emblem
from game.ui import theme
from game.ui.canvas import Canvas, below
from game.ui.skirmish.seats import face
from game.ui.warband.fireside import COLOUR
from game.ui.widgets import panel

FIRE: Final = "The fire"
BAND: Final = "The whole band"
Place = Literal["The fire", "The whole band"] | int
"""A number is a member's."""

WIDTH = 204
_PLACE, _MEMBER, _BUTTONS = 34, 46, 142


def draw_roster(canvas: Canvas, column: FRect, camp: Camp, chosen: Place, go_to: Callable[[Place], object]) -> FRect:
    """Returns the room for buttons at its foot."""
    room = column.inflate(-24, -24)
    panel(canvas, column)
    size = next((size for size in (17, 15) if canvas.measure(camp.band.name, size, True) <= room.w), 13)
    canvas.label(camp.band.name, (room.x, room.y + 10), size, theme.GOLD, bold=True, width=room.w)
    about = f"{camp.rules.title} · strength {camp.strength(camp.marchers)}"
    canvas.label(about, (room.x, room.y + 31), 11, theme.MUTED, width=room.w)
    top = room.y + 48
    places: dict[Place, str] = {FIRE: "flame", BAND: "people"}
    for place, sign in places.items():
        row, top = FRect(room.x, top, room.w, _PLACE - 4), top + _PLACE
        canvas.button(str(place), row, partial(go_to, place), "", chosen=place == chosen)
        canvas.picture(emblem(sign, round(22 * canvas.scale)), row.move_to(w=38))
        canvas.label(str(place), (row.x + 42, row.centery), 13, bold=True)
    foot, top = below(room, room.bottom - _BUTTONS), top + 6
    pitch = min(_MEMBER, (foot.y - top - 4) / max(1, len(camp.profiles)))
    for member in range(len(camp.profiles)):
        row = FRect(room.x, top + member * pitch, room.w, pitch - 3)
        canvas.button(f"member {member + 1}", row, partial(go_to, member), "", chosen=member == chosen)
        _draw_member(canvas, row, camp, member)
    return foot


def _draw_member(canvas: Canvas, row: FRect, camp: Camp, place: int) -> None:
    profile, rests = camp.profiles[place], camp.band.fellows[place].rests
    face(canvas, FRect(row.x + 2, row.y + 1, 36, row.h - 2), COLOUR, profile.look, profile.picture)
    text = FRect(row.x + 42, row.y, row.w - 48, row.h)
    middle = text.y + (text.h - 8) / 2
    tag = canvas.label("in camp" * rests, (text.right, middle), 10, theme.GOLD, anchor="midright")
    canvas.label(
        profile.name, (text.x, middle), 13, theme.MUTED if rests else theme.TEXT, bold=True, width=tag.x - text.x
    )
    bar = FRect(text.x, text.bottom - max(7, text.h / 4), text.w, 4)
    canvas.box(bar, theme.WELL, radius=2)
    canvas.box(bar.move_to(w=bar.w * float(camp.glances[place].health)), theme.NOTES["good"], radius=2)
