"""How much a character is worth in a battle, from its sheet alone.

Two sides that fight to the end are even when the sums of their members' square roots of offence times endurance are
equal. Both are reckoned against a few ordinary foes, in floats and with Random Damage in a few lumps.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import log
from statistics import fmean
from typing import NamedTuple

from game.engine.setup import Profile
from game.rules.threed.blows import LOCATIONS, ranks_against
from game.rules.threed.checks import learned_check
from game.rules.threed.components import Caps, Effects, Kit, Stats
from game.rules.threed.gear import Holdings, holdings, shots_left
from game.rules.threed.model import Area, Character, Points, Skill, Target, Weapon
from game.rules.threed.numbers import derive
from game.rules.threed.random_damage import GLANCE, outcomes
from game.rules.threed.tactics.harm import chance
from game.rules.threed.tactics.tempo import blows_a_round

_SCALE = 6.02
"""Makes the stock unit 100."""
_POWER = 0.5
_FOE_DEFENSE, _FOE_LIFE = 80, 240
_FOE_STOPS = (85, 105, 125)
"""Armour and Toughness together."""
_FOE_BLOWS = ((195, "cutting"), (230, "piercing"), (265, "crushing"))
_RANGE, _REACH = 0.4, 1.1
"""What 100 feet of range adds to a blow's worth, and what striking from the second rank multiplies it by."""
_KNACK = 0.03
_HEALING = 0.5


class _Arm(NamedTuple):
    """`harm` is a round's. `share` is how much of a battle its ammunition or its drain lets it serve."""

    harm: float
    share: float


def strength(profile: Profile) -> int:
    parts = {type(each): each for each in profile.components}
    character, kit, caps = parts[Character], parts[Kit], parts[Caps]
    assert isinstance(character, Character) and isinstance(kit, Kit) and isinstance(caps, Caps)
    return strength_of(character, kit, caps.points)


def strength_of(character: Character, kit: Kit | None = None, caps: Points | None = None) -> int:
    """By default, as it is when fresh."""
    return max(1, round(worth(character, kit or Kit(), caps or character.maps)))


@lru_cache(maxsize=512)
def worth(character: Character, kit: Kit, caps: Points) -> float:
    held, stats = holdings(character, kit), derive(character, kit, Effects())
    arms = [*(_weapon(character, kit, each) for each in held.weapons), *_spells(character, held, stats, caps)]
    offence, left = 0.0, 1.0
    for harm, share in sorted(arms, reverse=True):
        offence, left = offence + left * share * harm, left * (1 - share)
    knacks = sum(_check(character, caps, skill) for skill in held.skills if skill.is_usable and not skill.damage_force)
    return float(_SCALE * (offence * _endurance(character, held, stats, caps)) ** _POWER * (1 + _KNACK * knacks))


@cache
def _lumps() -> list[tuple[float, float]]:
    """The chance and the mean amount of Random Damage, for amounts of a like size. A glance has none."""
    amounts = sorted((amount, float(odds)) for row, amount, odds in outcomes() if row is not GLANCE)
    groups = [list(group) for _, group in groupby(amounts, lambda each: min(6, int(log(each[0] + 1, 2.5))))]
    return [(odds := sum(p for _, p in group), sum(amount * p for amount, p in group) / odds) for group in groups]


def _through(force: float, rest: float, most: float) -> tuple[float, float]:
    """The chance that a blow which lands wounds, and its mean damage. `rest` is all but Damage Force and dice."""
    blows = [(GLANCE.ways / 144, force / 2 + rest), *((odds, force + rest + amount) for odds, amount in _lumps())]
    wounds = [(odds, min(damage, most)) for odds, damage in blows if damage > 0]
    return sum(odds for odds, _ in wounds), sum(odds * damage for odds, damage in wounds)


def _harm(attack: float, force: int, extra: int, no_defense: bool) -> float:
    lands = attack * (1 if no_defense else 1 - chance(_FOE_DEFENSE))
    return lands * fmean(_through(force, extra - stop, _FOE_LIFE)[1] for stop in _FOE_STOPS)


def _weapon(character: Character, kit: Kit, weapon: Weapon) -> _Arm:
    kit = Kit(in_hand=weapon.name, gone=kit.gone, shots=kit.shots)
    stats, bonus = derive(character, kit, Effects()), holdings(character, kit).bonus
    blows = blows_a_round(stats.wielding_rate + 1 + weapon.reload, stats.initiative)
    force = weapon.projectile_force if weapon.is_fired else stats.movement_force
    harm = blows * _harm(chance(stats.attack), weapon.damage_force, force + bonus.damage, weapon.no_defense)
    if weapon.is_fired:
        return _Arm(harm * _ranged(weapon.range), min(1, shots_left(weapon, kit) / 8))
    return _Arm(harm * (_REACH if weapon.reach > 5 else 1), 1)


def _ranged(feet: int) -> float:
    return 1 + _RANGE * min(feet, 150) / 100


def _check(character: Character, caps: Points, skill: Skill) -> float:
    return chance(learned_check(skill, caps, character.age).target)


def _spells(character: Character, held: Holdings, stats: Stats, caps: Points) -> Iterator[_Arm]:
    for skill in (skill for skill in held.skills if skill.damage_force):
        harm = _harm(_check(character, caps, skill), skill.damage_force, 0, skill.no_defense)
        casts = min(((own - 1) // cost for own, cost in zip(caps, skill.drain, strict=True) if cost), default=16)
        harm *= (
            blows_a_round(skill.time + 1, stats.initiative) * _ranged(skill.range) * (1 + min(skill.radius, 20) / 20)
        )
        yield _Arm(harm, min(1, casts / 16))


def _endurance(character: Character, held: Holdings, stats: Stats, caps: Points) -> float:
    """How many ordinary attacks it takes to kill: to empty its points, and then for a death check to fail."""
    life = caps.desire + fmean(caps.of(area.aptitude) for area in LOCATIONS) * 1.3
    life += _HEALING * min(life, _healing(character, held, caps))
    lasts = 1 / max(0.2, 1 - fmean(chance(character.maps.of(area.aptitude)) for area in LOCATIONS)) - 0.5
    blows = [
        _through(force * 0.7, force * 0.3 - stats.toughness - rank, life)
        for force, kind in _FOE_BLOWS
        for rank in ranks_against(held.armor, kind, held.bonus.armor)
    ]
    wounds, damage = (_by_area([blow[n] for blow in blows]) for n in (0, 1))
    return (life / max(damage, 2) + lasts / max(wounds, 0.02)) / max(0.05, 1 - chance(stats.defense))


def _by_area(amounts: Sequence[float]) -> float:
    return fmean(amounts, [LOCATIONS.count(area) for _ in _FOE_BLOWS for area in Area])


def _healing(character: Character, held: Holdings, caps: Points) -> float:
    cures = (skill for skill in held.skills if skill.heal and skill.target is not Target.ENEMY)
    best = max((skill.heal * _check(character, caps, skill) * 3 / (skill.time + 1) for skill in cures), default=0)
    return best + sum(item.heal * item.count / (item.time + 1) for item in held.items)
