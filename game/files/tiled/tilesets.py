"""Tilesets, embedded or external, as a table from tile numbers to classes and properties. No image is loaded."""

import struct
from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path

from game.files.tiled.documents import is_file, locate, read_document
from game.files.tiled.nodes import MAX_NUMBER, Node
from game.files.tiled.properties import Project, Properties
from game.files.tiled.report import MapError, Report, inside

NUMBER_BITS = 0x0FFFFFFF
"""The top four bits of a tile number flip and turn its picture, which changes nothing in play."""

_PNG_HEADER = struct.Struct(">8s8xII")


@dataclass(frozen=True)
class Tile:
    label: str
    class_name: str
    properties: Properties
    size: tuple[float, float]
    alignment: str
    """Which point of its picture a tile object is placed by."""


@dataclass(frozen=True)
class _Tileset:
    name: str = ""
    count: int = MAX_NUMBER
    """Ids below this are in its sheet. A tileset that could not be read accepts all, so that it is one error."""
    size: tuple[float, float] = (0, 0)
    alignment: str = ""
    described: dict[int, Tile] = field(default_factory=dict)

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id in self.described:
            return self.described[tile_id]
        return Tile(_label(tile_id, self.name), "", {}, self.size, self.alignment) if tile_id < self.count else None


class Tilesets:
    """The tilesets of a map, or of a template, which numbers its tile by itself."""

    def __init__(self, owner: Node, folder: Path, project: Project, report: Report) -> None:
        self._project = project
        self._report = report
        self._by_first: dict[int, _Tileset] = {}
        for node in owner.all("tileset"):
            with report.catching():
                first = node.size("firstgid", 1)
                self._by_first[first] = _Tileset()
                self._by_first[first] = self._follow(node, folder)
        self._firsts = sorted(self._by_first)

    def tile(self, gid: int) -> Tile:
        number = gid & NUMBER_BITS
        if index := bisect_right(self._firsts, number):
            first = self._firsts[index - 1]
            if tile := self._by_first[first].tile(number - first):
                return tile
        raise MapError(f"tile number {number} is in no tileset; erase the tile, or add its tileset to the map")

    def _follow(self, node: Node, folder: Path) -> _Tileset:
        source = node.get("source")
        if not source:
            return self._read(node, folder)
        path = locate(folder, source)
        with inside(f'tileset "{source}"', node.line):
            return self._read(read_document(path, "tileset"), path.parent)

    def _read(self, node: Node, folder: Path) -> _Tileset:
        name = node.get("name")
        size = node.number("tilewidth"), node.number("tileheight")
        alignment = node.get("objectalignment")
        described = {}
        for tile in node.all("tile"):
            tile_id, image = tile.integer("id"), tile.first("image")
            own_size = (image.number("width", size[0]), image.number("height", size[1])) if image else size
            properties = self._project.properties(tile, folder)
            described[tile_id] = Tile(_label(tile_id, name), tile.class_name, properties, own_size, alignment)
        warn_of_missing_images([node, *node.all("tile")], folder, f'tileset "{name}"', self._report)
        return _Tileset(name, _sheet_count(node, folder), size, alignment, described)


def warn_of_missing_images(owners: list[Node], folder: Path, place: str, report: Report) -> None:
    sources = [image.get("source") for owner in owners for image in owner.all("image")]
    if missing := [source for source in sources if source and not is_file(locate(folder, source))]:
        others = f" (and {len(missing) - 1} more)" if len(missing) > 1 else ""
        report.warn(place, f'the image "{missing[0]}"{others} is missing; the map plays, but put it back for Tiled')


def _label(tile_id: int, tileset: str) -> str:
    return f'tile {tile_id} of tileset "{tileset}"'


def _sheet_count(node: Node, folder: Path) -> int:
    """How many tiles the sheet has. Its image may have been resized since the count was written; the larger holds."""
    image = node.first("image")
    if image is None:
        return 0
    margin, spacing = node.integer("margin"), node.integer("spacing")

    def fit(pixels: int, side: str) -> int:
        return max(0, pixels - margin + spacing) // max(1, node.size(side) + spacing)

    sizes = [(image.integer("width"), image.integer("height")), _png_size(locate(folder, image.get("source")))]
    counts = [fit(width, "tilewidth") * fit(height, "tileheight") for width, height in sizes]
    return max(node.integer("tilecount"), *counts) or MAX_NUMBER


def _png_size(path: Path) -> tuple[int, int]:
    """The size in a PNG's header, or 0 by 0 for anything else."""
    if not is_file(path):
        return 0, 0
    try:
        with path.open("rb") as file:
            signature, width, height = _PNG_HEADER.unpack(file.read(_PNG_HEADER.size))
    except (OSError, struct.error):
        return 0, 0
    return (width, height) if signature.startswith(b"\x89PNG") else (0, 0)
