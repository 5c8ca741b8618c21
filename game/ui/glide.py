"""Carries the eye through a zoom or a turn, by moving a picture of the board while the new view is baked."""

from math import exp

import pygame
from pygame import Rect, Surface, Vector2

from game.draw.backdrop import backdrop
from game.draw.camera import Camera
from game.draw.ink import blank
from game.draw.painter import Painter
from game.draw.scene import Scene

_EASE = 17
_SWING = 0.26  # seconds
_BAKING = 0.002  # seconds of each frame, besides what the window gives the painter afterwards
_COARSE = 2
"""A picture in motion is not seen sharply, so it is turned at one part in so many of its size."""


class Glide:
    def __init__(self) -> None:
        self._shown: Camera | None = None
        """As the board was last painted."""
        self._before: Surface | None = None
        self._after: Surface | None = None
        self._origin, self._tile = Vector2(), 0.0
        """Where the picture has got to in a zoom."""
        self._swung = self._unspent = 0.0
        self._goal = 0, 0

    @property
    def is_under_way(self) -> bool:
        return self._before is not None

    def forget(self) -> None:
        self._shown = self._before = self._after = None

    def update(self, seconds: float) -> None:
        self._unspent += seconds * self.is_under_way

    def paint(self, painter: Painter, surface: Surface, camera: Camera, scene: Scene) -> bool:
        """Returns whether it did. If not, the board is at rest, and is to be painted as usual."""
        shown, seconds, self._unspent = self._shown, self._unspent, 0.0
        if shown and not self._before and (shown.tile, shown.quarters) != (camera.tile, camera.quarters):
            self._before = _cut_out(painter, surface, shown, scene)
            self._origin, self._tile, self._swung = Vector2(shown.origin), shown.tile, 0.0
        if self._after and self._goal != (camera.tile, camera.quarters):  # it has been sent elsewhere in mid-swing
            shown = None
        self._goal = camera.tile, camera.quarters
        if shown and self._before and shown.top_down == camera.top_down:
            move = self._zoom if shown.quarters == camera.quarters else self._swing
            if move(painter, surface, shown, camera, scene, seconds):
                return True
        self._shown, self._before, self._after = camera.copy(), None, None
        return False

    def _zoom(self, painter: Painter, surface: Surface, old: Camera, new: Camera, scene: Scene, seconds: float) -> bool:
        assert self._before is not None
        ground, share = painter.aim(surface.get_clip().bottomright, new, scene), 1 - exp(-_EASE * seconds)
        self._origin, self._tile = self._origin.lerp(new.origin, share), self._tile + (new.tile - self._tile) * share
        painter.work(_BAKING)
        if abs(self._tile / new.tile - 1) < 0.004 and ground.is_ready:
            return False
        scale = self._tile / old.tile
        corner = self._origin - Vector2(old.origin) * scale
        part = Rect(-corner / scale, Vector2(surface.size) / scale).inflate(2, 2).clip(surface.get_rect())
        surface.blit(backdrop(surface.size))
        if part:
            surface.blit(
                pygame.transform.scale_by(self._before.subsurface(part), scale), corner + Vector2(part.topleft) * scale
            )
        return True

    def _swing(
        self, painter: Painter, surface: Surface, old: Camera, new: Camera, scene: Scene, seconds: float
    ) -> bool:
        """Each picture turns in the plane of the ground for half the way. Walls lean, but too briefly to tell."""
        assert self._before is not None
        if self._after is None:
            self._before, self._after = _flattened(self._before), _flattened(_cut_out(painter, surface, new, scene))
        else:
            self._swung += min(seconds, 1 / 30) / _SWING
        if self._swung >= 1:
            return False
        eased = self._swung**2 * (3 - 2 * self._swung)
        angle = -90.0 * ((new.quarters - old.quarters + 1) % 4 - 1)
        picture, angle = (self._before, angle * eased) if eased < 0.5 else (self._after, angle * (eased - 1))
        pivot = Vector2(new.viewport.centerx / 2, new.viewport.centery) / _COARSE
        turned = pygame.transform.rotate(picture, angle)
        middle = pivot + (picture.get_rect().center - pivot).rotate(-angle)
        view = blank(picture.size)
        view.blit(turned, turned.get_rect(center=middle))
        surface.blit(backdrop(surface.size))
        surface.blit(pygame.transform.scale(view, surface.size))
        return True


def _cut_out(painter: Painter, surface: Surface, camera: Camera, scene: Scene) -> Surface:
    picture = blank(surface.size)
    painter.paint(picture, camera, scene)
    return picture


def _flattened(picture: Surface) -> Surface:
    """Narrowed until the ground is as it would be seen from above."""
    return pygame.transform.smoothscale_by(picture, (0.5 / _COARSE, 1 / _COARSE))
