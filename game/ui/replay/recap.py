"""What one side saw while its player looked away."""

import pygame
from pygame import FRect

from game.engine.battle import Battle
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hud.screen import viewport_of
from game.ui.lens import Lens
from game.ui.replay import deck
from game.ui.replay.projector import Projector
from game.ui.replay.reel import Reel
from game.ui.replay.screening import Keys, Screening

_HEIGHT, _BUTTON = 66, 34
_LAST_LOOK = 0.6  # seconds on the last step's result
_CHANGED = "The rules have changed since these orders were given, so only their log can be shown."


class RecapScene(Screening):
    def __init__(self, app: App, battle: Battle, side: str, since: int, lens: Lens) -> None:
        """It closes itself at its end and, if the side saw nothing, before it has drawn a frame."""
        reel = Reel(battle, [side], since)
        reel.read(float("inf"))  # an unread reel has no length to show
        super().__init__(app, Projector(reel, side), lens)
        self._left = 0.0 if self.is_empty else _LAST_LOOK
        if reel.diverged is not None:
            self.projector.go_to(len(self.projector.beats))
            self.log.toggle()

    @property
    def is_empty(self) -> bool:
        return not self.projector.beats

    @property
    def is_moving(self) -> bool:
        return super().is_moving or (self.projector.is_at_end and self.projector.reel.diverged is None)

    def keys(self) -> Keys:
        keys = super().keys() | dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), self.leave)
        return keys | {pygame.K_SPACE: self.leave} if self.projector.is_at_end else keys

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.projector.is_at_end and self.projector.reel.diverged is None:
            self._left -= seconds * self.projector.speed
            if self._left <= 0:
                self.leave()

    def viewport(self, canvas: Canvas) -> FRect:
        """The battle screen's, or the camera that they share would be framed anew."""
        return viewport_of(canvas, self.lens.camera.top_down)

    def status(self) -> str:
        return "While you were away"

    def draw_controls(self, canvas: Canvas, foot: FRect) -> None:
        projector = self.projector
        box = FRect(foot.x, foot.bottom - _HEIGHT, foot.w, _HEIGHT)
        room = deck.draw_frame(canvas, "recap", box)
        skip = FRect(room.right - 96, room.bottom - _BUTTON + 4, 96, _BUTTON - 4)
        if projector.reel.diverged is not None:
            canvas.paragraph(_CHANGED, (room.x, room.y + 6), skip.x - room.x - 12, 13, theme.GOLD)
            canvas.button("Go on", skip.move_to(centery=room.centery), self.leave, key="Enter")
            return
        deck.draw_line(canvas, room.move_to(h=14), projector)
        canvas.button("Skip", skip, self.leave, key="Enter")
        speed, play = skip.move_to(x=skip.x - 136, w=124), skip.move_to(x=room.x, w=56)
        deck.draw_speed(canvas, speed, projector)
        if not projector.is_at_end:
            deck.draw_play(canvas, play, projector)
        deck.draw_bar(canvas, play.move_to(x=play.right + 8, w=speed.x - play.right - 16), projector, {}, None)
