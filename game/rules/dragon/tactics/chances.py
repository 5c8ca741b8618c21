"""The rules' odds as floats and without their long tails, since a thought weighs some hundreds of rolls."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.rules.dragon.harm import Harm, blow_of, harm_of
from game.rules.dragon.model import Saves, actions_for
from game.rules.dragon.odds import tallies
from game.rules.dragon.rolls import Mark, Roller, Tally

FATAL = 10_000
"""A loss that stands for death, whatever the hit points."""

_TAIL = 0.005  # the share of a roll's results, least likely first, that is left out


class Roll:
    """One roller's results. There is one of these for each, so it is a cheap key."""

    def __init__(self, results: dict[Tally, float], add: int) -> None:
        self.results, self.add = results, add
        self.totals: dict[int, float] = defaultdict(float)
        self.marks: dict[Mark, float] = defaultdict(float)
        """The chance of each icon that has effects."""
        for tally, chance in results.items():
            self.totals[tally.total] += chance
            for mark in tally.marks:
                if mark.rule.effects:
                    self.marks[mark] += chance
        self.mean = sum(total * chance for total, chance in self.totals.items())
        self.icon_points = sum(mark.amount * chance for mark, chance in self.marks.items())

    def at_least(self, least: int) -> float:
        return sum(chance for total, chance in self.totals.items() if total >= least)


class Toll(NamedTuple):
    """The chance of each loss of hit points, and the mean damage that a pool takes or that is turned back."""

    losses: dict[int, float]
    pooled: float = 0.0
    reflected: float = 0.0


class Wounds(NamedTuple):
    """The hit points that a unit is expected to lose, and the chance that they are all that it has."""

    mean: float = 0.0
    kill: float = 0.0


def wounds_of(losses: dict[int, float], hp: int) -> Wounds:
    mean = sum(min(loss, hp) * chance for loss, chance in losses.items())
    return Wounds(mean, sum(chance for loss, chance in losses.items() if loss >= hp))


@lru_cache(maxsize=512)
def _likely(roller: Roller) -> dict[Tally, float]:
    """As they are before any modifier."""
    weights, kept, covered = tallies(roller), {}, 0.0
    whole = weights.total()
    for tally, weight in weights.most_common():
        bare = tally._replace(points=tally.points >> sum(mark.rule.doubles for mark in tally.marks))
        kept[bare] = weight / whole
        if (covered := covered + weight / whole) > 1 - _TAIL:
            break
    return {tally: chance / covered for tally, chance in kept.items()}


@lru_cache(maxsize=2048)
def roll_of(roller: Roller) -> Roll:
    results: dict[Tally, float] = defaultdict(float)
    for tally, chance in _likely(roller._replace(add=0, halves=False, doubles=0)).items():
        results[roller.modified(tally)] += chance
    return Roll(results, roller.add)


@lru_cache(maxsize=1 << 14)
def toll_of(harm: Harm, save: Roll, pool: int) -> Toll:
    unrolled = {Tally(max(0, save.add) if harm.saves is Saves.SPELL else 0): 1.0}
    losses: dict[int, float] = defaultdict(float)
    pooled = reflected = 0.0
    for tally, chance in (save.results if harm.needs_roll else unrolled).items():
        blow = blow_of(harm, tally, pool)
        losses[FATAL if blow.is_fatal else blow.damage] += chance
        pooled, reflected = pooled + chance * blow.pooled, reflected + chance * blow.reflected
    return Toll(losses, pooled, reflected)


@lru_cache(maxsize=1 << 13)
def attack_toll(attack: Roll, is_melee: bool, save: Roll, pool: int, shared_by: int = 1) -> Toll:
    """A dragon's damage is `shared_by` all around it."""
    losses: dict[int, float] = defaultdict(float)
    pooled = reflected = 0.0
    for harm, chance in _harms(attack, is_melee, shared_by).items():
        toll = toll_of(harm, save, pool)
        for loss, share in toll.losses.items():
            losses[loss] += chance * share
        pooled, reflected = pooled + chance * toll.pooled, reflected + chance * toll.reflected
    return Toll(losses, pooled, reflected)


@lru_cache(maxsize=2048)
def _harms(attack: Roll, is_melee: bool, shared_by: int) -> dict[Harm, float]:
    harms: dict[Harm, float] = defaultdict(float)
    for tally, chance in attack.results.items():
        if shared_by == 1:
            harms[harm_of(tally, is_melee)] += chance
        else:
            each, over = divmod(tally.total, shared_by)
            harms[Harm(each, is_melee=True)] += chance * (1 - over / shared_by)
            harms[Harm(each + 1, is_melee=True)] += chance * over / shared_by
    return harms


@lru_cache(maxsize=1 << 12)
def actions_after(initiative: Roll, spent: int = 0) -> float:
    """The mean number that a round leaves, once so many have gone on getting there."""
    return sum(chance * max(0, actions_for(total) - spent) for total, chance in initiative.totals.items())
