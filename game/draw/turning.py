"""The board on a turntable. The camera and the sun stay put, so all else in `draw` paints a scene already turned."""

from functools import lru_cache

from game.board.blocks import Board, Bounds
from game.board.space import Cell, Spot
from game.draw.scene import Figure, Mark, Point, Scene


def turned_point(point: Point, turn: int) -> Point:
    """So many quarter turns clockwise about cell 0,0. A negative `turn` undoes it."""
    x, y, h = point
    return ((x, y, h), (-y, x, h), (-x, -y, h), (y, -x, h))[turn % 4] if turn else point


def turned_cell(x: int, y: int, turn: int) -> Cell:
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turn % 4]


def turned_spot(spot: Spot, turn: int) -> Spot:
    return Spot(*turned_cell(spot.x, spot.y, turn), spot.h) if turn else spot


def turned_figure(figure: Figure, turn: int) -> Figure:
    if not turn:
        return figure
    (x, y, h), (east, south) = turned_point(figure.centre, turn), figure.size[:: -1 if turn % 2 else 1]
    at = x - (east - 1) / 2, y - (south - 1) / 2, h
    return figure._replace(at=at, size=(east, south), facing=figure.facing.turned(turn))


def turned_mark(mark: Mark, turn: int) -> Mark:
    return mark._replace(spot=turned_spot(mark.spot, turn)) if turn else mark


def turned_pieces(scene: Scene, turn: int) -> Scene:
    """What stands on the board. Its washes, which may be thousands, are turned as they are laid."""
    if not turn:
        return scene
    return scene._replace(
        figures=[turned_figure(figure, turn) for figure in scene.figures],
        marks=[turned_mark(mark, turn) for mark in scene.marks],
        zones=[turned_mark(mark, turn) for mark in scene.zones],
        bands=turned_marks(tuple(scene.bands), turn),
        path=[turned_spot(spot, turn) for spot in scene.path],
        clouds=[turned_spot(spot, turn) for spot in scene.clouds],
        threats=[turned_spot(spot, turn) for spot in scene.threats],
        blocker=scene.blocker and turned_spot(scene.blocker, turn),
    )


@lru_cache(maxsize=4)
def turned_marks(marks: tuple[Mark, ...], turn: int) -> tuple[Mark, ...]:
    return tuple(turned_mark(mark, turn) for mark in marks)


def turned_board(board: Board, turn: int) -> Board:
    return _turned_board(board, turn % 4) if turn % 4 else board


@lru_cache(maxsize=4)
def _turned_board(board: Board, turn: int) -> Board:
    left, top, width, height = board.bounds
    (x1, y1), (x2, y2) = turned_cell(left, top, turn), turned_cell(left + width - 1, top + height - 1, turn)
    bounds = Bounds(min(x1, x2), min(y1, y2), *((height, width) if turn % 2 else (width, height)))
    return Board(bounds, {turned_cell(x, y, turn): column for (x, y), column in board.columns.items()})
