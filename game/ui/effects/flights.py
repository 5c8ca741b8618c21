"""An attack on its way, and a breath as it rolls over the ground."""

from functools import lru_cache
from math import dist, pi, sin
from random import Random
from typing import Literal

import pygame
from pygame import Surface, Vector2

from game.board.space import LEVEL
from game.draw.camera import Camera
from game.draw.ink import INK, WHITE, blank, blend, faded
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure, Point, side_colours
from game.engine.events import Attacked, Delivery, Swept
from game.ui.effects.sparks import STUFFS, Stuff, along, glow, particle, raised

Flight = Literal["swing", "gunshot", "arrow", "lob", "bolt"]

_GUNNERS = {"soldier", "warden", "marksman", "medic", "climber", "sergeant", "breacher", "sapper", "lancer"}
_GUNNERS |= {"drone", "walker", "crawler"}
_TRACER, _FLAME = (255, 240, 170), (255, 150, 40)
_WINDUP = 0.3
"""The share of an attack that goes by before anything leaves the hand."""
_LINGER = 0.62  # the share of a sweep for which it lies on each tile


def flight_of(event: Attacked, attacker: Figure) -> Flight:
    if event.delivery is Delivery.BLOW:
        return "swing"
    if attacker.look in _GUNNERS:
        return "gunshot" if event.delivery is Delivery.SHOT else "lob"
    return "bolt" if event.essence() else "arrow" if event.delivery is Delivery.SHOT else "lob"


def landing_of(event: Attacked, attacker: Figure) -> Point:
    """A miss goes a little past and aside."""
    (x, y, _), (east, south, h) = attacker.centre, event.at
    if event.hits or event.delivery is Delivery.BLOW:
        return event.at if event.delivery is Delivery.THROW else raised(event.at)
    way = Vector2(east - x, south - y)
    past = way.normalize().rotate(40) * 0.7 if way else way
    return east + past.x, south + past.y, h


def draw_attack(surface: Surface, camera: Camera, attacker: Figure, event: Attacked, progress: float) -> None:
    start, end, tile = raised(attacker.centre, 1.8), landing_of(event, attacker), camera.tile
    flight, share = flight_of(event, attacker), (progress - _WINDUP) / (1 - _WINDUP)
    arc = {"arrow": 0.22 * dist(start[:2], end[:2]), "lob": 2.5 * LEVEL}.get(flight, 0)

    def at(part: float) -> Vector2:
        return Vector2(camera.to_screen(along(start, end, max(0, min(part, 1)), arc)))

    if flight == "bolt":
        stuff = STUFFS[event.essence()]
        glow(surface, at(0), tile * 0.4 * sin(pi * min(1, progress / 0.6)), stuff.core, stuff.edge)
    if share <= 0:
        return
    if flight == "swing":
        _draw_swing(surface, at(0), at(1), tile, share, STUFFS[event.essence() or "steel"])
    elif flight == "gunshot":
        _draw_gunfire(surface, at(0), at(1), tile, share, min(max(event.hits, 2), 5))
    elif flight == "arrow":
        _draw_arrow(surface, at(share), at(share + 0.02) - at(share - 0.02), tile)
    elif flight == "lob":
        for back in range(5, 0, -1):
            particle(surface, STUFFS["dust"], at(share - back * 0.035), Vector2(), tile * 0.03, back / 6)
        pygame.draw.aacircle(surface, INK, at(share), tile / 12 + 1.5)
        pygame.draw.aacircle(surface, (120, 150, 84), at(share), tile / 12)
    elif event.essence() == "storm":
        _draw_lightning(surface, at(0), at(share * 2.5), tile, round(share * 8))
    else:
        for back in range(7, 0, -1):
            stray = Vector2(tile * 0.02 * back, 0).rotate(back * 140 + share * 500)
            particle(surface, stuff, at(share - back * 0.035) + stray, stray / tile, tile * 0.09, back / 8)
        glow(surface, at(share), tile * 0.3, stuff.core, stuff.edge)


def _draw_swing(surface: Surface, start: Vector2, end: Vector2, tile: int, share: float, stuff: Stuff) -> None:
    """A crescent that sweeps through the target, and is thickest just behind its point."""
    ahead = (end - start).normalize() if end != start else Vector2(1, 0)
    centre, sense, head = end - ahead * tile * 0.34, 1 if ahead.x >= 0 else -1, -85 + 190 * min(1, share * 1.25)
    ways = [ahead.rotate(sense * max(-85, head - 11 * step)) * tile for step in range(12)]
    for colour, width in ((stuff.edge, 0.17), (WHITE, 0.1)):
        inner = [way * (0.5 - width * sin(pi * (step / 11) ** 0.6) * (1.2 - share)) for step, way in enumerate(ways)]
        pygame.draw.polygon(surface, colour, [centre + each for each in (*(way * 0.5 for way in ways), *inner[::-1])])


def _draw_gunfire(surface: Surface, start: Vector2, end: Vector2, tile: int, share: float, rounds: int) -> None:
    muzzle = start.move_towards(end, tile * 0.36)
    for number in range(rounds):
        head = (share - 0.5 * number / (rounds - 1)) * 2
        if 0 < head < 0.3:
            glow(surface, muzzle, tile * 0.26, WHITE, _FLAME)
        if 0 < head < 1:
            mark = end + Vector2(0, tile * 0.07 * (number % 3 - 1))
            for colour, length, width in ((_FLAME, 0.3, tile // 22), (_TRACER, 0.16, tile // 30)):
                pygame.draw.line(
                    surface, colour, muzzle.lerp(mark, max(0, head - length)), muzzle.lerp(mark, head), max(2, width)
                )


def _draw_arrow(surface: Surface, tip: Vector2, way: Vector2, tile: int) -> None:
    way = (way.normalize() if way else Vector2(1, 0)) * tile
    tail, width = tip - way * 0.42, max(2, tile // 36)
    pygame.draw.line(surface, INK, tail, tip, width + 2)
    pygame.draw.line(surface, (226, 196, 140), tail, tip, width)
    pygame.draw.polygon(surface, WHITE, [tip + way * 0.09, tip + way.rotate(120) * 0.06, tip + way.rotate(-120) * 0.06])
    for sense in (-1, 1):
        pygame.draw.line(surface, WHITE, tail + way * 0.08, tail + way.rotate(130 * sense) * 0.07, width)


def _draw_lightning(surface: Surface, start: Vector2, end: Vector2, tile: int, flicker: int) -> None:
    jitter, stuff, kinks = Random(flicker).uniform, STUFFS["storm"], max(3, round(3 * start.distance_to(end) / tile))
    middle = [start.lerp(end, n / kinks) + Vector2(jitter(-1, 1), jitter(-1, 1)) * tile * 0.14 for n in range(1, kinks)]
    for colour, width in ((stuff.edge, tile // 12), (stuff.core, tile // 30)):
        pygame.draw.lines(surface, colour, False, [start, *middle, end], max(2, width))
    glow(surface, end, tile * 0.3, stuff.core, stuff.edge)


def draw_sweep(surface: Surface, camera: Camera, event: Swept, progress: float) -> None:
    """Each tile is washed in the colour as the front passes, and billows swell and rise from it."""
    colour = side_colours([event.colour])[event.colour]
    stuff = STUFFS.get(event.essence()) or Stuff(blend(colour, WHITE, 0.7), colour, "puff", 0.5)
    far = [dist(spot.cell, event.spots[0].cell) for spot in event.spots]
    pace, billows = (1 - _LINGER) / max([1, *far]), []
    for spot, way in zip(event.spots, far, strict=True):
        if (age := (progress - way * pace) / _LINGER) > 0:
            wash = _wash(camera.projection, colour, min(4, round(12 * (1 - progress))))
            surface.blit(wash, wash.get_rect(center=camera.to_screen(spot)))
            jitter = Random(spot.x * 1009 + spot.y).uniform
            for delay in (0, jitter(0.1, 0.3)):
                point, life = (
                    (spot.x + jitter(-0.4, 0.4), spot.y + jitter(-0.4, 0.4), spot.h + 0.7),
                    (age - delay) / 0.7,
                )
                billows += [(camera.to_screen(raised(point, life)), life, jitter(0.6, 1.2))] * (0 < life < 1)
    for place, life, size in sorted(billows, key=lambda billow: billow[0][1]):
        if stuff.shape != "flame":
            glow(surface, Vector2(place), camera.tile * size * (0.3 + 0.3 * life), stuff.edge, stuff.edge, 0.8 - life)
        particle(surface, stuff, Vector2(place), Vector2(size - 0.9, -0.7), camera.tile * 0.14 * size, life)


@lru_cache(maxsize=10)
def _wash(projection: Projection, colour: Colour, quarters: int) -> Surface:
    wash = blank((projection.tile + 2, projection.tile + 2))
    middle = wash.width / 2
    pygame.draw.polygon(wash, (*colour, 110), [(middle + x, middle + y) for x, y in projection.square(0.5)])
    return faded(wash, quarters / 4)
