"""Parses JSON. In a map, tile data and objects stay as slices of the file until the limits have been checked."""

import codecs
import json
import re
from typing import Any, TypedDict

import msgspec
from msgspec import Raw

from game.files.tiled.nodes import RESAVE, Chunk
from game.files.tiled.report import MapError

# The parser skips the keys that these do not name. `class` is a keyword, so it needs the other spelling.
_Classed = TypedDict("_Classed", {"class": Any, "type": Any, "properties": Any}, total=False)


class _Layer(_Classed, total=False):
    layers: "list[_Layer] | None"
    chunks: list[Chunk] | None
    objects: list[Raw] | None
    data: Raw
    encoding: Any
    compression: Any
    id: Any
    name: Any
    width: Any
    height: Any
    offsetx: Any
    offsety: Any
    parallaxx: Any
    parallaxy: Any
    repeatx: Any
    repeaty: Any
    visible: Any
    opacity: Any
    tintcolor: Any
    mode: Any
    draworder: Any
    image: Any
    imagewidth: Any
    imageheight: Any
    transparentcolor: Any


class Map(_Classed, total=False):
    layers: list[_Layer] | None
    tilesets: Any
    orientation: Any
    renderorder: Any
    backgroundcolor: Any
    infinite: Any
    width: Any
    height: Any
    tilewidth: Any
    tileheight: Any


_BYTE = re.compile(r" \(byte (\d+)\)")
# Tiled sorts its keys, which puts `height` and `infinite` before the layers and `width` at the very end.
_BEFORE_LISTS = re.compile(rb"\{((?:[^][{}]|\{(?:[^][{}]|\{[^][{}]*\})*\})*+)\[")
_INNER_OBJECT = re.compile(rb"\{.*\}", re.DOTALL)
_SIZE_KEY = re.compile(rb'"(width|height|infinite)"\s*:\s*(\w+)')


def parse_json(data: bytes, shape: Any = Any) -> Any:
    """`shape` is `Map` for a file that should be one."""
    try:
        if (encoding := json.detect_encoding(data)) not in ("utf-8", "utf-8-sig"):
            data = data.decode(encoding).encode()
        return msgspec.json.decode(memoryview(data)[3 * data.startswith(codecs.BOM_UTF8) :], type=shape)
    except msgspec.ValidationError as error:
        raise MapError(f"the JSON is not as Tiled writes it ({error}); {RESAVE}") from error
    except msgspec.DecodeError as error:
        place = _BYTE.search(str(error))
        line = data.count(b"\n", 0, int(place[1]) if place else len(data)) + 1
        cause = _BYTE.sub("", str(error)).removeprefix("JSON is malformed: ").lower()
        raise MapError(f"the JSON is broken or cut off ({cause}); {RESAVE}", line) from error
    except (UnicodeError, RecursionError) as error:
        raise MapError(f"the JSON cannot be read; {RESAVE}") from error


def size_keys(head: bytes, tail: bytes) -> dict[str, str]:
    """A map's `width`, `height` and `infinite`, as far as they stand at the two ends of its file."""
    before = _BEFORE_LISTS.search(head)
    opening = _INNER_OBJECT.sub(b"", before[1]) if before and before.start() == head.find(b"{") else b""
    closing = re.split(rb"[][{}]", tail.rstrip()[:-1])[-1] if tail.rstrip().endswith(b"}") else b""
    return {key.decode(): value.decode() for key, value in _SIZE_KEY.findall(opening + b"," + closing)}
