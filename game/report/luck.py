"""What a side rolled against what it could expect, and how unusual the difference is."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine.luck import Draw

_GRADES = 50
"""A roll is graded from 0 to this, by the share of results that it beats, so that unlike rolls can be added up."""
_NEGLIGIBLE = 1e-15
_RAREST = 10_000
_DEGREES = ((1 / 100, "Extraordinarily {}"), (1 / 20, "Very {}"), (1 / 8, "{}"), (1 / 4, "A little {}"))


class Total(NamedTuple):
    """Of all the rolls that count one thing."""

    measure: str
    rolls: int
    amount: int
    expected: Fraction
    is_less_better: bool

    def __str__(self) -> str:
        rolls = f"{self.rolls} roll{'s' * (self.rolls > 1)}" + ", where fewer is better" * self.is_less_better
        expected = round(self.expected, 1)
        gap = float(self.amount - expected)
        return f"{self.measure}: {self.amount} against {float(expected):.1f} expected ({gap:+.1f}), in {rolls}."


class Tails(NamedTuple):
    """The chances that the same rolls, made again, would go at least as well, and at least as badly."""

    as_well: float
    as_badly: float

    def __str__(self) -> str:
        word, how, chance = (
            ("lucky", "well", self.as_well) if self.as_well < self.as_badly else ("unlucky", "badly", self.as_badly)
        )
        if not (degree := next((degree for most, degree in _DEGREES if chance <= most), None)):
            return "Nothing unusual: the dice fell about as expected."
        often = (
            f"less than 1 time in {_RAREST:,}" if chance * _RAREST < 1 else f"about 1 time in {_rounded(1 / chance):,}"
        )
        return f"{degree.format(word).capitalize()}: the same rolls go at least this {how} {often}."


def chancy(draws: Iterable[Draw]) -> list[Draw]:
    """Those that could have gone another way."""
    return [draw for draw in draws if sum(map(bool, draw.odds.values())) > 1]


def totals(draws: Iterable[Draw]) -> list[Total]:
    alike = defaultdict[str, list[Draw]](list)
    for draw in draws:
        alike[draw.measure].append(draw)
    return [
        Total(measure, len(own), sum(draw.amount for draw in own), _expected(own), own[0].is_less_better)
        for measure, own in sorted(alike.items())
    ]


def tails(draws: Sequence[Draw]) -> Tails:
    """By adding up the grades' own distributions, since a bell curve would make a marvel of one lucky roll."""
    import numpy as np  # slow to import

    sums, place = np.ones(1), 0  # the chance of each sum of grades, and where among them the real sum is
    for draw in draws:
        grades = _grades(draw)
        sums = np.convolve(sums, np.bincount(list(grades.values()), [float(draw.odds[amount]) for amount in grades]))
        first, last = np.flatnonzero(sums > _NEGLIGIBLE)[[0, -1]]
        nearest = min(
            grades, key=lambda amount: abs(amount - draw.amount)
        )  # the odds of an exploding die end somewhere
        sums, place = sums[first : last + 1], place + grades[nearest] - int(first)
    return Tails(float(sums[max(place, 0) :].sum()), float(sums[: max(place + 1, 0)].sum()))


def _grades(draw: Draw) -> dict[int, int]:
    """Of each amount that it could have come to. An amount beats half of its own share."""
    grades, beaten = {}, 0.0
    for amount in sorted(draw.odds, reverse=draw.is_less_better):
        chance = float(draw.odds[amount])
        grades[amount] = round((beaten + chance / 2) * _GRADES)
        beaten += chance
    return grades


def _expected(draws: Iterable[Draw]) -> Fraction:
    return sum((amount * chance for draw in draws for amount, chance in draw.odds.items()), Fraction(0))


def _rounded(number: float) -> int:
    """To two figures."""
    return round(float(f"{number:.2g}"))
