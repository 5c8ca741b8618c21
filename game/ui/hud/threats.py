"""Arrows on the board, from those who are winding up a blow to those whom it is meant for."""

from collections.abc import Collection, Iterable, Mapping

import pygame
from pygame import Surface, Vector2

from game.draw.camera import Camera
from game.draw.ink import INK
from game.draw.scene import Colour, Figure
from game.engine.panels import Turn
from game.ui import theme

_CHEST = 1.3  # half levels above the ground
_DASH = 7  # pixels


def draw_threats(
    surface: Surface,
    camera: Camera,
    turns: Iterable[Turn],
    figures: Mapping[str, Figure],
    about: Collection[str | None],
) -> None:
    """Only those by or against the units `about`, since all of them would be a thicket."""
    for turn in turns:
        ends = [figures[unit] for unit in (turn.unit, turn.target) if unit in figures]
        if len(ends) == 2 and not turn.done and (turn.unit in about or turn.target in about):
            start, end = (Vector2(camera.to_screen((*one.centre[:2], one.centre[2] + _CHEST))) for one in ends)
            _draw_arrow(surface, start, end, theme.blend(ends[0].colour, theme.TEXT, 0.3), camera.tile)


def _draw_arrow(surface: Surface, start: Vector2, end: Vector2, colour: Colour, tile: int) -> None:
    if (length := start.distance_to(end)) < 1:
        return
    way, size = (end - start) / length, max(7, tile / 6)
    clear = min(tile * 0.22, length * 0.25)
    tip = end - way * clear
    head = [tip, tip - way.rotate(28) * size * 1.3, tip - way.rotate(-28) * size * 1.3]
    for ink, width in ((INK, 4), (colour, 2)):
        for along in range(round(clear), round(length - clear - size - _DASH / 2), 2 * _DASH):
            pygame.draw.line(surface, ink, start + way * along, start + way * (along + _DASH), width)
    pygame.draw.polygon(surface, colour, head)
    pygame.draw.aalines(surface, INK, True, head)
