"""The controls of a form, and the keyboard's way among them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.draw.figures import portrait
from game.draw.scene import Colour
from game.play.match import HUMAN, SEATS
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, Position
from game.ui.hud.tips import Line, draw_tip

T = TypeVar("T")

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
SEAT_NAMES = {seat: "Human" if seat == HUMAN else f"{seat.title()} AI" for seat in SEATS}
SEAT_NOTES = {
    HUMAN: "A person at this screen",
    "hard": "Plays its best plans forward",
    "normal": "Takes the best move it sees",
    "easy": "Makes a beginner's mistakes",
    "random": "Gives any legal order",
}
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ARROW_WIDTH = 28


def after(value: T, values: Sequence[T], step: int = 1) -> T:
    return values[(values.index(value) + step) % len(values)]


def legible(colour: Colour) -> Colour:
    """A side's colour, light enough for text."""
    return theme.blend(colour, theme.TEXT, 0.3)


def panel(canvas: Canvas, rect: FRect, colour: Colour = theme.GOLD) -> None:
    canvas.hotspot("panel", rect)
    canvas.box(rect, theme.PANEL, theme.blend(theme.EDGE, colour, 0.35), 10)


def form_box(canvas: Canvas, size: tuple[float, float], title: str) -> FRect:
    """Dims the window behind a titled box in its middle. Returns the room inside, of which the title takes the top."""
    box = FRect((0, 0), size).move_to(center=canvas.area.center)
    room = box.inflate(-52, -52)
    canvas.box(canvas.area, theme.VEIL, radius=0)
    canvas.box(box, theme.TIP, theme.blend(theme.EDGE, theme.GOLD, 0.6), 12)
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


def face(canvas: Canvas, rect: FRect, colour: Colour, look: str, picture: bytes = b"") -> None:
    canvas.picture(portrait(colour, max(1, round(min(rect.size) * canvas.scale)), look, picture), rect)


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


class Focus:
    """Lets keys do whatever a click can, by moving a ring among the hotspots of the last frame."""

    def __init__(self) -> None:
        self.name: str | None = None
        self._last_place = FRect()

    def key(self, canvas: Canvas, key: int) -> bool:
        """Tab and the arrows move, and Enter or Space presses. Returns whether the key was one of those."""
        controls, current = [spot for spot in canvas.hotspots if spot.action], self._current(canvas)
        if current and current.action and key in (*ENTER, pygame.K_SPACE):
            current.action()
        elif not controls or (key != pygame.K_TAB and key not in _ARROWS):
            return False
        elif current is None:
            self._move(controls[0])
        elif key == pygame.K_TAB:
            self._move(after(current, controls, -1 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1))
        else:
            remoteness = partial(_remoteness, current.rect, _ARROWS[key])
            ahead = [(far, spot) for spot in controls if (far := remoteness(spot.rect)) is not None]
            self._move(min(ahead, key=lambda pair: pair[0], default=(0, current))[1])
        return True

    def draw(self, canvas: Canvas) -> None:
        """The ring, and the tip of the control that it or the mouse is on."""
        if current := self._current(canvas):
            canvas.box(current.rect.inflate(4, 4), (255, 255, 255, 24), theme.CURSOR, 8)
        if (spot := current or canvas.hovered()) and spot.tip:
            title, *rest = spot.tip.split("\n")
            lines = [Line(title, theme.TEXT, 13, True), *map(Line, rest)]
            draw_tip(canvas, spot.rect.midtop, canvas.area, lines, offset=(0, spot.rect.h + 4))

    def _move(self, spot: Hotspot) -> None:
        self.name, self._last_place = spot.name, spot.rect

    def _current(self, canvas: Canvas) -> Hotspot | None:
        """If pressing a control has removed it, the nearest takes its place."""
        controls = [spot for spot in canvas.hotspots if spot.action]
        if self.name is None or not controls:
            return None
        was = pygame.Vector2(self._last_place.center)
        return min(controls, key=lambda spot: (spot.name != self.name, was.distance_to(spot.rect.center)))


def _remoteness(start: FRect, way: tuple[int, int], other: FRect) -> tuple[float, float] | None:
    """How far a control lies in a direction, favouring those in line. None if it does not lie that way."""
    across = max(other.left - start.right, start.left - other.right)
    down = max(other.top - start.bottom, start.top - other.bottom)
    dx, dy = other.centerx - start.centerx, other.centery - start.centery
    along, aside = (across, down) if way[0] else (down, across)
    if dx * way[0] + dy * way[1] <= 0 or along < -1:
        return None
    return round(along + 4 * max(aside + 1, 0)), abs(dx) + abs(dy)
