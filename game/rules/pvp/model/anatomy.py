"""A body: its parts, their armour, and what losing them does. A part is named by its place in the list."""

from enum import StrEnum

from msgspec import Struct

from game.rules.pvp.model.traits import Bar, Change, Nature, mp_text


class DamageKind(StrEnum):
    PHYSICAL = "physical"
    BULLET = "bullet"
    EXPLOSIVE = "explosive"
    ENERGY = "energy"


class Material(Struct, frozen=True):
    """Each hit of a kind is scaled by its entry in `percents`, and then its entry in `reductions` comes off.

    Neither lessens a piercing hit unless the material is `pierce_resistant`.
    """

    name: str
    reductions: tuple[tuple[DamageKind, int], ...] = ()
    pierce_resistant: bool = False
    percents: tuple[tuple[DamageKind, int], ...] = ()


class Part(Struct, frozen=True):
    """`flesh` is the inner DP, whatever `inner` is made of. A part with none is only armour."""

    name: str
    flesh: int
    armor: int
    inner: str
    material: Material
    parent: int | None = None

    @property
    def is_flesh(self) -> bool:
        return self.inner.casefold() == "flesh"


class Loss(Struct, frozen=True):
    """Holds when `count` of these parts are lost."""

    parts: tuple[int, ...]
    count: int = 1


class Consequence(StrEnum):
    KILL = "kill"
    NO_RELOAD = "no_reload"
    NO_FIGHT = "no_fight"
    SLOW = "slow"
    IMPAIR = "impair"


class Critical(Struct, frozen=True):
    """Applies when any of its losses holds. An `inclusive` MP penalty takes the place of smaller ones.

    To impair is to apply `changes` and `bars`, and to disable the commands named.
    """

    losses: tuple[Loss, ...]
    consequence: Consequence
    mp: int = 0
    inclusive: bool = False
    changes: tuple[Change, ...] = ()
    bars: tuple[Bar, ...] = ()
    disables: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.consequence is Consequence.IMPAIR:
            return ", ".join([*map(str, self.changes), *self.bars, *(f"no {name}" for name in self.disables)])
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

    @property
    def nature(self) -> Nature:
        return Nature.LIVING if any(part.is_flesh for part in self.parts) else Nature.MACHINE
