"""What flies over the board while an event is played: blows, shots, blasts, breath and the flash of a teleport."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.board.space import LEVEL
from game.draw.camera import Camera
from game.draw.ink import faded
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure, Point, side_colours
from game.engine.events import Attacked, Delivery, Swept
from game.ui import theme

_CHEST = 1.3  # half levels above the ground
_TRACER = (255, 232, 150)
_LINGER = 0.62  # the share of a sweep for which it lies on each tile
_SHADES = 6


def along(start: Point, end: Point, progress: float, lift: float = 0.0) -> Point:
    """A point on the way, raised by an arc that is `lift` high in the middle."""
    x, y, h = (a + (b - a) * progress for a, b in zip(start, end, strict=True))
    return x, y, h + lift * 4 * progress * (1 - progress)


def draw_sweep(surface: Surface, camera: Camera, event: Swept, progress: float) -> None:
    """Each tile is washed in the colour as the front passes, and a puff swells and rises from it."""
    colour = side_colours([event.colour])[event.colour]
    far = [math.dist(spot.cell, event.spots[0].cell) for spot in event.spots]
    pace = (1 - _LINGER) / max([1, *far])
    puffs = []
    for spot, way in zip(event.spots, far, strict=True):
        if (age := (progress - way * pace) / _LINGER) > 0:
            wash = _wash(camera.projection, colour)
            surface.blit(wash, wash.get_rect(center=camera.to_screen(spot)))
            stray = (spot.x * 7 + spot.y * 13) % 5 / 10 - 0.2
            puffs += [(camera.to_screen((spot.x + stray, spot.y, spot.h + 0.4 + 1.4 * age)), age)] * (age < 1)
    for place, age in sorted(puffs, key=lambda puff: puff[0][1]):
        puff = _puff(camera.tile, colour, int(age * _SHADES))
        surface.blit(puff, puff.get_rect(center=place))


@lru_cache(maxsize=4)
def _wash(projection: Projection, colour: Colour) -> Surface:
    wash = Surface((projection.tile + 2, projection.tile + 2), pygame.SRCALPHA)
    middle = wash.width / 2
    pygame.draw.polygon(wash, (*colour, 140), [(middle + x, middle + y) for x, y in projection.square(0.5)])
    return wash


@lru_cache(maxsize=2 * _SHADES)
def _puff(tile: int, colour: Colour, stage: int) -> Surface:
    """Bright and small at first, then wide and thin."""
    age = stage / _SHADES
    radius = tile * (0.36 + 0.34 * age)
    puff = Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    for ring in range(8):
        tone = theme.blend(colour, (255, 236, 150), ring / 8 * (1 - 0.7 * age))
        pygame.draw.circle(puff, (*tone, 50 + 28 * ring), puff.get_rect().center, radius * (1 - ring / 9))
    return faded(puff, 1 - 0.8 * age)


def draw_flash(surface: Surface, camera: Camera, point: Point, progress: float) -> None:
    """Rings that rise round a unit as it comes or goes."""
    for ring in range(3):
        share = (progress + ring / 3) % 1
        width = camera.tile * (0.8 - 0.4 * share)
        oval = pygame.Rect(0, 0, width, width if camera.top_down else width / 2)
        oval.center = camera.to_screen((point[0], point[1], point[2] + 4 * share))
        pygame.draw.ellipse(surface, theme.blend(theme.CURSOR, theme.RANGE, share), oval, 2)


def draw_attack(surface: Surface, camera: Camera, attacker: Figure, event: Attacked, progress: float) -> None:
    x, y, h = attacker.centre
    start, end = (x, y, h + _CHEST), (event.at.x, event.at.y, event.at.h + _CHEST)
    width = max(2, camera.tile // 24)
    if event.delivery is Delivery.SHOT:
        for bullet in range(min(max(event.hits, 1), 6)):
            head = progress * 1.8 - bullet * 0.14
            if 0 < head < 1:
                tail, tip = (camera.to_screen(along(start, end, share)) for share in (max(0.0, head - 0.18), head))
                pygame.draw.line(surface, _TRACER, tail, tip, width)
    elif event.delivery is Delivery.BLOW:
        centre, reach = pygame.Vector2(camera.to_screen(along(start, end, 0.8))), camera.tile * 0.3
        sweep = [centre + pygame.Vector2(reach, 0).rotate(-120 + 200 * progress - 14 * n) for n in range(6)]
        pygame.draw.lines(surface, theme.CURSOR, False, sweep, width + 1)
    elif progress < 0.7:
        place = camera.to_screen(along(start, event.at, progress / 0.7, 2.5 * LEVEL))
        pygame.draw.aacircle(surface, theme.WELL, place, width * 2 + 1)
        pygame.draw.aacircle(surface, (120, 150, 84), place, width * 2 - 1)
    elif event.hits:
        radius = camera.tile * math.sqrt((progress - 0.7) / 0.3)
        blast = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
        for share, colour in ((1.0, (255, 110, 40, 130)), (0.65, (255, 190, 80, 190)), (0.35, (255, 250, 220, 230))):
            pygame.draw.circle(blast, colour, blast.get_rect().center, radius * share)
        surface.blit(blast, blast.get_rect(center=camera.to_screen(event.at)))
