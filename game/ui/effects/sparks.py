"""The stuff that effects are made of: glows, puffs and particles."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame import Surface, Vector2

from game.draw.cache import cached
from game.draw.ink import INK, WHITE, around, blend, code, shapes
from game.draw.scene import Colour, Point

CHEST = 1.3  # half levels above the ground
_STEPS = 8
"""Of strength. Sizes go in steps too, so that few pictures serve."""


class Stuff(NamedTuple):
    """`rise` is in cell widths over a particle's life, and is below 0 for what falls."""

    core: Colour
    edge: Colour
    shape: Literal["flame", "glow", "puff", "shard", "chip", "cross", "streak"]
    rise: float


STUFFS = {
    "fire": Stuff((255, 236, 150), (255, 92, 24), "flame", 0.7),
    "frost": Stuff((240, 252, 255), (96, 186, 255), "shard", -0.15),
    "storm": Stuff((255, 255, 230), (150, 170, 255), "streak", 0),
    "earth": Stuff((176, 140, 92), (104, 78, 50), "chip", -0.7),
    "shadow": Stuff((126, 60, 176), (26, 10, 44), "puff", 0.5),
    "light": Stuff((255, 255, 240), (255, 208, 96), "shard", 0.6),
    "arcane": Stuff((255, 226, 255), (186, 84, 255), "glow", 0.3),
    "mending": Stuff((226, 255, 226), (60, 208, 120), "cross", 0.8),
    "steel": Stuff((255, 250, 220), (255, 176, 70), "streak", -0.25),
    "dust": Stuff((196, 186, 166), (140, 132, 120), "puff", 0.2),
    "smoke": Stuff((96, 90, 88), (40, 38, 42), "puff", 1.1),
}


def along(start: Point, end: Point, progress: float, lift: float = 0.0) -> Point:
    """A point on the way, raised by an arc that is `lift` high in the middle."""
    x, y, h = (a + (b - a) * progress for a, b in zip(start, end, strict=True))
    return x, y, h + lift * 4 * progress * (1 - progress)


def raised(point: Point, height: float = CHEST) -> Point:
    return point[0], point[1], point[2] + height


def glow(surface: Surface, centre: Vector2, radius: float, core: Colour, edge: Colour, strength: float = 1) -> None:
    if (level := min(_STEPS, round(strength * _STEPS))) > 0 and radius >= 1:
        picture = _disc(core, edge, _stepped(radius), level)
        surface.blit(picture, picture.get_rect(center=centre))


def scatter(seed: int, count: int, age: float) -> Iterator[tuple[Vector2, float, float]]:
    """Each particle's way from the middle, how far through its own life it is, and a size. The spent are left out."""
    chance = Random(seed)
    for _ in range(count):
        way = Vector2(chance.uniform(0.35, 1), 0).rotate(chance.uniform(0, 360))
        life, size = age / chance.uniform(0.6, 1), chance.uniform(0.6, 1.2)
        if 0 < life < 1:
            yield Vector2(way.x, way.y * 0.62), life, size


def particle(surface: Surface, stuff: Stuff, at: Vector2, way: Vector2, size: float, life: float) -> None:
    colour, shrunk = blend(stuff.core, stuff.edge, life), size * (1 - life**2)
    if stuff.shape == "flame":
        if (height := size * 4.2 * min(1, 5 * life) * (1 - life**3)) >= 4:
            picture = _flame(stuff, _stepped(height), (int(life * 9) + int(way.x * 40)) % 3 - 1)
            surface.blit(picture, picture.get_rect(center=at))
    elif stuff.shape == "glow":
        glow(surface, at, size * (1.9 - life), stuff.core if life < 0.5 else stuff.edge, stuff.edge, 1.4 * (1 - life))
    elif stuff.shape == "puff":
        glow(surface, at, size * (1.4 + 1.6 * life), stuff.core, stuff.edge, 1.3 * (1 - life))
    elif stuff.shape == "streak":
        pygame.draw.line(surface, colour, at, at + way * shrunk * 3, max(1, round(shrunk / 3)))
    elif stuff.shape == "cross":
        for arm in (Vector2(shrunk, 0), Vector2(0, shrunk)):
            pygame.draw.line(surface, colour, at - arm, at + arm, max(1, round(shrunk * 0.7)))
    else:
        long = Vector2(shrunk * (1.6 if stuff.shape == "shard" else 0.9), 0).rotate(way.x * 300 + life * 260)
        wide = long.rotate(75) * (0.35 if stuff.shape == "shard" else 0.85)
        corners = [at + long, at + wide, at - long, at - wide]
        pygame.draw.polygon(surface, colour, corners)
        pygame.draw.aalines(surface, WHITE if stuff.shape == "shard" else INK, True, corners)


def burst(
    surface: Surface, stuff: Stuff, centre: Vector2, reach: float, age: float, seed: int, count: int = 16
) -> None:
    """Particles that fly out to `reach` pixels, and rise or fall as they go."""
    for way, life, size in scatter(seed, count, age):
        at = centre + way * reach * (1 - (1 - life) ** 3) - Vector2(0, stuff.rise * reach * life**2)
        particle(surface, stuff, at, way, reach * 0.13 * size, life)


def _stepped(radius: float) -> int:
    step = 1 << max(0, int(radius).bit_length() - 3)
    return int(radius) // step * step


@cached(megabytes=4)
def _flame(stuff: Stuff, height: int, lean: int) -> Surface:
    tongue = (
        f'<path d="M0 46C-34 46-36 14-22-6C-20 4-16 8-12 8C-16-14 {lean * 6 - 6}-26 {lean * 14}-48'
        'C14-26 14-14 15-2C20-4 23-10 24-16C40 14 30 46 0 46Z"'
    )
    elements = (
        f'<g transform="scale({height / 100})">{tongue} fill="{code(stuff.edge)}" stroke="#8c1e0c" stroke-width="4"/>'
        f'{tongue} transform="translate(0 12) scale(.68)" fill="{code(blend(stuff.edge, stuff.core, 0.55))}"/>'
        f'{tongue} transform="translate(0 25) scale(.38)" fill="{code(stuff.core)}"/></g>'
    )
    return shapes(elements, around(height * 0.7, height))


@cached(megabytes=24)
def _disc(core: Colour, edge: Colour, radius: int, level: int) -> Surface:
    opacity = level / _STEPS
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{code(colour)}" stop-opacity="{share * opacity}"/>'
        for offset, colour, share in ((0.15, core, 1), (0.55, edge, 0.7), (1, edge, 0))
    )
    small = min(radius, 32)  # it has no detail, and rasterising is slow
    disc = f'<defs><radialGradient id="g">{stops}</radialGradient></defs><circle r="{small}" fill="url(#g)"/>'
    return pygame.transform.smoothscale_by(shapes(disc, around(2 * small, 2 * small)), radius / small)
