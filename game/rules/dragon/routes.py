"""The ways that a unit of one square can walk in one action."""

from itertools import pairwise

from game.board.space import Spot
from game.engine.index import reads
from game.engine.mechanics.strides import Path, Stride
from game.engine.orders import Move
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.dragon.zones import provoked_by, slips_away, squares_between, touches, watchers, zone_of

STRIDE = 5
"""Squares to an action."""


def stride_for(view: View, unit: str) -> Stride:
    """Of equally short ways, it takes the one that draws the fewest free attacks."""
    foes = [] if slips_away(view, unit) else watchers(view, unit)
    return Stride(view, unit, STRIDE, zones=tuple([frozenset(zone_of(view, foe)) for foe in foes]))


@reads()
def path_of(view: View, move: Move) -> Path | Refusal:
    return stride_for(view, move.unit).path_of(move)


@reads()
def path_beside(view: View, unit: str, target: str) -> Path | None:
    """To the nearest square from which melee reaches the target, if one action gets there."""
    board, body, here = view.board, view.footprint(target), view.spot(unit)
    if touches(board, (here,), body):
        return (here,)
    return stride_for(view, unit).path_beside(body, lambda spot: touches(board, (spot,), body))


def path_towards(view: View, unit: str, other: str) -> Path:
    """As near to another unit as one action goes."""
    return stride_for(view, unit).path_to_best(lambda spot: squares_between([spot], view.footprint(other)))


def free_attacks(view: View, unit: str, path: Path) -> list[tuple[str, Spot]]:
    """Each enemy that would strike along a path, and where."""
    strikes: dict[str, Spot] = {}
    for here, there in pairwise(path):
        for enemy in provoked_by(view, unit, (here,), (there,)):
            strikes.setdefault(enemy, here)
    return list(strikes.items())
