"""Pictures that stand in a cell, such as trees and furniture."""

from collections.abc import Iterable, Iterator

from game.draw.art.coats import Grid
from game.draw.art.swatches import Swatch, drawn
from game.draw.ink import Sprite
from game.draw.projection import Projection
from game.draw.scene import Point

_SIZE = 0.62
"""A square tile's width when it stands up, as a share of the diamond's."""
_FORWARD = 0.18
"""How far before the middle of its place a picture's lowest row is, in cells."""


def uprights(swatches: Iterable[Swatch], grid: Grid, centre: Point, projection: Projection) -> Iterator[Sprite]:
    x, y, h = centre
    for swatch in swatches:
        scale, ink = projection.tile / grid.width, swatch.ink
        if grid.isometric:  # it was drawn for this view, so it keeps its place on the diamond
            scale *= _SIZE if projection.top_down else 1
            anchor, foot = (grid.width / 2, grid.height / 2), centre
        else:
            scale *= _SIZE
            east = min(max(ink.centerx / grid.width - 0.5, -0.3), 0.3)
            anchor, foot = ink.midbottom, (x + east + _FORWARD, y + _FORWARD, h)
        if sprite := drawn(swatch.moved(-anchor[0], -anchor[1]), (scale, scale)):
            (picture, (left, top)), (across, down) = sprite, projection.pixel(foot)
            yield picture, (across + left, down + top)
