"""Reads Tiled's files. They are told apart by content, because Tiled accepts any extension."""

import codecs
import os
import re
from pathlib import Path

from game.files.disk import MEGABYTE, is_file
from game.files.tiled.from_json import to_node
from game.files.tiled.from_xml import parse_xml
from game.files.tiled.json_text import Map, parse_json, size_keys
from game.files.tiled.limits import MAX_MEGABYTES, SIZE_LIMIT, Tally
from game.files.tiled.nodes import Node
from game.files.tiled.paths import locate
from game.files.tiled.report import LimitError, MapError

__all__ = ["is_file", "locate", "looks_like_tiled", "read_bytes", "read_document"]

ROOTS = ("map", "tileset", "template")

_HEAD = 16_384
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TAG = re.compile(r"<([A-Za-z][\w.:-]*)")
_SAVE = re.compile(r'\{\s*"format"\s*:')
# Tiled sorts its keys, so a file that is cut short may hold only the first few.
_TILED_KEY = re.compile(
    r'"(?:backgroundcolor|columns|compressionlevel|editorsettings|height|infinite|layers|object|orientation'
    r'|tiledversion|tilesets|tilewidth)"\s*:|"type"\s*:\s*"(?:map|tileset|template)"'
)


def looks_like_tiled(data: bytes) -> bool:
    """Whether a file starts as a Tiled map, tileset or template does. The rest of it may be broken."""
    head = _head(data)
    if head.startswith("{"):
        return not _SAVE.match(head) and bool(_TILED_KEY.search(head))
    if not head.startswith("<"):
        return False
    root = _TAG.search(head := _COMMENT.sub("", head))
    if root and root.end() < len(head):
        return root[1] in ROOTS
    return head.startswith(("<?xml", "<map", "<tileset", "<template"))


def read_document(path: Path, kind: str) -> Node:
    """The tree of a file that should hold a `kind`: a map, tileset or template."""
    data = read_bytes(path)
    head = _head(data)
    if head.startswith("{"):
        root = to_node(parse_json(data, Map) if kind == "map" else parse_json(data), kind)
    elif head.startswith("<"):
        root = parse_xml(data)
    else:
        raise MapError(f"this is not a Tiled {kind}; save it from Tiled as XML or JSON")
    if root.tag != kind:
        found = f"a Tiled {root.tag}, not a {kind}" if root.tag in ROOTS else f"not a Tiled {kind}"
        raise MapError(f"this is {found}; choose a {kind} file instead", root.line)
    return root


def read_bytes(path: Path) -> bytes:
    if not is_file(path):
        raise MapError("there is no such file; put it back, or correct the path")
    try:
        with path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            if size > MEGABYTE:
                file.seek(-_HEAD, os.SEEK_END)
                tail = file.read()
                file.seek(0)
                _check_declared_size(file.read(_HEAD), tail)
        if size > MAX_MEGABYTES * MEGABYTE:
            mend = f"{SIZE_LIMIT} cells for a map, and within that a compressed Tile Layer Format will shrink it"
            raise LimitError(f"the file is over {MAX_MEGABYTES} MB; {mend}")
        return path.read_bytes()
    except OSError as error:
        raise MapError(f"the file cannot be read ({error.strerror}); check its permissions") from error


def _check_declared_size(head: bytes, tail: bytes) -> None:
    """Refuse a map that says it is too large, before its file is read."""
    if _head(head).startswith("<"):
        try:
            parse_xml(head)
        except LimitError:
            raise
        except MapError:
            return  # The head ends in mid-air.
    elif "infinite" in (keys := size_keys(head, tail)):
        Tally().map(Node("map", keys))


def _head(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data[:_HEAD].decode("utf-16" if wide else "utf-8-sig", errors="replace").lstrip()
