"""What changes about a unit, and about the battle."""

from fractions import Fraction

from game.engine.components import Component
from game.engine.mechanics.conditions import Condition, Conditions
from game.rules.dragon.model import Boon, Codex, Fighter, Flag


class Vitals(Component, frozen=True, tag="dragon.vitals"):
    """`pool` is the automatic saves that it has left."""

    hp: int
    most: int
    pool: int = 0

    def out_of(self, most: int) -> "Vitals":
        """The same share of another whole, rounded up."""
        return Vitals(-(-self.hp * most // self.most), most, self.pool)


class Turns(Component, frozen=True, tag="dragon.turns"):
    """The count on which it next acts, and the actions that it has left in this round."""

    count: int = 0
    left: int = 0

    def less_one(self) -> "Turns":
        return Turns(self.count - 1, self.left - 1)


class Count(Component, frozen=True, tag="dragon.count"):
    """The battle's place in the round: the count, or None before any, and the order of the units that are on it."""

    number: int | None = None
    queue: tuple[str, ...] = ()


class Magic(Component, frozen=True, tag="dragon.magic"):
    """`cantrip` is the points that it may spend now and cannot keep. `spent` is this casting's cost under Backlash."""

    points: int = 0
    cantrip: int | None = None
    spent: int = 0


class Prone(Component, frozen=True, tag="dragon.prone"):
    pass


class Fallen(Component, frozen=True, tag="dragon.fallen"):
    """When a unit died. One that `is_gone` was buried, or flew off, or vanished, and nothing brings it back."""

    round: int
    is_gone: bool = False


class Summoned(Component, frozen=True, tag="dragon.summoned"):
    by: str


class Experience(Component, frozen=True, tag="dragon.experience"):
    """The health of the enemies killed, which `sharers` divide, and its own points from checks and awards."""

    killed: int = 0
    sharers: int = 1
    checks: int = 0
    is_counted: bool = False
    """Whether its own death has been, since a unit may die more than once."""

    @property
    def total(self) -> Fraction:
        return (Fraction(self.killed, self.sharers) if self.sharers else Fraction(0)) + self.checks


class Status(Condition, frozen=True):
    """A boon in force, with its `add` worked out. One that lasts a turn ends in `round`: a spell's on `count`."""

    name: str
    boon: Boon
    add: int
    source: str
    round: int
    count: int | None = None
    is_harmful: bool = False
    army: str = ""
    species: str = ""
    """With `army`, these say whom one that the battle holds is on. With neither, it is on everyone."""
    mark: str = ""
    """The unit that the holder is lured to attack, or the colour of the dragon that it may summon."""
    stamp: int = 0
    """The round in which it was last used, or in which the action that ends it began."""

    def key(self) -> tuple[str, str] | None:
        return None if self.boon.stacks else (self.name, self.army)

    @property
    def stands_alone(self) -> bool:
        """Whether a sheet can say it. A charm or a lure means nothing without the side or the unit that it is to."""
        return Flag.CHARMED not in self.boon.flags and bool(self.boon.flags or not self.mark)


class Statuses(Conditions[Status], frozen=True, tag="dragon.statuses"):
    """A unit's own or, held by the battle, those on whole armies."""


class Solved(Component, frozen=True, tag="dragon.solved"):
    """The obstacles that have given their experience, by their place in the set-up."""

    numbers: tuple[int, ...] = ()


def fresh_unit(fighter: Fighter, codex: Codex | None = None) -> tuple[Component, ...]:
    """A unit from a sheet brings its codex. One that is summoned needs none."""
    vitals = Vitals(fighter.hit_points, fighter.hit_points, fighter.die.pool)
    return fighter, vitals, Turns(), Magic(), Statuses(), Experience(), *([codex] if codex else [])
