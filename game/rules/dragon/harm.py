"""Damage on its way to a unit, and how much of it gets past saves."""

from typing import NamedTuple

from msgspec import Struct

from game.rules.dragon.model import Burial, Result, Saves
from game.rules.dragon.rolls import Purpose, Tally


class Harm(Struct, frozen=True):
    """`points` may be saved, as `saves` allows, and `piercing` may not. `cut` comes off the saves."""

    points: int
    piercing: int = 0
    is_melee: bool = False
    saves: Saves = Saves.ROLL
    cut: int = 0
    id_kills: bool = False
    hits_back: bool = False
    burial: Burial = Burial.NEVER
    confuses: bool = False

    @property
    def needs_roll(self) -> bool:
        return self.saves is Saves.ROLL and bool(self.points or self.id_kills)

    @property
    def purpose(self) -> Purpose:
        return Purpose(Result.SAVE, against_melee=self.is_melee, is_confused=self.confuses)


def harm_of(tally: Tally, is_melee: bool) -> Harm:
    rules = [mark.rule for mark in tally.marks]
    return Harm(
        tally.points,
        tally.piercing,
        is_melee,
        cut=sum(mark.amount for mark in tally.marks if mark.rule.cuts_saves),
        id_kills=any(rule.id_kills for rule in rules),
        confuses=any(rule.confuses for rule in rules),
        hits_back=any(rule.hits_back for rule in rules),
        burial=max((rule.burial for rule in rules), key=list(Burial).index, default=Burial.NEVER),
    )


class Blow(NamedTuple):
    """What came of a harm. `pooled` is what automatic saves took."""

    damage: int
    saved: int = 0
    pooled: int = 0
    reflected: int = 0
    is_fatal: bool = False


def blow_of(harm: Harm, save: Tally, pool: int) -> Blow:
    """`save` is the save roll with its modifiers or, where none is rolled, what boons alone give."""
    if harm.saves is Saves.NONE:
        return Blow(harm.points + harm.piercing)
    is_fatal = harm.id_kills and save.opens_with_id
    if any(mark.rule.reflects for mark in save.marks):
        return Blow(harm.piercing, reflected=harm.points, is_fatal=is_fatal)
    saved = min(harm.points, max(0, save.points - harm.cut))
    has_pool = harm.saves is Saves.ROLL and not any(mark.rule.bares for mark in save.marks)
    pooled = min(pool, harm.points - saved) if has_pool else 0
    return Blow(harm.points - saved - pooled + harm.piercing, saved, pooled, is_fatal=is_fatal)
