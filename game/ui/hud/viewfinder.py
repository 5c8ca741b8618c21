"""The minimap, and under it the buttons that move the camera."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.board.blocks import Board
from game.draw.cache import cached
from game.draw.crests import crest
from game.draw.emblems import Symbols, symbol
from game.draw.ink import centred
from game.draw.minimap import Minimap
from game.draw.scene import Figure
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, Position
from game.ui.keys import BINDINGS
from game.ui.lens import Lens

SPEEDS = (50, 100, 200, 400, 0)
_SIGNS = Symbols("controls.svg")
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
) -> None:
    """Only a screen that is `paced` by the settings has a button for the speed."""
    (width, height), commands = _BUTTON, lens.commands() | view_commands(app)
    box = FRect(
        0, 0, len(_ROWS[0]) * (width + _GAP) + 8, len(_ROWS) * (height + _GAP) + 8 + _MAP * app.settings.minimap
    )
    box.bottomright = bottomright
    canvas.hotspot("view", box)
    canvas.box(box, theme.PANEL, theme.EDGE, 8)
    if app.settings.minimap:
        _draw_minimap(canvas, FRect(box.x + 5, box.y + 5, box.w - 10, _MAP - 4), app, lens, board, figures)
    lit = {"top_view": lens.camera.top_down, "floor_down": lens.ceiling is not None}
    for row, names in enumerate(reversed(_ROWS), 1):
        for column, name in enumerate(name for name in names if paced or name != "speed"):
            rect = FRect(box.x + 5 + column * (width + _GAP), box.bottom - 3 - row * (height + _GAP), width, height)
            is_on, is_off = lit.get(name, False), name == "floor_up" and lens.ceiling is None
            words = BINDINGS[name].words + f": {speed_name(app.settings.speed)}" * (name == "speed")
            tip = f"{words} ({canvas.keys.label(name)})" + "\nNo floor is cut away." * is_off
            canvas.button(name, rect, commands[name], "", chosen=is_on, enabled=not is_off, tip=tip)
            canvas.picture(_sign(name, round(19 * canvas.scale)), rect)
    if lens.ceiling is not None:
        words = f"Cut away above level {lens.ceiling}"
        canvas.box(tag := FRect(box.x, box.y - 22, box.w, 19), theme.BUTTON_CHOSEN, theme.GOLD)
        canvas.label(words, tag.center, 11, anchor="center", width=tag.w - 4)


def _draw_minimap(canvas: Canvas, rect: FRect, app: App, lens: Lens, board: Board, figures: Iterable[Figure]) -> None:
    camera, surface = lens.camera, canvas.surface
    chart = Minimap(board, camera.quarters, camera.top_down, canvas.pixels(rect.inflate(-6, -6)))

    def go(pixel: tuple[int, int]) -> None:
        lens.look_at(chart.point(pixel))

    canvas.hotspot("map", rect, partial(app.drag, go))
    canvas.box(rect, theme.WELL, radius=5)
    canvas.picture(chart.picture(), rect)
    standing = [figure for figure in figures if not (figure.out or figure.ghost)]
    left, top, width, height = board.bounds
    north, size = (left + (width - 1) / 2, top - 0.5 - (width + height) * 0.06, 0), round(8 * canvas.scale)
    corners = [camera.point_at(camera.viewport.topleft), camera.point_at(camera.viewport.bottomright)]
    first, last, sign, *places = chart.pixels([*corners, north, *(figure.centre for figure in standing)])
    sight = Rect(first, (last[0] - first[0], last[1] - first[1])).clip(canvas.pixels(rect))
    pygame.draw.rect(surface, theme.TEXT, sight, max(1, int(canvas.scale)), 3)
    for figure, (x, y) in zip(standing, places, strict=True):
        surface.blit(*centred(crest(figure.colour, size + size // 2 * figure.active), (round(x), round(y))))
    if not camera.top_down:
        canvas.label("N", (sign[0] / canvas.scale, sign[1] / canvas.scale), 10, theme.GOLD, bold=True, anchor="center")


@cached(megabytes=1)
def _sign(name: str, size: int) -> Surface:
    return symbol(_SIGNS.drawings[name], 'fill="none" stroke="#e8ebf2" stroke-width="5"', size)
