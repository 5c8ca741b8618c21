"""A figure's picture: its look, turned the way it faces, in its side's colour."""

from math import sqrt
from typing import NamedTuple

import pygame
from pygame import Surface

from game.board.space import Direction
from game.draw.cache import cached
from game.draw.ink import INK, WHITE, Pixel, Sprite, blend, faded, outlined, rasterise, silhouette
from game.draw.looks import SOLDIER_HEIGHT, Look, View, crown_of, drawing, look_named
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure

STATURE = 0.86
"""A standing soldier's height, in cell widths."""


class _Canvas(NamedTuple):
    """The square that is cut from a source, in its units."""

    span: int
    standing: str
    """The view box of the front and the back."""
    feet: int
    """How far down that box the feet are."""
    centred: str
    """The view box of the other views."""


# A standing figure's feet are at 64,114 of its source, and the other views are centred on 64,64.
_SQUARE = _Canvas(160, "-16 -30 160 160", 144, "-16 -16 160 160")
_LONG = _Canvas(320, "-160 -200 320 320", 200, "-160 -160 320 320")
_LONG_FROM_CORNER, _LONG_FROM_ABOVE = 400, 300
"""As many cell widths as a long figure is long, in the units of its source."""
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
    transform: str = ""


def body(figure: Figure, projection: Projection) -> Sprite:
    pose = _pose(figure, projection)
    picture = _memory(pose) if figure.ghost else _lurking(pose) if figure.hiding else _body(pose)
    if figure.fade > 0:
        picture = faded(picture, 1 - min(figure.fade, 1))
    if figure.flash > 0:
        picture = picture.copy()
        picture.blit(faded(silhouette(picture, WHITE), min(figure.flash, 1)), (0, 0))
    across, down = _feet(figure, projection)
    size = picture.get_width()
    canvas = _canvas(pose.look)
    above = size // 2 if projection.top_down or pose.view == "fallen" else size * canvas.feet // canvas.span
    return picture, (across - size // 2, down - above)


def hidden(figure: Figure, projection: Projection) -> Surface:
    """What shows of the body through terrain. It is the same size as the body."""
    pose = _pose(figure, projection)
    if figure.ghost:
        return faded(_memory(pose), 0.6)
    return faded(_body(pose), 0.35) if figure.out or figure.fade else _hidden(pose)


def crown(figure: Figure, projection: Projection) -> Pixel:
    """The top of the head, on the plane."""
    across, down = _feet(figure, projection)
    if projection.top_down:
        pointer = 0.14 if figure.facing is Direction.NORTH else -0.08
        return across, down - round(projection.tile * (figure.size[1] / 2 + pointer))
    pose, zoom = _pose(figure, projection), _zoom(figure, projection)
    aside, below = (0, -_FALLEN_HEIGHT) if pose.view == "fallen" else crown_of(pose.look, pose.view)
    return across + round((-aside if pose.mirrored else aside) * zoom), down + round(below * zoom)


def portrait(colour: Colour, size: int, look: str = "soldier", picture: bytes = b"") -> Surface:
    """Head and shoulders, square, on a clear background."""
    return _portrait(look_named(look), colour, size)


def _feet(figure: Figure, projection: Projection) -> Pixel:
    across, down = projection.pixel(figure.centre)
    if figure.floats and not figure.out:
        down -= round(projection.tile * (_HOVER_FROM_ABOVE if projection.top_down else _HOVER))
    return across, down


def _canvas(look: Look) -> _Canvas:
    return _LONG if look.long else _SQUARE


def _zoom(figure: Figure, projection: Projection) -> float:
    """The pixels in one unit of the source."""
    look = look_named(figure.look)
    if look.long:
        # On a square it may be longer than a side, since it has room across the corners.
        length = max(figure.size) if projection.top_down else max(*figure.size, 1.5 * min(figure.size))
        return projection.tile * length / (_LONG_FROM_ABOVE if projection.top_down else _LONG_FROM_CORNER)
    bulk = sqrt(figure.size[0] * figure.size[1]) * look.scale
    return projection.tile * bulk * STATURE / SOLDIER_HEIGHT


def _pose(figure: Figure, projection: Projection) -> _Pose:
    look, facing, colour = look_named(figure.look), figure.facing, figure.colour
    size = round(_canvas(look).span * _zoom(figure, projection))
    leftward = facing in (Direction.SOUTH, Direction.WEST)
    frontal = facing in (Direction.EAST, Direction.SOUTH)
    if figure.out or figure.prone:
        fallen = _Pose(look, "fallen", blend(colour, (96, 96, 104), 0.4 * figure.out), size, leftward)
        if not look.long:
            return fallen
        # It is drawn from the side with its head to the right, and must be laid along its cells.
        if projection.top_down:
            return fallen._replace(turn=0 if facing in (Direction.EAST, Direction.WEST) else 90)
        return fallen._replace(transform=f"matrix(.8 {0.4 if frontal else -0.4} 0 1 0 0)")
    if projection.top_down:
        span = size if look.long else projection.tile * min(figure.size) * _SQUARE.span / _CELL_FROM_ABOVE
        return _Pose(look, "above", colour, 2 * round(span / 2), turn=_TURNS[facing])
    return _Pose(look, "front" if frontal else "back", colour, size, leftward)


def _edge(size: int) -> int:
    return 1 if size < _SQUARE.span else 2


@cached(megabytes=24)
def _body(pose: _Pose) -> Surface:
    canvas = _canvas(pose.look)
    box = canvas.standing if pose.view in ("front", "back") else canvas.centred
    picture = rasterise(drawing(pose.look, pose.view, pose.colour, box, pose.transform), (pose.size, pose.size))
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
def _lurking(pose: _Pose) -> Surface:
    """In shadow, and just solid enough to take a click."""
    picture = _body(pose).copy()
    picture.blit(faded(silhouette(picture, blend(pose.colour, INK, 0.7)), 0.5), (0, 0))
    result = faded(picture, 0.56)
    result.blit(faded(_rim(picture, blend(pose.colour, WHITE, 0.6), _edge(pose.size)), 0.8), (0, 0))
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
