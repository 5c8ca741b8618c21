"""A whole sheet. Stocks and modes are named by their place in its lists."""

from enum import StrEnum

from msgspec import Struct

from game.engine.components import Component
from game.rules.pvp.model.anatomy import Anatomy
from game.rules.pvp.model.command import Command
from game.rules.pvp.model.conditions import InHand
from game.rules.pvp.model.effects import Restock
from game.rules.pvp.model.nouns import one_of
from game.rules.pvp.model.traits import Ailment, Mobility


class StockKind(StrEnum):
    STAMINA = "stamina"
    STATUS = "status"
    ROUNDS = "rounds"
    MAGAZINES = "magazines"
    ITEM = "item"
    CHAMBER = "chamber"
    """Not a line of the sheet: the one shot in a weapon that is reloaded after each."""
    CHARGES = "charges"
    """Not a line of the sheet: counts a cooldown, or a limit of uses."""


class Stock(Struct, frozen=True):
    """Anything counted that a command can spend. An item is lost with all the parts it is `stored_on`."""

    name: str
    kind: StockKind
    start: int
    maximum: int | None = None
    regain: int = 0
    stored_on: tuple[int, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.name} {self.kind}" if self.kind in (StockKind.ROUNDS, StockKind.MAGAZINES) else self.name

    def clamped(self, amount: int) -> int:
        return max(0, amount if self.maximum is None else min(amount, self.maximum))

    def filled(self, amount: int) -> int:
        """What `amount` becomes when it is refilled. With no maximum, that is up to what the unit began with."""
        return max(amount, self.start) if self.maximum is None else self.maximum

    def counted(self, amount: int) -> str:
        """Such as `3 M4A1 rounds` or `1 Mortar Bomb`. The name of a lone item, like `Goggles`, already means one."""
        is_lone = self.kind is StockKind.ITEM and self.start == 1
        return f"{amount} {one_of(self.label) if amount == 1 and not is_lone else self.label}"


class Mode(Struct, frozen=True):
    """A Status line like `Visor Mode: night`. `name` is the whole field; words are lower case."""

    name: str
    start: str


class Sheet(Component, frozen=True, cache_hash=True, tag="pvp.sheet"):
    """All that never changes about a unit. Stamina is always its first stock."""

    anatomy: Anatomy
    mobility: Mobility
    fov: int
    blindspot: int
    initiative: int
    stocks: tuple[Stock, ...]
    commands: tuple[Command, ...]
    modes: tuple[Mode, ...] = ()
    look: str = ""
    """The name of the figure that it is drawn as. With none, one is chosen by its nature."""
    ailments: tuple[Ailment, ...] = ()
    """All that it can name, with those that need no note, for the players to enter after a manual command."""

    def has_command(self, name: str) -> bool:
        return any(command.name == name for command in self.commands)

    def command(self, name: str) -> Command:
        return next(command for command in self.commands if command.name == name)

    def reloads(self, command: Command) -> bool:
        return any(self.stocks[stock].kind in (StockKind.ROUNDS, StockKind.CHAMBER) for stock in command.refills)

    def suppliers(self, stock: int) -> list[Command]:
        """The commands that can add to one of the unit's own stocks."""
        label = self.stocks[stock].label

        def adds(command: Command) -> bool:
            gifts = (each for each in command.effects if isinstance(each, Restock) and each.stock == label)
            return stock in command.refills or any(each.amount is None or each.amount > 0 for each in gifts)

        return list(filter(adds, self.commands))

    def launches(self, command: Command) -> bool:
        """Whether what a command lobs comes from a weapon, as a mortar's bomb does, and is not thrown by hand."""
        spent = (self.stocks[cost.stock] for cost in command.costs)
        return bool(command.weapon) or any(
            stock.kind in (StockKind.ROUNDS, StockKind.CHAMBER)
            or (stock.kind is StockKind.STATUS and one_of(stock.name).casefold() not in command.name.casefold())
            for stock in spent
        )

    def weapons(self) -> list[str]:
        """All that can be in hand: what attacks wield, and what Conditions ask for."""
        wielded = [command.weapon for command in self.commands if command.weapon]
        asked = [need.weapon for command in self.commands for need in command.conditions if isinstance(need, InHand)]
        return list(dict.fromkeys([*wielded, *asked]))


STAMINA = 0
