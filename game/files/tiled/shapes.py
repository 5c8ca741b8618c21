"""The geometry of objects: from Tiled's pixels to the cells that an object stands in or covers."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.board.blocks import Bounds
from game.board.space import Cell
from game.files.tiled.nodes import Node, to_number
from game.files.tiled.report import MapError, quoted
from game.files.tiled.tilesets import Tile

Point = tuple[float, float]

_ELLIPSE_CORNERS = 48
_SLACK = 1e-6
"""Turning a shape leaves rounding errors, which must not tip a point on a grid line into the cell before."""


@dataclass(frozen=True)
class Projection:
    """How a map's cells lie on the editor's screen."""

    isometric: bool
    tile_width: int
    tile_height: int

    @classmethod
    def of(cls, root: Node) -> "Projection":
        orientation = root.get("orientation", "orthogonal").strip().lower()
        if orientation not in ("orthogonal", "isometric"):
            mend = "choose Orthogonal or Isometric in Map > Map Properties"
            raise MapError(f"the map's orientation is {quoted(orientation)}, which does not play; {mend}", root.line)
        return cls(orientation == "isometric", root.size("tilewidth"), root.size("tileheight"))

    def to_screen(self, x: float, y: float) -> Point:
        """An isometric map measures objects along its own two axes, both in units of the tile's height."""
        return ((x - y) * self.tile_width / self.tile_height / 2, (x + y) / 2) if self.isometric else (x, y)

    def to_cells(self, x: float, y: float) -> Point:
        across, down = x / self.tile_width, y / self.tile_height
        return (down + across, down - across) if self.isometric else (across, down)


def outline(node: Node, tile: Tile | None, projection: Projection) -> list[Point]:
    """The corners of an object on the screen, from its own position and before it is turned."""
    if tile:
        width, height = node.number("width") or tile.size[0], node.number("height") or tile.size[1]
        across, down = _anchor(tile.alignment, projection)
        return [(x - across * width, y - down * height) for x, y in _box(width, height)]
    width, height = node.number("width"), node.number("height")
    if path := node.first("polygon") or node.first("polyline"):
        corners = _points(path)
    elif node.first("ellipse"):
        angles = (math.tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        corners = [((1 + math.cos(angle)) * width / 2, (1 + math.sin(angle)) * height / 2) for angle in angles]
    else:
        corners = [(0, 0)] if node.first("point") else _box(width, height)
    return [projection.to_screen(x, y) for x, y in corners]


def centre_cell(corners: Sequence[Point]) -> Cell:
    xs, ys = zip(*corners, strict=True)
    return math.floor((min(xs) + max(xs)) / 2 + _SLACK), math.floor((min(ys) + max(ys)) / 2 + _SLACK)


def covered_cells(corners: Sequence[Point], bounds: Bounds) -> tuple[Cell, ...]:
    """The cells of the map whose centres are inside a shape. One too small to hold any covers the cell it is in."""
    crossings: dict[int, list[float]] = defaultdict(list)
    for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True):
        for y in _centres_between(min(y1, y2), max(y1, y2), bounds.top, bounds.height):
            crossings[y].append(x1 + (x2 - x1) * (y + 0.5 - y1) / (y2 - y1))
    cells: list[Cell] = []
    for y in sorted(crossings):
        edges = sorted(crossings[y])
        for enter, leave in zip(edges[::2], edges[1::2], strict=True):
            cells += [(x, y) for x in _centres_between(enter, leave, bounds.left, bounds.width)]
    centre = centre_cell(corners)
    return tuple(cells or ([centre] if bounds.holds(*centre) else []))


def _centres_between(low: float, high: float, start: int, length: int) -> range:
    return range(max(start, math.ceil(low - 0.5 - _SLACK)), min(start + length, math.ceil(high - 0.5 - _SLACK)))


def _box(width: float, height: float) -> list[Point]:
    return [(0, 0), (width, 0), (width, height), (0, height)]


def _anchor(alignment: str, projection: Projection) -> Point:
    """The point of its picture that a tile object's position names, as fractions of its size."""
    if alignment in ("", "unspecified"):
        alignment = "bottom" if projection.isometric else "bottomleft"
    across = 0 if alignment.endswith("left") else 1 if alignment.endswith("right") else 0.5
    down = 0 if alignment.startswith("top") else 1 if alignment.startswith("bottom") else 0.5
    return across, down


def _points(path: Node) -> list[Point]:
    points = []
    for pair in path.get("points").split():
        x, y = (to_number(part) for part in pair.partition(",")[::2])
        if x is None or y is None:
            raise path.fault(f"the {path.tag} has the point {quoted(pair)}, which is not two numbers")
        points.append((x, y))
    return points or [(0, 0)]
