"""The components that every ruleset shares. To change one, put a new one in its place."""

from msgspec import Struct

from game.board.blocks import Edit
from game.board.space import Direction, Spot
from game.engine.saved import Saved


class Component(Saved, frozen=True):
    """One fact about a unit, or about the whole battle."""


class Identity(Component, frozen=True, tag="identity"):
    """`owner` is the side that the unit wins or loses with; `controller` is the one that gives its orders now."""

    name: str
    owner: str
    controller: str


class Position(Component, frozen=True, tag="position"):
    """Where a unit stands. A larger unit covers `size` cells east and south from there."""

    spot: Spot
    size: tuple[int, int] = (1, 1)


class Facing(Component, frozen=True, tag="facing"):
    way: Direction


class Out(Component, frozen=True, tag="out"):
    """The unit takes no further part. Its entity stays, so that it can be revived."""


class Hidden(Component, frozen=True, tag="hidden"):
    """In a side's view, stands in for a unit that the side cannot see."""


class AsksReactions(Component, frozen=True, tag="asks_reactions"):
    """The player answers this unit's reactions, in place of its standing orders."""


class Side(Struct, frozen=True):
    """A side without a seat has no player: the rules move it."""

    name: str
    allies: tuple[str, ...] = ()
    seated: bool = True


class Sides(Component, frozen=True, tag="sides"):
    sides: tuple[Side, ...]


class Clock(Component, frozen=True, tag="clock"):
    """`second` is None off the timeline."""

    round: int = 0
    second: int | None = None


class TerrainEdits(Component, frozen=True, tag="terrain_edits"):
    edits: tuple[Edit, ...] = ()


class Outcome(Component, frozen=True, tag="outcome"):
    """How the battle ended. A draw has no winner; `winners` is the winner and its allies."""

    winner: str | None
    winners: tuple[str, ...]
    why: str
