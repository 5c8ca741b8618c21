"""Where units fell over many battles: a chart of the board for each side, on one scale of colour."""

from collections.abc import Mapping
from math import ceil, sqrt

import pygame
from pygame import Color, Rect, Surface

from game.board.blocks import Bounds
from game.board.space import Cell
from game.draw.camera import Camera
from game.draw.chart import paint_chart
from game.draw.ink import INK, WHITE, blank, centred
from game.draw.scene import Colour, Scene
from game.draw.still import as_png
from game.draw.text import text
from game.engine.english import counted

_RAMP: tuple[Colour, ...] = ((96, 40, 140), (190, 54, 112), (244, 120, 44), (252, 244, 150))
"""It rises in lightness, so that it reads without hue."""
_VEIL = (*INK, 120)
_MUTED: Colour = (176, 186, 206)
_MARGIN, _TITLE, _HEADING, _LEGEND, _BAR = 20, 56, 36, 64, 280
_WHOLE_UP_TO, _AROUND = 40, 3
"""A map with a longer side is cut down to the units and the falls, and so many cells around them."""
_WIDEST, _USUAL_WIDTH, _WIDE_TILE = 1400, 860, 28
"""A chart's pixels: the usual, or more if its tiles would be narrower than the last."""
_SMALLEST_TILE = 20
"""That has room for a number."""


def heat_map(
    scene: Scene, falls: Mapping[str, Mapping[Cell, int]], colours: Mapping[str, Colour], name: str, games: int
) -> bytes:
    """A PNG. `falls` are by side, and the scene's figures are marked as where the sides began."""
    bare = scene._replace(figures=(), threats=(), zones=[zone._replace(label="") for zone in scene.zones])
    shown = _shown(scene, falls)
    widest = min(max(_USUAL_WIDTH, (max(shown.width, shown.height) + 4) * _WIDE_TILE), _WIDEST)
    board, camera = paint_chart(bare, top_down=True, shown=shown, is_numbered=False, widest=widest)
    _dim(board, camera, scene.board.bounds)
    most = max((count for cells in falls.values() for count in cells.values()), default=1)
    across = len(falls) if len(falls) <= 3 else ceil(sqrt(len(falls)))
    width, height = board.width + _MARGIN, board.height + _HEADING
    size = max(across * width + _MARGIN, 800), _TITLE + ceil(len(falls) / across) * height + _LEGEND
    surface = Surface(size)
    surface.fill(INK)
    surface.blit(text(f"{name}: where units fell in {counted(games, 'game')}", 26, WHITE, bold=True), (_MARGIN, 12))
    for place, (side, cells) in enumerate(falls.items()):
        left, top = _MARGIN + place % across * width, _TITLE + place // across * height
        _draw_ring(surface, (left + 10, top + 18), 9, colour := colours.get(side, _MUTED))
        surface.blit(
            text(f"{side}: {counted(sum(cells.values()), 'fall')}", 20, WHITE, bold=True), (left + 28, top + 3)
        )
        chart = surface.subsurface(surface.blit(board, (left, top + _HEADING)))
        _draw_heat(chart, camera, cells, most)
        for figure in (figure for figure in scene.figures if figure.colour == colour and not figure.out):
            _draw_ring(chart, camera.to_screen(figure.centre), max(4, camera.tile * 0.42), figure.colour)
    _draw_legend(surface, Rect(_MARGIN, surface.height - _LEGEND + 14, _BAR, 16), most)
    return as_png(surface)


def _shown(scene: Scene, falls: Mapping[str, Mapping[Cell, int]]) -> Bounds:
    bounds = scene.board.bounds
    cells = [Rect(figure.at[:2], figure.size) for figure in scene.figures]
    cells += [Rect(cell, (1, 1)) for side in falls.values() for cell in side]
    if max(bounds.width, bounds.height) <= _WHOLE_UP_TO or not cells:
        return bounds
    return Bounds(*cells[0].unionall(cells).inflate(2 * _AROUND, 2 * _AROUND).clip(bounds))


def _dim(board: Surface, camera: Camera, bounds: Bounds) -> None:
    """Grey ground leaves colour to the heat."""
    board.blit(pygame.transform.grayscale(board))
    corner = camera.to_screen((bounds.left - 0.5, bounds.top - 0.5, 0))
    ground = Rect(corner, (bounds.width * camera.tile, bounds.height * camera.tile)).clip(
        board.get_rect().inflate(-72, -72)
    )
    veil = blank(ground.size)
    veil.fill(_VEIL)
    board.blit(veil, ground)


def _heat(share: float) -> Color:
    place = share * (len(_RAMP) - 1)
    step = min(int(place), len(_RAMP) - 2)
    return Color(_RAMP[step]).lerp(_RAMP[step + 1], place - step)


def _draw_heat(chart: Surface, camera: Camera, cells: Mapping[Cell, int], most: int) -> None:
    tile = camera.tile
    for (x, y), count in cells.items():
        share, centre = (count - 1) / max(most - 1, 1), camera.to_screen((x, y, 0))
        square = Rect(0, 0, max(4, tile * 0.86), max(4, tile * 0.86)).move_to(center=centre)
        pygame.draw.rect(chart, _heat(share), square, border_radius=tile // 8)
        if tile >= _SMALLEST_TILE:
            size = min(20, tile * 4 // (5 + 2 * max(2, len(str(count)))))
            chart.blit(*centred(text(str(count), size, INK if share > 0.5 else WHITE, bold=True), centre))


def _draw_ring(surface: Surface, centre: tuple[int, int], radius: float, colour: Colour) -> None:
    pygame.draw.aacircle(surface, WHITE, centre, radius + 1, 5)
    pygame.draw.aacircle(surface, colour, centre, radius, 3)


def _draw_legend(surface: Surface, bar: Rect, most: int) -> None:
    for x in range(bar.w):
        surface.fill(_heat(x / (bar.w - 1) if most > 1 else 0), (bar.x + x, bar.y, 1, bar.h))
    for count, anchor, x in ((1, "topleft", bar.left), (most, "topright", bar.right)):
        label = text(str(count), 15, WHITE)
        surface.blit(label, label.get_rect(**{anchor: (x, bar.bottom + 2)}))
    key = surface.blit(text("falls on a tile, at any height", 16, _MUTED), (bar.right + 12, bar.y - 4))
    _draw_ring(surface, (key.right + 44, bar.centery), 9, WHITE)
    surface.blit(text("where a unit began", 16, _MUTED), (key.right + 62, bar.y - 4))
