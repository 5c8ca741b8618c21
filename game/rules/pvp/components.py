"""What changes about a PVP-RP unit."""

from collections.abc import Collection
from enum import StrEnum
from typing import Self

from msgspec import Struct

from game.board.space import Spot
from game.engine.components import Chart, Component, Fact
from game.engine.mechanics.conditions import ByTurns, Conditions
from game.rules.pvp.model import Ailment, Anatomy, Change, Guard, Rank, Sheet


class Body(Component, frozen=True, cache_hash=True, tag="pvp.body"):
    """The DP left in each part, in the sheet's order."""

    flesh: tuple[int, ...]
    armor: tuple[int, ...]


class Stumps(Component, frozen=True, tag="pvp.stumps"):
    """The names of the parts that were lost before this battle, and whose wounds have closed."""

    parts: tuple[str, ...] = ()


class MovementPoints(Component, frozen=True, tag="pvp.mp"):
    tenths: int


class Stores(Component, frozen=True, tag="pvp.stores"):
    """How much is left of each stock (Stamina, ammunition, items), in the sheet's order."""

    amounts: tuple[int, ...]

    def changed(self, amounts: dict[int, int]) -> "Stores":
        return Stores(tuple(amounts.get(stock, amount) for stock, amount in enumerate(self.amounts)))


class Modes(Component, frozen=True, tag="pvp.modes"):
    """Each mode's value, in the sheet's order."""

    values: tuple[str, ...]


class Equipped(Component, frozen=True, tag="pvp.equipped"):
    weapons: tuple[str, ...]


class Phase(StrEnum):
    WAITING = "Waiting"
    MOVEMENT = "Movement"
    COMMAND = "Command"
    ESCAPE = "Escape"
    DONE = "Done"


class Activity(Component, frozen=True, tag="pvp.activity"):
    """How far a unit is through this round's move, and the commands that it has used in it."""

    phase: Phase = Phase.WAITING
    used: tuple[tuple[str, Rank], ...] = ()

    def count(self, rank: Rank) -> int:
        return sum(used is rank for _, used in self.used)


class Walked(Component, frozen=True, tag="pvp.walked"):
    """The unit has moved since its turn last began."""


class PassivesFired(Component, frozen=True, tag="pvp.passives_fired"):
    """The ranks of the Passive commands that have fired in this round."""

    ranks: tuple[Rank, ...] = ()


class Tripped(Component, frozen=True, tag="pvp.tripped"):
    """The Passive commands whose level has been crossed. Each waits for it to be crossed back."""

    commands: tuple[str, ...] = ()


class Guarding(Component, frozen=True, tag="pvp.guarding"):
    """What the unit has raised against the attack now on its way."""

    guards: tuple[Guard, ...] = ()


class Affliction(ByTurns, frozen=True):
    ailment: Ailment

    def key(self) -> str:
        return self.ailment.name


class Afflictions(Conditions[Affliction], frozen=True, tag="pvp.afflictions"):
    pass


class Alterations(Component, frozen=True, tag="pvp.alterations"):
    """What has changed for good: traits spent or gained, and the parts whose armour is ejected."""

    changes: tuple[Change, ...] = ()
    ejected: tuple[int, ...] = ()


class Cloud(Struct, frozen=True):
    """Steam or smoke. It clears when its maker's turn begins in round `until`, or else as that round ends."""

    spot: Spot
    maker: str
    until: int


class Clouds(Component, frozen=True, tag="pvp.clouds"):
    clouds: tuple[Cloud, ...] = ()


class Cracks(Chart, frozen=True, tag="pvp.cracks"):
    """Each blow that a block has stood, with the block named by its top. A side may know of only some."""

    damage: tuple[tuple[Spot, int], ...] = ()

    @property
    def latest(self) -> Fact:
        return Fact("crack", len(self.damage) - 1)

    def without(self, unknown: Collection[Fact]) -> Self:
        return type(self)(tuple(each for n, each in enumerate(self.damage) if Fact("crack", n) not in unknown))


def unhurt(anatomy: Anatomy) -> Body:
    return Body(tuple(part.flesh for part in anatomy.parts), tuple(part.armor for part in anatomy.parts))


def fresh_unit(sheet: Sheet, equipped: tuple[str, ...]) -> tuple[Component, ...]:
    stores = Stores(tuple(stock.start for stock in sheet.stocks))
    modes = Modes(tuple(mode.start for mode in sheet.modes))
    return (
        sheet,
        unhurt(sheet.anatomy),
        MovementPoints(sheet.mobility.mp),
        stores,
        modes,
        Equipped(equipped),
        Activity(),
    )
