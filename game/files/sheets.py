"""Character sheets on disk."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from game.engine.components import Likeness, SheetText
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset, SheetReading, Shelf
from game.files.cards import is_shipped_cards, shelf_for
from game.files.disk import fault, is_file, read_text
from game.files.likenesses import PictureError, read_likeness
from game.files.shipped import UNITS
from game.files.tiled.paths import locate

STOCK = "stock"
"""As a unit's sheet, the plain fighter of whichever ruleset is played."""


def read_sheet(path: Path, rules: Ruleset, shelf: Shelf | None = None) -> SheetReading:
    """`shelf` saves gathering it again for each sheet of a folder."""
    text = read_text(path).replace("\u200b", "")  # a BBCode report puts these in what a forum would take for markup
    if not rules.is_sheet(text):
        what = "holds cards, and is" if rules.is_cards(text) else "is"
        raise fault(
            path, f"this {what} not a {rules.title.removeprefix('The ')} sheet; name a sheet, saved as plain text", 1
        )
    reading = read_sheet_text(text, rules, shelf_for(rules, path.parent) if shelf is None else shelf, path.name)
    reading = with_picture(reading, path.parent)
    return reading._replace(problems=tuple(replace(each, file=each.file or str(path)) for each in reading.problems))


@lru_cache(maxsize=128)
def read_sheet_text(text: str, rules: Ruleset, shelf: Shelf, name: str = "") -> SheetReading:
    """Keyed by the texts, so an edit shows at once, while the menu's many battles read each unit only once."""
    reading = rules.read_sheet(text, shelf)
    if (profile := reading.profile) is None:
        return reading
    shipped = tuple(filter(is_shipped_cards, shelf))
    stands_alone = shipped == shelf or rules.read_sheet(text, shipped).profile == profile
    needed = () if stands_alone else tuple(Path(file.name).name for file in shelf if file not in shipped)
    components = (*profile.components, SheetText(text, needed, name), Likeness())
    return reading._replace(profile=replace(profile, components=components))


def with_picture(reading: SheetReading, folder: Path) -> SheetReading:
    """Any fault is only a warning, since a sheet that is pasted from a forum comes without its picture."""
    profile, problems, account = reading
    if profile is None or (named := profile.named_picture) is None:
        return reading
    try:
        likeness = Likeness(read_likeness(named.name, folder))
    except PictureError as error:
        picture = f"the picture '{named.name[:80]}'" if named.name else "this picture"
        message = f"the {profile.look} is drawn, since {picture} {error}"
        return SheetReading(profile, (*problems, Problem(message, named.line, severity="warning")), account)
    components = tuple(likeness if isinstance(each, Likeness) else each for each in profile.components)
    return SheetReading(replace(profile, components=components), problems, (*account, f"Picture: {named.name}"))


def shipped_units(rules: Ruleset) -> list[Path]:
    return sorted((UNITS / rules.name).glob("*.*"))


def find_sheet(name: str, folder: Path, rules: Ruleset) -> Path | None:
    found = find_file(name, folder, shipped_units(rules))
    return stock_sheet(rules) if found is None and name.casefold() == STOCK else found


def stock_sheet(rules: Ruleset) -> Path:
    return next(path for path in shipped_units(rules) if path.stem == rules.stock_unit)


def sheets_in(folder: Path, rules: Ruleset) -> list[Path]:
    found = []
    for path in sorted(path for pattern in ("*.txt", "*.toml") for path in folder.glob(pattern) if is_file(path)):
        with suppress(InputError):
            found += [path] * rules.is_sheet(read_text(path))
    return found


def find_file(name: str, folder: Path, shipped: Iterable[Path]) -> Path | None:
    """A file that another names: beside it, or else a shipped one, whose suffix may be left off."""
    if is_file(beside := folder / name) or is_file(beside := locate(folder, name)):
        return beside
    return next((path for path in shipped if name.casefold() in (path.name.casefold(), path.stem.casefold())), None)
