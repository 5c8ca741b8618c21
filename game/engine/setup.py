"""What a battle starts from: plain data that `files` makes from a scenario, its map and its sheets."""

from typing import Self

from msgspec import Struct

from game.board.space import Direction, Spot
from game.engine.art import Art
from game.engine.components import Component, Likeness
from game.engine.goals import Goal
from game.engine.mechanics.obstacles import Obstacle

MAX_UNITS = 256
_QUOTES = "\"'`<>\u201c\u201d\u2018\u2019"


class Setup(Struct, frozen=True):
    """The terms of a battle, which never change."""

    name: str
    turn_order: str = ""
    round_limit: int | None = None
    options: tuple[str, ...] = ()
    """The optional rules that are on."""
    goals: tuple[Goal, ...] = ()
    """Ways to win and lose, besides defeating every enemy."""
    obstacles: tuple[Obstacle, ...] = ()
    region: str = ""
    """The kind of country that the battle is fought in: one of its ruleset's `regions`, or none."""
    indoors: bool = False
    art: Art | None = None


class NamedPicture(Struct, frozen=True):
    """What a sheet's line says of its picture. A ruleset opens no file, so `files` looks for it."""

    name: str
    line: int | None

    @classmethod
    def typed(cls, text: str, line: int | None) -> Self:
        return cls(text.strip().strip(_QUOTES).strip(), line)


class Profile(Struct, frozen=True):
    """A fresh unit, as a ruleset reads it from a sheet."""

    name: str
    components: tuple[Component, ...]
    size: tuple[int, int] = (1, 1)
    floats: bool = False
    """Whether it may start over void."""
    look: str = "soldier"
    summary: str = ""
    """A sentence for someone choosing a squad."""
    drawable: bool = True
    """Whether a random squad may hold it. A unit that is an army by itself is only ever picked."""
    named_picture: NamedPicture | None = None

    @property
    def picture(self) -> bytes:
        return next((each.image for each in self.components if isinstance(each, Likeness)), b"")

    def size_facing(self, way: Direction | None) -> tuple[int, int]:
        """`size` is as it lies from west to east."""
        return (self.size[1], self.size[0]) if way in (Direction.NORTH, Direction.SOUTH) else self.size


class Recruit(Struct, frozen=True):
    """A unit and where it starts. With no facing, it faces the nearest enemy."""

    id: str
    side: str
    profile: Profile
    spot: Spot
    facing: Direction | None = None
    asks_reactions: bool = False
