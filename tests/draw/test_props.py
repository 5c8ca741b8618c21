import tomllib
from xml.etree import ElementTree

import pygame
import pytest

from game.board.space import LEVEL, Direction
from game.draw.art.atlas import Atlas
from game.draw.camera import Camera
from game.draw.land import props
from game.draw.painter import Painter
from game.draw.scene import Scene
from game.engine.showing.looks import PROPS
from game.files.checks import check
from game.files.making.starters import new_map
from game.files.shipped import CAMPAIGNS, MAPS
from game.files.tiled import load_map
from game.rules import RULESETS

SHIPPED = sorted(MAPS.rglob("*.tmx"))
KNEE_HIGH = 35
"""In hundredths of a cell's width. Anything lower cannot be taken for cover."""


def dressing(path):
    root = ElementTree.parse(path).getroot()
    first = int(next(each for each in root.iter("tileset") if each.get("source").endswith("props.tsx")).get("firstgid"))
    gids = enumerate(map(int, root.find("layer[@name='Props']/data").text.split(",")))
    return {divmod(cell, int(root.get("width")))[::-1]: PROPS[gid - first] for cell, gid in gids if gid}


def test_the_kits_tiles_name_every_prop_in_order():
    tiles = ElementTree.parse(MAPS / "props.tsx").findall("tile")
    assert tuple(tile.find(".//property[@name='prop']").get("value") for tile in tiles) == PROPS
    assert [tile.find(".//property[@name='upright']") is not None for tile in tiles] == list(map(props.stands, PROPS))


def test_every_prop_is_its_own_and_keeps_within_its_reach():
    tiles = [props.tile(name, 32) for name in PROPS]
    assert len({pygame.image.tobytes(tile, "RGBA") for tile in tiles}) == len(PROPS)
    for picture in (props.standing(name, 40, False) for name in PROPS if props.stands(name)):
        assert pygame.Rect(-40, -40 * props.TALLEST, 80, 100).contains(picture.corner, picture.size)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_tall_props_keep_to_rims_and_wall_tops(path):
    game_map, placed = load_map(path), dressing(path)
    board, (_, _, width, height) = game_map.board, game_map.board.bounds
    areas = {cell for area in game_map.areas for cell in area.cells}

    def top(x, y):
        return max((spot.h for spot in board.surfaces(x, y)), default=-99)

    assert len(placed) > 15
    assert all(board.surfaces(*cell) for cell in placed)
    for (x, y), name in placed.items():
        if props.stands(name) and -props.standing(name, 100, False).corner[1] > KNEE_HIGH:
            drops = [top(x, y) - top(x + way.offset[0], y + way.offset[1]) for way in Direction]
            is_perch = sum(drop > 0 for drop in drops) >= 2 and (max(drops) >= LEVEL or min(drops) >= 0)
            assert min(x, y, width - 1 - x, height - 1 - y) <= 1 or is_perch, (name, x, y)
            assert (x, y) not in areas, (name, x, y)


@pytest.mark.parametrize("top_down", [False, True])
def test_a_map_holds_only_their_names_and_shows_them(top_down):
    game_map = load_map(MAPS / "courtyard.tmx")
    assert sum(len(image.data) for image in game_map.art.images) < 300
    assert Atlas(game_map.art, game_map.board.bounds).reach == props.TALLEST

    def leaves(art):
        surface = pygame.Surface((500, 400))
        camera = Camera(surface.get_rect(), top_down)
        camera.fit(game_map.board)
        Painter().paint(surface, camera, Scene(game_map.board, art=art))
        return pygame.mask.from_threshold(surface, (232, 138, 44), (24, 24, 24)).count()

    assert leaves(game_map.art) > leaves(None) + 60


def test_a_misspelt_prop_is_a_warning(tmp_path):
    path = new_map(str(tmp_path), RULESETS["pvp-rp"]).path
    tileset = path.with_name("props.tsx")
    tileset.write_text(tileset.read_text().replace('"willow"', '"wilow"'))
    [problem] = check(path).problems
    assert problem.severity == "warning"
    assert "did you mean 'willow'?" in problem.message


@pytest.mark.parametrize(
    ("battle", "told_of"),
    [
        ("1-empty-belfry", {"belfry", "altar", "pew", "pyre"}),
        ("3-silent-priory", {"cart", "ledger"}),
        ("5-twelve-strokes", {"bell"}),
    ],
)
def test_the_campaigns_maps_show_what_its_story_tells_of(battle, told_of):
    folder = CAMPAIGNS / "drowned-bell"
    name = tomllib.loads((folder / f"{battle}.toml").read_text())["map"]
    [path] = (path for path in SHIPPED if path.name == name)
    assert told_of <= set(dressing(path).values())
