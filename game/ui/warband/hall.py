"""The player's warbands, and the campaigns that one can set out on."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.campaign.camp import Camp
from game.campaign.rolls import Entry, entries_at_hand, read_entry
from game.engine.english import counted
from game.files import home
from game.files.warbands.ledger import Ledger
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.lens import Lens
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.dialog import Choice, Dialog, Row, problem_dialog
from game.ui.scenes.players import House
from game.ui.warband.camp import CampScene
from game.ui.warband.fireside import draw_fireside, draw_lines, draw_road
from game.ui.warband.founding import FoundingScene
from game.ui.warband.page import Page
from game.ui.widgets import grid, panel, scrollbar

_COLUMN, _ROW, _PAGE = 368, 50, 8


class HallScene(Page):
    def __init__(self, app: App, house: House) -> None:
        super().__init__(app)
        self._house, self._lens, self._first, self._was_covered = house, Lens(), 0, False
        self.entries: list[Entry] = []
        self.chosen: Entry | None = None
        self._added: list[Path] = []
        home.prepare_home()
        self._list()

    def _list(self, path: Path | None = None) -> None:
        self.entries = [*entries_at_hand(), *map(read_entry, self._added)]
        self.chosen = next((entry for entry in self.entries if entry.path == path), next(iter(self.entries), None))
        self._first = self.entries.index(self.chosen) if self.chosen else 0

    def update(self, seconds: float) -> None:
        if self._was_covered:
            self._was_covered = False
            self._list()

    def take_file(self, path: Path) -> bool:
        """A campaign joins the list, and a warband goes to camp."""
        entry = read_entry(path.absolute())
        if entry.problems:
            self._app.push(problem_dialog(self._app, entry.problems))
        elif entry.campaign:
            self._added += [entry.path] * all(other.path != entry.path for other in self.entries)
            self._list(entry.path)
        else:
            self.attempt(lambda: self._camp(Camp.open(entry.path)))
        return True

    def _camp(self, camp: Camp) -> None:
        self._was_covered = True
        CampScene(self._app, camp, self._house).open()

    def _found(self) -> None:
        self._app.push(FoundingScene(self._app, self._camp))

    def _go_on(self) -> None:
        if (entry := self.chosen) is None:
            return
        if entry.problems:
            self._mend(entry)
        elif entry.campaign:
            self._app.push(FoundingScene(self._app, self._camp, entry.campaign))
        else:
            self.attempt(lambda: self._camp(Camp.open(entry.path)))

    def _mend(self, entry: Entry) -> None:
        """The damaged file is left as it is."""
        self._list(entry.path)
        earlier = Ledger(entry.path).earlier
        if self.chosen and self.chosen.problems and not read_entry(earlier).problems:
            rows = [*(Row(str(each), theme.MUTED) for each in entry.problems), Row(f"The copy before it is {earlier}")]
            choices = Choice("Go on from that", partial(self.take_file, earlier)), Choice("Back")
            self._app.push(Dialog(self._app, "This warband cannot be opened", rows, choices, width=860))

    def _browse(self) -> None:
        self._app.push(FileBrowser(self._app, self.take_file, "Open a warband or a campaign"))

    def shortcuts(self) -> Mapping[int, Callable[[], object]]:
        pages = {pygame.K_PAGEUP: partial(self._scroll, -_PAGE), pygame.K_PAGEDOWN: partial(self._scroll, _PAGE)}
        return {pygame.K_RETURN: self._go_on, pygame.K_n: self._found, pygame.K_o: self._browse, **pages}

    def _scroll(self, rows: int) -> None:
        self._first += rows

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        area, entry = canvas.area, self.chosen
        room = FRect(_COLUMN + 22, 12, area.w - _COLUMN - 34, area.h - 24)
        foot = room.move_to(h=142 if entry and entry.journey else 76).move_to(bottom=room.bottom)
        stage = FRect(room.x, 110, room.w, room.h - 246)
        draw_fireside(canvas, self._app, self._lens, stage, entry.profiles if entry else ())
        if entry:
            self._draw_entry(canvas, room, foot, entry)
        self._draw_column(canvas, FRect(12, 12, _COLUMN, area.h - 24))
        self.focus.draw(canvas)

    def _draw_entry(self, canvas: Canvas, room: FRect, foot: FRect, entry: Entry) -> None:
        left, tone = room.x + 14, theme.DANGER if entry.problems else theme.GOLD
        canvas.label(entry.title, (left, 38), 24, tone, bold=True, width=room.w - 200)
        canvas.label(entry.ruleset, (room.right - 14, 40), 13, theme.FAINT, bold=True, anchor="midright")
        if entry.problems:
            panel(canvas, box := FRect(room.x, 64, room.w, 300), theme.DANGER)
            draw_lines(canvas, box.inflate(-28, -24), ((str(each)[:400], theme.TEXT) for each in entry.problems), 14)
        else:
            draw_lines(canvas, FRect(left, 58, room.w - 28, 62), [(entry.about, theme.MUTED)], 14)
        panel(canvas, foot)
        if entry.journey:
            draw_road(canvas, FRect(foot.x + 14, foot.y + 14, foot.w - 28, 50), entry.journey)
        onward = "Set out" if entry.campaign else "Back to the battle" if entry.is_afield else "Go to camp"
        label = "Try again" if entry.problems else onward
        button = FRect(foot.right - 234, foot.bottom - 60, 220, 46)
        canvas.button("Go on", button, self._go_on, label, key="Enter", chosen=True)
        members = counted(len(entry.profiles), "member")
        words = f"It begins with {members}. A warband of yours can take it up from its camp." if entry.campaign else ""
        canvas.label(words or str(entry.path), (left, button.centery), 12, theme.MUTED, width=button.x - left - 10)

    def _draw_column(self, canvas: Canvas, column: FRect) -> None:
        room = column.inflate(-36, -32)
        panel(canvas, column)
        canvas.label("Warbands", (room.x, room.y + 16), 30, theme.GOLD, bold=True)
        canvas.label("Arrows move, Space picks", (room.right, room.y + 22), 11, theme.FAINT, anchor="midright")
        about = "Fighters who keep their wounds, and what they learn, from one battle to the next."
        top = canvas.paragraph(about, (room.x, room.y + 42), room.w, 13, theme.MUTED) + 10
        canvas.button("New warband", FRect(room.x, top, room.w, 38), self._found, key="N")
        self._draw_list(canvas, FRect(room.x, top + 50, room.w, room.bottom - top - 96))
        browse, back = grid(FRect(room.x, room.bottom - 36, room.w, 36), 2, 1, 6)
        canvas.button("Open a file", browse, self._browse, key="O")
        canvas.button("Back", back, partial(self._app.close, self), key="Esc")

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        rows = int(room.h // _ROW)
        first = self._first = max(0, min(self._first, len(self.entries) - rows))
        for number, entry in enumerate(self.entries[first : first + rows]):
            rect = FRect(room.x, room.y + number * _ROW, room.w, _ROW - 4)
            canvas.button(
                str(entry.path), rect, partial(setattr, self, "chosen", entry), "", chosen=entry is self.chosen
            )
            canvas.label(entry.title, (rect.x + 10, rect.y + 15), 14, bold=True, width=rect.w - 20)
            words, tone = ("Has problems", theme.DANGER) if entry.problems else (entry.summary, theme.MUTED)
            canvas.label(words, (rect.x + 10, rect.y + 33), 11, tone, width=rect.w - 20)
        track = FRect(room.right + 6, room.y, 6, rows * _ROW - 4)
        scrollbar(canvas, track, first, rows, len(self.entries), partial(setattr, self, "_first"))
