"""A map's art, unpacked so that it can be looked up by cell."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import product
from math import ceil, floor
from struct import Struct

from pygame import FRect

from game.board.blocks import Bounds
from game.board.space import Cell
from game.draw.art.coats import Grid
from game.draw.art.swatches import Swatch
from game.draw.land.props import TALLEST, prop_named
from game.engine.art import Art, ImageLayer, Picture, Prop, PropLayer, Tile, TileLayer

_GID = Struct("<I")
_RUN = 512  # pixels


class Atlas:
    def __init__(self, art: Art, bounds: Bounds) -> None:
        self.art, self.bounds = art, bounds
        self.grid = Grid(*art.cell, art.isometric)
        self._tiles = {tile.gid: tile for tile in art.tiles}
        self._gids: dict[TileLayer, bytes] = {}
        first = FRect(0, 0, *art.cell)
        self.overhang = first.unionall([FRect(tile.box) for tile in art.tiles if tile.picture])
        """All that any tile covers, from the corner of its cell."""

    @cached_property
    def reach(self) -> int:
        """No picture that may stand up is more cells high or wide than this."""
        art, width = self.art, self.grid.width
        placed = (prop for layer in art.layers if isinstance(layer, PropLayer) for prop in layer.props)
        pieces: list[Tile | Prop] = [*art.tiles, *placed]
        sizes = (
            max(piece.box[2:]) / width * TALLEST
            if prop_named(art.images[piece.picture.image])
            else 2 * max(map(abs, piece.box)) / width + 1
            for piece in pieces
            if piece.picture
        )
        return ceil(max(sizes, default=0))

    def tile(self, layer: TileLayer, x: int, y: int) -> Tile | None:
        left, top, width, height = self.bounds
        if layer not in self._gids:
            self._gids[layer] = b""
            with suppress(zlib.error):
                self._gids[layer] = zlib.decompressobj().decompress(layer.cells, width * height * _GID.size + 1)
        gids, start = self._gids[layer], ((y - top) * width + x - left) * _GID.size
        return self._tiles.get(_GID.unpack_from(gids, start)[0]) if start + _GID.size <= len(gids) else None

    def swatch(self, layer: TileLayer | PropLayer | ImageLayer, picture: Picture, box: Sequence[float]) -> Swatch:
        left, top, width, height = box
        return Swatch(self.art.images[picture.image], picture, (left, top, width, height), layer.tint)

    def prop(self, layer: PropLayer, prop: Prop) -> Swatch:
        return self.swatch(layer, prop.picture, prop.box)._replace(turn=prop.turn)

    def images(self, layer: ImageLayer, area: FRect) -> Iterator[Swatch]:
        """The copies of an image layer's picture that touch an area."""

        def starts(offset: int, length: int, repeats: bool, low: float, high: float) -> list[int]:
            copies = range(floor((low - offset) / length), ceil((high - offset) / length))
            return [offset + copy * length for copy in copies if repeats or not copy]

        across, width = _run(layer.picture.box[2], self.grid.width, layer.repeats[0])
        down, height = _run(layer.picture.box[3], self.grid.height, layer.repeats[1])
        run = self.swatch(layer, layer.picture, (0, 0, width, height))._replace(copies=(across, down))
        lefts = starts(layer.offset[0], width, layer.repeats[0], area.left, area.right)
        tops = starts(layer.offset[1], height, layer.repeats[1], area.top, area.bottom)
        return (run.moved(*corner) for corner in product(lefts, tops))

    def box_of(self, x: int, y: int) -> FRect:
        """A cell, or the box round its diamond, in the map's pixels."""
        width, height, isometric = self.grid
        corner = ((x - y - 1) * width / 2, (x + y) * height / 2) if isometric else (x * width, y * height)
        return FRect(corner, (width, height))

    def cell_at(self, across: float, down: float) -> Cell:
        x, y = across / self.grid.width, down / self.grid.height
        return (floor(y + x), floor(y - x)) if self.grid.isometric else (floor(x), floor(y))

    def cells_under(self, area: FRect) -> tuple[range, range]:
        """The columns and rows of the board that an area may touch."""
        corners = product((area.left, area.right - 0.01), (area.top, area.bottom - 0.01))
        xs, ys = zip(*(self.cell_at(*corner) for corner in corners), strict=True)
        left, top, width, height = self.bounds
        return (
            range(max(left, min(xs)), min(left + width, max(xs) + 1)),
            range(max(top, min(ys)), min(top + height, max(ys) + 1)),
        )


atlas_of = lru_cache(maxsize=2)(Atlas)


def _run(length: int, cell: float, repeats: bool) -> tuple[int, int]:
    """How many copies of a repeating picture are drawn as one, and their length. A few runs must cover any cell."""
    if not repeats:
        return 1, length
    copies = ceil(min(cell, _RUN) / length)
    return copies, max(copies * length, int(cell) // 4)
