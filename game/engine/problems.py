"""What is wrong with an input, where, and how to mend it."""

import difflib
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

_KEPT = 290  # letters at each end of a message that quotes something very long


class Problem(Struct, frozen=True):
    """One fault. `message` says what is wrong and the mend; in a map it starts with the layer and cell."""

    message: str
    line: int | None = None
    file: str = ""
    severity: Literal["error", "warning"] = "error"

    def __post_init__(self) -> None:
        if len(self.message) > 2 * _KEPT + 5:
            force_setattr(self, "message", f"{self.message[:_KEPT]} ... {self.message[-_KEPT:]}")

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        label = "warning" if self.severity == "warning" else ""
        return ": ".join(part for part in (place, label, self.message) if part)


class InputError(Exception):
    """A file or argument that cannot be used. It holds every problem found, warnings too."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def raise_errors(problems: Iterable[Problem]) -> None:
    """Raise all the problems at once if any is an error."""
    found = tuple(problems)
    if any(problem.severity == "error" for problem in found):
        raise InputError(*found)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word most like `word`, in any letter case, if one is close."""
    spelled = {name.casefold(): name for name in known}
    close = difflib.get_close_matches(word.casefold()[:100], spelled, n=1, cutoff=cutoff)
    return spelled[close[0]] if close else None


def hint(word: str, known: Iterable[str]) -> str:
    """The mend for an unknown word: the nearest known one, or else the list."""
    names = list(known)
    if close := nearest(word, names):
        return f"did you mean '{close}'?"
    shown = ", ".join(names[:12]) + (", ..." if len(names) > 12 else "")
    return f"use one of: {shown}" if names else "there is none to choose from"
