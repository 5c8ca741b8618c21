"""The player's camera: the events that pan, zoom and turn it, and the floors that it cuts away."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist, exp
from statistics import fmean

import pygame
from pygame import Event, Rect, Vector2

from game.board.blocks import Board
from game.board.space import LEVEL, Direction, Spot
from game.draw.camera import Camera
from game.draw.land.cutaway import Cut, cut_above, cut_scene, highest_level, unroofed
from game.draw.painter import Overlay
from game.draw.scene import Point, Scene
from game.ui.app import App
from game.ui.battle.pointer import Pointed, under_mouse
from game.ui.canvas import Canvas
from game.ui.glide import Glide
from game.ui.keys import command_of

_DRAG = 7  # pixels that the mouse may stray in a click
_READABLE, _CLOSE = 28, 48  # widths of a cell at the smallest window: the least with lettering, and a comfortable one
_HUDDLE, _NEAR = 10, 64  # units no more cells apart than this are seen at this width
_PAN_SPEED, _EASE = 620, 11
_PANS = {"pan_up": (0, 1), "pan_left": (1, 0), "pan_down": (0, -1), "pan_right": (-1, 0)}
_WAYS = dict(zip(("up", "right", "down", "left"), Direction, strict=True))


class Lens:
    def __init__(self) -> None:
        self.camera = Camera(Rect(0, 0, 1, 1))
        self.ceiling: int | None = None
        """The level above which the player has cut the board away."""
        self._board: Board | None = None
        self._pressed_at: tuple[int, int] | None = None
        self._dragging = self._is_fitted = self._is_smooth = self._has_closed_in = False
        self._held: dict[int, tuple[int, int]] = {}
        self._framed: object = None
        self._goal: Point | None = None
        self._glide = Glide()
        self._cut: tuple[tuple[Scene, Cut], Scene] | None = None

    @property
    def is_moving(self) -> bool:
        return bool(self._held or self._goal or self._glide.is_under_way)

    def frame(
        self, canvas: Canvas, room: pygame.FRect, board: Board, focus: Point | None = None, crowd: Sequence[Point] = ()
    ) -> None:
        """Fit the board, if the window or the kind of view has changed.

        One too large to read is shown at `focus`. If it is only cramped, a `crowd` in one corner is seen from nearer.
        """
        camera, viewport, self._board = self.camera, canvas.pixels(room), board
        if self._framed == (framing := (tuple(viewport), camera.top_down, canvas.scale)):
            return
        camera.viewport, self._framed = viewport, framing
        camera.projection = camera.projection._replace(lettering=max(1, round(canvas.scale * 0.85, 2)))
        self.fit()
        self._glide.forget()
        if focus and not camera.projection.is_at_least(_READABLE):
            self._close_in(_CLOSE, focus)
        elif crowd and not camera.projection.is_at_least(_CLOSE) and _span(crowd) <= _HUDDLE:
            self._close_in(_NEAR, _middle(crowd))

    def watch_melee(self, point: Point, crowd: Sequence[Point]) -> None:
        """A crowd cannot be read on a cramped board. It comes nearer once, and never if the player has moved it."""
        if self._is_fitted and not (self._has_closed_in or self.camera.projection.is_at_least(_CLOSE)):
            self._has_closed_in = True
            self._close_in(_NEAR, _middle([point, *crowd]))
            self.follow(point)

    def _close_in(self, tile: int, point: Point) -> None:
        camera, last = self.camera, 0
        while camera.tile != last and not camera.projection.is_at_least(tile):
            last = camera.tile
            self.zoom(1)
        camera.look_at(point)

    def fit(self) -> None:
        if self._board:
            self.camera.fit(self._board)
            self._is_fitted, self._goal = True, None

    def zoom(self, steps: int, around: tuple[int, int] | None = None) -> None:
        self.camera.zoom(steps, around or self.camera.viewport.center)
        self._is_fitted, self._goal = False, None

    def pan(self, dx: float, dy: float) -> None:
        self.camera.pan(dx, dy)
        self._is_fitted, self._goal = False, None

    def turn(self, quarters: int) -> None:
        """From above, north is always up, so this goes back to the corner."""
        if self.camera.top_down:
            self.switch_view()
        self.camera.turn(quarters)
        if self._is_fitted:
            self.fit()

    def switch_view(self) -> None:
        self.camera.top_down = not self.camera.top_down

    def step_ceiling(self, levels: int) -> None:
        top = highest_level(self._board) if self._board else 0
        level = max(0, min(top if self.ceiling is None else self.ceiling, top) + levels)
        self.ceiling = None if level >= top else level

    def way(self, command: str) -> Direction | None:
        """The direction on the board in which an arrow runs, however that is turned."""
        return _WAYS[command].turned(-self.camera.quarters) if command in _WAYS else None

    def look_at(self, point: Point) -> None:
        self._is_fitted, self._goal = False, point if self._is_smooth else None
        if not self._is_smooth:
            self.camera.look_at(point)

    def follow(self, point: Point) -> None:
        """Bring a point into view if it has left it, or has gone above the cut."""
        tile = self.camera.tile
        room = self.camera.viewport.inflate(-tile, -2 * tile).move(0, 3 * tile // 4)  # with room for a head and a name
        if not room.collidepoint(self.camera.to_screen(point)):
            self.look_at(point)

    def reveal(self, spot: Spot) -> None:
        """Put back as many floors as a spot needs."""
        while self.ceiling is not None and spot.h > self.ceiling * LEVEL:
            self.step_ceiling(1)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "zoom_in": partial(self.zoom, 1),
            "zoom_out": partial(self.zoom, -1),
            "turn_left": partial(self.turn, -1),
            "turn_right": partial(self.turn, 1),
            "floor_down": partial(self.step_ceiling, -1),
            "floor_up": partial(self.step_ceiling, 1),
            "whole_board": self.fit,
            "top_view": self.switch_view,
        }

    def takes(self, event: Event) -> bool:
        return command_of(event) in (*_PANS, *self.commands())

    def handle(self, event: Event, mouse: tuple[int, int] | None) -> bool:
        """Take an event that moves the camera. Returns whether it was a click instead: a press and release in place."""
        command = command_of(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at, self._dragging = event.pos, False
        elif event.type == pygame.MOUSEMOTION and self._pressed_at:
            dx, dy = event.pos[0] - self._pressed_at[0], event.pos[1] - self._pressed_at[1]
            if self._dragging or abs(dx) + abs(dy) > _DRAG:
                self.pan(dx, dy)
                self._pressed_at, self._dragging = event.pos, True
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            self._pressed_at = None
            return not self._dragging
        elif event.type == pygame.MOUSEWHEEL:
            self.zoom(event.y, mouse)
        elif event.type == pygame.KEYUP:
            self._held.pop(event.key, None)
        elif command in _PANS:
            self._held[event.key] = _PANS[command]
        elif command and (action := self.commands().get(command)):
            action()
        return False

    def let_go(self) -> None:
        """Forget held keys and buttons, whose release will go to a dialog, and finish any glide."""
        self._held.clear()
        self._pressed_at = None
        self._glide.forget()
        if self._goal:
            self.camera.look_at(self._goal)
            self._goal = None

    def update(self, seconds: float) -> None:
        camera = self.camera
        self._glide.update(seconds)
        for dx, dy in self._held.values():
            step = _PAN_SPEED * camera.projection.lettering * seconds
            self.pan(dx * step, dy * step)
        if self._goal:
            left = (Vector2(camera.to_screen(self._goal)) - camera.viewport.center) * exp(-_EASE * seconds)
            camera.look_at(self._goal)
            camera.pan(*left * (left.length() >= 2))
            self._goal = self._goal if left.length() >= 2 else None

    def cut(self, app: App, board: Board, indoors: Spot | None = None) -> Cut:
        """As the player has it; or else without any roof over the spot `indoors`."""
        if self.ceiling is None and indoors and app.settings.lift_roofs:
            return unroofed(board, indoors)
        return cut_above(board, self.ceiling)

    def pointed(
        self,
        app: App,
        scene: Scene,
        is_usable: Callable[[Spot], bool] = lambda _: True,
        behind: bool = False,
        indoors: Spot | None = None,
    ) -> Pointed:
        """What the mouse is on: a control, or else as `under_mouse` says."""
        if app.mouse is None:
            return Pointed()
        if hotspot := app.canvas.hotspot_at(app.mouse):
            return Pointed(control=hotspot.name)
        cut = self.cut(app, scene.board, indoors)
        return under_mouse(app.painter, self.camera, scene, app.mouse, is_usable, (), behind, cut)

    def paint(
        self, app: App, canvas: Canvas, scene: Scene, indoors: Spot | None = None, overlay: Overlay | None = None
    ) -> None:
        """The overlay is left out while the board glides."""
        self._is_smooth, cut = app.settings.motion, self.cut(app, scene.board, indoors)
        if self._cut is None or self._cut[0] != (scene, cut):
            self._cut = (scene, cut), cut_scene(scene, cut, keeps_marks=self.ceiling is None)
        if not (self._is_smooth and self._glide.paint(app.painter, canvas.surface, self.camera, self._cut[1])):
            app.painter.paint(canvas.surface, self.camera, self._cut[1], overlay)


def _middle(crowd: Sequence[Point]) -> Point:
    x, y, h = map(fmean, zip(*crowd, strict=True))
    return x, y, h


def _span(crowd: Sequence[Point]) -> float:
    return max(dist(a[:2], b[:2]) for a in crowd for b in crowd)
