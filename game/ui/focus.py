"""The keyboard's way among a screen's controls."""

from functools import partial

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.hud.tips import Line, draw_tip, tip_lines
from game.ui.keys import ARROWS, ENTER

_LARGEST = (480, 160)
"""Anything larger is a panel or a veil, and no control."""


class Focus:
    """Lets keys do whatever a click can, by moving a ring among the hotspots of the last frame."""

    def __init__(self, reads: bool = False) -> None:
        """One that `reads` also stops on what can only be pointed at."""
        self._reads = reads
        self.name: str | None = None
        self._last_place = FRect()

    def key(self, canvas: Canvas, key: int) -> bool:
        """Tab and the arrows move, and Enter or Space presses. Returns whether the key was one of those."""
        controls, current = self._controls(canvas), self.current(canvas)
        if current and key in (*ENTER, pygame.K_SPACE):
            if current.action:
                current.action()
        elif not controls or (key != pygame.K_TAB and key not in ARROWS):
            return False
        elif current is None:
            self._move(controls[0])
        elif key == pygame.K_TAB:
            step = -1 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1
            self._move(controls[(controls.index(current) + step) % len(controls)])
        else:
            remoteness = partial(_remoteness, current.rect, ARROWS[key])
            ahead = [(far, spot) for spot in controls if (far := remoteness(spot.rect)) is not None]
            self._move(min(ahead, key=lambda pair: pair[0], default=(0, current))[1])
        return True

    def draw(self, canvas: Canvas) -> None:
        """The ring, and the tip of the control that it or the mouse is on."""
        self.draw_ring(canvas)
        if (spot := self.current(canvas) or canvas.hovered()) and spot.tip:
            title, *rest = spot.tip.split("\n")
            lines = [Line(title, theme.TEXT, 13, True), *map(Line, rest)]
            draw_tip(canvas, spot.rect.midtop, canvas.area, lines, offset=(0, spot.rect.h + 4))

    def draw_with_reasons(self, canvas: Canvas) -> None:
        """As `draw`, for tips that say what a control does and then why it cannot, as the mouse would get them."""
        self.draw_ring(canvas)
        if (spot := self.current(canvas)) and spot.tip:
            draw_tip(canvas, spot.rect.midtop, canvas.area, tip_lines(spot.tip), offset=(0, spot.rect.h + 4))

    def draw_ring(self, canvas: Canvas) -> None:
        if current := self.current(canvas):
            canvas.box(current.rect.inflate(4, 4), (255, 255, 255, 24), theme.CURSOR, 8)

    def _controls(self, canvas: Canvas) -> list[Hotspot]:
        if not self._reads:
            return [spot for spot in canvas.hotspots if spot.action]
        return [spot for spot in canvas.hotspots if spot.rect.w <= _LARGEST[0] and spot.rect.h <= _LARGEST[1]]

    def _move(self, spot: Hotspot) -> None:
        self.name, self._last_place = spot.name, spot.rect

    def current(self, canvas: Canvas) -> Hotspot | None:
        """If pressing a control has removed it, the nearest takes its place."""
        controls = self._controls(canvas)
        if self.name is None or not controls:
            return None
        was = pygame.Vector2(self._last_place.center)
        return min(controls, key=lambda spot: (spot.name != self.name, was.distance_to(spot.rect.center)))


def _remoteness(start: FRect, way: tuple[int, int], other: FRect) -> tuple[float, float] | None:
    """How far a control lies in a direction, favouring those in line. None if it does not lie that way."""
    across = max(other.left - start.right, start.left - other.right)
    down = max(other.top - start.bottom, start.top - other.bottom)
    dx, dy = other.centerx - start.centerx, other.centery - start.centery
    along, aside = (across, down) if way[0] else (down, across)
    if dx * way[0] + dy * way[1] <= 0 or along < -1:
        return None
    return round(along + 4 * max(aside + 1, 0)), abs(dx) + abs(dy)
