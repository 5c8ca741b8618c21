"""A dragon's mind and shape: whom it goes for, by what way, and what its breath covers."""

from collections.abc import Iterator
from functools import partial

from game.board.blocks import Board
from game.board.caching import by_board
from game.board.gaits import Gait, on_squares
from game.board.paths import cheapest, flood, path_to
from game.board.sight import has_line
from game.board.space import Cell, Spot, footprint
from game.board.squares import Size, bears, ring_around, steps_from
from game.engine.components import Out, Position
from game.engine.foresight.walks import Footfall
from game.engine.mechanics.crowds import crowded
from game.engine.mechanics.strides import step_cost
from game.engine.view import View
from game.rules.dragon.model import Fighter
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.zones import apart, nearest, squares_between, touches

BREATH_ROWS = 10
SHAPES = ((4, 2), (2, 4))

_FARTHEST = 25  # squares that it looks ahead for a way round
_SQUARE = 100  # the units below a square break ties against slants

Pose = tuple[Spot, Size]


def dragons_of(view: View) -> list[str]:
    return [unit for unit in view.standing() if view.get(unit, Fighter).is_dragon]


def prey_of(view: View, dragon: str) -> str | None:
    """The nearest other dragon, or else the nearest unit. Fog hides nothing from it."""
    rivals = [other for other in dragons_of(view) if other != dragon]
    return nearest(view, dragon, rivals or [other for other in view.standing() if other != dragon])


def pose_at(view: View, corner: Spot) -> Pose | None:
    """How a new dragon would lie with its north-west corner here. Only terrain and other dragons are in its way."""
    fitting = (size for size in SHAPES if bears(view.board, corner, size))
    return next(((corner, size) for size in fitting if corner not in crowded(view, size, dragons_of(view))), None)


def gait_of(view: View, unit: str) -> Gait:
    return on_squares(view.get(unit, Position).size, turns=view.get(unit, Fighter).is_dragon)


def advance(view: View, dragon: str) -> tuple[Pose, ...]:
    """Its move this round, from the pose that it has. It stops half way to a dragon that is still to move."""
    position, prey, board = view.get(dragon, Position), prey_of(view, dragon), view.board
    start: Pose = (position.spot, position.size)
    if prey is None:
        return (start,)
    order, body = dragons_of(view), view.footprint(prey)
    barred = [(spot, size) for size in SHAPES for spot in crowded(view, size, {prey, *order} - {dragon})]
    links, (west, north, _), (east, south, _) = partial(_links, board), body[0], body[-1]

    def least(pose: Pose) -> int:
        (x, y, _), (width, height) = pose
        return _SQUARE * max(0, west - x - width, x - east - 1, north - y - height, y - south - 1)

    budget = _FARTHEST * _SQUARE
    way = cheapest(start, links, lambda pose: touches(board, footprint(*pose), body), least, budget, barred=barred)
    if way is None:
        reached = dict(flood([start], links, budget, barred))
        nearest_pose = min(reached, key=lambda pose: squares_between(footprint(*pose), body))
        way = {pose: reached[pose].cost for pose in path_to(reached, nearest_pose)}
    will_meet = prey in order and order.index(prey) > order.index(dragon)
    squares = min(STRIDE, apart(view, dragon, prey) // 2) if will_meet else STRIDE
    return tuple(pose for pose, cost in way.items() if cost // _SQUARE <= squares)


def prowls(view: View, dragon: str) -> Iterator[Footfall]:
    """Every pose that one move could end in, whoever its prey is by then."""
    position, rivals = view.get(dragon, Position), set(dragons_of(view)) - {dragon}
    barred = [(spot, size) for size in SHAPES for spot in crowded(view, size, rivals)]
    start: Pose = (position.spot, position.size)
    for pose, way in flood([start], partial(_links, view.board), (STRIDE + 1) * _SQUARE - 1, barred):
        yield Footfall(footprint(*pose), way.cost // _SQUARE)


@by_board(maxsize=1 << 14)
def _links(board: Board, pose: Pose) -> tuple[tuple[Pose, int], ...]:
    spot, size = pose
    shift = 1 if size == SHAPES[0] else -1  # it turns about its middle
    turned: Pose = (Spot(spot.x + shift, spot.y - shift, spot.h), (size[1], size[0]))
    poses = [*((end, size) for end in steps_from(board, spot, size)), *[turned] * bears(board, *turned)]
    return tuple(
        ((end, shape), step_cost(board, end) * _SQUARE + (end.x != spot.x and end.y != spot.y)) for end, shape in poses
    )


def breath_cells(position: Position, start: Cell) -> list[Cell]:
    """Rows of 1, 3, 5 and so on, outward from a square of its zone. From a corner they bend round the diagonal."""
    (left, top, _), (width, height) = position.spot, position.size
    east = (start[0] >= left + width) - (start[0] < left)
    south = (start[1] >= top + height) - (start[1] < top)
    cells = []
    for row in range(BREATH_ROWS):
        for aside in range(-row, row + 1):
            if east and south:
                dx, dy = east * (row + min(aside, 0)), south * (row - max(aside, 0))
            else:
                dx, dy = east * row + south * aside, south * row + east * aside
            cells.append((start[0] + dx, start[1] + dy))
    return cells


def breath_starts(view: View, dragon: str, position: Position, prey: str | None) -> list[Cell]:
    """The squares of its zone among which a die picks, or the one on the dragon that it is fighting."""
    ring = ring_around(position.spot, position.size)
    if prey is None or prey == dragon or not view.get(prey, Fighter).is_dragon or view.has(prey, Out):
        return ring
    on_rival = [spot.cell for spot in view.footprint(prey) if spot.cell in ring]
    return [on_rival[len(on_rival) // 2]] if on_rival else ring


def mouth_of(position: Position, start: Cell) -> Spot:
    """The part of its body from which a breath needs a line."""
    body = footprint(position.spot, position.size)
    return min(body, key=lambda spot: abs(spot.x - start[0]) + abs(spot.y - start[1]))


def breath_spots(view: View, dragon: str, start: Cell) -> list[Spot]:
    """The ground that it covers. Walls give shelter."""
    board, position = view.board, view.get(dragon, Position)
    mouth, ground = (
        mouth_of(position, start),
        (s for cell in breath_cells(position, start) for s in board.surfaces(*cell)),
    )
    return [spot for spot in ground if has_line(board, mouth, spot)]
