"""Dice and their faces."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

ID = "id"


class Result(StrEnum):
    """What a roll is for. Each is also the name of a plain icon."""

    MELEE = "melee"
    MISSILE = "missile"
    MAGIC = "magic"
    MANEUVER = "maneuver"
    SAVE = "save"


class Colour(StrEnum):
    GOLD = "gold"
    BLUE = "blue"
    RED = "red"
    GREEN = "green"
    BLACK = "black"


class Class(StrEnum):
    HEAVY = "heavy"
    LIGHT = "light"
    MISSILE = "missile"
    CAVALRY = "cavalry"
    MAGIC = "magic"
    LIGHT_MAGIC = "light_magic"
    """It takes the place of the missile class in a species that has none."""
    MONSTER = "monster"
    DRAGON = "dragon"


class Face(NamedTuple):
    """`icon` is `id`, a `Result`, or an icon's key, such as `double_strike`."""

    icon: str
    amount: int

    def __str__(self) -> str:
        name = "ID" if self.icon == ID else self.icon.replace("_", " ").title()
        return f"{name} {self.amount}" if self.amount else name


class Die(Struct, frozen=True, cache_hash=True):
    """A unit's die. `pool` is its automatic saves for a whole battle."""

    name: str
    species: str
    kind: Class
    health: int
    faces: tuple[Face, ...]
    pool: int = 0
    look: str = ""
    """The figure that it is drawn as, if not the usual one for its kind."""


class Item(Struct, frozen=True, cache_hash=True):
    """A magic item. An artifact also joins the rolls for which its bearer has no item of their own kind."""

    name: str
    kind: Result
    faces: tuple[Face, ...]
    is_artifact: bool = False
    colour: Colour | None = None
