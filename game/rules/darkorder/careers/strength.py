"""A unit's worth in a fight, from its data: the harm that it does in a turn, and the harm that it takes to fell it."""

from typing import NamedTuple

from game.engine.components import Out
from game.engine.setup import Profile
from game.rules.darkorder.careers.hero import part_of
from game.rules.darkorder.components import Pack, Points
from game.rules.darkorder.hits import PLAIN, Swing
from game.rules.darkorder.model import DIE, Aim, Boon, Character, Do, Effect, Form, Power, Stat, Weapon
from game.rules.darkorder.sheet.fitness import lack_for, passive_boons, standing
from game.rules.darkorder.tactics.arms import mean_of
from game.rules.darkorder.traits import clamped, trained


class Weights(NamedTuple):
    """Fitted to battles between random squads."""

    harm: float = 0.66
    life: float = 0.44
    """The powers to which the two are raised."""
    reach: float = 0.045
    """What each square of range adds to a blow, up to `_FAR`."""
    crowd: float = 0.18
    """What a radius adds."""
    spell: float = 1.07
    """What the damage of a power counts for, beside a weapon's."""
    hindrance: float = 1.45
    """The damage that one turn of a curse is worth. A stun is worth four."""
    cure: float = 0.37
    """What a point of healing counts for, since most take an action."""
    bypass: float = 0.3
    """The share of a foe's harm that no armour lessens."""
    wits: float = 0.02
    """What each point of Perception adds, by acting first and finding the hidden."""
    scale: float = 3.85
    """It puts the stock unit at 100."""


WEIGHTS = Weights()
_TURNS = 5
"""In which a unit acts, in a usual fight."""
_FAR = 7
_FOE = Swing("", dexterity=14, damage=3, training=3, armor=5)
"""The usual foe's blow, with its own armour."""
_RESISTS = 0.6


def strength(profile: Profile, weights: Weights = WEIGHTS) -> int:
    if Out() in profile.components:
        return 0
    fighter = _Fighter(profile, weights)
    alertness = (1 + weights.wits) ** (fighter.stats[Stat.PERCEPTION] - 10)
    return max(1, round(weights.scale * alertness * fighter.harm() ** weights.harm * fighter.life() ** weights.life))


class _Fighter:
    def __init__(self, profile: Profile, weights: Weights) -> None:
        self.character = character = part_of(profile, Character)
        self.points, self.used, self.weights = part_of(profile, Points), part_of(profile, Pack).used, weights
        self.boons, self.stats = passive_boons(character), {stat: standing(character, stat) for stat in Stat}
        self.weapons = [each for each in character.weapons if each.training and not lack_for(character, each)]
        powers = (each for each in character.powers if each.training and not each.is_passive)
        self.powers = [each for each in powers if not (each.is_arcane and character.heavy_armor)]
        self.magic = self.points.mp + sum(self._given(each, Do.RESTORE) / 2 for each in self.powers if not each.cost)

    def harm(self) -> float:
        """In a turn, with its magic spent where each point gains most."""
        plain = self._blow()
        gains = [(self._worth(power, plain) - plain * (not power.is_swift), power) for power in self.powers]
        total, magic, turns = plain * _TURNS, self.magic, {True: float(_TURNS), False: float(_TURNS)}
        for gain, power in sorted(gains, key=lambda pair: -pair[0] / (pair[1].cost + magic / _TURNS + 1)):
            if gain > 0 and power.cost <= self.points.mp:
                times = min(turns[power.is_swift], self._uses(power, magic))
                total, magic = total + gain * times, magic - power.cost * times
                turns[power.is_swift] -= times
        return max(total / _TURNS, 0.01)

    def life(self) -> float:
        """In points of health without armour."""
        cures = (self._given(each, Do.HEAL) + self._given(each, Do.DRAIN) / 2 for each in self.powers)
        health = self.points.hp + self.weights.cure * sum(cures)
        # One that is nearly down will not live to heal.
        health = min(health + max(-health / 2, _TURNS * sum(boon.health for boon in self.boons)), 3 * self.points.hp)
        armor = max(0, sum(piece.value for piece in self.character.armor) + sum(boon.armor for boon in self.boons))
        bare, armored = (mean_of(Swing("", _FOE.dexterity, _FOE.damage, _FOE.training, each)) for each in (0, armor))
        return health / (self.weights.bypass + (1 - self.weights.bypass) * armored / bare)

    def _uses(self, power: Power, magic: float) -> float:
        carried = power.count - self.used.count(power.name) if power.form is Form.ITEM else _TURNS
        return min(carried, magic / power.cost if power.cost else _TURNS)

    def _chance(self, power: Power) -> float:
        if power.check is None:
            return 1
        return clamped(self.stats[power.check] + sum(boon.checks.of(power.check) for boon in self.boons)) / DIE

    def _given(self, power: Power, do: Do) -> float:
        """Over a fight, with half of its magic."""
        amount = sum(effect.amount for effect in power.effects if effect.do is do) * power.training
        return amount and amount * self._chance(power) * self._uses(power, self.points.mp / 2)

    def _ranged(self, squares: int) -> float:
        return 1 + self.weights.reach * (min(squares, _FAR) - 1)

    def _blow(self, art: Effect = PLAIN, training: int = 0, more: int = 0) -> float:
        """With its best weapon."""
        bonus = more + art.amount * training + sum(boon.damage for boon in self.boons)
        dexterity, armor = clamped(self.stats[Stat.DEXTERITY] + art.dexterity), 0 if art.pierces else _FOE.armor

        def mean(weapon: Weapon) -> float:
            swing = Swing("", dexterity, weapon.damage, weapon.training, armor, bonus)
            return mean_of(swing) * self._ranged(weapon.range)

        return max(map(mean, self.weapons), default=0)

    def _worth(self, power: Power, plain: float) -> float:
        """Of one use, in damage."""
        total = 0.0
        for effect in power.effects:
            is_own = effect.on_self or not power.is_hostile
            if effect.do is Do.STRIKE:
                total += self._blow(effect, power.training)
            elif effect.do in (Do.DAMAGE, Do.DRAIN):
                damage = effect.amount * power.training * (1 - _RESISTS / 2 * bool(effect.resist))
                reach = self._ranged(power.radius if power.aim is Aim.SELF else power.range)
                total += -damage / 2 if is_own else damage * reach * self.weights.spell
            elif effect.do is Do.HIDE and not self.character.heavy_armor:
                total += self._blow(more=sum(boon.ambush for boon in self.boons)) - plain
            elif effect.boon:
                worth = self._boon(trained(effect.boon, power.training), is_own, plain)
                total += worth * (1 - _RESISTS * bool(effect.resist))
        return total * self._chance(power) * (1 + self.weights.crowd * bool(power.radius))

    def _boon(self, boon: Boon, is_own: bool, plain: float) -> float:
        turns, sign = min(boon.turns, 3), 1 if is_own else -1
        edge = sign * (boon.armor + boon.stats.dexterity) / 4 + 4 * boon.stuns * -sign
        harder = self._blow(more=boon.damage) - plain if is_own and boon.damage else 0
        return turns * (self.weights.hindrance * edge + harder + sign * boon.health / 2)
