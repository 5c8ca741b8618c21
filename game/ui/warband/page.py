"""What the warbands' screens share: a way back, the keyboard's ring, and how a refusal is told."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import Event

from game.engine.problems import InputError
from game.ui.app import App
from game.ui.focus import Focus
from game.ui.scene import Scene
from game.ui.scenes.dialog import problem_dialog


class Page(Scene):
    def __init__(self, app: App) -> None:
        self._app, self.focus = app, Focus()

    def shortcuts(self) -> Mapping[int, Callable[[], object]]:
        return {}

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.focus.name = None
        elif event.type == pygame.KEYDOWN and not self.focus.key(self._app.canvas, event.key):
            keys: dict[int, Callable[[], object]] = {
                pygame.K_ESCAPE: partial(self._app.close, self),
                **self.shortcuts(),
            }
            if action := keys.get(pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key):
                action()

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems, "That cannot be done"))
            return False
        return True
