"""The saves in the player's folder: those that they have named, and each battle's last few autosaves.

Each open battle autosaves into a folder of its own, so two windows never write the same file.
"""

import os
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.problems import InputError, Problem
from game.files import home
from game.files.disk import is_file, make_folder, sweep, write_whole
from game.files.saves import About, Capture, Encoder, Save, about, open_save
from game.files.saves.writing import course
from game.files.warbands.ledger import battles_under_way

KEPT = 3
"""Autosaves of one battle."""
UNFINISHED, FINISHED = 8, 4
"""Battles whose autosaves are kept. They are counted apart, so that short battles do not push out a long one."""

_ABANDONED = 60  # seconds after which no other window can be about to write in a new folder

_writer = ThreadPoolExecutor(1, "autosave")  # Python lets it finish before it exits
_pending: list[Future[None]] = []


class Autosaves:
    """Of one battle, for as long as it is open."""

    def __init__(self) -> None:
        self._root, self._encoder = home.home() / home.AUTOSAVES, Encoder()
        self._folder: Path | None = None
        self._number, self._last = 0, About()

    @property
    def newest(self) -> Path | None:
        """The file that the last `write` made."""
        return self._folder and self._folder / f"{self._number}.json"

    def write_soon(self, capture: Capture) -> Future[None]:
        """On another thread, so that a slow disk stalls no frame."""
        _pending[:] = [future for future in _pending if not future.done()]
        _pending.append(_writer.submit(self.write, capture))
        return _pending[-1]

    def write(self, capture: Capture) -> None:
        """Raises InputError, with the earlier autosaves as they were."""
        pieces, now = self._encoder.pieces(capture, self._root), self._encoder.about(capture)
        folder = self._folder = self._folder or self._claim(capture, now)
        number = self._number + (now != self._last)  # a change of hands is no reason to drop an earlier move
        make_folder(folder)
        write_whole(folder / f"{number}.json", *pieces)
        for path in _numbered(folder)[KEPT:]:
            with suppress(OSError):
                path.unlink()
        if not self._last.origin or now.is_over:
            _forget_old_battles(self._root)
        self._number, self._last = number, now

    def _claim(self, capture: Capture, now: About) -> Path:
        """A new folder. If this battle goes on from another's newest autosave, it takes that one's files along."""
        folder = self._root / f"{home.file_stem(now.name, 'battle')}-{secrets.token_hex(4)}"
        for path, _, then in _newest_of_each(self._root):
            if then.origin == now.origin and then.course == course(capture.history.orders[: then.orders]):
                with suppress(OSError, IndexError):
                    path.parent.rename(folder)
                    self._number = int(_numbered(folder)[0].stem)
                    break
        return folder


class _Found(NamedTuple):
    path: Path
    written: int
    about: About


class Resumption(NamedTuple):
    path: Path | None
    save: Save | None
    passed_over: list[Problem]
    """What is wrong with each newer save that would have been taken."""


def settle() -> None:
    """Wait for the autosaves that are being written."""
    wait([future for future in _pending if not future.cancelled()])


def is_autosave(path: Path) -> bool:
    return path.absolute().parent.parent == home.home() / home.AUTOSAVES


def named_path(name: str) -> Path:
    return home.home() / home.SAVES / f"{home.file_stem(name, 'battle')}.json"


def own_saves() -> list[Path]:
    """Newest first: the named saves, and the newest autosave of each battle."""
    settle()
    return [found.path for found in _newest_first([*_named(), *_newest_of_each(home.home() / home.AUTOSAVES)])]


def saves_called(title: str) -> list[Path]:
    """Every save and autosave of the battles with this name, newest first."""
    settle()
    found = [
        *_named(),
        *(each for folder in _folders(home.home() / home.AUTOSAVES) for each in _found(_numbered(folder))),
    ]
    own = (each for each in _newest_first(found) if each.about.name and title.startswith(each.about.name))
    return [each.path for each in own]


def resumable() -> Path | None:
    """The newest save that loads, of a battle that has not ended since."""
    return look_back().path


def look_back() -> Resumption:
    settle()
    folders, found = _folders(home.home() / home.AUTOSAVES), _named()
    for folder in folders:
        own = _found(_numbered(folder))
        # A clock may have been set back, so within a folder the numbers decide.
        found += [each._replace(written=min(later.written for later in own[: n + 1])) for n, each in enumerate(own)]
    ended: set[str] = set()
    passed_over: list[Problem] = []
    for path, _, said in _newest_first(found):
        if said.is_over:
            ended.add(said.origin)
        elif said.origin not in ended:
            try:
                if (save := open_save(path)).battle.decision:
                    return Resumption(path, save, passed_over)
            except InputError as error:
                passed_over += error.problems
    return Resumption(None, None, passed_over)


def _forget_old_battles(root: Path) -> None:
    """A battle stays while a warband is in it.

    A finished one stays while it has a named save, which would otherwise seem to be unfinished.
    """
    newest, named = _newest_of_each(root), {found.about.origin for found in _named()}
    unfinished, finished = ([found for found in newest if found.about.is_over is over] for over in (False, True))
    old = [*unfinished[UNFINISHED:], *(each for each in finished[FINISHED:] if each.about.origin not in named)]
    awaited = battles_under_way() if old else []
    for found in old:
        if found.about.name and any(title.startswith(found.about.name) for title in awaited):
            continue
        with suppress(OSError):
            for path in reversed(_numbered(found.path.parent)):
                path.unlink()
            found.path.parent.rmdir()
    for folder in _folders(root):
        sweep(folder)
        with suppress(OSError):  # it goes only if it is empty, as a kill before its first autosave leaves it
            if time.time() - folder.stat().st_mtime > _ABANDONED:
                folder.rmdir()


def _named() -> list[_Found]:
    return _found(home.own_files(home.SAVES, "*.json"))


def _newest_of_each(root: Path) -> list[_Found]:
    """Passing over any that is too damaged to say what it is."""
    each = (_found(_numbered(folder)) for folder in _folders(root))
    return _newest_first([next((found for found in own if found.about.origin), own[0]) for own in each if own])


def _folders(root: Path) -> list[Path]:
    with suppress(OSError), os.scandir(root) as entries:
        return [Path(entry.path) for entry in entries if entry.is_dir(follow_symlinks=False)]
    return []


def _numbered(folder: Path) -> list[Path]:
    """Newest first."""
    with suppress(OSError):
        paths = [path for path in folder.glob("*.json") if path.stem.isdecimal() and is_file(path)]
        return sorted(paths, key=lambda path: -int(path.stem))
    return []


def _found(paths: list[Path]) -> list[_Found]:
    found = []
    for path in paths:
        with suppress(OSError):  # another window may have just removed it
            found.append(_Found(path, path.stat().st_mtime_ns, about(path) or About()))
    return found


def _newest_first(found: list[_Found]) -> list[_Found]:
    return sorted(found, key=lambda each: -each.written)
