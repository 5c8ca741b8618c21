"""Fog of war for rulesets in which a unit sees equally far in every direction."""

from collections.abc import Callable

from game.board.areas import cells_within
from game.board.sight import has_line
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Out
from game.engine.state import State
from game.engine.view import View

FOG = "fog"
SIGHT = 12
"""In squares, with a diagonal as one."""


def sees_all_round(view: View, side: str, unit: str) -> bool:
    if FOG not in view.setup.options or view.has(unit, Out) or not view.are_hostile(side, view.controller(unit)):
        return True
    eyes = _eyes(view, side)
    return any(_is_watched(view, eyes, spot) for spot in view.footprint(unit))


def unwatched_ground(view: View, side: str) -> list[Spot]:
    """Only near the side's units, so that a vast map costs no more than a small one."""
    if FOG not in view.setup.options:
        return []
    eyes, board = _eyes(view, side), view.board
    cells = dict.fromkeys(cell for eye in eyes for cell in cells_within(board, eye, 3 * SIGHT, square=True))
    ground = (spot for cell in cells for spot in board.surfaces(*cell))
    return [spot for spot in ground if not _is_watched(view, eyes, spot)]


def note_sightings(state: State, look_of: Callable[[str], str]) -> None:
    for unit in state.standing() if FOG in state.setup.options else ():
        state.note_sighting(unit, look_of(unit))


def _eyes(view: View, side: str) -> list[Spot]:
    own = (unit for unit in view.standing() if not view.are_hostile(side, view.controller(unit)))
    return [spot for unit in own for spot in view.footprint(unit)]


def _is_watched(view: View, eyes: list[Spot], spot: Spot) -> bool:
    return any(squares_apart(eye, spot) <= SIGHT and has_line(view.board, eye, spot) for eye in eyes)
