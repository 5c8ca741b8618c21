"""One small map that uses most of the convention, as XML and as JSON."""

from tests.tiled.tmx import group, layer, marker, objects, properties, tmx, unit

XML_MAP = tmx(
    properties({"ruleset": "pvp-rp", "fog": True}),
    layer("ce s."),
    group(layer(".h ..", "Deck"), level=2),
    objects(
        unit("a", "<point/>", facing="east"),
        marker("deploy", '<polygon points="-8,-8 24,-8 24,8 -8,8"/>', side="blue"),
    ),
    width=2,
    height=2,
)


def _properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def _layer(name, data):
    return {"type": "tilelayer", "name": name, "width": 2, "height": 2, "data": data}


JSON_MAP = {
    "type": "map",
    "orientation": "orthogonal",
    "infinite": False,
    "width": 2,
    "height": 2,
    "tilewidth": 16,
    "tileheight": 16,
    "properties": _properties(ruleset="pvp-rp", fog=True),
    "tilesets": [
        {
            "firstgid": 1,
            "name": "test",
            "tiles": [
                {"id": 0, "type": "concrete"},
                {"id": 1, "class": "earth"},
                {"id": 2, "properties": _properties(terrain="sand")},
                {"id": 6, "properties": _properties(terrain="concrete", half=True)},
            ],
        }
    ],
    "layers": [
        _layer("Ground", [1, 2, 3, 0]),
        {"type": "group", "properties": _properties(level=2), "layers": [_layer("Deck", [0, 7, 0, 0])]},
        {
            "type": "objectgroup",
            "name": "Units",
            "objects": [
                {
                    "name": "a",
                    "type": "unit",
                    "x": 8,
                    "y": 8,
                    "point": True,
                    "properties": _properties(side="red", sheet="soldier", facing="east"),
                },
                {
                    "class": "deploy",
                    "x": 8,
                    "y": 8,
                    "polygon": [{"x": x, "y": y} for x, y in [(-8, -8), (24, -8), (24, 8), (-8, 8)]],
                    "properties": _properties(side="blue"),
                },
            ],
        },
    ],
}
