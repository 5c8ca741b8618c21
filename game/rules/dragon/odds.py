"""Exact odds of rolls, attacks and effects, for previews and the AI."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.view import View
from game.rules.dragon.causes import Cause, amount_of, can_touch, purpose_of_test
from game.rules.dragon.components import Vitals
from game.rules.dragon.harm import Harm, blow_of, harm_of
from game.rules.dragon.magic import dispellers
from game.rules.dragon.model import Boon, Do, Effect, Fighter, Occasion, Reroll, Result, Saves, Spell, Who
from game.rules.dragon.rolls import Mark, Purpose, Roller, Tally, Worth, roller_of, rolls_on
from game.rules.dragon.traits import codex_of, icons_for

_RAREST = 10**12  # a chain of rerolls is followed until it is less likely than one in this many
_LONGEST = 100

Spread = dict[int, Fraction]
"""The chance of losing each number of hit points. A death counts as all that the unit has."""
_Sequel = tuple[tuple[Mark, ...], int]
"""The icons whose effects are still to come, and the automatic saves that are left to meet them."""


class Forecast(NamedTuple):
    """`icons` is the chance that each special icon with an effect shows."""

    losses: Spread
    icons: dict[str, Fraction]

    @property
    def mean(self) -> Fraction:
        return mean_of(self.losses)


def mean_of(spread: Spread) -> Fraction:
    return sum((amount * chance for amount, chance in spread.items()), Fraction(0))


@lru_cache(maxsize=512)
def _chains(die: tuple[Worth, ...]) -> Counter[Tally]:
    """Each sum of one die with its rerolls, by a whole-number weight."""
    done: Counter[Tally] = Counter()
    going, whole = Counter({(Tally(), Reroll.NO): 1}), 1
    for depth in range(_LONGEST):
        is_last = going.total() * _RAREST < whole or depth == _LONGEST - 1
        done, whole = Counter({tally: weight * len(die) for tally, weight in done.items()}), whole * len(die)
        before, going = going, Counter()
        for (tally, previous), weight in before.items():
            for worth in die:
                if rolls_on(worth, previous) and not is_last:
                    going[tally.plus(worth, not depth), worth.reroll] += weight
                else:
                    done[tally.plus(worth, not depth)] += weight
        if not going:
            break
    return done


@lru_cache(maxsize=512)
def tallies(roller: Roller) -> Counter[Tally]:
    """Each result of a roll, modifiers and all, by a whole-number weight."""
    rolled = _chains(roller.die) if roller.die else Counter({Tally(): 1})
    if roller.item:
        extras, alone, rolled = _chains(roller.item), rolled, Counter()
        for own, weight in alone.items():
            for extra, more in extras.items() if own.total else [(Tally(), extras.total())]:
                marks = tuple(dict.fromkeys(own.marks + extra.marks))
                both = Tally(own.points + extra.points, own.piercing + extra.piercing, own.opens_with_id, marks)
                rolled[both] += weight * more
    whole, redone = rolled.total(), sum(weight for tally, weight in rolled.items() if roller.is_redone(tally))
    results: Counter[Tally] = Counter()
    for tally, weight in rolled.items():
        if again := (redone + whole * (not roller.is_redone(tally)) if redone else 1):
            results[roller.modified(tally)] += weight * again
    return results


def totals(roller: Roller) -> Spread:
    """The chance of each total, least first."""
    weights: Counter[int] = Counter()
    for tally, weight in tallies(roller).items():
        weights[tally.total] += weight
    return _shares(weights)


def chance_of_at_least(roller: Roller, least: int) -> Fraction:
    return sum((chance for total, chance in totals(roller).items() if total >= least), Fraction(0))


def least_wasteful(view: View, units: Sequence[str], boon: Boon, picked: Sequence[str]) -> str:
    """Of the units that could have one more share of a hex, the likeliest to roll something for it to take."""

    def bites(unit: str) -> Fraction:
        rollers = (roller_of(view, unit, Purpose(result)) for result in boon.to)
        return sum((chance_of_at_least(each, 1 - int(boon.add) * picked.count(unit)) for each in rollers), Fraction())

    return max(units, key=bites)


def _shares(weights: Counter[int], whole: int = 0) -> Spread:
    return {value: Fraction(weights[value], whole or weights.total()) for value in sorted(weights)}


@lru_cache(maxsize=4096)
def _losses(harm: Harm, saver: Roller, vitals: Vitals) -> Counter[tuple[int, int]]:
    """Each loss, with the automatic saves that it leaves."""
    saves, losses = tallies(saver._replace(redo="if_saved") if harm.confuses else saver), Counter[tuple[int, int]]()
    unrolled = Tally(max(0, saver.add) if harm.saves is Saves.SPELL else 0)
    for save, weight in saves.items() if harm.needs_roll else [(unrolled, saves.total())]:
        blow = blow_of(harm, save, vitals.pool)
        losses[vitals.hp if blow.is_fatal else min(vitals.hp, blow.damage), vitals.pool - blow.pooled] += weight
    return losses


@lru_cache(maxsize=1024)
def _struck(striker: Roller, is_melee: bool, saver: Roller, vitals: Vitals) -> dict[_Sequel, Spread]:
    """The losses from damage alone, apart for each way that the attack may go on."""
    attacks, by_sequel = tallies(striker), defaultdict[_Sequel, Counter[int]](Counter)
    losses_of = {tally: _losses(harm_of(tally, is_melee), saver, vitals) for tally in attacks}
    whole = math.lcm(*(losses.total() for losses in losses_of.values()))
    for tally, losses in losses_of.items():
        weight = attacks[tally] * whole // losses.total()
        for (loss, pool), ways in losses.items():
            by_sequel[tally.marks, pool if tally.marks else 0][loss] += weight * ways
    return {sequel: _shares(losses, whole * attacks.total()) for sequel, losses in by_sequel.items()}


def attack_purpose(view: View, target: str, result: Result, is_plain: bool = False) -> Purpose:
    return Purpose(result, against_dragon=view.get(target, Fighter).is_dragon, is_plain=is_plain)


def forecast(view: View, unit: str, target: str, result: Result) -> Forecast:
    """For one attack by `unit`, as both stand now."""
    is_melee, vitals = result is Result.MELEE, view.get(target, Vitals)
    striker = roller_of(view, unit, attack_purpose(view, target, result, view.get(unit, Fighter).is_dragon))
    saver = roller_of(view, target, Purpose(Result.SAVE, against_melee=is_melee))
    parts, icons = [], dict[str, Fraction]()
    for (marks, pool), losses in _struck(striker, is_melee, saver, vitals).items():
        for mark in marks:
            icons[mark.name] = icons.get(mark.name, 0) + sum(losses.values(), Fraction(0))
            cause = Cause(unit, mark.name, target, amount=mark.amount)
            losses = _added(losses, effect_losses(view, target, mark.rule.effects, cause, pool), vitals.hp)
        parts.append(losses)
    return Forecast(_summed(parts), icons)


def rampage_losses(view: View, dragon: str, target: str, is_beside: bool, in_breath: Fraction) -> Spread:
    """For a dragon's roll of the round: its damage, on a unit that is alone beside it, and then any breath, which
    has the chance `in_breath` of rolling over the unit."""
    vitals, parts = view.get(target, Vitals), []
    saver = roller_of(view, target, Purpose(Result.SAVE, against_melee=True))
    for (breaths, pool), losses in _mauled(
        roller_of(view, dragon, Purpose(Result.MELEE)), is_beside, saver, vitals
    ).items():
        for breath in breaths:
            burns = effect_losses(view, target, [breath], Cause(dragon, "Breath", target), pool)
            losses = _added(losses, only_if(in_breath, burns), vitals.hp)
        parts.append(losses)
    return _summed(parts)


@lru_cache(maxsize=256)
def _mauled(
    dragon: Roller, is_beside: bool, saver: Roller, vitals: Vitals
) -> dict[tuple[tuple[Effect, ...], int], Spread]:
    """The losses from damage alone, apart for the breaths that follow and the automatic saves left to meet them."""
    rolls, found = tallies(dragon), defaultdict[tuple[tuple[Effect, ...], int], Counter[int]](Counter)
    for tally, weight in rolls.items():
        breaths = tuple(each for mark in tally.marks for each in mark.rule.effects if each.do is Do.BREATHE)
        for (loss, pool), ways in _losses(Harm(tally.total * is_beside, is_melee=True), saver, vitals).items():
            found[breaths, pool if breaths else 0][loss] += weight * ways
    return {sequel: _shares(losses, rolls.total() * tallies(saver).total()) for sequel, losses in found.items()}


def only_if(chance: Fraction, losses: Spread) -> Spread:
    """For losses that have only some chance to come about at all."""
    return _summed([{0: 1 - chance}, {loss: chance * share for loss, share in losses.items()}])


def effect_losses(view: View, unit: str, effects: Iterable[Effect], cause: Cause, pool: int | None = None) -> Spread:
    """What these effects would cost `unit`, taken as their target, with its automatic saves or else with `pool`."""
    spread, hp = {0: Fraction(1)}, view.get(unit, Vitals).hp
    for effect in effects:
        if (more := _effect_loss(view, unit, effect, cause, pool)) is not None:
            spread = _added(spread, more, hp)
    return spread


def _effect_loss(view: View, unit: str, effect: Effect, cause: Cause, pool: int | None) -> Spread | None:
    vitals = view.get(unit, Vitals)
    if effect.do is Do.BREATHE:
        return effect_losses(view, unit, codex_of(view).breath_of(view.get(cause.source, Fighter).colour), cause, pool)
    if effect.on not in (Who.TARGET, Who.TARGET_ARMY) or not can_touch(view, unit, effect, cause):
        return None
    match effect.do:
        case Do.KILL:
            return {vitals.hp: Fraction(1)}
        case Do.HURT:
            harm = Harm(amount_of(effect.amount, cause), saves=effect.saves)
            left, weights = vitals if pool is None else replace(vitals, pool=pool), Counter[int]()
            for (loss, _), weight in _losses(harm, roller_of(view, unit, harm.purpose), left).items():
                weights[loss] += weight
            return _shares(weights)
        case Do.TEST:
            branches = zip(odds_of_test(view, unit, effect), (effect.on_id, effect.passed, effect.failed), strict=True)
            return _summed(
                {loss: share * chance for loss, chance in effect_losses(view, unit, branch, cause, pool).items()}
                for share, branch in branches
                if share
            )
    return None


def odds_of_test(view: View, unit: str, effect: Effect) -> tuple[Fraction, Fraction, Fraction]:
    """The chances of a test's three branches: `on_id`, `passed` and `failed`."""
    roller = roller_of(view, unit, purpose_of_test(effect))
    if effect.roll == "id":
        passes = Fraction(sum(worth.is_id for worth in roller.die), len(roller.die) or 1)
        return (passes, Fraction(0), 1 - passes) if effect.on_id else (Fraction(0), passes, 1 - passes)
    weights: Counter[int] = Counter()
    for tally, weight in tallies(roller).items():
        weights[0 if effect.on_id and tally.opens_with_id else 1 if tally.total else 2] += weight
    on_id, passed, failed = (Fraction(weights[branch], weights.total()) for branch in range(3))
    return on_id, passed, failed


def chance_undispelled(view: View, spell: Spell, cause: Cause) -> Fraction:
    def fails(unit: str) -> Fraction:
        icons = icons_for(codex_of(view), view.get(unit, Fighter), Occasion.SPELL)
        die = roller_of(view, unit, Purpose(Result.SAVE, alone=True)).die
        return 1 - Fraction(sum(worth.face.icon in icons for worth in die), len(die) or 1)

    return math.prod(map(fails, dispellers(view, spell, cause)), start=Fraction(1))


def _added(one: Spread, other: Spread, most: int) -> Spread:
    if other.keys() == {0}:
        return one
    return _summed({min(a + b, most): p * q} for a, p in one.items() for b, q in other.items())


def _summed(parts: Iterable[Spread]) -> Spread:
    total: Spread = {}
    for part in parts:
        for loss, chance in part.items():
            total[loss] = total.get(loss, 0) + chance
    return dict(sorted(total.items()))
