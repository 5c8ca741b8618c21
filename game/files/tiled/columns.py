"""Stacks the tiles of each cell into a column of blocks."""

from functools import cache
from itertools import chain, product
from typing import NamedTuple

from game.board.blocks import Block, Board, Bounds, Column, Terrain
from game.board.space import Cell
from game.engine.problems import hint
from game.files.tiled.layers import Layer
from game.files.tiled.plain import PlainMap
from game.files.tiled.properties import flag
from game.files.tiled.report import MapError, Report, quoted
from game.files.tiled.slips import MARKERS, check_class, check_properties
from game.files.tiled.tilesets import Tile, Tilesets

_TERRAINS = {terrain.value: terrain for terrain in Terrain}

Stack = tuple[int, ...]
"""What is painted in one cell, as a number for each layer from the bottom up. 0 is nothing."""


class _Paint(NamedTuple):
    """What a tile means. With no terrain it is decoration."""

    terrain: Terrain | None = None
    half: bool = False


def build_board(plain: PlainMap, bounds: Bounds, tilesets: Tilesets, report: Report) -> Board:
    builder = _Builder(plain, bounds, tilesets, report)
    # A map has far fewer different stacks than cells, so each is worked out once, and equal columns are one object.
    by_stack: dict[Stack, Column] = {}
    interned: dict[Column, Column] = {}
    columns = {}
    # Cells share their numbers too, which a loop over ranges would make anew for each.
    cells = product(range(bounds.top, bounds.top + bounds.height), range(bounds.left, bounds.left + bounds.width))
    for (y, x), stack in zip(cells, zip(*builder.painted, strict=True), strict=False):
        column = by_stack.get(stack)
        if column is None:
            column = builder.column(stack, (x, y))
            column = by_stack[stack] = interned.setdefault(column, column)
        if column:
            columns[x, y] = column

    # After an error these would only describe its effects.
    if not report.failed and builder.first_assumed_earth:
        mend = "give them a 'terrain' property in the tileset to choose another"
        report.warn(builder.first_assumed_earth, f"tiles with no terrain count as earth, here first; {mend}")
    if not report.failed and not columns:
        report.warn("", "the map has no ground; paint tiles that have a 'terrain' property on a tile layer")
    return Board(bounds, columns)


class _Builder:
    def __init__(self, plain: PlainMap, bounds: Bounds, tilesets: Tilesets, report: Report) -> None:
        self._layers = [(layer, int(layer.level or 0)) for layer, _ in plain.layers]
        self._gids = plain.gids
        self._tilesets = tilesets
        self._report = report
        self._paints = [_Paint(terrain, half) for terrain in (None, *Terrain) for half in (False, True)]
        self._codes: dict[int, int] = {}
        self.first_assumed_earth = ""
        self.painted = [self._coded(layer, rows, bounds) for layer, rows in plain.layers]

    def _coded(self, layer: Layer, rows: list[list[int]], bounds: Bounds) -> bytes:
        """A layer's cells by what their tiles mean, of which there are few kinds however rich its tileset is."""
        numbers = list(chain.from_iterable(rows))
        codes, first = {0: 0}, 0
        for number in filter(None, dict.fromkeys(numbers)):
            gid = self._gids[number]
            if gid not in self._codes:
                first = numbers.index(number, first)
                cell = bounds.left + first % bounds.width, bounds.top + first // bounds.width
                self._codes[gid] = 1 + self._paints.index(self._paint(gid, layer, cell))
            codes[number] = self._codes[gid]
        return bytes(map(codes.__getitem__, numbers))

    def column(self, stack: Stack, cell: Cell) -> Column:
        blocks: dict[int, Block] = {}
        fills: dict[int, Terrain] = {}
        bare: tuple[Layer, _Paint] | None = None
        for number, (layer, level) in zip(stack, self._layers, strict=True):
            if not number:
                continue
            paint = self._paints[number - 1]
            if paint.terrain:
                blocks[level] = _block(level, paint.terrain, paint.half)
                # A road painted over a filled hill must not hollow it out, so a later layer never takes a fill away.
                if layer.fill and paint.terrain is not Terrain.VOID:
                    fills[level] = paint.terrain
            elif level == 0:
                bare = layer, paint
        if bare and 0 not in blocks:
            blocks[0] = _block(0, Terrain.EARTH, bare[1].half)
            self.first_assumed_earth = self.first_assumed_earth or bare[0].at(cell)
        return _filled([blocks[level] for level in sorted(blocks)], fills)

    def _paint(self, gid: int, layer: Layer, cell: Cell) -> _Paint:
        """A tile is checked where it is first used, so one that is wrong but unused stops no map."""
        paint = _Paint()
        with self._report.catching(layer.at(cell), layer.node.line):
            tile = self._tilesets.tile(gid)
            place = f"{layer.at(cell)}, {tile.label}"
            terrain: Terrain | None = Terrain.EARTH  # A tile with a misspelt terrain was meant as a block.
            with self._report.catching(place, layer.node.line, stands_in=True):
                terrain = terrain_of(tile)
            with self._report.catching(place, layer.node.line):
                paint = _Paint(terrain, flag(tile.properties, "half"))
            self._warn_of_slips(tile, place, layer.node.line)
        return paint

    def _warn_of_slips(self, tile: Tile, place: str, line: int | None) -> None:
        class_name = tile.class_name.lower()
        if class_name in MARKERS and "terrain" not in tile.properties:
            mend = "place it on an object layer, with the Insert Tile tool"
            self._report.warn(place, f"a tile of class '{class_name}' is only a picture on a tile layer; {mend}", line)
            return
        check_properties(self._report, place, "tile", tile.properties, tile.written, line)
        if not tile.properties.get("terrain"):
            check_class(self._report, place, class_name, _TERRAINS, line)


def terrain_of(tile: Tile) -> Terrain | None:
    written = tile.properties.get("terrain")
    if written and written.isdecimal():
        mend = "keep the Tiled project that names these numbers beside the map, or write the terrain's name"
        raise MapError(f"the terrain is the number {quoted(written)}; {mend}")
    if written and written.lower() not in _TERRAINS:
        raise MapError(f"there is no terrain {quoted(written)}; {hint(written, _TERRAINS)}")
    return _TERRAINS.get((written or tile.class_name).lower())


def _filled(blocks: list[Block], fills: dict[int, Terrain]) -> Column:
    """The column without its voids, and solid beneath each block whose level is in `fills`."""
    column: list[Block] = []
    for block in blocks:
        if block.terrain is Terrain.VOID:
            continue
        if terrain := fills.get(block.level):
            lowest = 0
            if column:
                # A half block beneath would leave a slit to see through.
                below = column[-1] = _block(column[-1].level, column[-1].terrain, False)
                lowest = below.level + 1
            column += [_block(level, terrain, False) for level in range(lowest, block.level)]
        column.append(block)
    return tuple(column)


@cache
def _block(level: int, terrain: Terrain, half: bool) -> Block:
    """There are a few hundred different blocks, and a map may hold millions."""
    return Block(level, terrain, half)
