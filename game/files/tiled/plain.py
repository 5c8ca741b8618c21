"""Loads the normalised map with pytmx, and turns what pytmx gives back into plain data.

The TMX it is handed has no groups, chunks, compression, templates, properties or images: those are what it misreads.
"""

import base64
import sys
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element, SubElement

from game.files.tiled.grids import Grids
from game.files.tiled.layers import Layer
from game.files.tiled.objects import MapObject
from game.files.tiled.shapes import Point, Projection


@dataclass(frozen=True)
class PlainMap:
    layers: list[tuple[Layer, list[list[int]]]]
    """Rows of pytmx's own tile numbers, in which 0 is an empty cell."""
    gids: dict[int, int]
    """Tiled's number for each of pytmx's."""
    objects: list[tuple[MapObject, list[Point]]]
    """Each object with its corners, turned and measured in cells."""


def load_plain(grids: Grids, objects: list[MapObject], projection: Projection) -> PlainMap:
    # pytmx imports pygame, which is slow to start.
    import pytmx

    tmx = pytmx.TiledMap(invert_y=False)
    # It is called once a cell, with few different numbers, and is most of the time that a large map takes.
    tmx.register_gid_check_flags = cache(tmx.register_gid_check_flags)
    tmx.parse_xml(_to_tmx(grids, objects))

    rows = [layer.data for layer in tmx.layers if isinstance(layer, pytmx.TiledTileLayer)]
    corners = [[projection.to_cells(x, y) for x, y in shape.apply_transformations()] for shape in tmx.objects]
    return PlainMap(
        list(zip((layer for layer, _ in grids.layers), rows, strict=True)),
        tmx.tiledgidmap,
        list(zip(objects, corners, strict=True)),
    )


def _to_tmx(grids: Grids, objects: list[MapObject]) -> Element:
    size = {"width": str(grids.bounds.width), "height": str(grids.bounds.height)}
    root = Element("map", size)
    for _, gids in grids.layers:
        data = SubElement(SubElement(root, "layer", size), "data", encoding="base64")
        if sys.byteorder == "big":
            gids = gids[:]
            gids.byteswap()
        data.text = base64.b64encode(gids).decode()
    group = SubElement(root, "objectgroup")
    for entry in objects:
        x, y = entry.position
        shape = SubElement(group, "object", x=str(x), y=str(y), rotation=str(entry.rotation))
        SubElement(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in entry.outline))
    return root
