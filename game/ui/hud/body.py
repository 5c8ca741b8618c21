"""The body diagram: each part coloured by its state, and clickable to aim at it."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial

from pygame import FRect

from game.engine.panels import BodyDiagram, BodyPart
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hud.body_human import human_layout
from game.ui.hud.body_picture import body_picture
from game.ui.hud.body_plates import Layout, Size
from game.ui.hud.body_schematic import schematic_layout


def draw_body(
    canvas: Canvas,
    rect: FRect,
    diagram: BodyDiagram,
    aims: Collection[str],
    aimed: str,
    pick: Callable[[str], object] | None,
) -> BodyPart | None:
    """Draw a body, with the parts outside `aims` dimmed if there are any. Returns the part under the mouse."""
    layout = lay_out(diagram, rect.size)
    # A margin closes the seams between plates, so that the mouse does not lose the body as it crosses one.
    boxes = [(plate.part, plate.box.move(rect.topleft).inflate(1, 1)) for plate in layout.plates]
    hovered = None
    # Where boxes overlap the smaller part takes the click, since it is the harder to hit.
    for part, box in sorted(boxes, key=lambda pair: -pair[1].w * pair[1].h):
        if canvas.hotspot(f"part {part.name}", box, pick and partial(pick, part.name)):
            hovered = part
    lit = hovered.name if hovered else aimed
    barred = frozenset(part.name for part in diagram.parts if aims and part.name not in aims)
    canvas.picture(body_picture(layout, canvas.pixels(rect).size, canvas.scale, barred, lit), rect)
    for letter, (x, y) in layout.letters:
        canvas.label(letter, (rect.x + x, rect.y + y), 11, theme.FAINT, bold=True, anchor="center")
    return hovered


@lru_cache(maxsize=32)
def lay_out(diagram: BodyDiagram, size: Size) -> Layout:
    return human_layout(diagram.parts, size) or schematic_layout(diagram.parts, size)
