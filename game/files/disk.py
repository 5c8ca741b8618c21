"""Reading and writing whole files, with errors that a player can act on."""

import codecs
import errno
import os
import re
import secrets
import stat
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.engine.problems import InputError, Problem
from game.files.trail import note

MEGABYTE = 1 << 20
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # comes along when text is copied from a chat
_MARGIN = re.compile(r"\s*((?:> ?)+|[-*\u2022] )")
_DRAFT = re.compile(r"\.highground-(\d{1,9})-[0-9a-f]+\.part")
_ABANDONED = 3600  # seconds after which a draft is taken for a leftover, whoever wrote it


def fault(path: Path | str, message: str, line: int | None = None) -> InputError:
    return InputError(Problem(message, line, str(path)))


def is_file(path: Path) -> bool:
    """False, too, for a name that the system cannot even look up."""
    note(path)
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - as in is_file


def read_start(path: Path, size: int) -> bytes:
    note(path)
    try:
        with path.open("rb") as file:
            return file.read(size)
    except (OSError, ValueError) as error:
        reason = "it is a folder" if is_folder(path) else _reason(error)
        raise fault(path, f"cannot be read: {reason}; check the name and its permissions") from None


def mentions(path: Path, word: bytes, megabytes: int) -> bool:
    """Whether `word` is in the first `megabytes` of a file, of which only one is held at a time."""
    note(path)
    block = b""
    with suppress(OSError), path.open("rb") as file:
        for _ in range(megabytes):
            if word in (block := block[-len(word) :] + file.read(MEGABYTE)):
                return True
    return False


def read_bytes(path: Path, megabytes: int) -> bytes:
    data = read_start(path, megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        raise fault(path, f"is over the limit of {megabytes} MB; check that it is the right file, or shorten it")
    return data


def read_text(path: Path, megabytes: int = 1) -> str:
    return decode(read_bytes(path, megabytes))


def decode(data: bytes) -> str:
    """Text however an editor saved it, with every line ending as a plain newline."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) > len(data[:200]) // 3:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[0:200:2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    return _FENCE.sub("", _without_margin(text))


def _without_margin(text: str) -> str:
    """A reply quotes every line alike, and a list bullets every line, which would hide what kind of file it is."""
    if not (margin := _MARGIN.match(text)):
        return text
    mark, lines = margin[1].rstrip(), text.split("\n")
    if not all(line.lstrip().startswith(mark) for line in lines if line.strip()):
        return text
    return "\n".join(line.lstrip().removeprefix(mark).removeprefix(" ") for line in lines)


def write_whole(path: Path, *pieces: bytes) -> None:
    """Write beside the file and then swap, so that a failure, a kill or a power cut leaves the old one as it was."""
    try:
        target = path.resolve()
        _require_replaceable(target)
        sweep(target.parent)
        draft = target.parent / f".highground-{os.getpid()}-{secrets.token_hex(4)}.part"
        try:
            with draft.open("xb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            _swap(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except (OSError, ValueError, RuntimeError) as error:  # a loop of links is a RuntimeError before Python 3.13
        raise _unwritable(path, error, "name a file in a folder you can write to") from None
    _flush_names(target.parent)


def _swap(draft: Path, target: Path) -> None:
    """Windows refuses while another program has either file open, as a virus scanner does for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def require_writable(path: Path) -> None:
    """Before long work whose result `write_whole` is to put there."""
    try:
        target = path.resolve()
        _require_replaceable(target)
        tempfile.TemporaryFile(dir=target.parent).close()
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(path, error, "name a file in a folder you can write to") from None


def make_folder(folder: Path) -> None:
    """One of the player's own, with any that is missing above it."""
    try:
        missing = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise _unwritable(folder, error, "let the game write there, or set HIGHGROUND_HOME to another folder") from None
    for made in missing:
        _flush_names(made.parent)


def sweep(folder: Path) -> None:
    """Remove the drafts of writers that were killed."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 - a folder may hold thousands, and few are wanted as paths
            if found := _DRAFT.fullmatch(name):
                with suppress(OSError):
                    if _has_ended(int(found[1])) or time.time() - (folder / name).stat().st_mtime > _ABANDONED:
                        (folder / name).unlink()


def _has_ended(process: int) -> bool:
    if os.name != "posix":  # where signal 0 is no mere question
        return False
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _flush_names(folder: Path) -> None:
    """A swap is on the disk only once its folder is. Windows and some network drives have no such call."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _unwritable(path: Path, error: Exception, mend: str) -> InputError:
    code = getattr(error, "errno", None)
    if code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        mend = "free some room on that disk"
    elif code in (errno.EACCES, errno.EPERM, errno.EROFS) and "HIGHGROUND_HOME" not in mend:
        mend = "let the game write to that folder, or use another; or close any program that has the file open"
    return fault(path, f"cannot be written: {_reason(error)}; {mend}")


def _require_replaceable(target: Path) -> None:
    """A swap asks leave only of the folder, so it would replace a read-only file, a pipe or a device."""
    if target.exists():
        if not target.is_file():
            raise OSError("it is a folder" if target.is_dir() else "it is not an ordinary file")
        if not target.stat().st_mode & stat.S_IWUSR:
            raise OSError("it is read-only")


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
