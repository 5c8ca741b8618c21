"""Reads TOML as people type it, and knows the line of each key."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from fractions import Fraction
from typing import Any, Literal

from game.engine.markup import plain, unmarked, without_bullet
from game.engine.problems import InputError, Problem, hint
from game.engine.reading.key_lines import Lines, key_lines, tidy

__all__ = ["Table", "parse_table", "tidy"]

_HEADER = re.compile(r"\s*\[\[?\s*([\w. -]+?)\s*\]\]?\s*(#.*)?")
_SPACED_KEY = re.compile(r"^\s*[A-Za-z]+(?: [A-Za-z]+)+(?= *=)")
_BARE_VALUE = re.compile(r"= *(-?[0-9]+(?:, ?-?[0-9.]+)+|true|false|yes|no|on|off)(?= *(?:#[^\"']*)?$)", re.IGNORECASE)
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
# Three digits after a comma may as well be thousands, so they are not guessed at.
_NUMBER = r"([-+]?0*[0-9]{1,9}(?:\.[0-9]{0,20}|,[0-9]{0,2})?)"
_MOST_STRAYS = 20


class Table:
    """Keys and values from a file. Each getter records a located problem, and gives None, for a wrong value."""

    def __init__(
        self,
        values: Mapping[str, object],
        file: str,
        problems: list[Problem],
        lines: Lines | None = None,
        place: str = "",
    ) -> None:
        """`place` says where the table is in a file that has no lines, such as a map."""
        self._values = {tidy(key): value for key, value in values.items()}
        self.file, self.problems = file, problems
        self._lines, self._place = lines or Lines(None, {}), place
        self._typed: dict[str, str] = {}
        if len(self._values) < len(values):
            last = {tidy(key): key for key in values}
            for key in (key for key in values if last[tidy(key)] != key):
                self.error(tidy(key), f"'{key[:60]}' is given twice; remove one")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def reporting_to(self, problems: list[Problem]) -> "Table":
        """The same table, with its further problems kept apart."""
        other = copy(self)
        other.problems = problems
        return other

    def respell(self, spellings: Mapping[str, str]) -> None:
        """Take each of these keys for the one that it is another spelling of."""
        values, self._typed = dict(self._values), dict(self._typed)
        for typed, key in ((typed, spellings[typed]) for typed in self._values if typed in spellings):
            if key in values:
                self.error(typed, f"'{typed}' and '{self._typed.get(key, key)}' mean the same; remove one")
                del values[typed]
            else:
                values[key], self._typed[key] = values.pop(typed), typed
        self._values = values

    def line(self, key: str = "") -> int | None:
        """Of a key or, failing that, of the table itself."""
        return self._lines_of(key).first

    def starts(self, key: str) -> set[int]:
        """The lines on which a key, or anything within it, starts."""
        return set(self._lines_of(key).starts())

    def error(self, key: str, message: str) -> None:
        self._report(key, message, "error")

    def warn(self, key: str, message: str) -> None:
        self._report(key, message, "warning")

    def allow_only(self, keys: Iterable[str], what: str, homes: Mapping[str, str]) -> None:
        """`homes` says where other keys belong, since TOML gives a line to whichever table is above it."""
        known = list(keys)
        for key in [key for key in self._values if key not in known][:_MOST_STRAYS]:
            mend = f"move it {homes[key]}" if key in homes else hint(key, known)
            self.error(key, f"{what} has no key '{key[:60]}'; {mend}")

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
        self.refuse(key, "some text in quotes")
        return None

    def prose(self, key: str) -> str:
        """Free text, which may be empty or a list of lines."""
        value = self.raw(key)
        parts = value if isinstance(value, list) else [value] * (key in self)
        if any(isinstance(part, dict | list) for part in parts):
            self.refuse(key, "some text in quotes")
            return ""
        return " ".join(" ".join(map(str, parts)).split())

    def choice(self, key: str, choices: Iterable[str]) -> str | None:
        known, typed = {tidy(choice): choice for choice in choices}, self.text(key)
        typed = typed and typed.removesuffix(".")
        if typed is not None and tidy(typed) not in known:
            self.error(key, f"there is no {key} '{typed[:60]}'; {hint(typed, known.values())}")
        return known.get(tidy(typed or ""))

    def count(self, key: str) -> int | None:
        if found := re.fullmatch(r"0*([1-9][0-9]{0,8})([.,]0{0,2}|\.0*)?", str(self.raw(key)).strip()):
            return int(found[1])
        self.refuse(key, "a whole number, 1 or more")
        return None

    def whole(self, key: str, least: int, most: int, unit: str = "") -> int | None:
        """`unit` is a pattern for what may be written after the number."""
        number = self._number(key, unit)
        if number is not None and number.denominator == 1 and least <= number <= most:
            return int(number)
        self.refuse(key, f"a whole number from {least} to {most}")
        return None

    def decimal(self, key: str, least: int, most: int, unit: str = "") -> Fraction | None:
        """With a point or a comma."""
        number = self._number(key, unit)
        if number is not None and least <= number <= most:
            return number
        self.refuse(key, f"a number from {least} to {most}")
        return None

    def flag(self, key: str) -> bool | None:
        flag = _FLAGS.get(str(self.raw(key)).strip().casefold())
        if flag is None:
            self.refuse(key, "true or false")
        return flag

    def entries(self, key: str, most: int, separator: str = "") -> list["Table"]:
        """Each entry of a list, as a table with only that key, so that any getter reads it at its own line.

        A lone value is a list of one, unless it is text that the pattern `separator` divides.
        """
        value, lines = self.raw(key), self._lines_of(key)
        if isinstance(value, list):
            found = [(entry, lines.of(number)) for number, entry in enumerate(value)]
        elif isinstance(value, str) and separator:
            found = [(part, lines) for part in re.split(separator, plain(value)) if part.strip()]
        else:
            found = [(value, lines)] * (key in self)
        if len(found) > most:
            self.error(key, f"{key} has {len(found)} entries and the limit is {most}; remove some")
        return [self._inner({key: entry}, Lines(at.first, {key: at})) for entry, at in found[:most]]

    def table(self, key: str, example: str) -> "Table | None":
        """The one table under a key. `example` is what it might hold."""
        if isinstance(values := self.raw(key), dict):
            return self._inner(values, self._lines_of(key))
        self.refuse(key, f"a table, like {key} = {{ {example} }}")
        return None

    def tables(self, key: str) -> list["Table"]:
        """The tables under a key, whether it is written `[key]` or `[[key]]`."""
        value, lines = self.raw(key), self._lines_of(key)
        found: list[Any] = value if isinstance(value, list) else [value]
        if all(isinstance(values, dict) for values in found):
            return [self._inner(values, lines if values is value else lines.of(n)) for n, values in enumerate(found)]
        self.refuse(key, f"a table, under a line like [{key}]")
        return []

    def refuse(self, key: str, wanted: str) -> None:
        """Report the value of a key, if it is there, as not what is `wanted`."""
        if key in self:
            self.error(key, f"{self._typed.get(key, key)} cannot be {str(self.raw(key))[:60]!r}; give {wanted}")

    def _number(self, key: str, unit: str) -> Fraction | None:
        found = re.fullmatch(rf"{_NUMBER}\s*(?:{unit})?\.?", plain(str(self.raw(key))).strip()[:60], re.IGNORECASE)
        return Fraction(found[1].replace(",", ".")) if found else None

    def _lines_of(self, key: str) -> Lines:
        return self._lines.of(self._typed.get(key, key))

    def _inner(self, values: Mapping[str, object], lines: Lines) -> "Table":
        return Table(values, self.file, self.problems, lines, self._place)

    def _report(self, key: str, message: str, severity: Literal["error", "warning"]) -> None:
        message = f"{self._place}: {message}" if self._place else message
        self.problems.append(Problem(message, self.line(key), self.file, severity))


def parse_table(text: str, file: str, problems: list[Problem]) -> Table:
    """Raises InputError for what is not TOML at all."""
    text = _with_lower_headers(text)
    try:
        try:
            values = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            text = _with_lower_headers("\n".join(map(_as_toml, text.split("\n"))))
            values = tomllib.loads(text)
        repr(values)  # fails here, and not in some message, for a number or a nest too great to print
        return Table(values, file, problems, key_lines(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_syntax_error(str(error), text, file)) from None
    except (RecursionError, ValueError):
        raise InputError(Problem("a value is too deeply nested or too long to read; simplify it", 1, file)) from None


def _syntax_error(error: str, text: str, file: str) -> Problem:
    found = re.search(r" \(at (?:line (\d+).*|end of document)\)", error)
    line = int(found[1]) if found and found[1] else text.rstrip().count("\n") + 1
    reason = error[: found.start() if found else None][:100]
    mend = 'write each line as key = "text in quotes", key = 3 or key = [1, 2], and each key once'
    written = text.split("\n")[line - 1]
    if "\\" in written and reason.startswith(("Unescaped", "Invalid hex")):
        mend = "write a path with / in place of each \\, or put the text in 'single quotes'"
    if reason.startswith("Cannot") and (name := _header(written)):
        mend = f"'{name}' is given above too, so head each of several with [[{name}]], and have no line {name} = ..."
    return Problem(f"this is not valid TOML ({reason}); {mend}", line, file)


def _header(line: str) -> str | None:
    found = _HEADER.fullmatch(" ".join(line.split())) if len(line) < 200 else None
    return found[1] if found else None


def _with_lower_headers(text: str) -> str:
    """TOML would take [[Unit]] and [[unit]] for two lists."""
    lines, is_quoted = [], False
    for line in text.split("\n"):
        lines.append(line.lower() if not is_quoted and _header(line) else line)
        is_quoted ^= line.count('"""') % 2 == 1
    return "\n".join(lines)


def _as_toml(line: str) -> str:
    """A line without what word processors and forums do to it. It is tried only when the file is not TOML as it is."""
    line = without_bullet(unmarked(line)) if "=" in line or "[" in line else unmarked(line)
    line = _SPACED_KEY.sub(lambda key: tidy(key[0]), line)
    # As text, each key can tell for itself whether `1,5` is a tile or a decimal.
    return _BARE_VALUE.sub(r'= "\1"', line)
