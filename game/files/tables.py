"""Reads TOML as people type it, and knows the line of each key."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from game.engine.problems import Problem, hint
from game.engine.words import plain, unmarked, without_bullet
from game.files.disk import fault

_HEADER = re.compile(r"\s*\[\[?\s*([^\[\]]+?)\s*\]\]?\s*(#.*)?")
_KEY = re.compile(r"""\s*["']?([\w -]+?)["']?\s*[=.]""")
_BARE_VALUE = re.compile(r"= *(-?[0-9]+(?:, ?-?[0-9.]+)+|true|false|yes|no|on|off)(?= *(?:#[^\"']*)?$)", re.IGNORECASE)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Lines = Mapping[tuple[str, int, str], int]
"""The line of a key, by its table's name and number. The key "" is the table's header."""


def tidy(name: str) -> str:
    """A key or a choice, in any letter case and with spaces or hyphens between its words."""
    return re.sub(r"[\s_-]+", "_", plain(name).strip().casefold())


class Table:
    """Keys and values from a file. Each getter records a located problem, and gives None, for a wrong value."""

    def __init__(
        self,
        values: Mapping[str, object],
        path: Path,
        problems: list[Problem],
        lines: Lines | None = None,
        name: tuple[str, int] = ("", 0),
        place: str = "",
    ) -> None:
        """`place` says where the table is in a file that has no lines, such as a map."""
        self._values = {tidy(key): value for key, value in values.items()}
        self.path, self.problems = path, problems
        self._lines, self._name, self._place = lines or {}, name, place
        for key in values:
            if self._values[tidy(key)] is not values[key]:
                self.error(tidy(key), f"'{key}' is given twice; remove one")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def error(self, key: str, message: str) -> None:
        lines, name = self._lines, self._name
        line = lines.get((*name, key)) or lines.get((*name, "")) or lines.get(("", 0, name[0]))
        self.problems.append(Problem(f"{self._place}: {message}" if self._place else message, line, str(self.path)))

    def allow_only(self, keys: Iterable[str], what: str, homes: Mapping[str, str]) -> None:
        """`homes` says where other keys belong, since TOML gives a line to whichever table is above it."""
        known = list(keys)
        for key in self._values:
            if key not in known:
                mend = f"move it {homes[key]}" if key in homes else hint(key, known)
                self.error(key, f"{what} has no key '{key}'; {mend}")

    def require(self, examples: Mapping[str, str], what: str) -> None:
        for key, example in examples.items():
            if key not in self:
                self.error("", f"{what} has no '{key}'; add a line like: {key} = {example}")

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def text(self, key: str) -> str | None:
        value = self.raw(key)
        if isinstance(value, str | int) and not isinstance(value, bool) and str(value).strip():
            return str(value).strip()
        self._wrong(key, "some text in quotes")
        return None

    def choice(self, key: str, choices: Iterable[str]) -> str | None:
        known, typed = {tidy(choice): choice for choice in choices}, self.text(key)
        typed = typed and typed.removesuffix(".")
        if typed is not None and tidy(typed) not in known:
            self.error(key, f"there is no {key} '{typed[:60]}'; {hint(typed, known.values())}")
        return known.get(tidy(typed or ""))

    def count(self, key: str) -> int | None:
        if found := re.fullmatch(r"0*([1-9][0-9]{0,8})([.,]0{0,2}|\.0*)?", str(self.raw(key)).strip()):
            return int(found[1])
        self._wrong(key, "a whole number, 1 or more")
        return None

    def flag(self, key: str) -> bool | None:
        flag = _FLAGS.get(str(self.raw(key)).strip().casefold())
        if flag is None:
            self._wrong(key, "true or false")
        return flag

    def tables(self, key: str) -> list["Table"]:
        """The tables under a key, whether it is written `[key]` or `[[key]]`."""
        value = self.raw(key)
        found: list[Any] = value if isinstance(value, list) else [value]
        if all(isinstance(values, dict) for values in found):
            return [Table(values, self.path, self.problems, self._lines, (key, n)) for n, values in enumerate(found)]
        self._wrong(key, f"a table, under a line like [{key}]")
        return []

    def _wrong(self, key: str, wanted: str) -> None:
        if key in self:
            self.error(key, f"{key} cannot be {str(self.raw(key))[:60]!r}; give {wanted}")


def parse_table(text: str, path: Path, problems: list[Problem]) -> Table:
    # TOML would take [[Unit]] and [[unit]] for two lists.
    text = "\n".join(line.lower() if _is_header(line) else line for line in text.split("\n"))
    try:
        try:
            values = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            text = "\n".join(map(_as_toml, text.split("\n")))
            values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r" \(at (?:line (\d+).*|end of document)\)", str(error))
        line = int(found[1]) if found and found[1] else text.rstrip().count("\n") + 1
        reason = str(error)[: found.start() if found else None]
        mend = 'write each line as key = "text in quotes", key = 3 or key = [1, 2], and each key once'
        raise fault(path, f"this is not valid TOML ({reason}); {mend}", line) from None
    except (RecursionError, ValueError):
        raise fault(path, "a value is too deeply nested or too long to read; simplify it") from None
    return Table(values, path, problems, _key_lines(plain(text)))


def _is_header(line: str) -> bool:
    return len(line) < 200 and line.lstrip().startswith("[[") and _HEADER.fullmatch(line) is not None


def _as_toml(line: str) -> str:
    """A line without what word processors and forums do to it. It is tried only when the file is not TOML as it is."""
    line = without_bullet(unmarked(line)) if "=" in line or "[" in line else unmarked(line)
    # As text, each key can tell for itself whether `1,5` is a tile or a decimal.
    return _BARE_VALUE.sub(r'= "\1"', line)


def _key_lines(text: str) -> Lines:
    lines = {("", 0, ""): 1}
    seen: dict[str, int] = {}
    table = ("", 0)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) < 200 and (header := _HEADER.fullmatch(line)):
            name = tidy(header[1])
            seen[name] = seen.get(name, -1) + 1
            table = (name, seen[name])
            lines.setdefault(("", 0, name), number)
            lines[*table, ""] = number
        elif key := _KEY.match(line[:200]):
            lines.setdefault((*table, tidy(key[1])), number)
    return lines
