"""Special icons and spells."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from game.rules.dragon.model.dice import Colour, Result
from game.rules.dragon.model.effects import Burial, Effect


class Origin(StrEnum):
    """Where an effect comes from: the rulebook, the dice game that it builds on, or this project."""

    PRINTED = "printed"
    BASE = "base"
    INVENTED = "invented"


class Occasion(StrEnum):
    """The first five are a roll for that result."""

    MELEE = "melee"
    MISSILE = "missile"
    MAGIC = "magic"
    MANEUVER = "maneuver"
    SAVE = "save"
    MELEE_SAVE = "melee_save"
    DEATH = "death"
    """A unit that has such an icon rolls when it is killed, and on it rises whole."""
    SPELL = "spell"
    """A unit that has such an icon rolls when an enemy's spell touches its army, and on it cancels the spell."""


class Reroll(StrEnum):
    NO = "no"
    YES = "yes"
    TAME = "tame"
    """An ID on the next roll counts, but is not itself rolled again."""


class IconRule(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a face does on some occasions. Of an icon's rules, the first that fits is used."""

    when: tuple[Occasion, ...]
    against: Literal["any", "dragon"] = "any"
    alone: bool = True
    """Whether it counts, too, when a unit rolls to resist an effect or pass a check. Effects never do."""
    counts: bool = False
    """Whether it gives its number, or else `amount`, of what is rolled for."""
    amount: int = 0
    also: tuple[Result, ...] = ()
    """The results that it gives as well, for a unit that may add them."""
    pierces: bool = False
    """Whether its damage allows no save."""
    reroll: Reroll = Reroll.NO
    doubles: bool = False
    cuts_saves: bool = False
    confuses: bool = False
    """Whether the target's save against this attack is rolled again if it saves anything."""
    id_kills: bool = False
    """Whether the target dies if its save roll begins with an ID."""
    hits_back: bool = False
    """Whether the melee on the target's save roll hurts the attacker."""
    reflects: bool = False
    bares: bool = False
    """Whether it loses the pool of automatic saves for this roll."""
    burial: Burial = Burial.NEVER
    effects: tuple[Effect, ...] = ()


class Icon(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    origin: Origin
    text: str
    rules: tuple[IconRule, ...]

    @property
    def key(self) -> str:
        """As a face names it."""
        return self.name.casefold().replace(" ", "_")


class Aim(StrEnum):
    NONE = "none"
    FRIEND = "friend"
    ENEMY = "enemy"
    ENEMY_ARMY = "enemy_army"
    """Named by any of its units; with none named, the nearest enemy's."""
    DEAD = "dead"
    HURT_OR_LATELY_DEAD = "hurt_or_lately_dead"
    """A friend, who may have died in this round or the last."""
    TILE = "tile"


class Spell(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """With a `species`, only that one casts it. One that is `per_health` costs so much for each of its target's."""

    name: str
    colours: tuple[Colour, ...]
    cost: int
    origin: Origin
    text: str
    effects: tuple[Effect, ...]
    aim: Aim = Aim.NONE
    species: str = ""
    per_health: bool = False
