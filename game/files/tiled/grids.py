"""Decodes tile layers, in every encoding, and lays the chunks of an infinite map out on one rectangle.

Sizes are checked before anything is decoded, and nothing inflates past its declared size.
"""

import base64
import io
import sys
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from game.board.blocks import MAX_LEVELS, MAX_SIDE, Bounds
from game.board.space import Cell
from game.files.tiled.layers import Layer
from game.files.tiled.nodes import Node
from game.files.tiled.report import MapError, Report, quoted

MAX_FULL_LAYERS = 3 * MAX_LEVELS
"""A map may have any number of layers, but no more cells in all than this many of the largest size."""
GID_BYTES = 4


@dataclass(frozen=True)
class Patch:
    """A rectangle of tile numbers, row by row: a whole layer, or one chunk of an infinite one."""

    bounds: Bounds
    gids: "array[int]"

    @property
    def painted(self) -> int:
        return len(self.gids) - self.gids.count(0)

    def rows(self) -> Iterator[tuple[int, "array[int]"]]:
        _, top, width, height = self.bounds
        for row in range(height):
            yield top + row, self.gids[row * width : (row + 1) * width]

    def row_ends(self) -> Iterator[Cell]:
        """The first and last painted cell of each row."""
        for y, row in self.rows():
            if painted := [x for x, gid in enumerate(row, self.bounds.left) if gid]:
                yield from ((painted[0], y), (painted[-1], y))


@dataclass(frozen=True)
class Grids:
    bounds: Bounds
    layers: list[tuple[Layer, "array[int]"]]
    """The painted layers that count, from the bottom up, each covering `bounds`."""
    tiles: int


def read_grids(root: Node, layers: list[Layer], report: Report) -> Grids:
    infinite = root.get("infinite") in ("1", "true")
    declared = None if infinite else _declared_bounds(root)

    pieces: list[tuple[Layer, Node, list[tuple[Node, Bounds]]]] = []
    for layer in layers:
        with report.catching(layer.place, layer.node.line):
            data = layer.node.first("data") or Node("data", line=layer.node.line)
            pieces.append((layer, data, _pieces(layer.node, data, declared)))
    _check_total(sum(area.width * area.height for _, _, parts in pieces for _, area in parts))

    decoded: list[tuple[Layer, list[Patch]]] = []
    for layer, data, parts in pieces:
        with report.catching(layer.place, layer.node.line):
            decoded.append((layer, [Patch(area, _decode(data, part, area)) for part, area in parts]))
    tiles = sum(patch.painted for _, patches in decoded for patch in patches)

    used = [(layer, patches) for layer, patches in decoded if not layer.ignored and any(p.painted for p in patches)]
    bounds = declared or _painted_bounds(used)
    _check_total(len(used) * bounds.width * bounds.height)
    return Grids(bounds, [(layer, _lay_out(patches, bounds)) for layer, patches in used], tiles)


def _declared_bounds(root: Node) -> Bounds:
    width, height = root.size("width"), root.size("height")
    if max(width, height) > MAX_SIDE:
        limit = f"the limit is {MAX_SIDE} x {MAX_SIDE}"
        raise MapError(f"the map is {width} x {height} cells and {limit}; shrink it with Map > Resize Map", root.line)
    return Bounds(0, 0, width, height)


def _painted_bounds(layers: list[tuple[Layer, list[Patch]]]) -> Bounds:
    ends = [(cell, layer) for layer, patches in layers for patch in patches for cell in patch.row_ends()]
    if not ends:
        return Bounds(0, 0, 0, 0)
    xs, ys = (sorted(cell[axis] for cell, _ in ends) for axis in (0, 1))
    bounds = Bounds(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1)
    if max(bounds.width, bounds.height) > MAX_SIDE:
        # The usual cause is a stray click far away, so point at the tile furthest from the middle of the rest.
        x, y = xs[(len(xs) - 1) // 2], ys[(len(ys) - 1) // 2]
        cell, layer = max(ends, key=lambda end: abs(end[0][0] - x) + abs(end[0][1] - y))
        raise MapError(
            f"{layer.at(cell)}: this tile stretches the map to {bounds.width} x {bounds.height} cells "
            f"and the limit is {MAX_SIDE} x {MAX_SIDE}; erase the outlying tiles",
            layer.node.line,
        )
    return bounds


def _check_total(cells: int) -> None:
    if cells > MAX_FULL_LAYERS * MAX_SIDE**2:
        limit = f"{MAX_FULL_LAYERS} layers of {MAX_SIDE} x {MAX_SIDE}"
        raise MapError(f"the tile layers hold more cells than {limit}; merge or remove some layers")


def _pieces(layer: Node, data: Node, declared: Bounds | None) -> list[tuple[Node, Bounds]]:
    """The nodes that hold a layer's tiles, and the cells that each covers."""
    if chunks := data.all("chunk"):
        return [(c, Bounds(c.integer("x"), c.integer("y"), c.size("width"), c.size("height"))) for c in chunks]
    if declared:
        return [(data, Bounds(0, 0, layer.size("width", declared.width), layer.size("height", declared.height)))]
    empty = not data.text.strip() and not data.children
    return [] if empty else [(data, Bounds(0, 0, layer.size("width"), layer.size("height")))]


def _decode(data: Node, part: Node, area: Bounds) -> "array[int]":
    cells = area.width * area.height
    try:
        match data.get("encoding"):
            case "":
                gids = array("I", (tile.integer("gid") for tile in part.all("tile")))
            case "csv":
                gids = array("I", map(int, part.text.split(",", cells) if part.text.strip() else ()))
            case "base64":
                gids = array("I", _inflate(base64.b64decode(part.text), data, limit=(cells + 1) * GID_BYTES))
                if sys.byteorder == "big":
                    gids.byteswap()
            case other:
                raise data.fault(f"the tile encoding {quoted(other)} is unknown")
    except (ValueError, OverflowError, zlib.error) as error:
        raise part.fault(f"the tile data is damaged, or is not {area.width} x {area.height} cells") from error
    if len(gids) != cells:
        found = "more" if len(gids) > cells else len(gids)
        raise part.fault(f"{area.width} x {area.height} cells need {cells} tiles, but the data holds {found}")
    return gids


def _inflate(packed: bytes, data: Node, limit: int) -> bytes:
    match data.get("compression"):
        case "":
            return packed[:limit]
        case "zlib" | "gzip":
            either_header = zlib.MAX_WBITS | 32
            return zlib.decompressobj(either_header).decompress(packed, limit)
        case "zstd":
            import zstandard  # Few maps need it, and every command pays for an import at the top.

            try:
                return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(limit)
            except zstandard.ZstdError as error:
                raise ValueError(error) from error
        case other:
            raise data.fault(f"the tile compression {quoted(other)} is unknown")


def _lay_out(patches: list[Patch], bounds: Bounds) -> "array[int]":
    gids = array("I", [0]) * (bounds.width * bounds.height)
    for patch in patches:
        left = max(patch.bounds.left, bounds.left)
        right = min(patch.bounds.left + patch.bounds.width, bounds.left + bounds.width)
        for y, row in patch.rows():
            if left < right and bounds.holds(left, y):
                start = (y - bounds.top) * bounds.width + left - bounds.left
                gids[start : start + right - left] = row[left - patch.bounds.left : right - patch.bounds.left]
    return gids
