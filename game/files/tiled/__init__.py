"""Reads the maps that Tiled saves.

pytmx alone misreads or rejects much of what Tiled writes, so a map passes through four stages:

1. `documents`, `from_xml` and `from_json` read both formats into one kind of tree, and stop at the `limits`.
2. `tilesets`, `layers`, `grids` and `objects` resolve references, inheritance and encodings, within the limits.
3. `plain` writes the result as the plainest TMX there is, and pytmx loads that.
4. `columns` and `markers` give it the game's meaning: blocks, units and areas. `art` gathers its pictures.
"""

from game.files.tiled.documents import looks_like_tiled
from game.files.tiled.loader import load_map, salvage_map
from game.files.tiled.model import GameMap, MapArea, MapUnit

__all__ = ["GameMap", "MapArea", "MapUnit", "load_map", "looks_like_tiled", "salvage_map"]
