"""The camp at its fire: the members, what came of the last battle, and the road ahead."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.campaign.camp import Camp
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, line_height
from game.ui.hud.tips import Line
from game.ui.lens import Lens
from game.ui.warband.fireside import draw_fireside, draw_road
from game.ui.widgets import panel, scrollbar

_WIDTH, _ROAD, _SIZE = 330, 84, 13
_SCROLLS = {pygame.K_PAGEUP: -12, pygame.K_PAGEDOWN: 12}


class Tidings:
    def __init__(self, app: App) -> None:
        self._app, self._lens, self._first = app, Lens(), 0

    def handle(self, event: Event) -> bool:
        rows = (
            -3 * event.y
            if event.type == pygame.MOUSEWHEEL
            else event.type == pygame.KEYDOWN and _SCROLLS.get(event.key)
        )
        self._first += rows or 0
        return bool(rows)

    def draw(self, canvas: Canvas, room: FRect, camp: Camp, notices: Sequence[str]) -> None:
        """It covers the whole window."""
        stage, box = room.move_to(w=room.w - _WIDTH - 10), room.move_to(x=room.right - _WIDTH, w=_WIDTH)
        draw_fireside(canvas, self._app, self._lens, stage.move_to(h=stage.h - _ROAD), camp.profiles, camp.glances)
        if journey := camp.band.journey:
            canvas.label(journey.name, (stage.x + 10, stage.y + 22), 24, theme.GOLD, bold=True, width=stage.w - 20)
            panel(canvas, road := stage.move_to(y=stage.bottom - _ROAD, h=_ROAD))
            draw_road(canvas, road.inflate(-20, -28), journey)
        page, pitch = box.inflate(-36, -32), line_height(_SIZE)
        lines = _lines(camp, notices)
        rows = [
            line._replace(words=row)
            for line in lines
            for row in canvas.wrap(line.words, page.w, _SIZE, line.bold) or [""]
        ]
        shown, top = int(page.h / pitch), page.y
        first = self._first = max(0, min(self._first, len(rows) - shown))
        height = sum(pitch if row.words else pitch / 2 for row in rows) + box.h - page.h
        panel(canvas, box if len(rows) > shown else box.move_to(h=height))
        for row in rows[first : first + shown]:
            canvas.label(row.words, (page.x, top), _SIZE, row.colour, bold=row.bold, anchor="topleft")
            top += pitch if row.words else pitch / 2
        scrollbar(
            canvas, FRect(page.right + 6, page.y, 6, page.h), first, shown, len(rows), partial(setattr, self, "_first")
        )


def _lines(camp: Camp, notices: Sequence[str]) -> Iterator[Line]:
    band, chapter = camp.band, camp.band.chapter
    advice = "Choose a member to train, mend or equip. Then march to a skirmish, or take up a campaign."
    sections = {
        "": notices,
        "From the last battle": band.news,
        f"Next: {chapter.title}" if chapter else "Next": [
            "Recruit someone: one of your own, a shipped unit, or a new character." * (not band.fellows),
            chapter.before if chapter else advice * bool(band.fellows),
        ],
        "Chronicle": band.chronicle[::-1][:200],
    }
    for title, paragraphs in sections.items():
        if any(paragraphs):
            yield from [Line(title, theme.GOLD, bold=True)] * bool(title)
            for words in filter(None, paragraphs):
                yield from [Line(words, theme.MUTED)] if title == "Chronicle" else [Line(words, theme.TEXT), Line("")]
