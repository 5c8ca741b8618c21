"""Paints a scene, and says what is under a pixel of it."""

from collections.abc import Iterable
from itertools import chain

from pygame import Surface

from game.board.blocks import Board
from game.board.space import Spot
from game.draw import figures
from game.draw.cache import SurfaceCache
from game.draw.camera import Camera
from game.draw.eclipse import eclipses
from game.draw.ink import Pixel
from game.draw.picking import air_under, spots_under
from game.draw.relief import Relief, relief_of
from game.draw.scene import Figure, Scene
from game.draw.stage import Stage, arranged

_SOLID = 128
"""The opacity from which a pixel of a figure takes a click."""


class Painter:
    def __init__(self) -> None:
        self._chunks = SurfaceCache(megabytes=96)
        self._pieces = SurfaceCache(megabytes=24)
        self._relief: Relief | None = None
        self._earlier: Relief | None = None  # The board before this one, which a broken block hardly changes.

    def paint(self, surface: Surface, camera: Camera, scene: Scene) -> None:
        """Cover the whole surface. The camera's viewport guides where the board goes, but does not clip it."""
        # These two need numpy, which a program that never paints should not wait for.
        from game.draw.backdrop import backdrop
        from game.draw.terrain import terrain

        projection = camera.projection
        relief = relief_of(scene.board, scene.art, scene.base) if scene.art else relief_of(scene.board)
        if relief is not self._relief:
            self._earlier, self._relief = self._relief, relief
        left, top = camera.origin
        area = surface.get_rect().move(-left, -top)
        stage = Stage(relief, projection, area, self._pieces)
        sprites = chain(terrain(self._chunks, relief, projection, area, self._earlier), stage.sprites(scene))
        surface.blit(backdrop(surface.get_size()), (0, 0))
        surface.fblits((picture, (left + across, top + down)) for picture, (across, down) in sprites)

    def spots_at(self, camera: Camera, board: Board, pixel: Pixel) -> list[Spot]:
        """The surface seen at a pixel, or the one above the wall seen there, then those hidden behind it."""
        return spots_under(relief_of(board), camera.projection, camera.to_plane(pixel))

    def air_at(self, camera: Camera, spots: Iterable[Spot], pixel: Pixel) -> Spot | None:
        """Of some spots in mid-air, the nearest whose tile lies under a pixel."""
        return air_under(spots, camera.projection, camera.to_plane(pixel))

    def figure_at(self, camera: Camera, scene: Scene, pixel: Pixel) -> str | None:
        """The frontmost standing figure whose body, seen or hidden, is drawn at a pixel. A ghost has none."""
        across, down = camera.to_plane(pixel)
        crowd = [figure for figure in arranged(scene.figures, camera.projection) if not (figure.out or figure.ghost)]
        for small, large in reversed(eclipses(crowd, camera.projection).items()):
            # It is drawn over the larger one, and so takes the click first.
            crowd.insert(crowd.index(large) + 1, small)
        for figure in reversed(crowd):
            picture, (left, top) = figures.body(figure, camera.projection)
            within = across - left, down - top
            if picture.get_rect().collidepoint(within) and picture.get_at(within).a >= _SOLID:
                return figure.id
        return None

    def head_of(self, camera: Camera, figure: Figure) -> Pixel:
        """Where floating numbers start."""
        (across, down), (left, top) = figures.crown(figure, camera.projection), camera.origin
        return left + across, top + down
