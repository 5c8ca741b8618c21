"""A form on the screen: its tabs, and the open page's controls."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Generic

import pygame
from pygame import Event, FRect

from game.engine.problems import InputError
from game.engine.showing.forms import Change, Choice, Form, Page, Pick, S, Stepper, Typed
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, below, line_height, sentence
from game.ui.focus import Focus
from game.ui.forms.entry import EntryScene
from game.ui.forms.gallery import Gallery
from game.ui.forms.picking import PickScene
from game.ui.forms.rows import Hands, draw_row, height_of, label_width
from game.ui.keys import chord_of, command_of
from game.ui.scenes.dialog import confirmation
from game.ui.widgets import after, scrollbar

TABS = 44
"""The height that the tabs take."""
_PATIENCE, _PACE, _LEAP = 0.4, 0.07, 10  # seconds before a held stepper repeats, and between steps; steps with Shift
_TURNS = {"Ctrl+Tab": 1, "Ctrl+Shift+Tab": -1, "Ctrl+Page Down": 1, "Ctrl+Page Up": -1}
_SIGNS = {"zoom_in": 1, "zoom_out": -1}


@dataclass
class _Run:
    """A stepper that goes on by itself. Each step needs the form that the last one made, so it takes a frame."""

    label: str
    way: int
    owed: int
    wait: float = _PATIENCE


class FormView(Generic[S]):
    """Its scene passes on `update` and `is_moving`, and moves `focus` with the keys that `handle` leaves.

    Hotspots are `page TITLE`, `less LABEL`, `more LABEL`, a pick's or a typed line's `LABEL`, a row's `LABEL CHOICE`,
    and in an open list `entry CHOICE`.
    """

    def __init__(self, app: App, apply: Callable[[Change[S]], object], focus: Focus | None = None) -> None:
        self._app, self._apply, self.focus = app, apply, focus or Focus()
        self.page = ""
        """The open page's title. If the form has no such page, it is the first."""
        self.refusal = ""
        """Why the last click did nothing."""
        self.gallery: Gallery[S] | None = None
        """With one, spare room shows the entries of the page's lists, each to be taken by a single click."""
        self.barred = ""
        """Why no other page can be turned to, if none can."""
        self._form: Form[S] = Form(())
        self._is_fresh = False
        self._firsts: dict[str, int] = {}
        self._rect, self._shown = FRect(), 1
        self._rows: dict[str, int] = {}
        """The row of each hotspot in sight."""
        self._followed: str | None = None
        self._run: _Run | None = None

    @property
    def is_moving(self) -> bool:
        """Whether a stepper is going on by itself."""
        return self._run is not None

    def turn_to(self, title: str) -> None:
        if not self.barred:
            self.page, self.refusal, self._run = title, "", None

    def update(self, seconds: float) -> None:
        if (run := self._run) is None or not self._is_fresh:
            return
        steppers = (each for each in self._open_page().controls if isinstance(each, Stepper))
        choice = next((_way(each, run.way) for each in steppers if each.label == run.label), None)
        run.wait -= seconds
        if choice is None or choice.refusal or not (run.owed or pygame.mouse.get_pressed()[0]):
            self._run = None
        elif run.owed or run.wait <= 0:
            run.owed, run.wait = max(0, run.owed - 1), max(run.wait, _PACE)
            self._take(choice)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was its own."""
        if event.type == pygame.MOUSEWHEEL:
            mouse = self._app.mouse
            if is_over := mouse is None or self._rect.collidepoint(self._app.canvas.from_pixel(mouse)):
                self._scroll(-2 * event.y)
            return is_over
        if event.type != pygame.KEYDOWN or not self._form.pages:
            return False
        titles, command = [page.title for page in self._form.pages], command_of(event)
        if way := _TURNS.get(chord_of(event)) or {"floor_up": 1, "floor_down": -1}.get(command):
            self.turn_to(after(self._open_page().title, titles, way))
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._scroll(max(1, self._shown - 1) * (1 if event.key == pygame.K_PAGEDOWN else -1))
        elif command in _SIGNS and (stepper := self._stepper_in_focus()):
            self._take(_way(stepper, _SIGNS[command]))
        else:
            return False
        return True

    def draw(self, canvas: Canvas, rect: FRect, form: Form[S]) -> None:
        self._form, self._rect, self._is_fresh = form, rect, True
        if not form.pages:
            return
        page = self._open_page()
        self._draw_tabs(canvas, rect.move_to(h=TABS - 12), page.title)
        room = below(rect, rect.y + TABS)
        if page.note:
            room = below(room, canvas.paragraph(page.note, (room.x + 2, room.y - 2), room.w - 4, 12, theme.MUTED) + 8)
        if self.refusal:
            height = len(canvas.wrap(self.refusal, room.w - 20, 12)) * line_height(12) + 12
            banner = below(room, room.bottom - height)
            canvas.box(banner, theme.TIP, theme.DANGER)
            canvas.paragraph(self.refusal, (banner.x + 10, banner.y + 5), room.w - 20, 12, theme.DANGER)
            room.h -= height + 2
        self._draw_controls(canvas, room, page)

    def height(self, canvas: Canvas, width: float, form: Form[S]) -> float:
        """That at which the open page needs no scrolling."""
        page = _page_of(form, self.page)
        note = canvas.unseen().paragraph(page.note, (0, 0), width - 4, 12) + 6 if page.note else 0
        indent = label_width(canvas, page.controls, width)
        return TABS + note + sum(height_of(canvas, control, width, indent) for control in page.controls)

    def _open_page(self) -> Page[S]:
        return _page_of(self._form, self.page)

    def _draw_tabs(self, canvas: Canvas, row: FRect, open_title: str) -> None:
        canvas.box(row, theme.WELL, radius=8)
        titles, left = [page.title for page in self._form.pages], row.x + 3
        needs = [canvas.measure(title, 13, True) + 14 for title in titles]
        spare = (row.w - 6 - sum(needs)) / len(titles)
        for title, need in zip(titles, needs, strict=True):
            tab, is_open = FRect(left, row.y + 3, need + spare, row.h - 6), title == open_title
            why = f"{title}\n{sentence(self.barred)}" if self.barred and not is_open else ""
            if (canvas.hotspot(f"page {title}", tab, partial(self.turn_to, title), why) and not why) or is_open:
                canvas.box(tab, theme.BUTTON_CHOSEN if is_open else theme.BUTTON, theme.GOLD if is_open else None)
            ink = theme.TEXT if is_open else theme.EDGE if why else theme.MUTED
            canvas.label(title, tab.center, 13, ink, bold=True, anchor="center", width=tab.w - 2)
            left = tab.right

    def _draw_controls(self, canvas: Canvas, room: FRect, page: Page[S]) -> None:
        controls, indent = page.controls, label_width(canvas, page.controls, room.w)
        heights = [height_of(canvas, control, room.w, indent) for control in controls]

        def fitting(some: list[float]) -> int:
            return max(1, sum(bottom <= room.h + 2 for bottom in accumulate(some)))

        first = self._firsts.get(page.title, 0)
        if self.focus.name != self._followed and (row := self._rows.get(self.focus.name or "")) is not None:
            # The rows on both sides of the ring are brought into sight, or it could not move on to them.
            first = min(max(first, row + 2 - fitting(heights[: row + 2][::-1])), row - 1)
        first = self._firsts[page.title] = max(0, min(first, len(controls) - fitting(heights[::-1])))
        self._shown, self._followed, self._rows, top = fitting(heights[first:]), self.focus.name, {}, room.y
        hands = Hands(self._take, self._step, self._pick, self._enter)
        for index, control in enumerate(controls[first : first + self._shown], first):
            before = len(canvas.hotspots)
            draw_row(canvas, FRect(room.x, top, room.w, heights[index] - 2), control, indent, hands)
            self._rows |= {spot.name: index for spot in canvas.hotspots[before:]}
            top += heights[index]
        if self.gallery and self._shown >= len(controls):
            self.gallery.draw(canvas, below(room, top + 4), page, hands)
        track = FRect(room.right + 5, room.y, 5, room.h)
        scrollbar(canvas, track, first, self._shown, len(controls), partial(self._firsts.__setitem__, page.title))

    def _scroll(self, rows: int) -> None:
        title = self._open_page().title
        self._firsts[title] = self._firsts.get(title, 0) + rows

    def _stepper_in_focus(self) -> Stepper[S] | None:
        spot = self.focus.current(self._app.canvas) or self._app.canvas.hovered()
        row, controls = self._rows.get(spot.name) if spot else None, self._open_page().controls
        control = controls[row] if row is not None and row < len(controls) else None
        return control if isinstance(control, Stepper) else None

    def _take(self, choice: Choice[S]) -> None:
        self.refusal = sentence(choice.refusal) if choice.refusal else ""
        if choice.refusal:
            return
        if choice.warning:
            carry_out = partial(self._carry_out, choice)
            self._app.push(confirmation(self._app, f"{choice.label}?", choice.warning, choice.label, carry_out))
        else:
            self._carry_out(choice)

    def _carry_out(self, choice: Choice[S]) -> None:
        try:
            change = choice.take()
        except InputError as error:
            self.refusal, self._run = sentence(error.problems[0].message), None
        else:
            self._give(change)

    def _give(self, change: Change[S]) -> None:
        self.refusal, self._is_fresh = "", False
        self._apply(change)

    def _step(self, stepper: Stepper[S], way: int) -> None:
        self._run = None
        self._take(_way(stepper, way))
        owed = (_LEAP - 1) * bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        if not self.refusal and (owed or pygame.mouse.get_pressed()[0]):
            self._run = _Run(stepper.label, way, owed)

    def _pick(self, pick: Pick[S]) -> None:
        self._app.push(PickScene(self._app, pick, self._take))

    def _enter(self, typed: Typed[S]) -> None:
        self._app.push(EntryScene(self._app, typed, self._give))


def _way(stepper: Stepper[S], way: int) -> Choice[S]:
    return stepper.more if way > 0 else stepper.less


def _page_of(form: Form[S], title: str) -> Page[S]:
    pages = form.pages or (Page("", ()),)
    return next((page for page in pages if page.title == title), pages[0])
