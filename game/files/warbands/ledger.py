"""A warband's file in the player's folder, and the copy from before its last change."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from game.engine.problems import InputError
from game.files import home
from game.files.disk import decode, fault, is_file, make_folder, read_bytes, write_whole
from game.files.saves.layout import MEGABYTES
from game.files.warbands.layout import Warband
from game.files.warbands.storing import encode, read_warband, sortie_in

_EARLIER = "earlier"


class OvertakenError(InputError):
    """Another window has changed the file."""


class Ledger:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None
        """The file as this last read or wrote it."""
        self._is_sound = False

    @classmethod
    def new(cls, name: str) -> "Ledger":
        """Under a file name that is free."""
        stem = home.file_stem(name, "warband")
        paths = (_folder() / f"{stem}{f'-{number}' * (number > 1)}.json" for number in count(1))
        return cls(next(path for path in paths if not is_file(path)))

    @property
    def earlier(self) -> Path:
        return self.path.parent / _EARLIER / self.path.name

    @property
    def is_own(self) -> bool:
        return self.path.absolute().parent == _folder()

    def mentions(self, word: str) -> bool:
        """A quick look, which loads no ruleset."""
        return word in decode(self._on_disk() or b"").replace("\n", "")

    def read(self) -> Warband:
        self._known, self._is_sound = self._on_disk(), False
        band, self._is_sound = read_warband(self.path), True
        return band

    def write(self, band: Warband) -> None:
        """Raises InputError, with the file as it was."""
        data = encode(band, self.path)
        if self._on_disk() not in (self._known, None):
            raise OvertakenError(
                *fault(self.path, "another window has changed this warband; go on from there").problems
            )
        make_folder(self.earlier.parent)
        if self._known and self._is_sound:
            write_whole(self.earlier, self._known)
        write_whole(self.path, data)
        self._known, self._is_sound = data, True

    def _on_disk(self) -> bytes | None:
        with suppress(InputError):
            return read_bytes(self.path, MEGABYTES)
        return None


def own_warbands() -> list[Path]:
    """The last changed first."""
    found = []
    for path in home.own_files(home.WARBANDS, "*.json"):
        with suppress(OSError):
            found += [(-path.stat().st_mtime_ns, path)] * (path.parent == _folder())
    return [path for _, path in sorted(found)]


def battles_under_way() -> list[str]:
    """The titles of those that the player's warbands are in. It reads no sheet, so any thread may ask."""
    sorties = (sortie_in(path) for path in own_warbands())
    return [sortie.title for sortie in sorties if sortie and not sortie.is_over]


def _folder() -> Path:
    return home.home() / home.WARBANDS
