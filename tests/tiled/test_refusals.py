"""Maps that cannot be played, and what is said of each."""

import base64
import json
import random
import re
import zlib

import pytest
import zstandard

from game.engine.problems import InputError
from game.files.tiled import load_map
from tests.tiled.samples import JSON_MAP, XML_MAP
from tests.tiled.tmx import TILESET, element, errors, layer, load, marker, objects, refusal, tmx, unit, write


def raw_layer(text, width=2, height=2, encoding="csv", **attributes):
    return element(
        "layer", element("data", text, encoding=encoding, **attributes), name="g", width=width, height=height
    )


@pytest.mark.parametrize(
    ("content", "said", "line"),
    [
        ("", "not a Tiled map", None),
        ("<svg/>", "not a Tiled map", 1),
        (TILESET, "a Tiled tileset, not a map", 1),
        ('{"type": "template", "object": {}}', "a Tiled template, not a map", None),
        ("<map>\n<layer>\n</map>", "the XML is broken", 3),
        ('{"layers": [\n{', "the JSON is broken", 2),
        ('{"layers": 7}', "got `int` - at `$.layers`", None),
        ('{"layers": [], "tilesets": 7}', '"tilesets" should be a JSON list', None),
        ('<!DOCTYPE map [\n<!ENTITY a "b">]><map/>', "entity declarations", 2),
        ('<?xml version="1.0" encoding="runes"?><map/>', "save it as UTF-8", 1),
        ("<map>" + "<group>" * 500, "nests more than 100 deep", 1),
        ('{"tilesets":' + "[" * 5000, "the JSON cannot be read", None),
        (tmx(orientation="hexagonal"), "hexagonal", 2),
        (tmx(orientation="staggered"), "staggered", 2),
        (tmx(orientation="oblique"), "oblique", 2),
        (tmx(tilewidth=0), "tilewidth of 1 or more", 2),
        (tmx(width="wide"), "width is 'wide'", 2),
        (tmx(width=513), "the limit is 512 x 512", 2),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_is_one_error_with_its_name_and_line(tmp_path, content, said, line):
    path = write(tmp_path / "map.tmx", content)
    [problem] = refusal(path)
    assert said in problem.message
    assert (problem.file, problem.line) == (str(path), line)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "no such file" in refusal(tmp_path / "gone.tmx")[0].message
    assert "no such file" in refusal(tmp_path)[0].message


@pytest.mark.parametrize(
    ("part", "start"),
    [
        (raw_layer("1,2,3"), 'layer "g": 2 x 2 cells need 4 tiles, but the data holds 3'),
        (raw_layer("1,2,x,4"), 'layer "g": the tile data is damaged'),
        (raw_layer("1,2,-3,4"), 'layer "g": the tile data is damaged'),
        (raw_layer("1,2,99,0"), 'layer "g", cell 0,1: tile number 99 is in no tileset'),
        (raw_layer("AAAA", encoding="base64", compression="zlib"), 'layer "g": the tile data is damaged'),
        (raw_layer("AAAAAAAA", encoding="base64", compression="zstd"), 'layer "g": the tile data is damaged'),
        (raw_layer("AAAA", encoding="base64", compression="rar"), "layer \"g\": the tile compression 'rar'"),
        (raw_layer("", encoding="morse"), "layer \"g\": the tile encoding 'morse'"),
        (objects(element("object", id=4, template="u.tx")), 'layer "Units", object 4: template "u.tx": there is no'),
        (objects(element("object", id=4, x="inf")), "layer \"Units\", object 4: the object's x is 'inf'"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_layer_is_named(tmp_path, part, start):
    [message] = errors(tmp_path, part)
    assert message.startswith(start)


def test_a_fault_in_a_tileset_names_both_lines_and_not_every_tile(tmp_path):
    write(tmp_path / "t.tsx", "<tileset>\n\n\n\n<tile>")
    [problem] = refusal(write(tmp_path / "map.tmx", tmx(layer("ces"), tiles='<tileset firstgid="1" source="t.tsx"/>')))
    assert problem.message.startswith('tileset "t.tsx", line 5: the XML is broken')
    assert problem.line == 3


def test_faults_in_different_parts_are_listed_together(tmp_path):
    found = errors(tmp_path, layer("c", level="x"), raw_layer("1"), objects(unit(side="")))
    assert [message.split(":")[0] for message in found] == ['layer "Ground"', 'layer "g"', 'layer "Units", cell 0,0']


def test_the_largest_map_loads(tmp_path):
    game_map = load(tmp_path, raw_layer(",".join("1" * 512**2), 512, 512), width=512, height=512)
    assert len(game_map.board.columns) == 512**2


def test_a_stray_tile_far_out_on_an_infinite_map_is_pointed_at(tmp_path):
    chunks = [element("chunk", "1", x=x, y=0, width=1, height=1) for x in (-9000, 0, 1, 2)]
    [message] = errors(tmp_path, raw_layer("".join(chunks)), infinite=1)
    assert message.startswith('layer "g", cell -9000,0: this tile stretches the map to 9003 x 1 cells')


@pytest.mark.parametrize(("name", "compress"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_is_not_inflated_past_its_layer(tmp_path, name, compress):
    packed = base64.b64encode(compress(bytes(4_000_000))).decode()
    [message] = errors(tmp_path, raw_layer(packed, encoding="base64", compression=name))
    assert "need 4 tiles, but the data holds more" in message


def test_too_many_cells_are_refused_before_any_is_decoded(tmp_path):
    [message] = errors(tmp_path, *[raw_layer("", 512, 512)] * 97)
    assert "more cells than 96 layers" in message


def test_the_limit_on_units(tmp_path):
    assert len(load(tmp_path, objects(*[unit("")] * 256)).units) == 256
    assert errors(tmp_path, objects(*[unit("")] * 257)) == [
        'layer "Units", object ?: the map has more units than the limit of 256; remove some'
    ]


def test_the_limit_on_areas(tmp_path):
    everywhere = marker("deploy", attributes={"width": 9000, "height": 9000})
    [message] = errors(tmp_path, objects(*[everywhere] * 50), width=512, height=512)
    assert "the areas cover over" in message


ODD_TEXT = ["", "-1", "0", "0.5", "1e400", "nan", "4294967295", "9" * 30, "x", "..", "true", "class", "file", "é" * 300]
ODD_JSON = [*ODD_TEXT, None, True, -1, 2.5, 10**400, [], {}, [[]], [{}], {"0": 1}, "\0", "\ud800"]


def with_odd_bytes(rng):
    data = bytearray(rng.choice([XML_MAP, json.dumps(JSON_MAP)]).encode())
    start = rng.randrange(len(data))
    data[start : start + rng.choice([0, 1, 1, 20, len(data)])] = rng.randbytes(rng.randrange(3))
    return bytes(data)


def with_odd_attributes(rng):
    return re.sub(r'(?<==")[^"]*', lambda old: rng.choice(ODD_TEXT) if rng.random() < 0.03 else old[0], XML_MAP)


def with_odd_values(rng):
    def mutated(value):
        if rng.random() < 0.02:
            return rng.choice(ODD_JSON)
        if isinstance(value, dict):
            return {key: mutated(inner) for key, inner in value.items() if rng.random() > 0.01}
        return [mutated(inner) for inner in value] if isinstance(value, list) else value

    return json.dumps(mutated(JSON_MAP))


@pytest.mark.parametrize("mutant", [with_odd_bytes, with_odd_attributes, with_odd_values])
def test_a_mutated_map_loads_or_is_refused(tmp_path, mutant):
    rng = random.Random(1)
    outcomes = set()
    for _ in range(400):
        try:
            load_map(write(tmp_path / "map", mutant(rng)))
            outcomes.add("loaded")
        except InputError as error:
            assert str(error).encode().startswith(bytes(tmp_path))
            outcomes.add("refused")
    assert outcomes == {"loaded", "refused"}
