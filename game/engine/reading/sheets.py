"""What every TOML sheet has in common: how it is opened, and how it lists cards."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.engine.problems import Problem
from game.engine.reading.catalogue import CardKind
from game.engine.reading.naming import COMMAS
from game.engine.reading.signs import Signs
from game.engine.reading.tables import Table, parse_table
from game.engine.setup import NamedPicture

AT_THE_TOP = "to the top of the sheet, above every [table]"
"""Where a sheet's own key belongs, when TOML has given it to a table."""
_MOST_LISTED = 60
_WINDOWS_PATH = r'["\u201c]([^"\u201d\n]*\\[^"\u201d\n]*)["\u201d]'
_BARE_NAME = r"""(\w[^"'#\n]*\.\w[^\s"'#]*)"""
_PICTURE = re.compile(rf"(?im)^([ \t]*picture[ \t]*=[ \t]*)(?:{_WINDOWS_PATH}|{_BARE_NAME})")
_BACKSLASHES = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")

K = TypeVar("K", bound=CardKind)


def open_sheet(
    text: str, signs: Signs, keys: Iterable[str], homes: Mapping[str, str], problems: list[Problem]
) -> Table:
    """Raises InputError for what is not TOML at all."""
    sheet = parse_table(with_picture_quoted(text), "", problems)
    sheet.respell(signs.spellings)
    signs.check_ruleset(sheet, "the sheet")
    sheet.allow_only(keys, "a sheet", homes)
    return sheet


def named_picture(sheet: Table) -> NamedPicture | None:
    name = sheet.text("picture") if sheet.raw("picture") != "" else None
    return NamedPicture.typed(name, sheet.line("picture")) if name else None


def with_picture_quoted(text: str) -> str:
    """TOML would refuse a bare name, and take the backslashes of a Windows path for escapes."""
    return _PICTURE.sub(_quoted_path, text)


def _quoted_path(line: re.Match[str]) -> str:
    key, quoted, bare = line.groups()
    path = _BACKSLASHES.sub("/", quoted or bare)
    return f'{key}"{path}"'


def with_lists_apart(text: str, kind_of_key: Mapping[str, K]) -> str:
    """TOML forbids `armor = [...]` together with `[[armor]]`, so the list of names takes another key of its kind."""
    headers = {key.lower() for key in re.findall(r"(?m)^[ \t]*\[\[?(\w+)\]", text)}
    top, *rest = re.split(r"(?m)(?=^[ \t]*\[\[?\w+\])", text, maxsplit=1)
    for key in (key for key in kind_of_key if key in headers):
        free = (other for other, kind in kind_of_key.items() if kind is kind_of_key[key] and other not in headers)
        top = re.sub(rf"(?m)^[ \t]*{key}(?=[ \t]*=)", next(free, key), top)
    return "".join([top, *rest])


class Listed(NamedTuple, Generic[K]):
    """A card that a sheet asks for, as a table and its key for the card's name."""

    kind: K
    entry: Table
    key: str

    @property
    def is_written(self) -> bool:
        """A table with only a name and a count is not a new card, but names one."""
        return self.key == "name" and not ("name" in self.entry and set(self.entry) <= {"name", "count"})


def listed_cards(sheet: Table, kind_of_key: Mapping[str, K]) -> Iterator[Listed[K]]:
    """In the sheet's order."""
    for key in (key for key in sheet if key in kind_of_key):
        for entry in sheet.entries(key, _MOST_LISTED, COMMAS):
            if isinstance(entry.raw(key), dict):
                yield Listed(kind_of_key[key], entry.tables(key)[0], "name")
            else:
                yield Listed(kind_of_key[key], entry, key)
