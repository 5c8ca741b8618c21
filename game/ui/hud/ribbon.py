"""The top of the battle screen: the title, the round, and who moves when."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.draw.ink import blend
from game.draw.pieces.figures import portrait
from game.engine.mechanics.timeline import SECONDS
from game.engine.showing.panels import Turn
from game.ui import theme
from game.ui.battle.tableau import Dossier, Tableau
from game.ui.canvas import Canvas

_FACE, _NARROW, _SLIVER, _GAP, _EMPTY = 40.0, 32.0, 19.0, 4.0, 32.0
_TITLE_WIDTH = 270


class _Cell(NamedTuple):
    name: str
    is_now: bool
    turns: list[Turn]


def draw_top(canvas: Canvas, rect: FRect, tableau: Tableau, status: str, pick: Callable[[str], object]) -> list[FRect]:
    """Returns the ribbon's cells, if they are seconds."""
    canvas.box(FRect(rect.x, rect.y, _TITLE_WIDTH + 14, _FACE + 18), theme.PLATE, radius=8)
    canvas.label(tableau.title, (rect.x + 9, rect.y + 18), 20, theme.GOLD, bold=True, width=_TITLE_WIDTH)
    limit = f" of {tableau.round_limit}" if tableau.round_limit else ""
    end = canvas.label(f"Round {tableau.clock.round}{limit}  ·  ", (rect.x + 9, rect.y + 43), 13, theme.MUTED)
    colour = blend(tableau.colours.get(tableau.side or "", theme.MUTED), theme.TEXT, 0.45)
    if has_side := tableau.side in tableau.colours:
        canvas.crest(tableau.colours[tableau.side or ""], (end.right + 6, end.centery + 1))
    canvas.label(
        status, (end.right + 16 * has_side, end.centery), 13, colour, bold=True, width=_TITLE_WIDTH - end.w - 14
    )

    length, is_timed = rect.w - _TITLE_WIDTH - 20, tableau.clock.second is not None
    cells = _cells(tableau) if is_timed else _first_of(_cells(tableau), length)
    room = length + _GAP - sum(_GAP * 2 if cell.turns else _EMPTY + _GAP for cell in cells)
    pitch = min(_FACE + _GAP, room / max(1, sum(len(cell.turns) for cell in cells)))  # faces narrow when many
    widths = [pitch * len(cell.turns) + _GAP if cell.turns else _EMPTY for cell in cells]
    if is_timed:
        widths = _levelled(widths, length - _GAP * (len(widths) - 1))
    left, columns = rect.right - sum(widths) - _GAP * (len(widths) - 1), []
    if cells:
        canvas.box(FRect(left, rect.y, rect.right - left, _FACE + 24).inflate(6, 6), theme.PLATE, radius=8)
    if scale := next((turn.heading.rpartition(" ")[0] for turn in tableau.turns), ""):
        tag = FRect(0, 0, canvas.measure(scale, 11) + 10, 17).move_to(midright=(left - 3, rect.y + _FACE + 14))
        canvas.box(tag, theme.PANEL)
        canvas.label(scale, tag.center, 11, theme.MUTED, anchor="center")
    for cell, width in zip(cells, widths, strict=True):
        columns.append(FRect(left, rect.y, width, _FACE + 24))
        _draw_cell(canvas, columns[-1], cell, pitch, tableau, pick)
        left += width + _GAP
    return columns * is_timed


def _cells(tableau: Tableau) -> list[_Cell]:
    """The ten seconds and what comes after, or off the timeline each run of turns under one heading or side."""
    now, turns = tableau.clock.second, [turn for turn in tableau.turns if turn.since is None]
    if now is not None:
        cells = [_Cell(str(n), n == now, [turn for turn in turns if turn.second == n]) for n in range(SECONDS)]
        return [*cells, _Cell("next", False, [turn for turn in turns if (turn.second or 0) >= SECONDS])]
    if any(turn.heading for turn in turns):
        headed = groupby(turns, key=lambda turn: turn.heading)
        return [_Cell(heading.split()[-1], not index, list(run)) for index, (heading, run) in enumerate(headed)]
    runs = [(side, list(run)) for side, run in groupby(turns, key=lambda turn: tableau.units[turn.unit].side)]
    due = next((run for side, run in runs if side == tableau.side and not all(turn.done for turn in run)), None)
    return [_Cell(side, run is due, run) for side, run in runs]


def _first_of(cells: list[_Cell], length: float) -> list[_Cell]:
    """If faces would be slivers: the next turns to come, and a count of the rest."""
    if sum(len(cell.turns) * _SLIVER + 2 * _GAP for cell in cells) <= length:
        return cells
    shown, room, more = [], length - _EMPTY, 0
    for cell in cells:
        due = [turn for turn in cell.turns if not turn.done]
        if fitting := due[: max(0, int((room - 2 * _GAP) / _NARROW))]:
            shown.append(cell._replace(turns=fitting))
            room -= len(fitting) * _NARROW + 2 * _GAP
        more += len(due) - len(fitting)
    return shown + [_Cell(f"+{more}", False, [])] * bool(more)


def _levelled(widths: list[float], total: float) -> list[float]:
    """The narrow ones widened alike to fill the total, so that a bar's length tells its time."""
    ordered = sorted(widths)
    levels = ((total - sum(ordered[count:])) / count for count in range(1, len(ordered) + 1))
    level = min(levels)
    return [max(width, level) for width in widths]


def _draw_cell(
    canvas: Canvas, rect: FRect, cell: _Cell, pitch: float, tableau: Tableau, pick: Callable[[str], object]
) -> None:
    canvas.hotspot(f"ribbon {cell.name}", rect)
    canvas.box(rect, theme.BUTTON_CHOSEN if cell.is_now else theme.PANEL, theme.GOLD if cell.is_now else theme.EDGE)
    ink = theme.GOLD if cell.is_now else theme.MUTED
    canvas.label(cell.name, (rect.centerx, rect.bottom - 10), 12, ink, bold=True, anchor="center", width=rect.w)
    width = pitch - (_GAP if pitch > 30 else 1)
    left = rect.centerx - (pitch * (len(cell.turns) - 1) + width) / 2
    for index, turn in enumerate(cell.turns):
        face, dossier = FRect(left + index * pitch, rect.y + _GAP, width, _FACE), tableau.units[turn.unit]
        tip = f"{turn.unit}'s {turn.label} lands" if turn.label else f"{turn.unit}, {dossier.title}"
        canvas.hotspot(f"turn {turn.unit}", face, partial(pick, turn.unit), tip)
        if turn.label:
            _draw_landing(canvas, face, dossier, turn.label)
        else:
            is_lit = turn.unit == tableau.actor and (cell.is_now or not turn.heading)
            draw_face(canvas, face, dossier, lit=is_lit, dimmed=turn.done, named=True)


def _draw_landing(canvas: Canvas, rect: FRect, dossier: Dossier, label: str) -> None:
    """Something on its way: an hourglass in its side's colour."""
    canvas.box(rect, theme.WELL, theme.DANGER, 5)
    x, y = rect.centerx, rect.y + 15
    for way in (-1, 1):
        canvas.polygon([(x, y), (x - 7, y + 10 * way), (x + 7, y + 10 * way)], dossier.colour)
    canvas.label(label, (x, rect.bottom - 7), 9, anchor="center", width=rect.w)


def draw_face(
    canvas: Canvas, rect: FRect, dossier: Dossier, *, lit: bool = False, dimmed: bool = False, named: bool = False
) -> None:
    canvas.box(rect, blend(theme.WELL, dossier.colour, 0.25), theme.GOLD if lit else dossier.colour, 5)
    # A narrow place crops the portrait, which would be lost if it were shrunk to fit.
    picture = portrait(
        dossier.colour,
        max(4, round((min(rect.h, rect.w * 1.7) - 4) * canvas.scale)),
        dossier.card.look,
        dossier.picture,
        dossier.card.lost,
    )
    crop = picture.get_rect().inflate(min(0, round((rect.w - 2) * canvas.scale) - picture.width), 0)
    canvas.picture(picture.subsurface(crop.clip(picture.get_rect())), rect)
    if named and rect.w > 15:
        strip = FRect(rect.x + 1, rect.bottom - 12, rect.w - 2, 11)
        canvas.box(strip, theme.TIP, radius=3)
        size = 9 if canvas.measure(dossier.id, 9) <= strip.w + 1 else 7.5
        name, ink = _clipped(canvas, dossier.id, strip.w, size), theme.GOLD if lit else theme.TEXT
        canvas.label(name, strip.center, size, ink, anchor="center")
    if rect.w > 15:
        canvas.crest(dossier.colour, (rect.x + 4, rect.y + 4), 13 if rect.w > 26 else 10)
    if dimmed:
        canvas.box(rect, theme.VEIL, radius=5)


def _clipped(canvas: Canvas, name: str, width: float, size: float) -> str:
    """With a dot for an ellipsis, which would leave no room for letters. A number at the end is kept."""
    stem = name.rstrip("0123456789")
    cuts = (stem[:length] + "." * (length < len(stem)) + name[len(stem) :] for length in range(len(stem), 0, -1))
    return next((cut for cut in cuts if canvas.measure(cut, size) <= width + 1), name[:1])
