"""Distances in feet, and what a blow, a shot or a skill can reach."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Spot
from game.board.squares import is_within_arms_length
from game.engine.view import View

SQUARE = 5


def feet(a: Spot, b: Spot, odd_diagonal: bool = False) -> int:
    """Every second diagonal counts double; with `odd_diagonal`, starting from the first."""
    dx, dy = abs(a.x - b.x), abs(a.y - b.y)
    return SQUARE * (dx + (dy + odd_diagonal) // 2 if dx > dy else dy + (dx + odd_diagonal) // 2)


def feet_between(view: View, unit: str, other: str) -> int:
    return min(feet(a, b) for a in view.footprint(unit) for b in view.footprint(other))


class Range(NamedTuple):
    """One `by_hand` also needs the two to be within a level of each other."""

    feet: int
    by_hand: bool

    def covers(self, board: Board, here: Sequence[Spot], there: Sequence[Spot]) -> bool:
        is_open = is_within_arms_length if self.by_hand else has_line
        if len(here) == len(there) == 1:
            return feet(here[0], there[0]) <= self.feet and is_open(board, here[0], there[0])
        return any(feet(a, b) <= self.feet and is_open(board, a, b) for a in here for b in there)

    def joins(self, view: View, unit: str, other: str) -> bool:
        return unit == other or self.covers(view.board, view.footprint(unit), view.footprint(other))


TOUCH = Range(SQUARE, by_hand=True)
