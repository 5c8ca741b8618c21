"""A map means the same in every form that it is saved in, and from every place."""

import json
import os
import re
import shutil
import subprocess
import unicodedata
from pathlib import Path

import pytest

from game.files.tiled import load_map
from tests.tiled.large import document, spelled
from tests.tiled.tmx import element, layer, load, objects, surfaces, tile, tileset, unit, warnings, write
from tests.tiled.village import assert_is_the_village, typed, write_village

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
CODINGS = {"elements": "", "base64": ' encoding="base64"', "zlib": ' encoding="base64" compression="zlib"'}


@pytest.fixture
def village(tmp_path):
    return write_village(tmp_path / "my game")


def rewrite(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"))
    assert count
    return write(path, text)


def recode(path, form, infinite=False, flips=0):
    def data(old):
        gids = [gid and gid | flips for gid in map(int, old[1].split(","))]
        text = spelled(form, gids)
        if infinite:
            rows = (
                element("chunk", spelled(form, gids[y * 4 : y * 4 + 4]), x=0, y=y, width=4, height=1) for y in range(3)
            )
            text = "".join(rows)
        return f"""<data{CODINGS.get(form, ' encoding="csv"')}>{text}</data>"""

    rewrite(path, "<map ", f'<map infinite="{int(infinite)}" ')
    return rewrite(path, r'<data encoding="csv">(.*?)</data>', data)


def export(source, target, *options):
    kind = "tileset" if source.suffix == ".tsx" else "map"
    form = "json" if target.suffix.endswith("j") else target.suffix[1:]
    settings = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(source.parent))
    env = os.environ | settings | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    subprocess.run(["tiled", *options, f"--export-{kind}", form, source, target], env=env, check=True, timeout=60)
    return target


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("form", ["csv", *CODINGS])
def test_every_encoding_flipped_and_in_chunks(village, form, infinite):
    assert_is_the_village(load_map(recode(village, form, infinite, flips=0xE0000000)))


def test_isometric(tmp_path):
    assert_is_the_village(load_map(write_village(tmp_path, isometric=True)))


def test_class_in_place_of_type(village):
    for path in (village, *village.parents[1].rglob("*.t[s]x"), *village.parents[1].rglob("guard.tx")):
        rewrite(path, r"(<(?:object|tile) [^>]*)\btype=", r"\1class=")
    assert_is_the_village(load_map(village))


@needs_tiled
@pytest.mark.parametrize(
    ("target", "form", "infinite", "options"),
    [
        ("out.tmx", "elements", False, ["--minimize"]),
        ("out.tmx", "zlib", True, ["--embed-tilesets", "--detach-templates"]),
        ("out.tmj", "csv", False, []),
        ("out.tmj", "csv", True, ["--embed-tilesets", "--minimize"]),
        ("out.tmj", "zlib", True, ["--detach-templates", "--resolve-types-and-properties"]),
    ],
)
def test_as_tiled_saves_it(village, target, form, infinite, options):
    assert_is_the_village(load_map(export(recode(village, form, infinite), village.with_name(target), *options)))


@needs_tiled
def test_with_tilesets_as_tiled_saves_them_in_json(village):
    for path in list(village.parents[1].rglob("*.tsx")):
        export(path, path.with_suffix(".tsj")).replace(path)
    assert_is_the_village(load_map(village))


def test_with_templates_and_object_types_in_json(village):
    home = village.parents[1]
    idol = {"tileset": {"firstgid": 7, "source": "../art work/idols.tsx"}, "type": "template"}
    write(home / "kit/idol.tx", json.dumps(idol | {"object": {"name": "idol", "gid": 10, "width": 16, "height": 16}}))
    kinds = {
        "unit": [("sheet", "stock", ""), ("side", "blue", ""), ("facing", 2, "Facing")],
        "deploy": [("side", "blue", "")],
        "step": [("terrain", "concrete", ""), ("half", True, "")],
    }
    types = [
        {"name": name, "properties": [{"name": n, "value": value, "propertytype": enum} for n, value, enum in members]}
        for name, members in kinds.items()
    ]
    write(home / "objecttypes.xml", json.dumps(types))
    assert_is_the_village(load_map(village))


def test_object_types_beside_a_map_need_no_project(tmp_path):
    deep = '<objecttype name="pit"><property name="terrain" default="swamp"/></objecttype>'
    write(tmp_path / "objecttypes.xml", element("objecttypes", deep))
    assert surfaces(load(tmp_path, layer("c"), tiles=tileset(tile(0, "Pit")))) == [(0, "swamp")]


def test_lost_object_types_are_a_warning(tmp_path):
    write(tmp_path / "a.tiled-project", '{"objectTypesFile": "gone.xml"}')
    [warning] = warnings(load(tmp_path, layer("c")))
    assert warning.startswith('object types "gone.xml": their defaults are not used')


def test_a_newer_project_does_not_miss_its_object_types(tmp_path):
    types = [{"name": "unit", "useAs": ["object"], "members": []}]
    write(tmp_path / "a.tiled-project", json.dumps({"objectTypesFile": "gone.xml", "propertyTypes": types}))
    assert warnings(load(tmp_path, layer("c"))) == []


def test_maps_groups_and_layers_take_the_defaults_of_their_class(tmp_path):
    classes = {"Battle": ("ruleset", "dark-order"), "Upstairs": ("level", 2), "Hill": ("fill", True)}
    types = [{"name": name, "members": [{"name": key, "value": value}]} for name, (key, value) in classes.items()]
    write(tmp_path / "a.tiled-project", json.dumps({"propertyTypes": types}))
    game_map = load(
        tmp_path, element("group", layer("s", attributes={"class": "Hill"}), class_="Upstairs"), class_="Battle"
    )
    assert game_map.properties == {"ruleset": "dark-order"}
    assert [block.level for block in game_map.board.column(0, 0)] == [0, 1, 2]


def test_every_type_of_property(tmp_path):
    flags = {"name": "Moods", "storageType": "int", "valuesAsFlags": True, "values": ["wet", "dark", "cold"]}
    write(tmp_path / "a.tiled-project", json.dumps({"propertyTypes": [flags]}))
    entries = [
        element("property", "one\ntwo", name="lines"),
        typed("count", "int", 3),
        typed("share", "float", 0.5),
        typed("lit", "bool", "true"),
        typed("sky", "color", "#ff102030"),
        typed("notes", "file", "a\\..\\b.txt"),
        typed("boss", "object", 7),
        typed("moods", "int", 5, propertytype="Moods"),
        element("property", element("properties", typed("fog", "bool", "true")), name="options", type="class"),
        element("property", '<item type="int" value="1"/><item value="b"/>', name="list", type="list"),
    ]
    assert load(tmp_path, element("properties", *entries), layer("c")).properties == {
        "lines": "one\ntwo",
        "count": "3",
        "share": "0.5",
        "lit": "true",
        "sky": "#ff102030",
        "notes": "b.txt",
        "boss": "7",
        "moods": "wet,cold",
        "options.fog": "true",
        "list": "1, b",
    }


@pytest.mark.parametrize(
    "spell",
    [
        lambda path, _: path.replace("/", "\\"),
        lambda path, _: path.upper(),
        lambda path, _: unicodedata.normalize("NFD", path),
        lambda path, _: f"./nowhere/../{path}",
        lambda path, folder: (folder / path).resolve().as_posix(),
    ],
    ids=["backslashes", "letter-case", "accents", "dots", "absolute"],
)
def test_any_spelling_of_a_path(village, spell):
    rewrite(village, r'(?:(?<=source=")|(?<=template="))[^"]*', lambda old: spell(old[0], village.parent))
    assert_is_the_village(load_map(village))


@pytest.mark.parametrize("name", ["../maps/village.tmx", "../kit/../maps/./village.tmx"])
def test_from_another_working_directory(village, monkeypatch, name):
    monkeypatch.chdir(village.parents[1] / "art work")
    assert_is_the_village(load_map(Path(name)))


def test_through_a_link_to_the_map(village, tmp_path):
    (tmp_path / "link.tmx").symlink_to(village)
    assert_is_the_village(load_map(tmp_path / "link.tmx"), "my game/maps/sheets/")


def test_through_a_link_to_its_folder(village, tmp_path):
    (tmp_path / "link").symlink_to(village.parent)
    assert_is_the_village(load_map(tmp_path / "link" / village.name))


@pytest.mark.parametrize("name", ["maps", "maps/village.tmx", "art work", "art work/ground.tsx"])
def test_with_a_part_kept_elsewhere_behind_a_link(village, tmp_path, name):
    part = village.parents[1] / name
    part.symlink_to(part.rename(tmp_path / "elsewhere"))
    assert_is_the_village(load_map(village))


@pytest.mark.parametrize("source", [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"])
def test_tileds_own_tileset_is_decoration(tmp_path, source):
    tiles = tileset(tile(0, "sand")) + element("tileset", firstgid=2, source=source)
    game_map = load(tmp_path, layer("c"), layer("e", level=1), objects(unit()), tiles=tiles)
    assert (surfaces(game_map), game_map.warnings) == ([(0, "sand")], ())


@pytest.mark.parametrize("data", ["1,<!-- </chunk> -->3", "<![CDATA[1,3]]>", "1,&#10;3", "\r\n1,\r\n3\r\n"])
def test_xml_inside_tile_data(tmp_path, data):
    painted = element("layer", f'<!-- <data>9</data> --><data encoding="csv">{data}</data >', width=2, height=1)
    assert surfaces(load(tmp_path, painted), 1) == [(0, "sand")]


def test_chunks_that_another_program_spelled(tmp_path):
    usual = element("chunk", '<tile gid="1"/>', x=-1, y=0, width=1, height=1)
    other = "<chunk height='1' width='2' y='0' x='0'><tile/><tile gid='3'></tile></chunk>"
    game_map = load(tmp_path, element("layer", element("data", usual, other)), infinite=1)
    assert [surfaces(game_map, x) for x in (-1, 0, 1)] == [[(0, "concrete")], [], [(0, "sand")]]


@pytest.mark.parametrize("data", ["[3.0]", '["3"]', '"Aw\\nAA\\u0041A=="'])
def test_json_tiles_that_another_program_spelled(tmp_path, data):
    form = "json" if data.startswith("[") else "json-zlib"
    text = document(form, 1, [("Ground", data)]).replace('"zlib"', '""')
    assert surfaces(load_map(write(tmp_path / "map", text))) == [(0, "sand")]
