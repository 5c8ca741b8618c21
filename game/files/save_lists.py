"""The saves in the player's folder, by what their first bytes say of them."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.files import home
from game.files.disk import is_file
from game.files.saves import About, about


class Found(NamedTuple):
    path: Path
    written: int
    about: About

    def is_called(self, title: str) -> bool:
        """A save holds only the start of a long title."""
        return bool(self.about.name) and title.startswith(self.about.name)


def named_saves() -> list[Found]:
    return described(home.own_files(home.SAVES, "*.json"))


def newest_of_each(root: Path) -> list[Found]:
    """Passing over any that is too damaged to say what it is."""
    each = (described(numbered(folder)) for folder in folders_in(root))
    return newest_first([next((found for found in own if found.about.origin), own[0]) for own in each if own])


def folders_in(root: Path) -> list[Path]:
    with suppress(OSError), os.scandir(root) as entries:
        return [Path(entry.path) for entry in entries if entry.is_dir(follow_symlinks=False)]
    return []


def numbered(folder: Path) -> list[Path]:
    """Newest first."""
    with suppress(OSError):
        paths = [path for path in folder.glob("*.json") if path.stem.isdecimal() and is_file(path)]
        return sorted(paths, key=lambda path: -int(path.stem))
    return []


def described(paths: list[Path]) -> list[Found]:
    found = []
    for path in paths:
        with suppress(OSError):  # another window may have just removed it
            found.append(Found(path, path.stat().st_mtime_ns, about(path) or About()))
    return found


def newest_first(found: list[Found]) -> list[Found]:
    return sorted(found, key=lambda each: -each.written)
