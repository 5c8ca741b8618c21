"""Random Damage: two d12 pick a row, and the row multiplies an exploding d10."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from game.engine.mechanics.chance import Roller, chain_above, roll_chain, roll_pair, roll_third

_LONGEST_CHAIN = 139  # longer ones have less than 1e-13 of the probability


class Row(NamedTuple):
    name: str
    sums: range
    multiplier: int

    @property
    def ways(self) -> int:
        """Out of 144."""
        return sum(12 - abs(total - 13) for total in self.sums)


GLANCE = Row("Glance", range(21, 25), 0)
GOOD = Row("Good hit", range(6, 11), 5)
ROWS = (
    GLANCE,
    Row("Weak hit", range(16, 21), 0),
    Row("Normal hit", range(11, 16), 1),
    GOOD,
    Row("Excellent hit", range(4, 6), 10),
    Row("Critical hit", range(3, 4), 50),
    Row("Deathly hit", range(2, 3), 100),
)


class DamageRoll(Struct, frozen=True):
    pair: tuple[int, int]
    chain: tuple[int, ...]

    @property
    def row(self) -> Row:
        return _row(self.pair)

    @property
    def amount(self) -> int:
        return sum(self.chain) * self.row.multiplier

    def __str__(self) -> str:
        row, chain = self.row, " + ".join(map(str, self.chain))
        idle = "Damage Force is halved, and " * (row is GLANCE) + f"the d10's {chain} adds nothing"
        adds = f"({chain}) x {row.multiplier} = {self.amount}" if row.multiplier else idle
        return f"{self.pair[0]} + {self.pair[1]}, {row.name}: {adds}"


def _row(pair: tuple[int, int]) -> Row:
    return next(row for row in ROWS if sum(pair) in row.sums)


def roll_damage(roll: Roller, why: str) -> DamageRoll:
    """The d10 is always rolled with the others, but rolls on only where it counts."""
    pair = roll_pair(roll, why)
    return DamageRoll(pair, roll_chain(roll, why) if _row(pair).multiplier else (roll_third(roll, why),))


def outcomes() -> Iterator[tuple[Row, int, Fraction]]:
    """Each row and amount, with its probability. The longest chain stands for all longer ones."""
    above = [*map(chain_above, range(_LONGEST_CHAIN)), Fraction(0)]
    chains = {chain: chance for chain, (before, after) in enumerate(pairwise(above), 1) if (chance := before - after)}
    for row in ROWS:
        share = Fraction(row.ways, 144)
        for chain, chance in chains.items() if row.multiplier else [(0, Fraction(1))]:
            yield row, chain * row.multiplier, share * chance
