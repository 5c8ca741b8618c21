"""Small Tiled maps, written as text.

Tiles are drawn in letters: c concrete, e earth, s sand, w water, m swamp, v void, h a concrete half block,
f a flower with no terrain, and . for an empty cell.
"""

from xml.sax.saxutils import quoteattr

import pytest

from game.engine.problems import InputError
from game.files.tiled import load_map

LETTERS = ".ceswmvhf"
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def element(tag, *children, **attributes):
    """Write `class_` for the attribute `class`."""
    spelled = "".join(f" {name.rstrip('_')}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{spelled}>{''.join(children)}</{tag}>\n"


def properties(values):
    def entry(name, value):
        text = str(value).lower() if isinstance(value, bool) else value
        return element("property", name=name, type=TYPES[type(value)], value=text)

    return element("properties", *(entry(name, value) for name, value in values.items())) if values else ""


def tile(number, class_="", **values):
    return element("tile", properties(values), id=number, type=class_)


def tileset(*tiles, firstgid=1, **attributes):
    return element("tileset", *tiles, firstgid=firstgid, name="test", tilewidth=16, tileheight=16, **attributes)


TILESET = tileset(
    *(tile(n, terrain=name) for n, name in enumerate(["concrete", "earth", "sand", "water", "swamp", "void"])),
    tile(6, terrain="concrete", half=True),
    tile(7),
)


def gids(drawing):
    return [LETTERS.index(letter) for letter in "".join(drawing.split())]


def csv(numbers):
    return ",".join(map(str, numbers))


def layer(drawing, name="Ground", attributes=None, **values):
    rows = drawing.split()
    data = element("data", csv(gids(drawing)), encoding="csv")
    size = {"width": len(rows[0]), "height": len(rows)}
    return element("layer", properties(values), data, name=name, **size, **(attributes or {}))


def group(*layers, name="Group", attributes=None, **values):
    return element("group", properties(values), *layers, name=name, **(attributes or {}))


def objects(*entries, name="Units", attributes=None, **values):
    return element("objectgroup", properties(values), *entries, name=name, **(attributes or {}))


def marker(class_, *shape, attributes=None, **values):
    return element("object", properties(values), *shape, **({"type": class_, "x": 8, "y": 8} | (attributes or {})))


def unit(name="a", *shape, attributes=None, **values):
    values = {"side": "red", "sheet": "soldier"} | values
    return marker("unit", *shape, attributes={"name": name} | (attributes or {}), **values)


def tmx(*layers, tiles=TILESET, **attributes):
    header = {"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16} | attributes
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + element("map", "\n", tiles, *layers, **header)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def load(folder, *layers, **attributes):
    return load_map(write(folder / "map.tmx", tmx(*layers, **attributes)))


def refusal(path):
    """The errors that loading a file gives."""
    with pytest.raises(InputError) as raised:
        load_map(path)
    return [problem for problem in raised.value.problems if problem.severity == "error"]


def errors(folder, *layers, **attributes):
    return [problem.message for problem in refusal(write(folder / "map.tmx", tmx(*layers, **attributes)))]


def warnings(game_map):
    return [problem.message for problem in game_map.warnings]


def surfaces(game_map, x=0, y=0):
    """The heights and terrains to stand on in a cell."""
    return [(spot.z, game_map.board.terrain(spot)) for spot in game_map.board.surfaces(x, y)]
