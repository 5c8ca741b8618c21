"""What changes about a PVP-RP unit."""

from enum import StrEnum

from game.engine.components import Component
from game.rules.pvp.model import Anatomy, Rank, Sheet


class Body(Component, frozen=True, cache_hash=True, tag="pvp.body"):
    """The DP left in each part, in the sheet's order."""

    flesh: tuple[int, ...]
    armor: tuple[int, ...]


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
