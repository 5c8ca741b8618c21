"""A character sheet as data. Parts and stocks are named by their place in the sheet's lists."""

from enum import StrEnum

from msgspec import Struct

from game.board.blocks import Terrain
from game.engine.components import Component
from game.rules.pvp.accuracy import Accuracy

TENTHS = 10
"""MP is counted in tenths."""


def mp_text(tenths: int) -> str:
    return f"{tenths / TENTHS:g}"


class DamageKind(StrEnum):
    PHYSICAL = "physical"
    BULLET = "bullet"
    EXPLOSIVE = "explosive"
    ENERGY = "energy"


class Material(Struct, frozen=True):
    """`reductions` come off each hit of that kind; off a piercing one only if it is `pierce_resistant`."""

    name: str
    reductions: tuple[tuple[DamageKind, int], ...] = ()
    pierce_resistant: bool = False


class Part(Struct, frozen=True):
    """`flesh` is the inner DP, whatever `inner` is made of. A part with none is only armour."""

    name: str
    flesh: int
    armor: int
    inner: str
    material: Material
    parent: int | None = None


class Loss(Struct, frozen=True):
    """Holds when `count` of these parts are lost."""

    parts: tuple[int, ...]
    count: int = 1


class Consequence(StrEnum):
    KILL = "kill"
    NO_RELOAD = "no_reload"
    NO_FIGHT = "no_fight"
    SLOW = "slow"


class Critical(Struct, frozen=True):
    """Applies when any of its losses holds. An `inclusive` MP penalty takes the place of smaller ones."""

    losses: tuple[Loss, ...]
    consequence: Consequence
    mp: int = 0
    inclusive: bool = False

    def __str__(self) -> str:
        return {
            Consequence.KILL: "instant kill",
            Consequence.NO_RELOAD: "unable to reload",
            Consequence.NO_FIGHT: "unable to fight",
            Consequence.SLOW: f"MP -{mp_text(self.mp)}",
        }[self.consequence]


class Anatomy(Struct, frozen=True, cache_hash=True):
    parts: tuple[Part, ...]
    criticals: tuple[Critical, ...]
    wound_drain: int = 0
    """Stamina lost each turn for each open wound."""


class Mobility(Struct, frozen=True, cache_hash=True):
    """Costs are in tenths of MP and `climb_max` in half levels. A terrain with no cost cannot be entered."""

    mp: int
    mp_max: int
    leaving: tuple[tuple[Terrain, int], ...]
    climb_cost: int
    climb_max: int
    jump_cost: int
    jump_max: int


class StockKind(StrEnum):
    STAMINA = "stamina"
    STATUS = "status"
    ROUNDS = "rounds"
    MAGAZINES = "magazines"
    ITEM = "item"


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

    def counted(self, amount: int) -> str:
        """Such as `3 M4A1 rounds` or `1 M4A1 magazine`."""
        plural = self.kind in (StockKind.ROUNDS, StockKind.MAGAZINES)
        return f"{amount} {self.label.removesuffix('s') if plural and amount == 1 else self.label}"


class Cost(Struct, frozen=True):
    stock: int
    amount: int


class NotEmpty(Struct, frozen=True, tag="not_empty"):
    stock: int


class InHand(Struct, frozen=True, tag="in_hand"):
    weapon: str


Condition = NotEmpty | InHand


class Blow(Struct, frozen=True):
    """One hit. The percentages scale what gets past armour: into Flesh alone, and into anything."""

    amount: int
    everywhere: bool = False
    kind: DamageKind = DamageKind.PHYSICAL
    piercing: bool = False
    flesh_percent: int = 100
    unarmored_percent: int = 100


class Splash(Struct, frozen=True):
    """Damage to every part of each unit from `near` to `far` tiles from the target."""

    amount: int
    near: int
    far: int


class Attack(Struct, frozen=True):
    blow: Blow
    splash: Splash | None = None
    thrown: bool = False

    @property
    def takes_tile(self) -> bool:
        return self.splash is not None and self.blow.everywhere


class Rank(StrEnum):
    PRIMARY = "Primary"
    SECONDARY = "Secondary"
    TERTIARY = "Tertiary"


class Command(Struct, frozen=True, cache_hash=True):
    """`reach` is None for a command on the unit itself. Using a command puts its `weapon`, if any, in hand."""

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


class Sheet(Component, frozen=True, cache_hash=True, tag="pvp.sheet"):
    """All that never changes about a unit. Stamina is always its first stock."""

    anatomy: Anatomy
    mobility: Mobility
    fov: int
    blindspot: int
    initiative: int
    stocks: tuple[Stock, ...]
    commands: tuple[Command, ...]

    def command(self, name: str) -> Command:
        return next(command for command in self.commands if command.name == name)

    def reloads(self, command: Command) -> bool:
        return any(self.stocks[stock].kind is StockKind.ROUNDS for stock in command.refills)

    def weapons(self) -> list[str]:
        """All that can be in hand: what attacks wield, and what Conditions ask for."""
        wielded = [command.weapon for command in self.commands if command.weapon]
        asked = [need.weapon for command in self.commands for need in command.conditions if isinstance(need, InHand)]
        return list(dict.fromkeys([*wielded, *asked]))


STAMINA = 0
