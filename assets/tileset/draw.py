"""Draws maps/terrain.png, the picture of the tileset: python assets/tileset/draw.py

These tiles are seen only in Tiled, so they aim to be told apart at a glance. The top row holds whole blocks;
the bottom row holds half blocks, which are smaller and marked with a half-filled square.
"""

import random
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

SIZE = 32
SHEET = Path(__file__).resolve().parents[2] / "maps" / "terrain.png"
INK = Color("#1c2028")
PAPER = Color("#f6f2e6")


def concrete(tile: Surface) -> None:
    tile.fill("#b4b0a6")
    for course, top in enumerate(range(0, SIZE, 8)):
        pygame.draw.line(tile, "#8a877f", (0, top), (SIZE, top))
        for left in range(course % 2 * 8, SIZE, 16):
            pygame.draw.line(tile, "#8a877f", (left, top), (left, top + 8))


def earth(tile: Surface) -> None:
    tile.fill("#6fa843")
    for x, y in ((7, 10), (22, 8), (15, 19), (6, 27), (25, 25)):
        pygame.draw.lines(tile, "#47802e", False, [(x - 2, y - 3), (x, y), (x + 2, y - 4)])


def sand(tile: Surface) -> None:
    tile.fill("#e6cd8a")
    grains = random.Random(1)
    for _ in range(40):
        tile.set_at((grains.randrange(SIZE), grains.randrange(SIZE)), "#b99c5a")


def water(tile: Surface) -> None:
    tile.fill("#3a8fc7")
    for left, y in ((3, 8), (13, 16), (5, 25)):
        pygame.draw.lines(tile, "#b5e0f5", False, [(left + step * 4, y - step % 2 * 2) for step in range(5)])


def swamp(tile: Surface) -> None:
    tile.fill("#5d6638")
    for puddle in ((3, 5, 14, 7), (15, 20, 14, 8)):
        pygame.draw.ellipse(tile, "#39524a", puddle)
    for x, y in ((23, 15), (26, 13), (7, 28), (10, 26)):
        pygame.draw.line(tile, "#a9b062", (x, y), (x, y - 8))
        pygame.draw.line(tile, "#3b2a19", (x, y - 6), (x, y - 9), 2)


def void(tile: Surface) -> None:
    tile.fill(INK)
    pygame.draw.line(tile, "#8d5a9e", (8, 8), (23, 23), 3)
    pygame.draw.line(tile, "#8d5a9e", (23, 8), (8, 23), 3)


def whole_block(paint: Callable[[Surface], None]) -> Surface:
    tile = Surface((SIZE, SIZE), pygame.SRCALPHA)
    paint(tile)
    pygame.draw.rect(tile, tile.get_at((1, 1)).lerp(INK, 0.3), tile.get_rect(), 1)
    return tile


def half_block(paint: Callable[[Surface], None]) -> Surface:
    """Its margin is clear, so that the level beneath shows around it."""
    tile = Surface((SIZE, SIZE), pygame.SRCALPHA)
    body = tile.get_rect().inflate(-6, -6)
    tile.blit(whole_block(paint), body, body)
    pygame.draw.rect(tile, INK, body, 1)
    badge = Rect(11, 11, 10, 10)
    tile.fill(INK, badge)
    tile.fill(PAPER, (badge.left + 1, badge.top + 1, badge.width - 2, badge.height // 2 - 1))
    return tile


def main() -> None:
    terrains = (concrete, earth, sand, water, swamp, void)
    sheet = Surface((SIZE * len(terrains), SIZE * 2), pygame.SRCALPHA)
    for column, paint in enumerate(terrains):
        sheet.blit(whole_block(paint), (column * SIZE, 0))
        if paint is not void:
            sheet.blit(half_block(paint), (column * SIZE, SIZE))
    pygame.image.save(sheet, SHEET)


if __name__ == "__main__":
    main()
