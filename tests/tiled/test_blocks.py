"""How tiles and layers become blocks."""

import pytest

from game.board.blocks import Block, Bounds, Terrain
from tests.tiled.tmx import errors, group, layer, load, surfaces, tile, tileset, warnings


def test_each_terrain_is_ground_at_height_0_and_x_runs_east(tmp_path):
    game_map = load(tmp_path, layer("ces wm."), width=3, height=2)
    assert game_map.board.bounds == Bounds(0, 0, 3, 2)
    assert {cell: surfaces(game_map, *cell) for cell in game_map.board.columns} == {
        (0, 0): [(0, "concrete")],
        (1, 0): [(0, "earth")],
        (2, 0): [(0, "sand")],
        (0, 1): [(0, "water")],
        (1, 1): [(0, "swamp")],
    }
    assert (game_map.tiles, game_map.warnings) == (5, ())


@pytest.mark.parametrize(
    "sand",
    [
        tile(0, "Sand"),
        tile(0, **{" Terrain ": " SAND "}),
        tile(0, "water", terrain="sand"),
        '<tile id="0" class="sand"/>',
    ],
)
def test_terrain_is_a_property_or_else_the_class_in_any_case(tmp_path, sand):
    assert surfaces(load(tmp_path, layer("c"), tiles=tileset(sand))) == [(0, "sand")]


@pytest.mark.parametrize(
    ("upper", "level"),
    [
        (layer("c", level=2), 2),
        (layer("c", LEVEL=" 2 "), 2),
        (layer("c", level=2.0), 2),
        (layer("c", "level 2"), 2),
        (layer("c", "Level 5", level=2), 2),
        (group(group(layer("c")), level=2), 2),
        (group(layer("c", level=2), level=5), 2),
        (group(layer("c"), name="Level 2"), 2),
        (layer("c", "Level 32"), 32),
        (layer("c", "Tile Layer 2"), 0),
    ],
)
def test_a_layers_level(tmp_path, upper, level):
    assert load(tmp_path, upper).board.column(0, 0) == (Block(level, Terrain.CONCRETE),)


def test_the_space_under_a_layer_is_open(tmp_path):
    bridge = load(tmp_path, layer("ww"), layer("c.", level=2), layer(".c", level=1))
    assert surfaces(bridge, 0) == [(0, "water"), (2, "concrete")]
    assert surfaces(bridge, 1) == [(1, "concrete")]


def test_fill_reaches_down_to_the_block_below_or_to_level_0(tmp_path):
    board = load(tmp_path, layer("w.w"), layer("..c", level=2), layer("sss", level=4, fill=True)).board
    terrains = [{block.level: block.terrain for block in board.column(x, 0)} for x in range(3)]
    assert terrains[0] == {0: "water", 1: "sand", 2: "sand", 3: "sand", 4: "sand"}
    assert terrains[1] == dict.fromkeys(range(5), "sand")
    assert terrains[2] == {0: "water", 2: "concrete", 3: "sand", 4: "sand"}


def test_fill_leaves_no_slit_over_a_half_block_and_only_its_top_is_half(tmp_path):
    board = load(tmp_path, layer("h", level=1), group(layer("h", level=3), fill="yes")).board
    assert [(block.level, block.half) for block in board.column(0, 0)] == [(1, False), (2, False), (3, True)]


def test_paving_a_filled_hill_does_not_hollow_it(tmp_path):
    board = load(tmp_path, layer("e", level=2, fill=True), layer("c", level=2)).board
    assert [block.terrain for block in board.column(0, 0)] == ["earth", "earth", "concrete"]


def test_a_half_block_is_half_a_level_lower(tmp_path):
    assert surfaces(load(tmp_path, layer("c"), layer("h", level=1))) == [(0.5, "concrete")]


def test_the_uppermost_tile_with_a_terrain_decides(tmp_path):
    game_map = load(tmp_path, layer("cccv"), layer("sfvf"), layer("f..."))
    assert [surfaces(game_map, x) for x in range(4)] == [[(0, "sand")], [(0, "concrete")], [], []]
    assert game_map.warnings == ()


def test_tiles_without_terrain_are_earth_on_level_0_only_with_one_warning(tmp_path):
    game_map = load(tmp_path, layer("cff."), layer("ffff", level=1))
    assert [surfaces(game_map, x) for x in range(4)] == [[(0, "concrete")], [(0, "earth")], [(0, "earth")], []]
    [warning] = warnings(game_map)
    assert warning.startswith('layer "Ground", cell 1,0: tiles with no terrain count as earth')


def test_a_hidden_layer_counts_and_an_ignored_one_does_not(tmp_path):
    hidden = layer("c..", attributes={"visible": 0})
    game_map = load(tmp_path, hidden, layer(".c.", ignore=True), group(layer("..c", level="x"), ignore=True))
    assert list(game_map.board.columns) == [(0, 0)]
    assert game_map.tiles == 3


def test_equal_columns_are_one_object(tmp_path):
    board = load(tmp_path, layer("cs"), layer(".c")).board
    assert board.column(0, 0) is board.column(1, 0)


def test_no_ground_is_a_warning(tmp_path):
    [warning] = warnings(load(tmp_path, layer("v.")))
    assert "no ground" in warning


@pytest.mark.parametrize(
    ("ground", "tiles", "meant"),
    [
        (layer("c", levle=1), tile(0, "sand"), "did you mean 'level'?"),
        (layer("c", "Level_1"), tile(0, "sand"), "name it 'Level 1'"),
        (layer("c"), tile(0, terain="sand"), "did you mean 'terrain'?"),
        (layer("c"), tile(0, "sand", hlaf=True), "did you mean 'half'?"),
        (layer("c"), tile(0, "watter"), "did you mean 'water'?"),
    ],
)
def test_a_near_miss_is_a_warning(tmp_path, ground, tiles, meant):
    assert meant in warnings(load(tmp_path, ground, tiles=tileset(tiles)))[0]


def test_other_properties_and_classes_pass_in_silence(tmp_path):
    tiles = tileset(tile(0, "wall", terrain="sand", height=2, source="well"))
    assert load(tmp_path, layer("c", label="x", width=3), tiles=tiles).warnings == ()


def test_an_unknown_terrain_is_an_error_where_it_is_first_used(tmp_path):
    tiles = tileset(tile(0, terrain="concret"), tile(1, terrain="lava"))
    assert errors(tmp_path, layer(".. .c"), tiles=tiles) == [
        'layer "Ground", cell 1,1, tile 0 of tileset "test": '
        "there is no terrain 'concret'; did you mean 'concrete'?"
    ]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"level": "high"}, "the level is 'high'"),
        ({"level": "nan"}, "the level is 'nan'"),
        ({"level": 1.5}, "level 1.5 is not whole"),
        ({"level": -1}, "between 0 and 32"),
        ({"level": 33}, "between 0 and 32"),
        ({"fill": "perhaps"}, "make it true or false"),
    ],
)
def test_a_bad_layer_setting_is_an_error(tmp_path, settings, said):
    [message] = errors(tmp_path, layer("c", **settings))
    assert message.startswith('layer "Ground": ')
    assert said in message
