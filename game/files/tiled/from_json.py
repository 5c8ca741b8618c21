"""Turns Tiled's JSON into the tree that its XML would have given, so that the rest reads one format."""

from typing import Any

from game.files.tiled.json_text import parse_json
from game.files.tiled.limits import Tally
from game.files.tiled.nodes import MAX_DEPTH, RESAVE, Node
from game.files.tiled.report import MapError

Json = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def to_node(document: object, expected: str) -> Node:
    """The tree of a map, tileset or template. Old files do not say which they are, and are taken as `expected`."""
    source = _record(document, "the file")
    match source.get("type", "map" if "layers" in source else expected):
        case "map" | "tileset" | "template" as found if found != expected:
            return Node(found)
        case "map":
            tally = Tally()
            root = _node("map", _without(source, "type"), *map(_tileset, _records(source, "tilesets")))
            tally.map(root)
            root.children += _layers(source, tally, depth=0)
            return root
        case "tileset":
            return _tileset(source)
        case "template":
            tilesets = [_tileset(_record(source["tileset"], '"tileset"'))] if "tileset" in source else []
            return Node("template", children=[*tilesets, _object(_record(source.get("object"), '"object"'))])
        case _:
            return Node("unknown")


def property_nodes(properties: object, depth: int = 0) -> list[Node]:
    """Reads a list of records, or the plain mapping that class values and files before Tiled 1.2 use."""
    _check_depth(depth)
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    return [_property("property", entry, depth) for entry in _records({"properties": properties}, "properties")]


def _property(tag: str, source: Json, depth: int) -> Node:
    _check_depth(depth)
    # A project file writes "propertyType" where a map writes "propertytype".
    node = Node(tag, {key.lower(): value for key, value in _scalars(source).items()})
    value = source.get("value")
    if isinstance(value, dict):
        node.attributes["type"] = "class"
        node.children = [Node("properties", children=property_nodes(value, depth + 1))]
    elif isinstance(value, list):
        node.attributes["type"] = "list"
        items = [item if isinstance(item, dict) else {"value": item} for item in value]
        node.children = [_property("item", item, depth + 1) for item in items]
    return node


def _tileset(source: Json) -> Node:
    tiles = source.get("tiles")
    if isinstance(tiles, dict) or "tileproperties" in source:
        # Before Tiled 1.2, tiles and their properties were two mappings by id.
        by_id = {key: _record(tile, "a tile") for key, tile in _record(tiles or {}, '"tiles"').items()}
        for key, properties in _record(source.get("tileproperties", {}), '"tileproperties"').items():
            by_id[key] = by_id.get(key, {}) | {"properties": properties}
        source = source | {"tiles": [tile | {"id": key} for key, tile in by_id.items()]}
    children = [_node("tile", tile, *_image(tile), *_animation(tile)) for tile in _records(source, "tiles")]
    parts = [Node(tag, _scalars(_record(source[tag], f'"{tag}"'))) for tag in ("tileoffset", "grid") if tag in source]
    return _node("tileset", _without(source, "type"), *parts, *_image(source), *children)


def _animation(tile: Json) -> list[Node]:
    frames = [Node("frame", _scalars(frame)) for frame in _records(tile, "animation")]
    return [Node("animation", children=frames)] if frames else []


def _image(source: Json) -> list[Node]:
    image = {"source": source.get("image"), "width": source.get("imagewidth"), "height": source.get("imageheight")}
    if colour := source.get("transparentcolor"):
        image["trans"] = str(colour).removeprefix("#")
    return [_node("image", image)] if image["source"] else []


def _layers(parent: Json, tally: Tally, depth: int) -> list[Node]:
    _check_depth(depth)
    nodes = []
    for layer in _records(parent, "layers"):
        node = _node(_LAYER_TAGS.get(str(layer.get("type")), "unknown"), _without(layer, "type"), *_image(layer))
        tally.layer(node)
        if node.tag == "layer":
            node.children.append(_data(layer, tally))
        tally.objects(len(objects := layer.get("objects") or ()))
        for raw in objects:
            node.children.append(_object(_record(parse_json(bytes(raw)), 'each of "objects"')))
            tally.classed(node.children[-1])
        node.children += _layers(layer, tally, depth + 1)
        nodes.append(node)
    return nodes


def _data(layer: Json, tally: Tally) -> Node:
    data = Node("data", _scalars({"encoding": layer.get("encoding", "csv"), "compression": layer.get("compression")}))
    data.stored, data.chunks = layer.get("data"), layer.get("chunks")
    tally.chunks(data.chunks or [])
    return data


def _object(source: Json) -> Node:
    shapes = [Node(shape) for shape in ("ellipse", "point") if source.get(shape)]
    for shape in ("polygon", "polyline"):
        if shape in source:
            points = " ".join(f"{point.get('x')},{point.get('y')}" for point in _records(source, shape))
            shapes.append(Node(shape, {"points": points}))
    return _node("object", source, *shapes)


def _node(tag: str, source: Json, *children: Node) -> Node:
    properties = Node("properties", children=property_nodes(source.get("properties")))
    return Node(tag, _scalars(_without(source, "data")), [properties, *children])


def _scalars(source: Json) -> dict[str, str]:
    return {key: text_of(value) for key, value in source.items() if isinstance(value, str | int | float)}


def text_of(value: object) -> str:
    """A JSON value as XML would have spelled it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _without(source: Json, unwanted: str) -> Json:
    return {key: value for key, value in source.items() if key != unwanted}


def _records(source: Json, key: str) -> list[Json]:
    entries = source.get(key) or []
    if not isinstance(entries, list):
        raise MapError(f'"{key}" should be a JSON list; {RESAVE}')
    return [_record(entry, f'each of "{key}"') for entry in entries]


def _record(value: object, what: str) -> Json:
    if not isinstance(value, dict):
        raise MapError(f"{what} should be a JSON object; {RESAVE}")
    return value


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise MapError(f"the file nests more than {MAX_DEPTH} deep; use fewer groups")
