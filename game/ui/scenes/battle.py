"""The battle screen's input: what each click and key means."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event

from game.board.space import Direction, Spot
from game.engine.orders import Aimed
from game.engine.problems import Problem
from game.play.match import Match
from game.play.recap import recap
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.coach import Coach
from game.ui.commander import Commander, Offer
from game.ui.director import Director
from game.ui.hud.buttons import KEYS
from game.ui.hud.log import LogBox
from game.ui.hud.prospect import board_scene
from game.ui.hud.screen import Button, draw_buttons, draw_screen
from game.ui.keeper import Keeper
from game.ui.pointer import Lens, Pointed, next_floor, occupant, step_cursor, under_mouse
from game.ui.referee import RefereeScene
from game.ui.replay import RecapScene
from game.ui.scenes.handover import HandOverScene, draw_curtain
from game.ui.scenes.help import help_dialog
from game.ui.scenes.pauses import Menus
from game.ui.scenes.prompts import OrderLine, question_dialog, recap_dialog, settings_dialog
from game.ui.scenes.survey import SurveyScene
from game.ui.skirmish.widgets import ENTER

_ARROWS = dict(zip((pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT), Direction, strict=True))
_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_NUMBERED = {ord(key.lower()): index for index, key in enumerate(KEYS)}
_RESULT_DELAY = 0.8  # seconds to see the last blow before the result covers it


class BattleScene(Scene):
    def __init__(self, app: App, match: Match) -> None:
        self._app = app
        self.lens = Lens()
        self.problems: Sequence[Problem] = ()
        """Those of the battle's files, for the survey to mark."""
        self._menus = Menus(app, self)
        self._shifted = False
        self._begin(match, keeps_camera=False)

    def _begin(self, match: Match, keeps_camera: bool) -> None:
        self.director, self.log, self._keeper = Director(match), LogBox(), Keeper()
        self.coach = Coach(self.director)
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
        director = self.director
        waiting = (director.commander and not self.coach.is_thinking) or self._until_result is None
        return not waiting or director.animator.is_moving or bool(director.notice) or self.lens.is_panning

    @property
    def stillness(self) -> object:
        director = self.director
        is_waiting = self.coach.is_thinking or director.is_waiting
        if not is_waiting or director.animator.is_moving or director.notice or self.lens.is_panning:
            return None
        return self.match.battle.edition, director.is_idle, director.thinker

    def update(self, seconds: float) -> None:
        director, battle = self.director, self.match.battle
        self._keep()  # first, so that an AI's order and its autosave fall in different frames
        director.update(seconds)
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
                self._open_menu()

    def work(self, seconds: float) -> None:
        """An AI thinks of its next order while its last is still being played."""
        self.match.think(seconds)
        self.coach.think(seconds)

    @property
    def saving_failure(self) -> str | None:
        return self._keeper.failure

    def _keep(self) -> None:
        """Only once a person has played, or looking at maps would push real battles out of the autosaves."""
        if self.director.has_played and (failure := self._keeper.keep(self.match)):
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

    def _hand_over(self, side: str) -> None:
        app, name, colour = self._app, self.match.name_of(side), self.director.tableau.colours[side]
        self.coach.dismiss()
        if self.match.is_attended:
            self._lenses[self.match.viewer()] = self.lens
        ready = partial(self._sit_down, side)
        self._open(HandOverScene(app, name, side, colour, ready, lambda: app.push(self._menus.between_people())))

    def _sit_down(self, side: str) -> None:
        since, battle = self.director.hand_to(side), self.match.battle
        self.lens, self.log, self.cursor, self._followed = self._lenses.pop(side, Lens()), LogBox(), None, None
        if lines := recap(battle, side, since):
            self._open(recap_dialog(self._app, self.match.name_of(side), lines, partial(self._watch, side, since)))

    def _watch(self, side: str, since: int) -> None:
        self._open(RecapScene(self._app, self.match.battle, side, since, self.lens))

    def _buttons(self) -> list[Button]:
        director, refusal = self.director, self.match.undo_refusal()
        has_settings = bool(director.commander and director.commander.settings)
        return [
            Button("Menu", "Esc", self._open_menu),
            Button("Help", "H", self.open_help),
            Button("Isometric" if self.lens.camera.top_down else "Top view", "V", self.lens.switch_view),
            *[Button("Undo", "Ctrl+Z", self._undo, refusal.text if refusal else "")] * bool(self.match.people),
            *[Button(director.wording.settings, "O", self._open_settings)] * has_settings,
            *[Button("Redo", "Ctrl+Y", partial(self._undo, is_redo=True))] * self.match.can_redo,
        ]

    def draw(self, canvas: Canvas) -> None:
        if not self.match.is_attended:
            draw_curtain(canvas)
            return
        pointed = self.pointed() if canvas.mouse or self.cursor else Pointed()
        painter, buttons = self._app.painter, self._buttons()
        draw_screen(canvas, painter, self.lens, self.director, self.coach, self.log, pointed, self.cursor, buttons)

    def draw_over(self, canvas: Canvas) -> None:
        """A question takes the clicks, but must not keep a player from saving or undoing."""
        if self._app.scenes[-1] is self._question:
            draw_buttons(canvas, self._buttons())

    def intercept(self, event: Event) -> bool:
        top = self._app.scenes[-1]
        if event.type != pygame.KEYDOWN or top not in (self, self._question) or not self.match.is_attended:
            return False
        keys: dict[int, Callable[[], object]] = {pygame.K_F3: self.open_referee}
        held = getattr(event, "mod", 0)
        if held & (pygame.KMOD_CTRL | pygame.KMOD_META):
            keys[pygame.K_z] = partial(self._undo, is_redo=bool(held & pygame.KMOD_SHIFT))
            keys |= {pygame.K_y: partial(self._undo, is_redo=True), pygame.K_s: self._menus.save}
        elif top is self._question:
            keys |= {pygame.K_ESCAPE: self._open_menu, pygame.K_h: self.open_help, pygame.K_v: self.lens.switch_view}
        if event.key in keys:
            keys[event.key]()
        return event.key in keys

    def _undo(self, is_redo: bool = False) -> None:
        self._app.close_above(self)
        self.coach.dismiss()
        self.director.undo(is_redo)

    def pointed(self) -> Pointed:
        app, commander, scene = self._app, self.director.commander, board_scene(self.director)
        if self.cursor:
            return Pointed(unit=unit) if (unit := occupant(scene, self.cursor)) else Pointed(self.cursor)
        if app.mouse is None:
            return Pointed()
        if hotspot := app.canvas.hotspot_at(app.mouse):
            return Pointed(control=hotspot.name)
        is_usable = commander.can_use_tile if commander else lambda _: False
        air = commander.air if commander and not commander.armed else ()
        return under_mouse(app.painter, self.lens.camera, scene, app.mouse, is_usable, air, self._shifted)

    def handle(self, event: Event) -> None:
        if not self.match.is_attended:
            if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                self._open(self._menus.between_people())
            return
        hotspot = self._app.canvas.hotspot_at(self._app.mouse) if self._app.mouse else None
        if event.type == pygame.MOUSEWHEEL and hotspot:
            self.log.scroll(event.y * 2 * (hotspot.name == "log"))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and self.director.encore:
            self.director.step_in()  # the lens does not hear of the press, so its release is no click
        elif self.lens.handle(event, self._app.mouse):
            self.cursor = None
            self._click(event.button)
        elif event.type == pygame.MOUSEMOTION:
            self.cursor = None
            self._look()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _SHIFTS:
            self._shifted = event.type == pygame.KEYDOWN
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, getattr(event, "unicode", ""))

    def _look(self) -> None:
        """A target stays in the panel when the pointer leaves it, so that its diagram can be reached."""
        commander, (_, unit, control) = self.director.commander, self.pointed()
        if control.startswith("plan "):
            self.coach.pick(int(control.split()[1]))
        elif commander and unit and unit in commander.targets():
            self.director.subject = unit
        elif commander and commander.listed and control.startswith("entry "):
            commander.entry = min(int(control.removeprefix("entry ")), len(commander.listed.orders) - 1)
        elif commander and commander.is_reading:
            commander.entry = next((n for n, a in enumerate(commander.actions) if a.name == control), commander.entry)

    def _click(self, button: int) -> None:
        director = self.director
        was_idle = director.is_idle
        if self.coach.is_carrying_out:
            director.hurry()
        elif button == pygame.BUTTON_LEFT and director.hurry():
            if was_idle or self.pointed().unit:  # a click on the ground was only meant to skip
                self._act()
        elif unit := self.pointed().unit:
            director.subject = unit
        elif button == pygame.BUTTON_RIGHT and director.commander:
            director.commander.reopen()

    def _act(self) -> None:
        spot, unit, _ = self.pointed()
        if unit:
            self.director.click_unit(unit)
        elif spot:
            self.director.click_tile(spot)

    def _key(self, key: int, letter: str) -> None:
        anytime: dict[int, Callable[[], object]] = {
            pygame.K_v: self.lens.switch_view,
            pygame.K_c: lambda: self.lens.camera.fit(self.director.tableau.board),
            pygame.K_l: self.log.toggle,
            pygame.K_PAGEUP: partial(self.log.scroll, 5),
            pygame.K_PAGEDOWN: partial(self.log.scroll, -5),
            pygame.K_h: self.open_help,
            pygame.K_F1: self.open_help,
            pygame.K_F2: self.open_survey,
            pygame.K_ESCAPE: self._escape,
            pygame.K_i: self.director.stop_repeats,
        }
        if key in anytime:
            anytime[key]()
        elif Lens.takes(key):
            return
        elif self.director.encore:
            self.director.step_in()
        elif self.director.hurry() and (commander := self.director.commander) and not self.coach.is_carrying_out:
            if letter == "?" or key == pygame.K_F4:
                self.cursor = None
                self.coach.toggle()
            elif self.coach.is_open and self._coach_key(key):
                return
            elif commander.listed:
                self._list_key(commander, len(commander.listed.orders), key)
            elif not (commander.phases.book and not commander.armed and self._book_key(commander, key)):
                self._command_key(commander, pygame.K_SLASH if letter == "/" else key)

    def _coach_key(self, key: int) -> bool:
        """Returns whether the key was the coach's. One that begins an order of the player's own dismisses it."""
        if key in (pygame.K_UP, pygame.K_DOWN):
            self.coach.step(1 if key == pygame.K_DOWN else -1)
        elif key in ENTER:
            self.coach.carry_out(self.coach.picked)
        elif key in _NUMBERED:
            self.coach.pick(_NUMBERED[key])
        else:
            if key in (*_ARROWS, pygame.K_TAB, pygame.K_u, pygame.K_q, pygame.K_e):
                self.coach.dismiss()
            return False
        return True

    def _list_key(self, commander: Commander, length: int, key: int) -> None:
        if key in (pygame.K_UP, pygame.K_DOWN):
            commander.entry = (commander.entry + (1 if key == pygame.K_DOWN else -1)) % length
        elif key in ENTER or key in _NUMBERED:
            self.director.pick_entry(_NUMBERED.get(key, commander.entry))

    def _book_key(self, commander: Commander, key: int) -> bool:
        """Returns whether the key was the book's."""
        if key == pygame.K_TAB:
            commander.is_folded = not commander.is_folded
        elif commander.is_reading and key in _ARROWS:
            step = 1 if key in (pygame.K_DOWN, pygame.K_RIGHT) else -1
            commander.entry = (commander.entry + step) % len(commander.actions)
        elif commander.is_reading and key in ENTER:
            self.director.press(commander.actions[commander.entry])
        else:
            return False
        return True

    def _command_key(self, commander: Commander, key: int) -> None:
        director, board = self.director, commander.view.board
        cursor = self.cursor or commander.view.spot(commander.unit)
        if key in _ARROWS:
            self._move_cursor(step_cursor(board, cursor, _ARROWS[key], commander.air))
        elif key == pygame.K_u:
            self._move_cursor(next_floor(board, cursor))
        elif key in ENTER:
            if self.cursor:
                self._act()
            elif director.subject in commander.targets() and director.subject:
                director.attack(director.subject)
        elif key == pygame.K_TAB:
            self._next_target(commander)
        elif key == pygame.K_n:
            director.look_at(_next(commander.actors, commander.unit))
        elif key in (pygame.K_q, pygame.K_e):
            self._next_aim(commander, 1 if key == pygame.K_e else -1)
        elif key == pygame.K_r:
            director.take(commander.repeat())
        elif key == pygame.K_f and commander.can_face:
            director.face(commander.final_facing().turned(1))
        elif key == pygame.K_SPACE:
            director.end()
        elif key == pygame.K_o:
            self._open_settings()
        elif key == pygame.K_SLASH:
            self._open(OrderLine(self._app, commander.unit, director))
        elif key in _NUMBERED and _NUMBERED[key] < len(commander.actions):
            director.press(commander.actions[_NUMBERED[key]])

    def _move_cursor(self, spot: Spot) -> None:
        self.cursor = spot
        self.lens.follow(spot)
        self._look()

    def _next_target(self, commander: Commander) -> None:
        """With nobody in range, the enemies are stepped through all the same, to be looked at."""
        if units := commander.targets() or commander.view.enemies(commander.unit):
            subject = self.director.subject
            stay = subject in units and self.pointed().unit != subject
            self._move_cursor(commander.view.spot(str(subject) if stay else _next(units, subject)))
            self.director.subject = self.pointed().unit

    def _next_aim(self, commander: Commander, step: int) -> None:
        target = self.director.subject
        offer = commander.on_unit(target) if target else None
        aims = commander.aims(target) if target else []
        if target and aims and isinstance(offer, Offer) and isinstance(offer.order, Aimed):
            diagram = self.director.tableau.units[target].diagram
            drawn = ["", *(part.name for part in diagram.parts)] if diagram else []
            commander.set_aim(_next([aim for aim in drawn if aim in aims] or aims, offer.order.aim, step))

    def _escape(self) -> None:
        commander = self.director.commander
        if self.coach.is_open or self.coach.is_carrying_out:
            self.coach.dismiss()
        elif commander and (commander.armed or commander.listed or commander.is_folded):
            commander.reopen()
        elif self.log.is_open:
            self.log.toggle()
        else:
            self._open_menu()

    def _open_settings(self) -> None:
        if self.director.commander and self.director.commander.settings:
            self._open(settings_dialog(self._app, self.director))

    def open_help(self) -> None:
        self._open(help_dialog(self._app, self.director))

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

    def _open_menu(self) -> None:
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
        self._shifted = False
        self._app.push(scene)


def _next(values: list[str], current: str | None, step: int = 1) -> str:
    return values[(values.index(current) + step) % len(values)] if current in values else values[0]
