"""Characters and their cards, as frozen data. No rule names a weapon, a spell, a class or a background."""

from enum import StrEnum
from operator import add, sub
from typing import NamedTuple

from msgspec import Struct

from game.engine.components import Component

DIE = 20
MOST_TRAINING = 5


class Stat(StrEnum):
    DEXTERITY = "dexterity"
    FORTITUDE = "fortitude"
    INTELLECT = "intellect"
    PERCEPTION = "perception"
    WILLPOWER = "willpower"


class Stats(NamedTuple):
    dexterity: int = 0
    fortitude: int = 0
    intellect: int = 0
    perception: int = 0
    willpower: int = 0

    def of(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    def plus(self, other: "Stats") -> "Stats":
        return Stats(*map(add, self, other))

    def minus(self, other: "Stats") -> "Stats":
        return Stats(*map(sub, self, other))


def points_at(stat: int, level: int) -> int:
    """Health from Fortitude, and magic from Willpower."""
    return stat + stat // 2 * (level - 1)


class Boon(Struct, frozen=True, omit_defaults=True):
    """For better or worse, through so many `turns` of its holder's. A passive one always holds.

    Each number is multiplied by training; if it has none, its turns are.
    """

    turns: int = 1
    stats: Stats = Stats()
    checks: Stats = Stats()
    """Added only in stat checks."""
    armor: int = 0
    move: int = 0
    damage: int = 0
    """Added to a weapon's hit."""
    ambush: int = 0
    """The same, when it is struck from hiding."""
    health: int = 0
    """Gained, or lost, at the start of each of its turns."""
    stuns: bool = False
    roots: bool = False


class Do(StrEnum):
    DAMAGE = "damage"
    DRAIN = "drain"
    """Damage, half of which heals its source."""
    HEAL = "heal"
    RESTORE = "restore"
    """Magic points."""
    GRANT = "grant"
    CLEANSE = "cleanse"
    """Ends each boon that an enemy gave."""
    PUSH = "push"
    FRIGHTEN = "frighten"
    """It flees so many squares."""
    STRIKE = "strike"
    """An attack with the first weapon that reaches, for `amount` more damage."""
    TELEPORT = "teleport"
    HIDE = "hide"
    REVEAL = "reveal"


_HARMS = (Do.DAMAGE, Do.DRAIN, Do.PUSH, Do.FRIGHTEN, Do.STRIKE, Do.REVEAL)


class Effect(Struct, frozen=True, omit_defaults=True):
    """`amount` is multiplied by training. A passed check of `resist` halves damage, and avoids all else."""

    do: Do
    amount: int = 0
    on_self: bool = False
    resist: Stat | None = None
    boon: Boon | None = None
    dexterity: int = 0
    """For a strike: added to Dexterity."""
    pierces: bool = False
    """For a strike: it cannot be blocked."""


class Aim(StrEnum):
    SELF = "self"
    FRIEND = "friend"
    """Its user too."""
    ENEMY = "enemy"
    SQUARE = "square"


class Form(StrEnum):
    SPELL = "spell"
    ABILITY = "ability"
    ITEM = "item"


class Card(Struct, frozen=True, cache_hash=True, kw_only=True, omit_defaults=True):
    name: str
    description: str = ""
    picture: str = ""
    """An emblem."""


class Power(Card, frozen=True, kw_only=True):
    """A spell, an ability or an item, with its holder's `training`. It works if a check of `check` is passed."""

    form: Form
    effects: tuple[Effect, ...]
    training: int = 1
    cost: int = 0
    check: Stat | None = None
    aim: Aim = Aim.SELF
    range: int = 1
    """In squares, with a clear line. One that strikes reaches as far as a weapon does instead."""
    radius: int = 0
    """Around its target. It then touches every enemy there if it is hostile, and otherwise every friend."""
    spares_friends: bool = True
    """If not, a hostile radius touches everyone but its user."""
    is_arcane: bool = False
    """Whether heavy armour forbids it."""
    is_passive: bool = False
    is_swift: bool = False
    """Whether it leaves the turn's action, once a turn."""
    count: int = 1
    """Of an item, which is used up."""

    def does(self, *kinds: Do) -> bool:
        return any(effect.do in kinds for effect in self.effects)

    @property
    def is_hostile(self) -> bool:
        return self.aim is Aim.ENEMY or any(e.do in _HARMS or e.resist for e in self.effects if not e.on_self)


class Weapon(Card, frozen=True, kw_only=True):
    """`training` is its holder's, in weapons of its `type`."""

    type: str = ""
    damage: int
    training: int = 0
    range: int = 1
    requires: Stats = Stats()


class Armor(Card, frozen=True, kw_only=True):
    value: int
    is_heavy: bool = False


UNARMED = Weapon(name="Unarmed", picture="fist", type="unarmed", damage=1, training=1)


class Character(Component, frozen=True, kw_only=True, cache_hash=True, tag="dark.character"):
    """`stats` are final. No two of its cards share a name, and its `weapons` end with one for bare hands."""

    name: str
    level: int
    stats: Stats
    background: str = ""
    calling: str = ""
    """Its class."""
    weapons: tuple[Weapon, ...] = (UNARMED,)
    armor: tuple[Armor, ...] = ()
    powers: tuple[Power, ...] = ()
    look: str = "duelist"

    @property
    def most_hp(self) -> int:
        return points_at(self.stats.fortitude, self.level)

    @property
    def most_mp(self) -> int:
        return points_at(self.stats.willpower, self.level)

    @property
    def heavy_armor(self) -> Armor | None:
        return next((piece for piece in self.armor if piece.is_heavy), None)
