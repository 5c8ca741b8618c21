"""A command, as [COMMAND LIST] gives it."""

from enum import StrEnum

from msgspec import Struct

from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.model.conditions import Condition, Trigger
from game.rules.pvp.model.effects import Afflict, Attack, Effect, Guard, Mend, Push, Restock, Shed, Smoke, Whom
from game.rules.pvp.model.traits import Trait

ANY_RANGE = (0, 1024)
"""The reach of `Range: -` on a command that needs a target."""


class Rank(StrEnum):
    PRIMARY = "Primary"
    SECONDARY = "Secondary"
    TERTIARY = "Tertiary"


class Group(StrEnum):
    """`Range: team` is the user and its allies. `Range: all` is everyone, though a hostile command spares its user."""

    TEAM = "team"
    ALL = "all"


class Cost(Struct, frozen=True):
    stock: int
    amount: int


class TraitCost(Struct, frozen=True):
    """MP comes from what is left of this move's. Any other trait is lowered for the rest of the battle."""

    trait: Trait
    amount: int


class Command(Struct, frozen=True, cache_hash=True):
    """With neither `reach` nor `group`, a command is on its user. Using it puts its `weapon`, if any, in hand.

    A passed Accuracy roll deals the `attack`, fills the user's own `refills`, and applies the `effects`: to everyone
    whom the attack hurts or, with no attack, to the target and all within `radius` of it.
    """

    name: str
    rank: Rank
    reach: tuple[int, int] | None
    costs: tuple[Cost, ...] = ()
    conditions: tuple[Condition, ...] = ()
    accuracy: Accuracy = Accuracy()
    attack: Attack | None = None
    refills: tuple[int, ...] = ()
    weapon: str = ""
    description: str = ""
    effects: tuple[Effect, ...] = ()
    trait_costs: tuple[TraitCost, ...] = ()
    group: Group | None = None
    radius: int = 0
    trigger: Trigger | None = None
    """Set for a Passive command."""
    time: int = 0
    """On the timeline, the seconds between paying and landing."""
    manual: bool = False
    """Whatever of it could be read is paid and rolled; then the players enter the result."""
    only: Whom | None = None
    """The side that its group, radius, splash or V takes in. None is friend and foe alike."""

    @property
    def guard(self) -> Guard | None:
        return next((effect for effect in self.effects if isinstance(effect, Guard)), None)

    @property
    def is_hostile(self) -> bool:
        """Whether it is an attack, even one that deals no damage."""
        if self.reach is None and self.group is None and not self.radius:
            return False
        return self.attack is not None or any(map(_harms, self.effects))

    @property
    def harmful_effects(self) -> list[Effect]:
        return [effect for effect in self.effects if _harms(effect)]

    @property
    def takes_tile(self) -> bool:
        """Whether it can be aimed at open ground."""
        if self.reach is None:
            return False
        if self.attack:
            return self.attack.takes_tile or self.time > 0
        return self.radius > 0 or any(isinstance(effect, Smoke) for effect in self.effects)

    @property
    def is_thrown(self) -> bool:
        return self.attack.thrown if self.attack else self.takes_tile

    @property
    def takes_part(self) -> bool:
        """Whether its user chooses a part: to hit, to mend, or to eject."""
        if self.attack:
            return not (self.attack.blow.everywhere or self.attack.part)
        return any(
            (isinstance(effect, Mend) and not (effect.everywhere or effect.part))
            or (isinstance(effect, Shed) and effect.one_part)
            for effect in self.effects
        )


def _harms(effect: Effect) -> bool:
    return not effect.on_self and is_harmful(effect)


def is_harmful(effect: Effect) -> bool:
    """To whomever it falls on."""
    drains = isinstance(effect, Restock) and (effect.amount or 0) < 0
    return drains or isinstance(effect, Push) or (isinstance(effect, Afflict) and effect.ailment.is_harmful)
