"""A share of the games, and how far it can be trusted."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """With the ends of its 95% confidence interval. All three run from 0 to 1."""

    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.0%} ({100 * self.low:.0f} to {self.high:.0%})"


def interval(points: float, games: int) -> Rate:
    """Wilson's interval, which holds for few games and for rates near 0 or 1. A win is a point, and a draw a part.

    Draws spread less than wins and losses do, so with many of them it is wider than it need be.
    """
    if not games:
        return Rate(0.5, 0.0, 1.0)
    rate, pull = points / games, _Z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Rate(rate, 0.0 if points == 0 else middle - reach, 1.0 if points == games else middle + reach)
