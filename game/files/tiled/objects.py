"""Gives each object what it inherits: from its class, its tile and its template, each overruling the one before."""

from dataclasses import dataclass, field

from game.engine.setup import MAX_UNITS
from game.files.tiled.documents import locate, read_document
from game.files.tiled.layers import Layer
from game.files.tiled.limits import TOO_MANY_UNITS
from game.files.tiled.nodes import Node
from game.files.tiled.paths import folder_of
from game.files.tiled.properties import Project, Properties
from game.files.tiled.report import LimitError, Report, inside
from game.files.tiled.shapes import Point, Projection, outline
from game.files.tiled.slips import UNIT
from game.files.tiled.tilesets import Tile, Tilesets


@dataclass(frozen=True)
class MapObject:
    layer: Layer
    line: int | None
    name: str
    class_name: str
    properties: Properties
    position: Point
    """On the editor's screen, with its layer's offset."""
    outline: list[Point]
    rotation: float
    tile: Tile | None = None
    gid: int = 0
    """Its top bits flip the tile."""
    is_visible: bool = True
    written: Properties = field(default_factory=dict)
    """Its properties without those that it inherits."""


@dataclass(frozen=True)
class _Template:
    node: Node
    tile: Tile | None
    properties: Properties


class ObjectReader:
    def __init__(self, projection: Projection, tilesets: Tilesets, project: Project, report: Report) -> None:
        self._projection = projection
        self._tilesets = tilesets
        self._project = project
        self._report = report
        self._templates = {"": _Template(Node("object"), None, {})}

    def read(self, layers: list[Layer]) -> list[MapObject]:
        """The objects on the layers that count, in the order of the file."""
        found, units = [], 0
        for layer in layers:
            for node in [] if layer.ignored else layer.node.all("object"):
                with self._report.catching(f"{layer.place}, object {node.get('id', '?')}", node.line):
                    found.append(self._object(node, layer))
                    units += found[-1].class_name == UNIT
                    if units > MAX_UNITS:
                        raise LimitError(TOO_MANY_UNITS)
        return found

    def _object(self, own: Node, layer: Layer) -> MapObject:
        template = self._template(own)
        # The instance's children come first, so that its shape is the one found.
        node = Node("object", template.node.attributes | own.attributes, own.children + template.node.children)
        tile = self._tilesets.tile(gid) if (gid := own.integer("gid")) else template.tile
        class_name = own.class_name or template.node.class_name or (tile.class_name if tile else "")
        written = self._project.written(own, self._project.folder, class_name)
        # A tile's class gives its defaults only while the object has not been given another class.
        inherited = self._project.defaults(class_name) | (tile.written if tile else {}) | template.properties
        x, y = self._projection.to_screen(own.number("x"), own.number("y"))
        return MapObject(
            layer,
            own.line,
            node.get("name").strip(),
            class_name.lower(),
            inherited | written,
            position=(x + layer.offset[0], y + layer.offset[1]),
            outline=outline(node, tile, self._projection),
            rotation=node.number("rotation"),
            tile=tile,
            gid=node.integer("gid"),
            is_visible=node.get("visible") not in ("0", "false"),
            written=written,
        )

    def _template(self, instance: Node) -> _Template:
        source = instance.get("template")
        if source not in self._templates:
            with inside(f'template "{source}"', instance.line):
                self._templates[source] = self._read_template(source)
        return self._templates[source]

    def _read_template(self, source: str) -> _Template:
        path = locate(self._project.folder, source)
        root = read_document(path, "template")
        node, folder = root.first("object"), folder_of(path, root)
        if node is None:
            raise root.fault("the template holds no object")
        # From here on its parts are mixed with the map's, where their line numbers would mislead.
        for part in (*root.children, *node.children):
            part.line = None
        gid = node.integer("gid")
        tile = Tilesets(root, folder, self._project, self._report).tile(gid) if gid else None
        class_name = node.class_name or (tile.class_name if tile else "")
        return _Template(node, tile, self._project.written(node, folder, class_name))
