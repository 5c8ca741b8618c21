"""What the player is pointing at on the board, by mouse or by keys."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.board.blocks import Board
from game.board.space import Direction, Spot, footprint
from game.draw.camera import Camera
from game.draw.land.cutaway import Cut
from game.draw.painter import Painter
from game.draw.scene import Scene


class Pointed(NamedTuple):
    spot: Spot | None = None
    unit: str | None = None
    control: str = ""
    """The name of the hotspot, if it is off the board."""


def occupant(scene: Scene, spot: Spot | None) -> str | None:
    for figure in scene.figures:
        if not (figure.out or figure.ghost) and spot in footprint(Spot(*map(round, figure.at)), figure.size):
            return figure.id
    return None


def under_mouse(
    painter: Painter,
    camera: Camera,
    scene: Scene,
    pixel: tuple[int, int],
    is_usable: Callable[[Spot], bool],
    air: Collection[Spot],
    behind: bool,
    cut: Cut | None = None,
) -> Pointed:
    """A figure comes first. A wall or a deck can hide a tile, so then comes the first that a click could use.

    With `behind`, figures are passed over, and the last usable tile is taken. `air` is the usable spots that are
    shown in mid-air. With a `cut`, the line of sight passes where blocks are gone, and through the tops that it made.
    """
    spots = painter.spots_at(camera, cut.board if cut else scene.board, pixel)
    spots = [spot for spot in spots if spot in scene.board.surfaces(*spot.cell)]
    if not behind and (unit := painter.figure_at(camera, scene, pixel) or occupant(scene, next(iter(spots), None))):
        return Pointed(unit=unit)
    usable = [spot for spot in spots if is_usable(spot)]
    if aloft := painter.air_at(camera, air, pixel):
        # Of two tiles under one pixel the higher is in front, but a cliff's face is behind the air before it.
        tops = [spot for spot in usable if painter.air_at(camera, [spot], pixel)]
        usable = sorted([*tops, aloft], key=lambda spot: -spot.h)
    if usable:
        return Pointed(usable[-1] if behind else usable[0])
    return Pointed(spots[0]) if spots else Pointed()


def step_cursor(board: Board, cursor: Spot, way: Direction, air: Collection[Spot]) -> Spot:
    """The next place that way, at the height nearest the cursor's. Void is passed over, but for the spots in `air`."""
    x, y = cursor.cell
    while board.bounds.holds(x := x + way.offset[0], y := y + way.offset[1]):
        if places := [*board.surfaces(x, y), *(spot for spot in air if spot.cell == (x, y))]:
            return min(places, key=lambda spot: abs(spot.h - cursor.h))
    return cursor


def next_floor(board: Board, cursor: Spot) -> Spot:
    """The next surface down in the cursor's column, and from the lowest, the highest."""
    surfaces = board.surfaces(*cursor.cell)
    return surfaces[surfaces.index(cursor) - 1] if cursor in surfaces else cursor
