"""Finds the files that a map, tileset or template refers to, wherever it was made."""

import os
import unicodedata
from pathlib import Path

from game.files.disk import is_file
from game.files.tiled.nodes import Node


def locate(folder: Path, written: str) -> Path:
    """The file that a document in `folder` refers to. On Windows, backslashes and any letter case would find it."""
    plain = folder / written.replace("\\", "/")
    # Tiled reads `..` off the path as it is written, while the system follows a linked folder first.
    tidied = Path(os.path.normpath(plain))
    for path in (tidied, plain, folder / written):
        if is_file(path):
            return path
    return found if is_file(found := _in_any_case(tidied)) else plain


def folder_of(path: Path, root: Node) -> Path:
    """The folder that a document's references start from. A link's are beside its target, if they are not beside it."""
    beside = Path(os.path.normpath(path.absolute())).parent
    if not is_file(beside / path.name) or not beside.samefile(path.parent):
        beside = path.parent.resolve()
    if not path.is_symlink():
        return beside
    sources = [child.get("source") for child in root.children if child.get("source")]
    return beside if sources and all(is_file(locate(beside, name)) for name in sources) else path.resolve().parent


def _in_any_case(path: Path) -> Path:
    found = Path(path.anchor)
    for part in path.parts[bool(path.anchor) :]:
        try:
            if not (found / part).exists():
                part = min(entry.name for entry in found.iterdir() if _folded(entry.name) == _folded(part))
        except (OSError, ValueError):
            return path
        found /= part
    return found


def _folded(name: str) -> str:
    """macOS also takes an accent as the same whether it is part of its letter or follows it."""
    return unicodedata.normalize("NFC", name).casefold()
