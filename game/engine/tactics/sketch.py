"""A battle cut down to who can hit whom from where, and how hard, so that it can be played forward very quickly.

A ruleset draws it from a side's view with its own rules. `Ways`, `Legs` and `Range` remember their answers, so a
ruleset keeps them from one thought to the next.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from game.board.paths import Links, flood
from game.board.space import Spot

_KEPT = 768  # answers of each kind
_MOST_SPOTS = 700  # beyond these, a great map is crossed as the crow flies


class Ways:
    """The steps that one kind of walker can take, with nobody in the way."""

    def __init__(self, out_of: Links, into: Links) -> None:
        self.out_of, self._into = out_of, into
        self.to = lru_cache(_KEPT)(self._to)
        self._is_warm = False

    def warm(self, start: Spot) -> Iterator[None]:
        """Ask once for the steps about a spot, with pauses. Where they are slow to find, a playout has none."""
        if not self._is_warm:
            for spot, _ in islice(flood([start], self._into), _MOST_SPOTS):
                self.out_of(spot)
                yield
            self._is_warm = True

    def _to(self, goals: tuple[Spot, ...]) -> dict[Spot, int]:
        """What it costs to walk from each spot to the nearest of these."""
        return {spot: way.cost for spot, way in islice(flood(goals, self._into), _MOST_SPOTS)}


class Legs:
    """How far a unit gets in one turn."""

    def __init__(self, ways: Ways, stride: int) -> None:
        self.ways, self._stride = ways, stride
        self.reach = lru_cache(_KEPT)(self._reach)

    def _reach(self, start: Spot) -> dict[Spot, int]:
        return {spot: way.cost for spot, way in islice(flood([start], self.ways.out_of, self._stride), _MOST_SPOTS)}


class Range:
    """Where a blow can be struck from, given where its target is."""

    def __init__(self, stands: Callable[[Spot], Iterable[Spot]]) -> None:
        self.stands = lru_cache(_KEPT)(lambda target: frozenset(stands(target)))


class Blow(NamedTuple):
    harms: Mapping[str, float]
    """What one turn of it is expected to take from each enemy, as a share of the life that the enemy has now."""
    range: Range
    legs: Legs | None
    """For the walk that may come first, in the same turn."""
    rolls: Mapping[str, Sequence[float]] | None = None
    """Where they are known: what it may really take from each, all equally likely, and the least first."""


class Piece(NamedTuple):
    unit: str
    spot: Spot
    worth: float
    """What the thinking side would lose by its fall, in the units of a plan's value. Below 0 for an enemy."""
    legs: Legs
    """For a turn in which it only walks."""
    blows: Sequence[Blow]
    foes: Sequence[str]
    """Those that it goes after."""
    post: tuple[Spot, ...] = ()
    """Ground that it makes for instead, and then stays on."""
    idle: int = 0
    """The turns that it will lose before it acts."""
    is_hiding: bool = False
    """Whether nobody goes after it until it has struck."""


class Sketch(NamedTuple):
    pieces: Sequence[Piece]
    turns: Sequence[str]
    """Who acts after the plan, in the rest of this round."""
    later: Callable[[Random], Sequence[str]]
    """The turns of a later round, in an order that they might come in."""
    rounds: int = 2
    """How many of those are played."""
    swing: float = 1.0
    """Scales how far a plan's own wounds may fall from their mean."""


legs = lru_cache(maxsize=64)(Legs)
