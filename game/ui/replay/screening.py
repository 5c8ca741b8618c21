"""What a replay and a recap share: the battle screen without its orders, and the keys that only look."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect, Rect

from game.ui import theme
from game.ui.app import App
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas
from game.ui.hud import panel
from game.ui.hud.board import indoors
from game.ui.hud.log import LogBox
from game.ui.hud.prospect import board_scene, marked_scene
from game.ui.hud.ribbon import draw_top
from game.ui.hud.screen import draw_goals, field_of, field_of_battle
from game.ui.hud.threats import draw_threats
from game.ui.hud.tips import Line, draw_tip, tip_lines
from game.ui.hud.viewfinder import draw_viewfinder, view_commands
from game.ui.hud.windups import draw_windups
from game.ui.keys import command_of
from game.ui.lens import Lens
from game.ui.manual.reader import ReaderScene
from game.ui.replay.projector import Projector
from game.ui.scene import Scene

MARGIN, FOOT = 10, 126
_TOP, _LOG_WIDTH = 80, 350

Keys = dict[int, Callable[[], object]]


class Screening(Scene):
    under_panel = 0.0
    """The height that is kept free for controls."""

    def __init__(self, app: App, projector: Projector, lens: Lens) -> None:
        self._app, self.projector, self.lens = app, projector, lens
        self.log = LogBox(projector.match.battle.rules.cite, lambda citation: app.push(ReaderScene(app, citation)))
        self._followed: str | None = None

    def viewport(self, canvas: Canvas) -> FRect:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def draw_controls(self, canvas: Canvas, foot: FRect) -> None:
        """`foot` is the room beside the log."""
        raise NotImplementedError

    def leave(self) -> None:
        self.lens.let_go()
        self._app.close(self)

    def keys(self) -> Keys:
        projector = self.projector
        return {
            pygame.K_SPACE: projector.toggle,
            pygame.K_UP: partial(projector.change_speed, 1),
            pygame.K_DOWN: partial(projector.change_speed, -1),
            pygame.K_ESCAPE: self.leave,
        }

    def _action(self, event: Event) -> Callable[[], object] | None:
        log = self.log
        commands: dict[str, Callable[[], object]] = {
            "next_unit": self._next_unit,
            "minimap": view_commands(self._app)["minimap"],
            "log": log.toggle,
            "scroll_up": partial(log.scroll, 5),
            "scroll_down": partial(log.scroll, -5),
        }
        reading: Keys = {
            pygame.K_UP: partial(log.step, -1),
            pygame.K_DOWN: partial(log.step, 1),
            pygame.K_ESCAPE: log.toggle,
        }
        if log.opened is not None:
            reading[pygame.K_RETURN] = log.read_rule
        return commands.get(command_of(event)) or (self.keys() | (reading if log.is_open else {})).get(event.key)

    @property
    def is_moving(self) -> bool:
        return self.projector.is_moving or self.lens.is_moving

    def update(self, seconds: float) -> None:
        projector = self.projector
        projector.update(seconds)
        self._app.speaker.play_all(projector.animator.sounds)
        self.lens.update(seconds)
        if mover := projector.animator.mover:
            if projector.is_moving:  # while it is paused, the camera is the player's
                self.lens.follow(mover.centre)
        elif (actor := projector.tableau.actor) != self._followed:
            self._followed = actor
            if actor:
                self.lens.follow(projector.tableau.figures[actor].centre)

    def handle(self, event: Event) -> None:
        mouse = self._app.mouse
        hotspot = self._app.canvas.hotspot_at(mouse) if mouse else None
        if event.type == pygame.MOUSEWHEEL and hotspot:
            self.log.scroll(event.y * 2 * hotspot.name.startswith("log"))
        elif self.lens.handle(event, mouse):
            self.projector.pinned = self.pointed().unit
        elif event.type == pygame.KEYDOWN and not self.lens.takes(event) and (action := self._action(event)):
            action()

    def pointed(self) -> Pointed:
        return self.lens.pointed(self._app, board_scene(self.projector), indoors=indoors(self.projector))

    def _next_unit(self) -> None:
        if units := list(self.projector.tableau.units):
            shown = self.projector.looked_at
            self.projector.pinned = units[(units.index(shown) + 1) % len(units) if shown in units else 0]

    def draw(self, canvas: Canvas) -> None:
        projector, painter, camera = self.projector, self._app.painter, self.lens.camera
        tableau, field = projector.present, field_of(canvas)
        focus = tableau.figures.get(tableau.actor or projector.subject or "")
        crowd = field_of_battle(projector)
        self.lens.frame(canvas, self.viewport(canvas), tableau.board, focus and focus.centre, crowd)

        pointed = self.pointed() if canvas.mouse else Pointed()
        scene = marked_scene(projector, None, pointed.spot)
        about = (tableau.actor if projector.is_idle else None, pointed.unit, pointed.control.removeprefix("windup "))

        def overlay() -> list[Rect]:
            draw_threats(canvas.surface, camera, tableau.turns, projector.animator.figures, about)
            return projector.animator.draw(canvas, camera, painter)

        self.lens.paint(self._app, canvas, scene, indoors(projector), overlay)
        draw_viewfinder(
            canvas, (field.right, field.bottom - FOOT - 6), self._app, self.lens, scene.board, scene.figures
        )

        if seconds := draw_top(
            canvas, FRect(field.x, MARGIN, field.w, _TOP), tableau, self.status(), projector.look_at
        ):
            draw_windups(canvas, seconds, tableau, None, projector.look_at)
        draw_goals(canvas, field.move(0, -8), tableau.goals)
        side_panel = FRect(field.right + MARGIN, MARGIN, panel.WIDTH, canvas.area.h - 2 * MARGIN - self.under_panel)
        subject = pointed.unit if pointed.unit in tableau.units else projector.looked_at
        panel.Panel(canvas, projector, None).draw(side_panel, subject, None, camera)
        left = field.x + _LOG_WIDTH + MARGIN
        self.draw_controls(canvas, FRect(left, field.bottom - FOOT, field.right - left, FOOT))
        # Open, the log is wider, and would cover the controls.
        self.log.draw(canvas, field.move_to(h=field.h - (FOOT + MARGIN) * self.log.is_open), projector.animator.log)
        if canvas.mouse and (lines := self._tip(canvas, pointed)):
            is_low = canvas.mouse[1] > field.bottom - FOOT
            room = field.move_to(h=field.h - FOOT - 4) if is_low else field
            draw_tip(canvas, canvas.mouse, room, lines)

    def _tip(self, canvas: Canvas, pointed: Pointed) -> list[Line]:
        tableau = self.projector.tableau
        if hotspot := canvas.hovered():
            return tip_lines(hotspot.tip)
        if unit := tableau.units.get(pointed.unit or ""):
            facing = f", facing {unit.facing}" * tableau.has_facing
            return [Line(f"{unit.id}, {unit.title}{facing}", theme.TEXT, bold=True)]
        if pointed.spot:
            return [
                Line(f"{pointed.spot}: {self.projector.animator.board.terrain(pointed.spot)}", theme.TEXT, bold=True)
            ]
        return []
