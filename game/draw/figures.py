"""The soldier, from its SVG sources, in any side's colour."""

import re
from functools import cache
from math import sqrt
from typing import NamedTuple

import pygame
from pygame import Surface

from game.board.space import Direction
from game.draw.cache import cached
from game.draw.ink import INK, WHITE, Pixel, Sprite, blend, code, faded, outlined, rasterise, silhouette
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure
from game.files.shipped import ASSETS

STATURE = 0.86
"""A standing figure's height, in cell widths."""

# Every source is a square of 128. A standing soldier's feet are at 64,114; the others are centred.
_CANVAS, _FEET, _HEIGHT = 128, 114, 108
_PORTRAIT_BOX = "30 3 64 64"
_SIDE_LIGHT, _SIDE, _SIDE_DARK = "#8fc0ff", "#3a8eff", "#24509a"
_TURNS = {Direction.NORTH: 0, Direction.WEST: 90, Direction.SOUTH: 180, Direction.EAST: 270}


class _Pose(NamedTuple):
    source: str
    colour: Colour
    size: int
    mirrored: bool
    turn: int


def body(figure: Figure, projection: Projection) -> Sprite:
    picture = _body(_pose(figure, projection))
    if figure.flash > 0:
        picture = picture.copy()
        picture.blit(faded(silhouette(picture, WHITE), min(figure.flash, 1)), (0, 0))
    across, down = projection.pixel(figure.centre)
    size = picture.get_width()
    above = size // 2 if projection.top_down or figure.out else size * _FEET // _CANVAS
    return picture, (across - size // 2, down - above)


def ghost(figure: Figure, projection: Projection) -> Surface:
    """What shows of the body through terrain. It is the same size as the body."""
    pose = _pose(figure, projection)
    return faded(_body(pose), 0.35) if figure.out else _ghost(pose)


def crown(figure: Figure, projection: Projection) -> Pixel:
    """The top of the head, on the plane."""
    across, down = projection.pixel(figure.centre)
    if projection.top_down:
        pointer = 0.14 if figure.facing is Direction.NORTH else -0.08
        return across, down - round(projection.tile * (figure.size[1] / 2 + pointer))
    return across, down - round(projection.tile * _bulk(figure) * (0.25 if figure.out else STATURE))


def portrait(colour: Colour, size: int, look: str = "soldier") -> Surface:
    """Head and shoulders, square, on a clear background."""
    return _portrait(colour, size)


def _bulk(figure: Figure) -> float:
    return sqrt(figure.size[0] * figure.size[1])


def _pose(figure: Figure, projection: Projection) -> _Pose:
    facing, colour = figure.facing, figure.colour
    size = round(projection.tile * _bulk(figure) * STATURE * _CANVAS / _HEIGHT)
    leftward = facing in (Direction.SOUTH, Direction.WEST)
    if figure.out:
        return _Pose("fallen", blend(colour, (96, 96, 104), 0.4), size, leftward, 0)
    if projection.top_down:
        return _Pose("above", colour, round(projection.tile * min(figure.size) * 0.58) * 2, False, _TURNS[facing])
    return _Pose("front" if facing in (Direction.EAST, Direction.SOUTH) else "back", colour, size, leftward, 0)


def _edge(size: int) -> int:
    return 1 if size < 130 else 2


@cached(megabytes=16)
def _body(pose: _Pose) -> Surface:
    picture = rasterise(_uniformed(pose.source, pose.colour), (pose.size, pose.size))
    picture = pygame.transform.rotate(pygame.transform.flip(picture, pose.mirrored, False), pose.turn)
    return outlined(picture, _edge(pose.size))


@cached(megabytes=8)
def _ghost(pose: _Pose) -> Surface:
    picture, edge = _body(pose), _edge(pose.size) + (pose.size > 60)
    # Wearing the silhouette away from four sides leaves its middle; the rest is a bright rim.
    rim = silhouette(picture, blend(pose.colour, WHITE, 0.12))
    middle = silhouette(picture, (0, 0, 0))
    for shift in ((edge, 0), (-edge, 0), (0, edge), (0, -edge)):
        middle.blit(picture, shift, special_flags=pygame.BLEND_RGBA_MIN)
    rim.blit(middle, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    tinted = picture.copy()
    tinted.blit(faded(silhouette(picture, blend(pose.colour, INK, 0.5)), 0.55), (0, 0))
    result = faded(tinted, 0.8)
    # Stripes let the terrain through, or the ghost would pass for a pale figure in front of it.
    for row in range(0, result.get_height(), 3):
        result.fill((*WHITE, 70), (0, row, result.get_width(), 1), pygame.BLEND_RGBA_MULT)
    result.blit(rim, (0, 0))
    return result


@cached(megabytes=4)
def _portrait(colour: Colour, size: int) -> Surface:
    cropped = re.sub(r'viewBox="[^"]*"', f'viewBox="{_PORTRAIT_BOX}"', _uniformed("front", colour), count=1)
    return rasterise(cropped, (size, size))


def _uniformed(source: str, colour: Colour) -> str:
    """A source with its three blues changed to tones of a side's colour."""
    tones = {_SIDE_LIGHT: blend(colour, WHITE, 0.42), _SIDE: colour, _SIDE_DARK: blend(colour, INK, 0.42)}
    return re.sub("|".join(tones), lambda blue: code(tones[blue[0]]), _source(source))


@cache
def _source(name: str) -> str:
    return (ASSETS / "figures" / f"soldier-{name}.svg").read_text(encoding="utf-8")
