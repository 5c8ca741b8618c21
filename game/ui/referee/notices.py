"""What the referee's screen says in words: its warning under fog, and the lines over the board."""

from collections.abc import Callable

from pygame import FRect

from game.draw.ink import blend
from game.draw.scene import Colour
from game.ui import theme
from game.ui.canvas import Canvas, columns, line_height

_WARNING = (
    "It shows every unit of every side, wherever it is hidden. Players who should not know that must look away first."
)


def draw_warning(canvas: Canvas, go_on: Callable[[], object], go_back: Callable[[], object]) -> None:
    canvas.box(canvas.area, theme.WELL, radius=0)
    box = FRect(0, 0, 560, 200).move_to(center=canvas.area.center)
    room = box.inflate(-52, -52)
    canvas.box(box, theme.TIP, blend(theme.EDGE, theme.DANGER, 0.6), 12)
    canvas.label("The referee's screen keeps no secrets", (room.x, room.y + 12), 24, theme.DANGER, bold=True)
    canvas.paragraph(_WARNING, (room.x, room.y + 44), room.w)
    show, back = columns(FRect(room.x, room.bottom - 38, room.w, 38), 2, 8)
    canvas.button("Show everything", show, go_on, key="Enter", chosen=True)
    canvas.button("Go back", back, go_back, key="Esc")


def draw_banner(canvas: Canvas, stage: FRect, words: str, colour: Colour, anchor: str) -> None:
    lines = [row for line in words.splitlines() for row in canvas.wrap(line, stage.w - 28, 12)][:8]
    box = FRect(0, 0, max(canvas.measure(line, 12) for line in lines) + 28, len(lines) * line_height(12) + 16)
    box = box.move_to(**{anchor: getattr(stage, anchor)})
    canvas.box(box, theme.PANEL, theme.DANGER if colour == theme.DANGER else theme.EDGE, 8)
    for number, line in enumerate(lines):
        canvas.label(line, (box.x + 14, box.y + 8 + number * line_height(12)), 12, colour, anchor="topleft")
