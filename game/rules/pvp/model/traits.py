"""A unit's numbers, and the lasting states that change them."""

from enum import StrEnum

from msgspec import Struct

from game.board.blocks import Terrain

TENTHS = 10
"""MP is counted in tenths."""

ANY_HEIGHT = 32
"""The most levels that a map has, so that to lose this many is to lose a way of moving."""


def mp_text(tenths: int) -> str:
    return f"{tenths / TENTHS:g}"


class Trait(StrEnum):
    """A number in [MOVEMENT] or [STATUS] that is not a stock. MP and costs are in tenths, heights in half levels."""

    MP = "MP"
    MP_MAX = "MP Max"
    CLIMB_COST = "Climb Cost"
    CLIMB_MAX = "Climb Max"
    JUMP_COST = "Jump Cost"
    JUMP_MAX = "Jump Max"
    HOVER = "Hover"
    THRUSTERS = "Thrusters"
    WALL_CLIMB = "Wall Climb"
    FOV = "FOV"
    BLINDSPOT = "Blindspot"
    INITIATIVE = "Initiative"

    @property
    def scale(self) -> int:
        """How many of its units make the 1 that a sheet writes."""
        if self in (Trait.MP, Trait.MP_MAX, Trait.CLIMB_COST, Trait.JUMP_COST):
            return TENTHS
        return 2 if self in (Trait.CLIMB_MAX, Trait.THRUSTERS, Trait.WALL_CLIMB) else 1


class Mobility(Struct, frozen=True, cache_hash=True):
    """In the units of `Trait`. A terrain with no cost in `leaving` cannot be entered.

    `thrusters` is how high the unit can rise anywhere, and `wall_climb` how high beside a wall, by spikes or jumps.
    """

    mp: int
    mp_max: int
    leaving: tuple[tuple[Terrain, int], ...]
    climb_cost: int
    climb_max: int
    jump_cost: int
    jump_max: int
    hovers: bool = False
    thrusters: int = 0
    wall_climb: int = 0


_BANS = {
    Trait.CLIMB_MAX: "cannot climb",
    Trait.JUMP_MAX: "cannot jump",
    Trait.THRUSTERS: "cannot use thrusters",
    Trait.WALL_CLIMB: "cannot climb walls",
}


class Change(Struct, frozen=True):
    """Added to a trait. Hover is 1 or 0, so +1 grants it and -1 takes it away."""

    trait: Trait
    amount: int

    def __str__(self) -> str:
        if self.trait is Trait.HOVER:
            return "hovers" if self.amount > 0 else "cannot hover"
        if self.trait in _BANS and self.amount <= -ANY_HEIGHT * self.trait.scale:
            return _BANS[self.trait]
        return f"{self.trait} {self.amount / self.trait.scale:+g}"


class Bar(StrEnum):
    """Something that a unit is kept from. `COMMANDS` covers Passive ones too."""

    COMMANDS = "no commands"
    PRIMARIES = "no Primary"
    COUNTERS = "no counter-commands"
    MOVING = "cannot move"


class Nature(StrEnum):
    LIVING = "living"
    MACHINE = "machine"


class Ailment(Struct, frozen=True):
    """A lasting state, bad or good. Getting one again renews it.

    It lasts for `turns` of the bearer's own, or with None until it is cured. At the start of each it takes `drain`
    from Stamina and deals `damage` to the body's core. One that `bleeds` is fatal at no Stamina, as a wound is.
    """

    name: str
    turns: int | None = 1
    changes: tuple[Change, ...] = ()
    bars: tuple[Bar, ...] = ()
    drain: int = 0
    damage: int = 0
    bleeds: bool = False
    only: Nature | None = None

    @property
    def is_harmful(self) -> bool:
        costs = (Trait.CLIMB_COST, Trait.JUMP_COST)
        worsens = any((change.amount > 0) == (change.trait in costs) for change in self.changes)
        return bool(self.bars or self.drain > 0 or self.damage > 0 or worsens)
