"""The controls of a form."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.draw.ink import blend
from game.draw.scene import Colour
from game.ui import theme
from game.ui.canvas import Canvas, Position

T = TypeVar("T")

_ARROW_WIDTH = 28


def after(value: T, values: Sequence[T], step: int = 1) -> T:
    return values[(values.index(value) + step) % len(values)]


def legible(colour: Colour) -> Colour:
    """A side's colour, light enough for text."""
    return blend(colour, theme.TEXT, 0.3)


def panel(canvas: Canvas, rect: FRect, colour: Colour = theme.GOLD) -> None:
    canvas.hotspot("panel", rect)
    canvas.box(rect, theme.PANEL, blend(theme.EDGE, colour, 0.35), 10)


def form_box(canvas: Canvas, size: tuple[float, float], title: str) -> FRect:
    """Dims the window behind a titled box in its middle. Returns the room inside, of which the title takes the top."""
    box = FRect((0, 0), size).move_to(center=canvas.area.center)
    room = box.inflate(-52, -52)
    canvas.box(canvas.area, theme.VEIL, radius=0)
    canvas.box(box, theme.TIP, blend(theme.EDGE, theme.GOLD, 0.6), 12)
    canvas.label(title, (room.x, room.y + 12), 24, theme.GOLD, bold=True)
    return room


def heading(canvas: Canvas, words: str, left: float, top: float) -> None:
    canvas.label(words.upper(), (left, top + 6), 11, theme.GOLD, bold=True)


def stepper(canvas: Canvas, name: str, rect: FRect, label: str, step: Callable[[int], object]) -> None:
    """A value between two arrows. The value itself steps forward too, as the larger target."""
    back, forth = rect.move_to(w=_ARROW_WIDTH), rect.move_to(x=rect.right - _ARROW_WIDTH, w=_ARROW_WIDTH)
    canvas.box(rect, theme.BUTTON_OFF, theme.EDGE)
    canvas.label(label, rect.center, 13, bold=True, anchor="center", width=rect.w - 2 * _ARROW_WIDTH - 4)
    for word, way, face, target in (
        ("previous", -1, back, back),
        ("next", 1, forth, FRect(back.right, rect.y, rect.w - back.w, rect.h)),
    ):
        hovered = canvas.hotspot(f"{word} {name}", target, partial(step, way))
        canvas.box(face, theme.BUTTON_HOVER if hovered else theme.BUTTON, theme.EDGE)
        x, y = face.center
        canvas.polygon([(x + 4 * way, y), (x - 3 * way, y - 5), (x - 3 * way, y + 5)], theme.TEXT)


def chooser(
    canvas: Canvas, name: str, rect: FRect, labels: Mapping[T, str], value: T, pick: Callable[[T], object]
) -> None:
    """A stepper through fixed choices."""
    stepper(canvas, name, rect, labels[value], lambda way: pick(after(value, list(labels), way)))


def switch(
    canvas: Canvas, name: str, rect: FRect, labels: Mapping[T, str], value: T, pick: Callable[[T], object]
) -> None:
    """Every choice side by side."""
    for cell, (choice, label) in zip(grid(rect, len(labels), 1), labels.items(), strict=True):
        canvas.button(f"{name} {choice}", cell, partial(pick, choice), label, chosen=choice == value)


def tick_box(canvas: Canvas, midleft: Position, is_on: bool, is_hovered: bool) -> float:
    """Returns where its label starts."""
    tick = FRect(0, 0, 17, 17).move_to(midleft=midleft)
    canvas.box(tick, theme.BUTTON_HOVER if is_hovered else theme.BUTTON, theme.GOLD if is_on else theme.FAINT, 4)
    if is_on:
        canvas.box(tick.inflate(-7, -7), theme.GOLD, radius=2)
    return tick.right + 7


def grid(rect: FRect, across: int, down: int, gap: float = 4) -> list[FRect]:
    """Equal cells, row by row."""
    width, height = (rect.w + gap) / across, (rect.h + gap) / down
    return [
        FRect(rect.x + column * width, rect.y + row * height, width - gap, height - gap)
        for row in range(down)
        for column in range(across)
    ]


def scrollbar(canvas: Canvas, track: FRect, first: int, shown: int, total: int, go: Callable[[int], object]) -> None:
    """A click above or below the thumb turns a page. `go` is given the first row to show."""
    if total > shown:
        thumb = FRect(track.x, track.y + track.h * first / total, track.w, track.h * shown / total)
        canvas.box(track, theme.WELL, radius=3)
        canvas.box(thumb, theme.FAINT, radius=3)
        wide = track.inflate(10, 0)
        if first:
            canvas.hotspot("page up", wide.move_to(h=thumb.top - track.top), partial(go, first - shown))
        if first + shown < total:
            lower = FRect(wide.x, thumb.bottom, wide.w, track.bottom - thumb.bottom)
            canvas.hotspot("page down", lower, partial(go, first + shown))


def first_to_fit(canvas: Canvas, wordings: Sequence[str], size: float, width: float, *, bold: bool = False) -> str:
    """The last, if none does."""
    return next((words for words in wordings if canvas.measure(words, size, bold) <= width), wordings[-1])
