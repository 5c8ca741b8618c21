"""A choice's picture: its emblem, or the portrait of the look that it names."""

from pygame import FRect

from game.draw.pieces.figures import portrait
from game.draw.scene import SIDE_COLOURS
from game.draw.symbols.emblems import emblem
from game.engine.showing.forms import Choice, Pick, S
from game.engine.showing.looks import LOOKS
from game.ui.canvas import Canvas


def offers_looks(pick: Pick[S]) -> bool:
    """A class may be called Mage too, but most of a list of classes are not named for looks."""
    return sum(choice.label.casefold() in LOOKS for choice in pick.choices) > len(LOOKS) / 2


def picture_of(choice: Choice[S], is_look: bool) -> str:
    """Empty if it has none."""
    return choice.label.casefold() if is_look and choice.label.casefold() in LOOKS else choice.emblem


def draw_picture(canvas: Canvas, rect: FRect, name: str) -> None:
    size = round(min(rect.size) * canvas.scale)
    if name:
        canvas.picture(portrait(SIDE_COLOURS[0], size, name) if name in LOOKS else emblem(name, size), rect)


def clauses_within(canvas: Canvas, detail: str, width: float, size: float = 11) -> str:
    """As much of its start as fits, for where the whole can be read nearby."""
    while detail and canvas.measure(detail, size) > width:
        detail = detail[: max(0, *map(detail.rfind, (", ", "; ", ". ", " · ")))]
    return detail
