"""Sets marks, path, figures and clouds among the terrain, in the order to draw them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect, Surface

from game.board.space import Spot
from game.draw import cover
from game.draw.cache import SurfaceCache
from game.draw.ink import Sprite, Strata, centred, clear_of, faded, place_of
from game.draw.land.relief import Relief
from game.draw.markings import bands, marks, zones
from game.draw.markings.labels import height_number, labels, zone_labels
from game.draw.pieces import badges, clouds, eclipse, figures, footing
from game.draw.projection import Projection
from game.draw.scene import Figure, Mark, Point, Scene

_LOOSE_END = 3
"""The length of a plumb line over void, in half levels."""

_trail = lru_cache(maxsize=128)(marks.trail)


def arranged(crowd: Sequence[Figure], projection: Projection) -> list[Figure]:
    """Figures from back to front, the fallen first. From above, one that is under its like steps aside."""
    crowd = [figure for figure in crowd if figure.fade < 1]
    ordered = sorted(crowd, key=lambda one: (not one.out, _nearness(one.centre, projection), -max(one.size)))
    if not projection.top_down:
        fallen = [figure for figure in ordered if figure.out]
        return fallen + eclipse.untangled(ordered[len(fallen) :], lambda figure: (figure.centre, figure.size))
    uppermost = {(figure.at[:2], figure.size): figure.at[2] for figure in ordered if not figure.out}
    for index, figure in enumerate(ordered):
        x, y, h = figure.at
        if uppermost.get(((x, y), figure.size), h) > h:
            ordered[index] = figure._replace(at=(x + 0.3, y + 0.3, h))
    return ordered


_Marked = tuple[tuple[bool, int, bool], list[Sprite]]
"""A mark's place in the order of drawing, and its pictures."""


class _Standing(NamedTuple):
    body: Sprite
    footing: list[Sprite]
    overhead: list[Sprite]
    name: Surface | None
    trunk: Rect


class Stage:
    """It serves one board at one zoom, and remembers each piece as it was cut to fit the terrain."""

    def __init__(self, relief: Relief, projection: Projection) -> None:
        self.relief, self.projection = relief, projection
        self._pieces = SurfaceCache(megabytes=24)
        self._area: Rect | None = None
        self._marked: dict[Mark, _Marked] = {}
        self._figures: dict[Figure, _Standing] = {}
        """Those of the last scene, most of which will be in the next."""

    def sprites(self, scene: Scene, area: Rect | None) -> Strata:
        """With an `area` of the plane, only those that may show in it."""
        projection, self._area = self.projection, area
        shown = [mark for mark in scene.marks if self._in_sight(mark.spot, 1)]
        crowd = [one for one in arranged(scene.figures, projection) if self._in_sight(one.centre, 2 * max(one.size))]
        self._figures = drawn = {one: self._figures.get(one) or self._stand(one) for one in crowd}
        standing = [figure for figure in crowd if not figure.out]
        eclipses = eclipse.eclipses(standing, projection)
        solid = [figure for figure in standing if not figure.fade]
        trunks = [drawn[figure].trunk for figure in solid]
        bars, names = self._overhead(solid, trunks, eclipses)
        taken = list(map(place_of, (*bars, *names)))
        signs = list(zone_labels(projection, scene.zones, taken, trunks))
        lettered = [*shown, *self._signposts(scene)]
        lying, raised = labels(self.relief, projection, lettered, scene.path, [*taken, *map(place_of, signs)])
        pieces = [*self._marks(shown), *self._threats(scene.threats)]
        for cell in {mark.spot.cell for mark in (*shown, *scene.zones)} if projection.top_down else ():
            # The one baked into the terrain is now under the mark.
            pieces += height_number(self.relief, projection, *cell)
        pieces += (drawn[figure].body for figure in crowd if figure.out)
        pieces += self._path(scene.path)
        pieces += (sprite for figure in solid for sprite in drawn[figure].footing)
        pieces += lying
        if scene.blocker:
            pieces.append(centred(marks.cage(projection), projection.pixel(scene.blocker)))
        pieces += self._bodies_and_clouds(standing, eclipses, scene.clouds)
        return Strata(pieces + bars, clear_of(list(map(place_of, raised)), signs + names) + raised)

    def _stand(self, figure: Figure) -> _Standing:
        if figure.out or figure.fade:
            return _Standing(self._body(figure), [], [], None, Rect())
        overhead, name = list(badges.overhead(figure, self.projection)), badges.name_of(figure, self.projection)
        trunk = badges.trunk_of(figure, self.projection)
        return _Standing(self._body(figure), list(self._footing(figure)), overhead, name, trunk)

    def _in_sight(self, point: Point, cells: int) -> bool:
        margin = 2 * cells * self.projection.tile
        return self._area is None or self._area.inflate(margin, margin).collidepoint(self.projection.pixel(point))

    def _among_terrain(self, foot: Point, sprite: Sprite, faint: Callable[[], Surface] | None = None) -> Sprite:
        """A sprite cut to fit the terrain in front of `foot`. What is hidden shows as `faint`, or else faded."""
        picture, corner = sprite

        def cut() -> Surface:
            outlines = cover.obstacles(self.relief, self.projection, foot, place_of(sprite))
            if not outlines:
                return picture
            return cover.veiled(sprite, faint() if faint else faded(picture, cover.FAINT), outlines)

        return self._pieces.get((foot, picture), cut), corner

    def _laid(self, spot: Spot, picture: Surface, faint: Callable[[], Surface] | None = None) -> Sprite:
        return self._among_terrain(spot, centred(picture, self.projection.pixel(spot)), faint)

    def _is_aloft(self, point: Point) -> bool:
        return self.relief.beneath(point) != point[2]

    def _signposts(self, scene: Scene) -> list[Mark]:
        """They run out from the unit whose move it is, and give way to a path, which has labels of its own."""
        centre = next((figure.centre for figure in scene.figures if figure.active), None)
        posts = bands.signposts(tuple(scene.bands), centre) if centre else []
        return [post for post in posts if post.spot not in scene.path and self._in_sight(post.spot, 1)]

    def _threats(self, spots: Sequence[Spot]) -> Iterator[Sprite]:
        for zone, borders in zones.bordered(tuple(Mark(spot, zones.THREAT) for spot in spots)):
            if self._in_sight(zone.spot, 1):
                yield self._laid(zone.spot, zones.fence(borders, self.projection))

    def _marks(self, shown: Sequence[Mark]) -> Iterator[Sprite]:
        self._marked = laid = {mark: self._marked.get(mark) or self._mark(mark) for mark in shown}
        for _, sprites in sorted(laid.values(), key=itemgetter(0)):
            yield from sprites

    def _mark(self, mark: Mark) -> _Marked:
        """One that is hidden under another's block shows through that one too, so the higher come first."""
        spot, colour, _, strong, sign = mark
        if not self._is_aloft(spot):
            highlight = partial(marks.highlight, colour, strong, sign)
            sprite = self._laid(spot, highlight(False, self.projection), partial(highlight, True, self.projection))
            return (False, -spot.h, False), [sprite]
        # A line under every tile of a flier's reach would be a thicket.
        plumb = self._plumb(spot, (1, 1)) if strong else ()
        return (True, spot.h, strong), [*plumb, self._laid(spot, marks.pane(colour, strong, self.projection))]

    def _plumb(self, point: Point, size: tuple[int, int]) -> Iterator[Sprite]:
        """What shows where a point in mid-air is: a line down to its shadow, or a short one over void."""
        x, y, h = point
        ground = self.relief.beneath(point)
        foot = x, y, h - _LOOSE_END if ground is None else ground
        if ground is not None:
            yield self._among_terrain(foot, footing.shadow(foot, size, self.projection))
        across, down = self.projection.pixel(point)
        if length := self.projection.pixel(foot)[1] - down:
            line = marks.plumb_line(length, self.projection)
            yield self._among_terrain(foot, (line, (across - line.get_width() // 2, down)))

    def _path(self, path: Sequence[Spot]) -> Iterator[Sprite]:
        if len(path) < 2:
            return
        for before, spot, after in zip((None, *path), path, (*path[1:], None), strict=False):
            yield self._among_terrain(spot, _trail(before, spot, after, self.projection))

    def _footing(self, figure: Figure) -> Iterator[Sprite]:
        aloft = (figure.floats or figure.outline) and self._is_aloft(figure.centre)
        if aloft:
            yield from self._plumb(figure.centre, figure.size)
        sprite = footing.ring(figure, not aloft, self.projection)
        yield self._among_terrain(figure.at, sprite, partial(faded, sprite[0], 0.6))

    def _overhead(self, standing: Sequence[Figure], trunks: list[Rect], eclipses: Mapping[Figure, Figure]) -> Strata:
        drawn, stacks = self._figures, []
        for index, figure in enumerate(standing):
            stack = drawn[figure].overhead
            if figure.badges and badges.tags_would_hide(figure, stack, trunks[:index] + trunks[index + 1 :]):
                stack = list(badges.overhead(figure, self.projection, is_terse=True))
            stacks.append(
                list(eclipse.lifted(stack, drawn[eclipses[figure]].overhead)) if figure in eclipses else stack
            )
        return badges.spread(stacks, [drawn[figure].name for figure in standing], trunks)

    def _bodies_and_clouds(
        self, standing: Sequence[Figure], eclipses: Mapping[Figure, Figure], smoke: Sequence[Spot]
    ) -> list[Sprite]:
        layers = [(figure.centre, figure.size, self._figures[figure].body) for figure in standing]
        for small, large in eclipses.items():
            layers.append((large.centre, large.size, eclipse.showing_through(small, large, self.projection)))
        for spot in smoke:
            if self._in_sight(spot, 2):
                layers.append((spot, (1, 1), self._among_terrain(spot, clouds.cloud(spot, self.projection))))
        # The sort is stable, so a cloud veils whoever stands in it.
        layers.sort(key=lambda layer: _nearness(layer[0], self.projection))
        if not self.projection.top_down:
            layers = eclipse.untangled(layers, lambda layer: layer[:2])
        return [sprite for _, _, sprite in layers]

    def _body(self, figure: Figure) -> Sprite:
        sprite = figures.body(figure, self.projection)
        if figure.outline:
            return figures.hidden(figure, self.projection), sprite[1]
        return self._among_terrain(figure.at, sprite, partial(figures.hidden, figure, self.projection))


def _nearness(point: Point, projection: Projection) -> tuple[float, float]:
    x, y, h = point
    return 0 if projection.top_down else x + y, h
