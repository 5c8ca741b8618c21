"""How a tile would stand with each enemy: a table in the side panel, and tags at the enemies' feet."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.draw.cache import cached
from game.draw.camera import Camera
from game.draw.emblems import emblem
from game.draw.ink import blank
from game.draw.scene import Colour, Figure
from game.draw.text import text
from game.engine.outlooks import Blow, Outlook
from game.engine.panels import percent
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hud.tips import Line
from game.ui.tableau import Dossier
from game.ui.widgets import legible

_GIVEN, _TAKEN = (126, 94, 26), (150, 38, 38)
_NAME, _ROW, _HEADING, _TAG = 70, 33, 50, 16


def points(harm: Fraction) -> str:
    return f"{float(harm):.{0 if harm >= 10 else 1}f}".removesuffix(".0")


def outlook_lines(outlook: Outlook) -> list[Line]:
    """In brief, for beside the pointer."""
    strikes, threats = len(outlook.strikes), len(outlook.threats)
    harm = points(sum((blow.harm for blow in outlook.threats), Fraction()))
    return [
        Line(f"You could hit {strikes or 'nobody'}", theme.GOLD if strikes else theme.MUTED, bold=bool(strikes)),
        Line(f"{threats} could hit you, for about {harm}", theme.DANGER, bold=True)
        if threats
        else Line("No known enemy could hit you", theme.NOTES["good"]),
        *[Line(f"Not counted: {', '.join(outlook.uncounted)}", size=11)] * bool(outlook.uncounted),
    ]


def draw_outlook(canvas: Canvas, room: FRect, outlook: Outlook, units: Mapping[str, Dossier]) -> None:
    canvas.box(room.move_to(h=1), theme.EDGE, radius=0)
    canvas.label("FROM THIS TILE", (room.x, room.y + 15), 10, theme.GOLD, bold=True)
    strikes, threats = ({blow.unit: blow for blow in blows} for blows in (outlook.strikes, outlook.threats))
    if not (enemies := [*threats | strikes]):
        canvas.paragraph(
            "No enemy is in range, and none that you know of could reach you.", (room.x, room.y + 28), room.w
        )
        return
    key = canvas.label("chance · mean harm", (room.right, room.y + 15), 10, theme.MUTED, anchor="midright")
    if any(blow.must_move for blow in (*outlook.strikes, *outlook.threats)):
        key = canvas.label("walks first", (key.x - 10, key.centery), 10, theme.MUTED, anchor="midright")
        canvas.picture(emblem("boot", round(13 * canvas.scale)), FRect(key.x - 15, key.y, 14, key.h))
    width = (room.w - _NAME) / 2
    given, taken = (FRect(room.x + _NAME + column * width, room.y + 28, width - 2, 18) for column in range(2))
    for cell, name, words in ((given, "sword", "You hit"), (taken, "shield", "Hits you")):
        canvas.picture(emblem(name, round(16 * canvas.scale)), cell.move_to(w=18))
        canvas.label(words, (cell.x + 21, cell.centery), 11, theme.MUTED, bold=True)
    fitting = max(0, int((room.h - _HEADING) / _ROW))
    shown = enemies if len(enemies) <= fitting else enemies[: max(0, int((room.h - _HEADING - 14) / _ROW))]
    for index, enemy in enumerate(shown):
        top = room.y + _HEADING + index * _ROW
        canvas.crest(units[enemy].colour, (room.x + 6, top + 15))
        canvas.label(enemy, (room.x + 15, top + 15), 12, legible(units[enemy].colour), bold=True, width=_NAME - 17)
        _draw_blow(canvas, given.move_to(y=top, h=_ROW - 2), strikes.get(enemy), _GIVEN)
        _draw_blow(canvas, taken.move_to(y=top, h=_ROW - 2), threats.get(enemy), _TAKEN)
    if rest := len(enemies) - len(shown):
        words = f"{rest} more, tagged on the board"
        canvas.label(words, (room.x, room.y + _HEADING + len(shown) * _ROW + 6), 11, theme.MUTED)


def _draw_blow(canvas: Canvas, cell: FRect, blow: Blow | None, colour: Colour) -> None:
    canvas.box(cell, colour if blow else theme.WELL, radius=4)
    if blow is None:
        canvas.label("no", cell.center, 11, theme.FAINT, anchor="center")
        return
    note = f"{percent(blow.kill)} to kill" if blow.kill else blow.means
    if blow.must_move:
        canvas.picture(emblem("boot", round(13 * canvas.scale)), FRect(cell.x + 1, cell.y + 1, 15, 15))
    canvas.label(
        _odds(blow), (cell.centerx + 5 * blow.must_move, cell.y + 9), 12, bold=True, anchor="center", width=cell.w - 16
    )
    canvas.label(note, (cell.centerx, cell.y + 22), 10, anchor="center", width=cell.w - 4)


@lru_cache(maxsize=256)
def _odds(blow: Blow) -> str:
    return f"{percent(blow.chance)} · {points(blow.harm)}"


def draw_tags(canvas: Canvas, camera: Camera, outlook: Outlook, figures: Mapping[str, Figure]) -> list[FRect]:
    """Each has only the mean harm, since it stands among the figures. Returns where they are."""
    tagged = [(words, is_given, figures[unit].centre) for unit, words, is_given in _tags(outlook) if unit in figures]
    places: list[Rect] = []
    for (words, is_given, _), (x, y) in zip(tagged, camera.all_to_screen(tuple(tag[2] for tag in tagged)), strict=True):
        picture = _tag(words, is_given, canvas.scale)
        place = picture.get_rect(midtop=(x, y + 4 * canvas.scale))
        while (other := place.collidelist(places)) >= 0:
            place.top = places[other].bottom + 1
        places.append(place)
        canvas.surface.blit(picture, place)
    return [FRect(canvas.from_pixel(place.topleft), canvas.from_pixel(place.size)) for place in places]


@lru_cache(maxsize=4)
def _tags(outlook: Outlook) -> list[tuple[str, str, bool]]:
    given = [(blow.unit, points(blow.harm), True) for blow in outlook.strikes]
    return given + [(blow.unit, points(blow.harm), False) for blow in outlook.threats]


@cached(megabytes=2)
def _tag(words: str, is_given: bool, scale: float) -> Surface:
    lettering, height = text(words, round(11 * scale), theme.TEXT, True), round(_TAG * scale)
    tag = blank((lettering.width + height * 3 // 2, height))
    pygame.draw.rect(tag, theme.WELL, tag.get_rect(), border_radius=height // 3)
    pygame.draw.rect(tag, _GIVEN if is_given else _TAKEN, tag.get_rect().inflate(-2, -2), border_radius=height // 3)
    tag.blit(emblem("sword" if is_given else "shield", height - 2), (height // 8, 1))
    tag.blit(lettering, lettering.get_rect(midleft=(height * 6 // 5, height // 2)))
    return tag
