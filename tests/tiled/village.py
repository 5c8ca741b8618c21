"""One map that uses the whole convention, with its tilesets, templates and project, and what it must be read as."""

import json

import pygame

from tests.tiled.tmx import element, group, layer, marker, objects, properties, tile, write

CELL = 16
TERRAINS = ["concrete", "earth", "sand", "water", "swamp", "void"]

SURFACES = {
    (0, 0): [(2, "concrete")],
    (1, 0): [(0.5, "concrete")],
    (2, 0): [(0, "sand"), (2, "concrete")],
    (3, 0): [(0, "water"), (1.5, "concrete")],
    (0, 1): [(0, "swamp")],
    (2, 1): [(3, "sand")],
    (3, 1): [(0, "earth")],
    **{(x, 2): [(0, "earth")] for x in range(4)},
}
UNITS = {
    "guard": ("red", "guard.txt", 2, 0, 0, "east"),
    "scout": ("blue", "guard.txt", 3, 0, 1.5, "west"),
    "idol": ("green", "stock", 0, 2, None, "south"),
    "Zoë": ("blue", "stock", 3, 2, None, "south"),
}
AREAS = {
    "camp": ("deploy", ((0, 2), (1, 2)), "blue"),
    "well": ("objective", ((2, 1), (2, 2)), None),
    "door": ("check", ((1, 0),), None),
}

_OBJECT_TYPES = """<objecttypes><objecttype name="unit" color="#ffffff">
<property name="sheet" type="string" default="stock"/><property name="side" type="string" default="blue"/>
<property name="facing" type="int" propertytype="Facing" default="2"/></objecttype>
<objecttype name="deploy" color="#ffffff"><property name="side" type="string" default="blue"/></objecttype>
<objecttype name="step" color="#ffffff"><property name="terrain" type="string" default="concrete"/>
<property name="half" type="bool" default="true"/></objecttype></objecttypes>"""
_PROJECT = {
    "folders": ["."],
    "objectTypesFile": "objecttypes.xml",
    "propertyTypes": [
        {"id": 1, "name": "Facing", "type": "enum", "storageType": "int", "values": ["north", "east", "south", "west"]},
        {"id": 2, "name": "Ground", "type": "enum", "storageType": "string", "values": TERRAINS},
    ],
}


def typed(name, kind, value, **more):
    return element("property", name=name, type=kind, value=value, **more)


def facing(number):
    return typed("facing", "int", number, propertytype="Facing")


def write_village(folder, isometric=False):
    """Returns the map's path. Each part is in a folder of its own."""
    size = {"tilewidth": CELL * (1 + isometric), "tileheight": CELL}
    for name, width in (("sheet", 8 * CELL), ("idol", CELL)):
        pygame.image.save(pygame.Surface((width, CELL)), write(folder / f"art work/{name}.png", b""))
    tiles = [
        element("tile", element("properties", typed("terrain", "string", name, propertytype="Ground")), id=number)
        for number, name in enumerate(TERRAINS[:3])
    ]
    tiles += [tile(3, "Water"), tile(4, "swamp"), tile(5, terrain="void"), tile(6, "step")]
    sheet = element("image", source="sheet.png", width=8 * CELL, height=CELL)
    square = {"tilewidth": CELL, "tileheight": CELL}
    write(
        folder / "art work/ground.tsx",
        element("tileset", sheet, *tiles, name="ground", tilecount=8, columns=8, **square),
    )
    idol = element(
        "tile",
        properties({"side": "green"}),
        element("image", source="idol.png", width=CELL, height=CELL),
        id=3,
        type="unit",
    )
    write(folder / "art work/idols.tsx", element("tileset", idol, name="idols", tilecount=1, columns=0, **square))

    own = element(
        "properties", typed("sheet", "file", "../../maps/sheets/guard.txt"), typed("side", "string", "red"), facing(1)
    )
    write(
        folder / "kit/ünits/guard.tx",
        element("template", element("object", own, "<point/>", name="guard", type="unit")),
    )
    shown = element("object", name="idol", gid=4, width=CELL, height=CELL)
    write(
        folder / "kit/idol.tx",
        element("template", element("tileset", firstgid=1, source="../art work/idols.tsx"), shown),
    )
    write(folder / "objecttypes.xml", _OBJECT_TYPES)
    write(folder / "village.tiled-project", json.dumps(_PROJECT))

    def at(x, y, **more):
        return {"x": x * CELL, "y": y * CELL} | more

    guard = "../kit/ünits/guard.tx"
    scout = element("properties", typed("side", "string", "Blue"), facing(3))
    box = {"width": 2 * CELL, "height": CELL}
    # Tiled turns an object on the screen, where a quarter turn of an isometric one leaves the grid.
    well = at(2, 1, width=CELL, height=2 * CELL) if isometric else at(3, 1, rotation=90, **box)
    parts = [
        properties({"ruleset": "3d-rpg", "round_limit": 12}),
        element("tileset", firstgid=1, source="../art work/ground.tsx"),
        element("tileset", firstgid=9, source="../art work/idols.tsx"),
        layer("eesw meee eeee", "Level 0"),
        layer("f... .v.. ..f.", "Holes and flowers"),
        layer("cccc cccc cccc", "Sketch", level=5, ignore=True),
        layer("ch.. .... ....", "Level 1"),
        group(
            layer("c.ch .... ....", "Floor", {"visible": 0}),
            objects(element("object", scout, id=1, template=guard, name="scout", **at(3.5, 0.5))),
            group(layer(".... ..s. ....", "Dune"), name="Level 3", level=3, fill=True),
            name="Level 2",
        ),
        objects(element("object", id=2, template=guard, **at(2.5, 0.5)), level=0),
        objects(
            element("object", id=3, template="../kit/idol.tx", **(at(1, 3) if isometric else at(0, 3))),
            marker("unit", "<ellipse/>", attributes=at(3, 2, id=4, name="Zoë", width=CELL, height=CELL)),
            marker("deploy", attributes=at(0, 2, id=5, name="camp", **box)),
            marker("objective", attributes=well | {"id": 6, "name": "well"}, rounds=2),
            marker(
                "check", '<polygon points="0,0 16,0 16,16 0,16"/>', attributes=at(1, 0, id=7, name="door"), test="wits"
            ),
        ),
    ]
    header = {"orientation": "isometric" if isometric else "orthogonal", "width": 4, "height": 3} | size
    return write(folder / "maps/village.tmx", element("map", *parts, **header))


def assert_is_the_village(game_map, sheets="sheets/"):
    """`sheets` leads from where the map was opened to the folder of its sheets."""
    board = game_map.board
    assert board.bounds == (0, 0, 4, 3)
    assert {
        cell: [(spot.z, board.terrain(spot)) for spot in board.surfaces(*cell)] for cell in board.columns
    } == SURFACES
    assert len(board.column(2, 1)) == 4, "the dune is solid"
    assert {
        u.id: (u.side, u.sheet.removeprefix(sheets), u.x, u.y, u.z, u.facing.value) for u in game_map.units
    } == UNITS
    assert {a.name: (a.kind, a.cells, a.properties.get("side")) for a in game_map.areas} == AREAS
    assert game_map.properties == {"ruleset": "3d-rpg", "round_limit": "12"}
    assert (game_map.tiles, game_map.objects, game_map.warnings) == (33, 7, ())
