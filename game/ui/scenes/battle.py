"""The battle screen: it keeps the match going, hands the screen over, and opens what lies over it."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.board.space import Spot
from game.engine.foresight.outlooks import Citation
from game.engine.problems import Problem
from game.play.match import Match
from game.play.recap import recap
from game.ui.app import App
from game.ui.battle.coach import Coach
from game.ui.battle.director import Director
from game.ui.battle.keeper import Keeper
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas
from game.ui.hud.corner import Button, draw_buttons
from game.ui.hud.log import LogBox
from game.ui.hud.screen import draw_screen, field_of, rehearse_panels
from game.ui.keys import command_of
from game.ui.lens import Lens
from game.ui.manual.reader import ReaderScene
from game.ui.referee import RefereeScene
from game.ui.replay import RecapScene
from game.ui.scene import Scene
from game.ui.scenes.controls import Controls
from game.ui.scenes.handover import HandOverScene, draw_curtain
from game.ui.scenes.help import HelpScene
from game.ui.scenes.pauses import Menus
from game.ui.scenes.prompts import OrderLine, question_dialog, recap_dialog, settings_dialog
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.survey import SurveyScene

_A_POSE, _A_PANEL = 0.001, 0.007  # seconds that drawing one for the first time may take
_RESULT_DELAY = 0.8  # seconds to see the last blow before the result covers it


class BattleScene(Scene):
    closing_words = ""
    """Said with the result."""

    def __init__(self, app: App, match: Match) -> None:
        self._app = app
        self.lens = Lens()
        self.problems: Sequence[Problem] = ()
        """Those of the battle's files, for the survey to mark."""
        self.is_binding = False
        """Whether even the AI's first moves are saved, so that leaving does not roll them again."""
        self.reserved: FRect | None = None
        self._menus, self._controls = Menus(app, self), Controls(app, self)
        self._begin(match, keeps_camera=False)

    def _begin(self, match: Match, keeps_camera: bool) -> None:
        self.director, self._keeper = Director(match), Keeper()
        self.coach, self.log = Coach(self.director), self._new_log()
        self.cursor: Spot | None = None
        """The keyboard's place on the board. Moving the mouse puts it away."""
        self._lenses: dict[str | None, Lens] = {}
        """Those of the people who are away. Where a camera was left would tell the next person where to look."""
        keeps_camera = keeps_camera and not match.has_secrets
        self.lens = self.lens if keeps_camera else Lens()
        self._holds_camera = keeps_camera
        self._followed: str | None = None
        self._until_result: float | None = _RESULT_DELAY
        self._question: Scene | None = None
        self._rehearsal: Iterator[str] | None = None

    def restart(self, match: Match, keeps_camera: bool = True) -> None:
        """Play another battle in this one's place. A survey stays open, unless the screen must change hands."""
        above = self._app.scenes[self._app.scenes.index(self) + 1 :]
        is_surveyed = above and isinstance(above[0], SurveyScene) and not match.has_secrets
        self._app.close_above(above[0] if is_surveyed else self)
        self._begin(match, keeps_camera)
        self.lens.camera.stay(self.director.tableau.board)

    @property
    def match(self) -> Match:
        return self.director.match

    @property
    def is_precious(self) -> bool:
        return self.director.has_played and self.match.battle.decision is not None

    @property
    def is_moving(self) -> bool:
        director, commander = self.director, self.director.commander
        waiting = (
            commander and not self.coach.is_thinking and not commander.lookout.is_awaited
        ) or self._until_result is None
        return not waiting or director.animator.is_moving or bool(director.notice) or self.lens.is_moving

    @property
    def is_playing(self) -> bool:
        return self.director.animator.busy

    @property
    def stillness(self) -> object:
        director = self.director
        is_waiting = self.coach.is_thinking or director.is_waiting
        if not is_waiting or director.animator.is_moving or director.notice or self.lens.is_moving:
            return None
        return self.match.battle.edition, director.is_idle, director.thinker

    def update(self, seconds: float) -> None:
        director, battle = self.director, self.match.battle
        self._keep()  # first, so that an AI's order and its autosave fall in different frames
        director.pace = self._app.settings.speed / 100
        director.update(seconds)
        self._app.speaker.play_all(director.animator.sounds)
        self.coach.update()
        self.lens.update(seconds)
        self._follow()
        if battle.decision:
            self._until_result = _RESULT_DELAY
        if side := director.newcomer:
            self._hand_over(side)
        elif not director.is_idle or self.match.newcomer:
            return
        elif battle.decision and self.match.awaits_person and battle.decision.kind != "order":
            self._question = question_dialog(self._app, director)
            self._open(self._question)
        elif battle.decision is None and self._until_result is not None:
            self._until_result -= seconds
            if self._until_result <= 0:
                self.open_menu()

    def work(self, seconds: float) -> None:
        """An AI thinks of its next order while its last is still being played."""
        self.match.think(seconds)
        self.coach.think(seconds)
        if (commander := self.director.commander) and commander.lookout.is_awaited:
            commander.lookout.work(seconds)

    def prepare(self, seconds: float) -> None:
        deadline, camera = time.perf_counter() + seconds - _A_POSE, self.lens.camera
        while time.perf_counter() < deadline and (figure := next(self.director.animator.coming_poses, None)):
            self._app.painter.rehearse(camera, figure)
        if self.director.commander and not self.coach.is_thinking:
            if seconds > _A_PANEL:
                self._rehearsal = self._rehearsal or rehearse_panels(self._app.canvas, self.director, camera)
                while time.perf_counter() < deadline - _A_PANEL / 2 and next(self._rehearsal, None):
                    pass
            self.director.commander.lookout.prepare(deadline + _A_POSE - time.perf_counter())

    @property
    def saving_failure(self) -> str | None:
        return self._keeper.failure

    @property
    def is_autosaved(self) -> bool:
        """Only once a person has played, or looking at maps would push real battles out of the autosaves."""
        return self.director.has_played or (self.is_binding and bool(self.match.battle.history.orders))

    def _keep(self) -> None:
        if self.is_autosaved and (failure := self._keeper.keep(self.match, self.is_playing)):
            self.director.tell(failure)

    def _follow(self) -> None:
        director = self.director
        if self._holds_camera and not director.has_played:
            self._followed = director.tableau.actor
        elif mover := director.animator.mover:
            self.lens.follow(mover.centre)
        elif (actor := director.tableau.actor) != self._followed:
            self._followed, self.cursor = actor, None
            if actor:
                self.lens.follow(director.tableau.figures[actor].centre)
            if (commander := director.commander) and commander.is_in_a_crowd:
                figures = director.tableau.figures
                self.lens.watch_melee(figures[commander.unit].centre, [each.centre for each in figures.values()])
            if commander and director.has_played:
                self._app.speaker.play("turn")

    def _hand_over(self, side: str) -> None:
        app, name, colour = self._app, self.match.name_of(side), self.director.tableau.colours[side]
        self.coach.dismiss()
        if self.match.is_attended:
            self._lenses[self.match.viewer()] = self.lens
        ready = partial(self._sit_down, side)
        self._open(HandOverScene(app, name, side, colour, ready, lambda: app.push(self._menus.between_people())))

    def _sit_down(self, side: str) -> None:
        since, battle = self.director.hand_to(side), self.match.battle
        self.lens, self.log = self._lenses.pop(side, Lens()), self._new_log()
        self.cursor = self._followed = self._app.mouse = None  # the pointer is where the last player left it
        if lines := recap(battle, side, since):
            self._open(recap_dialog(self._app, self.match.name_of(side), lines, partial(self._watch, side, since)))

    def _watch(self, side: str, since: int) -> None:
        self._open(RecapScene(self._app, self.match.battle, side, since, self.lens))

    def _buttons(self) -> list[Button]:
        director, refusal, key = self.director, self.match.undo_refusal(), self._app.keys.label
        has_settings, repeating = bool(director.commander and director.commander.settings), director.repeats.units
        danger = "Show all the ground that known enemies could attack on their next turns."
        stop = f"Stop repeating attacks, and be asked again for {', '.join(repeating)}."
        return [
            Button("Menu", "Esc", self.open_menu),
            Button("Help", key("help"), self.open_help),
            *[
                Button("Danger", key("danger"), self._switch_danger, is_on=director.shows_danger, tip=danger),
                Button("Undo", key("undo"), self._undo, refusal.text if refusal else ""),
            ]
            * bool(self.match.people),
            *[Button("Step in", key("step_in"), director.stop_repeats, is_on=True, tip=stop)] * bool(repeating),
            *[Button(director.wording.settings, key("standing_orders"), self.open_standing_orders)] * has_settings,
            *[Button("Redo", key("redo"), partial(self._undo, is_redo=True))] * self.match.can_redo,
        ]

    def draw(self, canvas: Canvas) -> None:
        if not self.match.is_attended:
            draw_curtain(canvas)
            return
        pointed = self.pointed() if canvas.mouse or self.cursor else Pointed()
        draw_screen(canvas, self._app, self, pointed, self._buttons())

    def draw_beside(self, canvas: Canvas) -> None:
        """Fill the `reserved` room, over the panels and under the tips."""

    def draw_over(self, canvas: Canvas) -> None:
        """A question takes the clicks, but must not keep a player from saving or undoing."""
        if self._app.scenes[-1] is self._question:
            draw_buttons(canvas, field_of(canvas), self._buttons())

    def intercept(self, event: Event) -> bool:
        """The keys that work while a question is open too."""
        top = self._app.scenes[-1]
        if event.type != pygame.KEYDOWN or top not in (self, self._question) or not self.match.is_attended:
            return False
        commands: dict[str, Callable[[], object]] = {
            "referee": self.open_referee,
            "undo": self._undo,
            "redo": partial(self._undo, is_redo=True),
            "save": self._menus.save,
            "help": self.open_help,
            "rules": self.open_rules,
            "settings": self.open_settings,
            "danger": self._switch_danger,
        }
        if top is self._question:
            commands["top_view"] = self.lens.switch_view
        is_escape = top is self._question and event.key == pygame.K_ESCAPE
        if action := self.open_menu if is_escape else commands.get(command_of(event)):
            action()
        return action is not None

    def handle(self, event: Event) -> None:
        if self.match.is_attended:
            self._controls.handle(event)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._open(self._menus.between_people())

    def pointed(self) -> Pointed:
        return self._controls.pointed()

    def _undo(self, is_redo: bool = False) -> None:
        self._app.close_above(self)
        self.coach.dismiss()
        self.director.undo(is_redo)

    def _switch_danger(self) -> None:
        self.director.shows_danger = not self.director.shows_danger

    def _new_log(self) -> LogBox:
        return LogBox(self.match.battle.rules.cite, self.open_rules)

    def open_standing_orders(self) -> None:
        if self.director.commander and self.director.commander.settings:
            self._open(settings_dialog(self._app, self.director))

    def open_order_line(self) -> None:
        if commander := self.director.commander:
            self._open(OrderLine(self._app, commander.unit, self.director))

    def open_help(self) -> None:
        self._open(HelpScene(self._app, self.director, self.open_rules))

    def open_rules(self, citation: Citation | None = None) -> None:
        self._open(ReaderScene(self._app, citation or Citation(self.match.battle.rules.name)))

    def open_settings(self) -> None:
        self._open(SettingsScene(self._app))

    def open_survey(self) -> None:
        self.director.skip_to_rest()
        self._open(SurveyScene(self._app, self.lens, lambda: (self.director, self.problems)))

    def open_referee(self) -> None:
        if self.match.sitting.referee:
            self.director.skip_to_rest()
            self._open(RefereeScene(self._app, self.match, self.lens, self._refereed))
        else:
            self.director.tell("there is no referee; tick Referee under Players, in the menu")

    def _refereed(self) -> None:
        self.coach.dismiss()
        self.director.refresh()
        self._keep()

    def open_menu(self) -> None:
        if self.director.is_idle and self.match.battle.decision is None:
            self._until_result = None
            self._open(self._menus.result())
        else:
            self._keep()
            self._open(self._menus.pause())

    def _open(self, scene: Scene) -> None:
        """A question that it replaces is asked again afterwards."""
        self._app.close_above(self)
        self.lens.let_go()
        self.director.animator.clear_captions()  # they would hang in the air for as long as it is open
        self._controls.looks_behind = False
        self._app.push(scene)
