"""Walking and reaching in eight directions, for the rulesets that play on squares."""

from functools import lru_cache

from game.board.blocks import Board, Column, floors_of
from game.board.caching import by_board
from game.board.paths import has_headroom
from game.board.sight import has_line
from game.board.space import LEVEL, Cell, Direction, Spot, shared_spot

Size = tuple[int, int]

RISE, DROP = LEVEL, 2 * LEVEL
_STRAIGHTS = tuple(way.offset for way in Direction)
_DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def squares_apart(a: Spot, b: Spot) -> int:
    """Steps between two cells, with a diagonal as one."""
    dx, dy = abs(a.x - b.x), abs(a.y - b.y)
    return dx if dx > dy else dy


def ring_around(corner: Spot, size: Size, far: int = 1) -> list[Cell]:
    """The cells that are `far` squares from a body, row by row."""
    xs, ys = range(corner.x - far, corner.x + size[0] + far), range(corner.y - far, corner.y + size[1] + far)
    return [(x, y) for y in ys for x in xs if x in (xs[0], xs[-1]) or y in (ys[0], ys[-1])]


def is_within_arms_length(board: Board, a: Spot, b: Spot) -> bool:
    """Whether height and walls allow a blow between two spots that are near enough."""
    return abs(a.h - b.h) <= LEVEL and has_line(board, a, b)


@by_board(maxsize=1 << 16)
def steps_from(board: Board, start: Spot, size: Size = (1, 1)) -> tuple[Spot, ...]:
    """Where one step leads: a level up or two down at most, and over no gap.

    A diagonal step needs one of the two squares that it passes between to be open.
    """
    x, y, h = start
    here = _columns_under(board, (x, y), size)
    ends: dict[Cell, tuple[int, ...]] = {}
    for dx, dy in (*_STRAIGHTS, *_DIAGONALS):
        if not (dx and dy) or ends[dx, 0] or ends[0, dy]:
            ends[dx, dy] = _heights_open(here, h, _columns_under(board, (x + dx, y + dy), size))
    return tuple([shared_spot(x + dx, y + dy, end) for (dx, dy), heights in ends.items() for end in heights])


def standings(board: Board, corner: Cell, size: Size) -> list[Spot]:
    """The heights at which a body can stand with its corner in a cell, lowest first."""
    return [Spot(*corner, h) for h in _heights_borne(_columns_under(board, corner, size))]


def bears(board: Board, corner: Spot, size: Size) -> bool:
    return corner.h in _heights_borne(_columns_under(board, corner.cell, size))


def _columns_under(board: Board, corner: Cell, size: Size) -> tuple[Column, ...]:
    """A map has few kinds of column, so what is worked out for these serves wherever they come again."""
    column, (x, y) = board.columns.get, corner
    if size == (1, 1):
        return (column(corner, ()),)
    return tuple([column((x + dx, y + dy), ()) for dy in range(size[1]) for dx in range(size[0])])


@lru_cache(maxsize=1 << 13)
def _heights_borne(columns: tuple[Column, ...]) -> tuple[int, ...]:
    """A large body stands on the highest ground beneath it, or it could never take a stair."""
    floors = [floors_of(column) for column in set(columns)]
    heights = sorted({h for each in floors for h in each})
    return tuple(h for h in heights if all(any(0 <= h - floor <= LEVEL for floor in each) for each in floors))


@lru_cache(maxsize=1 << 14)
def _heights_open(here: tuple[Column, ...], start: int, there: tuple[Column, ...]) -> tuple[int, ...]:
    ends = (end for end in _heights_borne(there) if -DROP <= end - start <= RISE)
    return tuple(end for end in ends if all(has_headroom(a, start, b, end) for a, b in zip(here, there, strict=True)))
