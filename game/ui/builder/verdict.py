"""The builder's middle and right: what the rules make of a sheet, and the character that it gives."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.draw.scene import Colour
from game.engine.english import counted
from game.play.building.reviews import Review
from game.play.building.workshop import Workshop
from game.ui import theme
from game.ui.canvas import Canvas, below, line_height, sentence
from game.ui.forms.character import draw_character
from game.ui.forms.figures import Remark, draw_remark, draw_tiles, remark_height, remarks_on
from game.ui.widgets import heading, scrollbar

_STOCK, _METER, _LONGEST = 100, 54, 500
_LONGEST_ACCOUNT = 30_000  # letters; wrapping more would stall the window
_LEAD = re.compile(r"[^:.]{1,140}:")
_GOOD = theme.NOTES["good"]


class _Line(NamedTuple):
    """A row of the reader's account. `lead` is how many of its letters name what it is about."""

    words: str
    inset: float = 0
    lead: int = 0
    gap: float = 0


_ACCOUNT = _Line("How it is read", gap=12)


class Verdict:
    def __init__(self, go_to: Callable[[int], object]) -> None:
        """`go_to` is given the line of a problem that is clicked."""
        self._go_to = go_to
        self.first = 0
        self.news: Sequence[str] = ()
        self.before: Review | None = None
        """Figures that differ from this one's are marked."""
        self._facts: object = None
        self._items: list[Remark | _Line] = []

    def draw(self, canvas: Canvas, room: FRect, shop: Workshop) -> None:
        review = shop.review
        if shop.sound and (form := shop.sound.form):
            heading(canvas, "Figures", room.x, room.y)
            earlier = self.before.form.figures if self.before and self.before.form else ()
            figures = [each for each in form.figures if each[:2] != ("Strength", str(shop.sound.strength))]
            tiles = FRect(room.x, room.y + 20, room.w, room.h - 160)
            room = below(room, draw_tiles(canvas, tiles, figures, {f.label: f.value for f in earlier}) + 8)
        state, ink = _state_of(review)
        canvas.box(FRect(room.x, room.y + 4, 9, 9), ink, radius=4)
        canvas.label(state, (room.x + 16, room.y + 8), 14, ink, bold=True, width=room.w - 16)
        if self._facts != (facts := (review, self.news, canvas.scale)):
            self._facts, self._items = facts, [*self._remarks(review), *_account(canvas, review, room.w - 4)]
        self._draw_items(canvas, below(room, room.y + 26))

    def _remarks(self, review: Review) -> Iterator[Remark]:
        problems = sorted(review.reading.problems, key=lambda each: (each.severity != "error", each.line or 0))
        yield from (Remark(line, theme.LINK) for line in self.news)
        for problem in problems:
            words = problem.message[:_LONGEST] + "…" * (len(problem.message) > _LONGEST)
            colour = theme.DANGER if problem.severity == "error" else theme.GOLD
            if problem.line and not problem.file:
                yield Remark(f"Line {problem.line}: {words}", colour, partial(self._go_to, problem.line))
            else:
                yield Remark(str(problem) if problem.file else sentence(words), colour)
        yield from remarks_on(review.form) if review.form else ()

    def _draw_items(self, canvas: Canvas, room: FRect) -> None:
        def height_of(item: Remark | _Line) -> float:
            return remark_height(canvas, item, room.w) if isinstance(item, Remark) else line_height(12) + item.gap

        items, last, left = self._items, len(self._items), room.h
        while last and (left := left - height_of(items[last - 1])) >= 0:
            last -= 1
        first = self.first = max(0, min(self.first, last, len(items) - 1))
        top, count, clip = room.y, 0, canvas.surface.get_clip()
        canvas.surface.set_clip(canvas.pixels(room))
        for item in items[first : first + int(room.h // 12)]:
            rect = FRect(room.x, top, room.w, height_of(item))
            if count and rect.bottom + 20 * (item is _ACCOUNT) > room.bottom:
                break
            if isinstance(item, Remark):
                draw_remark(canvas, rect, item)
            else:
                _draw_line(canvas, rect, item)
            top, count = rect.bottom, count + 1
        canvas.surface.set_clip(clip)
        track = FRect(room.right + 4, room.y, 5, room.h)
        scrollbar(canvas, track, first, count, len(items), partial(setattr, self, "first"))

    def draw_character(self, canvas: Canvas, room: FRect, shop: Workshop) -> None:
        if shop.sound is None or (profile := shop.sound.reading.profile) is None:
            words = "The character appears here as soon as its sheet can be read."
            canvas.paragraph(words, (room.x + 30, room.centery - 20), room.w - 60, 14, theme.MUTED)
            return
        self._draw_strength(canvas, below(room, room.bottom - _METER), shop.sound.strength)
        is_old = shop.review.reading.profile is None
        words = "This is the sheet as it last could be read." if is_old else profile.summary
        lines = canvas.wrap(words, room.w, 12)
        lines = lines if len(lines) <= 4 else ()  # the account has it
        top = room.bottom - _METER - 8 - len(lines) * line_height(12)
        for number, line in enumerate(lines):
            at, ink = (room.centerx, top + number * line_height(12)), theme.DANGER if is_old else theme.MUTED
            canvas.label(line, at, 12, ink, anchor="midtop")
        draw_character(canvas, room.move_to(h=top - 6 - room.y), shop.rules, profile)

    def _draw_strength(self, canvas: Canvas, rect: FRect, strength: int) -> None:
        """The stock unit is at the middle of the bar, which no strength quite fills."""
        tip = f"An estimate from its data, where the stock unit has {_STOCK}. Sides with equal sums are about even."
        canvas.hotspot("strength", rect, tip=tip)
        canvas.box(rect, theme.WELL, radius=8)
        room = rect.inflate(-24, -16)
        heading(canvas, "Strength", room.x, room.y + 5)
        value = canvas.label(str(strength), (room.right, room.y + 10), 20, bold=True, anchor="midright")
        if self.before and (gain := strength - self.before.strength):
            ink = _GOOD if gain > 0 else theme.DANGER
            canvas.label(f"{gain:+}", (value.x - 8, value.centery + 1), 13, ink, bold=True, anchor="midright")
        bar = FRect(room.x, room.bottom - 10, room.w, 8)
        canvas.box(bar, theme.BUTTON_OFF, radius=4)
        canvas.box(bar.move_to(w=bar.w * max(strength, 0) / (max(strength, 0) + _STOCK)), theme.GOLD, radius=4)
        canvas.box(FRect(bar.centerx - 1, bar.y - 3, 2, bar.h + 6), theme.TEXT, radius=0)
        canvas.label("stock", (bar.centerx, bar.y - 11), 10, theme.FAINT, anchor="center")


def _state_of(review: Review) -> tuple[str, Colour]:
    if errors := sum(problem.severity == "error" for problem in review.reading.problems):
        return f"{counted(errors, 'problem')} to mend", theme.DANGER
    if review.reading.profile is None:
        return "Reading", theme.MUTED
    if faults := len(review.form.faults) if review.form else 0:
        return f"It plays, but breaks {counted(faults, 'rule')}", theme.DANGER
    if warnings := len(review.reading.problems):
        return f"Ready to fight, with {counted(warnings, 'warning')}", theme.GOLD
    return "Ready to fight", _GOOD


def _account(canvas: Canvas, review: Review, width: float) -> Iterator[_Line]:
    left = _LONGEST_ACCOUNT
    yield from [_ACCOUNT] * bool(review.reading.account)
    for told in review.reading.account:
        inset, lead = min(24, 5 * (len(told) - len(told.lstrip()))), _LEAD.match(told.strip())
        words = told if len(told) < left else "It goes on. Save the sheet, and 'highground check' tells it all."
        rows = canvas.wrap(words, width - inset, 12)
        bright = lead.end() if lead and words is told else 0
        for number, row in enumerate(rows, 1):
            yield _Line(row, inset, bright, 4 * (number == len(rows)))
            bright = max(0, bright - len(row) - 1)
        if (left := left - len(told)) <= 0:
            return


def _draw_line(canvas: Canvas, rect: FRect, line: _Line) -> None:
    if line is _ACCOUNT:
        heading(canvas, line.words, rect.x, rect.y + 8)
        return
    left = rect.x + line.inset
    lead = canvas.label(line.words[: line.lead], (left, rect.y), 12, theme.TEXT, anchor="topleft")
    canvas.label(line.words[line.lead :], (lead.right, rect.y), 12, theme.MUTED, anchor="topleft")
