"""The few effects from which every icon, spell and breath is composed."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from game.rules.dragon.model.dice import Result

Amount = int | Literal["X", "-X"]
"""X is the number on the face that was rolled."""


class Do(StrEnum):
    HURT = "hurt"
    KILL = "kill"
    BURY = "bury"
    HEAL = "heal"
    REVIVE = "revive"
    """With `amount` hit points or, with 0, all."""
    RAISE = "raise"
    """A dead unit, as one of the species that rises."""
    GRANT = "grant"
    SHARE = "share"
    """Grants `amount` copies of a boon, each to a unit of the target's army that the source picks."""
    END = "end"
    """The boon whose `each_round` this is."""
    TEST = "test"
    FLEE = "flee"
    SEND = "send"
    """To any square that its player picks."""
    SUMMON = "summon"
    """A dragon on the tile aimed at or, with no tile, a dragonkin beside the source."""
    STRIKE = "strike"
    """The unit makes a melee roll at `foe`."""
    LURE = "lure"
    """The unit's allies within 5 squares must make their next attack on it."""
    HASTEN = "hasten"
    """An action for each maneuver that the unit rolls."""
    SLOW = "slow"
    """Loses its next action."""
    CAST = "cast"
    """`amount` spell points, to spend at once or lose."""
    BREATHE = "breathe"
    LEAVE = "leave"
    """Flies from the battle."""


class Who(StrEnum):
    TARGET = "target"
    """The other party to the roll or the spell; with none, the nearest enemy."""
    SELF = "self"
    OWN_ARMY = "own_army"
    TARGET_ARMY = "target_army"
    EVERYONE = "everyone"
    OWN_DEAD = "own_dead"
    PICKED_ENEMIES = "picked_enemies"
    PICKED_DEAD = "picked_dead"
    """Of the source's army. The source picks these two, up to `health` in all."""
    THEIR_PICK = "their_pick"
    """One unit of the target's army, which its own player picks."""


class Saves(StrEnum):
    ROLL = "roll"
    SPELL = "spell"
    """Only those that boons add."""
    NONE = "none"


class Burial(StrEnum):
    """What becomes of a unit that this kills. A buried one never returns."""

    NEVER = "never"
    UNLESS_SAVE = "unless_save"
    ALWAYS = "always"


class Lasts(StrEnum):
    TURN = "turn"
    """A spell's, to the same count of the next round; an icon's, to its source's first action in that round."""
    ACTION = "action"
    """To the end of the holder's next action."""
    CASTING = "casting"
    INITIATIVE = "initiative"
    """Through the holder's next initiative roll."""
    USED = "used"
    """Through the next roll that it changes, or the next free attack that it stops."""
    ENDED = "ended"
    """Until one of its `each_round` effects ends it."""


class Flag(StrEnum):
    NO_ID = "no_id"
    HELPLESS = "helpless"
    """It neither rolls nor acts, and has no threat zone."""
    SHELTERED = "sheltered"
    """No attack or enemy spell touches it; dragons still do."""
    GHOSTLY = "ghostly"
    """It neither makes nor suffers melee and missile attacks; spells and dragons still hurt it."""
    CONFUSED = "confused"
    """A save roll that saves anything is rolled again."""
    SECOND_CHANCE = "second_chance"
    """Once a round, a roll that comes to nothing is rolled again, unless it is for maneuvers."""
    SAVES_AS_MELEE = "saves_as_melee"
    CLOSE_SHOT = "close_shot"
    NO_FREE_ATTACK = "no_free_attack"
    NO_RETREAT = "no_retreat"
    """Spells do not make it flee."""
    BACKLASH = "backlash"
    OPEN_GRAVE = "open_grave"
    CHARMED = "charmed"
    ANY_COLOUR = "any_colour"
    FREE_DRAGON = "free_dragon"
    TELEPORT = "teleport"
    """Once, without using an action, taking along neighbours of up to `carries` health in all."""
    FERRY = "ferry"
    """Once, as an action, taking along up to `carries` neighbours that have six-sided dice."""


class Boon(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a unit is under for a while, for better or worse. `add` goes on each result in `to`."""

    lasts: Lasts = Lasts.TURN
    add: Amount = 0
    to: tuple[Result, ...] = ()
    halves: tuple[Result, ...] = ()
    doubles: tuple[Result, ...] = ()
    flags: tuple[Flag, ...] = ()
    carries: int = 0
    stacks: bool = False
    each_round: tuple["Effect", ...] = ()


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """`health` and `species` say whom it can touch: 0 is any health, and "target" is as much as the target's."""

    do: Do
    on: Who = Who.TARGET
    health: int | Literal["X", "target"] = 0
    species: str = ""
    amount: Amount = 0
    saves: Saves = Saves.ROLL
    burial: Burial = Burial.NEVER
    boon: Boon | None = None
    foe: Literal["source", "nearest_friend", "nearest_enemy"] = "source"
    roll: Literal["id", "melee", "maneuver", "save"] = "save"
    """For a test: the unit must roll at least one. On an ID, `on_id` takes the place of `passed`, if there is any."""
    passed: tuple["Effect", ...] = ()
    failed: tuple["Effect", ...] = ()
    on_id: tuple["Effect", ...] = ()
    spreads: bool = False
    """Whether a failed test passes on to another of the unit's army."""

    @property
    def shared_hex(self) -> Boon | None:
        """Its boon, if that is shared out and takes from rolls. Too many shares on one unit are then wasted."""
        boon = self.boon
        return boon if self.do is Do.SHARE and boon and isinstance(boon.add, int) and boon.add < 0 else None
