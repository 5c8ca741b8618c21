"""Draws the pictures of the tilesets in maps/ from the SVG files beside this one: python assets/tileset/draw.py

Terrain and units are seen only in Tiled, so they aim to be told apart at a glance. Props are seen in the game too.
"""

from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

SIZE = 64
SOURCES = Path(__file__).resolve().parent
MAPS = SOURCES.parents[1] / "maps"
INK = "#1c2028"
TERRAINS = 6
"""The last is void, which has no half block."""
SIDE_COLOURS = ("#3d7fe0", "#d9443c", "#3c9e4d", "#e0b429")


def rasterise(name: str, side_colour: str = "") -> Surface:
    text = (SOURCES / name).read_text(encoding="utf-8").replace("#ff00ff", side_colour)
    return pygame.image.load(BytesIO(text.encode()), name)


def cell(column: int, row: int = 0) -> Rect:
    return Rect(column * SIZE, row * SIZE, SIZE, SIZE)


def terrain() -> Surface:
    """Whole blocks, above half blocks. Those have a clear margin, so that the level beneath shows around them."""
    source, sheet = rasterise("terrain.svg"), Surface((SIZE * TERRAINS, SIZE * 2), pygame.SRCALPHA)
    for column in range(TERRAINS):
        whole, half = cell(column), cell(column, 1)
        sheet.blit(source, whole, whole)
        pygame.draw.rect(sheet, source.get_at((whole.left + 2, 2)).lerp(INK, 0.3), whole, 1)
        if column < TERRAINS - 1:
            sheet.blit(source, half.inflate(-12, -12), whole.inflate(-12, -12))
            sheet.blit(source, half, cell(TERRAINS))
    return sheet


def units() -> Surface:
    sheet = Surface((SIZE * len(SIDE_COLOURS), SIZE), pygame.SRCALPHA)
    for column, colour in enumerate(SIDE_COLOURS):
        sheet.blit(rasterise("unit.svg", colour), cell(column))
    return sheet


def main() -> None:
    for name, sheet in {"terrain": terrain(), "units": units(), "props": rasterise("props.svg")}.items():
        pygame.image.save(sheet, MAPS / f"{name}.png")


if __name__ == "__main__":
    main()
