"""Changes one key of a TOML sheet, and leaves its other lines and all its remarks as its player wrote them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

import tomli_w

from game.engine.problems import InputError, Problem
from game.engine.reading.key_lines import remark_of
from game.engine.reading.naming import COMMAS
from game.engine.reading.sheets import with_picture_quoted
from game.engine.reading.tables import parse_table

_HEADER = re.compile(r"\W{0,4}\[\[?\s*[\w\"][^\]=,]*\]\]?\s*(#.*)?")
_LONGEST_LINE = 118


class Draft:
    def __init__(self, text: str, spellings: Mapping[str, str], as_read: Callable[[str], str] = str) -> None:
        """`as_read` gives the text that the sheet's reader parses, line for line. Raises InputError for bad TOML."""
        self.text, self._spellings, self._as_read = text, spellings, as_read
        self.table = parse_table(with_picture_quoted(as_read(text)), "", [])
        self.table.respell(spellings)
        self._lines = text.rstrip("\n").split("\n")

    def with_values(self, **values: object) -> Self:
        """None takes a key out. A dictionary is written as a table, below all the plain keys."""
        draft = self
        for key, value in values.items():
            draft = draft._with(key, value)
        return draft

    def listed(self, keys: Iterable[str]) -> list[object]:
        """The entries of a list that may go by any of these keys, without the cards that have tables of their own."""
        entries = (entry for key in keys if not self._is_headed(key) for entry in self.table.entries(key, 999, COMMAS))
        values = (entry.raw(next(iter(entry))) for entry in entries)
        return [value.strip() if isinstance(value, str) else value for value in values]

    def with_list(self, keys: Sequence[str], entries: Sequence[object]) -> Self:
        """In place of all that `listed` gives."""
        free = [key for key in keys if not self._is_headed(key)]
        if not free:
            raise InputError(Problem(f"cards are headed both [[{keys[0]}]] and [[{keys[1]}]]; use one of the two"))
        home = next((key for key in free if key in self.table), free[0])
        return self.with_values(**dict.fromkeys(free) | {home: list(entries) or None})

    def _is_headed(self, key: str) -> bool:
        return key in self.table and any(_HEADER.fullmatch(self._lines[n - 1]) for n in self.table.starts(key))

    def _with(self, key: str, value: object) -> Self:
        if value is None and key not in self.table:
            return self
        owners = {line: each for each in self.table for line in self.table.starts(each)}
        kept, remarks, owner, place = list[str](), list[str](), "", None
        for number, line in enumerate(self._lines, 1):
            owner = owners.get(number, owner)
            if owner != key or not line.strip() or line.lstrip().startswith("#"):
                kept.append(line)
            else:
                place = len(kept) if place is None else place
                remarks += filter(None, [remark_of(line)])
        written = [] if value is None else _written(key, value)
        written[:1] = ["  ".join([*written[:1], *remarks])] * bool(written or remarks)
        heads = {self._lines[number - 1] for number in owners}  # a line within a long text may only look like one
        top = next((n for n, line in enumerate(kept) if line in heads and _HEADER.fullmatch(line)), len(kept))
        if isinstance(value, dict):
            place = place if place is not None and self._is_headed(key) else len(kept)
            written = [""] * bool(place and kept[place - 1].strip()[:1] not in ("", "#")) + written
        elif place is None or (value is not None and self._is_headed(key)):
            place = next((n for n in range(top, 0, -1) if kept[n - 1].strip()[:1] not in ("", "#")), top)
        lines = [*kept[:place], *written, *kept[place:]]
        return type(self)("\n".join(lines).rstrip() + "\n", self._spellings, self._as_read)


def _written(key: str, value: object) -> list[str]:
    if isinstance(value, dict):
        return [f"[{key}]", *(line for inner, each in value.items() for line in _pair(inner, each))]
    return _pair(key, value)


def _pair(key: str, value: object) -> list[str]:
    start = f"{_key(key)} = "
    if len(line := start + _inline(value)) <= _LONGEST_LINE or not isinstance(value, list | tuple):
        return [line]
    return [f"{start}[", *(f"    {_inline(each)}," for each in value), "]"]


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _inline(value: object) -> str:
    """tomli-w would give every entry of a list a line of its own."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")
