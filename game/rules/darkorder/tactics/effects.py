"""What a blow or a power would gain on one unit, over every way that the dice could fall."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from game.board.space import Spot
from game.rules.darkorder.components import Hiding, Status
from game.rules.darkorder.hits import PLAIN, swing_of
from game.rules.darkorder.model import Character, Do, Effect, Power, Weapon
from game.rules.darkorder.reach import reaches, usable_weapons
from game.rules.darkorder.tactics import boons
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import best_of, chance, outcomes
from game.rules.darkorder.tactics.forcing import Forcing
from game.rules.darkorder.traits import stride_of, trained

_SPILT = 0.3  # the loss for each point of healing that has no wound to close
_AMBUSH, _SHELTER = 0.6, 0.3  # the shares of a friend's ambush, and of a blow at it, that hiding it gains

_Fates = dict[tuple[int, bool], float]
"""The chance of each number of hit points, with whether the last strike hit."""


class Touch(NamedTuple):
    """What befalls one unit."""

    gain: float = 0.0
    harm: float = 0.0
    """The share of its hit points that it is expected to lose. Healing is below 0."""
    kill: float = 0.0

    def plus(self, other: "Touch", odds: float) -> "Touch":
        return Touch(self.gain + odds * other.gain, self.harm + odds * other.harm, self.kill + odds * other.kill)


class Effects:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._box, self._unit = appraisal, appraisal.box, appraisal.unit
        self._forcing = Forcing(appraisal)
        self.weapons = usable_weapons(self._box, self._unit)
        self.may_strike = True
        """Whether this turn's action is free to be a blow, which something swift could sharpen."""
        self._touches: dict[tuple[object, ...], Touch] = {}
        self._grants: dict[tuple[str, str, Effect], float] = {}

    def attack(self, foe: str, weapon: Weapon) -> Touch:
        return self._summed(foe, self._struck({(self._appraisal.hp(foe), True): 1.0}, foe, weapon, PLAIN, 0))

    def touch(self, power: Power, victim: str, stand: Spot, centre: Spot, on_self: bool = False) -> Touch:
        """Once the power's own check is passed. `on_self` picks the effects that are marked so, or else the others."""
        effects = [effect for effect in power.effects if effect.on_self == on_self]
        does, there = {effect.do for effect in effects}, self._appraisal.spots[victim]
        in_reach = (each for each in self.weapons if reaches(self._box, stand, there, each.range))
        weapon = next(in_reach, None) if Do.STRIKE in does else None
        places = (stand, centre) if does & {Do.PUSH, Do.FRIGHTEN} else None
        key = power.name, victim, on_self, weapon and weapon.name, places
        if key not in self._touches:
            stats = list(dict.fromkeys(effect.resist for effect in effects if effect.resist and not on_self))
            resists = [chance(self._box, victim, stat) for stat in stats]
            total = Touch()
            for passes in product((False, True), repeat=len(stats)):
                odds = prod(each if passed else 1 - each for each, passed in zip(resists, passes, strict=True))
                resisted = [effect.resist in stats and passes[stats.index(effect.resist)] for effect in effects]
                steps = list(zip(effects, resisted, strict=True))
                total = total.plus(self._run(power, steps, victim, weapon, stand, centre), odds)
            self._touches[key] = total
        return self._touches[key]

    def _run(
        self,
        power: Power,
        steps: Sequence[tuple[Effect, bool]],
        victim: str,
        weapon: Weapon | None,
        stand: Spot,
        centre: Spot,
    ) -> Touch:
        """Each effect in turn, with whether it is resisted."""
        appraisal, gain, strikes = self._appraisal, 0.0, 0
        fates: _Fates = {(appraisal.hp(victim), True): 1.0}
        for effect, is_resisted in steps:
            amount = effect.amount * power.training
            if effect.do is Do.STRIKE:
                with self._box.trial():
                    if strikes:  # only the first is an ambush
                        self._box.drop(self._unit, Hiding)
                    fates, strikes = self._struck(fates, victim, weapon, effect, power.training), strikes + 1
            elif effect.do in (Do.DAMAGE, Do.DRAIN):
                before, fates = _mean(fates), _shifted(fates, -(amount // 2 if is_resisted else amount))
                if effect.do is Do.DRAIN:
                    gain += appraisal.with_hp(self._unit, appraisal.hp(self._unit) + (before - _mean(fates)) / 2)
            elif effect.do is Do.HEAL and not is_resisted:
                fates = _shifted(fates, amount)
                gain -= _SPILT * max(0, appraisal.hp(victim) + amount - self._box.get(victim, Character).most_hp)
            elif not is_resisted and (lands := sum(odds for (hp, is_hit), odds in fates.items() if hp and is_hit)):
                gain += lands * self._other(power, effect, victim, stand, centre)
        return self._summed(victim, fates, gain)

    def _summed(self, victim: str, fates: _Fates, gain: float = 0.0) -> Touch:
        now, most = self._appraisal.hp(victim), self._box.get(victim, Character).most_hp
        harm = kill = 0.0
        for (hp, _), odds in fates.items():
            gain += odds * self._appraisal.with_hp(victim, hp)
            harm, kill = harm + odds * (1 - min(hp, max(now, most)) / now), kill + odds * (not hp)
        return Touch(gain, harm, kill)

    def _struck(self, fates: _Fates, victim: str, weapon: Weapon | None, art: Effect, training: int) -> _Fates:
        faces = outcomes(swing_of(self._box, self._unit, victim, weapon, art, training)) if weapon else ((0, False, 1),)
        after: _Fates = defaultdict(float)
        for ((hp, _), odds), (damage, is_hit, share) in product(fates.items(), faces):
            after[max(0, hp - damage), is_hit] += odds * share
        return after

    def _other(self, power: Power, effect: Effect, victim: str, stand: Spot, centre: Spot) -> float:
        """The effects that leave hit points alone. Its own hiding, teleports and searches are weighed as ground."""
        appraisal, amount = self._appraisal, effect.amount * power.training
        is_now = power.is_swift and victim == self._unit and self.may_strike
        match effect.do:
            case Do.GRANT if effect.boon:
                if (key := (power.name, victim, effect)) not in self._grants:
                    status = Status.of(power.name, trained(effect.boon, power.training), power.is_hostile)
                    self._grants[key] = boons.granting(appraisal, victim, status, is_now)
                return self._grants[key]
            case Do.CLEANSE:
                return boons.cleansing(appraisal, victim, is_now)
            case Do.RESTORE:
                return appraisal.with_mp(victim, amount)
            case Do.PUSH:
                return self._forcing.push(victim, stand, stand if centre == appraisal.spots[victim] else centre, amount)
            case Do.FRIGHTEN:
                return self._forcing.fright(victim, stand, amount)
            case Do.HIDE if victim != self._unit:
                return self._hiding(victim)
        return 0.0

    def _hiding(self, friend: str) -> float:
        appraisal, box = self._appraisal, self._box
        if box.has(friend, Hiding) or box.get(friend, Character).heavy_armor or not appraisal.foes[friend]:
            return 0.0
        gaps = ((foe, appraisal.gap(friend, foe) - stride_of(box, foe)) for foe in appraisal.foes[friend][:3])
        blows = sum(best_of(appraisal.arms(foe, friend), gap) for foe, gap in gaps)
        return _AMBUSH * appraisal.ambush(friend) - _SHELTER * appraisal.with_hp(friend, appraisal.hp(friend) - blows)


def _mean(fates: _Fates) -> float:
    return sum(hp * odds for (hp, _), odds in fates.items())


def _shifted(fates: _Fates, change: int) -> _Fates:
    """Nothing more befalls a unit that has fallen, or that the strike missed."""
    after: _Fates = defaultdict(float)
    for (hp, is_hit), odds in fates.items():
        after[max(0, hp + change) if hp and is_hit else hp, is_hit] += odds
    return after
