"""The body diagram: each part coloured by its state, and clickable to aim at it."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial

from pygame import FRect

from game.draw.pieces.looks import PERSON, build_of
from game.engine.showing.panels import BodyDiagram, BodyPart
from game.ui import theme
from game.ui.canvas import Canvas, Position
from game.ui.hud.body.areas import areas_layout
from game.ui.hud.body.builds import build_layout
from game.ui.hud.body.human import human_layout
from game.ui.hud.body.picture import body_picture
from game.ui.hud.body.plates import Layout, Plate, Size
from game.ui.hud.body.schematic import schematic_layout

_HURT = (255, 178, 110)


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
    boxes = [(plate, plate.box.move(rect.topleft).inflate(1, 1)) for plate in layout.plates]
    readings = [(part, FRect(box).move(rect.topleft)) for part, box in layout.readings]
    hovered = None
    # Where boxes overlap the smaller part takes the click, since it is the harder to hit.
    for plate, box in sorted(boxes, key=lambda pair: -pair[1].w * pair[1].h):
        part, within = plate.part, partial(_is_meant, plate, layout, rect)
        if canvas.hotspot(f"part {part.name}", box, pick and partial(pick, part.name), within=within):
            hovered = part
    for part, box in readings:
        if canvas.hotspot(f"part {part.name}", box, pick and partial(pick, part.name)):
            hovered = part
    lit = hovered.name if hovered else aimed
    barred = frozenset(part.name for part in diagram.parts if aims and part.name not in aims)
    canvas.picture(body_picture(layout, canvas.pixels(rect).size, canvas.scale, barred, lit), rect)
    for letter, (x, y) in layout.letters:
        canvas.label(letter, (rect.x + x, rect.y + y), 11, theme.FAINT, bold=True, anchor="center")
    for part, box in readings:
        _draw_reading(canvas, box, part, part.name == lit)
    return hovered


def reading(part: BodyPart) -> str:
    """Its two numbers, which the diagram's legend explains."""
    return " + ".join(str(layer.value if layer else 0) for layer in (part.armor, part.flesh))


def _is_meant(plate: Plate, layout: Layout, rect: FRect, point: Position) -> bool:
    """A near miss counts, unless it lands on another plate."""
    point = point[0] - rect.x, point[1] - rect.y
    return plate.holds(point) or not any(other.holds(point) for other in layout.plates)


def _draw_reading(canvas: Canvas, box: FRect, part: BodyPart, lit: bool) -> None:
    if lit:
        canvas.box(box, theme.BUTTON, radius=4)
    is_hurt = part.flesh is not None and part.flesh.value < part.flesh.maximum
    canvas.label(part.name, (box.x + 4, box.centery - 6.5), 10, theme.MUTED, width=box.w - 4)
    canvas.label(reading(part), (box.x + 4, box.centery + 5.5), 12, _HURT if is_hurt else theme.TEXT, bold=True)


@lru_cache(maxsize=32)
def lay_out(diagram: BodyDiagram, size: Size) -> Layout:
    parts, build = diagram.parts, build_of(diagram.look)
    shaped = areas_layout(build, parts, size) or (None if build == PERSON else build_layout(build, parts, size))
    return shaped or human_layout(parts, size) or schematic_layout(parts, size)
