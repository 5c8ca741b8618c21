"""What the player is pointing at on the board, by mouse or by keys, and the camera that they move."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.board.blocks import Board
from game.board.space import Direction, Spot, footprint
from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import Point, Scene

_DRAG = 7  # pixels that the mouse may stray in a click
_PAN_SPEED = 700
_PAN_KEYS = {pygame.K_w: (0, 1), pygame.K_a: (1, 0), pygame.K_s: (0, -1), pygame.K_d: (-1, 0)}
_ZOOM_KEYS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}


class Pointed(NamedTuple):
    spot: Spot | None = None
    unit: str | None = None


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

    def frame(self, viewport: Rect, board: Board) -> None:
        """Show the whole board, if the window or the kind of view has changed since it was last shown."""
        if self._framed != (framing := (tuple(viewport), self.camera.top_down)):
            self.camera.viewport, self._framed = viewport, framing
            self.camera.fit(board)

    def reframe(self) -> None:
        self._framed = None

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
        if not figure.out and spot in footprint(Spot(*map(round, figure.at)), figure.size):
            return figure.id
    return None


def under_mouse(
    painter: Painter,
    camera: Camera,
    scene: Scene,
    pixel: tuple[int, int],
    wants_unit: Callable[[str], bool],
    wants_tile: Callable[[Spot], bool],
    behind: bool,
) -> Pointed:
    """A figure or a deck can hide a tile, so what a click could use comes before what is merely in front.

    With `behind`, figures are passed over, and so is the first usable tile.
    """
    spots = painter.spots_at(camera, scene.board, pixel)
    usable = [spot for spot in spots if wants_tile(spot)]
    figure = None if behind else painter.figure_at(camera, scene, pixel)
    standing = occupant(scene, spots[0]) if spots and not behind else None
    if figure and (wants_unit(figure) or not usable):
        return Pointed(unit=figure)
    if standing and (wants_unit(standing) or not usable):
        return Pointed(unit=standing)
    if usable:
        return Pointed(usable[-1] if behind else usable[0])
    return Pointed(spots[0]) if spots else Pointed()


def step_cursor(board: Board, cursor: Spot, way: Direction) -> Spot:
    """The next surface that way, over any void, at the height nearest the cursor's."""
    x, y = cursor.cell
    while board.bounds.holds(x := x + way.offset[0], y := y + way.offset[1]):
        if surfaces := board.surfaces(x, y):
            return min(surfaces, key=lambda spot: abs(spot.h - cursor.h))
    return cursor


def next_floor(board: Board, cursor: Spot) -> Spot:
    """The next surface down in the cursor's column, and from the lowest, the highest."""
    surfaces = board.surfaces(*cursor.cell)
    return surfaces[surfaces.index(cursor) - 1] if cursor in surfaces else cursor
