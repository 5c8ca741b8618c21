"""Writes each battle's last few autosaves, and forgets those of old battles.

Each open battle autosaves into a folder of its own, so two windows never write the same file.
"""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from game.files import home
from game.files.disk import make_folder, sweep, write_whole
from game.files.save_lists import folders_in, named_saves, newest_of_each, numbered
from game.files.saves import About, Capture, Encoder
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
        for path in numbered(folder)[KEPT:]:
            with suppress(OSError):
                path.unlink()
        if not self._last.origin or now.is_over:
            _forget_old_battles(self._root)
        self._number, self._last = number, now

    def _claim(self, capture: Capture, now: About) -> Path:
        """A new folder. If this battle goes on from another's newest autosave, it takes that one's files along."""
        folder = self._root / f"{home.file_stem(now.name, 'battle')}-{secrets.token_hex(4)}"
        for path, _, then in newest_of_each(self._root):
            if then.origin == now.origin and then.course == course(capture.history.orders[: then.orders]):
                with suppress(OSError, IndexError):
                    path.parent.rename(folder)
                    self._number = int(numbered(folder)[0].stem)
                    break
        return folder


def settle() -> None:
    """Wait for the autosaves that are being written."""
    wait([future for future in _pending if not future.cancelled()])


def is_autosave(path: Path) -> bool:
    return path.absolute().parent.parent == home.home() / home.AUTOSAVES


def _forget_old_battles(root: Path) -> None:
    """A battle stays while a warband is in it.

    A finished one stays while it has a named save, which would otherwise seem to be unfinished.
    """
    newest, named = newest_of_each(root), {found.about.origin for found in named_saves()}
    unfinished, finished = ([found for found in newest if found.about.is_over is over] for over in (False, True))
    old = [*unfinished[UNFINISHED:], *(each for each in finished[FINISHED:] if each.about.origin not in named)]
    awaited = battles_under_way() if old else []
    for found in old:
        if any(map(found.is_called, awaited)):
            continue
        with suppress(OSError):
            for path in reversed(numbered(found.path.parent)):
                path.unlink()
            found.path.parent.rmdir()
    for folder in folders_in(root):
        sweep(folder)
        with suppress(OSError):  # it goes only if it is empty, as a kill before its first autosave leaves it
            if time.time() - folder.stat().st_mtime > _ABANDONED:
                folder.rmdir()
