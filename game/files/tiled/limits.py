"""The limits of a map, and the count that refuses one past them while its file is still being read."""

from game.board.blocks import MAX_LEVELS, MAX_SIDE, Bounds
from game.engine.setup import MAX_UNITS
from game.files.tiled.nodes import Chunk, Node
from game.files.tiled.report import LimitError
from game.files.tiled.slips import UNIT

MAX_MEGABYTES = 64
MAX_LAYERS = 1024
"""Of every kind, groups too."""
MAX_FULL_LAYERS = 3 * MAX_LEVELS
"""A map's layers hold no more cells in all than this many of the largest size."""
MAX_LAYER_CELLS = 4 * MAX_SIDE**2
"""A layer may overhang its map, and chunks overhang what is painted."""
MAX_OBJECTS = 20_000
_MAX_WRITTEN_UNITS = 4 * MAX_UNITS
"""Units on an ignored layer do not count, and which layers those are is not known until the whole file is read."""

TOO_MANY_UNITS = f"the map has more units than the limit of {MAX_UNITS}; remove some"
SIZE_LIMIT = f"the limit is {MAX_SIDE} x {MAX_SIDE}"


def declared_bounds(root: Node) -> Bounds | None:
    """None for an infinite map, whose width and height mean nothing."""
    if root.get("infinite") in ("1", "true"):
        return None
    width, height = root.size("width"), root.size("height")
    if max(width, height) > MAX_SIDE:
        mend = "shrink it with Map > Resize Map"
        raise LimitError(f"the map is {width} x {height} cells and {SIZE_LIMIT}; {mend}", root.line)
    return Bounds(0, 0, width, height)


def check_cells(cells: int) -> None:
    if cells > MAX_FULL_LAYERS * MAX_SIDE**2:
        limit = f"{MAX_FULL_LAYERS} layers of {MAX_SIDE} x {MAX_SIDE}"
        raise LimitError(f"the tile layers hold more cells than {limit}; merge or remove some layers")


class Tally:
    """Is told of a map's parts in the order of the file, and stops the reading at the first one too many."""

    def __init__(self) -> None:
        self._layer = Node("layer")
        self._layers = self._objects = self._units = self._chunk_cells = self._layer_cells = 0

    def map(self, root: Node) -> None:
        # A size that is missing or broken is reported later, since the rest of the file may tell a better cause.
        if root.get("width").strip().isdecimal() and root.get("height").strip().isdecimal():
            declared_bounds(root)

    def layer(self, node: Node) -> None:
        self._layer, self._layer_cells = node, 0
        self._layers += 1
        if self._layers > MAX_LAYERS:
            raise LimitError(f"the map has more layers than the limit of {MAX_LAYERS:,}; merge some", node.line)

    def objects(self, count: int) -> None:
        self._objects += count
        if self._objects > MAX_OBJECTS:
            limits = f"the limits are {MAX_UNITS} units and {MAX_OBJECTS:,} objects of all kinds"
            raise self._past(f"the map has too many objects, as {limits}; remove some")

    def classed(self, node: Node) -> None:
        """For each object, once its class is known."""
        self._units += node.class_name.lower() == UNIT
        if self._units > _MAX_WRITTEN_UNITS:
            raise self._past(TOO_MANY_UNITS)

    def chunks(self, chunks: list[Chunk]) -> None:
        """Tiled saves no empty chunks, so more of them than could cover the largest map mean a larger one."""
        if not chunks:
            return
        cells = sum(chunk.width * chunk.height for chunk in chunks)
        self._layer_cells += cells
        self._chunk_cells += cells
        most = (MAX_SIDE + 3 * chunks[0].width) * (MAX_SIDE + 3 * chunks[0].height)
        if self._layer_cells > min(MAX_LAYER_CELLS, most):
            raise self._past(f"too many cells are painted, as {SIZE_LIMIT}; erase the outlying tiles")
        check_cells(self._chunk_cells)

    def _past(self, message: str) -> LimitError:
        return LimitError(f'layer "{self._layer.get("name")}": {message}', self._layer.line)
