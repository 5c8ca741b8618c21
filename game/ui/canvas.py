"""Drawing and clicking in units that scale with the window, which is always at least 1280 x 720 of them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.draw.scene import Colour
from game.draw.text import font, text
from game.ui import theme
from game.ui.theme import Paint

BASE_SIZE = (1280, 720)
Position = tuple[float, float]


class Hotspot(NamedTuple):
    """A part of the screen that takes a click, or with no `action` only keeps it from the board."""

    name: str
    rect: FRect
    action: Callable[[], object] | None = None
    tip: str = ""


class Canvas:
    """One frame. Widgets draw themselves and leave hotspots, which the next events are matched against."""

    def __init__(self, surface: Surface, mouse: tuple[int, int] | None) -> None:
        self.surface = surface
        self.scale = min(surface.width / BASE_SIZE[0], surface.height / BASE_SIZE[1])
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self._mouse_pixel = mouse
        self.mouse = self.from_pixel(mouse) if mouse else None
        self.hotspots: list[Hotspot] = []

    def from_pixel(self, pixel: tuple[int, int]) -> Position:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def pixels(self, rect: FRect) -> Rect:
        return Rect([round(measure * self.scale) for measure in rect])

    def hotspot(self, name: str, rect: FRect, action: Callable[[], object] | None = None, tip: str = "") -> bool:
        """Leave a hotspot, and say whether the mouse is on it."""
        self.hotspots.append(Hotspot(name, rect, action, tip))
        return self.mouse is not None and rect.collidepoint(self.mouse)

    def hotspot_at(self, pixel: tuple[int, int]) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(self.from_pixel(pixel))), None)

    def hovered(self) -> Hotspot | None:
        return self.hotspot_at(self._mouse_pixel) if self._mouse_pixel else None

    def box(self, rect: FRect, fill: Paint, edge: Paint | None = None, radius: float = 6) -> None:
        place = self.pixels(rect)
        if place.w > 0 and place.h > 0:
            self.surface.blit(_box(place.size, fill, edge, round(radius * self.scale), self._hairline), place)

    def picture(self, picture: Surface, rect: FRect) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.pixels(rect).center))

    def polygon(self, points: Sequence[Position], colour: Colour) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        pygame.draw.polygon(self.surface, colour, scaled)
        pygame.draw.aalines(self.surface, colour, True, scaled)

    def label(
        self,
        words: str,
        at: Position,
        size: float = 13,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> FRect:
        """One line. `anchor` names the point of it that is `at`; what passes `width` is cut short."""
        points = self._points(size)
        if width is not None:
            words = _shortened(words, points, bold, round(width * self.scale))
        picture = text(words.replace("\0", ""), points, colour, bold)
        place = picture.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(picture, place)
        return FRect([measure / self.scale for measure in place])

    def wrap(self, words: str, width: float, size: float = 13, bold: bool = False) -> tuple[str, ...]:
        return _wrapped(words, self._points(size), bold, round(width * self.scale))

    def measure(self, words: str, size: float = 13, bold: bool = False) -> float:
        return _width(words, self._points(size), bold) / self.scale

    def paragraph(self, words: str, at: Position, width: float, size: float = 13, colour: Colour = theme.TEXT) -> float:
        """Wrapped text from its top left corner. Returns its bottom."""
        left, top = at
        for line in self.wrap(words, width, size):
            self.label(line, (left, top), size, colour, anchor="topleft")
            top += line_height(size)
        return top

    def button(
        self,
        name: str,
        rect: FRect,
        action: Callable[[], object],
        label: str | None = None,
        *,
        key: str = "",
        chosen: bool = False,
        enabled: bool = True,
        tip: str = "",
    ) -> None:
        """A disabled button still takes its click, so that its action can say why it is off."""
        hovered = self.hotspot(name, rect, action, tip)
        idle = theme.BUTTON_OFF if not enabled else theme.BUTTON_HOVER if hovered else theme.BUTTON
        self.box(rect, theme.BUTTON_CHOSEN if chosen else idle, theme.GOLD if chosen else theme.EDGE)
        room = rect.copy()
        if key:
            room.w = self.label(key, (rect.right - 8, rect.centery), 10, theme.MUTED, anchor="midright").left - rect.x
        colour = theme.TEXT if enabled else theme.FAINT
        self.label(name if label is None else label, room.center, 13, colour, bold=True, anchor="center", width=room.w)

    @property
    def _hairline(self) -> int:
        return max(1, int(self.scale))

    def _points(self, size: float) -> int:
        return max(6, round(size * self.scale))


def below(room: FRect, top: float) -> FRect:
    """What is left of a room under a line."""
    return FRect(room.x, top, room.w, room.bottom - top)


def columns(row: FRect, count: int, gap: float = 4) -> list[FRect]:
    width = (row.w - gap * (count - 1)) / max(count, 1)
    return [FRect(row.x + index * (width + gap), row.y, width, row.h) for index in range(count)]


def line_height(size: float) -> float:
    return size * 1.36


def sentence(words: str) -> str:
    """A message that follows `FILE:LINE:` on the command line, made to stand alone."""
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?", "!")) else ".")


@lru_cache(maxsize=256)
def _box(size: tuple[int, int], fill: Paint, edge: Paint | None, radius: int, hairline: int) -> Surface:
    # pygame does not smooth round corners, so they are drawn larger and scaled down.
    zoom = 3 if radius and size[0] * size[1] < 200_000 else 1
    large = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    large.fill((*(edge or fill)[:3], 0))
    pygame.draw.rect(large, fill, large.get_rect(), border_radius=radius * zoom)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), hairline * zoom, border_radius=radius * zoom)
    return pygame.transform.smoothscale(large, size)


def _width(words: str, points: int, bold: bool) -> int:
    return font(points, bold).size(words.replace("\0", ""))[0]


def _fitting(words: str, points: int, bold: bool, width: int) -> int:
    """How many letters fit, and at least one."""
    return next((n for n in range(1, len(words)) if _width(words[: n + 1], points, bold) > width), len(words))


@lru_cache(maxsize=1024)
def _shortened(words: str, points: int, bold: bool, width: int) -> str:
    if _width(words, points, bold) <= width:
        return words
    return words[: _fitting(words, points, bold, width - _width("…", points, bold))].rstrip() + "…"


@lru_cache(maxsize=2048)
def _wrapped(words: str, points: int, bold: bool, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in re.findall(r"(?:\S|\N{NO-BREAK SPACE})+", words):
        if lines and _width(f"{lines[-1]} {word}", points, bold) <= width:
            lines[-1] += f" {word}"
            continue
        while _width(word, points, bold) > width and len(word) > 1:  # a long path, as a rule
            cut = _fitting(word, points, bold, width)
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return tuple(line.replace("\N{NO-BREAK SPACE}", " ") for line in lines)
