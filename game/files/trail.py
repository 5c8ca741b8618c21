"""Notes the files that a reading opens or looks for, so that it can be done again when one of them changes.

A battle is read from a map, its tilesets, templates, pictures and project, and from sheets and card files. Noting them
where they are opened means that none can be forgotten, and that a reading which fails still leaves its trail.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[int, int, int] | None
"""Enough of a file's state to tell that it was written or replaced. None if it is not there."""


class Trail:
    def __init__(self) -> None:
        self.stamps: dict[Path, Stamp] = {}

    def is_stale(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self.stamps.items())


_current: ContextVar[Trail | None] = ContextVar("trail", default=None)


@contextmanager
def following(trail: Trail) -> Iterator[None]:
    token = _current.set(trail)
    try:
        yield
    finally:
        _current.reset(token)


def note(path: Path) -> None:
    """Call it before reading, so that a write which comes during the reading counts as a change."""
    if (trail := _current.get()) and path not in trail.stamps:
        trail.stamps[path] = _stamp(path)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
