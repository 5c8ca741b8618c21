"""Chance Dice, from The 3D RPG: two d12 give the tens, and an exploding d10 is added or, on any 1, taken away."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import product

from msgspec import Struct

from game.engine.dice import one_of

Roller = Callable[[int, str], int]

_LONGEST_CHAIN = 1000  # beyond it the odds are under 1e-100, and no longer worth their digits
_MOST_TENS = 240
_TENS = Counter((first + second, 1 in (first, second)) for first, second in product(range(1, 13), repeat=2))


class ChanceRoll(Struct, frozen=True):
    tens: tuple[int, int]
    chain: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.tens) * 10 + (-1 if 1 in self.tens else 1) * sum(self.chain)

    def __str__(self) -> str:
        sign = "-" if 1 in self.tens else "+"
        ones = "".join(f" {sign} {die}" for die in self.chain)
        return f"({self.tens[0]} + {self.tens[1]}) x 10{ones} = {self.total}"


def roll_chance(roll: Roller, why: str) -> ChanceRoll:
    return ChanceRoll(roll_pair(roll, why), roll_chain(roll, why))


def roll_pair(roll: Roller, why: str) -> tuple[int, int]:
    return roll(12, one_of(why, 1, 3)), roll(12, one_of(why, 2, 3))


def roll_third(roll: Roller, why: str) -> int:
    return roll(10, one_of(why, 3, 3))


def roll_chain(roll: Roller, why: str) -> tuple[int, ...]:
    """A d10, and another for each 10."""
    chain = [roll_third(roll, why)]
    while chain[-1] == 10:
        chain.append(roll(10, f"{why}, again after a 10"))
    return tuple(chain)


@lru_cache(maxsize=2048)
def chain_above(total: int) -> Fraction:
    """The probability that an exploding d10 comes to more than `total`. In closed form, so no chain is cut short."""
    tens, ones = divmod(min(max(total, 0), _LONGEST_CHAIN), 10)
    return Fraction(10 - ones, 10 ** (tens + 1))


@lru_cache(maxsize=1024)
def chance_at_most(target: int) -> Fraction:
    """The probability that Chance Dice show `target` or less."""
    ways, whole = 0, 10 ** (min(abs(target) + _MOST_TENS, _LONGEST_CHAIN) // 10 + 1)  # whole numbers add faster
    for (tens, subtracts), count in _TENS.items():
        above = chain_above(tens * 10 - target - 1 if subtracts else target - tens * 10)
        share = above.numerator * (whole // above.denominator)
        ways += count * (share if subtracts else whole - share)
    return Fraction(ways, whole * _TENS.total())
