"""What a ruleset tells `Exchanges`: each way in which a unit can attack, and the odds of one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Generic, NamedTuple, Self, TypeVar

from game.board.squares import squares_apart
from game.engine.foresight.spans import Span

C = TypeVar("C")

EVERYWHERE = Span(squares_apart, 0, lambda board, here, there: True)
"""The span of an arm that needs neither range nor line. Nothing is searched for it."""


class Odds(NamedTuple):
    """Of two attacks, the greater is the better."""

    kill: Fraction
    harm: Fraction
    chance: Fraction

    @classmethod
    def of_losses(cls, losses: Mapping[int, Fraction], life: int) -> Self:
        """Given the chance of each loss, of which none is more than `life`."""
        mean = sum((loss * chance for loss, chance in losses.items()), Fraction())
        return cls(losses.get(life, Fraction()), mean, 1 - losses.get(0, Fraction()))

    @classmethod
    def of_hindrance(cls, chance: Fraction) -> Self | None:
        return cls(Fraction(), Fraction(), chance) if chance else None


class Arm(NamedTuple, Generic[C]):
    """One way to attack. `card` is whatever the ruleset needs to work out its odds."""

    means: str
    card: C
    span: Span
    walk: int = 0
    """The most that the unit can spend on walking first, as its footfalls count it."""
    burst: Span | None = None
    """For one that is aimed at the ground: what it catches from there."""
    sprint: int = 0
    """How much more it could walk, at a price."""
    does: str = ""
    """For one that deals no damage: what it does to its target, in a few words."""
    boundless: str = ""
    """For one with no limit of range: what a menace says of it, in place of marking the whole map."""
    is_roving: bool = False
    """Whether its span, though it starts where the unit stands, has a walk worked into it."""
    is_stray: bool = False
    """Whether a die decides where it goes, so that it covers much ground and little of it likely."""

    @property
    def fringe(self) -> str:
        """If its ground is not worth marking as harm: what a menace calls it."""
        return "a hindrance" if self.does else f"a stray {self.means.lower()}" * self.is_stray
