"""The screen on which the manual is read: its pages and their headings on the left, and one page on the right."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.engine.foresight.outlooks import Citation
from game.files.manual import anchor_of, read_page
from game.rules import TITLES
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import command_of
from game.ui.manual.typeset import Page
from game.ui.scene import Scene
from game.ui.widgets import after, grid, heading, panel, scrollbar

_OTHERS = {"playing": "Playing", "ways-to-play": "Ways to play", "referee": "Referee", "sheets": "Sheets"}
_COLUMN, _WIDEST, _LINE = 300, 900, 60


def careers_page(ruleset: str) -> Citation:
    """Where its rules turn to making and keeping characters."""
    return Citation(ruleset, "Careers")


class ReaderScene(Scene):
    def __init__(self, app: App, citation: Citation) -> None:
        self._app = app
        self._titles = TITLES | _OTHERS
        self._trail: list[tuple[str, float]] = []
        self._laid: tuple[object, Page] | None = None
        self._height = 1.0
        self.page, self.top = citation.page, 0.0
        self._sought = anchor_of(citation.heading)

    def follow(self, link: str) -> None:
        self._trail.append((self.page, self.top))
        self.page, _, anchor = link.partition("#")
        self.top, self._sought = 0, anchor.strip("-")

    def _back(self) -> None:
        if self._trail:
            self.page, self.top = self._trail.pop()

    def _scroll(self, distance: float) -> None:
        self.top += distance

    def _skip(self, way: int) -> None:
        """To the next heading, or the one before."""
        tops = [each.top for each in self._laid[1].headings] if self._laid else []
        self.top = next((top for top in tops[::way] if (top - self.top) * way > 1), self.top)

    def handle(self, event: Event) -> None:
        key, names = event.key if event.type == pygame.KEYDOWN else None, list(self._titles)
        steps = {pygame.K_UP: -_LINE, pygame.K_DOWN: _LINE, pygame.K_HOME: -1e9, pygame.K_END: 1e9}
        steps |= dict.fromkeys((pygame.K_PAGEDOWN, pygame.K_SPACE), self._height - _LINE)
        steps[pygame.K_PAGEUP] = _LINE - self._height
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y * _LINE)
        elif key in steps:
            self._scroll(steps[key])
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._skip(1 if key == pygame.K_RIGHT else -1)
        elif key == pygame.K_TAB:
            self.follow(after(self.page, names) if self.page in names else names[0])
        elif key == pygame.K_BACKSPACE:
            self._back()
        elif key == pygame.K_ESCAPE or command_of(event) == "rules":
            self._app.close(self)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.area.inflate(-24, -24)
        whole = whole.move_to(w=min(whole.w, _COLUMN + _WIDEST + 92)).move_to(centerx=canvas.area.centerx)
        sheet = FRect(whole.x + _COLUMN + 12, whole.y, whole.w - _COLUMN - 12, whole.h)
        room = sheet.inflate(-72, -36)
        if self._laid is None or self._laid[0] != (self.page, room.w, canvas.scale):
            self._laid = (self.page, room.w, canvas.scale), Page(canvas, read_page(self.page), room.w)
        page, self._height = self._laid[1], room.h
        sought = (each.top for each in page.headings if each.anchor == self._sought)
        # The last heading can come to the top too, since that is where the eye looks for a rule.
        end = max(page.height - room.h, page.headings[-1].top)
        self.top, self._sought = max(0, min(next(sought, self.top), end)), ""
        canvas.box(canvas.area, theme.WELL, radius=0)
        self._draw_contents(canvas, whole.move_to(w=_COLUMN), page)
        panel(canvas, sheet)
        self._draw_page(canvas, room, page)
        track = FRect(sheet.right - 18, room.y, 8, room.h)
        scrollbar(canvas, track, round(self.top), round(room.h), round(end + room.h), partial(setattr, self, "top"))

    def _draw_page(self, canvas: Canvas, room: FRect, page: Page) -> None:
        sight, shift = FRect(0, self.top, room.w, room.h), (room.x, room.y - self.top)
        canvas.surface.set_clip(canvas.pixels(room.inflate(16, 0)))
        for rect, colour in page.boxes:
            if rect.colliderect(sight):
                canvas.box(rect.move(shift), colour, radius=0)
        for number, (words, rect, size, colour, is_bold, link) in enumerate(page.words):
            if rect.top >= sight.top - 1 and rect.bottom <= sight.bottom:
                place = canvas.label(words, rect.move(shift).midleft, size, colour, bold=is_bold)
                if link and canvas.hotspot(f"link {number} {link}", place, partial(self.follow, link)):
                    canvas.box(place.move_to(y=place.bottom - 2, h=1), colour, radius=0)
        canvas.surface.set_clip(None)

    def _draw_contents(self, canvas: Canvas, column: FRect, page: Page) -> None:
        room = column.inflate(-32, -32)
        panel(canvas, column)
        canvas.label("Rules", (room.x, room.y + 14), 26, theme.GOLD, bold=True)
        canvas.label("Tab", (room.right, room.y + 24), 10, theme.FAINT, anchor="midright")
        cells = grid(FRect(room.x, room.y + 40, room.w, 30 * -(-len(self._titles) // 2)), 2, -(-len(self._titles) // 2))
        for cell, (name, title) in zip(cells, self._titles.items(), strict=False):
            canvas.button(f"page {name}", cell, partial(self.follow, name), title, chosen=name == self.page)
        top = cells[-1].bottom + 14
        heading(canvas, "On this page", room.x, top)
        canvas.label("Left, Right", (room.right, top + 6), 10, theme.FAINT, anchor="midright")
        height = room.bottom - top - 66
        listed = page.headings[1:]
        listed = listed if len(listed) * 17 <= height else [each for each in listed if each.level == 2]
        pitch = min(24, height / max(1, len(listed)))
        current = next((each for each in reversed(listed) if each.top <= self.top + 1), None)
        for number, each in enumerate(listed):
            row = FRect(room.x, top + 20 + number * pitch, room.w, pitch)
            if canvas.hotspot(f"heading {each.title}", row, partial(setattr, self, "top", each.top)) or each is current:
                canvas.box(row, theme.BUTTON_CHOSEN if each is current else theme.BUTTON, radius=4)
            indent, ink = 8 + 14 * (each.level - 2), theme.TEXT if each.level == 2 else theme.MUTED
            canvas.label(each.title.rstrip(" †"), (row.x + indent, row.centery), 12, ink, width=row.w - indent)
        back, close = grid(FRect(room.x, room.bottom - 36, room.w, 36), 2, 1, 8)
        why = "Back\nNo link has been followed yet." * (not self._trail)
        canvas.button("Back", back, self._back, key="Backspace", enabled=not why, tip=why)
        canvas.button("Close", close, partial(self._app.close, self), key="Esc", chosen=True)
