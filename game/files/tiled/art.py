"""Gathers what Tiled would draw of a map, for the game to draw in its turn."""

import math
import sys
import zlib
from array import array
from pathlib import Path

from game.board.blocks import Terrain
from game.engine.art import Art, Box, ImageLayer, Picture, Prop, PropLayer, Tile, TileLayer
from game.files.tiled.columns import terrain_of
from game.files.tiled.grids import Grids
from game.files.tiled.layers import Layer
from game.files.tiled.nodes import Node
from game.files.tiled.objects import MapObject
from game.files.tiled.pictures import Album, ImageSource, Look
from game.files.tiled.properties import Properties, flag
from game.files.tiled.report import MapError, Report
from game.files.tiled.shapes import Projection
from game.files.tiled.slips import MARKERS
from game.files.tiled.tilesets import Tilesets

_LONGEST = 1 << 16
"""Pixels. A prop that is said to be larger is a mistake."""


class ArtReader:
    def __init__(self, projection: Projection, tilesets: Tilesets, folder: Path, report: Report) -> None:
        self._projection, self._tilesets, self._folder = projection, tilesets, folder
        self._cell = projection.tile_width, projection.tile_height
        self._album = Album(report)
        self._tiles: dict[int, Tile | None] = {}

    def read(self, root: Node, layers: list[Layer], grids: Grids, objects: list[MapObject]) -> Art | None:
        """For a map with no errors."""
        painted = {id(layer): gids for layer, gids in grids.layers}
        placed: dict[int, list[MapObject]] = {}
        for entry in objects:
            placed.setdefault(id(entry.layer), []).append(entry)
        found: list[TileLayer | ImageLayer | PropLayer | None] = []
        for layer in (layer for layer in layers if layer.is_drawn):
            if id(layer) in painted:
                found.append(self._tile_layer(layer, painted[id(layer)]))
            elif id(layer) in placed:
                found.append(self._prop_layer(layer, placed[id(layer)]))
            elif layer.node.tag == "imagelayer":
                found.append(self._image_layer(layer))
        if not self._album.images:
            return None
        order, tiles = root.get("renderorder"), tuple(tile for tile in self._tiles.values() if tile)
        return Art(
            self._cell,
            tuple(self._album.images),
            tiles,
            tuple(layer for layer in found if layer),
            self._projection.isometric,
            leftwards=order.startswith("left"),
            upwards=order.endswith("up"),
        )

    def _tile_layer(self, layer: Layer, gids: "array[int]") -> TileLayer:
        for gid in sorted(set(gids) - {0} - self._tiles.keys()):
            self._tiles[gid] = self._tile(gid)
        if sys.byteorder == "big":
            gids = gids[:]
            gids.byteswap()
        return TileLayer(int(layer.level or 0), layer.tint, _rounded(layer.offset), zlib.compress(gids, 1))

    def _tile(self, gid: int) -> Tile | None:
        tile = self._tilesets.tile(gid)
        terrain, picture = terrain_of(tile), self._album.picture(tile.look, gid)
        if not (picture and tile.look):
            return Tile(gid, None, terrain=terrain) if terrain else None
        box = self._box(tile.look, picture)
        return Tile(gid, picture, box, terrain, _upright(tile.properties) if terrain in (None, Terrain.VOID) else False)

    def _box(self, look: Look, picture: Picture) -> Box:
        """Tiled stands a tile on the bottom left corner of its cell."""
        (width, height), (cell_width, cell_height) = picture.box[2:], self._cell
        across, down = (cell_width / width, cell_height / height) if look.fills_cell else (1, 1)
        if look.fills_cell and look.keeps_shape:
            across = down = min(across, down)
        width, height = max(1, round(width * across)), max(1, round(height * down))
        if picture.diagonal:
            width, height = height, width
        left, top = (0, cell_height - height)
        if look.fills_cell:
            left, top = (cell_width - width) // 2, top // 2
        return left + round(look.offset[0] * across), top + round(look.offset[1] * down), width, height

    def _image_layer(self, layer: Layer) -> ImageLayer | None:
        source, node = ImageSource.of(layer.node, self._folder), layer.node
        if not (picture := self._album.picture(Look(source) if source else None)):
            return None
        left, top = layer.offset
        if "offsetx" not in node.attributes:  # before Tiled 0.15
            left, top = left + node.number("x"), top + node.number("y")
        across, down = (node.get(name) in ("1", "true") for name in ("repeatx", "repeaty"))
        return ImageLayer(int(layer.level or 0), layer.tint, picture, _rounded((left, top)), (across, down))

    def _prop_layer(self, layer: Layer, objects: list[MapObject]) -> PropLayer | None:
        if layer.node.get("draworder") != "index":
            objects = sorted(objects, key=lambda entry: entry.position[1])
        props = tuple(prop for entry in objects if (prop := self._prop(entry)))
        return PropLayer(None if layer.level is None else math.ceil(layer.level), layer.tint, props) if props else None

    def _prop(self, entry: MapObject) -> Prop | None:
        look = entry.tile.look if entry.tile and entry.is_visible and entry.class_name not in MARKERS else None
        if not (look and (picture := self._album.picture(look, entry.gid))):
            return None
        (left, top), _, (right, bottom), _ = entry.outline
        width, height = right - left, bottom - top
        if not 1 <= min(width, height) <= max(width, height) <= _LONGEST:
            return None
        x = (left + right) / 2 + look.offset[0] * width / picture.box[2]
        y = (top + bottom) / 2 + look.offset[1] * height / picture.box[3]
        cos, sin = math.cos(math.radians(entry.rotation)), math.sin(math.radians(entry.rotation))
        x, y = entry.position[0] + x * cos - y * sin, entry.position[1] + x * sin + y * cos
        box = *_rounded((x - width / 2, y - height / 2)), *_rounded((width, height))
        return Prop(picture, box, round(entry.rotation % 360 * 100), _upright(entry.properties))


def _upright(properties: Properties) -> bool | None:
    try:
        return flag(properties, "upright") if "upright" in properties else None
    except MapError:  # the name may mean something else to the tileset's maker
        return None


def _rounded(point: tuple[float, float]) -> tuple[int, int]:
    return math.floor(point[0] + 0.5), math.floor(point[1] + 0.5)
