"""How many enemies a unit can be expected to kill in a move, over a battle's distances and with what it carries."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple

from game.board.blocks import Terrain
from game.rules.pvp.accuracy import total_hits
from game.rules.pvp.careers.fighters import Fighter
from game.rules.pvp.careers.yardsticks import MARKS
from game.rules.pvp.components import unhurt
from game.rules.pvp.legality import MOST_SECONDARIES
from game.rules.pvp.model import (
    TENTHS,
    Afflict,
    Anatomy,
    Bar,
    Command,
    Condition,
    FromBehind,
    Has,
    InMode,
    Level,
    Mend,
    Push,
    Rank,
    SetMode,
    StandingOn,
    Still,
    TargetIs,
    Trait,
    Trigger,
    Unseen,
)
from game.rules.pvp.tactics.lives import hits_to_destroy

_GAPS = range(1, 15)
_NEARER = 0.95  # each distance to the enemy, as a move starts, is this much less usual than the one before
_HEADWAY = 0.7  # the share of its walk that brings a unit nearer, between walls, slopes and the enemy's own moves
_CLOSING = 0.4  # how often one that could walk up to an enemy does, and lives to strike
_USUAL_GROUND = (Terrain.CONCRETE, Terrain.EARTH, Terrain.SAND)
_LIFE = 130  # DP of lasting damage, or of mending, that count as a kill
_BARS = {Bar.COMMANDS: 0.12, Bar.PRIMARIES: 0.08, Bar.COUNTERS: 0.01, Bar.MOVING: 0.03}  # kills, for each turn
_SHOVE, _BLEEDING, _LONGEST_AILMENT = 0.02, 0.15, 3
_FIXED_AIM, _DELAYED, _COUNTER, _MENDING = 0.6, 0.5, 0.35, 0.15  # shares of an attack that is aimed freely, now
_EACH_RING, _CROWD = 0.2, 2.5  # more enemies hit
_HOW_OFTEN: dict[type[Condition], float] = {FromBehind: 0.25, Unseen: 0.25, Still: 0.6, StandingOn: 0.8, Level: 0.6}


class _Option(NamedTuple):
    """A command used so many times in a move: its kills, how often it can be had, and between which distances."""

    kills: float
    share: float
    near: float
    far: float


def offence(fighter: Fighter) -> float:
    stride = _stride(fighter)
    useful = [command for command in fighter.sheet.commands if _kills(command, 1) and fighter.supply(command)]

    def options(rank: Rank, *counts: int) -> list[_Option]:
        own = (command for command in useful if command.rank is rank and not command.trigger)
        return sorted((_option(fighter, command, uses, stride) for command in own for uses in counts), reverse=True)

    repeats = range(1, MOST_SECONDARIES + 1)
    primary, second = options(Rank.PRIMARY, 1), options(Rank.SECONDARY, 1)
    seconds, thirds = options(Rank.SECONDARY, *repeats), options(Rank.TERTIARY, *repeats)
    passives = [
        _option(fighter, c, 1, 0) for c in useful if c.is_hostile and c.trigger is not Trigger.ALWAYS and c.trigger
    ]
    passives.sort(reverse=True)

    def move(gap: int) -> float:
        chosen = max(_best(primary, gap) + _best(second, gap), _best(seconds, gap))
        return chosen + _best(thirds, gap) + _COUNTER * _best(passives, gap)

    return sum(move(gap) * _NEARER**gap for gap in _GAPS) / sum(_NEARER**gap for gap in _GAPS)


def _best(options: Iterable[_Option], gap: int) -> float:
    """The hardest that can be had, and failing it the next."""
    total, unmet = 0.0, 1.0
    for kills, share, near, far in options:
        if (bears := min(1.0, gap - near + 1, far - gap + 1)) > 0:
            total += unmet * share * bears * kills
            unmet *= 1 - share * bears
    return total


def _option(fighter: Fighter, command: Command, uses: int, stride: float) -> _Option:
    share = fighter.supply(command, uses) * prod(_how_often(fighter, need) for need in command.conditions)
    spent = sum(cost.amount for cost in command.trait_costs if cost.trait is Trait.MP) * uses
    if spent > _mp(fighter):
        share = 0.0
    walk = 0.0 if Still() in command.conditions else max(0.0, stride - _HEADWAY * spent / TENTHS)
    near, far = command.reach or (0, _GAPS[-1] if command.group else command.radius)
    return _Option(_kills(command, uses), share * (_CLOSING if far <= 1 else 1), near - walk, far + walk)


def _how_often(fighter: Fighter, need: Condition) -> float:
    sheet = fighter.sheet
    if isinstance(need, InMode) and (sheet.modes[need.mode].start == need.value) == need.negated:
        effects = (effect for command in sheet.commands for effect in command.effects)
        return 0.5 * any(isinstance(effect, SetMode) and effect.mode == need.mode for effect in effects)
    if isinstance(need, Has):
        return 0.9 if need.negated else 0.4
    return _HOW_OFTEN.get(type(need), 1.0)


def _mp(fighter: Fighter) -> int:
    hurts = fighter.hurts
    changes = (change for critical in hurts.criticals for change in critical.changes if change.trait is Trait.MP)
    return max(0, fighter.sheet.mobility.mp - hurts.mp_penalty + sum(change.amount for change in changes))


def _stride(fighter: Fighter) -> float:
    """The tiles that it can close in a move."""
    mobility = fighter.sheet.mobility
    if any(Bar.MOVING in critical.bars for critical in fighter.hurts.criticals):
        return 0.0
    costs = dict.fromkeys(_USUAL_GROUND, TENTHS) if mobility.hovers else dict(mobility.leaving)
    tiles = (_mp(fighter) / costs[terrain] for terrain in _USUAL_GROUND if terrain in costs)
    return _HEADWAY * sum(tiles) / len(_USUAL_GROUND)


@lru_cache(maxsize=2048)
def _kills(command: Command, uses: int) -> float:
    """On average over the yardsticks, by the exact odds. To mend a friend is a little like hurting an enemy."""
    if not command.is_hostile:
        mends = sum(effect.amount for effect in command.effects if isinstance(effect, Mend))
        return _MENDING * min(1.0, mends * uses / _LIFE)
    attack, odds = command.attack, total_hits(command.accuracy, uses)
    rings = max(command.radius, attack.splash.far if attack and attack.splash else 0)
    spread = _CROWD if command.group else min(_CROWD, 1 + _EACH_RING * rings)
    needs = [need.nature for need in command.conditions if isinstance(need, TargetIs)]
    total = 0.0
    for mark in (mark for mark in MARKS if all(nature is mark.nature for nature in needs)):
        each = 1 / hits_to_destroy(mark, unhurt(mark), attack.blow, 0) if attack else 0.0
        each *= _FIXED_AIM if attack and attack.part else 1
        hindrance = sum(_hindrances(command, mark))
        total += sum(chance * min(uses, hits * each + hindrance) for hits, chance in odds.items() if hits)
    return total / len(MARKS) * spread * (_DELAYED if command.time else 1)


def _hindrances(command: Command, mark: Anatomy) -> Iterator[float]:
    for effect in command.harmful_effects:
        if isinstance(effect, Push):
            yield _SHOVE
        elif isinstance(effect, Afflict) and effect.ailment.only in (None, mark.nature):
            ailment = effect.ailment
            a_turn = max((_BARS[bar] for bar in ailment.bars), default=0.01) + _FIXED_AIM * ailment.damage / _LIFE
            yield a_turn * min(ailment.turns or _LONGEST_AILMENT, _LONGEST_AILMENT) + _BLEEDING * ailment.bleeds
