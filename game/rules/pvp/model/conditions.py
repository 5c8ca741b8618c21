"""What must hold for a command to be used, and what sets off a Passive one."""

from enum import StrEnum

from msgspec import Struct

from game.board.blocks import Terrain
from game.rules.pvp.model.traits import Nature


class NotEmpty(Struct, frozen=True, tag="not_empty"):
    stock: int


class InHand(Struct, frozen=True, tag="in_hand"):
    weapon: str


class InMode(Struct, frozen=True, tag="in_mode"):
    """`value` is in lower case; a line such as `X Active` holds `yes` or `no`."""

    mode: int
    value: str
    negated: bool = False


class Level(Struct, frozen=True, tag="level"):
    """A stock, or with `of_part` a part's flesh, is from `least` to `most`, both included."""

    index: int
    least: int = 0
    most: int | None = None
    of_part: bool = False


class Intact(Struct, frozen=True, tag="intact"):
    """None of these parts is lost."""

    parts: tuple[int, ...]


class Still(Struct, frozen=True, tag="still"):
    """The unit has not walked since its turn last began."""


class StandingOn(Struct, frozen=True, tag="standing_on"):
    terrains: tuple[Terrain, ...]
    negated: bool = False


class Has(Struct, frozen=True, tag="has"):
    """The user, or with `of_target` the target, has the ailment of this name."""

    ailment: str
    of_target: bool = False
    negated: bool = False


class TargetIs(Struct, frozen=True, tag="target_is"):
    nature: Nature


class FromBehind(Struct, frozen=True, tag="from_behind"):
    """The user stands in the target's rear quarter."""


class Unseen(Struct, frozen=True, tag="unseen"):
    """The target is not aware of the user."""


Condition = NotEmpty | InHand | InMode | Level | Intact | Still | StandingOn | Has | TargetIs | FromBehind | Unseen


class Trigger(StrEnum):
    """The first four are counter-commands: the unit must be aware of the enemy, who is their target."""

    TARGETED = "targeted"
    """Before the attack is rolled."""
    ATTACKED = "attacked"
    """After it, hit or miss."""
    HIT = "hit"
    SIGHTED = "sighted"
    """An enemy steps into the fan and into range: overwatch."""
    LEVEL = "level"
    """Its conditions, among them a `Level`, come to hold."""
    TURN = "turn"
    """The unit's turn begins."""
    ALWAYS = "always"
    """Never fired or paid for: the ailments that it gives apply for as long as its conditions hold."""

    @property
    def is_counter(self) -> bool:
        return self in (Trigger.TARGETED, Trigger.ATTACKED, Trigger.HIT, Trigger.SIGHTED)
