"""The ground around a place: for ranges, blasts, sight and searches."""

from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Cell, Spot


def cells_within(board: Board, centre: Spot, far: int, *, square: bool = False) -> list[Cell]:
    """Row by row, and on the map. It is a diamond unless a diagonal counts as one step, which makes it `square`."""
    left, top, width, height = board.bounds
    return [
        (x, y)
        for y in range(max(top, centre.y - far), min(top + height, centre.y + far + 1))
        for x in range(max(left, centre.x - far), min(left + width, centre.x + far + 1))
        if square or abs(x - centre.x) + abs(y - centre.y) <= far
    ]


def surfaces_within(board: Board, centre: Spot, far: int, *, square: bool = False) -> list[Spot]:
    return [spot for cell in cells_within(board, centre, far, square=square) for spot in board.surfaces(*cell)]


def spots_open_to(board: Board, centre: Spot, far: int, *, square: bool = False) -> list[Spot]:
    """Those that no wall shelters from the centre."""
    return [spot for spot in surfaces_within(board, centre, far, square=square) if has_line(board, centre, spot)]
