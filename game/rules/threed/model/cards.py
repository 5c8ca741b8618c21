"""The six kinds of card. Lengths are inches, ranges feet, times seconds, and weights tenths of a pound."""

from enum import StrEnum

from msgspec import Struct

from game.rules.threed.model.terms import Area, Category, Points

_LONG = 72  # inches, from which a weapon reaches 10 feet


class Bonus(Struct, frozen=True, omit_defaults=True):
    """Added to a character's numbers. `damage` goes on its weapons' blows, and `armor` on every area."""

    initiative: int = 0
    attack: int = 0
    defense: int = 0
    toughness: int = 0
    movement: int = 0
    damage: int = 0
    armor: int = 0


class Change(Struct, frozen=True, omit_defaults=True):
    """What holding one card adds to the fields of others, which `cards` names exactly. Each takes those that it has."""

    cards: tuple[str, ...]
    about: str = ""
    """Those cards in a few words, such as "Physical skills"."""
    modifier: int = 0
    time: int = 0
    duration: int = 0
    damage_force: int = 0
    heal: int = 0
    range: int = 0
    penetration: int = 0
    reload: int = 0
    rank: int = 0


class Card(Struct, frozen=True, cache_hash=True, kw_only=True, omit_defaults=True):
    name: str
    description: str = ""
    picture: str = ""
    """An emblem. With none, the window picks one for its kind."""


class Culture(Card, frozen=True, kw_only=True):
    """Each pair is a least and a most. A limit of 0 is none, and Desire never has one."""

    bonuses: Points = Points()
    limits: Points = Points()
    age_span: int
    age_peak: int
    """In real years, like the span."""
    height: tuple[int, int]
    weight: tuple[int, int]
    male_flesh: tuple[int, int]
    female_flesh: tuple[int, int]
    skills: tuple[str, ...] = ()
    """Known to everyone born to it."""


class Profession(Card, frozen=True, kw_only=True):
    requires: Points = Points()
    categories: tuple[Category, ...]
    months: int
    """Of training, in all."""


class Target(StrEnum):
    SELF = "self"
    FRIEND = "friend"
    """The user too."""
    ENEMY = "enemy"


class Skill(Card, frozen=True, kw_only=True):
    """With no effect, it serves only at a map's checks."""

    categories: tuple[Category, ...]
    check: Category
    lxp: int = 0
    lore_months: int = 0
    time: int = 0
    """Initiative Time."""
    duration: int | None = 0
    """How long `bonus` and `sweep` last. None is the rest of the round."""
    modifier: int = 0
    requires: Points = Points()
    builds_on: str = ""

    passive: bool = False
    """Its bonus always holds, and it is never used or checked. `changes` always hold, on any skill."""
    untrained: bool = False
    """Whether anyone may try it in battle, at a penalty."""
    opening: bool = False
    """Whether it must be a character's first act of the round."""
    needs_weapon: bool = False
    drain: Points = Points()
    """The current points that each attempt costs."""
    target: Target = Target.SELF
    range: int = 0
    radius: int = 0
    """Around the target. Damage catches everyone there, and other effects all who are of the target's side."""

    bonus: Bonus = Bonus()
    one_blow: bool = False
    """Whether it ends with the user's next blow, which takes on its `areas` and `no_defense`."""
    sweep: int = 0
    """How many foes within `range` that blow strikes. A sweep is always `one_blow`."""
    damage_force: int = 0
    """Makes it a blow in itself, for which its check stands in for the Attack roll."""
    damage_kind: str = ""
    areas: tuple[Area, ...] = ()
    no_defense: bool = False
    heal: int = 0
    delay: int = 0
    """Seconds that the target loses."""
    changes: tuple[Change, ...] = ()

    @property
    def is_usable(self) -> bool:
        """Whether it is something to do in battle."""
        does = self.bonus != Bonus() or self.one_blow or self.damage_force or self.heal or self.delay
        return bool(does) and not self.passive


class Gear(Card, frozen=True, kw_only=True):
    """Anything carried. `bonus` and `changes` hold while it is; for a weapon, while it is the one in hand."""

    weight: int = 0
    penalty: int = 0
    """Encumbrance beyond its weight."""
    cost: int = 0
    count: int = 1
    natural: bool = False
    """Part of the body: it adds no weight, and cannot be dropped."""
    bonus: Bonus = Bonus()
    changes: tuple[Change, ...] = ()

    @property
    def is_mount(self) -> bool:
        return isinstance(self, Item) and self.speed > 0

    @property
    def comes_singly(self) -> bool:
        return self.is_mount or isinstance(self, Armor)


class Item(Gear, frozen=True, kw_only=True):
    speed: int = 0
    """Makes it a mount, which covers so many feet a round. Its weight is not carried."""
    heal: int = 0
    """Makes it something to use up, on oneself or a friend within 5 feet. That takes `time`."""
    time: int = 1


class Armor(Gear, frozen=True, kw_only=True):
    rank: int
    areas: tuple[Area, ...]
    against: tuple[tuple[str, int], ...] = ()
    """What is added to its rank against a kind of damage."""
    held: bool = False
    """As a shield is, so that it is dropped at once."""


class Weapon(Gear, frozen=True, kw_only=True):
    length: int
    penetration: int = 0
    least_penetration: int | None = None
    """If it can be set lower."""
    damage_kind: str = ""
    areas: tuple[Area, ...] = ()
    """Those that each blow strikes together. With none, a die picks one."""
    no_defense: bool = False
    range: int = 0
    """Of a shot or, with no `ammunition`, a throw."""
    ammunition: int = 0
    reload: int = 0
    projectile_force: int = 0
    """A shot's Movement Force."""

    @property
    def bluntness(self) -> int:
        """Ten times its pounds."""
        return self.weight

    @property
    def force(self) -> int:
        return self.length + self.bluntness

    @property
    def damage_force(self) -> int:
        return self.force + self.penetration

    @property
    def is_fired(self) -> bool:
        return self.ammunition > 0

    @property
    def can_be_thrown(self) -> bool:
        return self.range > 0 and not self.is_fired

    @property
    def reach(self) -> int:
        return 10 if self.length >= _LONG else 5


FISTS = Weapon(name="Fists", picture="fist", length=4, weight=10, damage_kind="crushing", natural=True)
"""For anyone who has nothing else to strike with."""
