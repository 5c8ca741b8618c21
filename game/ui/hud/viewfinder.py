"""The minimap, and under it the buttons that move the camera."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.board.blocks import Board
from game.draw.cache import cached
from game.draw.minimap import Minimap
from game.draw.scene import Colour, Figure
from game.draw.symbols.emblems import Symbols, symbol
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, Position
from game.ui.keys import BINDINGS
from game.ui.lens import Lens

SPEEDS = (50, 100, 200, 400, 0)
_SIGNS = Symbols("controls.svg")
Dot = tuple[int, int, Colour, bool]
"""A unit's cell, its colour, and whether it is its move."""
_ROWS = (
    ("turn_left", "turn_right", "zoom_out", "zoom_in", "whole_board"),
    ("floor_down", "floor_up", "top_view", "speed", "minimap"),
)
_BUTTON, _GAP, _MAP = (28, 23), 2, 82


def speed_name(speed: int) -> str:
    return f"{speed / 100:g}\N{MULTIPLICATION SIGN}" if speed else "Instant"


def view_commands(app: App) -> dict[str, Callable[[], object]]:
    """Those that change a setting."""

    def switch_minimap() -> None:
        app.settings.minimap = not app.settings.minimap
        app.keep_settings()

    def next_speed() -> None:
        place = SPEEDS.index(app.settings.speed) if app.settings.speed in SPEEDS else 0
        app.settings.speed = SPEEDS[(place + 1) % len(SPEEDS)]
        app.keep_settings()

    return {"minimap": switch_minimap, "speed": next_speed}


def draw_viewfinder(
    canvas: Canvas,
    bottomright: Position,
    app: App,
    lens: Lens,
    board: Board,
    figures: Iterable[Figure],
    paced: bool = False,
) -> FRect:
    """Only a screen that is `paced` by the settings has a button for the speed. Returns the room that it took."""
    (width, height), has_map, camera = _BUTTON, app.settings.minimap, lens.camera
    box = FRect(0, 0, len(_ROWS[0]) * (width + _GAP) + 8, len(_ROWS) * (height + _GAP) + 8 + _MAP * has_map)
    box.bottomright = bottomright
    rect = FRect(box.x + 5, box.y + 5, box.w - 10, _MAP - 4)
    chart = Minimap(board, camera.quarters, camera.top_down, canvas.pixels(rect.inflate(-6, -6)))
    dots = [
        (round(each.at[0]), round(each.at[1]), each.colour, each.active)
        for each in figures
        if not (each.out or each.ghost)
    ]

    def draw(layer: Canvas) -> None:
        layer.hotspot("view", box)
        layer.box(box, theme.PANEL, theme.EDGE, 8)
        _draw_buttons(layer, box, app, lens, paced)
        if has_map:
            layer.hotspot("map", rect, partial(app.drag, lambda pixel: lens.look_at(chart.point(pixel))))
            _draw_minimap(layer, rect, chart, dots)

    app.layers.draw(canvas, "view", box, (lens, lens.ceiling, chart, dots), draw)
    if has_map:
        first, last = chart.pixels(
            [camera.point_at(camera.viewport.topleft), camera.point_at(camera.viewport.bottomright)]
        )
        sight = Rect(first, (last[0] - first[0], last[1] - first[1])).clip(canvas.pixels(rect))
        pygame.draw.rect(canvas.surface, theme.MUTED, sight, max(1, int(canvas.scale)), 3)
    if lens.ceiling is not None:
        words = f"Cut away above level {lens.ceiling}"
        canvas.box(tag := FRect(box.x, box.y - 22, box.w, 19), theme.BUTTON_CHOSEN, theme.GOLD)
        canvas.label(words, tag.center, 11, anchor="center", width=tag.w - 4)
    return box


def _draw_buttons(canvas: Canvas, box: FRect, app: App, lens: Lens, paced: bool) -> None:
    (width, height), commands = _BUTTON, lens.commands() | view_commands(app)
    lit = {"top_view": lens.camera.top_down, "floor_down": lens.ceiling is not None}
    for row, names in enumerate(_ROWS):
        top = box.bottom - 3 - (len(_ROWS) - row) * (height + _GAP)
        for column, name in enumerate(name for name in names if paced or name != "speed"):
            rect = FRect(box.x + 5 + column * (width + _GAP), top, width, height)
            is_on, is_off = lit.get(name, False), name == "floor_up" and lens.ceiling is None
            words = BINDINGS[name].words + f": {speed_name(app.settings.speed)}" * (name == "speed")
            tip = f"{words} ({canvas.keys.label(name)})" + "\nNo floor is cut away." * is_off
            canvas.button(name, rect, commands[name], "", chosen=is_on, enabled=not is_off, tip=tip)
            canvas.picture(_sign(name, round(19 * canvas.scale)), rect)


def _draw_minimap(canvas: Canvas, rect: FRect, chart: Minimap, dots: list[Dot]) -> None:
    canvas.box(rect, theme.WELL, radius=5)
    canvas.picture(chart.picture(), rect)
    left, top, width, height = chart.board.bounds
    north = left + (width - 1) / 2, top - 0.5 - (width + height) * 0.06, 0
    sign, *places = map(canvas.from_pixel, chart.pixels([north, *((x, y, 0) for x, y, _, _ in dots)]))
    for (_, _, colour, is_active), place in zip(dots, places, strict=True):
        canvas.crest(colour, place, 13 if is_active else 9)
    if not chart.top_down:
        canvas.label("N", sign, 10, theme.GOLD, bold=True, anchor="center")


@cached(megabytes=1)
def _sign(name: str, size: int) -> Surface:
    return symbol(_SIGNS.drawings[name], 'fill="none" stroke="#e8ebf2" stroke-width="5"', size)
