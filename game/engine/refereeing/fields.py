"""The things about a unit that a referee can set. Each reads a typed value, and writes it back in one spelling.

A ruleset makes them afresh from a view whenever they are asked for, so they may hold functions and are never saved.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.engine.problems import hint
from game.engine.refusals import OrderError, Refusal
from game.engine.state import State
from game.engine.words import Words

PLENTY = 9999
"""The most of anything for which the rules give no limit."""
YES, NO, ON, OFF = "yes", "no", "on", "off"

_LONGEST = 99  # turns, rounds or seconds of an ailment
_AMOUNT = re.compile(r"([-+]?)\s*([0-9]{1,9}(?:[.,][0-9]{1,9})?)(?:\s*/\s*[0-9.]+)?")
_DURATION = re.compile(r"(?:on\s+)?(?:for\s+)?([0-9]{1,9})\s*([a-z]*?)s?")
_AYES, _NAYS = ("", YES, ON, "true"), (NO, OFF, "false")


@dataclass(frozen=True, kw_only=True)
class Field:
    name: str
    group: str
    """Its heading in the window. An order may put it before the name."""
    aliases: tuple[str, ...] = ()
    locked: str = ""
    """Why it cannot be set now, and what to do instead."""

    @property
    def value(self) -> str:
        """As `read` would give it."""
        raise NotImplementedError

    def read(self, typed: str) -> str:
        """The value that some words mean. Raises OrderError if the field cannot take it."""
        raise NotImplementedError

    def write(self, state: State, value: str) -> None:
        """Change this and nothing else. `value` is from `read`."""
        raise NotImplementedError

    def worded(self, value: str) -> str:
        """For the log."""
        return value

    def spellings(self) -> list[str]:
        names = (self.name, self.name.replace(" ", "_"), *self.aliases)
        headings = dict.fromkeys((self.group, self.group.removesuffix("s")))
        return [*names, *(f"{heading} {name}" for heading in headings for name in names)]

    def _unfit(self, typed: str, wanted: str) -> OrderError:
        fault = f"{self.name} cannot be '{typed[:60]}'" if typed else f"the value of {self.name} is missing"
        return OrderError(Refusal("bad-value", f"{fault}; {wanted}"))


@dataclass(frozen=True, kw_only=True)
class Number(Field):
    """`amount` is counted in parts of one, of which there are `scale`."""

    amount: int
    put: Callable[[State, int], None]
    full: int | None = None
    """What the unit has when it is whole, if its sheet says."""
    least: int = 0
    most: int = PLENTY
    scale: int = 1
    tone: str = "supply"
    """As a gauge's. A reload never empties one of `health`, nor fills one that is empty."""
    then: Callable[[State], None] = lambda state: None
    """What follows when it is set on a unit that still stands."""

    @property
    def value(self) -> str:
        return self.written(self.amount)

    def written(self, amount: int) -> str:
        return str(amount) if self.scale == 1 else f"{amount / self.scale:g}"

    def read(self, typed: str) -> str:
        """A signed number is a change, and stops at the limits."""
        if typed.casefold() in ("full", "max") and self.full is not None:
            return self.written(self._clamped(self.full))
        if (found := _AMOUNT.fullmatch(typed)) and (size := self._parts(found[2])).denominator == 1:
            if found[1]:
                return self.written(self._clamped(self.amount + int(size if found[1] == "+" else -size)))
            if self.least <= size <= self.most:
                return self.written(int(size))
        kind = "a whole number" if self.scale == 1 else f"a number, in steps of {self.written(1)},"
        span = f"from {self.written(self.least)} to {self.written(self.most)}"
        raise self._unfit(typed, f"give {kind} {span}, or a change such as -1" + ", or 'full'" * bool(self.full))

    def write(self, state: State, value: str) -> None:
        self.put(state, int(self._parts(value)))

    def carried_from(self, old: "Number") -> int:
        """What is left under a new sheet: as much is missing as was, unless the sheet states just what was left."""
        if self.full is None or old.full is None or self.full == old.amount:
            return self._clamped(old.amount)
        left = self.full - (old.full - old.amount)
        if self.tone == "health" and old.full:
            left = max(left, 1) if old.amount else 0
        return self._clamped(left)

    def _parts(self, number: str) -> Fraction:
        return Fraction(number.replace(",", ".")) * self.scale

    def _clamped(self, amount: int) -> int:
        return max(self.least, min(amount, self.most))


@dataclass(frozen=True, kw_only=True)
class Choice(Field):
    chosen: str
    options: Sequence[str]
    put: Callable[[State, str], None]

    @property
    def value(self) -> str:
        return self.chosen

    def read(self, typed: str) -> str:
        for option in sorted(self.options, key=len, reverse=True):
            if (words := Words(typed.strip('"'))).take(option) and words.is_finished:
                return option
        raise self._unfit(typed, hint(typed, self.options))

    def write(self, state: State, value: str) -> None:
        self.put(state, value)


@dataclass(frozen=True, kw_only=True)
class Switch(Field):
    is_on: bool
    put: Callable[[State, bool], None]

    @property
    def value(self) -> str:
        return YES if self.is_on else NO

    def read(self, typed: str) -> str:
        if typed.casefold() not in (*_AYES, *_NAYS):
            raise self._unfit(typed, "give yes or no")
        return YES if typed.casefold() in _AYES else NO

    def write(self, state: State, value: str) -> None:
        if value != self.value:
            self.put(state, value == YES)


@dataclass(frozen=True, kw_only=True)
class Ailing(Field):
    """A lasting state, bad or good. Its value is `off`, how long it has left, or `on` if nobody counts."""

    group: str = "Ailments"
    is_held: bool
    left: int | None = None
    usual: int | None = None
    """How long it lasts when it is simply put on."""
    measure: str = ""
    """What its time is counted in, such as `turn`. With none, it ends only by its own rule."""
    about: str = ""
    impose: Callable[[State, int | None], object]
    lift: Callable[[State], object]

    @property
    def value(self) -> str:
        return OFF if not self.is_held else str(self.left or ON)

    def read(self, typed: str) -> str:
        word = typed.casefold()
        if word in (*_NAYS, "0"):
            return OFF
        if word in _AYES:
            return str(self.usual or ON)
        found = _DURATION.fullmatch(word)
        if self.measure and found and found[2] in ("", self.measure) and int(found[1]) <= _LONGEST:
            return str(int(found[1]) or OFF)
        timed = f", or its {self.measure}s, up to {_LONGEST}" if self.measure else ", since it ends by its own rule"
        raise self._unfit(typed, f"give on or off{timed}")

    def write(self, state: State, value: str) -> None:
        self.lift(state)
        if value != OFF:
            self.impose(state, None if value == ON else int(value))

    def worded(self, value: str) -> str:
        return value if value in (ON, OFF) else f"{value} {self.measure}{'s' * (value != '1')}"
