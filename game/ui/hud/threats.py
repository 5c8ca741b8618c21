"""Arrows on the board: from those who are winding up a blow, and from those who would strike along a path."""

from collections.abc import Collection, Iterable, Mapping

import pygame
from pygame import FRect, Surface, Vector2

from game.draw.camera import Camera
from game.draw.ink import INK, blend
from game.draw.painter import Painter
from game.draw.scene import Colour, Figure
from game.engine.showing.panels import Peril, Turn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.effects.sparks import CHEST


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
            start, end = (Vector2(camera.to_screen((*one.centre[:2], one.centre[2] + CHEST))) for one in ends)
            draw_arrow(surface, start, end, blend(ends[0].colour, theme.TEXT, 0.3), camera.tile)


def draw_perils(
    canvas: Canvas, camera: Camera, painter: Painter, perils: Iterable[Peril], figures: Mapping[str, Figure]
) -> list[FRect]:
    """An arrow from each striker to the tile on which its blow would fall, and over its head how likely it hurts."""
    plates: list[FRect] = []
    for peril in (peril for peril in perils if peril.unit in figures):
        striker = figures[peril.unit]
        x, y, h = striker.centre
        start, end = Vector2(camera.to_screen((x, y, h + CHEST))), Vector2(camera.to_screen(peril.spot))
        beyond = (end - start).normalize() * camera.tile * 0.2 if end != start else Vector2()
        draw_arrow(canvas.surface, start - beyond, end + beyond, theme.BLAST, camera.tile * 3 // 2)
        words, (across, down) = (
            f"{peril.unit} strikes: {peril.odds}",
            canvas.from_pixel(painter.head_of(camera, striker)),
        )
        plate = FRect(0, 0, canvas.measure(words, 11, True) + 12, 17).move_to(midbottom=(across, down - 8))
        while plate.collidelist(plates) >= 0:
            plate.y -= 6
        plates.append(plate)
        canvas.box(plate, theme.CHANCES["fatal"], theme.WELL, 8)
        canvas.label(words, plate.center, 11, bold=True, anchor="center")
    return plates


def draw_arrow(surface: Surface, start: Vector2, end: Vector2, colour: Colour, tile: int) -> None:
    if (length := start.distance_to(end)) < 1:
        return
    way, size = (end - start) / length, max(7, tile / 6)
    clear = min(tile * 0.22, length * 0.25)
    tip = end - way * clear
    head = [tip, tip - way.rotate(28) * size * 1.3, tip - way.rotate(-28) * size * 1.3]
    dash, line = max(7, tile // 9), max(2, tile // 32)
    for ink, width in ((INK, line + 2), (colour, line)):
        for along in range(round(clear), round(length - clear - size - dash / 2), 2 * dash):
            pygame.draw.line(surface, ink, start + way * along, start + way * (along + dash), width)
    pygame.draw.polygon(surface, colour, head)
    pygame.draw.aalines(surface, INK, True, head)
