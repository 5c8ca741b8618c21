"""What a side rolled against what it could expect, and how unusual the difference is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine.english import counted
from game.engine.luck import Draw

_GRADES = 50
"""A roll is graded from 0 to this, by the share of results that it beats, so that unlike rolls can be added up."""
_LARGEST_SUM = 1_000_000
_RAREST = 10_000
_DEGREES = ((1 / 100, "Extraordinarily {}"), (1 / 20, "Very {}"), (1 / 8, "{}"), (1 / 4, "A little {}"))
_SLACK = 1e-9  # so that an exact 1 in 20 is not lost to rounding

Odds = Mapping[int, Fraction]


class Tails(NamedTuple):
    """The chances that the same rolls, made again, would go at least as well, and at least as badly."""

    as_well: float
    as_badly: float

    @property
    def is_lucky(self) -> bool:
        return self.as_well < self.as_badly

    @property
    def degree(self) -> str:
        """Empty if it is nothing unusual."""
        words = next((words for most, words in _DEGREES if min(self) <= most + _SLACK), "")
        return words.format("lucky" if self.is_lucky else "unlucky").capitalize()

    @property
    def rarity(self) -> str:
        how = "this well or better" if self.is_lucky else "this badly or worse"
        if min(self) * _RAREST < 1:
            return f"{how} less than 1 time in {_RAREST:,}"
        return f"{how} about 1 time in {round(float(f'{1 / min(self):.2g}')):,}"


class Total(NamedTuple):
    """Of all the rolls that count one thing."""

    measure: str
    rolls: int
    amount: int
    expected: Fraction
    is_less_better: bool
    tails: Tails

    def __str__(self) -> str:
        measure = self.measure + ", where fewer is better" * self.is_less_better
        remark = f" It goes {self.tails.rarity}." if self.tails.degree else ""
        rolls = counted(self.rolls, "roll")
        return f"{measure}: {self.amount} against {float(self.expected):.1f} expected, in {rolls}.{remark}"


def chancy(draws: Iterable[Draw]) -> list[Draw]:
    """Those that could have gone another way."""
    return [draw for draw in draws if sum(map(bool, draw.odds.values())) > 1]


def verdict(draws: Sequence[Draw]) -> str:
    """Of unlike rolls together, each of which counts the same."""
    tails, rolls = _tails([_graded(draw) for draw in draws]), counted(len(draws), "roll")
    return (
        f"{tails.degree} over {rolls}: dice fall {tails.rarity}." if tails.degree else f"Nothing unusual over {rolls}."
    )


def totals(draws: Iterable[Draw]) -> list[Total]:
    alike = defaultdict[str, list[Draw]](list)
    for draw in draws:
        alike[draw.measure].append(draw)
    return sorted((_total(own) for own in alike.values()), key=lambda total: (total.is_less_better, total.measure))


def _total(draws: Sequence[Draw]) -> Total:
    first, tails = draws[0], _tails([(draw.amount, draw.odds) for draw in draws])
    expected = sum((amount * chance for draw in draws for amount, chance in draw.odds.items()), Fraction(0))
    tails = Tails(*reversed(tails)) if first.is_less_better else tails
    return Total(first.measure, len(draws), sum(draw.amount for draw in draws), expected, first.is_less_better, tails)


def _tails(rolls: Sequence[tuple[int, Odds]]) -> Tails:
    """From the rolls' own distributions, since a bell curve would make a marvel of one lucky roll.

    No amount is negative, so only the sums up to the real one need be followed.
    """
    import numpy as np  # slow to import

    if (whole := sum(amount for amount, _ in rolls)) > _LARGEST_SUM:
        return Tails(1, 1)
    sums = np.zeros(whole + 1)
    sums[0] = 1
    for _, odds in rolls:
        before, sums = sums, np.zeros(whole + 1)
        for amount in (amount for amount in odds if amount <= whole):
            sums[amount:] += before[: whole + 1 - amount] * float(odds[amount])
    return Tails(max(0.0, 1 - float(sums[:-1].sum())), float(sums.sum()))


def _graded(draw: Draw) -> tuple[int, Odds]:
    """Its grade, and the odds of each that it could have had. An amount beats half of its own share."""
    grades, odds, beaten = {}, defaultdict[int, Fraction](Fraction), 0.0
    for amount in sorted(draw.odds, reverse=draw.is_less_better):
        chance = draw.odds[amount]
        grades[amount] = round((beaten + float(chance) / 2) * _GRADES)
        odds[grades[amount]] += chance
        beaten += float(chance)
    nearest = min(grades, key=lambda amount: abs(amount - draw.amount))  # the odds of an exploding die end somewhere
    return grades[nearest], odds
