"""What the player is pointing at on the board, by mouse or by keys, and the camera that they move."""

from collections.abc import Callable, Collection, Sequence
from math import dist
from statistics import fmean
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.board.blocks import Board
from game.board.space import Direction, Spot, footprint
from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import Point, Scene

_DRAG = 7  # pixels that the mouse may stray in a click
_READABLE, _CLOSE = 28, 48  # widths of a cell in pixels: the least with lettering, and a comfortable one
_HUDDLE, _NEAR = 10, 64  # units no more cells apart than this are seen at this width
_PAN_SPEED = 700
_PAN_KEYS = {pygame.K_w: (0, 1), pygame.K_a: (1, 0), pygame.K_s: (0, -1), pygame.K_d: (-1, 0)}
_ZOOM_KEYS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}


class Pointed(NamedTuple):
    spot: Spot | None = None
    unit: str | None = None
    control: str = ""
    """The name of the hotspot, if it is off the board."""


class Lens:
    """The camera, and the events that pan, zoom and turn it."""

    def __init__(self) -> None:
        self.camera = Camera(Rect(0, 0, 1, 1))
        self._pressed_at: tuple[int, int] | None = None
        self._dragging = False
        self._held: set[int] = set()
        self._framed: object = None

    @property
    def is_panning(self) -> bool:
        return bool(self._held)

    def frame(self, viewport: Rect, board: Board, focus: Point | None = None, crowd: Sequence[Point] = ()) -> None:
        """Fit the board, if the window or the kind of view has changed.

        One too large to read is shown at `focus`. If it is only cramped, a `crowd` in one corner is seen from nearer.
        """
        camera = self.camera
        if self._framed == (framing := (tuple(viewport), camera.top_down)):
            return
        camera.viewport, self._framed = viewport, framing
        camera.fit(board)
        if focus and camera.tile < _READABLE:
            while camera.tile < _CLOSE:
                camera.zoom(1, viewport.center)
            camera.look_at(focus)
        elif crowd and camera.tile < _CLOSE and max(dist(a[:2], b[:2]) for a in crowd for b in crowd) <= _HUDDLE:
            while camera.tile < _NEAR:
                camera.zoom(1, viewport.center)
            x, y, h = map(fmean, zip(*crowd, strict=True))
            camera.look_at((x, y, h))

    def switch_view(self) -> None:
        self.camera.top_down = not self.camera.top_down

    def follow(self, point: Point) -> None:
        """Bring a point into view if it has left it."""
        x, y = self.camera.to_screen(point)
        room = self.camera.viewport.inflate(-self.camera.tile // 2, -self.camera.tile // 2)
        if not room.collidepoint(x, y):
            self.camera.look_at(point)

    def handle(self, event: Event, mouse: tuple[int, int] | None) -> bool:
        """Take an event that moves the camera. Returns whether it was a click instead: a press and release in place."""
        camera = self.camera
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at, self._dragging = event.pos, False
        elif event.type == pygame.MOUSEMOTION and self._pressed_at:
            dx, dy = event.pos[0] - self._pressed_at[0], event.pos[1] - self._pressed_at[1]
            if self._dragging or abs(dx) + abs(dy) > _DRAG:
                camera.pan(dx, dy)
                self._pressed_at, self._dragging = event.pos, True
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            self._pressed_at = None
            return not self._dragging
        elif event.type == pygame.MOUSEWHEEL:
            camera.zoom(event.y, mouse or camera.viewport.center)
        elif event.type == pygame.KEYDOWN and event.key in _ZOOM_KEYS:
            camera.zoom(_ZOOM_KEYS[event.key], camera.viewport.center)
        elif event.type == pygame.KEYDOWN and event.key in _PAN_KEYS:
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        return False

    @staticmethod
    def takes(key: int) -> bool:
        return key in _PAN_KEYS or key in _ZOOM_KEYS

    def let_go(self) -> None:
        """Forget held keys and buttons, whose release will go to a dialog."""
        self._held.clear()
        self._pressed_at = None

    def update(self, seconds: float) -> None:
        for dx, dy in (_PAN_KEYS[key] for key in self._held):
            self.camera.pan(dx * _PAN_SPEED * seconds, dy * _PAN_SPEED * seconds)


def occupant(scene: Scene, spot: Spot | None) -> str | None:
    for figure in scene.figures:
        if not (figure.out or figure.ghost) and spot in footprint(Spot(*map(round, figure.at)), figure.size):
            return figure.id
    return None


def under_mouse(
    painter: Painter,
    camera: Camera,
    scene: Scene,
    pixel: tuple[int, int],
    is_usable: Callable[[Spot], bool],
    air: Collection[Spot],
    behind: bool,
) -> Pointed:
    """A figure comes first. A wall or a deck can hide a tile, so then comes the first that a click could use.

    With `behind`, figures are passed over, and the last usable tile is taken. `air` is the usable spots over void.
    """
    spots = painter.spots_at(camera, scene.board, pixel)
    if not behind and (unit := painter.figure_at(camera, scene, pixel) or occupant(scene, next(iter(spots), None))):
        return Pointed(unit=unit)
    usable = [spot for spot in spots if is_usable(spot)]
    if aloft := painter.air_at(camera, air, pixel):
        # Of two tiles under one pixel the higher is in front, but a cliff's face is behind the air before it.
        tops = [spot for spot in usable if painter.air_at(camera, [spot], pixel)]
        usable = sorted([*tops, aloft], key=lambda spot: -spot.h)
    if usable:
        return Pointed(usable[-1] if behind else usable[0])
    return Pointed(spots[0]) if spots else Pointed()


def step_cursor(board: Board, cursor: Spot, way: Direction, air: Collection[Spot]) -> Spot:
    """The next place that way, at the height nearest the cursor's. Void is passed over, but for the spots in `air`."""
    x, y = cursor.cell
    while board.bounds.holds(x := x + way.offset[0], y := y + way.offset[1]):
        if places := [*board.surfaces(x, y), *(spot for spot in air if spot.cell == (x, y))]:
            return min(places, key=lambda spot: abs(spot.h - cursor.h))
    return cursor


def next_floor(board: Board, cursor: Spot) -> Spot:
    """The next surface down in the cursor's column, and from the lowest, the highest."""
    surfaces = board.surfaces(*cursor.cell)
    return surfaces[surfaces.index(cursor) - 1] if cursor in surfaces else cursor
