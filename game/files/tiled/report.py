"""Gathers what is wrong with a map, so that one reading lists as much as it can."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from game.engine.problems import Problem

MAX_PROBLEMS = 50
"""Of each severity. Past this a list helps nobody."""


class MapError(Exception):
    """One fault. Whoever catches it knows the layer, object or file it lies in."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class LimitError(MapError):
    """The map is past a limit, so reading on would cost the time and memory that the limit is there to save."""


class Report:
    def __init__(self, path: Path) -> None:
        self._file = str(path)
        self._errors: list[Problem] = []
        self._warnings: list[Problem] = []
        self.is_whole = True
        """No fault has cost the map a part, such as a layer, whose loss would make sound parts look wrong."""

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(self._errors)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(self._warnings)

    @property
    def failed(self) -> bool:
        return bool(self._errors)

    def error(self, place: str, message: str, line: int | None = None) -> None:
        """For a fault that the reading gets round, with a stand-in."""
        self._add("error", place, message, line)

    def warn(self, place: str, message: str, line: int | None = None) -> None:
        self._add("warning", place, message, line)

    @contextmanager
    def catching(self, place: str = "", line: int | None = None, stands_in: bool = False) -> Iterator[None]:
        """Record a fault in the block as an error at `place`, and go on. If nothing `stands_in`, a part is lost.

        A limit ends the whole reading: it is recorded only by a block that has no `place`.
        """
        try:
            yield
        except MapError as error:
            if place and isinstance(error, LimitError):
                raise LimitError(f"{place}: {error}", error.line or line) from error
            self.is_whole &= stands_in
            self.error(place, str(error), error.line or line)

    def _add(self, severity: Literal["error", "warning"], place: str, message: str, line: int | None) -> None:
        found = self._errors if severity == "error" else self._warnings
        problem = Problem(f"{place}: {message}" if place else message, line, self._file, severity)
        if len(found) < MAX_PROBLEMS and problem not in found:
            found.append(problem)


@contextmanager
def inside(what: str, line: int | None) -> Iterator[None]:
    """Restate a fault in another file as a fault of the `line` that refers to it."""
    try:
        yield
    except MapError as error:
        where = f"{what}, line {error.line}" if error.line else what
        raise MapError(f"{where}: {error}", line) from error


def quoted(text: str) -> str:
    """A value from the file, short enough and safe to print."""
    return repr(text if len(text) <= 60 else f"{text[:57]}...")
