"""A map past a limit is refused before its tiles are decoded, and without much memory."""

import json
import subprocess
import sys
import tracemalloc

import pytest

from game.files.checks import check
from game.files.disk import MEGABYTE
from game.files.sources import Kind, identify
from game.files.tiled import grids, load_map
from tests.tiled.large import FORMS, bomb, crowd, document, endless, pile, spelled, square
from tests.tiled.tmx import objects, refusal, tmx, write

BOTH = ["csv", "json"]


@pytest.fixture
def decoded(monkeypatch):
    """The size of each layer or chunk that has been decoded."""
    sizes, decode = [], grids.decode

    def counted(data, chunk):
        sizes.append(chunk.width * chunk.height)
        return decode(data, chunk)

    monkeypatch.setattr(grids, "decode", counted)
    return sizes


def refused(path):
    """The one message that `check` gives, and the most megabytes that it holds."""
    tracemalloc.start()
    try:
        [problem] = check(path).problems
        return problem.message, tracemalloc.get_traced_memory()[1] / MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("form", FORMS)
def test_one_cell_too_wide(tmp_path, decoded, form):
    [problem] = refusal(write(tmp_path / "map", square(form, 513)))
    assert problem.message.startswith("the map is 513 x 513 cells and the limit is 512 x 512")
    assert not decoded


@pytest.mark.parametrize("form", BOTH)
def test_a_long_file_is_refused_by_its_ends(tmp_path, form):
    message, peak = refused(write(tmp_path / "map", square(form, 3000)))
    assert message.startswith("the map is 3000 x 3000 cells")
    assert peak < 8, "the file has 17"


def test_the_size_of_a_tileset_or_a_layer_is_not_the_maps(tmp_path):
    header = '{"editorsettings": {"chunksize": {"height": 900, "width": 900}}, ' + square("json", 2)[1:-1]
    long = header + ', "notes": [{"text": "%s", "width": 900}], "other": {"height": 900}}' % ("a" * MEGABYTE)
    assert load_map(write(tmp_path / "map", long)).tiles == 4


def test_a_file_over_the_limit_is_not_read(tmp_path):
    with write(tmp_path / "map", square("json", 2)).open("ab") as file:
        file.truncate(65 * MEGABYTE)
    message, peak = refused(tmp_path / "map")
    assert message.startswith("the file is over 64 MB")
    assert peak < 8


@pytest.mark.parametrize("form", ["zlib", "json-zlib"])
def test_a_bomb_is_not_inflated(tmp_path, form):
    message, peak = refused(write(tmp_path / "map", bomb(form, 8)))
    assert "need 4 tiles, but the data holds more" in message
    assert peak < 2


def test_a_layer_may_not_be_much_larger_than_its_map(tmp_path, decoded):
    text = square("zlib", 2).replace('"Level 0" height="2" width="2"', '"Level 0" height="5000" width="5000"')
    [problem] = refusal(write(tmp_path / "map", text))
    assert problem.message.startswith('layer "Level 0": it is 5000 x 5000 cells and the limit is 512 x 512')
    assert not decoded


@pytest.mark.parametrize("form", [*BOTH, "zlib", "json-zlib"])
def test_an_infinite_map_with_too_many_chunks(tmp_path, decoded, form):
    [problem] = refusal(write(tmp_path / "map", endless(form, 640)))
    assert problem.message.startswith('layer "Level 0": too many cells are painted, as the limit is 512 x 512')
    assert not decoded


@pytest.mark.parametrize("form", BOTH)
def test_a_stray_tile_is_found_from_the_outermost_chunks(tmp_path, decoded, form):
    [problem] = refusal(write(tmp_path / "map", endless(form, 256, levels=3, stray=(16, -9600))))
    assert problem.message.startswith('layer "Level 2", cell 16,-9600: this tile stretches the map to 256 x 9856')
    assert len(decoded) <= 5


def test_the_largest_infinite_map_need_not_line_up_with_its_chunks(tmp_path):
    def chunk(x, y):
        gids = [int(8 <= x + i % 16 < 520 and 8 <= y + i // 16 < 520 and i % 8 in (0, 7)) for i in range(256)]
        return {"x": x, "y": y, "width": 16, "height": 16, "data": gids}

    chunks = json.dumps([chunk(x, y) for x in range(0, 528, 16) for y in range(0, 528, 16)])
    game_map = load_map(write(tmp_path / "map", document("json", 30, [("Ground", chunks)], infinite=True)))
    assert game_map.board.bounds == (8, 8, 512, 512)


@pytest.mark.parametrize("form", [*BOTH, "elements"])
def test_too_many_levels(tmp_path, decoded, form):
    [problem] = refusal(write(tmp_path / "map", square(form, 8, levels=40)))
    assert problem.message == 'layer "Level 33": level 33 is out of range; keep levels between 0 and 32'
    assert not decoded


@pytest.mark.parametrize("form", BOTH)
@pytest.mark.parametrize(
    ("maker", "size", "said"),
    [
        (crowd, [257], "more units than the limit of 256"),
        (crowd, [1025], 'layer "Units": the map has more units than the limit of 256'),
        (pile, [1, 1025], "more layers than the limit of 1,024"),
    ],
)
def test_too_many_things(tmp_path, decoded, form, maker, size, said):
    [problem] = refusal(write(tmp_path / "map", maker(form, *size)))
    assert said in problem.message
    assert not decoded


def test_too_many_objects(tmp_path):
    as_json = square("json", 2).replace('"objects": []', f'"objects": {json.dumps([{}] * 20_001)}')
    for text in (as_json, tmx(objects("<object/>" * 20_001))):
        [problem] = refusal(write(tmp_path / "map", text))
        assert "the limits are 256 units and 20,000 objects" in problem.message


def test_lines_are_counted_across_tile_data(tmp_path):
    text = document("elements", 2, [("Ground", spelled("elements", [1] * 4)), ("Level 40", "")])
    [problem] = refusal(write(tmp_path / "map", text))
    assert "Level 40" in text.splitlines()[problem.line - 1]


def test_a_long_save_is_known_wherever_its_mark_is(tmp_path):
    text = json.dumps({"height": 3, "board": "a" * 2 * MEGABYTE, "format": "highground-save"})
    assert identify(write(tmp_path / "save", text)).kind is Kind.SAVE


def test_a_refusal_does_not_start_pygame(tmp_path):
    script = "import sys, game.cli; print(game.cli.main(sys.argv[1:]), {'pygame', 'pytmx'} & set(sys.modules))"
    command = [sys.executable, "-c", script, "check", write(tmp_path / "map", crowd("csv", 257))]
    assert subprocess.run(command, capture_output=True, text=True, timeout=60).stdout == "2 set()\n"
