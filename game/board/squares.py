"""Walking and reaching in eight directions, for the rulesets that play on squares."""

from functools import lru_cache

from game.board.blocks import Board, Terrain
from game.board.paths import has_headroom
from game.board.sight import has_line
from game.board.space import LEVEL, Cell, Direction, Spot, footprint

Size = tuple[int, int]

RISE, DROP = LEVEL, 2 * LEVEL
_DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def squares_apart(a: Spot, b: Spot) -> int:
    """Steps between two cells, with a diagonal as one."""
    return max(abs(a.x - b.x), abs(a.y - b.y))


def ring_around(corner: Spot, size: Size, far: int = 1) -> list[Cell]:
    """The cells that are `far` squares from a body, row by row."""
    xs, ys = range(corner.x - far, corner.x + size[0] + far), range(corner.y - far, corner.y + size[1] + far)
    return [(x, y) for y in ys for x in xs if x in (xs[0], xs[-1]) or y in (ys[0], ys[-1])]


def is_within_arms_length(board: Board, a: Spot, b: Spot) -> bool:
    """Whether height and walls allow a blow between two spots that are near enough."""
    return abs(a.h - b.h) <= LEVEL and has_line(board, a, b)


@lru_cache(maxsize=1 << 16)
def steps_from(board: Board, start: Spot, size: Size = (1, 1)) -> tuple[Spot, ...]:
    """Where one step leads: a level up or two down at most, and over no gap.

    A diagonal step needs one of the two squares that it passes between to be open.
    """
    straight = {way.offset: _landings(board, start, way.offset, size) for way in Direction}
    slanted = (_landings(board, start, (dx, dy), size) for dx, dy in _DIAGONALS if straight[dx, 0] or straight[0, dy])
    return tuple(end for ends in (*straight.values(), *slanted) for end in ends)


def _landings(board: Board, start: Spot, offset: tuple[int, int], size: Size) -> list[Spot]:
    return [
        end
        for end in standings(board, (start.x + offset[0], start.y + offset[1]), size)
        if -DROP <= end.h - start.h <= RISE
        and all(has_headroom(board, a, b) for a, b in zip(footprint(start, size), footprint(end, size), strict=True))
    ]


def standings(board: Board, corner: Cell, size: Size) -> list[Spot]:
    """The heights at which a body can stand with its corner in a cell, lowest first."""
    if size == (1, 1):
        return board.surfaces(*corner)
    heights = {floor.h for spot in footprint(Spot(*corner, 0), size) for floor in board.surfaces(*spot.cell)}
    return [Spot(*corner, h) for h in sorted(heights) if bears(board, Spot(*corner, h), size)]


def bears(board: Board, corner: Spot, size: Size) -> bool:
    """A large body stands on the highest ground beneath it, or it could never take a stair."""
    under = footprint(corner, size)
    return any(board.terrain(spot) is not Terrain.VOID for spot in under) and all(
        any(0 <= spot.h - floor.h <= LEVEL for floor in board.surfaces(*spot.cell)) for spot in under
    )
