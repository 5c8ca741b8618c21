"""What changes about a character in a battle."""

from game.board.space import Spot
from game.engine.components import Component
from game.engine.mechanics.conditions import Condition, Conditions
from game.rules.threed.model import Points, Skill


class Caps(Component, frozen=True, tag="threed.caps"):
    """Current Aptitude Points."""

    points: Points


class Stats(Component, frozen=True, tag="threed.stats"):
    """The derived numbers as they stand. `numbers.refresh` keeps them in step with all that they come from."""

    movement: int
    initiative: int
    attack: int
    defense: int
    toughness: int
    recovery: int
    movement_force: int
    damage_force: int
    wielding_rate: int


class Kit(Component, frozen=True, tag="threed.kit"):
    """How a character's gear differs from its sheet. Each pair is a card's name and a number."""

    in_hand: str = ""
    gone: tuple[tuple[str, int], ...] = ()
    """Dropped, thrown or used up."""
    lying: tuple[tuple[str, Spot], ...] = ()
    """Those of them that can be picked up again."""
    shots: tuple[tuple[str, int], ...] = ()
    unloaded: tuple[str, ...] = ()
    wear: tuple[tuple[str, int], ...] = ()
    penetration: tuple[tuple[str, int], ...] = ()
    force: int | None = None
    """The most Movement Force that it puts behind a blow, if it is pulling them."""


class Effect(Condition, frozen=True):
    """A skill in force. `until` is its last second, counted from the start of the battle."""

    skill: Skill
    until: int

    def key(self) -> str:
        """A skill does not add to itself, nor one sweep to another."""
        return "" if self.skill.sweep else self.skill.name


class Effects(Conditions[Effect], frozen=True, tag="threed.effects"):
    pass


class Bout(Component, frozen=True, tag="threed.bout"):
    """A character's round so far."""

    feet: int = 0
    odd_diagonal: bool = False
    """Whether its next diagonal step is a long one."""
    sprint: int = 0
    """Feet added to its Movement."""
    has_begun: bool = False
    """Whether it has done anything that takes time, so that it is too late for an opening skill."""
    has_struck: bool = False
    """Whether an attack of any kind has landed, so that no other, and no skill, can carry over."""
    is_spent: bool = False
    """Whether an attack or a skill was carried over into this round, so that it can begin no attack."""
    is_done: bool = False
    tried: tuple[str, ...] = ()
    """The instant skills that it has attempted."""


class Stamina(Component, frozen=True, tag="threed.stamina"):
    """`rounds` of exertion in a row. `legs` are the points that Movement comes from, if not the maximum ones."""

    rounds: int = 0
    legs: Points | None = None


class Idle(Component, frozen=True, tag="threed.idle"):
    """Waiting or staggered. `until` is the last second lost, counted from the start of the battle."""

    until: int
    lost: int = 0
    """The seconds by which it puts off the deed under way."""


class Walking(Component, frozen=True, tag="threed.walking"):
    """The rest of a move, from where the unit stands."""

    path: tuple[Spot, ...]
