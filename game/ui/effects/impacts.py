"""What follows an event, and lasts a little beyond it: sparks, blasts, auras, rubble."""

from math import pi, sin
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.board.blocks import Terrain
from game.board.space import LEVEL
from game.draw.camera import Camera
from game.draw.ink import INK, WHITE, blend
from game.draw.minimap import COLOURS
from game.draw.scene import Point
from game.ui.effects.sparks import STUFFS, Stuff, burst, glow, particle, raised, scatter

Kind = Literal["burst", "blast", "aura", "rubble", "portal"]

_SECONDS: dict[Kind, float] = {"burst": 0.5, "blast": 1.0, "aura": 0.9, "rubble": 1.0, "portal": 0.6}
_CRACKING = 0.16
"""The share of its fall for which a block is still in one piece."""


class Impact(NamedTuple):
    kind: Kind
    at: Point
    stuff: Stuff
    born: float


def stuff_of(terrain: Terrain) -> Stuff:
    colour = COLOURS[terrain] if terrain is not Terrain.EARTH else STUFFS["earth"].edge
    return Stuff(blend(colour, WHITE, 0.2), blend(colour, INK, 0.3), "chip", -0.9)


class Impacts:
    def __init__(self) -> None:
        self.shown: list[Impact] = []
        self._now = 0.0

    def add(self, kind: Kind, at: Point, stuff: Stuff) -> None:
        """An attack that harms twenty parts at once is still one burst."""
        if not any(each[:3] == (kind, at, stuff) and self._now - each.born < 0.2 for each in self.shown):
            self.shown.append(Impact(kind, at, stuff, self._now))

    def clear(self) -> None:
        self.shown.clear()

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.shown = [each for each in self.shown if self._now - each.born < _SECONDS[each.kind]]

    def draw(self, surface: Surface, camera: Camera) -> None:
        draws = {"burst": _burst, "blast": _blast, "aura": _aura, "rubble": _rubble, "portal": _portal}
        for kind, at, stuff, born in self.shown:
            draws[kind](surface, camera, at, stuff, (self._now - born) / _SECONDS[kind])


def _seed(at: Point) -> int:
    return round(at[0] * 31 + at[1] * 17 + at[2])


def _ring(surface: Surface, camera: Camera, at: Point, width: float, stuff: Stuff, age: float) -> None:
    oval = FRect(0, 0, width, width if camera.top_down else width / 2).move_to(center=camera.to_screen(at))
    pygame.draw.ellipse(surface, blend(stuff.core, stuff.edge, age), oval, max(1, round(camera.tile / 16 * (1 - age))))


def _burst(surface: Surface, camera: Camera, at: Point, stuff: Stuff, age: float) -> None:
    centre = Vector2(camera.to_screen(at))
    if stuff.shape != "puff":
        glow(surface, centre, camera.tile * 0.42, stuff.core, stuff.edge, 1 - 3 * age)
    burst(surface, stuff, centre, camera.tile * 0.55, age, _seed(at), 12)


def _blast(surface: Surface, camera: Camera, at: Point, stuff: Stuff, age: float) -> None:
    centre, tile = Vector2(camera.to_screen(raised(at, 1))), camera.tile
    if age < 0.45:
        _ring(surface, camera, at, tile * 3.6 * (age / 0.45) ** 0.6, stuff, age / 0.45)
    burst(surface, STUFFS["smoke" if stuff is STUFFS["fire"] else "dust"], centre, tile * 1.1, age, _seed(at) + 1, 9)
    glow(surface, centre, tile * (0.7 + 1.5 * age**0.5), stuff.edge, stuff.edge, 0.8 - 1.6 * age)
    burst(surface, stuff, centre, tile * 1.2, age * 1.3, _seed(at), 14)
    if age < 0.3:
        spikes = [Vector2(1 - 0.1 * (n * 7 % 4) if n % 2 else 0.45, 0).rotate(n * 15) for n in range(24)]
        reach = tile * 1.15 * sin(pi * (age / 0.3) ** 0.6)
        for colour, share in ((stuff.edge, 1), (stuff.core, 0.72), (WHITE, 0.4)):
            pygame.draw.polygon(surface, colour, [centre + Vector2(x, y * 0.8) * reach * share for x, y in spikes])


def _aura(surface: Surface, camera: Camera, at: Point, stuff: Stuff, age: float) -> None:
    foot, tile = Vector2(camera.to_screen(at)), camera.tile
    _ring(surface, camera, at, tile * (0.5 + 0.6 * age), stuff, age)
    glow(surface, foot - (0, tile * 0.4), tile * 0.6, stuff.core, stuff.edge, 0.6 * sin(pi * age))
    for way, life, size in scatter(_seed(at), 12, age):
        particle(surface, stuff, foot + way * tile * 0.42 - (0, tile * size * life), Vector2(0, -1), tile * 0.08, life)


def _portal(surface: Surface, camera: Camera, at: Point, stuff: Stuff, age: float) -> None:
    for ring in range(3):
        share = (age + ring / 3) % 1
        _ring(surface, camera, raised(at, 4 * share), camera.tile * (0.8 - 0.4 * share), stuff, max(age, share))


def _rubble(surface: Surface, camera: Camera, at: Point, stuff: Stuff, age: float) -> None:
    """The block at whose top this is parts into eight, which tumble outwards and down."""
    fall, (x, y, h) = max(0, age - _CRACKING) / (1 - _CRACKING), at
    burst(surface, STUFFS["dust"], Vector2(camera.to_screen((x, y, h - LEVEL))), camera.tile * 0.9, fall, _seed(at), 10)
    spread, shake = 0.25 + 0.4 * fall, 0.02 * sin(age * 120) * (not fall)
    pieces = [
        (
            drop,
            camera.to_screen(
                (
                    x + dx * (spread + drop * fall / 3) + shake,
                    y + dy * spread,
                    h - min(drop + (7 + dx) * fall**2, 1.2 + 0.6 * fall),
                )
            ),
        )
        for drop in (1, 0)
        for dx in (-1, 1)
        for dy in (-1, 1)
    ]
    size = camera.tile / 4 * min(1, 2.2 * (1 - fall))
    for _, place in sorted(pieces, key=lambda piece: (-piece[0], piece[1][1])):
        back, right, front, left = (place + Vector2(way) * size for way in ((0, -0.5), (1, 0), (0, 0.5), (-1, 0)))
        down = Vector2(0, size * 0.8)
        faces = (
            (back, right, front, left),
            (left, front, front + down, left + down),
            (front, right, right + down, front + down),
        )
        for face, colour in zip(faces, (stuff.core, blend(stuff.core, stuff.edge, 0.6), stuff.edge), strict=True):
            pygame.draw.polygon(surface, colour, face)
            pygame.draw.aalines(surface, blend(stuff.edge, INK, 0.6), True, face)
