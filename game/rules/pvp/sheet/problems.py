"""Gathers what is wrong with a sheet, so that all of it can be told at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from game.engine.problems import Problem


class UnreadableError(Exception):
    """One value cannot be used. The message says why, and the mend."""


class Problems(list[Problem]):
    def error(self, line: int, message: str) -> None:
        self.append(Problem(message, line))

    def warn(self, line: int, message: str) -> None:
        self.append(Problem(message, line, severity="warning"))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Record a value that cannot be read, and go on with the next."""
        try:
            yield
        except UnreadableError as error:
            self.error(line, str(error))

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self)


def scaled(number: str, scale: int = 1) -> int:
    """A number, counted in parts of `scale` to the whole."""
    value = Fraction(number) * scale
    if value.denominator != 1:
        raise UnreadableError(f"{number} is too fine; write a multiple of {1 / scale:g}")
    return int(value)
