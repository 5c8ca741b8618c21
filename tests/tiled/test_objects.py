"""Units, areas and the map's own properties."""

import json

import pytest

from game.board.space import Direction
from game.files.tiled import MapUnit
from tests.tiled.tmx import (
    TILESET,
    element,
    errors,
    group,
    layer,
    load,
    marker,
    objects,
    properties,
    tile,
    tileset,
    unit,
    warnings,
    write,
)

FIELD = layer("cccc " * 4)


def cell_of(game_map):
    [only] = game_map.units
    return only.x, only.y


def test_a_unit(tmp_path):
    ash = unit(" Ash ", attributes={"type": " Unit", "x": 40, "y": 24}, side=" Red", sheet="Ash.txt", Facing="EAST")
    game_map = load(tmp_path, FIELD, objects(ash, marker("tree")))
    assert game_map.units == (MapUnit("Ash", "red", "Ash.txt", 2, 1, None, Direction.EAST, 'layer "Units", cell 2,1'),)
    assert (game_map.objects, game_map.warnings) == (2, ())


def test_unnamed_units_get_ids_that_no_other_has(tmp_path):
    game_map = load(tmp_path, FIELD, objects(unit(""), unit(""), unit("Red-1"), unit("", side="blue")))
    assert [entry.id for entry in game_map.units] == ["red-2", "red-3", "Red-1", "blue-1"]


@pytest.mark.parametrize(
    ("units", "z"),
    [
        (objects(unit()), None),
        (objects(unit(level="0"), level=2), 0),
        (objects(unit(level=0.5)), 0.5),
        (objects(unit(), level=2), 2),
        (group(objects(unit()), name="Level 2"), 2),
    ],
)
def test_a_units_level_is_its_own_or_else_its_layers(tmp_path, units, z):
    assert load(tmp_path, FIELD, units).units[0].z == z


def test_a_unit_on_the_level_of_a_half_block_stands_on_it(tmp_path):
    assert load(tmp_path, FIELD, layer("h", level=1), objects(unit(), level=1)).units[0].z == 0.5


@pytest.mark.parametrize(
    ("attributes", "cell"),
    [
        ({"x": 16, "y": 32}, (1, 2)),
        ({"x": -1, "y": 0}, (-1, 0)),
        ({"x": 12, "y": 28, "width": 16, "height": 16}, (1, 2)),
        ({"x": 32, "y": 32, "width": 16, "height": 16, "rotation": 90}, (1, 2)),
        ({"x": 16, "y": 32, "width": 16, "height": 16, "gid": 8}, (1, 1)),
        ({"x": 16, "y": 32, "gid": 8 | 1 << 31}, (1, 1)),
        ({"x": 16, "y": 32, "gid": 8, "rotation": 90}, (1, 2)),
    ],
)
def test_a_point_rectangle_or_tile_is_placed_by_its_centre(tmp_path, attributes, cell):
    assert cell_of(load(tmp_path, FIELD, objects(unit(attributes=attributes)))) == cell


def test_a_tilesets_alignment_moves_the_centre(tmp_path):
    tiles = tileset(tile(0), objectalignment="topright")
    assert cell_of(load(tmp_path, objects(unit(attributes={"x": 32, "y": 32, "gid": 1})), tiles=tiles)) == (1, 2)


def test_layer_and_group_offsets_add_up(tmp_path):
    shifted = group(objects(unit(), attributes={"offsetx": 16.5}), attributes={"offsetx": 16, "offsety": 16})
    assert cell_of(load(tmp_path, FIELD, shifted)) == (2, 1)


@pytest.mark.parametrize(
    ("units", "cell"),
    [
        (objects(unit(attributes={"x": 40, "y": 24})), (2, 1)),
        (objects(unit(attributes={"x": 48, "y": 32, "width": 32, "height": 16, "gid": 8})), (2, 1)),
        (objects(unit(attributes={"x": 40, "y": 24}), attributes={"offsety": -16}), (1, 0)),
    ],
)
def test_an_isometric_map_measures_both_axes_in_tile_heights(tmp_path, units, cell):
    assert cell_of(load(tmp_path, FIELD, units, orientation="isometric", tilewidth=32)) == cell


def test_a_tile_object_inherits_its_tiles_class_and_properties(tmp_path):
    tiles = TILESET + tileset(tile(0, "unit", side="blue", sheet="soldier"), firstgid=20)
    [found] = load(tmp_path, objects(marker("", attributes={"gid": 20}, sheet="scout")), tiles=tiles).units
    assert (found.side, found.sheet) == ("blue", "scout")


def test_an_instance_overrules_its_template_whose_paths_start_from_its_own_folder(tmp_path):
    write(tmp_path / "kit/people.tsx", tileset(tile(0, "unit", facing="west")))
    sheet = '<properties><property name="sheet" type="file" value="orc.txt"/><property name="side" value="red"/>'
    orc = element("object", sheet, "</properties>", name="Orc", gid=1, width=16, height=16)
    write(tmp_path / "kit/orc.tx", element("template", element("tileset", firstgid=1, source="people.tsx"), orc))
    instance = element("object", properties({"side": "blue"}), template="kit/orc.tx", x=16, y=32)
    [found] = load(tmp_path, FIELD, objects(instance)).units
    assert found == MapUnit("Orc", "blue", "kit/orc.txt", 1, 1, None, Direction.WEST, 'layer "Units", cell 1,1')


def test_class_defaults_and_enums_come_from_a_project_above_the_map(tmp_path):
    members = [{"name": "sheet", "value": "soldier"}, {"name": "facing", "value": ""}]
    types = [
        {"type": "class", "name": "unit", "members": [*members, {"name": "side", "propertyType": "Side", "value": 1}]},
        {"type": "class", "name": "Deck", "members": [{"name": "level", "type": "int", "value": 2}]},
        {"type": "enum", "name": "Side", "storageType": "int", "values": ["red", "blue"]},
    ]
    write(tmp_path / "game.tiled-project", json.dumps({"propertyTypes": types}))
    game_map = load(tmp_path / "maps", layer("c", attributes={"class": "Deck"}), objects(marker("unit")))
    assert [(found.side, found.sheet, found.facing) for found in game_map.units] == [("blue", "soldier", None)]
    assert game_map.board.column(0, 0)[0].level == 2


def test_a_broken_project_is_a_warning(tmp_path):
    write(tmp_path / "game.tiled-project", "{")
    assert "class defaults are not used" in warnings(load(tmp_path, FIELD))[0]


def test_objects_on_an_ignored_layer_are_only_counted(tmp_path):
    game_map = load(tmp_path, FIELD, objects(marker("unit"), ignore=True))
    assert (game_map.units, game_map.objects) == ((), 1)


def test_all_faults_of_units_are_listed_at_once(tmp_path):
    faulty = [marker("unit"), unit("a", facing="nroth", level="up"), unit("A", attributes={"x": 24})]
    assert errors(tmp_path, FIELD, objects(*faulty)) == [
        "layer \"Units\", cell 0,0: the unit has no side; give it a 'side' property, such as red",
        "layer \"Units\", cell 0,0: the unit has no sheet; give it a 'sheet' property, such as soldier",
        "layer \"Units\", cell 0,0: the level is 'up'; make it a number such as 0, 1 or 2",
        "layer \"Units\", cell 0,0: the unit cannot face 'nroth'; did you mean 'north'?",
        'layer "Units", cell 1,0: the unit at layer "Units", cell 0,0 is also named \'A\'; rename one',
    ]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (marker("unti"), "did you mean 'unit'?"),
        (unit(faceing="east"), "did you mean 'facing'?"),
        (marker("", sheet="soldier"), "set its class to 'unit'"),
        (marker("deploy", attributes={"x": 900}), "off the map"),
    ],
)
def test_a_likely_slip_is_a_warning(tmp_path, entry, said):
    [warning] = warnings(load(tmp_path, FIELD, objects(entry)))
    assert said in warning


def test_areas_keep_their_names_and_properties(tmp_path):
    hill = marker("Objective", attributes={"name": "Hill"}, goal="hold", Rounds=3)
    areas = load(tmp_path, FIELD, objects(marker("deploy", side="red"), hill, marker("check"))).areas
    assert [area.kind for area in areas] == ["deploy", "objective", "check"]
    assert (areas[1].name, areas[1].properties) == ("Hill", {"goal": "hold", "rounds": "3"})


@pytest.mark.parametrize(
    ("shape", "box", "drawing"),
    [
        ("<point/>", (20, 20, 0, 0), ".... .#.. .... ...."),
        ("", (15, 17, 34, 30), ".... .##. .##. ...."),
        ("", (48, -99, 999, 131), "...# ...# .... ...."),
        ("<ellipse/>", (0, 0, 64, 64), ".##. #### #### .##."),
        ('<polygon points="0,0 50,0 0,50"/>', (0, 0, 0, 0), "###. ##.. #... ...."),
    ],
)
def test_an_area_covers_the_cells_whose_centres_it_holds(tmp_path, shape, box, drawing):
    attributes = dict(zip(("x", "y", "width", "height"), box, strict=True))
    [area] = load(tmp_path, FIELD, objects(marker("deploy", shape, attributes=attributes))).areas
    marked = [(x, y) for y, row in enumerate(drawing.split()) for x, mark in enumerate(row) if mark == "#"]
    assert list(area.cells) == marked


def test_map_properties_of_every_type_become_text(tmp_path):
    written = """<properties>
        <property name=" Ruleset " value=" PVP-RP "/><property name="indoors" type="bool" value="true"/>
        <property name="height" type="int" value="30"/><property name="tint" type="color" value=""/>
        <property name="description">Two
lines</property>
        <property name="waves" type="list"><item type="int" value="1"/><item value="two"/></property>
        <property name="options" type="class" propertytype="Options">
          <properties><property name="fog" type="bool" value="false"/></properties></property>
    </properties>"""
    assert load(tmp_path, written, FIELD).properties == {
        "ruleset": "PVP-RP",
        "indoors": "true",
        "height": "30",
        "tint": "",
        "description": "Two\nlines",
        "waves": "1, two",
        "options.fog": "false",
    }
