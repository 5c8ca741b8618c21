"""The entries of a page's lists, laid out as tiles in whatever room its controls leave."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from pygame import FRect

from game.draw.ink import blend
from game.engine.showing.forms import Choice, Page, Pick, S
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.forms.pictures import clauses_within, draw_picture, offers_looks, picture_of
from game.ui.forms.rows import Hands, tip_of
from game.ui.widgets import chooser, grid

_HEAD, _GAP, _MOST_TABS, _RIM = 30, 4, 5, 6
_TILE, _PORTRAIT = (176, 46), (46, 46)


class Gallery(Generic[S]):
    """Its hotspots are `show LABEL` for each list (or `next list`, among many), `tile CHOICE`, and `all of LABEL`."""

    def __init__(self) -> None:
        self._shown: dict[str, str] = {}

    def draw(self, canvas: Canvas, room: FRect, page: Page[S], hands: Hands[S]) -> None:
        """It keeps to the bottom, so that a tile stays under the mouse when taking it adds a row above."""
        picks = [each for each in page.controls if isinstance(each, Pick) and _is_worth_showing(each)]
        room = room.inflate(-2 * _RIM, 0).move_to(h=room.h - _RIM)
        rows = int((room.h - _HEAD) // (_TILE[1] + _GAP))
        if not picks or rows < 1:
            return
        usual = next((each for each in picks if not offers_looks(each)), picks[0])
        pick = next((each for each in picks if each.label == self._shown.get(page.title)), usual)
        rows = min(rows, max(-(-len(each.choices) // _across(each, room.w)) for each in picks))
        tiles = FRect(0, 0, room.w, rows * (_TILE[1] + _GAP) - _GAP).move_to(bottomleft=room.bottomleft)
        tray = FRect(tiles.x - _RIM, tiles.y - _HEAD - 3, tiles.w + 2 * _RIM, tiles.h + _HEAD + 3 + _RIM)
        canvas.box(tray, theme.WELL, radius=8)
        self._draw_tabs(canvas, FRect(room.x, tiles.y - _HEAD, room.w, _HEAD - 6), page.title, picks, pick)
        cells, choices, is_look = grid(tiles, _across(pick, room.w), rows, _GAP), pick.choices, offers_looks(pick)
        if len(choices) > len(cells):
            more = len(choices) - len(cells) + 1
            words = f"+{more}" if is_look else f"{more} more"
            canvas.button(f"all of {pick.label}", cells.pop(), partial(hands.pick, pick), words)
        for cell, choice in zip(cells, choices, strict=False):
            _draw_tile(canvas, cell, choice, is_look, partial(hands.take, choice))

    def _draw_tabs(self, canvas: Canvas, row: FRect, title: str, picks: list[Pick[S]], shown: Pick[S]) -> None:
        if len(picks) > _MOST_TABS:
            labels = {pick.label: pick.label for pick in picks}
            chooser(canvas, "list", row.move_to(w=240), labels, shown.label, partial(self._shown.__setitem__, title))
            return
        canvas.box(FRect(row.x, row.bottom, row.w, 1), theme.EDGE, radius=0)
        needs, left = [canvas.measure(pick.label.upper(), 11, True) + 20 for pick in picks], row.x
        for pick, need in zip(picks, needs, strict=True):
            tab = row.move_to(x=left, w=need * min(1, row.w / sum(needs)))
            hovered = canvas.hotspot(f"show {pick.label}", tab, partial(self._shown.__setitem__, title, pick.label))
            ink = theme.GOLD if pick is shown else theme.TEXT if hovered else theme.FAINT
            canvas.label(pick.label.upper(), tab.center, 11, ink, bold=True, anchor="center", width=tab.w)
            if pick is shown:
                canvas.box(FRect(tab.x, tab.bottom - 1, tab.w, 2), theme.GOLD, radius=0)
            left = tab.right


def _is_worth_showing(pick: Pick[S]) -> bool:
    return offers_looks(pick) or any(choice.emblem or choice.detail for choice in pick.choices)


def _across(pick: Pick[S], width: float) -> int:
    return max(1, int((width + _GAP) // ((_PORTRAIT if offers_looks(pick) else _TILE)[0] + _GAP)))


def _draw_tile(canvas: Canvas, cell: FRect, choice: Choice[S], is_look: bool, take: Callable[[], object]) -> None:
    tip, picture = tip_of(choice), picture_of(choice, is_look)
    tip = tip if tip.startswith(choice.label) else f"{choice.label}. {tip}".strip()
    canvas.button(f"tile {choice.label}", cell, take, "", chosen=choice.is_on, enabled=not choice.refusal, tip=tip)
    if is_look and not picture:
        canvas.label("?", cell.center, 20, theme.MUTED, bold=True, anchor="center")
    icon = cell.inflate(-6, -6) if is_look else FRect(cell.x + 6, cell.y + 7, 32, 32)
    draw_picture(canvas, icon, picture)
    if picture and choice.refusal:
        canvas.box(icon, (*theme.BUTTON_OFF, 150), radius=4)
    if not is_look:
        left, ink = icon.right + 6 if picture else cell.x + 12, theme.FAINT if choice.refusal else theme.TEXT
        width = cell.right - left - 5
        detail = clauses_within(canvas, choice.detail, width)
        canvas.label(choice.label, (left, cell.centery - 8 * bool(detail)), 13, ink, bold=True, width=width)
        canvas.label(detail, (left, cell.centery + 9), 11, blend(ink, theme.FAINT, 0.5))
