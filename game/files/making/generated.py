"""Generated maps as files: kept in the player's folder, or only passing through."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.board.making import make_map
from game.engine.problems import InputError, Problem
from game.files import home
from game.files.disk import is_file
from game.files.making.starters import write_map
from game.files.making.tmx import tmx_text
from game.rules import RULESETS

SEEDS = range(1, 1_000_000)
"""To pick from when none is given: short enough to pass on. Any whole number makes a map."""
_FOLDER = "generated"
"""Of their own, where the kit's names cannot clash with the player's files."""


def generated_map(seed: int) -> Path:
    """The seed's map in the player's folder. One that is there already is left as it is. Raises InputError."""
    return _map_in(home.home() / home.MAPS / _FOLDER, seed)


def passing_map(seed: int, style: str = "", size: str = "") -> Path:
    """The same map, in a folder that goes when the game ends. Raises InputError."""
    try:
        folder = Path(_scratch().name)
    except OSError as error:
        raise InputError(Problem(f"a new map cannot be written: {error}; free some room on the disk")) from None
    return _map_in(folder / style / size, seed, style, size)


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="highground-", ignore_cleanup_errors=True)


def _map_in(folder: Path, seed: int, style: str = "", size: str = "") -> Path:
    made = make_map(seed, style, size)
    stem = home.file_stem(made.name.replace("'", ""), "map")
    path = folder / f"{stem}-{seed}.tmx"
    return path if is_file(path) else write_map(str(path), tmx_text(made, next(iter(RULESETS)))).path
