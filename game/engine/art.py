"""A map's own pictures, as plain data. No rule reads them: they travel with the set-up, so a save keeps its look.

Lengths are in the map's own pixels, and places are measured from the corner of cell 0,0: on an isometric
map, its top corner.
"""

from msgspec import Struct

from game.board.blocks import Terrain

Tint = tuple[int, int, int, int]
"""What a layer's pictures are multiplied by: its tint and its opacity, with those of its groups."""

Box = tuple[int, int, int, int]

CLEAR: Tint = (255, 255, 255, 255)


class Image(Struct, frozen=True):
    """A picture file as it was on disk. Pixels of the `key` colour are see-through."""

    data: bytes
    key: tuple[int, int, int] | None = None


class Picture(Struct, frozen=True):
    """A part of one of the images. It is mirrored about its diagonal first, and then across and down."""

    image: int
    box: Box
    diagonal: bool = False
    across: bool = False
    down: bool = False


class Tile(Struct, frozen=True):
    """With no picture, the game draws the block itself."""

    gid: int
    picture: Picture | None
    box: Box = (0, 0, 0, 0)
    """Where it is drawn, from the top left corner of its cell."""
    terrain: Terrain | None = None
    upright: bool | None = None
    """Whether it stands up in the isometric view. With None, its size decides."""


class TileLayer(Struct, frozen=True, cache_hash=True, tag="tiles"):
    level: int
    tint: Tint
    offset: tuple[int, int]
    cells: bytes
    """The gid in each cell of the board, row by row: four bytes each, the lowest first, and deflated."""


class ImageLayer(Struct, frozen=True, tag="image"):
    level: int
    tint: Tint
    picture: Picture
    offset: tuple[int, int]
    repeats: tuple[bool, bool] = (False, False)


class Prop(Struct, frozen=True):
    """A tile that was placed as an object."""

    picture: Picture
    box: Box
    turn: int = 0
    """Clockwise about its middle, in hundredths of a degree."""
    upright: bool | None = None


class PropLayer(Struct, frozen=True, cache_hash=True, tag="props"):
    level: int | None
    """None stands for the highest surface."""
    tint: Tint
    props: tuple[Prop, ...]


class Art(Struct, frozen=True, cache_hash=True):
    cell: tuple[int, int]
    """The size of the map's grid."""
    images: tuple[Image, ...]
    tiles: tuple[Tile, ...]
    layers: tuple[TileLayer | ImageLayer | PropLayer, ...]
    """From the bottom up."""
    isometric: bool = False
    leftwards: bool = False
    upwards: bool = False
    """The order in which a layer's tiles are drawn, which matters where they overlap."""
