"""The top of the battle screen: the title, the round, and who moves when."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import FRect

from game.draw.figures import portrait
from game.engine.panels import Turn
from game.engine.timeline import SECONDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.tableau import Dossier, Tableau

_FACE, _GAP, _EMPTY = 40.0, 4.0, 24.0
_TITLE_WIDTH = 270


def draw_top(canvas: Canvas, rect: FRect, tableau: Tableau, status: str, pick: Callable[[str], object]) -> None:
    canvas.label(tableau.title, (rect.x + 6, rect.y + 16), 20, theme.GOLD, bold=True, width=_TITLE_WIDTH)
    limit = f" of {tableau.round_limit}" if tableau.round_limit else ""
    end = canvas.label(f"Round {tableau.clock.round}{limit}  ·  ", (rect.x + 6, rect.y + 42), 13, theme.MUTED)
    colour = theme.blend(tableau.colours.get(tableau.side or "", theme.MUTED), theme.TEXT, 0.45)
    canvas.label(status, end.midright, 13, colour, bold=True, width=_TITLE_WIDTH - end.w)

    groups = _groups(tableau)
    room = rect.w - _TITLE_WIDTH - 20 - sum(_GAP * 2 if turns else _EMPTY + _GAP for _, _, turns in groups)
    pitch = min(_FACE + _GAP, room / max(1, len(tableau.turns)))  # faces overlap when there are many
    widths = [pitch * len(turns) + _GAP if turns else _EMPTY for _, _, turns in groups]
    left = rect.right - sum(widths) - _GAP * (len(widths) - 1)
    for (name, is_now, turns), width in zip(groups, widths, strict=True):
        cell = FRect(left, rect.y, width, _FACE + 24)
        canvas.hotspot(f"ribbon {name}", cell)
        canvas.box(cell, theme.BUTTON_CHOSEN if is_now else theme.PANEL, theme.GOLD if is_now else theme.EDGE)
        ink = theme.GOLD if is_now else theme.MUTED
        canvas.label(name, (cell.centerx, cell.bottom - 10), 12, ink, bold=True, anchor="center", width=width)
        for index, turn in enumerate(turns):
            face = FRect(left + _GAP + index * pitch, rect.y + _GAP, pitch - min(_GAP, pitch / 4), _FACE)
            dossier = tableau.units[turn.unit]
            tip = f"{turn.unit}'s {turn.label} lands" if turn.label else f"{turn.unit}, {dossier.side} {dossier.name}"
            canvas.hotspot(f"turn {turn.unit}", face, partial(pick, turn.unit), tip)
            if turn.label:
                _draw_landing(canvas, face, dossier, turn.label)
            else:
                draw_face(canvas, face, dossier, lit=turn.unit == tableau.actor, dimmed=turn.done, named=True)
        left += width + _GAP


def _groups(tableau: Tableau) -> list[tuple[str, bool, list[Turn]]]:
    """The ribbon's cells: the ten seconds, or off the timeline each side's run of turns."""
    now = tableau.clock.second
    if now is not None:
        cells = [(str(n), n == now, [turn for turn in tableau.turns if turn.second == n]) for n in range(SECONDS)]
        later = [turn for turn in tableau.turns if (turn.second or 0) >= SECONDS]
        return [*cells, ("next", False, later)] if later else cells
    runs = groupby(tableau.turns, key=lambda turn: tableau.units[turn.unit].side)
    return [(side, side == tableau.side, list(turns)) for side, turns in runs]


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
    canvas.box(rect, theme.blend(theme.WELL, dossier.colour, 0.25), theme.GOLD if lit else dossier.colour, 5)
    canvas.picture(
        portrait(dossier.colour, max(4, round((min(rect.size) - 4) * canvas.scale)), dossier.card.look), rect
    )
    if named and rect.w > 24:
        strip = FRect(rect.x + 1, rect.bottom - 12, rect.w - 2, 11)
        canvas.box(strip, theme.TIP, radius=3)
        canvas.label(dossier.id, strip.center, 9, theme.GOLD if lit else theme.TEXT, anchor="center", width=strip.w)
    if dimmed:
        canvas.box(rect, theme.VEIL, radius=5)
