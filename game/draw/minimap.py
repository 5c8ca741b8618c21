"""The whole board in little, turned and slanted as the camera sees it."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.blocks import Board, Column, Terrain
from game.draw.cache import cached
from game.draw.ink import blank
from game.draw.scene import Point
from game.draw.turning import turned_board, turned_point

COLOURS = {
    Terrain.CONCRETE: (146, 148, 152),
    Terrain.EARTH: (88, 128, 60),
    Terrain.SAND: (192, 168, 112),
    Terrain.WATER: (44, 124, 186),
    Terrain.SWAMP: (96, 98, 66),
}


class Minimap(NamedTuple):
    """Heights only lighten it, so that a place on it is one cell whatever stands there."""

    board: Board
    turn: int
    top_down: bool
    area: Rect

    @property
    def _cell(self) -> float:
        """Half a cell's width, or from above the whole of it."""
        width, height = (max(1, side) for side in self.board.bounds[2:])
        if self.top_down:
            return min(self.area.w / width, self.area.h / height)
        return min(self.area.w, 2 * self.area.h) / (width + height)

    @property
    def _middle(self) -> tuple[float, float]:
        left, top, width, height = self.board.bounds
        return left + (width - 1) / 2, top + (height - 1) / 2

    def picture(self) -> Surface:
        """It goes in the middle of `area`."""
        return _picture(self.board, self.turn, self.top_down, self._cell)

    def pixels(self, points: list[Point]) -> list[tuple[float, float]]:
        (left, top), cell, (across, down) = self._middle, self._cell, self.area.center
        turned = (turned_point((x - left, y - top, 0), self.turn) for x, y, _ in points)
        if self.top_down:
            return [(across + x * cell, down + y * cell) for x, y, _ in turned]
        return [(across + (x - y) * cell, down + (x + y) * cell / 2) for x, y, _ in turned]

    def point(self, pixel: tuple[int, int]) -> Point:
        """The nearest on the board."""
        across, down = (pixel[0] - self.area.centerx) / self._cell, (pixel[1] - self.area.centery) / self._cell
        seen = (across, down, 0) if self.top_down else (down + across / 2, down - across / 2, 0)
        (x, y, _), (left, top, width, height) = turned_point(seen, -self.turn), self.board.bounds
        x = min(max(x + self._middle[0], left), left + width - 1)
        y = min(max(y + self._middle[1], top), top + height - 1)
        return x, y, max((spot.h for spot in self.board.surfaces(round(x), round(y))), default=0)


@cached(megabytes=4)
def _picture(board: Board, turn: int, top_down: bool, cell: float) -> Surface:
    turned = turned_board(board, turn)
    left, top, width, height = turned.bounds
    if not (width and height):
        return blank((0, 0))
    cells = (turned.columns.get((x, y), ()) for y in range(top, top + height) for x in range(left, left + width))
    flat = pygame.image.frombytes(b"".join(map(_pixel, cells)), (width, height), "RGBA")
    flat = pygame.transform.scale_by(flat, max(1, round(3 * cell)))
    if top_down:
        return pygame.transform.smoothscale(flat, (width * cell, height * cell))
    span = (width + height) * cell
    return pygame.transform.smoothscale(pygame.transform.rotate(flat, -45), (span, span / 2))


@lru_cache(maxsize=1024)
def _pixel(column: Column) -> bytes:
    if not column:
        return bytes(4)
    light = 0.85 + 0.9 * column[-1].top / (abs(column[-1].top) + 8)
    return bytes([*(max(0, min(255, round(band * light))) for band in COLOURS[column[-1].terrain]), 255])
