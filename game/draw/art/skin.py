"""Which of a map's pictures each block wears, and which stand on it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from game.board.blocks import MAX_LEVELS, Board, Terrain
from game.board.space import LEVEL, Cell
from game.draw.art.atlas import Atlas
from game.draw.art.coats import Coat, as_top, is_tall, squeezed
from game.draw.art.swatches import Swatch
from game.draw.turning import turned_cell
from game.engine.art import ImageLayer, PropLayer, TileLayer

LARGEST_UPRIGHT = 6
"""In cells. Anything larger is taken for a floor or a backdrop, and lies flat."""


class _Mark(NamedTuple):
    """One picture in one cell. With no swatch, it is a block in the game's own art, which hides those before it."""

    level: int
    swatch: Swatch | None
    is_block: bool = False
    stands: bool = False


class Skin:
    def __init__(self, atlas: Atlas, board: Board, base: Board, turn: int = 0) -> None:
        """`base` is the board as the map has it. The pictures of a block that has been broken since go with it.

        It is asked about the cells of the board as that lies after `turn` quarter turns.
        """
        self.atlas, self._board, self._base, self._turn = atlas, board, base, turn
        self._marks = lru_cache(maxsize=4096)(self._gather)

    def is_edited(self, x: int, y: int) -> bool:
        return self._board is not self._base and self._board.column(x, y) != self._base.column(x, y)

    def top(self, x: int, y: int, low: int, ceiling: float) -> Coat | None:
        """For the slab that starts at the height `low`, beneath the next that starts at `ceiling`."""
        marks = [mark for mark in self._between(x, y, low, ceiling) if not mark.stands]
        covered = max((number + 1 for number, mark in enumerate(marks) if mark.swatch is None), default=0)
        shown = marks[covered:]
        is_whole = not covered or any(mark.is_block for mark in shown)
        swatches = tuple(mark.swatch for mark in shown if mark.swatch)
        return Coat(self.atlas.grid, swatches, is_whole, self._turn) if shown else None

    def side(self, x: int, y: int, level: int, top: Coat | None) -> Coat | None:
        """A block's own tile; or, for one that a fill made, the tile of the next above; or else the slab's `top`."""
        blocks = [mark for mark in self._marks(x, y) if mark.is_block and mark.level >= level]
        if not blocks:
            return top and top._replace(swatches=top.swatches[:1], turn=0) if top and top.is_whole else None
        own = [mark.swatch for mark in blocks if mark.level == blocks[0].level][-1]
        return own and Coat(self.atlas.grid, (own,), True)

    def standing(self, x: int, y: int, low: int, ceiling: float) -> list[Swatch]:
        marks = self._between(x, y, low, ceiling)
        walled = max((number for number, mark in enumerate(marks) if mark.is_block), default=0)
        return [mark.swatch for mark in marks[walled:] if mark.stands and mark.swatch]

    @cached_property
    def has_uprights(self) -> bool:
        atlas = self.atlas
        is_oversize = atlas.overhang.size != atlas.art.cell
        return is_oversize or bool(self._props) or any(tile.upright for tile in atlas.art.tiles)

    def _between(self, x: int, y: int, low: int, ceiling: float) -> list[_Mark]:
        return [mark for mark in self._marks(x, y) if low < mark.level * LEVEL <= ceiling]

    def _gather(self, x: int, y: int) -> list[_Mark]:
        """From the bottom up: by level, except that a decoration stays over whatever it was painted over."""
        x, y = turned_cell(x, y, -self._turn)
        now, before = ({b.level: b.terrain for b in board.column(x, y)} for board in (self._board, self._base))
        ranked, highest = [], 0
        for mark in self._painted(x, y):
            if mark.level not in now and (mark.is_block or mark.level in before):
                continue
            highest = max(highest, mark.level) if mark.is_block else highest
            ranked.append((mark.level if mark.is_block else max(mark.level, highest), mark))
        ranked += [(level, _Mark(level, None, True)) for level in now if now[level] is not before.get(level)]
        return [mark for _, mark in sorted(ranked, key=lambda pair: pair[0])]

    def _painted(self, x: int, y: int) -> Iterator[_Mark]:
        atlas, is_first = self.atlas, True
        for number, layer in enumerate(atlas.art.layers):
            if isinstance(layer, TileLayer):
                if mark := self._tile(layer, x, y, is_first):
                    is_first = False
                    yield mark
            elif isinstance(layer, ImageLayer):
                box = atlas.box_of(x, y)
                yield from (_Mark(layer.level, each.moved(-box.x, -box.y)) for each in atlas.images(layer, box))
            else:
                yield from self._props.get((number, (x, y)), ())

    def _tile(self, layer: TileLayer, x: int, y: int, is_first: bool) -> _Mark | None:
        tile, grid = self.atlas.tile(layer, x, y), self.atlas.grid
        if tile is None or tile.terrain is Terrain.VOID:
            return None
        if tile.picture is None:
            return _Mark(layer.level, None, True)
        swatch = self.atlas.swatch(layer, tile.picture, tile.box)
        if tile.terrain:  # a block is solid, even if its layer was made see-through to edit the one beneath
            swatch = swatch._replace(tint=(*swatch.tint[:3], 255))
            return _Mark(layer.level, as_top(swatch, grid) or squeezed(swatch, grid), True)
        # With nothing beneath it, a tile is the ground itself.
        if not tile.upright and (is_first or not grid.isometric) and (ground := as_top(swatch, grid)):
            return _Mark(layer.level, ground)
        stands = is_tall(swatch, grid) if tile.upright is None else tile.upright
        return _Mark(layer.level, swatch, stands=stands and self._can_stand(swatch))

    def _can_stand(self, swatch: Swatch) -> bool:
        return max(swatch.bounds.size) <= LARGEST_UPRIGHT * self.atlas.grid.width

    @cached_property
    def _props(self) -> dict[tuple[int, Cell], list[_Mark]]:
        """By the number of their layer, and their cell. One that lies flat is in every cell that it touches."""
        atlas, found = self.atlas, dict[tuple[int, Cell], list[_Mark]]()
        for number, layer in enumerate(atlas.art.layers):
            if not isinstance(layer, PropLayer):
                continue
            level = MAX_LEVELS if layer.level is None else layer.level
            for prop in layer.props:
                swatch = atlas.prop(layer, prop)
                stands = (not prop.turn if prop.upright is None else prop.upright) and self._can_stand(swatch)
                ink = swatch.ink
                foot = atlas.cell_at(ink.centerx, ink.bottom - min(ink.h, atlas.grid.height) / 2)
                for cell in [foot] if stands else product(*atlas.cells_under(ink)):
                    box = atlas.box_of(*cell)
                    mark = _Mark(level, swatch.moved(-box.x, -box.y), stands=stands)
                    found.setdefault((number, cell), []).append(mark)
        return found
