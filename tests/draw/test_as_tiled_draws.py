"""The top view, pixel for pixel against Tiled's own rasteriser."""

import os
import shutil
import subprocess
from random import Random

import pygame
import pytest

from tests.draw.studio import ACROSS, DIAGONAL, DOWN, filled, from_above, noise, save_image, sheet, tiles
from tests.tiled.tmx import element, group, load, objects, tile

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")

FLIPS = [sum(bit for n, bit in enumerate((ACROSS, DOWN, DIAGONAL)) if mix >> n & 1) for mix in range(8)]
SIDE = 20  # cells: more than one chunk of the painter


def scatter(gids, seed=1, border=0):
    chance, inside = Random(seed), range(border, SIDE - border)
    return [[chance.choice(gids) * (x in inside and y in inside) for x in range(SIDE)] for y in range(SIDE)]


def ground(folder):
    """Tiles 1 to 4, with a margin and spacing, on every cell."""
    return sheet(save_image(folder / "ground.png", noise((37, 37))), margin=2, spacing=1) + tiles(scatter([1, 2, 3, 4]))


def flips(folder):
    return tiles(scatter([2 | flip for flip in FLIPS]), "Flipped"), {}


def terrain_on_levels(folder):
    image = save_image(folder / "walls.png", noise((32, 16), 2))
    walls = sheet(image, tile(0, terrain="concrete"), tile(1, terrain="water", half=True), firstgid=5)
    return walls + tiles(scatter([0, 5, 6]), "Level 1") + tiles(scatter([0, 0, 5], 2), "Level 3"), {}


def large_tiles(order):
    def layers(folder):
        offset = element("tileoffset", x=-3, y=5)
        trees = sheet(save_image(folder / "trees.png", noise((48, 40), 3)), offset, firstgid=5, size=(24, 40))
        return trees + tiles(scatter([0] * 9 + [5, 6 | ACROSS, 6 | DIAGONAL], border=3), "Trees"), {
            "renderorder": order
        }

    return layers


def collection(folder):
    sizes = {0: (16, 16), 3: (9, 30), 7: (31, 12)}
    each = [element("tile", save_image(folder / f"{n}.png", noise(size, n)), id=n) for n, size in sizes.items()]
    painted = scatter([0] * 6 + [5, 8, 12, 8 | DOWN, 12 | DIAGONAL | ACROSS], border=2)
    return sheet("", *each, firstgid=5, size=(31, 30), columns=0) + tiles(painted, "Things"), {}


def tints_and_opacity(folder):
    inner = tiles(scatter([0, 1, 2], 4), "Inner", {"opacity": 0.8, "tintcolor": "#80ff40"})
    return group(inner, attributes={"opacity": 0.5, "tintcolor": "#ffa0ff"}), {}


def hidden_layers(folder):
    return tiles(scatter([1], 5), "Off", {"visible": 0}) + group(tiles(scatter([2])), attributes={"visible": 0}), {}


def colour_key(folder):
    picture = noise((16, 16), 6)
    picture.fill((255, 0, 255), (3, 3, 9, 7))
    image = save_image(folder / "keyed.png", picture).replace("<image", '<image trans="ff00ff"')
    return sheet(image, firstgid=5) + tiles(scatter([0, 5]), "Keyed"), {}


def animation(folder):
    frames = element("animation", element("frame", tileid=1, duration=100), element("frame", tileid=0, duration=100))
    image = save_image(folder / "fire.png", noise((32, 16), 7))
    return sheet(image, element("tile", frames, id=0), firstgid=5) + tiles(scatter([0, 5]), "Fire"), {}


def image_layer(folder):
    mist = noise((200, 150), 8).convert(filled((1, 1), "red"))
    mist.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
    return element("imagelayer", save_image(folder / "mist.png", mist), name="Mist"), {}


def tile_objects(folder):
    def thing(gid, x, y, **attributes):
        return element("object", gid=gid, x=x, y=y, width=16, height=16, **attributes)

    things = thing(1, 43, 61), thing(2 | ACROSS, 37, 55), thing(3, 250, 262, rotation=90), thing(4, 99, 99, visible=0)
    return objects(*things), {}


def offsets(folder):
    inner = tiles(scatter([0, 3], 9, border=2), "Moved", {"offsetx": 5, "offsety": 3})
    return group(inner, attributes={"offsetx": 7, "offsety": 6}), {}


CASES = {
    **{case.__name__: case for case in (flips, terrain_on_levels, collection, tints_and_opacity, hidden_layers)},
    **{case.__name__: case for case in (colour_key, animation, image_layer, tile_objects, offsets)},
    **{order: large_tiles(order) for order in ("right-down", "left-down", "right-up", "left-up")},
}


@pytest.mark.parametrize("name", CASES)
def test_the_top_view_is_what_tiled_draws(tmp_path, name):
    layers, attributes = CASES[name](tmp_path)
    game_map = load(tmp_path, layers, tiles=ground(tmp_path), width=SIDE, height=SIDE, **attributes)
    settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(tmp_path)}
    command = ["tmxrasterizer", "--no-smoothing", tmp_path / "map.tmx", tmp_path / "tiled.png"]
    subprocess.run(command, env=os.environ | settings, check=True)
    ours = from_above(game_map)
    theirs = pygame.image.load(tmp_path / "tiled.png").subsurface(ours.get_rect())
    difference = pygame.surfarray.array3d(ours).astype(int) - pygame.surfarray.array3d(theirs)
    assert abs(difference).max() <= 3  # each rounds a blend in its own way
