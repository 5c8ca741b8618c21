"""Sets marks, path and figures among the terrain, in the order to draw them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.board.space import Spot
from game.draw import badges, cover, figures, marks
from game.draw.cache import SurfaceCache
from game.draw.ink import Sprite, centred, faded
from game.draw.labels import height_number, labels
from game.draw.projection import Projection
from game.draw.relief import Relief
from game.draw.scene import Figure, Mark, Point, Scene

_FAINT = 0.45

_trail = lru_cache(maxsize=128)(marks.trail)


def arranged(crowd: Sequence[Figure], projection: Projection) -> list[Figure]:
    """Figures from back to front, the fallen first. From above, one that is under another steps aside."""
    if not projection.top_down:
        return sorted(crowd, key=lambda figure: (not figure.out, sum(figure.centre[:2]), figure.at[2]))
    ordered = sorted(crowd, key=lambda figure: (not figure.out, figure.at[2]))
    uppermost = {figure.at[:2]: figure.at[2] for figure in ordered if not figure.out}
    for index, figure in enumerate(ordered):
        x, y, h = figure.at
        if uppermost.get((x, y), h) > h:
            ordered[index] = figure._replace(at=(x + 0.3, y + 0.3, h))
    return ordered


class Stage(NamedTuple):
    relief: Relief
    projection: Projection
    area: Rect
    """The part of the plane that is on the screen."""
    pieces: SurfaceCache
    """Pictures already cut to fit the terrain."""

    def sprites(self, scene: Scene) -> Iterator[Sprite]:
        projection = self.projection
        shown = [mark for mark in scene.marks if self._in_sight(mark.spot, 1)]
        crowd = [one for one in arranged(scene.figures, projection) if self._in_sight(one.centre, 2 * max(one.size))]
        standing = [figure for figure in crowd if not figure.out]
        overhead = [sprite for figure in standing for sprite in badges.overhead(figure, projection)]
        lying, raised = labels(self.relief, projection, shown, scene.path, overhead)
        # A mark hidden under another's block shows through that mark too.
        yield from map(self._highlight, sorted(shown, key=lambda mark: -mark.spot.h))
        for mark in shown:
            # The one baked into the terrain is now under the mark.
            yield from height_number(self.relief, projection, *mark.spot.cell)
        yield from (self._body(figure) for figure in crowd if figure.out)
        yield from self._path(scene.path)
        yield from map(self._footing, standing)
        yield from lying
        yield from map(self._body, standing)
        yield from overhead
        yield from raised

    def _in_sight(self, point: Point, cells: int) -> bool:
        margin = 2 * cells * self.projection.tile
        return self.area.inflate(margin, margin).collidepoint(self.projection.pixel(point))

    def _among_terrain(self, foot: Point, sprite: Sprite, ghost: Callable[[], Surface]) -> Sprite:
        """A sprite cut to fit the terrain in front of `foot`."""
        picture, corner = sprite

        def cut() -> Surface:
            outlines = cover.obstacles(self.relief, self.projection, foot, Rect(corner, picture.get_size()))
            return cover.veiled(sprite, ghost(), outlines) if outlines else picture

        return self.pieces.get((self.relief, self.projection, foot, picture), cut), corner

    def _highlight(self, mark: Mark) -> Sprite:
        picture = marks.highlight(mark.colour, mark.strong, False, self.projection)
        ghost = partial(marks.highlight, mark.colour, mark.strong, True, self.projection)
        return self._among_terrain(mark.spot, centred(picture, self.projection.pixel(mark.spot)), ghost)

    def _path(self, path: Sequence[Spot]) -> Iterator[Sprite]:
        if len(path) < 2:
            return
        for before, spot, after in zip((None, *path), path, (*path[1:], None), strict=False):
            sprite = _trail(before, spot, after, self.projection)
            yield self._among_terrain(spot, sprite, partial(faded, sprite[0], _FAINT))

    def _footing(self, figure: Figure) -> Sprite:
        sprite = badges.footing(figure, self.projection)
        return self._among_terrain(figure.at, sprite, partial(faded, sprite[0], 0.6))

    def _body(self, figure: Figure) -> Sprite:
        sprite = figures.body(figure, self.projection)
        return self._among_terrain(figure.at, sprite, partial(figures.ghost, figure, self.projection))
