"""Lays tile layers, and the chunks of an infinite map, out on one rectangle.

Every size is checked before the tiles are decoded. To measure an infinite map, only its outermost chunks are.
"""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.board.blocks import MAX_SIDE, Bounds
from game.board.space import Cell
from game.files.tiled.encodings import GID_BYTES, decode, is_blank
from game.files.tiled.layers import Layer
from game.files.tiled.limits import MAX_LAYER_CELLS, SIZE_LIMIT, check_cells, declared_bounds
from game.files.tiled.nodes import Node
from game.files.tiled.report import LimitError, MapError, Report


@dataclass(frozen=True)
class Grids:
    bounds: Bounds
    layers: list[tuple[Layer, "array[int]"]]
    """The painted layers that count, from the bottom up, each covering `bounds`."""
    tiles: int


@dataclass
class _Patch:
    """A rectangle of tiles, not yet decoded: a whole layer, or one chunk of an infinite one."""

    layer: Layer
    data: Node
    part: Node
    bounds: Bounds

    def gids(self) -> "array[int]":
        return decode(self.data, self.part, self.bounds)

    @cached_property
    def row_ends(self) -> list[Cell]:
        """The first and last painted cell of each row."""
        try:
            gids = self.gids()
        except MapError:
            return []  # It is reported when its layer is laid out.
        ends = []
        for y, row in _rows(gids, self.bounds):
            if painted := (packed := row.tobytes()).rstrip(b"\0"):
                first, last = len(packed) - len(packed.lstrip(b"\0")), len(painted) - 1
                ends += [(self.bounds.left + offset // GID_BYTES, y) for offset in (first, last)]
        return ends


def read_grids(root: Node, layers: list[Layer], report: Report) -> Grids:
    declared = declared_bounds(root)
    parts: list[tuple[Layer, list[_Patch]]] = []
    for layer in layers:
        with report.catching(layer.place, layer.node.line):
            parts.append((layer, _patches(layer, declared)))
    patches = [patch for _, own in parts for patch in own]
    check_cells(sum(patch.bounds.width * patch.bounds.height for patch in patches))
    for patch in patches:
        if patch.bounds.width * patch.bounds.height > MAX_LAYER_CELLS:
            size = f"it is {patch.bounds.width} x {patch.bounds.height} cells and {SIZE_LIMIT}"
            raise LimitError(f"{patch.layer.place}: {size}; shrink the map", patch.layer.node.line)
    bounds = declared or _painted_bounds([patch for patch in patches if not patch.layer.ignored])
    check_cells(sum(bool(own) and not layer.ignored for layer, own in parts) * bounds.width * bounds.height)

    grids, tiles = [], 0
    for layer, own in parts:
        with report.catching(layer.place, layer.node.line):
            decoded = [(patch.bounds, patch.gids()) for patch in own]
            painted = sum(len(gids) - gids.count(0) for _, gids in decoded)
            tiles += painted
            if painted and not layer.ignored:
                grids.append((layer, _lay_out(decoded, bounds)))
    return Grids(bounds, grids, tiles)


def _patches(layer: Layer, declared: Bounds | None) -> list[_Patch]:
    node = layer.node
    data = node.first("data") or Node("data", line=node.line)
    if chunks := data.all("chunk"):
        return [
            _Patch(layer, data, c, Bounds(c.integer("x"), c.integer("y"), c.size("width"), c.size("height")))
            for c in chunks
        ]
    if not declared and is_blank(data):
        return []
    _, _, width, height = declared or (0, 0, 0, 0)
    return [_Patch(layer, data, data, Bounds(0, 0, node.size("width", width), node.size("height", height)))]


def _painted_bounds(patches: list[_Patch]) -> Bounds:
    ends = [end for axis in (0, 1) for way in (-1, 1) if (end := _furthest(patches, axis, way))]
    if not ends:
        return Bounds(0, 0, 0, 0)
    ((left, _), _), ((right, _), _), ((_, top), _), ((_, bottom), _) = ends
    bounds = Bounds(left, top, right - left + 1, bottom - top + 1)
    if max(bounds.width, bounds.height) > MAX_SIDE:
        # The usual cause is a stray click far away, so point at the tile furthest from the middle of the rest.
        axis = int(bounds.height > bounds.width)
        middle = sorted(p.bounds[axis] + p.bounds[axis + 2] // 2 for p in patches)[(len(patches) - 1) // 2]
        cell, layer = max(ends, key=lambda end: abs(end[0][axis] - middle))
        raise LimitError(
            f"{layer.at(cell)}: this tile stretches the map to {bounds.width} x {bounds.height} cells "
            f"and {SIZE_LIMIT}; erase the outlying tiles",
            layer.node.line,
        )
    return bounds


def _furthest(patches: list[_Patch], axis: int, way: int) -> tuple[Cell, Layer] | None:
    """The painted cell that lies furthest along an axis, towards its high end if `way` is 1 and its low end if -1."""

    def reach(patch: _Patch) -> int:
        return patch.bounds[axis] + patch.bounds[axis + 2] - 1 if way > 0 else -patch.bounds[axis]

    best: tuple[Cell, Layer] | None = None
    for patch in sorted(patches, key=reach, reverse=True):
        if best and reach(patch) <= best[0][axis] * way:
            break
        for cell in patch.row_ends:
            if not best or cell[axis] * way > best[0][axis] * way:
                best = cell, patch.layer
    return best


def _rows(gids: "array[int]", area: Bounds) -> Iterator[tuple[int, "array[int]"]]:
    for row in range(area.height):
        yield area.top + row, gids[row * area.width : (row + 1) * area.width]


def _lay_out(decoded: list[tuple[Bounds, "array[int]"]], bounds: Bounds) -> "array[int]":
    whole = array("I", [0]) * (bounds.width * bounds.height)
    for area, gids in decoded:
        left, right = max(area.left, bounds.left), min(area.left + area.width, bounds.left + bounds.width)
        for y, row in _rows(gids, area):
            if left < right and bounds.holds(left, y):
                start = (y - bounds.top) * bounds.width + left - bounds.left
                whole[start : start + right - left] = row[left - area.left : right - area.left]
    return whole
