"""Where a unit could ever walk, given all the turns that it needs. No unit blocks it, and it passes every check."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from game.board.blocks import Board
from game.board.gaits import Gait, on_squares
from game.board.ranging import Mover, spread
from game.board.space import Spot
from game.engine.components import Clock, Position, Side, Sides, TerrainEdits
from game.engine.setup import Recruit, Setup
from game.engine.state import components_of
from game.engine.view import View
from game.engine.world import BATTLE

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset


def roam(view: View, unit: str) -> dict[Spot, int]:
    """Each spot with its least number of steps, from 0 where the unit stands. A large body's spot is its corner."""
    return dict(_roamed(view.board, Mover(view.rules.gait(view, unit), view.spot(unit))))


@lru_cache(maxsize=4)
def _roamed(board: Board, mover: Mover) -> dict[Spot, int]:
    found: dict[Spot, int] = {}
    for spot, steps in spread(board, mover):
        found.setdefault(spot, steps)
    return found


def gait_on_squares(view: View, unit: str) -> Gait:
    return on_squares(view.get(unit, Position).size)


def movers_of(rules: "Ruleset", board: Board, units: Sequence[Recruit]) -> dict[str, Mover]:
    """How each unit would set out, with no battle begun: an opening rolls dice, and may move a unit."""
    sides = Sides(tuple(Side(name) for name in dict.fromkeys(unit.side for unit in units)))
    entities = ((BATTLE, (sides, Clock(), TerrainEdits())), *((unit.id, components_of(unit)) for unit in units))
    view = View(rules, Setup(""), board, entities, ())
    return {unit.id: Mover(rules.gait(view, unit.id), unit.spot) for unit in units}
