"""The battle as a sketch, to be played forward."""

from functools import lru_cache

from game.board.areas import surfaces_within
from game.board.blocks import Board
from game.board.sight import has_line
from game.board.squares import is_within_arms_length
from game.engine.tactics.distances import ways_on_squares
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.tactics.sketch import Blow, Piece, Range, Sketch, legs
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Statuses
from game.rules.darkorder.reach import BY_HAND
from game.rules.darkorder.steps.turns import turn_order
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import best_of
from game.rules.darkorder.traits import stride_of


def sketch(view: View, unit: str, style: Style) -> Work[Sketch]:
    appraisal = Appraisal(Sandbox(view), unit, style)
    yield from appraisal.survey()
    pieces = []
    for each in appraisal.spots:
        pieces.append(_piece(appraisal, each))
        yield
    slots = turn_order(view)
    order = [each for each, _ in slots]
    return Sketch(pieces, [each for each, slot in slots if not slot.is_done and each != unit], lambda chance: order)


def _piece(appraisal: Appraisal, unit: str) -> Piece:
    box, foes = appraisal.box, appraisal.foes[unit]
    walk = legs(ways_on_squares(box.board), stride_of(box, unit))
    blows = [
        Blow(
            {foe: best_of(appraisal.arms(unit, foe), far) / appraisal.hp(foe) for foe in foes},
            _range(box.board, far),
            walk,
        )
        for far in sorted({arm.range for arm in appraisal.arms(unit)}, reverse=True)
    ]
    idle = max((status.turns or 0 for status in box.get(unit, Statuses).held if status.boon.stuns), default=0)
    worth, post = -appraisal.with_hp(unit, 0), tuple(appraisal.mission_of(unit).area)
    return Piece(unit, appraisal.spots[unit], worth, walk, blows, foes, post, idle, box.has(unit, Hiding))


@lru_cache(maxsize=32)
def _range(board: Board, far: int) -> Range:
    is_open = is_within_arms_length if far <= BY_HAND else has_line
    return Range(lambda mark: (s for s in surfaces_within(board, mark, far, square=True) if is_open(board, s, mark)))
