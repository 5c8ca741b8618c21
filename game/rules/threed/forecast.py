"""The exact odds of a blow, for previews and the AI."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.mechanics.chance import chance_at_most
from game.rules.threed.blows import LOCATIONS, Blow, Guard, struck_aptitudes
from game.rules.threed.model import Aptitude, Area, Points
from game.rules.threed.random_damage import GLANCE, outcomes
from game.rules.threed.wounds import death_checks, least_on_desire, shares

_HOPELESS = -120  # a check against this or less passes under once in 1e15


class Forecast(NamedTuple):
    """Each chance includes the ones after it. `loss` is the mean of the points that the target loses."""

    attack: Fraction
    hit: Fraction
    wound: Fraction
    kill: Fraction
    loss: Fraction


class Landed(NamedTuple):
    """The odds of a blow once it has landed. `ends` weighs each set of death checks that it may force."""

    wound: Fraction
    kill: Fraction
    loss: Fraction
    ends: Mapping[tuple[tuple[Aptitude, int], ...], int]

    def empties(self, aptitude: Aptitude) -> Fraction:
        return Fraction(sum(weight for checks, weight in self.ends.items() if aptitude in dict(checks)), _weights()[2])


def forecast(blow: Blow, guard: Guard) -> Forecast:
    """It takes the defender to follow its standing order for Desire."""
    attack = chance_at_most(blow.attack)
    hit = attack if blow.no_defense else attack * (1 - chance_at_most(guard.defense))
    wound = kill = loss = Fraction(0)
    for _, odds, landed in landings(blow, guard):
        share = hit * odds
        wound, kill, loss = wound + share * landed.wound, kill + share * landed.kill, loss + share * landed.loss
    return Forecast(attack, hit, wound, kill, loss)


def landings(blow: Blow, guard: Guard) -> Iterator[tuple[tuple[Area, ...], Fraction, Landed]]:
    """Each place where a blow that is not avoided may land, with the chance that it does, and what follows there."""
    spread = {blow.areas: len(LOCATIONS)} if blow.areas else Counter((area,) for area in LOCATIONS)
    for areas, faces in spread.items():
        rest = blow.movement_force + blow.extra - guard.rank(areas) - guard.toughness
        body = guard._replace(defense=0, ranks=(), toughness=0)  # so that more blows share a cached answer
        landed = _landed(blow.force_on(GLANCE) + rest, blow.damage_force + rest, struck_aptitudes(areas), body)
        yield areas, Fraction(faces, len(LOCATIONS)), landed


def death_chance(guard: Guard, taken: Points) -> Fraction:
    return _dies(death_checks(guard, taken))


@lru_cache(maxsize=1024)
def _dies(checks: tuple[tuple[Aptitude, int], ...]) -> Fraction:
    return 1 - math.prod((chance_at_most(target) for _, target in checks), start=Fraction(1))


@cache
def _weights() -> tuple[int, list[tuple[int, int]], int]:
    """Random Damage in whole numbers, which add faster: the glance's weight, each other amount's, and their sum."""
    listed = list(outcomes())
    whole = math.lcm(*(chance.denominator for _, _, chance in listed))
    amounts: Counter[int] = Counter()
    for row, amount, chance in listed:
        if row is not GLANCE:
            amounts[amount] += chance.numerator * (whole // chance.denominator)
    return whole - amounts.total(), sorted(amounts.items()), whole


@lru_cache(maxsize=4096)
def _sums(first: int, last: int) -> tuple[int, int]:
    """For a slice of the amounts: their weight, and their weighted sum."""
    amounts = _weights()[1][first:last]
    return sum(weight for _, weight in amounts), sum(amount * weight for amount, weight in amounts)


@cache
def _tail(first: int, parts: int) -> list[tuple[int, int]]:
    """The amounts from one on, with those that leave the same remainder among `parts` lumped into the least."""
    lumps: dict[int, tuple[int, int]] = {}
    for amount, weight in _weights()[1][first:]:
        least, lumped = lumps.get(amount % parts, (amount, 0))
        lumps[amount % parts] = least, lumped + weight
    return list(lumps.values())


def _bounds(struck: tuple[Aptitude, ...], guard: Guard) -> tuple[int, int]:
    """Damage up to the first empties no aptitude. Past the second, more changes only the remainder."""
    caps, parts = guard.caps, len(struck)
    own = [caps.of(aptitude) for aptitude in struck]
    safe = parts * (min(own) - parts) + (caps.desire - 1) * guard.uses_desire if min(caps) >= parts else 0
    overflow = (max(guard.maps) - _HOPELESS) * guard.counts_overflow
    return safe, caps.desire + parts * (max(own) + 1 + overflow)


@lru_cache(maxsize=4096)
def _landed(glancing: int, square: int, struck: tuple[Aptitude, ...], guard: Guard) -> Landed:
    """Given the damage that is through before Random Damage."""
    glance, amounts, whole = _weights()
    caps = guard.caps
    # Only the few amounts between the bounds need to be played out one by one.
    first, grave, last = (bisect_left(amounts, (most + 1 - square, 0)) for most in (0, *_bounds(struck, guard)))
    light, loss = _sums(first, grave)
    loss += light * square
    spread = Counter({square + amount: weight for amount, weight in (*amounts[grave:last], *_tail(last, len(struck)))})
    if glancing > 0:
        spread[glancing] += glance

    ends: Counter[tuple[tuple[Aptitude, int], ...]] = Counter()
    for damage, weight in spread.items():
        taken = shares(damage, struck, least_on_desire(caps, damage, struck) if guard.uses_desire else 0)
        loss += weight * sum(map(min, caps, taken))
        ends[tuple((each, max(target, _HOPELESS)) for each, target in death_checks(guard, taken))] += weight
    kill = sum((weight * _dies(checks) for checks, weight in ends.items()), Fraction(0))
    return Landed(Fraction(light + spread.total(), whole), kill / whole, Fraction(loss, whole), ends)
