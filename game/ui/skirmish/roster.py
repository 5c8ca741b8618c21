"""Choosing one side's units, from the shipped ones and the player's own."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Event, FRect

from game.draw.ink import blend
from game.files import home
from game.files.library import Candidate, by_name, own_candidates, read_candidate, shipped_candidates
from game.play.skirmishing.balance import comparison, redraw, squad_strength
from game.play.skirmishing.fairness import strength_of
from game.play.skirmishing.skirmish import Skirmish
from game.play.skirmishing.squads import MOST_UNITS, Squad, draw_lots
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.keys import ENTER
from game.ui.scene import Scene
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.dialog import problem_dialog
from game.ui.skirmish.board import COLOURS
from game.ui.skirmish.cards import draw_member
from game.ui.skirmish.scales import draw_strength
from game.ui.skirmish.seats import face
from game.ui.widgets import grid, heading, legible, scrollbar

_ACROSS, _DOWN = 4, 4
_SIZE = (1180, 672)
_TIPS = {"Fair squad": "Draw a fair squad\nRandom shipped units, as strong as this side's strongest enemy."}


class RosterScene(Scene):
    lies_over = True

    def __init__(self, app: App, skirmish: Skirmish, squad: Squad, added: list[Path]) -> None:
        """`added` is the sheets from outside the player's folder. This adds to it, so that every side has them."""
        self._app, self._skirmish, self.squad, self._added = app, skirmish, squad, added
        self.focus, self._first_row = Focus(), 0
        self._read()

    def _read(self) -> None:
        rules = self._skirmish.rules
        self._shipped = shipped_candidates(rules)
        own = [*own_candidates(rules), *(read_candidate(path, rules) for path in self._added)]
        found = [*by_name(self._shipped), *by_name(own)]
        self.candidates = list({candidate.path: candidate for candidate in found}.values())

    def add_file(self, path: Path) -> None:
        """List a sheet, and enlist it."""
        candidate = read_candidate(path.absolute(), self._skirmish.rules)
        self._added.append(candidate.path)
        self._read()
        self._first_row = [other.path for other in self.candidates].index(candidate.path) // _ACROSS
        self._pick(candidate)
        if candidate.profile and candidate.problems:
            self._app.push(problem_dialog(self._app, candidate.problems))

    def _pick(self, candidate: Candidate) -> None:
        if candidate.profile is None:
            self._read()  # it may have been mended since
            candidate = read_candidate(candidate.path, self._skirmish.rules)
        if candidate.profile:
            self._skirmish.enlist(self.squad, candidate)
        else:
            self._app.push(problem_dialog(self._app, candidate.problems))

    def take_file(self, path: Path) -> bool:
        self.add_file(path)
        return True

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:  # back from editing a sheet, perhaps
            self._read()
        elif event.type == pygame.MOUSEWHEEL:
            self._first_row -= event.y
        elif event.type == pygame.MOUSEMOTION:
            self.focus.name = None
        elif event.type == pygame.KEYDOWN and not self.focus.key(self._app.canvas, event.key):
            if event.key in (*ENTER, pygame.K_ESCAPE):
                self._app.close(self)
            self._first_row += {pygame.K_PAGEUP: -_DOWN, pygame.K_PAGEDOWN: _DOWN}.get(event.key, 0)

    def draw(self, canvas: Canvas) -> None:
        colour, box = COLOURS[self.squad.side], FRect((0, 0), _SIZE).move_to(center=canvas.area.center)
        canvas.box(canvas.area, theme.VEIL, radius=0)
        canvas.box(box, theme.TIP[:3], blend(theme.EDGE, colour, 0.6), 12)
        room = box.inflate(-48, -36)
        title = canvas.label(
            f"{self.squad.side.title()}'s units", (room.x, room.y + 14), 24, legible(colour), bold=True
        )
        advice = "The squad is full." if len(self.squad.members) >= MOST_UNITS else "Click a unit to add it."
        canvas.label(advice, (title.right + 16, room.y + 17), 13, theme.MUTED)
        strength = f"Strength {squad_strength(self._skirmish, self.squad)} \N{MIDDLE DOT} {comparison(self._skirmish)}"
        canvas.label(strength, (room.right, room.y + 16), 15, theme.GOLD, bold=True, anchor="midright", width=640)
        self._draw_candidates(canvas, FRect(room.x, room.y + 42, room.w, 424))
        folder = f"Your own sheets go in {home.home() / home.UNITS}, or drop one on this window."
        canvas.label(folder, (room.x, room.y + 484), 12, theme.MUTED, width=room.w)
        self._draw_squad(canvas, FRect(room.x, room.bottom - 124, room.w, 124))
        self.focus.draw(canvas)

    def _draw_candidates(self, canvas: Canvas, room: FRect) -> None:
        rows = -(-len(self.candidates) // _ACROSS)
        first = self._first_row = max(0, min(self._first_row, rows - _DOWN))
        for cell, candidate in zip(grid(room, _ACROSS, _DOWN, 8), self.candidates[first * _ACROSS :], strict=False):
            self._draw_candidate(canvas, cell, candidate)
        track = FRect(room.right + 8, room.y, 6, room.h)
        scrollbar(canvas, track, first, _DOWN, rows, partial(setattr, self, "_first_row"))

    def _draw_candidate(self, canvas: Canvas, cell: FRect, candidate: Candidate) -> None:
        profile, words = candidate.profile, _summary(candidate)
        text = FRect(cell.x + 80, cell.y + 6, cell.w - 88, cell.h) if profile else cell.inflate(-24, -12)
        lines = canvas.wrap(words, text.w, 11.5)
        count = sum(member.sheet == candidate.path for member in self.squad.members)
        tags = ["yours"] * (candidate not in self._shipped) + [f"{count} in squad"] * bool(count)
        tip = f"{candidate.name}\n{words}" if len(lines) > 4 else ""
        hovered = canvas.hotspot(f"add {candidate.path}", cell, partial(self._pick, candidate), tip)
        canvas.box(cell, theme.BUTTON if hovered else theme.BUTTON_OFF, theme.EDGE if profile else theme.DANGER)
        if profile:
            face(canvas, FRect(cell.x + 6, cell.y, 68, cell.h), COLOURS[self.squad.side], profile.look, profile.picture)
            draw_strength(canvas, (cell.x + 76, cell.y + 4), strength_of(self._skirmish.rules, profile), 12)
        colour = theme.TEXT if profile else theme.DANGER
        canvas.label(candidate.name, (text.x, text.y + 10), 15, colour, bold=True, width=text.w)
        for number, line in enumerate([*lines[:3], " ".join(lines[3:])]):
            canvas.label(line, (text.x, text.y + 31 + number * 15.5), 11.5, theme.MUTED, width=text.w)
        for number, tag in enumerate(reversed(tags) if profile else ()):
            canvas.box(plate := FRect(cell.x + 6, cell.bottom - 19 - 16 * number, 68, 15), theme.TIP, radius=4)
            canvas.label(tag, plate.center, 11, theme.GOLD, anchor="center", width=plate.w)

    def _draw_squad(self, canvas: Canvas, room: FRect) -> None:
        skirmish, squad = self._skirmish, self.squad
        heading(canvas, f"The squad: {len(squad.members)} of {MOST_UNITS}", room.x, room.y)
        slots = FRect(room.x, room.y + 22, 768, room.h - 22)
        advice = "Click one to remove it. The first is the leader."
        canvas.label(advice, (slots.right, room.y + 6), 12, theme.MUTED, anchor="midright")
        for number, slot in enumerate(grid(slots, MOST_UNITS, 1, 6)):
            if number < len(squad.members):
                member = squad.members[number]
                drop = partial(skirmish.dismiss, squad, member)
                draw_member(canvas, slot, f"drop {number + 1}", skirmish.rules, squad, member, drop)
            else:
                canvas.box(slot, theme.WELL, theme.BUTTON_OFF)

        rival = next(other for other in skirmish.squads if other is not squad)
        copies = [Candidate(member.sheet, member.profile) for member in rival.members]
        actions: dict[str, Callable[[], object]] = {
            "Random": lambda: self._fill(draw_lots(self._shipped, len(squad.members or rival.members) or 3, Random())),
            "Fair squad": lambda: redraw(skirmish, squad, Random()),
            f"Same as {rival.side}": partial(self._fill, copies),
            "Clear": partial(self._fill, []),
            "Open a sheet": lambda: self._app.push(FileBrowser(self._app, self.add_file, "Open a character sheet")),
        }
        *cells, done = grid(FRect(slots.right + 20, room.y, room.right - slots.right - 20, room.h), 2, 3, 6)
        for cell, (label, action) in zip(cells, actions.items(), strict=True):
            canvas.button(label, cell, action, tip=_TIPS.get(label, ""))
        canvas.button("Done", done, partial(self._app.close, self), key="Esc", chosen=True)

    def _fill(self, candidates: Sequence[Candidate]) -> None:
        self._skirmish.fill(self.squad, candidates)


def _summary(candidate: Candidate) -> str:
    if candidate.profile:
        return candidate.profile.summary or candidate.path.name
    errors = [problem for problem in candidate.problems if problem.severity == "error"]
    line = f"Line {errors[0].line}: " if errors[0].line else ""
    return f"{line}{errors[0].message}." + f" Click for all {len(errors)} problems." * (len(errors) > 1)
