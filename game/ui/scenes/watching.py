"""The live loop: lies beneath a battle, begins it again when its files change, and shows what is wrong with them."""

from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from game.engine.english import counted
from game.engine.problems import Problem
from game.play.match import Match
from game.play.watch import Watch
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, line_height
from game.ui.hud import panel
from game.ui.keys import command_of
from game.ui.scene import Scene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.dialog import problem_dialog

_WIDTH, _TOP, _MOST_ROWS = 620, 92, 7
_NEWS = 2.5  # seconds for which a clean reload is announced


class WatchScene(Scene):
    def __init__(self, app: App, watch: Watch, name: str, is_eager: bool) -> None:
        """One that `is_eager` reloads in the middle of a battle. Any other asks, once a person has played."""
        self._app, self._watch, self._name, self._is_eager = app, watch, name, is_eager
        self._battle: BattleScene | None = None
        self._is_open = is_eager
        """Whether the problems are listed, and not only counted."""
        self._is_waiting = False
        self._news = 0.0

    def open(self, match: Match | None) -> None:
        """With no match, there is only the problem to show until the files are mended."""
        self._app.push(self)
        self._show(match)

    @property
    def _has_failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._watch.problems)

    def poll(self, seconds: float) -> bool:
        was_news, self._news = self._news > 0, self._news - seconds
        if self._is_waiting or not self._watch.is_stale:
            return was_news and self._news <= 0
        if self._is_eager or not (self._battle and self._battle.director.has_played):
            self._reload()
        else:
            self._is_waiting = True
        return True

    def _reload(self) -> None:
        self._is_waiting, self._is_open, self._news = False, True, _NEWS
        if self._battle:
            self._watch.reseat(self._battle.match.seats)
        self._show(self._watch.reload())

    def _show(self, match: Match | None) -> None:
        if match and self._battle:
            last = self._battle.match
            self._battle.restart(match.by_house_rules(last.sitting, last.has_real_dice))
        elif match:
            self._app.close_above(self)
            self._battle = BattleScene(self._app, match)
            self._app.push(self._battle)
        if self._battle:
            self._battle.problems = self._watch.problems

    def update(self, seconds: float) -> None:
        if self._battle:  # it is on top, so the battle has been left
            self._app.close(self)

    def intercept(self, event: Event) -> bool:
        if is_reload := command_of(event) == "reload":
            self._reload()
        return is_reload

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, theme.WELL, radius=0)
        words = f"Waiting for {self._name} to be saved again. Esc goes to the menu."
        canvas.label(words, canvas.area.center, 15, theme.MUTED, anchor="center", width=canvas.area.w - 40)

    def draw_over(self, canvas: Canvas) -> None:
        if self._app.scenes[-1].lies_over:
            return
        problems, failed = self._watch.problems, self._has_failed
        right = canvas.area.right - panel.WIDTH - 20
        if self._is_waiting:
            self._draw_tag(canvas, right, f"{self._name} has changed. Begin again with it", "reload")
        elif problems and self._is_open:
            self._draw_problems(canvas, right)
        elif problems and (self._is_eager or failed):
            self._draw_tag(canvas, right, _counted(problems) + ", so this is the last good map" * failed)
        elif self._news > 0:
            self._draw_tag(canvas, right, f"Reloaded {self._name}")
        elif self._is_eager and self._battle and self._app.scenes[-1] is self._battle:
            self._draw_tag(canvas, right, f"Watching {self._name} · Open the survey", "survey")

    def _draw_tag(self, canvas: Canvas, right: float, words: str, command: str = "") -> None:
        survey, key = self._battle.open_survey if self._battle else self._fold, command and canvas.keys.label(command)
        actions = {"reload": self._reload, "survey": survey, "": self._fold}
        rect = FRect(0, _TOP + 36, min(canvas.measure(words, 13, True), _WIDTH) + 24 + 20 * bool(key), 26)
        is_urgent = self._is_waiting or self._has_failed
        canvas.button("watching", rect.move_to(right=right), actions[command], words, key=key, chosen=is_urgent)

    def _fold(self) -> None:
        self._is_open = not self._is_open

    def _draw_problems(self, canvas: Canvas, right: float) -> None:
        problems, failed = self._watch.problems, self._has_failed
        lines = [
            (words, problem.severity)
            for number, problem in enumerate(problems[:_MOST_ROWS], 1)
            for words in canvas.wrap(f"{number}. {_short(problem)}"[:600], _WIDTH - 28, 12)
        ]
        tone, shown = theme.DANGER if failed else theme.GOLD, lines[:_MOST_ROWS]
        box = FRect(right - _WIDTH, _TOP, _WIDTH, 48 + len(shown) * line_height(12))
        canvas.hotspot("problems", box)
        canvas.box(box, theme.TIP, tone, 8)
        title = _counted(problems) + (", so this is the last good map" if failed and self._battle else "")
        canvas.label(title, (box.x + 14, box.y + 20), 15, tone, bold=True)
        button = FRect(box.right - 78, box.y + 8, 68, 24)
        canvas.button("Hide", button, self._fold)
        if len(lines) > len(shown) or len(problems) > _MOST_ROWS:
            canvas.button("See all", button.move(-74, 0), lambda: self._app.push(problem_dialog(self._app, problems)))
        for row, (words, severity) in enumerate(shown):
            at = box.x + 14, box.y + 38 + row * line_height(12)
            canvas.label(words, at, 12, theme.TEXT if severity == "error" else theme.MUTED, anchor="topleft")


def _counted(problems: tuple[Problem, ...]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = (errors, "error"), (len(problems) - errors, "warning")
    return " and ".join(counted(count, noun) for count, noun in counts if count)


def _short(problem: Problem) -> str:
    return str(replace(problem, file=Path(problem.file).name))
