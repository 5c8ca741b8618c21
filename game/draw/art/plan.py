"""An orthogonal map from above, drawn as Tiled draws it: layer upon layer, with their offsets, tints and order."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import FRect, Rect, Surface

from game.board.blocks import Board, Terrain
from game.draw.art.atlas import Atlas
from game.draw.art.swatches import Swatch, drawn
from game.draw.ink import blank
from game.engine.art import ImageLayer, PropLayer, TileLayer

_CLEAR = (0, 0, 0, 0)


def plan(atlas: Atlas, board: Board, tile: int, area: Rect) -> Surface:
    """An area of the plane, with cells `tile` wide. It is clear where the game's own art is to show."""
    scale = tile / atlas.grid.width, tile / atlas.grid.height
    area = area.move(tile // 2, tile // 2)  # the plane starts from the middle of a cell, and Tiled from its corner
    seen = FRect(area.x / scale[0], area.y / scale[1], area.w / scale[0], area.h / scale[1])
    left, top, width, height = atlas.bounds
    picture = blank(area.size)
    picture.set_clip(Rect(left * tile - area.x, top * tile - area.y, width * tile, height * tile))
    for layer in atlas.art.layers:
        for piece in _pieces(atlas, board, layer, seen):
            if not isinstance(piece, Swatch):
                picture.fill(
                    _CLEAR, picture.get_rect().clip(piece[0] * tile - area.x, piece[1] * tile - area.y, tile, tile)
                )
            elif sprite := drawn(piece, scale, area):
                picture.blit(sprite[0], (sprite[1][0] - area.x, sprite[1][1] - area.y))
    return picture


def _pieces(
    atlas: Atlas, board: Board, layer: TileLayer | ImageLayer | PropLayer, seen: FRect
) -> Iterator[Swatch | tuple[int, int]]:
    """Pictures, and the cells that the game draws."""
    if isinstance(layer, ImageLayer):
        yield from atlas.images(layer, seen)
    elif isinstance(layer, PropLayer):
        props, bounds = _props(atlas, layer)
        yield from (props[number] for number in seen.collidelistall(bounds))
    else:
        yield from _tiles(atlas, board, layer, seen)


def _tiles(atlas: Atlas, board: Board, layer: TileLayer, seen: FRect) -> Iterator[Swatch | tuple[int, int]]:
    (across, down), (width, height, _), reach = layer.offset, atlas.grid, atlas.overhang
    near = FRect(seen.x - reach.right + width, seen.y - reach.bottom + height, seen.w, seen.h)
    near.size = seen.w + reach.w - width, seen.h + reach.h - height
    xs, ys = atlas.cells_under(near.move(-across, -down).union(seen))
    for y in ys[:: -1 if atlas.art.upwards else 1]:
        for x in xs[:: -1 if atlas.art.leftwards else 1]:
            if (tile := atlas.tile(layer, x, y)) is None:
                continue
            if tile.picture:
                yield atlas.swatch(layer, tile.picture, tile.box).moved(x * width + across, y * height + down)
            elif tile.terrain is not Terrain.VOID or not board.column(x, y):
                yield x, y


@lru_cache(maxsize=64)
def _props(atlas: Atlas, layer: PropLayer) -> tuple[list[Swatch], list[FRect]]:
    props = [atlas.prop(layer, prop) for prop in layer.props]
    return props, [prop.bounds for prop in props]
