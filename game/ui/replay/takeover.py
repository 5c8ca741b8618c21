"""Going on from a moment of a replay, as a new battle."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from game.draw.still import colours_of
from game.engine.battle import Battle
from game.files.sitting import Sitting
from game.play.match import HUMAN, SEATS, Match, fresh_dice, seated, wild_sides
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.keys import ENTER
from game.ui.scene import Scene
from game.ui.skirmish.seats import SEAT_NAMES
from game.ui.widgets import after, form_box, legible, switch

_WIDTH, _ROW, _MOST_ROWS = 680, 38, 10
_ABOUT = "A new battle goes on from here with fresh dice. The one that you are watching stays as it is."


def taken_over(battle: Battle, sitting: Sitting, seats: Mapping[str, str]) -> Match:
    """Nobody is owed a recap, since they have just watched. Real dice stay real."""
    battle, now = battle.copy(), len(battle.history.orders)
    battle.set_dice(replace(fresh_dice(), typed=battle.snapshot().dice.typed))
    names = {side: name for side, name in sitting.names.items() if seats.get(side) == sitting.seats.get(side)}
    house = Sitting(names=names, casual=sitting.casual, referee=sitting.referee, looked=dict.fromkeys(seats, now))
    return Match(battle, seats, None, house)


class TakeOverScene(Scene):
    """Asks who is to play each side."""

    lies_over = True

    def __init__(self, app: App, battle: Battle, sitting: Sitting, begin: Callable[[Match], object]) -> None:
        self._app, self._battle, self._sitting, self._begin = app, battle, sitting, begin
        self.seats = seated(battle, sitting.seats)
        self._sides = [side for side in self.seats if side not in wild_sides(battle)] or list(self.seats)
        if not Match(battle, self.seats).contenders:
            deciding = battle.decision.side if battle.decision else ""
            self.seats[deciding if deciding in self._sides else self._sides[0]] = HUMAN
        self._row = 0

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._row = max(0, min(self._row - event.y, len(self._sides) - 1))
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key in ENTER:
            self._play()
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)
        elif event.key in (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB):
            self._row = (self._row + (-1 if event.key == pygame.K_UP else 1)) % len(self._sides)
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            side = self._sides[self._row]
            self._seat(side, after(self.seats[side], SEATS, -1 if event.key == pygame.K_LEFT else 1))

    def _seat(self, side: str, seat: str) -> None:
        self.seats[side], self._row = seat, self._sides.index(side)

    def _play(self) -> None:
        self._begin(taken_over(self._battle, self._sitting, self.seats))

    def draw(self, canvas: Canvas) -> None:
        first, view = max(0, self._row - _MOST_ROWS + 1), self._battle.view()
        sides = self._sides[first : first + _MOST_ROWS]
        room = form_box(canvas, (_WIDTH, 174 + _ROW * len(sides)), f"Take over in round {view.clock.round}")
        canvas.label(_ABOUT, (room.x, room.y + 46), 13, theme.MUTED, width=room.w)
        for index, side in enumerate(sides):
            row = FRect(room.x, room.y + 70 + index * _ROW, room.w, _ROW - 8)
            if side == self._sides[self._row]:
                canvas.box(row.inflate(12, 6), theme.BUTTON_OFF, theme.FAINT, 8)
            canvas.label(
                side.title(), (row.x + 4, row.centery), 15, legible(colours_of(view)[side]), bold=True, width=120
            )
            choices = row.move_to(x=row.x + 130, w=row.w - 130)
            switch(canvas, side, choices, SEAT_NAMES, self.seats[side], partial(self._seat, side))
        play, cancel = columns(FRect(room.x, room.bottom - _ROW, room.w, _ROW), 2, 8)
        canvas.button("Play from here", play, self._play, key="Enter", chosen=True)
        canvas.button("Cancel", cancel, partial(self._app.close, self), key="Esc")
