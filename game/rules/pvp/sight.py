"""What a unit is aware of, and so what its side sees under fog."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.board.blocks import Board
from game.board.caching import by_board
from game.board.sight import cells_crossed, has_line, spots_facing
from game.board.space import Cell, Direction, Spot, distance
from game.engine.components import Facing
from game.engine.index import reads, reads_unit
from game.engine.mechanics.fog import FOG
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.pvp.components import Clouds
from game.rules.pvp.fitness import trait_of
from game.rules.pvp.model import Trait


class _Gaze(NamedTuple):
    origin: Spot
    way: Direction
    fov: int
    blindspot: int

    def takes_in(self, board: Board, clouded: frozenset[Cell], spot: Spot) -> bool:
        """Within FOV in the quarter ahead, or within Blindspot in any other direction, and in clear sight."""
        origin, way, fov, blindspot = self
        far = distance(origin, spot)
        is_near = (far <= fov or far <= blindspot) and far <= (fov if way.covers(origin, spot) else blindspot)
        return is_near and _is_clear(board, clouded, origin, spot)


@reads_unit
def _gaze_of(view: View, unit: str) -> _Gaze:
    fov, blindspot = trait_of(view, unit, Trait.FOV), trait_of(view, unit, Trait.BLINDSPOT)
    return _Gaze(view.spot(unit), view.get(unit, Facing).way, fov, blindspot)


@reads(Clouds)
def _clouded(view: View) -> frozenset[Cell]:
    return frozenset(cloud.spot.cell for cloud in (view.shared(Clouds) or Clouds()).clouds)


def _is_clear(board: Board, clouded: frozenset[Cell], a: Spot, b: Spot) -> bool:
    if clouded and distance(a, b) > 1 and not clouded.isdisjoint(cells_crossed(a, b)):
        return False
    return has_line(board, a, b)


def can_see_between(view: View, a: Spot, b: Spot) -> bool:
    """Steam and smoke hide what lies in or beyond them, except from a neighbour. They stop no shot."""
    return _is_clear(view.board, _clouded(view), a, b)


def would_notice(view: View, unit: str, origin: Spot, way: Direction, spot: Spot) -> bool:
    return _Gaze(origin, way, *_gaze_of(view, unit)[2:]).takes_in(view.board, _clouded(view), spot)


def notices(view: View, unit: str, spot: Spot) -> bool:
    return _gaze_of(view, unit).takes_in(view.board, _clouded(view), spot)


def in_fan(view: View, unit: str, spot: Spot) -> bool:
    return view.get(unit, Facing).way.covers(view.spot(unit), spot) and notices(view, unit, spot)


def is_aware(view: View, unit: str, other: str) -> bool:
    return notices(view, unit, view.spot(other))


def sees(view: View, side: str, unit: str) -> bool:
    return watch(view, side)(view.spot(unit))


@reads()
def watch(view: View, side: str) -> Callable[[Spot], bool]:
    if FOG not in view.setup.options:
        return lambda spot: True
    gazes = tuple([_gaze_of(view, unit) for unit in view.friends_of(side)])
    return partial(_is_watched, view.board, _clouded(view), gazes)


@by_board(maxsize=1024)
def _is_watched(board: Board, clouded: frozenset[Cell], gazes: tuple[_Gaze, ...], spot: Spot) -> bool:
    """Every step asks again about all the units that have not moved."""
    return any(gaze.takes_in(board, clouded, spot) for gaze in gazes)


def veil(view: View, side: str) -> dict[str, Clouds]:
    """A cloud hides its own tile, so it is seen by whoever sees the ground next to it."""
    if not (clouds := (view.shared(Clouds) or Clouds()).clouds):
        return {}
    board, is_watched = view.board, watch(view, side)
    seen = tuple(cloud for cloud in clouds if any(map(is_watched, spots_facing(board, cloud.spot))))
    return {} if seen == clouds else {BATTLE: Clouds(seen)}
