"""Tilesets, embedded or external, as a table from tile numbers to classes, properties and pictures."""

from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field
from math import prod
from pathlib import Path

from game.engine.problems import InputError, hint
from game.engine.showing.looks import PROPS
from game.files.disk import read_start
from game.files.images import HEADER_BYTES, png_size
from game.files.tiled.documents import locate, read_document
from game.files.tiled.nodes import MAX_NUMBER, Node
from game.files.tiled.paths import folder_of
from game.files.tiled.pictures import Cut, ImageSource, Look, warn_of_missing_images
from game.files.tiled.properties import Project, Properties, flag
from game.files.tiled.report import MapError, Report, inside, quoted
from game.files.tiled.slips import check_properties

NUMBER_BITS = 0x0FFFFFFF
"""The top four bits of a tile number flip and turn its picture, which changes nothing in play."""

_BUILT_IN = (":/", "qrc:/")
"""Tiled's own tileset for automapping rules is inside the editor, and is no file."""


@dataclass(frozen=True)
class Tile:
    label: str
    class_name: str
    properties: Properties
    size: tuple[float, float]
    alignment: str
    """Which point of its picture a tile object is placed by."""
    look: Look | None = None
    """None if it has no picture, or the game is to draw it."""
    written: Properties = field(default_factory=dict)
    """Its properties without the defaults of its class."""


@dataclass(frozen=True)
class _Tileset:
    name: str = ""
    count: int = MAX_NUMBER
    """Ids below this are in its sheet. A tileset that could not be read accepts all, so that it is one error."""
    size: tuple[float, float] = (0, 0)
    alignment: str = ""
    described: dict[int, Tile] = field(default_factory=dict)
    sheet: Look | None = None

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id in self.described:
            return self.described[tile_id]
        look = self.sheet and self.sheet._replace(number=tile_id)
        return (
            Tile(_label(tile_id, self.name), "", {}, self.size, self.alignment, look) if tile_id < self.count else None
        )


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
            return self._read(node, folder, node.line)
        if source.startswith(_BUILT_IN):
            return _Tileset(source)
        path = locate(folder, source)
        with inside(f'tileset "{source}"', node.line):
            root = read_document(path, "tileset")
            return self._read(root, folder_of(path, root), node.line)

    def _read(self, node: Node, folder: Path, line: int | None) -> _Tileset:
        """`line` is in the map, which `node` may not be."""
        name, alignment = node.get("name"), node.get("objectalignment")
        size = node.number("tilewidth"), node.number("tileheight")
        sheet, count = _sheet(node, folder)
        tiles = {tile.integer("id"): tile for tile in node.all("tile")}
        own = self._project.properties(node, folder)
        check_properties(self._report, f'tileset "{name}"', "tileset", own, own, line)
        is_shown = not flag(own, "game_art")

        def look(tile_id: int) -> Look | None:
            if sheet or tile_id not in tiles:
                return sheet and sheet._replace(number=tile_id)
            return _own_look(tiles[tile_id], node, folder)

        described = {}
        for tile_id, tile in tiles.items():
            image, frames = tile.first("image"), tile.first("animation")
            own_size = (image.number("width", size[0]), image.number("height", size[1])) if image else size
            own_size = tile.number("width", own_size[0]), tile.number("height", own_size[1])
            first_frame = frames.first("frame") if frames else None
            shown = look(first_frame.integer("tileid") if first_frame else tile_id) if is_shown else None
            written = self._project.written(tile, folder)
            properties = self._project.defaults(tile.class_name) | written
            label = _label(tile_id, name)
            if not is_shown and "prop" in properties:
                shown = self._prop(str(properties["prop"]).strip().lower(), own_size, label)
            described[tile_id] = Tile(label, tile.class_name, properties, own_size, alignment, shown, written)
        warn_of_missing_images([node, *tiles.values()], folder, f'tileset "{name}"', self._report)
        return _Tileset(name, count, size, alignment, described, sheet if is_shown else None)

    def _prop(self, name: str, size: tuple[float, float], label: str) -> Look | None:
        if name not in PROPS:
            self._report.warn(label, f"the game has no prop {quoted(name)}, so it is not drawn; {hint(name, PROPS)}")
            return None
        return Look(ImageSource(name, None, "", None), box=(0, 0, round(size[0]), round(size[1])))


def _label(tile_id: int, tileset: str) -> str:
    return f'tile {tile_id} of tileset "{tileset}"'


def _look(source: ImageSource, tileset: Node) -> Look:
    offset = tileset.first("tileoffset") or Node("tileoffset")
    return Look(
        source,
        offset=(round(offset.number("x")), round(offset.number("y"))),
        fills_cell=tileset.get("tilerendersize") == "grid",
        keeps_shape=tileset.get("fillmode") == "preserve-aspect-fit",
    )


def _own_look(tile: Node, tileset: Node, folder: Path) -> Look | None:
    """In a collection of images."""
    if (source := ImageSource.of(tile, folder)) is None:
        return None
    x, y, width, height = map(tile.integer, ("x", "y", "width", "height"))
    return _look(source, tileset)._replace(box=(x, y, width, height) if width and height else None)


def _sheet(node: Node, folder: Path) -> tuple[Look | None, int]:
    """Its first tile, and how many it has. The image may have been resized since the count; the larger holds."""
    image, source = node.first("image"), ImageSource.of(node, folder)
    if image is None:
        return None, 0
    cut = Cut(node.size("tilewidth"), node.size("tileheight"), node.integer("margin"), node.integer("spacing"))
    sizes = [(image.integer("width"), image.integer("height")), _real_size(source)]
    count = max(node.integer("tilecount"), *(prod(cut.fit(size)) for size in sizes)) or MAX_NUMBER
    return source and _look(source, node)._replace(cut=cut), count


def _real_size(source: ImageSource | None) -> tuple[int, int]:
    with suppress(InputError):
        if source and source.path and not source.is_missing:
            return png_size(read_start(source.path, HEADER_BYTES))
    return 0, 0
