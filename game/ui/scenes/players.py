"""The players' names, and their house rules."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import Event, FRect

from game.draw.scene import Colour
from game.files.sitting import LONGEST_NAME, Sitting, tidy_name
from game.play.match import Match
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import ENTER, erased
from game.ui.scene import Scene
from game.ui.widgets import after, form_box, heading, legible, tick_box

_MOST_NAMES, _NAME_ROW, _RULE_ROW = 6, 40, 52
_RULES = {
    "Real dice": "People roll their own dice, and type in each result as it is called for.",
    "Casual undo": "Undo goes back past rolls, discoveries and the AI's moves.",
    "Referee": "F3 edits any unit. Each edit is logged, and can be undone.",
}


class House:
    """The names and house rules that the next battle starts with."""

    def __init__(self) -> None:
        self.sitting, self.real_dice = Sitting(), False

    def edit(self, app: App, people: Mapping[str, Colour]) -> None:
        app.push(PlayersScene(app, people, self.sitting, self.real_dice, partial(setattr, self, "real_dice")))

    def seat(self, match: Match) -> Match:
        return match.by_house_rules(self.sitting, self.real_dice)


class PlayersScene(Scene):
    lies_over = takes_text = True

    def __init__(
        self, app: App, people: Mapping[str, Colour], sitting: Sitting, real_dice: bool, done: Callable[[bool], object]
    ) -> None:
        """It changes `sitting` as it closes, and tells `done` whether the dice are to be real."""
        self._app, self._sitting, self._done = app, sitting, done
        self._people = dict(list(people.items())[:_MOST_NAMES])
        self._names = {side: sitting.names.get(side, "") for side in self._people}
        self._rules = dict(zip(_RULES, (real_dice, sitting.casual, sitting.referee), strict=True))
        self._rows = [*(("name", side) for side in self._people), *(("rule", rule) for rule in _RULES)]
        self._focus = self._rows[0]

    def handle(self, event: Event) -> None:
        kind, row = self._focus
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT and kind == "name":
            self._names[row] = (self._names[row] + event.text).lstrip()[:LONGEST_NAME]
        elif kind == "name" and (left := erased(self._names[row], event)) is not None:
            self._names[row] = left
        elif key == pygame.K_SPACE and kind == "rule":
            self._flip(row)
        elif key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_UP):
            self._focus = after(self._focus, self._rows, -1 if key == pygame.K_UP else 1)
        elif key in (*ENTER, pygame.K_ESCAPE):
            self._close()

    def _flip(self, rule: str) -> None:
        self._rules[rule], self._focus = not self._rules[rule], ("rule", rule)

    def _close(self) -> None:
        sitting, names = self._sitting, self._sitting.names | self._names
        sitting.names = {side: tidy_name(name) for side, name in names.items() if tidy_name(name)}
        real_dice, sitting.casual, sitting.referee = self._rules.values()
        self._app.close(self)
        self._done(real_dice)

    def draw(self, canvas: Canvas) -> None:
        height = 200 + len(self._people) * _NAME_ROW + len(_RULES) * _RULE_ROW
        room = form_box(canvas, (560, height), "Players")
        canvas.label("Tab moves, Space ticks", (room.right, room.y + 16), 11, theme.FAINT, anchor="midright")
        top = room.y + 48
        for side, colour in self._people.items():
            entry, is_typing = FRect(room.x + 110, top, room.w - 110, 34), self._focus == ("name", side)
            canvas.label(side.title(), (room.x, entry.centery), 15, legible(colour), bold=True, width=100)
            canvas.hotspot(f"name {side}", entry, partial(setattr, self, "_focus", ("name", side)))
            canvas.box(entry, theme.WELL, theme.GOLD if is_typing else theme.EDGE)
            typed = canvas.label(self._names[side] + "|" * is_typing, (entry.x + 10, entry.centery), 15)
            canvas.label("Name" * (not self._names[side]), typed.midright, 15, theme.FAINT)
            top += _NAME_ROW
        heading(canvas, "House rules", room.x, top + 10)
        top += 34
        for rule, meaning in _RULES.items():
            row = FRect(room.x, top, room.w, _RULE_ROW - 6)
            if self._focus == ("rule", rule):
                canvas.box(row.inflate(14, 2), theme.BUTTON_OFF, theme.FAINT)
            hovered = canvas.hotspot(rule, row, partial(self._flip, rule))
            left = tick_box(canvas, (row.x + 1, row.y + 14), self._rules[rule], hovered)
            canvas.label(rule, (left, row.y + 14), 14, bold=True)
            canvas.label(meaning, (left, row.y + 34), 12, theme.MUTED)
            top += _RULE_ROW
        canvas.button("Done", room.move_to(y=room.bottom - 38, h=38), self._close, key="Enter", chosen=True)
