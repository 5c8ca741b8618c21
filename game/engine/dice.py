"""The battle's dice: a seed and a counter, with entered results in front of them."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

MAX_DICE = 100
MAX_TOTAL = 1000
"""One roll has at most `MAX_DICE` dice, and its dice times its sides come to at most this."""


class Labelled(NamedTuple):
    """A die whose faces show something other than their numbers. `faces` are from 1 up, and read as `str` gives."""

    name: str
    faces: Sequence[object]


class DieNeededError(Exception):
    """The dice are typed and none is waiting. The battle undoes the step, asks for one, and runs the step again."""

    def __init__(self, sides: int, why: str, unit: str | None, die: Labelled | None) -> None:
        super().__init__(f"a d{sides} is needed for {why}")
        self.sides, self.why, self.unit, self.die = sides, why, unit, die


class ImpossibleDieError(Exception):
    """An entered result that the die cannot show."""


class Dice(Struct, frozen=True):
    """`entered` results come first. After them the seed decides, or a player does if the dice are `typed`."""

    seed: int
    rolled: int = 0
    entered: tuple[int, ...] = ()
    typed: bool = False

    def roll(self, sides: int, why: str, unit: str | None = None, die: Labelled | None = None) -> tuple[int, "Dice"]:
        """One die's result, and the dice that follow it."""
        if self.entered:
            value = self.entered[0]
            if not 1 <= value <= sides:
                raise ImpossibleDieError(
                    f"the d{sides} for {why} cannot show {value}; enter a number from 1 to {sides}"
                )
            return value, replace(self, entered=self.entered[1:])
        if self.typed:
            raise DieNeededError(sides, why, unit, die)
        return mix(self.seed, self.rolled) % sides + 1, Dice(self.seed, self.rolled + 1)


def one_of(why: str, number: int, count: int) -> str:
    """What a die is for, where several are thrown together."""
    return f"{why}, die {number} of {count}" if count > 1 else why


def mix(*parts: int | str) -> int:
    """A well-spread 63-bit number that depends only on `parts`, on every machine and Python."""
    digest = hashlib.blake2b(":".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1
