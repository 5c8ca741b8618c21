"""Finds the line of every key and list entry in valid TOML, which tomllib does not tell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.markup import plain

_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|"(?:[^"\\]|\\.)*+"'''
    r"""|'''.*?'{3,5}|'[^']*'|#[^\n]*|[][{},=.\n]|[^][{},=.#"'\s]+""",
    re.DOTALL,
)


def tidy(name: str) -> str:
    """A key or a choice, in any letter case and with spaces or hyphens between its words."""
    return re.sub(r"[\s_-]+", "_", plain(name).strip().casefold())


class Lines(NamedTuple):
    """Where a value starts, and where its parts do: a table's by their tidy keys, and a list's by their numbers."""

    first: int | None
    parts: dict[str | int, "Lines"]

    def of(self, part: str | int) -> "Lines":
        """A part that is not there is placed where the whole starts."""
        return self.parts.get(part) or Lines(self.first, {})

    def starts(self) -> Iterator[int]:
        yield from filter(None, [self.first])
        for part in self.parts.values():
            yield from part.starts()


def key_lines(text: str) -> Lines:
    return _Scanner(text).document()


def remark_of(line: str) -> str:
    """With its #. Empty if the line has none."""
    return next((token for token in _TOKEN.findall(line) if token.startswith("#")), "")


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in _TOKEN.findall(text):
        if not token.startswith("#"):
            yield token, line
        line += token.count("\n")


class _Scanner:
    def __init__(self, text: str) -> None:
        self._rest = _tokens(text)
        self._token, self._line = "\n", 1

    def document(self) -> Lines:
        table = root = Lines(1, {})
        while self._token:
            if self._take("["):
                is_listed = self._take("[")
                table = self._key(root)
                if is_listed:
                    table = table.parts.setdefault(len(table.parts), Lines(self._line, {}))
            elif not (self._take("\n") or self._take("]")):
                self._pair(table)
        return root

    def _advance(self) -> None:
        self._token, self._line = next(self._rest, ("", self._line))

    def _take(self, token: str) -> bool:
        if found := self._token == token:
            self._advance()
        return found

    def _key(self, table: Lines) -> Lines:
        """Follow a dotted key. Through a list of tables, it means the latest."""
        while True:
            table = table.parts.setdefault(tidy(self._token.strip("\"'")), Lines(self._line, {}))
            self._advance()
            if not self._take("."):
                return table
            table = table.parts.get(len(table.parts) - 1, table)

    def _pair(self, table: Lines) -> None:
        value = self._key(table)
        self._take("=")
        self._value(value)

    def _value(self, value: Lines) -> None:
        if self._take("["):
            while self._continues("]"):
                self._value(value.parts.setdefault(len(value.parts), Lines(self._line, {})))
        elif self._take("{"):
            while self._continues("}"):
                self._pair(value)
        else:
            self._advance()
            while self._token not in ("", ",", "]", "}", "\n"):
                self._advance()

    def _continues(self, closing: str) -> bool:
        while self._take(",") or self._take("\n"):
            pass
        return bool(self._token) and not self._take(closing)
