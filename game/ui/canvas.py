"""Drawing and clicking in units that scale with the window, which is always at least 1280 x 720 of them."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.draw.cache import cached
from game.draw.scene import Colour
from game.draw.symbols.crests import crest
from game.draw.text import text, width_of
from game.engine.english import capital
from game.ui import theme
from game.ui.display import BASE_SIZE
from game.ui.keys import Keys
from game.ui.theme import Paint

_SMOOTHING, _LIGHT = 3, bytes((255, 255, 255, 255, 204, 192, 190, 255))
_SHRINKING, _SMALLEST_TYPE = 2, 9
"""Words that are too long are made so much smaller, but no smaller than the second, before they are cut short."""
Position = tuple[float, float]
Shape = Callable[[Position], bool] | None
"""Which points of a box count, if not all."""

_STUB = 4
"""A last line of so few letters, such as "3.", takes a word from the line above."""


class Hotspot(NamedTuple):
    """A part of the screen that takes a click, or with no `action` only keeps it from the board."""

    name: str
    rect: FRect
    action: Callable[[], object] | None = None
    tip: str = ""
    within: Shape = None

    def holds(self, point: Position) -> bool:
        return self.rect.collidepoint(point) and (self.within is None or self.within(point))


class Canvas:
    """One frame. Widgets draw themselves and leave hotspots, which the next events are matched against."""

    def __init__(
        self, surface: Surface, mouse: tuple[int, int] | None, keys: Keys | None = None, largest: float = 0
    ) -> None:
        """`largest` limits the scale, unless it is 0."""
        self.surface, self.keys = surface, keys or Keys()
        self.scale = min(surface.width / BASE_SIZE[0], surface.height / BASE_SIZE[1], largest or inf)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self._mouse_pixel = mouse
        self.mouse = self.from_pixel(mouse) if mouse else None
        self.hotspots: list[Hotspot] = []
        self.has_tip = False
        self.cut_words = ""
        """The whole of any that the mouse is on."""

    def unseen(self) -> "Canvas":
        """Its like, on which nothing shows or can be pointed at: to find how much room something takes."""
        twin = copy(self)
        twin.surface, twin.hotspots, twin.mouse = Surface((1, 1)), [], None
        return twin

    def from_pixel(self, pixel: Position) -> Position:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def pixels(self, rect: FRect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        return Rect(x * scale + 0.5, y * scale + 0.5, width * scale + 0.5, height * scale + 0.5)

    def hotspot(
        self, name: str, rect: FRect, action: Callable[[], object] | None = None, tip: str = "", within: Shape = None
    ) -> bool:
        """Leave a hotspot, and say whether the mouse is on it."""
        self.hotspots.append(spot := Hotspot(name, rect, action, tip, within))
        return self.mouse is not None and spot.holds(self.mouse)

    def hotspot_at(self, pixel: tuple[int, int]) -> Hotspot | None:
        at = self.from_pixel(pixel)
        return next((spot for spot in reversed(self.hotspots) if spot.holds(at)), None)

    def hovered(self) -> Hotspot | None:
        return self.hotspot_at(self._mouse_pixel) if self._mouse_pixel else None

    def box(self, rect: FRect, fill: Paint, edge: Paint | None = None, radius: float = 6) -> None:
        place = self.pixels(rect)
        if place.w > 0 and place.h > 0:
            self.surface.blit(_box(place.size, fill, edge, round(radius * self.scale), self._hairline), place)

    def picture(self, picture: Surface, rect: FRect) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.pixels(rect).center))

    def crest(self, colour: Colour, centre: Position, size: float = 13) -> None:
        """The shape of the side that has this colour."""
        self.picture(crest(colour, round(size * self.scale)), FRect(centre, (0, 0)))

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
        """One line. `anchor` names the point of it that is `at`; it is shrunk or cut short to fit `width`."""
        scale, shown, points = self.scale, words, self._points(size)
        if width is not None:
            least = self._points(max(size - _SHRINKING, _SMALLEST_TYPE))
            shown, points = _fitted(words, points, least, bold, round(width * scale))
        picture = text(shown, points, colour, bold)
        place = picture.get_rect()
        setattr(place, anchor, (at[0] * scale + 0.5, at[1] * scale + 0.5))
        self.surface.blit(picture, place)
        if shown != words and self._mouse_pixel and place.collidepoint(self._mouse_pixel):
            self.cut_words = words
        return FRect(place.x / scale, place.y / scale, place.w / scale, place.h / scale)

    def wrap(self, words: str, width: float, size: float = 13, bold: bool = False) -> tuple[str, ...]:
        return _wrapped(words, self._points(size), bold, round(width * self.scale))

    def measure(self, words: str, size: float = 13, bold: bool = False) -> float:
        return width_of(words, self._points(size), bold) / self.scale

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
        self.label(
            name if label is None else label, room.center, 13, colour, bold=True, anchor="center", width=room.w - 4
        )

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
    return capital(words) + ("" if words.endswith((".", "?", "!")) else ".")


@cached(megabytes=64)
def _box(size: tuple[int, int], fill: Paint, edge: Paint | None, radius: int, hairline: int) -> Surface:
    """Only its corners are drawn. Their middle row and column are then stretched."""
    width, height = size
    corner = min(max(radius, hairline), (width - 1) // 2, (height - 1) // 2)
    side, box = 2 * corner + 1, Surface(size, pygame.SRCALPHA)
    # pygame does not smooth round corners, so they are drawn larger and scaled down.
    large = Surface((side * _SMOOTHING,) * 2, pygame.SRCALPHA)
    large.fill((*(edge or fill)[:3], 0))
    pygame.draw.rect(large, fill, large.get_rect(), border_radius=radius * _SMOOTHING)
    if edge:
        pygame.draw.rect(large, edge, large.get_rect(), hairline * _SMOOTHING, border_radius=radius * _SMOOTHING)
    small = pygame.transform.smoothscale(large, (side, side))
    for (x, across, left, wide), (y, down, top, tall) in product(_slices(corner, width), _slices(corner, height)):
        if wide and tall:
            pygame.transform.scale(
                small.subsurface(x, y, across, down), (wide, tall), box.subsurface(left, top, wide, tall)
            )
    if radius:  # lit from above
        light = pygame.transform.smoothscale(pygame.image.frombytes(_LIGHT, (1, 2), "BGRA"), (1, height))
        box.blit(pygame.transform.scale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    return box


def _slices(corner: int, length: int) -> list[tuple[int, int, int, int]]:
    """Where each of three starts and how long it is, in the corners' picture and then in the box."""
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, length - 2 * corner),
        (corner + 1, corner, length - corner, corner),
    ]


def _fitting(words: str, points: int, bold: bool, width: int) -> int:
    """How many letters fit, and at least one."""
    return next((n for n in range(1, len(words)) if width_of(words[: n + 1], points, bold) > width), len(words))


@lru_cache(maxsize=1024)
def _fitted(words: str, points: int, least: int, bold: bool, width: int) -> tuple[str, int]:
    for size in range(points, min(least, points) - 1, -1):
        if width_of(words, size, bold) <= width:
            return words, size
    return words[: _fitting(words, size, bold, width - width_of("…", size, bold))].rstrip() + "…", size


@lru_cache(maxsize=2048)
def _wrapped(words: str, points: int, bold: bool, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in re.findall(r"(?:\S|\N{NO-BREAK SPACE})+", words):
        if lines and width_of(f"{lines[-1]} {word}", points, bold) <= width:
            lines[-1] += f" {word}"
            continue
        while width_of(word, points, bold) > width and len(word) > 1:  # a long path, as a rule
            cut = _fitting(word, points, bold, width)
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    if len(lines) > 1 and len(lines[-1]) <= _STUB and lines[-2].count(" ") > 2:
        rest, last = lines[-2].rsplit(" ", 1)
        if width_of(f"{last} {lines[-1]}", points, bold) <= width:
            lines[-2:] = rest, f"{last} {lines[-1]}"
    return tuple(line.replace("\N{NO-BREAK SPACE}", " ") for line in lines)
