"""The last look before a warband's battle: the field, the enemy, and what can still be chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

import pygame
from pygame import FRect

from game.campaign.camp import Camp
from game.campaign.marches import ODDS, Episode, Foray
from game.draw.scene import Scene as BoardScene
from game.draw.still import scene_of
from game.engine.dice import Dice
from game.engine.english import listed
from game.engine.goals import GoalKind, goal_lines
from game.engine.mechanics.fog import FOG
from game.engine.setup import Profile
from game.files.library import map_paths, read_field
from game.files.making.generated import SEEDS, passing_map
from game.files.shipped import shipped_maps
from game.play.match import HUMAN, Match
from game.play.skirmishing.aims import Aim
from game.play.skirmishing.fairness import total_strength
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.lens import Lens
from game.ui.skirmish.board import COLOURS, board_scene
from game.ui.skirmish.deploy import DeployScene
from game.ui.skirmish.seats import SEAT_NAMES, face
from game.ui.warband.fireside import draw_lines
from game.ui.warband.page import Page
from game.ui.widgets import after, chooser, grid, heading, panel, stepper, switch

_COLUMN, _ROW, _LEAD = 368, 38, 70
_LEVELS = {seat: name for seat, name in SEAT_NAMES.items() if seat != HUMAN}
_AIMS = {GoalKind.DEFEAT: "Defeat every enemy", GoalKind.HOLD: "Hold the landmark", GoalKind.KILL: "Fell their leader"}

Play = Callable[[Match], object]


class _March(Page):
    deed: str

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self._play, self._lens = play, Lens()

    def shortcuts(self) -> Mapping[int, Callable[[], object]]:
        return {pygame.K_RETURN: self._go_on}

    def _go_on(self) -> None:
        raise NotImplementedError

    def _begin(self, begin: Callable[[], Match]) -> None:
        self.attempt(lambda: self._play(begin()))

    def _draw_frame(self, canvas: Canvas, title: str, scene: BoardScene, lines: Sequence[str]) -> FRect:
        """Returns the room that is left in the column."""
        area, column = canvas.area, FRect(12, 12, _COLUMN, canvas.area.h - 24)
        stage = FRect(column.right + 10, 50, area.w - column.right - 22, area.h - 62)
        self._lens.frame(canvas, stage, scene.board)
        self._app.painter.paint(canvas.surface, self._lens.camera, scene)
        draw_lines(canvas, FRect(stage.x + 14, 22, stage.w - 28, 90), ((line, theme.GOLD) for line in lines), 14)
        panel(canvas, column)
        room = column.inflate(-36, -32)
        canvas.label(title, (room.x, room.y + 16), 26, theme.GOLD, bold=True, width=room.w)
        back = FRect(room.x, room.bottom - 46, 104, 46)
        canvas.button("Back", back, partial(self._app.close, self), key="Esc")
        go_on = FRect(back.right + 6, back.y, room.w - back.w - 6, 46)
        canvas.button(self.deed, go_on, self._go_on, key="Enter", chosen=True)
        return FRect(room.x, room.y + 48, room.w, room.h - 104)


class ForayScene(_March):
    deed = "Deploy"

    def __init__(self, app: App, camp: Camp, play: Play) -> None:
        """Raises InputError if nobody can march."""
        super().__init__(app, play)
        self._chance = Random()
        self.foray = Foray(camp, read_field(self._chance.choice(shipped_maps())), self._chance)
        self._map = self.foray.field.path

    def _step_map(self, way: int) -> None:
        """A broken map shows its problems, and the next step goes on past it."""
        self._map, self._lens = after(self._map, list(dict.fromkeys([*map_paths(), self._map])), way), Lens()
        self.attempt(lambda: self.foray.move_to(read_field(self._map)))

    def _make_map(self) -> None:
        self._map, self._lens = passing_map(self._chance.choice(SEEDS)), Lens()
        self.foray.move_to(read_field(self._map))

    def _aim_at(self, kind: GoalKind) -> None:
        self.foray.aim = Aim.usual(kind, self.foray.squads[0].side)

    def _go_on(self) -> None:
        if self.attempt(self.foray.scenario):
            DeployScene(self._app, self.foray, partial(self._begin, self.foray.begin), None, {}).open()

    def draw(self, canvas: Canvas) -> None:
        foray = self.foray
        own, enemy = foray.squads
        scene = board_scene(foray, [own] if FOG in foray.options else foray.squads)
        lines = [foray.fault() or foray.aim.sentence(foray.goals), foray.mismatch]
        room = self._draw_frame(canvas, "Skirmish", scene, lines)
        rows = [
            _led(canvas, room, number, lead) for number, lead in enumerate(("Map", "Goal", "Fog", "Enemy", "Led by"))
        ]
        stepper(canvas, "map", rows[0], foray.field.name, self._step_map)
        chooser(canvas, "goal", rows[1], _AIMS, foray.aim.kind, self._aim_at)
        has_fog = FOG in foray.options
        switch(canvas, "fog", rows[2], {False: "Off", True: "On"}, has_fog, self._set_fog)
        switch(canvas, "odds", rows[3], ODDS, foray.odds, foray.draw_enemy)
        chooser(canvas, "level", rows[4], _LEVELS, enemy.seat, partial(setattr, enemy, "seat"))
        fresh, again = grid(FRect(room.x, rows[4].bottom + 6, room.w, _ROW - 6), 2, 1, 6)
        canvas.button("A fresh map", fresh, partial(self.attempt, self._make_map))
        canvas.button("Another enemy", again, lambda: foray.draw_enemy(foray.odds))
        for number, (title, squad) in enumerate((("Your warband", own), ("The enemy", enemy))):
            profiles = [member.profile for member in squad.members]
            place = FRect(room.x, again.bottom + 18 + number * 150, room.w, 140)
            _draw_squad(canvas, place, title, squad.side, profiles, total_strength(foray.rules, profiles))

    def _set_fog(self, is_on: bool) -> None:
        self.foray.options = {FOG} if is_on else set()


class EpisodeScene(_March):
    deed = "Fight"

    def __init__(self, app: App, camp: Camp, play: Play) -> None:
        """Raises InputError if nobody can march."""
        super().__init__(app, play)
        self.episode = episode = Episode(camp)
        view = episode.scenario.begin(Dice(0)).view(episode.chapter.side)
        self._picture, self._goals = scene_of(view), goal_lines(view, episode.chapter.side)
        self._profiles = [camp.profiles[place] for place in episode.units.values()]
        self._strength = total_strength(camp.rules, self._profiles)
        left = listed(camp.profiles[place].name for place in camp.marchers if place not in episode.units.values())
        self._left = f"There is room for {episode.room}, which leaves {left} in camp." * bool(left)

    def _go_on(self) -> None:
        self._begin(self.episode.begin)

    def draw(self, canvas: Canvas) -> None:
        episode = self.episode
        room = self._draw_frame(canvas, episode.chapter.title, self._picture, self._goals)
        words = [(episode.chapter.before, theme.TEXT), (self._left, theme.GOLD)]
        draw_lines(canvas, room.move_to(h=room.h - 200), words, 14)
        squad = FRect(room.x, room.bottom - 186, room.w, 140)
        _draw_squad(canvas, squad, "Your warband", "blue", self._profiles, self._strength)
        row = _led(canvas, room.move_to(y=room.bottom - _ROW + 6), 0, "Enemy")
        chooser(canvas, "level", row, _LEVELS, episode.level, partial(setattr, episode, "level"))


def _led(canvas: Canvas, room: FRect, number: int, lead: str) -> FRect:
    """The room for a control, after its label."""
    row = FRect(room.x + _LEAD, room.y + number * _ROW, room.w - _LEAD, _ROW - 6)
    canvas.label(lead, (room.x, row.centery), 13, theme.MUTED, bold=True)
    return row


def _draw_squad(canvas: Canvas, room: FRect, title: str, side: str, profiles: Sequence[Profile], strength: int) -> None:
    heading(canvas, title, room.x, room.y)
    canvas.label(f"Strength {strength}", (room.right, room.y + 6), 12, theme.MUTED, anchor="midright")
    for cell, profile in zip(grid(FRect(room.x, room.y + 20, room.w, room.h - 20), 2, 4, 2), profiles, strict=False):
        canvas.box(cell, theme.BUTTON_OFF)
        face(canvas, cell.move_to(w=cell.h), COLOURS[side], profile.look, profile.picture)
        canvas.label(profile.name, (cell.x + cell.h + 4, cell.centery), 12, width=cell.w - cell.h - 6)
