"""A map's own pictures on the blocks, and beside the game's."""

import base64

import pygame
import pytest

from game import api
from game.board.blocks import Block, Edit, Terrain
from game.draw.art.atlas import Atlas
from game.files.saves import read_save
from game.files.tiled import load_map
from tests.draw.studio import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    cell_hues,
    filled,
    from_above,
    from_the_corner,
    hue,
    save_image,
    sheet,
    tiles,
)
from tests.tiled.tmx import element, load, objects, properties, tile, unit, warnings

GRASS, BRICK, RUG, LAMP, KIT_WALL, KIT_VOID = range(1, 7)
FLOOR = tiles([[GRASS] * 3] * 3)


def middle(gid):
    return [[0, 0, 0], [0, gid, 0], [0, 0, 0]]


@pytest.fixture
def paint(tmp_path):
    """Green ground, red walls, a blue rug and a yellow lamp; and two tiles that the game draws."""
    image = save_image(tmp_path / "own.png", filled((16, 16), GREEN, RED, BLUE, YELLOW))
    own = sheet(image, tile(0, terrain="earth"), tile(1, terrain="concrete"), tile(3, upright=True))
    marks = properties({"game_art": True}), tile(0, terrain="concrete"), tile(1, terrain="void")
    kit = sheet(save_image(tmp_path / "kit.png", filled((16, 16), YELLOW, YELLOW)), *marks, firstgid=KIT_WALL)
    return lambda *layers: load(tmp_path, *layers, tiles=own + kit, width=3, height=3)


def test_a_block_wears_its_tile_on_the_top_and_both_sides(paint):
    seen = from_the_corner(paint(FLOOR, tiles(middle(BRICK), "Level 1")))
    assert [seen(1, 1, 2), seen(1.5, 1, 1), seen(1, 1.5, 1)] == [RED] * 3
    assert [seen(2, 2, 0), seen(2.5, 2, -1)] == [GREEN] * 2


def test_a_fill_takes_the_tile_above_it(paint):
    seen = from_the_corner(paint(FLOOR, tiles(middle(BRICK), "Level 3", fill=True)))
    assert [seen(1.5, 1, h) for h in (1, 3, 5)] == [RED] * 3


@pytest.mark.parametrize("name", ["Level 0", "Level 1", "Decoration"])
def test_a_decoration_lies_on_the_floor_at_or_beneath_its_level(paint, name):
    seen = from_the_corner(paint(FLOOR, tiles(middle(RUG), name), tiles(middle(BRICK), "Level 4")))
    assert (seen(1, 1, 0), seen(1, 1, 8)) == (BLUE, RED)


def test_a_decoration_painted_over_a_wall_lies_on_it_and_one_under_it_is_hidden(paint):
    wall, rug = tiles(middle(BRICK), "Level 1"), tiles(middle(RUG), "Decoration")
    assert from_the_corner(paint(FLOOR, wall, rug))(1, 1, 2) == BLUE
    assert from_the_corner(paint(FLOOR, rug, wall))(1, 1, 2) == RED


@pytest.mark.parametrize(
    "lamp", [tiles(middle(LAMP), "Props"), objects(element("object", gid=LAMP, x=16, y=32))], ids=["tile", "object"]
)
def test_a_prop_stands_up_from_the_corner_and_lies_in_its_cell_from_above(paint, lamp):
    game_map = paint(FLOOR, lamp)
    assert from_the_corner(game_map)(1, 1, 2) == YELLOW
    assert cell_hues(from_above(game_map))[1] == [GREEN, YELLOW, GREEN]


def test_the_tile_of_a_unit_is_not_drawn(paint):
    game_map = paint(FLOOR, objects(unit(attributes={"gid": LAMP, "x": 16, "y": 32})))
    assert cell_hues(from_above(game_map))[1] == [GREEN] * 3


def test_a_map_of_the_games_tiles_alone_has_no_art(paint):
    assert paint(tiles([[KIT_WALL] * 3] * 3)).art is None


def test_the_games_tiles_mix_with_a_maps_own(paint):
    game_map = paint(FLOOR, tiles(middle(KIT_WALL), "Level 1"), tiles([[0] * 3, [0] * 3, [0, 0, KIT_VOID]]))
    assert cell_hues(from_above(game_map)) == [[GREEN] * 3, [GREEN, None, GREEN], [GREEN, GREEN, None]]
    seen = from_the_corner(game_map)
    assert (seen(1, 1, 2), seen(1.5, 1, 1), seen(0, 2, 0)) == (None, None, GREEN)


def test_a_floor_that_is_hidden_for_editing_is_drawn_and_an_ignored_layer_is_not(paint):
    game_map = paint(FLOOR, tiles(middle(BRICK), "Level 1", {"visible": 0}), tiles([[RUG] * 3] * 3, ignore=True))
    assert cell_hues(from_above(game_map))[1] == [GREEN, RED, GREEN]


def test_the_blocks_of_an_invisible_layer_wear_the_picture_that_is_painted_there(paint, tmp_path):
    picture = element("imagelayer", save_image(tmp_path / "plan.png", filled((16, 48), GREEN, BLUE, GREEN)))
    meaning = tiles([[KIT_WALL] * 3] * 3, invisible=True), tiles(middle(KIT_WALL), "Level 1", invisible=True)
    game_map = paint(picture, *meaning)
    assert cell_hues(from_above(game_map))[1] == [GREEN, BLUE, GREEN]
    seen = from_the_corner(game_map)
    assert (seen(1, 1, 2), seen(1.5, 1, 1), seen(2, 2, 0)) == (BLUE, BLUE, GREEN)


@pytest.mark.parametrize(("terrain", "left"), [(Terrain.VOID, GREEN), (Terrain.SAND, None)])
def test_a_picture_goes_with_the_block_that_is_broken_or_changed(paint, terrain, left):
    game_map = paint(FLOOR, tiles(middle(BRICK), "Level 1"))
    board = game_map.board.edited((Edit(1, 1, Block(1, terrain)),))
    assert cell_hues(from_above(game_map, board=board))[1] == [GREEN, left, GREEN]
    assert from_the_corner(game_map, board)(*board.surfaces(1, 1)[-1]) == left


def test_an_isometric_cube_gives_its_top_to_the_block(tmp_path):
    cube = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.polygon(cube, BLUE, [(0, 16), (63, 16), (63, 48), (32, 63), (0, 48)])
    pygame.draw.polygon(cube, RED, [(32, 0), (63, 16), (32, 32), (0, 16)])
    pygame.draw.polygon(cube, YELLOW, [(48, 8), (63, 16), (48, 24), (32, 16)])  # its north-east quarter
    cubes = sheet(save_image(tmp_path / "cube.png", cube), size=(64, 64))
    header = {"orientation": "isometric", "tilewidth": 64, "tileheight": 32, "width": 1, "height": 1}
    game_map = load(tmp_path, tiles([[1]]), tiles=cubes, **header)
    assert cell_hues(from_above(game_map, tile=24), 12) == [[RED, YELLOW], [RED, RED]]
    assert from_the_corner(game_map)(0.25, -0.25, 0) == YELLOW


def test_an_image_inside_the_map_and_a_part_of_an_image_and_a_tile_fitted_to_the_grid(tmp_path):
    save_image(tmp_path / "two.png", filled((64, 64), RED, BLUE))
    data = element("data", base64.b64encode((tmp_path / "two.png").read_bytes()).decode(), encoding="base64")
    part = element("tile", element("image", data, format="png"), id=0, x=64, y=0, width=64, height=64)
    things = sheet("", part, size=(64, 64), tilerendersize="grid")
    game_map = load(tmp_path, tiles([[0, 0], [1, 0]]), tiles=things, width=2, height=2)
    assert cell_hues(from_above(game_map)) == [[None, None], [BLUE, None]]


def test_an_infinite_map_keeps_its_pictures_in_their_cells(paint, tmp_path):
    paint()
    chunk = element("chunk", "1,2,3,1", x=-7, y=-2, width=2, height=2)
    text = (tmp_path / "map.tmx").read_text().replace("<map ", '<map infinite="1" ')
    painted = element("layer", element("data", chunk, encoding="csv"), name="Ground")
    (tmp_path / "map.tmx").write_text(text.replace("</map>", painted + "</map>"))
    assert cell_hues(from_above(load_map(tmp_path / "map.tmx"))) == [[GREEN, RED], [BLUE, GREEN]]


HUGE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + (60_000).to_bytes(4) * 2


@pytest.mark.parametrize(("data", "said"), [(None, "is missing"), (b"text", "cannot be shown"), (HUGE, "8192 pixels")])
def test_an_image_that_cannot_be_shown_is_one_warning_and_the_map_plays(paint, tmp_path, data, said):
    image = tmp_path / "own.png"
    image.write_bytes(data) if data else image.unlink()
    game_map = paint(FLOOR)
    [warning] = warnings(game_map)
    assert '"own.png"' in warning and said in warning
    assert game_map.art is None and len(game_map.board.columns) == 9


def test_a_save_keeps_the_pictures_when_their_files_are_gone(paint, tmp_path):
    game_map = paint(FLOOR, objects(unit("a"), unit("b", attributes={"x": 40}, side="blue")))
    api.open_battle(tmp_path / "map.tmx").save(tmp_path / "save")
    (tmp_path / "own.png").unlink()
    assert read_save(tmp_path / "save").view().setup.art == game_map.art is not None


@pytest.mark.parametrize("cell", [16, 600, 100_000])
def test_a_tiny_repeating_picture_is_drawn_in_a_few_runs_to_a_cell(tmp_path, cell):
    stripes = save_image(tmp_path / "stripes.png", filled((1, 1), GREEN, GREEN, BLUE))
    picture = element("imagelayer", stripes, repeatx=1, repeaty=1)
    game_map = load(tmp_path, tiles([[1] * 4] * 4), picture, tilewidth=cell, tileheight=cell)
    atlas = Atlas(game_map.art, game_map.board.bounds)
    assert len(list(atlas.images(game_map.art.layers[-1], atlas.box_of(1, 1)))) <= 25
    seen = from_above(game_map)
    row = [seen.get_at((x, 40)) for x in (0, 1, 2, 17, 18, 62)]
    assert all(pixel.r < min(pixel.g + pixel.b, 100) for pixel in row)
    assert cell > 16 or list(map(hue, row)) == [GREEN, GREEN, BLUE, BLUE, GREEN, BLUE]
