"""Paints a scene, and says what is under a pixel of it."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.board.blocks import Board
from game.board.space import Spot
from game.draw.cache import SurfaceCache
from game.draw.camera import Camera
from game.draw.ink import Pixel, Strata, clear_of
from game.draw.land.relief import relief_of
from game.draw.markings.washes import Washes
from game.draw.picking import air_under, spots_under
from game.draw.pieces import badges, figures
from game.draw.pieces.eclipse import eclipses
from game.draw.scene import Figure, Scene
from game.draw.stage import Stage, arranged
from game.draw.turning import turned_figure, turned_pieces, turned_spot

if TYPE_CHECKING:
    from game.draw.land.ground import Ground

Overlay = Callable[[], Sequence[Rect]]
"""It draws over the pieces, and returns where it wrote. The board's own words are left out there."""

_SOLID = 128
"""The opacity from which a pixel of a figure takes a click."""
_TALLEST = 5
"""No figure of one cell covers ground that is so many cells from it."""
_FEW = 600
"""So many pieces are all set out, on the screen or not, and then a pan sets out nothing afresh."""
_STRIDE = 512
_PRESSED = 0.003  # seconds


class Painter:
    def __init__(self) -> None:
        self.tide = 0
        """Counting it up moves the water."""
        self.shows_water = False
        """Whether any was in the last picture."""
        self._baked = SurfaceCache(megabytes=128)
        self._ground: Ground | None = None
        self._stage: Stage | None = None
        self._staged: tuple[object, Strata] = None, Strata([], [])

    def paint(self, surface: Surface, camera: Camera, scene: Scene, overlay: Overlay | None = None) -> None:
        """Cover the surface up to the far edges of its clip; or if it has alpha, only what the board does.

        The camera's viewport guides where the board goes, but does not clip it.
        """
        ground = self.aim(surface.get_clip().bottomright, camera, scene)
        self.shows_water = ground.paint(surface, self.tide)
        left, top = camera.origin
        pieces, words = self._sprites(ground, surface.get_rect().move(-left, -top), scene)
        surface.fblits([(picture, (left + across, top + down)) for picture, (across, down) in pieces])
        lettered = [(picture, (left + across, top + down)) for picture, (across, down) in words]
        surface.fblits(clear_of(overlay() if overlay else (), lettered))

    def aim(self, size: tuple[int, int], camera: Camera, scene: Scene) -> "Ground":
        """Say what is to be painted next, so that `work` prepares it."""
        # It needs numpy, which a program that never paints should not wait for.
        from game.draw.land.ground import Ground

        ground, projection = self._ground, camera.projection
        relief = relief_of(scene.board, camera.quarters, scene.art, scene.base if scene.art else None)
        if ground is None or (ground.relief, ground.projection) != (relief, projection):
            ground = self._ground = Ground(relief, projection, self._baked, ground.relief if ground else None)
        ground.wash(Washes.of(scene))
        ground.look_at(Rect(camera.to_plane((0, 0)), size))
        return ground

    def work(self, seconds: float) -> bool:
        """Prepare the ground on and around the screen, for about so long. Returns whether any is left to do.

        It takes a little longer than it is given rather than let a pan meet a whole row of chunks unbaked.
        """
        deadline = time.perf_counter() + max(seconds, _PRESSED if self._ground and self._ground.is_pressed else 0)
        while self._ground and self._ground.work():
            if time.perf_counter() >= deadline:
                return True
        return False

    def rehearse(self, camera: Camera, figure: Figure) -> None:
        """Draw a figure that is about to be wanted, so that its frame finds it ready."""
        figures.body(turned_figure(figure, camera.quarters), camera.projection)

    def _sprites(self, ground: "Ground", area: Rect, scene: Scene) -> Strata:
        stage, near = self._stage, None
        if stage is None or (stage.relief, stage.projection) != (ground.relief, ground.projection):
            stage = self._stage = Stage(ground.relief, ground.projection)
        if sum(map(len, (scene.figures, scene.marks, scene.zones, scene.threats, scene.clouds))) > _FEW:
            near = Rect(area.x - area.x % _STRIDE, area.y - area.y % _STRIDE, area.w + _STRIDE, area.h + _STRIDE)
        if self._staged[0] != (key := (stage, near, scene)):
            self._staged = key, stage.sprites(turned_pieces(scene, ground.relief.turn), near)
        return self._staged[1]

    def spots_at(self, camera: Camera, board: Board, pixel: Pixel) -> list[Spot]:
        """The surface seen at a pixel, or the one above the wall seen there, then those hidden behind it."""
        found = spots_under(relief_of(board, camera.quarters), camera.projection, camera.to_plane(pixel))
        return [turned_spot(spot, -camera.quarters) for spot in found]

    def air_at(self, camera: Camera, spots: Iterable[Spot], pixel: Pixel) -> Spot | None:
        """Of some spots in mid-air, the nearest whose tile lies under a pixel."""
        turn = camera.quarters
        found = air_under((turned_spot(spot, turn) for spot in spots), camera.projection, camera.to_plane(pixel))
        return found and turned_spot(found, -turn)

    def figure_at(self, camera: Camera, scene: Scene, pixel: Pixel) -> str | None:
        """The frontmost standing figure whose body, seen or hidden, is drawn at a pixel. A ghost has none."""
        (across, down), projection = camera.to_plane(pixel), camera.projection
        under = {h: camera.point_at(pixel, h) for h in {figure.at[2] for figure in scene.figures}}

        def is_near(figure: Figure) -> bool:
            (x, y, h), reach = figure.at, _TALLEST * max(figure.size)
            return abs(under[h][0] - x) < reach and abs(under[h][1] - y) < reach

        near = [turned_figure(figure, camera.quarters) for figure in scene.figures if is_near(figure)]
        crowd = [figure for figure in arranged(near, projection) if not (figure.out or figure.ghost)]
        for small, large in reversed(eclipses(crowd, projection).items()):
            # It is drawn over the larger one, and so takes the click first.
            crowd.insert(crowd.index(large) + 1, small)
        for figure in reversed(crowd):
            picture, (left, top) = figures.body(figure, projection)
            within = across - left, down - top
            if picture.get_rect().collidepoint(within) and picture.get_at(within).a >= _SOLID:
                return figure.id
        return None

    def head_of(self, camera: Camera, figure: Figure) -> Pixel:
        across, down = figures.crown(turned_figure(figure, camera.quarters), camera.projection)
        return camera.origin[0] + across, camera.origin[1] + down

    def sky_of(self, camera: Camera, figure: Figure) -> Pixel:
        """Just over its bar and its name."""
        across, down = self.head_of(camera, figure)
        return across, down - badges.headroom(figure, camera.projection)
