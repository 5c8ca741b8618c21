"""What stands beside every page of a form: its derived numbers, and what is wrong or unwise."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.draw.ink import blend
from game.draw.scene import Colour
from game.engine.showing.forms import Figure, Form, S
from game.ui import theme
from game.ui.canvas import Canvas, below, columns, line_height, sentence

_TILE, _GAP, _SIZE, _MORE = 38, 4, 12, 20


class Remark(NamedTuple):
    words: str
    colour: Colour
    action: Callable[[], object] | None = None


def remarks_on(form: Form[S]) -> list[Remark]:
    faults = [Remark(sentence(fault), theme.DANGER) for fault in form.faults]
    return [*faults, *(Remark(sentence(advice), theme.GOLD) for advice in form.advice)]


def draw_figures(canvas: Canvas, rect: FRect, form: Form[S]) -> float:
    """Its figures, faults and advice, from the top of `rect`. Returns their bottom."""
    top, remarks = draw_tiles(canvas, rect, form.figures, {}), remarks_on(form)
    room = below(rect, top + 4)
    if sum(remark_height(canvas, each, room.w) for each in remarks) > room.h:
        room.h -= _MORE
    for index, remark in enumerate(remarks):
        if (height := remark_height(canvas, remark, room.w)) > room.h:
            row = room.move_to(h=_MORE)
            canvas.hotspot("more remarks", row, tip=" ".join(each.words for each in remarks[index:]))
            canvas.label(f"Point here for {len(remarks) - index} more", row.midleft, _SIZE, theme.MUTED)
            return row.bottom
        draw_remark(canvas, room.move_to(h=height), remark)
        room = below(room, top := room.y + height)
    return top


def draw_tiles(canvas: Canvas, room: FRect, figures: Sequence[Figure], earlier: Mapping[str, str]) -> float:
    """Those whose value was another `earlier` are lit. Returns their bottom."""
    top, waiting = room.y, list(figures)
    while waiting and top + _TILE <= room.bottom:
        across = next((n for n in (3, 2) if _fit(canvas, waiting[:n], (room.w + _GAP) / n - _GAP - 12)), 1)
        across = min(across, 2 if len(waiting) == 4 else len(waiting))  # none is left alone in the last row
        for cell, figure in zip(columns(FRect(room.x, top, room.w, _TILE), across, _GAP), waiting, strict=False):
            _draw_tile(canvas, cell, figure, earlier.get(figure.label, figure.value))
        top, waiting = top + _TILE + _GAP, waiting[across:]
    return top


def _fit(canvas: Canvas, figures: Sequence[Figure], width: float) -> bool:
    return all(max(canvas.measure(each.label, 10), canvas.measure(each.value, 14, True)) <= width for each in figures)


def _draw_tile(canvas: Canvas, cell: FRect, figure: Figure, was: str) -> None:
    is_new = was != figure.value
    tip = " ".join([*[f"It was {was}."] * is_new, *figure.help.split()])
    hovered = canvas.hotspot(f"figure {figure.label}", cell, tip=tip)
    fill = theme.BUTTON if hovered else blend(theme.WELL, theme.BUTTON_CHOSEN, 0.55) if is_new else theme.WELL
    canvas.box(cell, fill, theme.GOLD if is_new else None)
    ink, width = theme.TEXT if figure.tone == "plain" else theme.NOTES[figure.tone], cell.w - 8
    canvas.label(figure.label, (cell.centerx, cell.y + 10), 11, theme.MUTED, anchor="center", width=width)
    canvas.label(figure.value, (cell.centerx, cell.y + 26), 15, ink, bold=True, anchor="center", width=width)


def remark_height(canvas: Canvas, remark: Remark, width: float) -> float:
    return len(canvas.wrap(remark.words, width - 18, _SIZE)) * line_height(_SIZE) + 14


def draw_remark(canvas: Canvas, rect: FRect, remark: Remark) -> None:
    """`rect` is as tall as `remark_height` says."""
    card = rect.move_to(h=rect.h - 4)
    hovered = remark.action is not None and canvas.hotspot(remark.words, card, remark.action)
    canvas.box(card, (*remark.colour, 64 if hovered else 26), radius=4)
    canvas.box(card.move_to(w=3), remark.colour, radius=1)
    ink = blend(remark.colour, theme.TEXT, 0.6)
    canvas.paragraph(remark.words, (card.x + 12, card.y + 4), card.w - 18, _SIZE, ink)
