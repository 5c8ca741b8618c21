"""A builder's unsaved work, kept in the player's folder in case the window is closed or killed."""

import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from game.engine.problems import InputError
from game.files import home
from game.files.disk import make_folder, read_bytes, write_whole

_FOLDER, _SUFFIX = "drafts", ".draft"


class Unsaved(msgspec.Struct, frozen=True):
    """`path` is the file that it came from, if any, and `seen` a digest of that file as it then was."""

    ruleset: str
    text: str
    began: str
    path: str = ""
    seen: str = ""


def new_place() -> Path:
    """Each has its own, so that two windows do not write over each other."""
    return home.home() / _FOLDER / f"{secrets.token_hex(6)}{_SUFFIX}"


def keep(place: Path, work: Unsaved) -> None:
    """Raises InputError."""
    make_folder(place.parent)
    write_whole(place, msgspec.json.encode(work))


def drop(place: Path) -> None:
    with suppress(OSError):
        place.unlink()


def left_behind() -> list[tuple[Path, Unsaved]]:
    """The newest first. One that is damaged is passed over, and stays."""
    found = []
    for place in home.own_files(_FOLDER, f"*{_SUFFIX}"):
        with suppress(InputError, OSError, ValueError, RecursionError):
            found.append((place.stat().st_mtime_ns, place, msgspec.json.decode(read_bytes(place, 16), type=Unsaved)))
    return [(place, work) for _, place, work in sorted(found, key=lambda each: -each[0])]
