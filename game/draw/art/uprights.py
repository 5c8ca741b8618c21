"""Pictures that stand in a cell, such as trees and furniture."""

from collections.abc import Iterable, Iterator

from game.draw.art.coats import Grid
from game.draw.art.swatches import Swatch, drawn
from game.draw.ink import Sprite
from game.draw.land import props
from game.draw.projection import Projection
from game.draw.scene import Point

_SIZE = 0.62
"""A square tile's width when it stands up, as a share of the diamond's."""
_FORWARD = 0.18
"""How far before the middle of its place a picture's lowest row is, in cells."""


def uprights(swatches: Iterable[Swatch], grid: Grid, centre: Point, projection: Projection) -> Iterator[Sprite]:
    x, y, h = centre
    for swatch in swatches:
        if (name := props.prop_named(swatch.image)) and props.stands(name) and not projection.top_down:
            yield _prop(name, swatch, grid, centre, projection)
            continue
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


def _prop(name: str, swatch: Swatch, grid: Grid, centre: Point, projection: Projection) -> Sprite:
    """An object may have been enlarged, and put anywhere in its cell."""
    x, y, h = centre
    left, _, width, _ = swatch.place
    east = 0 if grid.isometric else min(max((left + width / 2) / grid.width - 0.5, -0.3), 0.3)
    picture = props.standing(name, projection.tile * width / grid.width, swatch.picture.across)
    across, down = projection.pixel((x + east, y, h))
    return picture, (across + picture.corner[0], down + picture.corner[1])
