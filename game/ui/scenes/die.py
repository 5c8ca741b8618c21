"""Asks for the result of a real die."""

from functools import partial
from secrets import randbelow

import pygame
from pygame import Event, FRect

from game.draw.ink import blend
from game.engine.orders import Roll
from game.engine.steps import AskDie
from game.ui import theme
from game.ui.app import App
from game.ui.battle.director import Director
from game.ui.canvas import Canvas, line_height
from game.ui.hud import log, panel
from game.ui.keys import ENTER
from game.ui.scene import Scene
from game.ui.widgets import grid, legible

_MOST_BUTTONS, _ROW = 20, 34


class DieScene(Scene):
    """It sits in the corner and leaves the board in sight."""

    lies_over = takes_text = True
    keypad_lift = log.CLEARANCE

    def __init__(self, app: App, director: Director, question: AskDie) -> None:
        self._app, self._director, self._question = app, director, question
        self._typed, self.refusal = "", ""

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT and event.text.isdecimal():
            self._typed, self.refusal = (self._typed + event.text)[:4], ""
        elif key == pygame.K_BACKSPACE:
            self._typed = self._typed[:-1]
        elif key in ENTER and self._typed:
            self._answer(int(self._typed))
        elif key == pygame.K_r:
            self._roll()

    def _roll(self) -> None:
        self._answer(randbelow(self._question.sides) + 1)

    def _answer(self, value: int) -> None:
        if not 1 <= value <= self._question.sides:
            self._typed, self.refusal = "", f"It cannot show {value}. Type 1 to {self._question.sides}."
            return
        self._app.close(self)
        self._director.give([Roll("", value)])

    def draw(self, canvas: Canvas) -> None:
        director, question = self._director, self._question
        answers = question.buttons(director.match.battle.view(question.side))
        labels = [label for label, _ in answers] if question.sides <= _MOST_BUTTONS else []
        across = 4 if all(label.isdecimal() for label in labels) else 2
        rows, prompt = -(-len(labels) // across), canvas.wrap(question.prompt(), panel.WIDTH - 28)
        box = FRect(0, 0, panel.WIDTH, 138 + len(prompt) * line_height(13) + rows * _ROW)
        box.bottomright = canvas.area.right - 10, canvas.area.bottom - 10
        room, colour = box.inflate(-28, -28), legible(director.tableau.colours[question.side])
        canvas.hotspot("question", box)
        canvas.box(box, theme.TIP[:3], blend(theme.EDGE, colour, 0.6), 12)
        title = f"{director.match.name_of(question.side)} rolls" + f" a d{question.sides}" * (not question.faces)
        canvas.label(title, (room.x, room.y + 12), 20, colour, bold=True, width=room.w)
        top = canvas.paragraph(question.prompt(), (room.x, room.y + 32), room.w) + 8
        cells = grid(FRect(room.x, top, room.w, rows * _ROW - 4), across, rows) if rows else []
        for cell, (label, order) in zip(cells, answers, strict=False):
            value = int(order.arguments())
            canvas.button(f"face {value}", cell, partial(self._answer, value), label)

        entry, roll = grid(FRect(room.x, top + rows * _ROW + 4, room.w, 36), 2, 1, 8)
        canvas.box(entry, theme.WELL, theme.GOLD)
        canvas.label(f"{self._typed}|", (entry.x + 12, entry.centery), 17)
        canvas.button("Roll for me", roll, self._roll, key="R")
        hint = self.refusal or ("Click the face that came up." if question.faces else "Type the number, then Enter.")
        canvas.label(hint, (room.x, entry.bottom + 16), 12, theme.DANGER if self.refusal else theme.MUTED)
