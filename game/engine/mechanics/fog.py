"""Fog of war for rulesets in which a unit sees equally far in every direction."""

from collections.abc import Callable
from functools import partial
from itertools import product

from game.board.areas import cells_within
from game.board.blocks import Board
from game.board.caching import by_board
from game.board.sight import has_line
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Identity, Out, Position, Sides, TerrainEdits
from game.engine.index import reads
from game.engine.state import State
from game.engine.view import View

FOG = "fog"
SIGHT = 12
"""In squares, with a diagonal as one."""


def is_foggy(view: View) -> bool:
    return FOG in view.setup.options


def sees_all_round(view: View, side: str, unit: str) -> bool:
    return any(map(watch_all_round(view, side), view.footprint(unit)))


@reads(Position, Out, Identity, Sides, TerrainEdits)
def watch_all_round(view: View, side: str) -> Callable[[Spot], bool]:
    if FOG not in view.setup.options:
        return lambda spot: True
    return partial(_is_watched, view.board, _eyes(view, side))


def may_name(view: View, unit: str, victim: str) -> bool:
    """Whether the log may name a unit in what it says of its victim, which all who see the victim will read.

    It goes by those two alone. To ask who else is watching would give away a hidden watcher.
    """
    if FOG not in view.setup.options:
        return True
    pairs = product(view.footprint(victim), view.footprint(unit))
    is_faced = any(_is_in_sight(view.board, eye, spot) for eye, spot in pairs)
    return is_faced and len(view.sides) == 2 and view.are_enemies(unit, victim)


def unwatched_ground(view: View, side: str) -> list[Spot]:
    """Only near the side's units, so that a vast map costs no more than a small one."""
    if FOG not in view.setup.options:
        return []
    eyes, board, is_watched = _eyes(view, side), view.board, watch_all_round(view, side)
    cells = dict.fromkeys(cell for eye in eyes for cell in cells_within(board, eye, 3 * SIGHT, square=True))
    ground = (spot for cell in cells for spot in board.surfaces(*cell))
    return [spot for spot in ground if not is_watched(spot)]


def note_sightings(state: State, look_of: Callable[[str], str]) -> None:
    for unit in state.standing() if FOG in state.setup.options else ():
        state.note_sighting(unit, look_of(unit))
    state.learn_by_sight()


@by_board(maxsize=1024)
def _is_watched(board: Board, eyes: tuple[Spot, ...], spot: Spot) -> bool:
    """Every step asks again about all the units that have not moved."""
    return any(_is_in_sight(board, eye, spot) for eye in eyes)


def _is_in_sight(board: Board, eye: Spot, spot: Spot) -> bool:
    return squares_apart(eye, spot) <= SIGHT and has_line(board, eye, spot)


def _eyes(view: View, side: str) -> tuple[Spot, ...]:
    return tuple([spot for unit in view.friends_of(side) for spot in view.footprint(unit)])
