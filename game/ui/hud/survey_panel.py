"""The survey's panel: what is shown, and what its colours mean."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.board.blocks import Board
from game.board.space import Spot, levels
from game.draw.markings import overlays
from game.draw.scene import Colour
from game.engine.english import counted
from game.ui import theme
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas
from game.ui.hud.panel import WIDTH
from game.ui.hud.tips import Line
from game.ui.widgets import heading, panel, stepper, switch

MODES = ("levels", "terrain", "reach")

_MOST_KEYS = 12
_EXPLANATIONS = {
    "levels": "Each number is the height of a place to stand. A block on Level 1 reaches 1.",
    "terrain": "What each place to stand is made of.",
    "reach": "Each number is the fewest steps there, if no unit is in the way and every check is passed.",
}


class Legend(NamedTuple):
    mode: str
    level: int | None
    unit: Dossier | None
    spots: Sequence[Spot]
    is_partial: bool


def draw_legend(
    canvas: Canvas,
    legend: Legend,
    pick_mode: Callable[[str], object],
    step_level: Callable[[int], object],
    step_unit: Callable[[int], object],
    close: Callable[[], object],
) -> None:
    box = FRect(canvas.area.right - WIDTH - 10, 10, WIDTH, canvas.area.h - 20)
    room = box.inflate(-32, -32)
    panel(canvas, box)
    canvas.label("Survey", (room.x, room.y + 12), 24, theme.GOLD, bold=True)

    def row(title: str, keys: str, top: float) -> FRect:
        heading(canvas, title, room.x, top)
        canvas.label(keys, (room.right, top + 6), 10, theme.FAINT, anchor="midright")
        return FRect(room.x, top + 18, room.w, 32)

    switch(canvas, "show", row("Show", "1, 2, 3", room.y + 44), {m: m.title() for m in MODES}, legend.mode, pick_mode)
    floors = "All levels" if legend.level is None else f"Up to Level {legend.level}"
    stepper(canvas, "level", row("Cut away", "Up, Down", room.y + 108), floors, step_level)
    top = room.y + 172
    if legend.mode == "reach" and legend.unit:
        stepper(
            canvas, "unit", row("Unit", "Tab, or click one", top), f"{legend.unit.id}, {legend.unit.name}", step_unit
        )
        top += 64
    top = canvas.paragraph(_EXPLANATIONS[legend.mode], (room.x, top), room.w, 13, theme.MUTED) + 12
    for colour, words in _keys(legend)[:_MOST_KEYS]:
        canvas.box(FRect(room.x, top, 18, 18), colour, radius=4)
        canvas.label(words, (room.x + 28, top + 9))
        top += 24
    if legend.is_partial:
        canvas.paragraph(
            "Only the middle of the view is marked. Zoom in or pan.", (room.x, top), room.w, 13, theme.GOLD
        )
    canvas.button("Back to the battle", room.move_to(y=room.bottom - 36, h=36), close, key="Esc")


def _keys(legend: Legend) -> list[tuple[Colour, str]]:
    if legend.mode == "reach":
        return [(overlays.REACHED, "It can get there"), (overlays.CUT_OFF, "It never can")]
    if legend.mode == "terrain":
        return [(colour, terrain.title()) for terrain, colour in overlays.TERRAIN_COLOURS.items()]
    return [(overlays.height_colour(h), f"Height {levels(h)}") for h in sorted({spot.h for spot in legend.spots})]


def spot_lines(board: Board, spot: Spot, steps: Mapping[Spot, int] | None) -> list[Line]:
    """The cell by Tiled's numbers, and its blocks from the top down."""
    lines = [Line(f"Cell {spot.x},{spot.y}", theme.TEXT, 13, True)]
    for block in reversed(board.column(*spot.cell)):
        words = f"Level {block.level}: {'half ' * block.half}{block.terrain}"
        lines.append(Line(words, theme.GOLD if block.top == spot.h else theme.MUTED))
    if spot not in board.surfaces(*spot.cell):
        lines.append(Line("There is no room to stand here."))
    elif steps is not None:
        far = steps.get(spot)
        lines.append(Line("Out of reach" if far is None else f"{counted(far, 'step')} away", theme.TEXT))
    return lines
