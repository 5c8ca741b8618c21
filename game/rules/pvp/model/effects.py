"""What a command does. An effect goes to whomever the command lands on, or with `on_self` to its user."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.rules.pvp.model.anatomy import DamageKind
from game.rules.pvp.model.traits import Ailment


class Whom(StrEnum):
    """One side, as the user sees it. The user is among its own allies."""

    ENEMIES = "enemies"
    ALLIES = "allies"


class Blow(Struct, frozen=True):
    """One hit. The percentages scale what gets past armour: into Flesh, into anything, and into a machine's part.

    `soft_bonus` is added unless the hit meets pierce-resistant armour that still has DP.
    """

    amount: int
    everywhere: bool = False
    kind: DamageKind = DamageKind.PHYSICAL
    piercing: bool = False
    flesh_percent: int = 100
    unarmored_percent: int = 100
    machine_percent: int = 100
    soft_bonus: int = 0
    ignores_armor: bool = False

    def scaled(self, percent: int) -> "Blow":
        """Rounded down, both with the soft bonus and without it."""
        amount = self.amount * percent // 100
        return replace(self, amount=amount, soft_bonus=(self.amount + self.soft_bonus) * percent // 100 - amount)


class Splash(Struct, frozen=True):
    """Damage to every part of each unit from `near` to `far` tiles from the target."""

    amount: int
    near: int
    far: int


class Attack(Struct, frozen=True):
    """A command's damage. `part` fixes the aim, on any target that has a part of that name.

    The percentages are of the listed total (amount times hits), dealt as one hit: to each part linked to the aimed
    one, and to that part of the units in a V behind the target. `only` is that of its command.
    """

    blow: Blow
    splash: Splash | None = None
    thrown: bool = False
    linked_percent: int = 0
    behind_percent: int = 0
    part: str = ""
    only: Whom | None = None

    @property
    def takes_tile(self) -> bool:
        return self.blow.everywhere and (self.splash is not None or self.blow.kind is DamageKind.EXPLOSIVE)


class _Effect(Struct, frozen=True, kw_only=True):
    on_self: bool = False


class Mend(_Effect, frozen=True, tag="mend"):
    """Heals Flesh or, as a `repair`, a machine's part and then any armour. A lost part stays lost.

    It is for each hit, to the chosen part unless it goes `everywhere` or names its `part`.
    """

    amount: int
    repair: bool = False
    everywhere: bool = False
    part: str = ""


class Restock(_Effect, frozen=True, tag="restock"):
    """Adds to the stock with this label, such as `Stamina` or `Rifle magazines`, or takes from it. None fills it."""

    stock: str
    amount: int | None


class SetMode(_Effect, frozen=True, tag="set_mode"):
    """Always of the user. Given several values, it sets the one after the present one."""

    mode: int
    values: tuple[str, ...]


class Afflict(_Effect, frozen=True, tag="afflict"):
    ailment: Ailment


class Cure(_Effect, frozen=True, tag="cure"):
    """Ends the ailments named, or with none named, every harmful one."""

    names: tuple[str, ...] = ()

    def ends(self, ailment: Ailment) -> bool:
        return ailment.name.casefold() in map(str.casefold, self.names) if self.names else ailment.is_harmful


class Push(_Effect, frozen=True, tag="push"):
    """Knock-back, away from the user or from the middle of a blast."""

    tiles: int


class Shed(_Effect, frozen=True, tag="shed"):
    """The user ejects the armour of `parts` and drops `items`, and gains `mp` for good, up to MP Max.

    With `one_part`, it ejects only the part chosen from `parts`, and may be used again for another.
    """

    parts: tuple[int, ...] = ()
    items: tuple[int, ...] = ()
    mp: int = 0
    one_part: bool = False


class Guard(_Effect, frozen=True, tag="guard"):
    """Meets the attack that triggered it: `percent` of each hit is avoided, and all of the attack at 100.

    Then the stock `shield` absorbs what it can, and the rest goes to `part`. Those two are no use against an attack
    on all locations.
    """

    shield: int | None = None
    part: int | None = None
    percent: int = 0

    @property
    def dodges(self) -> bool:
        return self.percent >= 100


class Smoke(_Effect, frozen=True, tag="smoke"):
    """Blocks sight within `radius` of where it lands."""

    radius: int = 1
    rounds: int = 1


Effect = Mend | Restock | SetMode | Afflict | Cure | Push | Shed | Guard | Smoke
