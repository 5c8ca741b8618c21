"""The many ways in which Tiled saves the same map."""

import base64
import gzip
import json
import struct
import subprocess
import sys
import zlib

import pytest
import zstandard

from game.board.blocks import Bounds
from game.files.tiled import load_map, looks_like_tiled
from tests.tiled.samples import JSON_MAP, XML_MAP
from tests.tiled.tmx import TILESET, csv, element, gids, layer, load, surfaces, tile, tileset, tmx, warnings, write

DRAWING = "ce s."
PACKED = struct.pack("<4I", *gids(DRAWING))


def columns(game_map):
    return dict(game_map.board.columns)


def encoded(packed, **attributes):
    return element("data", f"\n  {base64.b64encode(packed).decode()}\n", encoding="base64", **attributes)


@pytest.mark.parametrize(
    "data",
    [
        encoded(PACKED),
        encoded(zlib.compress(PACKED), compression="zlib"),
        encoded(gzip.compress(PACKED, mtime=0), compression="gzip"),
        encoded(zstandard.compress(PACKED), compression="zstd"),
        element("data", '<tile gid="1"/><tile gid="2"/><tile gid="3"/><tile/>'),
        element("data", csv([1 | 0x80000000, 2 | 0x60000000, 3 | 0x10000000, 0]), encoding="csv"),
    ],
    ids=["base64", "zlib", "gzip", "zstd", "elements", "flipped"],
)
def test_every_encoding_gives_the_same_board(tmp_path, data):
    found = load(tmp_path, element("layer", data, width=2, height=2))
    assert columns(found) == columns(load(tmp_path, layer(DRAWING)))


def test_json_and_xml_give_the_same_map(tmp_path):
    from_xml = load_map(write(tmp_path / "a", XML_MAP))
    from_json = load_map(write(tmp_path / "b", json.dumps(JSON_MAP)))
    assert columns(from_json) == columns(from_xml)
    assert (from_json.units, from_json.areas) == (from_xml.units, from_xml.areas)
    assert from_json.properties == from_xml.properties == {"ruleset": "pvp-rp", "fog": "true"}
    assert surfaces(from_json, 1, 0) == [(0, "earth"), (1.5, "concrete")]


def test_json_from_before_tiled_1_2(tmp_path):
    old = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"}
    old["tilesets"] = [{"firstgid": 1, "tileproperties": {"0": {"terrain": "sand"}}}]
    old["layers"] = [{"type": "tilelayer", "width": 1, "height": 1, "data": [1], "properties": {"level": "3"}}]
    assert surfaces(load_map(write(tmp_path / "old.json", json.dumps(old)))) == [(3, "sand")]


@pytest.mark.parametrize(
    "content",
    [
        XML_MAP.encode("utf-8-sig"),
        XML_MAP.replace("UTF-8", "UTF-16").encode("utf-16"),
        XML_MAP.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><!-- <old> --><map').encode(),
        json.dumps(JSON_MAP).encode("utf-8-sig"),
    ],
    ids=["bom", "utf-16", "doctype", "json-bom"],
)
def test_byte_order_marks_and_old_headers(tmp_path, content):
    assert looks_like_tiled(content)
    assert load_map(write(tmp_path / "map", content)).tiles == 4


def test_an_infinite_map_is_its_painted_area_and_keeps_its_numbering(tmp_path):
    def chunk(drawing, x, y):
        return element("chunk", csv(gids(drawing)), x=x, y=y, width=2, height=2)

    painted = element("layer", element("data", chunk(".. .c", -4, -2), chunk("s. ..", 2, 0), encoding="csv"))
    game_map = load(tmp_path, painted, element("layer", element("data", encoding="csv")), infinite=1)
    assert game_map.board.bounds == Bounds(-3, -1, 6, 2)
    assert list(game_map.board.columns) == [(-3, -1), (2, 0)]


@pytest.mark.parametrize(
    ("source", "content"),
    [
        ("art/tiles.tsx", TILESET),
        ("art\\tiles.xml", TILESET),
        ("art/tiles.tsj", json.dumps({"type": "tileset", "tiles": [{"id": 0, "type": "concrete"}]})),
    ],
    ids=["xml", "backslash", "json"],
)
def test_external_tilesets(tmp_path, source, content):
    write(tmp_path / source.replace("\\", "/"), content)
    game_map = load(tmp_path, layer("c"), tiles=element("tileset", firstgid=1, source=source))
    assert surfaces(game_map) == [(0, "concrete")]


def test_a_tile_belongs_to_the_last_tileset_that_starts_at_or_before_it(tmp_path):
    tiles = tileset(tile(1, "swamp"), firstgid=2) + tileset(tile(0, "water"))
    game_map = load(tmp_path, layer("cs"), tiles=tiles)
    assert [surfaces(game_map, x) for x in range(2)] == [[(0, "water")], [(0, "swamp")]]


def test_a_sheet_that_has_grown_has_more_tiles_than_it_declares(tmp_path):
    write(tmp_path / "sheet.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 64, 16))
    tiles = tileset(element("image", source="sheet.png", width=16, height=16), tilecount=1)
    assert surfaces(load(tmp_path, layer("w"), tiles=tiles)) == [(0, "earth")]


def test_a_missing_image_is_a_warning(tmp_path):
    tiles = tileset(element("image", source="gone.png"), tile(0, "sand"))
    [warning] = warnings(load(tmp_path, layer("c"), tiles=tiles))
    assert '"gone.png" is missing' in warning


def test_a_tiles_collision_shapes_are_not_objects(tmp_path):
    tiles = tileset('<tile id="0" type="sand"><objectgroup><object type="unit"/></objectgroup></tile>')
    assert load(tmp_path, layer("c"), tiles=tiles).objects == 0


@pytest.mark.parametrize(
    "text",
    [
        tmx()[:60],
        "<?xml version",
        "<map",
        TILESET,
        "<template><obj",
        '{ "compressionlevel":-1,\n "hei',
        '{"type":"map"}',
    ],
)
def test_tiled_files_are_known_even_when_cut_off(text):
    assert looks_like_tiled(text.encode())


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'name = "Range"\nmap = "range.tmx"\n',
        b"[[unit]]\n",
        b"<Foot Soldier>\nMP: 4\n",
        b'{"format": "highground-save", "board": {"height": 3, "layers": []}}',
        b'{"name": "other"}',
        b'<?xml version="1.0"?><svg width="1"/>',
        b"\x89PNG\xff\xfe",
    ],
)
def test_other_files_are_not_taken_for_tiled(data):
    assert not looks_like_tiled(data)


def test_importing_the_loader_does_not_start_pygame():
    script = "import sys, game.files.tiled; print({'pygame', 'pytmx', 'zstandard'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
