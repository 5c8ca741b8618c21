"""What a boon or a curse is worth: the blows that its holder would deal and take with it, against those without."""

from game.engine.tactics.missions import Role
from game.rules.darkorder.components import Status, Statuses
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import arms_of, best_of
from game.rules.darkorder.traits import is_stunned, squares_left, stride_of

_FADE, _HORIZON = 0.8, 4  # each later turn counts for less, and beyond these for nothing
_ACTION = 1.2  # a point of damage that is dealt or denied, since some of them fell a unit
_SQUARE, _RUNNERS_SQUARE = 0.08, 0.4  # of stride, in actions
_AIMED_AT = 0.7  # the chance that a foe picks this unit
_THREATS = 2  # the nearest foes that are counted


def granting(appraisal: Appraisal, unit: str, status: Status, is_now: bool) -> float:
    """The gain from giving it, in place of any of the same name. `is_now` if this turn's action is still to come."""
    held = appraisal.box.get(unit, Statuses).held
    if any(old.name == status.name and old.turns for old in held):
        return 0.0  # renewing it can wait
    after = (*(old for old in held if old.name != status.name), status)
    return _change(appraisal, unit, held, after, is_now)


def cleansing(appraisal: Appraisal, unit: str, is_now: bool) -> float:
    held = appraisal.box.get(unit, Statuses).held
    return _change(appraisal, unit, held, tuple(status for status in held if not status.is_harmful), is_now)


def _change(
    appraisal: Appraisal, unit: str, before: tuple[Status, ...], after: tuple[Status, ...], is_now: bool
) -> float:
    changed = [status for status in (*before, *after) if (status in before) != (status in after)]
    if not changed:
        return 0.0
    turns = range(1 - is_now, min(_HORIZON, max(status.turns or 0 for status in changed)) + 1)
    guards = any(s.boon.armor or any(s.boon.stats) or any(s.boon.checks) for s in changed)
    old, new = (_prospects(appraisal, unit, held, turns, guards) for held in (before, after))
    return new - old


def _prospects(appraisal: Appraisal, unit: str, held: tuple[Status, ...], turns: range, guards: bool) -> float:
    """Over some turns, of which 0 is the present one. Blows taken are counted only if it `guards`, as they are slow."""
    box, stake, foes = appraisal.box, appraisal.stakes[unit], appraisal.foes[unit]
    is_runner = appraisal.mission_of(unit).role is Role.RUNNER
    square = appraisal.paces[unit] * (_RUNNERS_SQUARE if is_runner else _SQUARE * bool(foes))
    threats = foes[:_THREATS] if guards else []
    dealt = taken = mended = 0.0
    walked, last = 0, None
    for turn in turns:
        live, weight = tuple(s for s in held if (s.turns or 0) >= turn), _FADE ** max(0, turn - 1)
        if live != last:
            with box.trial():
                box.put(unit, Statuses(last := live))
                is_able = not is_stunned(box, unit)
                stride, left = stride_of(box, unit) * is_able, squares_left(box, unit)
                arms = arms_of(box, unit, foes[0]) if foes and is_able else []
                theirs = [(foe, arms_of(box, foe, unit)) for foe in threats]
        walked += stride if turn else left
        gap = appraisal.gap(unit, foes[0]) if foes else 0
        dealt += weight * (_ACTION * best_of(arms, gap - walked) + square * stride)
        if turn:
            mended += weight * sum(status.boon.health for status in live)
            for foe, blows in theirs:
                taken += weight * _AIMED_AT * best_of(blows, appraisal.gap(unit, foe) - turn * stride_of(box, foe))
    side = 1 if stake > 0 else -1
    return side * dealt - stake * _ACTION * taken + appraisal.with_hp(unit, appraisal.hp(unit) + mended)
