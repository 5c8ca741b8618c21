"""Lays tile layers, and the chunks of an infinite map, out on one rectangle.

Every size is checked before the tiles are decoded. To measure an infinite map, only its outermost chunks are.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple

from msgspec import Raw

from game.board.blocks import MAX_SIDE, Bounds
from game.board.space import Cell
from game.files.tiled.encodings import GID_BYTES, decode, is_blank
from game.files.tiled.layers import Layer
from game.files.tiled.limits import MAX_LAYER_CELLS, SIZE_LIMIT, check_cells, declared_bounds
from game.files.tiled.nodes import Chunk, Node
from game.files.tiled.report import LimitError, MapError, Report

_REACHES: dict[tuple[int, int], Callable[[Chunk], int]] = {
    (0, -1): lambda chunk: -chunk.x,
    (0, 1): lambda chunk: chunk.x + chunk.width - 1,
    (1, -1): lambda chunk: -chunk.y,
    (1, 1): lambda chunk: chunk.y + chunk.height - 1,
}
"""How far a chunk extends along each axis, each way."""


@dataclass(frozen=True)
class Grids:
    bounds: Bounds
    layers: list[tuple[Layer, "array[int]"]]
    """The painted layers that count, from the bottom up, each covering `bounds`."""
    tiles: int


class _Encoded(NamedTuple):
    """A layer that is not yet decoded. That of a finite map is one chunk."""

    layer: Layer
    data: Node
    chunks: list[Chunk]


def read_grids(root: Node, layers: list[Layer], report: Report) -> Grids:
    declared = declared_bounds(root)
    encoded: list[_Encoded] = []
    for layer in layers:
        with report.catching(layer.place, layer.node.line):
            data = layer.node.first("data") or Node("data", line=layer.node.line)
            encoded.append(_Encoded(layer, data, data.chunks or _whole(layer.node, data, declared)))
    check_cells(sum(chunk.width * chunk.height for _, _, chunks in encoded for chunk in chunks))
    used = [entry for entry in encoded if entry.chunks and not entry.layer.ignored]
    bounds = declared or _painted_bounds(used)
    check_cells(len(used) * bounds.width * bounds.height)

    grids, tiles = [], 0
    for layer, data, chunks in encoded:
        with report.catching(layer.place, layer.node.line):
            decoded = [(chunk, decode(data, chunk)) for chunk in chunks]
            painted = sum(len(gids) - gids.count(0) for _, gids in decoded)
            tiles += painted
            if painted and not layer.ignored:
                grids.append((layer, _lay_out(decoded, bounds)))
    return Grids(bounds, grids, tiles)


def _whole(layer: Node, data: Node, declared: Bounds | None) -> list[Chunk]:
    if not declared and is_blank(data):
        return []
    _, _, width, height = declared or (0, 0, 0, 0)
    width, height = layer.size("width", width), layer.size("height", height)
    if width * height > MAX_LAYER_CELLS:
        raise LimitError(f"it is {width} x {height} cells and {SIZE_LIMIT}; shrink the map")
    return [Chunk(data.stored or Raw(), width, height)]


def _painted_bounds(used: list[_Encoded]) -> Bounds:
    ends = [end for axis in (0, 1) for way in (-1, 1) if (end := _furthest(used, axis, way))]
    if not ends:
        return Bounds(0, 0, 0, 0)
    ((left, _), _), ((right, _), _), ((_, top), _), ((_, bottom), _) = ends
    bounds = Bounds(left, top, right - left + 1, bottom - top + 1)
    if max(bounds.width, bounds.height) > MAX_SIDE:
        # The usual cause is a stray click far away, so point at the tile furthest from the middle of the rest.
        axis = int(bounds.height > bounds.width)
        middle = median_low(chunk.y if axis else chunk.x for _, _, chunks in used for chunk in chunks)
        cell, layer = max(ends[2 * axis : 2 * axis + 2], key=lambda end: abs(end[0][axis] - middle))
        raise LimitError(
            f"{layer.at(cell)}: this tile stretches the map to {bounds.width} x {bounds.height} cells "
            f"and {SIZE_LIMIT}; erase the outlying tiles",
            layer.node.line,
        )
    return bounds


def _furthest(used: list[_Encoded], axis: int, way: int) -> tuple[Cell, Layer] | None:
    """The painted cell that lies furthest along an axis, towards its high end if `way` is 1 and its low end if -1."""
    reach = _REACHES[axis, way]
    best: tuple[Cell, Layer] | None = None
    for layer, data, chunks in used:
        for chunk in sorted(chunks, key=reach, reverse=True):
            if best and reach(chunk) <= best[0][axis] * way:
                break
            for cell in _row_ends(data, chunk):
                if not best or cell[axis] * way > best[0][axis] * way:
                    best = cell, layer
    return best


def _row_ends(data: Node, chunk: Chunk) -> Iterator[Cell]:
    """The first and last painted cell of each row."""
    try:
        gids = decode(data, chunk)
    except MapError:
        return  # It is reported when its layer is laid out.
    for y, row in _rows(gids, chunk):
        if painted := (packed := row.tobytes()).rstrip(b"\0"):
            yield chunk.x + (len(packed) - len(packed.lstrip(b"\0"))) // GID_BYTES, y
            yield chunk.x + (len(painted) - 1) // GID_BYTES, y


def _rows(gids: "array[int]", chunk: Chunk) -> Iterator[tuple[int, "array[int]"]]:
    for row in range(chunk.height):
        yield chunk.y + row, gids[row * chunk.width : (row + 1) * chunk.width]


def _lay_out(decoded: list[tuple[Chunk, "array[int]"]], bounds: Bounds) -> "array[int]":
    whole = array("I", [0]) * (bounds.width * bounds.height)
    for chunk, gids in decoded:
        left, right = max(chunk.x, bounds.left), min(chunk.x + chunk.width, bounds.left + bounds.width)
        for y, row in _rows(gids, chunk):
            if left < right and bounds.holds(left, y):
                start = (y - bounds.top) * bounds.width + left - bounds.left
                whole[start : start + right - left] = row[left - chunk.x : right - chunk.x]
    return whole
