"""A figure's picture: its look, turned the way it faces, in its side's colour."""

from math import sqrt
from typing import NamedTuple

import pygame
from pygame import Surface

from game.board.space import Direction
from game.draw.cache import cached
from game.draw.ink import INK, WHITE, Pixel, Sprite, blend, faded, outlined, rasterise, silhouette
from game.draw.looks import SOLDIER_HEIGHT, Look, View, drawing, look_named
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure

STATURE = 0.86
"""A standing soldier's height, in cell widths."""

# A standing figure's feet are at 64,114 of its source, and the other views are centred on 64,64.
_CANVAS, _FEET = 160, 144
_STANDING_BOX, _CENTRED_BOX = "-16 -30 160 160", "-16 -16 160 160"
_TURNS = {Direction.NORTH: 0, Direction.WEST: 90, Direction.SOUTH: 180, Direction.EAST: 270}
_FALLEN_HEIGHT = 32
_CELL_FROM_ABOVE = 110
"""A cell's width in the units of a top view."""
_HOVER, _HOVER_FROM_ABOVE = 0.15, 0.1
"""How far a floating figure is drawn from its shadow, in cell widths."""


class _Pose(NamedTuple):
    look: Look
    view: View
    colour: Colour
    size: int
    mirrored: bool = False
    turn: int = 0


def body(figure: Figure, projection: Projection) -> Sprite:
    pose = _pose(figure, projection)
    picture = _memory(pose) if figure.ghost else _body(pose)
    if figure.flash > 0:
        picture = picture.copy()
        picture.blit(faded(silhouette(picture, WHITE), min(figure.flash, 1)), (0, 0))
    across, down = _feet(figure, projection)
    size = picture.get_width()
    above = size // 2 if projection.top_down or figure.out else size * _FEET // _CANVAS
    return picture, (across - size // 2, down - above)


def hidden(figure: Figure, projection: Projection) -> Surface:
    """What shows of the body through terrain. It is the same size as the body."""
    pose = _pose(figure, projection)
    if figure.ghost:
        return faded(_memory(pose), 0.6)
    return faded(_body(pose), 0.35) if figure.out else _hidden(pose)


def crown(figure: Figure, projection: Projection) -> Pixel:
    """The top of the head, on the plane."""
    across, down = _feet(figure, projection)
    if projection.top_down:
        pointer = 0.14 if figure.facing is Direction.NORTH else -0.08
        return across, down - round(projection.tile * (figure.size[1] / 2 + pointer))
    height = _FALLEN_HEIGHT if figure.out else look_named(figure.look).height
    return across, down - round(height * _zoom(figure, projection))


def portrait(colour: Colour, size: int, look: str = "soldier") -> Surface:
    """Head and shoulders, square, on a clear background."""
    return _portrait(look_named(look), colour, size)


def _feet(figure: Figure, projection: Projection) -> Pixel:
    across, down = projection.pixel(figure.centre)
    if figure.floats and not figure.out:
        down -= round(projection.tile * (_HOVER_FROM_ABOVE if projection.top_down else _HOVER))
    return across, down


def _zoom(figure: Figure, projection: Projection) -> float:
    """The pixels in one unit of the source."""
    bulk = sqrt(figure.size[0] * figure.size[1]) * look_named(figure.look).scale
    return projection.tile * bulk * STATURE / SOLDIER_HEIGHT


def _pose(figure: Figure, projection: Projection) -> _Pose:
    look, facing, colour = look_named(figure.look), figure.facing, figure.colour
    size = round(_CANVAS * _zoom(figure, projection))
    leftward = facing in (Direction.SOUTH, Direction.WEST)
    if figure.out:
        return _Pose(look, "fallen", blend(colour, (96, 96, 104), 0.4), size, leftward)
    if projection.top_down:
        half = round(projection.tile * min(figure.size) * _CANVAS / _CELL_FROM_ABOVE / 2)
        return _Pose(look, "above", colour, 2 * half, turn=_TURNS[facing])
    return _Pose(look, "front" if facing in (Direction.EAST, Direction.SOUTH) else "back", colour, size, leftward)


def _edge(size: int) -> int:
    return 1 if size < _CANVAS else 2


@cached(megabytes=24)
def _body(pose: _Pose) -> Surface:
    box = _STANDING_BOX if pose.view in ("front", "back") else _CENTRED_BOX
    picture = rasterise(drawing(pose.look, pose.view, pose.colour, box), (pose.size, pose.size))
    picture = pygame.transform.rotate(pygame.transform.flip(picture, pose.mirrored, False), pose.turn)
    return outlined(picture, _edge(pose.size))


@cached(megabytes=8)
def _hidden(pose: _Pose) -> Surface:
    picture = _body(pose)
    tinted = picture.copy()
    tinted.blit(faded(silhouette(picture, blend(pose.colour, INK, 0.5)), 0.55), (0, 0))
    result = faded(tinted, 0.8)
    # Stripes let the terrain through, or it would pass for a pale figure in front of it.
    for row in range(0, result.get_height(), 3):
        result.fill((*WHITE, 70), (0, row, result.get_width(), 1), pygame.BLEND_RGBA_MULT)
    result.blit(_rim(picture, blend(pose.colour, WHITE, 0.12), _edge(pose.size) + (pose.size > 75)), (0, 0))
    return result


@cached(megabytes=4)
def _memory(pose: _Pose) -> Surface:
    """A ghost: a wash with no ink in it, so that it is taken neither for a unit nor for one behind a wall."""
    picture = pygame.transform.grayscale(_body(pose))
    picture.blit(faded(silhouette(picture, blend(pose.colour, WHITE, 0.7)), 0.68), (0, 0))
    result = faded(picture, 0.66)
    # One rim shows on grass and the other on concrete.
    result.blit(_rim(picture, blend(pose.colour, WHITE, 0.85), _edge(pose.size) + 1), (0, 0))
    result.blit(_rim(picture, blend(pose.colour, INK, 0.25), _edge(pose.size)), (0, 0))
    return result


def _rim(picture: Surface, colour: Colour, width: int) -> Surface:
    # Wearing the silhouette away from four sides leaves its middle, and the rest is the rim.
    rim, middle = silhouette(picture, colour), silhouette(picture, (0, 0, 0))
    for shift in ((width, 0), (-width, 0), (0, width), (0, -width)):
        middle.blit(picture, shift, special_flags=pygame.BLEND_RGBA_MIN)
    rim.blit(middle, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    return rim


@cached(megabytes=4)
def _portrait(look: Look, colour: Colour, size: int) -> Surface:
    return rasterise(drawing(look, "front", colour, look.portrait), (size, size))
