"""Which part of the board is on the screen, and how large."""

from copy import copy
from functools import lru_cache

from pygame import Rect, Vector2

from game.board.blocks import Board
from game.draw.ink import Pixel
from game.draw.land.relief import Relief, relief_of
from game.draw.picking import spots_under
from game.draw.projection import Projection
from game.draw.scene import Point
from game.draw.turning import turned_point

ZOOMS = (*range(12, 88, 4), 88, 96, 104, 112, 124, 136, 152, 168, 192, 216, 248, 288)
"""The widths that a cell can have, in pixels."""

_FIT_MARGIN = 6
_NAME_ROOM = 16
_HEADROOM = 1.3
"""Cell widths, for a figure or most of a tree on the farthest tile."""
_PAN_MARGIN = 0.12
"""The share of the viewport, on each side, into which the last of the board cannot be pushed."""


class Camera:
    def __init__(self, viewport: Rect, top_down: bool = False) -> None:
        self.viewport = viewport
        self.projection = Projection(64, top_down)
        self._focus = Vector2()  # The place on the picture plane that is at the viewport's centre.
        self._turn = 0
        self._board: Board | None = None

    @property
    def tile(self) -> int:
        """A cell's width in pixels."""
        return self.projection.tile

    @property
    def top_down(self) -> bool:
        return self.projection.top_down

    @top_down.setter
    def top_down(self, top_down: bool) -> None:
        watched = self.watched()
        self.projection = self.projection._replace(top_down=top_down)
        self.look_at(watched)

    @property
    def quarters(self) -> int:
        """How many quarter turns clockwise the board is seen at. From above, north is always up."""
        return 0 if self.top_down else self._turn

    def turn(self, quarters: int) -> None:
        """About the ground in the middle of the view."""
        watched = self.watched(self._height_watched())
        self._turn = (self._turn + quarters) % 4
        self.look_at(watched)

    def watched(self, h: float = 0) -> Point:
        """The point at a height that is in the middle of the view."""
        return self.point_at(self.viewport.center, h)

    def point_at(self, pixel: Pixel, h: float = 0) -> Point:
        return turned_point(self.projection.point(*self.to_plane(pixel), h), -self.quarters)

    def copy(self) -> "Camera":
        other = copy(self)
        other._focus = self._focus.copy()
        return other

    @property
    def origin(self) -> Pixel:
        """Where the picture plane's 0,0 is on the screen."""
        return self.viewport.centerx - round(self._focus.x), self.viewport.centery - round(self._focus.y)

    def fit(self, board: Board) -> None:
        """Centre the board at the largest zoom that shows it all, with room for figures on it."""
        self._board = board
        outline = _outline(relief_of(board, self.quarters))
        room = self.viewport.inflate(-2 * _FIT_MARGIN, -2 * _FIT_MARGIN)
        for tile in reversed(ZOOMS):
            self.projection = self.projection._replace(tile=tile)
            extent = _extent(outline, self.projection)
            if extent.w <= room.w and extent.h <= room.h:
                break
        self._focus = Vector2(extent.center)

    def stay(self, board: Board) -> None:
        """Look at another board from the same place."""
        self._board = board
        self._keep_board_in_sight()

    def pan(self, dx: float, dy: float) -> None:
        """Slide the board across the screen, as a drag by so many pixels does."""
        self._focus -= Vector2(dx, dy)
        self._keep_board_in_sight()

    def zoom(self, steps: int, around: Pixel) -> None:
        """Go in by some steps, or out if negative, keeping still what is under a pixel."""
        tile = ZOOMS[min(max(ZOOMS.index(self.tile) + steps, 0), len(ZOOMS) - 1)]
        lever = Vector2(around) - self.viewport.center
        self._focus = (self._focus + lever) * tile / self.tile - lever
        self.projection = self.projection._replace(tile=tile)
        self._keep_board_in_sight()

    def look_at(self, point: Point) -> None:
        self._focus = Vector2(self.projection.exact(turned_point(point, self.quarters)))

    def to_screen(self, point: Point) -> Pixel:
        across, down = self.projection.pixel(turned_point(point, self.quarters) if self._turn else point)
        left, top = self.origin
        return left + across, top + down

    def all_to_screen(self, points: tuple[Point, ...]) -> list[Pixel]:
        """For those that are asked about in frame after frame."""
        left, top = self.origin
        return [(left + across, top + down) for across, down in _on_plane(points, self.projection, self.quarters)]

    def to_plane(self, pixel: Pixel) -> Pixel:
        left, top = self.origin
        return pixel[0] - left, pixel[1] - top

    def _height_watched(self) -> int:
        relief = self._board and relief_of(self._board, self.quarters)
        seen = spots_under(relief, self.projection, self.to_plane(self.viewport.center)) if relief else []
        return seen[0].h if seen else 0

    def _keep_board_in_sight(self) -> None:
        if self._board is not None:
            relief = relief_of(self._board, self.quarters)
            # The view may rest on a tower whose foot is far off the screen, so each height has its say.
            pulls = [self._pull(relief, h) for h in range(max(relief.highest, 0) + 1)]
            self._focus += min(pulls, key=Vector2.length)

    def _pull(self, relief: Relief, h: int) -> Vector2:
        """The least move that shows the part of the board nearest to where the view's centre is at height `h`."""
        left, top, width, height = relief.board.bounds
        x, y, _ = self.projection.point(self._focus.x, self._focus.y, h)
        x, y = min(max(x, left - 0.5), left + width - 0.51), min(max(y, top - 0.5), top + height - 0.51)
        column = relief.board.column(round(x), round(y))
        away = Vector2(self.projection.exact((x, y, min(h, column[-1].top) if column else 0))) - self._focus
        slack = Vector2(self.viewport.size) * (0.5 - _PAN_MARGIN)
        return away - Vector2(min(max(away.x, -slack.x), slack.x), min(max(away.y, -slack.y), slack.y))


@lru_cache(maxsize=8)
def _on_plane(points: tuple[Point, ...], projection: Projection, turn: int) -> list[Pixel]:
    return [projection.pixel(turned_point(point, turn)) for point in points]


@lru_cache(maxsize=8)
def _outline(relief: Relief) -> list[Point]:
    """A few cell centres that include the outermost at any zoom."""
    columns = relief.board.columns
    by_height: dict[int, list[tuple[int, int]]] = {}
    for cell, column in columns.items():
        if column:
            by_height.setdefault(column[-1].top, []).append(cell)
    outline: list[Point] = []
    for h, cells in by_height.items():
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        for measures in (xs, ys, [x + y for x, y in cells], [x - y for x, y in cells]):
            for extreme in (min, max):
                x, y = cells[measures.index(extreme(measures))]
                outline += [(x, y, h), (x, y, relief.slabs(x, y)[0].low)]
    return outline or [(relief.board.bounds.left, relief.board.bounds.top, 0)]


def _extent(outline: list[Point], projection: Projection) -> Rect:
    tile, depth = projection.tile, projection.depth
    above = round(tile * (0.6 if projection.top_down else _HEADROOM)) + round(_NAME_ROOM * projection.lettering)
    first, *rest = (Rect(projection.pixel(point), (tile, above + depth // 2)) for point in outline)
    return first.unionall(rest).move(-tile // 2, -above)
