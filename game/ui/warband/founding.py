"""The boxes that ask a new warband's name and ruleset, and a member's name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import choice

import pygame
from pygame import Event, FRect

from game.campaign.camp import Camp
from game.files.campaigns import Campaign
from game.files.warbands.ledger import Ledger
from game.rules import RULESETS, TITLES
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scenes.naming import NamingScene
from game.ui.widgets import after, switch

_FIRST = ("Ashen", "Iron", "Wandering", "Last", "Grey", "Lantern", "Thistle", "Winter")
_SECOND = ("Company", "Wolves", "Watch", "Crows", "Lances", "Hounds")


class FoundingScene(NamingScene):
    title, deed = "Name the warband", "Begin"

    def __init__(self, app: App, founded: Callable[[Camp], object], campaign: Campaign | None = None) -> None:
        super().__init__(app, f"The {choice(_FIRST)} {choice(_SECOND)}")
        self._founded, self._campaign, self._ruleset = founded, campaign, next(iter(TITLES))
        self.more = 0 if campaign else 64

    def _path(self) -> Path:
        return Ledger.new(self.name).path

    def _save(self, replace: bool = False) -> None:
        self._app.close(self)
        campaign = self._campaign
        self._founded(Camp.set_out(self.name, campaign) if campaign else Camp.found(self.name, RULESETS[self._ruleset]))

    def handle(self, event: Event) -> None:
        steps = {pygame.K_TAB: 1, pygame.K_RIGHT: 1, pygame.K_LEFT: -1}
        if event.type == pygame.KEYDOWN and event.key in steps:
            self._ruleset = after(self._ruleset, list(TITLES), steps[event.key])
        super().handle(event)

    def draw_more(self, canvas: Canvas, room: FRect) -> None:
        if not self._campaign:
            canvas.label("Its ruleset, which Tab changes", (room.x, room.y + 6), 12, theme.MUTED)
            row = FRect(room.x, room.y + 20, room.w, 34)
            switch(canvas, "ruleset", row, TITLES, self._ruleset, partial(setattr, self, "_ruleset"))


class RenamingScene(NamingScene):
    title, deed = "Rename this member", "Rename"

    def __init__(self, app: App, name: str, rename: Callable[[str], object]) -> None:
        super().__init__(app, name)
        self._rename = rename

    def _note(self) -> str:
        return "Only the warband's copy of the sheet changes."

    def _save(self, replace: bool = False) -> None:
        self._app.close(self)
        self._rename(self.name)
