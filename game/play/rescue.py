"""After a fault in the game itself: saves the open battles, writes a log, and says where they are."""

import errno
import platform
import secrets
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.engine.battle import Battle
from game.engine.problems import InputError, Problem
from game.engine.refusals import OrderError
from game.files import home
from game.files.disk import make_folder, write_whole
from game.files.saves import Save, write_save
from game.files.sitting import Sitting

_LAST_ORDERS = 20


class UnexpectedError(InputError):
    """Stands in for a fault once all is rescued, so that a command reports it as it does any problem."""


class Rescue(NamedTuple):
    """A path is None if nothing could be written. The error's own text is left to the log: it may name a secret."""

    kind: str
    saves: list[Path | None]
    log: Path | None

    @property
    def can_continue(self) -> bool:
        """Whether a save is where the menu looks."""
        return any(path and path.parent == home.home() / home.SAVES for path in self.saves)

    def lines(self) -> list[str]:
        lost = "The battle could not be saved. Its earlier saves and autosaves are as they were."
        return [
            f"The game met an unexpected error ({self.kind}).",
            *(f"The battle is saved as {path}" if path else lost for path in self.saves),
            f"A log to send with a bug report is in {self.log}" if self.log else "No log could be written.",
        ]


def rescue(error: Exception, battles: Iterable[Save]) -> Rescue:
    """Never raises, whatever state the battles or the disk are in."""
    stamp, notes = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}", [_machine(), _trace(error)]
    saves: list[Path | None] = []
    for number, (battle, sitting) in enumerate(battles):
        name = f"rescued-{stamp}{f'-{number + 1}' * bool(number)}.json"
        saves.append(_write(home.SAVES, name, partial(write_save, battle, sitting=sitting), notes))
        with suppress(Exception):
            notes.append(_account(battle, saves[-1]))
    text = "\n\n".join(notes).encode(errors="backslashreplace")
    log = _write(home.LOGS, f"error-{stamp}.log", lambda path: write_whole(path, text, b"\n"), notes)
    return Rescue(type(error).__name__, saves, log)


@contextmanager
def rescuing(battle: Battle | None = None, sitting: Sitting | None = None) -> Iterator[None]:
    """Turn a fault within into an UnexpectedError. Refusals, Ctrl+C and a closed pipe pass through."""
    try:
        yield
    except (InputError, OrderError, BrokenPipeError):
        raise
    except Exception as error:
        if isinstance(error, OSError) and (error.errno, error.filename, sys.platform) == (errno.EINVAL, None, "win32"):
            raise BrokenPipeError from error  # as Windows tells of a closed pipe
        lines = rescue(error, [Save(battle, sitting or Sitting())] if battle else []).lines()
        raise UnexpectedError(*map(Problem, lines)) from error


def _write(folder: str, name: str, write: Callable[[Path], None], notes: list[str]) -> Path | None:
    """In the player's folder or, since that may be the very trouble, among the system's temporary files."""
    for is_own in (True, False):
        try:
            path = home.home() / folder / name if is_own else Path(tempfile.gettempdir(), f"highground-{name}")
            make_folder(path.parent)
            write(path)
        except Exception as error:
            notes.append(str(error) if isinstance(error, InputError) else _trace(error))
        else:
            return path
    return None


def _trace(error: Exception) -> str:
    return "".join(traceback.format_exception(error)).rstrip()


def _machine() -> str:
    return f"Highground {__version__}, Python {platform.python_version()}, {platform.system()} {platform.release()}"


def _account(battle: Battle, path: Path | None) -> str:
    heading = f"{battle.view().setup.name} ({battle.rules.name}), {f'saved as {path}' if path else 'not saved'}"
    orders = [f"  {given.line}" for given in battle.history.orders[-_LAST_ORDERS:]]
    return "\n".join([heading, "Last orders:", *orders, f"Open decision: {battle.decision!r}"])
