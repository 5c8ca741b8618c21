"""The rows of the side panel that any unit may have: its gauges, its figures, its hand of cards and its dice."""

from collections.abc import Sequence

from pygame import FRect

from game.draw.ink import blend
from game.engine.showing.panels import Card, DieFaces, Figures, Gauge, Hand, Preview
from game.ui import theme
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas, below, columns
from game.ui.hud.dice import draw_dice
from game.ui.hud.hand import draw_hand

_GAUGE, _TIGHT_GAUGE, _GAUGES_ROOM = 16, 15, 96
_FIGURES, _MOST_ACROSS = 28, 6


def is_detailed(card: Card) -> bool:
    """Whether it has figures or cards, so that all else in the panel must be drawn tighter."""
    return any(isinstance(panel, Figures | Hand) for panel in card.panels)


def has_dice(card: Card) -> bool:
    return any(isinstance(panel, DieFaces) for panel in card.panels)


def draw_gauges(canvas: Canvas, room: FRect, gauges: Sequence[Gauge], tight: bool) -> float:
    """From the top of the room. Returns their bottom."""
    across = 1 + (tight or len(gauges) * _GAUGE > _GAUGES_ROOM)
    rows = -(-len(gauges) // across)
    pitch = min(_TIGHT_GAUGE if tight else _GAUGE, _GAUGES_ROOM / max(rows, 1))
    for index, gauge in enumerate(gauges):
        row = FRect(room.x, room.y + index // across * pitch, room.w, pitch)
        (_draw_tight_gauge if tight else _draw_gauge)(
            canvas, columns(row, across, 4 if tight else 10)[index % across], gauge
        )
    return room.y + rows * pitch


def draw_details(canvas: Canvas, room: FRect, dossier: Dossier, preview: Preview | None) -> float:
    """A unit's figures, hand and dice, from the top of the room. Returns their bottom."""
    unit = dossier.id
    for panel in dossier.card.panels:
        if isinstance(panel, Figures):
            room = below(room, _draw_figures(canvas, room, unit, panel))
        elif isinstance(panel, Hand) and panel.cards:
            room = below(room, draw_hand(canvas, below(room, room.y + 2), unit, panel))
    return draw_dice(canvas, room, dossier, dict(preview.scoring).get(unit) if preview else None)


def _draw_gauge(canvas: Canvas, row: FRect, gauge: Gauge) -> None:
    size = min(12, row.h * 0.8)
    canvas.label(gauge.label, row.midleft, size, theme.MUTED, width=row.w * 0.34)
    canvas.label(gauge.text, row.midright, size, anchor="midright")
    bar = FRect(row.x + row.w * 0.35, row.centery - 4, row.w * 0.65 - 46, 8)
    canvas.box(bar, theme.WELL, radius=4)
    canvas.box(bar.move_to(w=bar.w * _share(gauge)), theme.GAUGES[gauge.tone], radius=4)


def _draw_tight_gauge(canvas: Canvas, row: FRect, gauge: Gauge) -> None:
    """Its words lie on the bar."""
    bar = row.move_to(h=row.h - 1)
    canvas.box(bar, theme.WELL, radius=4)
    canvas.box(bar.move_to(w=bar.w * _share(gauge)), blend(theme.GAUGES[gauge.tone], theme.WELL, 0.45), radius=4)
    value = canvas.label(gauge.text, (bar.right - 5, bar.centery - 0.5), 11, bold=True, anchor="midright")
    canvas.label(gauge.label, (bar.x + 5, bar.centery - 0.5), 11, width=value.x - bar.x - 6)


def _share(gauge: Gauge) -> float:
    return min(1, gauge.value / gauge.maximum) if gauge.maximum else 0


def _draw_figures(canvas: Canvas, room: FRect, unit: str, figures: Figures) -> float:
    top = room.y + 1
    for first in range(0, len(figures.entries), _MOST_ACROSS):
        entries, left = figures.entries[first : first + _MOST_ACROSS], room.x
        size = 10 if sum(canvas.measure(name, 10) + 7 for name, _, _ in entries) <= room.w else 9
        widths = [max(canvas.measure(name, size), canvas.measure(value, 13, True)) for name, value, _ in entries]
        spare = (room.w - sum(widths)) / len(entries)
        for (name, value, why), width in zip(entries, widths, strict=True):
            cell = FRect(left, top, width + spare, _FIGURES)
            if canvas.hotspot(f"figure {unit} {name}", cell, tip=f"{name} {value}. {why}"):
                canvas.box(cell, theme.BUTTON, radius=4)
            canvas.label(name, (cell.centerx, top + 7), size, theme.MUTED, anchor="center", width=cell.w + 1)
            canvas.label(value, (cell.centerx, top + 20), 13, bold=True, anchor="center", width=cell.w + 1)
            left = cell.right
        top += _FIGURES
    return top
