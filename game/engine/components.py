"""The components that every ruleset shares. To change one, put a new one in its place."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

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


class SheetText(Component, frozen=True, tag="sheet_text"):
    """The sheet as its player wrote it, and the player's own card files that it may need. No rule reads it."""

    text: str
    card_files: tuple[str, ...] = ()
    file: str = ""
    """Its name without its folder, which is no business of whoever is sent a save."""


class Likeness(Component, frozen=True, tag="likeness"):
    """The picture that the sheet names, as a small image file. No rule reads it.

    A sheet without one gives it empty, so that reloading that sheet takes the old picture away.
    """

    image: bytes = b""


class Position(Component, frozen=True, tag="position"):
    """Where a unit stands. A larger unit covers `size` cells east and south from there."""

    spot: Spot
    size: tuple[int, int] = (1, 1)


class Facing(Component, frozen=True, tag="facing"):
    way: Direction


class Out(Component, frozen=True, tag="out"):
    """The unit takes no further part. Its entity stays, so that it can be revived."""


class Forfeit(Component, frozen=True, tag="forfeit"):
    """The unit fights on as something else, but for every goal it has been killed."""


class Sighting(Struct, frozen=True):
    """Where a side last saw a unit, and the figure that it saw."""

    side: str
    spot: Spot
    way: Direction
    look: str
    size: tuple[int, int] = (1, 1)


class Sightings(Component, frozen=True, tag="sightings"):
    by_side: tuple[Sighting, ...]


class Hidden(Component, frozen=True, tag="hidden"):
    """In a side's view, stands in for a unit that the side cannot see."""

    last_seen: Sighting | None = None


class Cloak(Component, frozen=True):
    """The base of what may keep a unit from its enemies' sight, even without fog."""


class Fact(NamedTuple):
    """Something that has come about on the board, such as a breach or a death. `key` tells those of a topic apart."""

    topic: str
    key: int | str

    @classmethod
    def fall_of(cls, unit: str) -> Self:
        return cls("fall", unit)


class Secret(Struct, frozen=True):
    """A fact that some sides have yet to learn. A side learns it by watching any of `spots`."""

    fact: Fact
    spots: tuple[Spot, ...]
    kept_from: tuple[str, ...]


class Secrets(Component, frozen=True, tag="secrets"):
    held: tuple[Secret, ...] = ()


class Chart(Component, frozen=True):
    """A record of facts that belongs to the whole battle, and of which a side may know only a part."""

    def without(self, unknown: Collection[Fact]) -> Self:
        raise NotImplementedError


class AsksReactions(Component, frozen=True, tag="asks_reactions"):
    """The player answers this unit's reactions, except those that it has been given a standing order for."""


class Stance(StrEnum):
    ALWAYS = "always"
    ASK = "ask"
    NEVER = "never"


class StandingOrders(Component, frozen=True, tag="standing_orders"):
    """What a unit does about each kind of reaction, by the reaction's topic."""

    stances: tuple[tuple[str, Stance], ...] = ()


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


class TerrainEdits(Chart, frozen=True, tag="terrain_edits"):
    edits: tuple[Edit, ...] = ()

    @property
    def latest(self) -> Fact:
        return Fact("edit", len(self.edits) - 1)

    def without(self, unknown: Collection[Fact]) -> Self:
        return replace(self, edits=tuple(each for n, each in enumerate(self.edits) if Fact("edit", n) not in unknown))


class Outcome(Component, frozen=True, tag="outcome"):
    """How the battle ended. A draw has no winner; `winners` is the winner and its allies."""

    winner: str | None
    winners: tuple[str, ...]
    why: str
