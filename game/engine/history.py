"""How a battle came to where it is. Its first snapshot and its orders are all that undo and replays need."""

from typing import Generic

from msgspec import Struct

from game.engine.components import Component
from game.engine.dice import Dice
from game.engine.state import C, S, Snapshot
from game.engine.steps import Step


class Given(Struct, Generic[C, S], frozen=True, omit_defaults=True):
    """An order that was carried out."""

    line: str
    side: str
    """The side whose decision was open."""
    told: int
    """The length of the log before it."""
    dice: Dice
    """As they were before it, since a player may enter results or change to real dice between orders."""
    is_final: bool = False
    """Whether that side learned a roll or something hidden by it, or it was another side conceding."""
    moves_on: bool = False
    """Whether the next decision was another side's or unit's, or at a later time, so that others may have moved."""
    is_ruling: bool = False
    """Whether it was the referee's, and answered no decision."""
    after: Snapshot[C, S] | None = None
    """Its result, if it brought in more than its line can say."""


class History(Struct, Generic[C, S]):
    origin: Snapshot[C, S]
    """Before the battle's first step."""
    told: int
    """The length of the log then."""
    orders: list[Given[C, S]]


AnyGiven = Given[Component, Step]
AnyHistory = History[Component, Step]
