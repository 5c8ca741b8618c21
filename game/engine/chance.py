"""Chance Dice, from The 3D RPG: two d12 give the tens, and an exploding d10 is added or, on any 1, taken away."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from icepool import Die

_EXPLOSIONS = 13  # longer chains have less than 1e-12 of the probability


class ChanceRoll(Struct, frozen=True):
    tens: tuple[int, int]
    chain: tuple[int, ...]

    @property
    def total(self) -> int:
        return _total(*self.tens, sum(self.chain))

    def __str__(self) -> str:
        sign = "-" if 1 in self.tens else "+"
        ones = "".join(f" {sign} {die}" for die in self.chain)
        return f"({self.tens[0]} + {self.tens[1]}) x 10{ones} = {self.total}"


def roll_chance(roll: Callable[[int, str], int], why: str) -> ChanceRoll:
    tens = roll(12, why), roll(12, why)
    chain = [roll(10, why)]
    while chain[-1] == 10:
        chain.append(roll(10, why))
    return ChanceRoll(tens, tuple(chain))


def chance_at_most(target: int) -> Fraction:
    """The probability that Chance Dice show `target` or less."""
    die = _die()
    return Fraction(die.quantity("<=", target), die.denominator())


def _total(first: int, second: int, chain: int) -> int:
    return (first + second) * 10 + (-chain if 1 in (first, second) else chain)


@cache
def _die() -> "Die[int]":
    import icepool  # slow to import, and only odds need it

    return icepool.map(_total, icepool.d12, icepool.d12, icepool.d10.explode(depth=_EXPLOSIONS))
