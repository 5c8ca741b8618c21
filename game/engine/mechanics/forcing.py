"""Movement that a unit does not choose."""

from collections.abc import Sequence

from game.board.space import Spot
from game.board.squares import squares_apart, steps_from
from game.engine.components import Position
from game.engine.events import Teleported
from game.engine.mechanics.crowds import crowded, nearest_free
from game.engine.mechanics.fog import FOG
from game.engine.mechanics.strides import Path, Stride
from game.engine.state import State
from game.engine.view import View


def flight(stride: Stride, source: Sequence[Spot]) -> Path:
    """As far from a body as one stride goes."""
    return stride.path_to_best(lambda spot: -min(squares_apart(spot, other) for other in source))


def shove(view: View, unit: str, source: Spot, squares: int) -> Path:
    """Straight away from `source`, in the nearest of eight directions, until a rise, an edge or a unit stops it."""
    path = [view.spot(unit)]
    dx, dy = path[0].x - source.x, path[0].y - source.y
    east, south = ((2 * abs(a) >= abs(b)) * ((a > 0) - (a < 0)) for a, b in ((dx, dy), (dy, dx)))
    taken = crowded(view, (1, 1), (other for other in view.standing() if other != unit))
    for _ in range(squares):
        here = path[-1]
        ahead = [end for end in steps_from(view.board, here) if end.cell == (here.x + east, here.y + south)]
        if not (open_ones := [end for end in ahead if end.h <= here.h + 1 and end not in taken]):
            break
        path.append(open_ones[-1])
    return tuple(path)


def teleport(state: State, unit: str, spot: Spot) -> None:
    """To the nearest free square, if someone unseen stands there."""
    if free := nearest_free(state, spot, unit):
        start = state.spot(unit)
        state.put(unit, Position(free))
        # Whoever sees only one end of it must not learn the other.
        state.emit(Teleported(unit, free if FOG in state.setup.options else start, free, free != spot))
