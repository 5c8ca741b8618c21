"""Where to look for enemies that are hidden or out of sight, and what looking is worth."""

from game.board.areas import surfaces_within
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Hidden, Identity
from game.engine.dice import mix
from game.engine.tactics.searching import place_to_search, warm_trails
from game.engine.view import View
from game.rules.darkorder.reach import SEARCH, reaches

_SECTOR, _ROUNDS_A_SECTOR = SEARCH + 1, 3
_TRAIL_ROUNDS = 5  # a side follows old sightings for so long, and then sweeps for as long
_FIND = 0.4  # in actions, for a foe that may be there


def is_anyone_unseen(view: View, unit: str) -> bool:
    side = view.controller(unit)
    return any(view.are_hostile(side, view.get(other, Identity).owner) for other, _ in view.each(Hidden))


def places_to_look(view: View, unit: str, seed: int, rally: list[Spot]) -> list[Spot]:
    """Each unit takes its own corner of a sector, and another the next time, so that no nook is missed for ever."""
    if not view.clock.round // _TRAIL_ROUNDS % 2 and (trails := warm_trails(view, unit)):
        return trails
    if rally:
        return rally
    sector = surfaces_within(view.board, place_to_search(view, unit, seed, _SECTOR, _ROUNDS_A_SECTOR), _SECTOR // 2 + 1)
    corner = sector[mix(seed, unit, view.clock.round // _ROUNDS_A_SECTOR) % len(sector)]
    return surfaces_within(view.board, corner, 1)


def finds(view: View, markers: list[Spot], stand: Spot, squares: int) -> float:
    """What a sure look from a spot is worth, in actions. A far marker counts less: its unit may have left."""
    near = (spot for spot in markers if reaches(view, stand, spot, squares))
    return sum(_FIND * (1 - squares_apart(stand, spot) / (2 * squares + 1)) for spot in near)
