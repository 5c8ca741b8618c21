"""How strong units and squads are, and random squads of a given strength."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from game.engine.ruleset import Ruleset
from game.engine.setup import Profile
from game.files.library import Candidate, shipped_candidates
from game.files.shipped import is_shipped
from game.play.skirmishing.squads import MOST_UNITS, USUAL_SQUAD, Member
from game.rules import careers_of

_SLACK = 50
"""A sum that misses by one part in this many is as good as exact. Without it, one strength would have one answer."""
_DRAWS = 6
"""Squads tried for each size."""
_REPEAT, _WHIM = 0.7, 1.6
"""In units too many or too few: how bad it is to have a unit twice, and how much chance may overlook."""


def strength_of(rules: Ruleset, profile: Profile) -> int:
    """100 is the ruleset's stock unit. Sides whose sums are equal win about equally often."""
    return _weighed(careers_of(rules).strength, profile)


@lru_cache(maxsize=512)
def _weighed(strength: Callable[[Profile], int], profile: Profile) -> int:
    return max(1, strength(profile))


def total_strength(rules: Ruleset, profiles: Iterable[Profile | None]) -> int:
    return sum(strength_of(rules, profile) for profile in profiles if profile)


def fair_enemy(rules: Ruleset, strength: int, chance: Random, near: int = USUAL_SQUAD) -> list[Candidate]:
    """A varied squad of shipped units, about `near` of them, as close to this strength as any. The strongest leads."""
    return fair_squad(rules, shipped_candidates(rules), strength, chance, near)


def fair_squad(
    rules: Ruleset, roster: Sequence[Candidate], strength: int, chance: Random, near: int = USUAL_SQUAD
) -> list[Candidate]:
    """As `fair_enemy`, from any roster that has a unit which may be drawn."""
    sound = [each for each in roster if each.profile and each.profile.drawable]
    weights = [total_strength(rules, [each.profile]) for each in sound]
    return [sound[index] for index in sorted(_draw(weights, strength, chance, near), key=lambda n: -weights[n])]


def _draw(weights: Sequence[int], strength: int, chance: Random, near: int) -> list[int]:
    sums = _sums(weights)
    possible = _union(sums[1:])
    wanted = _within(possible, strength, max(strength // _SLACK, _miss(possible, strength)))

    def drawback(picked: list[int]) -> float:
        return abs(len(picked) - near) + _REPEAT * (len(picked) - len(set(picked)))

    sizes = [size for size in range(1, MOST_UNITS + 1) if sums[size] & wanted]
    best = [min((_pick(weights, sums[:size], wanted, chance) for _ in range(_DRAWS)), key=drawback) for size in sizes]
    return min(best, key=lambda picked: drawback(picked) + _WHIM * chance.random())


def amended(rules: Ruleset, members: Sequence[Member], strength: int, chance: Random) -> list[Member]:
    """A squad brought as close to a strength as it can be, with the fewest units sent away and added.

    A player's own characters stay, and so does a unit that is only ever picked.
    """
    roster = [(path, profile) for path, profile, _ in shipped_candidates(rules) if profile and profile.drawable]
    weights = [strength_of(rules, profile) for _, profile in roster]
    sums, spare = _sums(weights), [each for each in members if is_shipped(each.sheet) and each.profile.drawable]
    options = []
    for count in range(len(spare) + 1):
        for gone in combinations(spare[::-1], count):  # the leader goes last
            kept = [each for each in members if each not in gone]
            lack = strength - total_strength(rules, (each.profile for each in kept))
            options += [(kept, lack, added) for added in range(not kept, MOST_UNITS - len(kept) + 1)]
    slack = max(strength // _SLACK, min(_miss(sums[added], lack) for _, lack, added in options))
    fitting = ((kept, lack, added) for kept, lack, added in options if _miss(sums[added], lack) <= slack)
    kept, lack, added = min(fitting, key=lambda option: option[2] - len(option[0]))
    picked = _pick(weights, sums[:added], _within(sums[added], lack, slack), chance)
    return kept + [Member(*roster[index]) for index in picked]


def _sums(weights: Sequence[int]) -> list[int]:
    """The strengths that each number of units can have. A set of them is kept as the bits of a number, for speed."""
    sums = [1]
    for _ in range(MOST_UNITS):
        sums.append(_union(sums[-1] << weight for weight in weights))
    return sums


def _pick(weights: Sequence[int], sums: Sequence[int], wanted: int, chance: Random) -> list[int]:
    """As many units as there are `sums`, which come to a wanted strength. One comes twice only if no other serves."""
    picked, total = list[int](), 0
    for rest in reversed(sums):
        lots = sorted(chance.sample(range(len(weights)), len(weights)), key=picked.count)
        picked.append(next(n for n in lots if rest << (total + weights[n]) & wanted))
        total += weights[picked[-1]]
    return picked


def _miss(sums: int, strength: int) -> int:
    """How far the nearest is from a strength. That is never made a bit, since a player's sheet can have any."""
    inside = max(0, min(strength, sums.bit_length()))
    above, below = sums >> inside, sums & ((1 << inside) - 1)
    nearest = [inside + (above & -above).bit_length() - 1] * bool(above) + [below.bit_length() - 1] * bool(below)
    return min(abs(each - strength) for each in nearest)


def _within(sums: int, strength: int, slack: int) -> int:
    least, most = (max(0, min(end, sums.bit_length())) for end in (strength - slack, strength + slack))
    return sums & ((2 << most) - (1 << least))


def _union(sets: Iterable[int]) -> int:
    union = 0
    for each in sets:
        union |= each
    return union
