"""Card files on disk. A ruleset opens none, so it is handed their texts as a shelf."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.engine.problems import InputError
from game.engine.ruleset import CardFile, CardsReading, Ruleset, Shelf
from game.files import home
from game.files.disk import is_file, read_text
from game.files.shipped import CARDS

_PATTERN = "*.[tT][oO][mM][lL]"


def shelf_for(rules: Ruleset, *folders: Path) -> Shelf:
    """The shipped card files, then the player's own, then those in each of `folders`."""
    if rules.read_cards is None:
        return ()
    paths = [*_files_in(CARDS / rules.name), *home.own_files(home.CARDS, _PATTERN)]
    paths += [path for folder in folders for path in _files_in(folder)]
    # A file that is reached in two ways counts once, in its later place.
    latest = {path.resolve(): path for path in paths}
    return tuple(_card_files((path for path in dict.fromkeys(paths) if latest[path.resolve()] == path), rules))


def shipped_shelf(rules: Ruleset) -> Shelf:
    return tuple(_card_files(_files_in(CARDS / rules.name), rules)) if rules.read_cards else ()


def is_shipped_cards(file: CardFile) -> bool:
    return Path(file.name).is_relative_to(CARDS)


def read_cards(path: Path, rules: Ruleset) -> CardsReading:
    """A card file, whose cards may name any that a sheet beside it could."""
    assert rules.read_cards is not None
    others = (file for file in shelf_for(rules, path.parent) if Path(file.name).resolve() != path.resolve())
    return rules.read_cards(CardFile(str(path), read_text(path)), tuple(others))


def _files_in(folder: Path) -> list[Path]:
    found = []
    with suppress(OSError):
        found = [path for path in folder.glob(_PATTERN) if not path.name.startswith(".") and is_file(path)]
    return sorted(found, key=lambda path: path.name.casefold())


def _card_files(paths: Iterable[Path], rules: Ruleset) -> Iterator[CardFile]:
    for path in paths:
        with suppress(InputError):  # nothing says that a file which cannot be read holds cards
            if _is_cards(text := read_text(path), rules):
                yield CardFile(str(path), text)


@lru_cache(maxsize=512)
def _is_cards(text: str, rules: Ruleset) -> bool:
    """Every sheet in a folder asks this of every other."""
    return rules.is_cards(text)
