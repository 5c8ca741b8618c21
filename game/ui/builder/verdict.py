"""The builder's middle and right: what the rules make of a sheet, and the character that it gives."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine.problems import Problem
from game.play.reviews import Review
from game.play.workshop import Workshop
from game.ui import theme
from game.ui.canvas import Canvas, below, line_height, sentence
from game.ui.forms.character import draw_character
from game.ui.forms.figures import Remark, draw_remark, draw_tiles, remark_height, remarks_on
from game.ui.widgets import heading, scrollbar

_STOCK, _METER, _LONGEST = 100, 54, 500
_GOOD = theme.NOTES["good"]


class Verdict:
    def __init__(self, go_to: Callable[[int], object]) -> None:
        """`go_to` is given the line of a problem that is clicked."""
        self._go_to = go_to
        self.first = 0
        self.news: Sequence[str] = ()
        self.before: Review | None = None
        """Figures that differ from this one's are marked."""
        self._made: tuple[object, list[Remark]] = None, []

    def draw(self, canvas: Canvas, room: FRect, shop: Workshop, tells_account: bool) -> None:
        review = shop.review
        if form := shop.sound and shop.sound.form:
            heading(canvas, "Figures", room.x, room.y)
            earlier = self.before.form.figures if self.before and self.before.form else ()
            tiles = FRect(room.x, room.y + 20, room.w, room.h - 160)
            room = below(room, draw_tiles(canvas, tiles, form.figures, {f.label: f.value for f in earlier}) + 8)
        errors = sum(problem.severity == "error" for problem in review.reading.problems)
        faults = len(review.form.faults) if review.form else 0
        state, ink = (
            ("Reading", theme.MUTED)
            if review.reading.profile is None and not errors
            else (f"{errors} to mend before it can fight", theme.DANGER)
            if errors
            else (f"It plays, but breaks {faults} rule{'s' * (faults > 1)}", theme.DANGER)
            if faults
            else ("Ready to fight", _GOOD)
        )
        canvas.box(FRect(room.x, room.y + 4, 9, 9), ink, radius=4)
        canvas.label(state, (room.x + 16, room.y + 8), 14, ink, bold=True, width=room.w - 16)
        facts = (id(review), review.text, self.news, tells_account)
        if self._made[0] != facts:
            self._made = facts, self._remarks(review, tells_account)
        self._draw_remarks(canvas, below(room, room.y + 26), self._made[1])

    def _remarks(self, review: Review, tells_account: bool) -> list[Remark]:
        problems = sorted(review.reading.problems, key=lambda each: (each.severity != "error", each.line or 0))
        remarks = [*(Remark(line, theme.LINK) for line in self.news), *map(self._remark_on, problems)]
        remarks += remarks_on(review.form) if review.form else []
        if tells_account and review.reading.account:
            remarks += [
                Remark("How it is read", is_heading=True),
                *map(Remark, filter(str.strip, review.reading.account)),
            ]
        return [
            each._replace(words=each.words[:_LONGEST] + "…") if len(each.words) > _LONGEST else each for each in remarks
        ]

    def _remark_on(self, problem: Problem) -> Remark:
        colour = theme.DANGER if problem.severity == "error" else theme.GOLD
        if problem.file or not problem.line:
            return Remark(str(problem) if problem.file else sentence(problem.message), colour)
        return Remark(f"Line {problem.line}: {problem.message}", colour, partial(self._go_to, problem.line))

    def _draw_remarks(self, canvas: Canvas, room: FRect, remarks: Sequence[Remark]) -> None:
        last, left = len(remarks), room.h
        while last and (left := left - remark_height(canvas, remarks[last - 1], room.w)) >= 0:
            last -= 1
        first = self.first = max(0, min(self.first, last, len(remarks) - 1))
        top, count, clip = room.y, 0, canvas.surface.get_clip()
        canvas.surface.set_clip(canvas.pixels(room))
        for remark in remarks[first : first + 60]:
            height = remark_height(canvas, remark, room.w)
            if count and top + height > room.bottom:
                break
            draw_remark(canvas, FRect(room.x, top, room.w, height), remark)
            top, count = top + height, count + 1
        canvas.surface.set_clip(clip)
        track = FRect(room.right + 4, room.y, 5, room.h)
        scrollbar(canvas, track, first, count, len(remarks), partial(setattr, self, "first"))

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
