"""What a battle starts from: plain data that `files` makes from a scenario, its map and its sheets."""

from msgspec import Struct

from game.board.space import Direction, Spot
from game.engine.components import Component
from game.engine.goals import Goal
from game.engine.obstacles import Obstacle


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


class Recruit(Struct, frozen=True):
    """A unit and where it starts. With no facing, it faces the nearest enemy."""

    id: str
    side: str
    profile: Profile
    spot: Spot
    facing: Direction | None = None
    asks_reactions: bool = False
