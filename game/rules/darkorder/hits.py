"""What each face of the d20 brings in an attack. The roll, the strip and the AI all go by this."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from game.engine.view import View
from game.rules.darkorder.components import Hiding
from game.rules.darkorder.model import DIE, Do, Effect, Stat, Weapon
from game.rules.darkorder.traits import armor_of, boons_on, stat_of


class Result(StrEnum):
    MISS = "miss"
    CRITICAL = "critical"
    BLOCKED = "blocked"
    HIT = "hit"


class Hit(NamedTuple):
    result: Result
    damage: int


class Swing(Struct, frozen=True):
    """One attack, before its roll. `bonus` comes from boons and abilities."""

    weapon: str
    dexterity: int
    damage: int
    training: int
    armor: int
    bonus: int = 0

    @property
    def base(self) -> int:
        return max(0, self.damage * self.training + self.bonus)

    @property
    def sums(self) -> str:
        return f"{self.damage} damage x {self.training} training" + f" {self.bonus:+}" * bool(self.bonus)

    def on(self, roll: int) -> Hit:
        if roll > self.dexterity:
            return Hit(Result.MISS, 0)
        if roll == self.dexterity:
            return Hit(Result.CRITICAL, 2 * self.base)
        return Hit(Result.BLOCKED, max(0, self.base - self.armor)) if roll <= self.armor else Hit(Result.HIT, self.base)

    @property
    def faces(self) -> list[Hit]:
        return [self.on(roll) for roll in range(1, DIE + 1)]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(hit.damage for hit in self.faces), DIE)


def totals(swings: Sequence[Swing]) -> Counter[int]:
    """The ways, out of twenty for each swing, in which they come to each damage."""
    ways = Counter([0])
    for swing in swings:
        before, ways = ways, Counter()
        for (total, count), (_, damage) in product(before.items(), swing.faces):
            ways[total + damage] += count
    return ways


PLAIN = Effect(Do.STRIKE)


def swing_of(
    view: View, unit: str, target: str, weapon: Weapon, art: Effect = PLAIN, training: int = 0, is_first: bool = True
) -> Swing:
    """`art` is the strike of an ability, in which the unit has this `training`. Only a first can be an ambush."""
    is_ambush = is_first and view.has(unit, Hiding)
    bonus = art.amount * training + sum(boon.damage + boon.ambush * is_ambush for boon in boons_on(view, unit))
    dexterity, armor = stat_of(view, unit, Stat.DEXTERITY, art.dexterity), 0 if art.pierces else armor_of(view, target)
    return Swing(weapon.name, dexterity, weapon.damage, weapon.training, armor, bonus)
