"""Small maps with pictures of their own, and what the game paints of them."""

from random import Random

import pygame
from pygame import Rect, Surface

from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.projection import Projection
from game.draw.scene import Scene
from tests.tiled.tmx import csv, element, properties

RED, GREEN, BLUE, YELLOW = (220, 20, 20), (20, 220, 20), (20, 20, 220), (220, 220, 20)
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def save_image(path, surface):
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, path)
    return element("image", source=path.name, width=surface.width, height=surface.height)


def noise(size, seed=1):
    """No flip or shift of it looks the same."""
    return pygame.image.frombytes(Random(seed).randbytes(size[0] * size[1] * 3), size, "RGB")


def filled(size, *colours):
    """Tiles of one colour each, side by side."""
    sheet = Surface((size[0] * len(colours), size[1]), pygame.SRCALPHA)
    for number, colour in enumerate(colours):
        sheet.fill(colour, (number * size[0], 0, *size))
    return sheet


def sheet(image, *children, firstgid=1, size=(16, 16), **attributes):
    sizes = {"tilewidth": size[0], "tileheight": size[1]}
    return element("tileset", *children, image, firstgid=firstgid, name=f"set {firstgid}", **sizes, **attributes)


def tiles(rows, name="Ground", attributes=None, **values):
    data = element("data", csv(gid for row in rows for gid in row), encoding="csv")
    size = {"width": len(rows[0]), "height": len(rows)}
    return element("layer", properties(values), data, name=name, **size, **(attributes or {}))


def from_above(game_map, tile=16, board=None):
    """The board's cells and nothing else."""
    left, top, width, height = game_map.board.bounds
    surface = Surface((width * tile, height * tile))
    camera = Camera(surface.get_rect(), top_down=True)
    camera.projection = Projection(tile, True)
    camera.look_at((left + (width - 1) / 2, top + (height - 1) / 2, 0))
    Painter().paint(surface, camera, Scene(board or game_map.board, art=game_map.art, base=game_map.board))
    return surface


def from_the_corner(game_map, board=None):
    """A function from a point of the board to the colour that is seen there."""
    surface = Surface((640, 640))
    camera = Camera(Rect(0, 0, 640, 640))
    camera.look_at((1, 1, 0))
    Painter().paint(surface, camera, Scene(board or game_map.board, art=game_map.art, base=game_map.board))
    return lambda *point: hue(surface.get_at(camera.to_screen(point)))


def hue(colour):
    """Which of the test colours a lit or shaded pixel is, or None for the game's own art."""
    strongest = max(*colour[:3], 1)
    shares = [band / strongest for band in colour[:3]]
    return next(
        (c for c in (RED, GREEN, BLUE, YELLOW) if all(abs(s - b / 220) < 0.2 for s, b in zip(shares, c, strict=True))),
        None,
    )


def cell_hues(surface, tile=16):
    places = [range(tile // 2, side, tile) for side in surface.size]
    return [[hue(surface.get_at((x, y))) for x in places[0]] for y in places[1]]
