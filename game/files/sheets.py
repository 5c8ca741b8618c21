"""Character sheets on disk."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from game.engine.ruleset import Ruleset, SheetReading
from game.files.disk import fault, is_file, read_text
from game.files.shipped import UNITS


def read_sheet(path: Path, rules: Ruleset) -> SheetReading:
    text = read_text(path)
    if not rules.is_sheet(text):
        raise fault(path, f"this is not a {rules.title} sheet; name a sheet, saved as plain text", 1)
    reading = _reading(text, rules)
    return reading._replace(problems=tuple(replace(problem, file=str(path)) for problem in reading.problems))


@lru_cache(maxsize=128)
def _reading(text: str, rules: Ruleset) -> SheetReading:
    """Keyed by the text, so an edit shows at once, while the menu's many battles read each unit only once."""
    return rules.read_sheet(text)


def shipped_units(rules: Ruleset) -> list[Path]:
    return sorted((UNITS / rules.name).glob("*.*"))


def find_file(name: str, folder: Path, shipped: Iterable[Path]) -> Path | None:
    """A file that another names: beside it, or else a shipped one, whose suffix may be left off."""
    for spelling in (name, name.replace("\\", "/")):
        if is_file(folder / spelling):
            return folder / spelling
    # A name typed on Windows or macOS may differ from the file's in letter case.
    beside = (path for path in folder.glob("*") if path.name.casefold() == name.casefold() and is_file(path))
    built_in = (path for path in shipped if name.casefold() in (path.name.casefold(), path.stem.casefold()))
    return next(beside, None) or next(built_in, None)
