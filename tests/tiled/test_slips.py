"""The slips that a map maker makes, and what each warning says."""

import json

import pytest

from tests.tiled.tmx import (
    element,
    errors,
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

TILE = 'layer "Ground", cell 1,0, tile 0 of tileset "test": '
LAYER = 'layer "Ground": '
OBJECT = 'layer "Units", cell 0,0: '


def held(name, **members):
    return element("properties", element("property", properties(members), name=name, type="class"))


@pytest.mark.parametrize(
    ("painted", "said"),
    [
        (tile(0, "sand", terain="water"), "the property 'terain' is ignored; did you mean 'terrain'?"),
        (tile(0, "sand", Terrian="water"), "the property 'terrian' is ignored; did you mean 'terrain'?"),
        (tile(0, "sand", **{"Half Block": True}), "the property 'half block' is ignored; did you mean 'half'?"),
        (tile(0, "sand", uprigt=True), "the property 'uprigt' is ignored; did you mean 'upright'?"),
        (tile(0, "sand", Level=1), "the property 'level' is ignored here; set it on the layer"),
        (tile(0, "sand", fill=True), "the property 'fill' is ignored here; set it on the tile layer"),
        (tile(0, "unit", side="red"), "a tile of class 'unit' is only a picture on a tile layer; place it on"),
        (element("tile", held("block", terrain="sand"), id=0), "the property 'block.terrain' is ignored inside its"),
        (element("tile", held("terrain", kind="sand"), id=0), "the property 'terrain' is ignored, as it holds a class"),
    ],
    ids=lambda value: value[-30:],
)
def test_on_a_tile(tmp_path, painted, said):
    assert warnings(load(tmp_path, layer(".cc"), tiles=tileset(painted)))[0].startswith(TILE + said)


@pytest.mark.parametrize(
    ("part", "said"),
    [
        (layer("c", lvl=1), LAYER + "the property 'lvl' is ignored; did you mean 'level'?"),
        (layer("c", half=True), LAYER + "the property 'half' is ignored here; set it on a tile"),
        (layer("c", terrain="sand"), LAYER + "the property 'terrain' is ignored here; set it on a tile"),
        (layer("c", ruleset="pvp-rp"), LAYER + "the property 'ruleset' is ignored here; set it in Map > Map Prop"),
        (objects(side="red"), "layer \"Units\": the property 'side' is ignored here; set it on each object"),
        (objects(marker("deploy", team="red")), OBJECT + "the property 'team' is ignored; did you mean 'side'?"),
        (objects(unit(direction="east")), OBJECT + "the property 'direction' is ignored; did you mean 'facing'?"),
        (objects(marker("units")), OBJECT + "the class 'units' is ignored; did you mean 'unit'?"),
        (objects(marker("Deployment Zone")), OBJECT + "the class 'deployment zone' is ignored; did you mean 'deploy'?"),
        (objects(marker("", terrain="water")), OBJECT + "the property 'terrain' is ignored here; set it on a tile"),
        (objects(marker("", attributes={"name": "Deploy"})), OBJECT + "this object is called 'deploy' but has no"),
        (objects(marker("", type="unit")), OBJECT + "this object is called 'unit' but has no class"),
        (objects(marker("landmark", rounds=3)), OBJECT + "the property 'rounds' is ignored here; set it on an object"),
        (properties({"Rules": "pvp-rp"}), "the map property 'rules' is ignored; did you mean 'ruleset'?"),
    ],
    ids=lambda value: value[-30:],
)
def test_on_a_layer_an_object_or_the_map(tmp_path, part, said):
    [warning] = warnings(load(tmp_path, layer("c"), part))
    assert warning.startswith(said)


def test_on_a_tileset(tmp_path):
    [warning] = warnings(load(tmp_path, layer("c"), tiles=tileset(properties({"half": True}), tile(0, "sand"))))
    assert warning.startswith("tileset \"test\": the property 'half' is ignored here; set it on a tile")


def test_a_class_default_does_not_hide_a_slip(tmp_path):
    types = [{"name": "deploy", "members": [{"name": "side", "value": "blue"}]}]
    write(tmp_path / "a.tiled-project", json.dumps({"propertyTypes": types}))
    [warning] = warnings(load(tmp_path, layer("c"), objects(marker("deploy", sied="red"))))
    assert warning.endswith("did you mean 'side'?")


@pytest.mark.parametrize(
    "part",
    [
        objects(unit(size=2, team="night watch")),
        objects(marker("", attributes={"gid": 7})),
        objects(marker("chest", level=3, side="left")),
        properties({"level": 3}),
        held("options", fog=True),
    ],
    ids=["beside the real name", "a block as a prop", "another class", "a map's level", "options"],
)
def test_what_is_no_slip(tmp_path, part):
    assert warnings(load(tmp_path, layer("c"), part)) == []


def test_a_terrain_stored_as_a_number_asks_for_its_project(tmp_path):
    [message] = errors(tmp_path, layer(".c"), tiles=tileset(tile(0, terrain=2)))
    assert message.startswith(TILE + "the terrain is the number '2'; keep the Tiled project")
