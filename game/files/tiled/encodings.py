"""Decodes the tile numbers of one layer or chunk. Nothing inflates past its declared size."""

import binascii
import io
import re
import sys
import zlib
from array import array

import msgspec

from game.files.tiled.nodes import Chunk, Node
from game.files.tiled.report import quoted

GID_BYTES = 4

_MOST_BYTES_A_CELL = 256
"""An indented `<tile gid="..."/>` deep in groups is the longest spelling."""
_MOST_PADDING = 65_536
_TILE = re.compile(rb"""<tile(?:\s+gid\s*=\s*["'](\d+)["'])?\s*(?:/>|>\s*</tile>)""")
_NUMBERS = msgspec.json.Decoder(list[int], strict=False)
"""A script that makes a map may write 1 as 1.0, or as text."""


def decode(data: Node, chunk: Chunk) -> "array[int]":
    """`data` says how the tiles are encoded."""
    cells, size = chunk.width * chunk.height, f"{chunk.width} x {chunk.height} cells"
    try:
        gids = _numbers(data, memoryview(chunk.data), cells)
    except (ValueError, OverflowError, zlib.error, msgspec.DecodeError) as error:
        raise data.fault(f"the tile data is damaged, or is not {size}") from error
    if gids is None or len(gids) != cells:
        found = "more" if gids is None or len(gids) > cells else len(gids)
        raise data.fault(f"{size} need {cells} tiles, but the data holds {found}")
    return gids


def is_blank(data: Node) -> bool:
    return data.stored is None or not re.search(rb'[^][\s"]', data.stored)


def _unwrapped(content: memoryview) -> memoryview:
    """Between its brackets, a JSON list is CSV."""
    match bytes(content[:1]):
        case b"[":
            return content[1:-1]
        case b'"':
            return memoryview(msgspec.json.decode(content, type=str).encode())
        case _:
            return content


def _numbers(data: Node, content: memoryview, cells: int) -> "array[int] | None":
    """None if there are plainly more than `cells`."""
    if len(content) > cells * _MOST_BYTES_A_CELL + _MOST_PADDING:
        return None
    content = _unwrapped(content)
    match data.get("encoding"):
        case "":
            text = bytes(content)
            if (count := text.count(b"<tile")) > cells:
                return None
            if len(written := _TILE.findall(text)) != count:
                raise ValueError("a tile has no usable number")
            return array("I", [int(gid) if gid else 0 for gid in written])
        case "csv":
            text = b"".join((b"[", content, b"]"))
            return array("I", _NUMBERS.decode(text)) if text.count(b",") < cells else None
        case "base64":
            gids = array("I", _inflate(binascii.a2b_base64(content), data, limit=(cells + 1) * GID_BYTES))
            if sys.byteorder == "big":
                gids.byteswap()
            return gids
        case other:
            raise data.fault(f"the tile encoding {quoted(other)} is unknown")


def _inflate(packed: bytes, data: Node, limit: int) -> bytes:
    match data.get("compression"):
        case "":
            return packed[:limit]
        case "zlib" | "gzip":
            either_header = zlib.MAX_WBITS | 32
            return zlib.decompressobj(either_header).decompress(packed, limit)
        case "zstd":
            import zstandard  # Few maps need it, and every command pays for an import at the top.

            try:
                return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(limit)
            except zstandard.ZstdError as error:
                raise ValueError(error) from error
        case other:
            raise data.fault(f"the tile compression {quoted(other)} is unknown")
