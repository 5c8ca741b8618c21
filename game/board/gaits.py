"""How a body gets about, with prices and other units left out: enough to say where it could ever go."""

from collections.abc import Collection
from typing import NamedTuple

from game.board.blocks import Terrain
from game.board.squares import DROP, RISE, Size


class Footing(NamedTuple):
    """What one step from some terrain can do. Heights are in half levels."""

    rise: int
    wall_rise: int = 0
    """How high it climbs where a neighbouring column is solid all the way."""
    gap: int = 0
    """The widest jump, in cells."""


class Gait(NamedTuple):
    footings: tuple[tuple[Terrain, Footing], ...]
    """The terrains that it can leave. Void stands for the air."""
    enters: frozenset[Terrain]
    drop: int
    diagonals: bool = False
    swims: bool = False
    """Whether it goes from water to water of any height."""
    hovers: bool = False
    size: Size = (1, 1)
    """A body of several cells takes every terrain alike, and neither jumps nor hovers."""
    turns: bool = False
    """Whether a long body can swing about its middle."""

    def covers(self, other: "Gait") -> bool:
        """Whether it can take every step that `other` can."""
        own = dict(self.footings)
        return (
            (self.size, self.turns) == (other.size, other.turns)
            and self.enters >= other.enters
            and self.drop >= other.drop
            and self.diagonals >= other.diagonals
            and self.swims >= other.swims
            and self.hovers >= other.hovers
            and all(
                terrain in own and all(mine >= theirs for mine, theirs in zip(own[terrain], footing, strict=True))
                for terrain, footing in other.footings
            )
        )

    @property
    def prowess(self) -> int:
        """Greater than that of any other gait that it covers."""
        limits = sum(1 + sum(footing) for _, footing in self.footings)
        return limits + len(self.enters) + self.drop + self.diagonals + self.swims + self.hovers


def outdoing(gaits: Collection[Gait]) -> Gait:
    """A simple gait that can take every step of these, which are all of one cell."""
    footings = [footing for gait in gaits for _, footing in gait.footings] or [Footing(0)]
    best = Footing(max(max(each.rise, each.wall_rise) for each in footings), 0, max(each.gap for each in footings))
    return Gait(
        tuple((terrain, best) for terrain in Terrain),
        frozenset(Terrain),
        max(gait.drop for gait in gaits),
        diagonals=any(gait.diagonals for gait in gaits),
        swims=any(gait.swims for gait in gaits),
        hovers=any(gait.hovers for gait in gaits),
    )


def on_squares(size: Size = (1, 1), turns: bool = False) -> Gait:
    """The gait of `squares.steps_from`."""
    footings = tuple((terrain, Footing(RISE)) for terrain in Terrain)
    return Gait(footings, frozenset(Terrain), DROP, diagonals=True, size=size, turns=turns)
