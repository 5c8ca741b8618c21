"""What a spell could do to an enemy: after one roll for magic, and with one casting."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from game.engine.english import listed
from game.engine.foresight.arms import Odds
from game.engine.view import View
from game.rules.dragon.causes import Cause, can_touch
from game.rules.dragon.components import Magic, Vitals
from game.rules.dragon.magic import cause_of, cost_of, purse
from game.rules.dragon.model import Aim, Boon, Do, Effect, Flag, Result, Spell, Who
from game.rules.dragon.odds import chance_of_at_least, chance_undispelled, effect_losses, odds_of_test, only_if
from game.rules.dragon.orders import Cast
from game.rules.dragon.rolls import Purpose, roller_of
from game.rules.dragon.steps.picking import Pick
from game.rules.dragon.traits import can_move, has_flag

_ON_ENEMIES = (Who.TARGET, Who.TARGET_ARMY, Who.THEIR_PICK)
_DEEDS = {Do.FLEE: "flee", Do.SLOW: "lose an action", Do.STRIKE: "strike a friend", Do.LURE: "be taken for an enemy"}
_BANES = {
    Flag.NO_ID: "IDs count for nothing",
    Flag.HELPLESS: "helpless",
    Flag.CONFUSED: "saves are rolled again",
    Flag.NO_FREE_ATTACK: "no free attack",
    Flag.BACKLASH: "casting hurts",
    Flag.CHARMED: "change sides",
}


def hurts(spell: Spell) -> bool:
    return any(effect.do in (Do.HURT, Do.KILL) for effect in _unfolded(_aimed(spell)))


def hindrance(spell: Spell) -> str:
    """What it does to an enemy besides damage, if anything."""
    return ", ".join(dict.fromkeys(filter(None, map(_words, _unfolded(_aimed(spell))))))


def _aimed(spell: Spell) -> list[Effect]:
    """The effects that fall on an enemy. What falls on everyone counts if it is for the worse."""
    is_hostile = spell.aim in (Aim.ENEMY, Aim.ENEMY_ARMY)
    return [each for each in spell.effects if each.on is Who.EVERYONE or (is_hostile and each.on in _ON_ENEMIES)]


def _unfolded(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _unfolded((*effect.on_id, *effect.passed, *effect.failed))


def _words(effect: Effect) -> str:
    boon = effect.boon or Boon()
    less = boon.add if isinstance(boon.add, int) and boon.add < 0 else 0
    rolls = "every roll" if set(boon.to) == set(Result) else listed(boon.to)
    is_shared = effect.do is Do.SHARE and isinstance(effect.amount, int)
    said = (
        _DEEDS.get(effect.do, ""),
        less and (f"up to {less * int(effect.amount)} to {rolls}" if is_shared else f"{less} to {rolls}"),
        boon.halves and f"{listed(boon.halves)} halved",
        *(_BANES.get(flag, "") for flag in boon.flags),
        any(each.do in (Do.HURT, Do.KILL) for each in _unfolded(boon.each_round)) and "harm each round",
    )
    return ", ".join(str(words) for words in said if words)


def spell_odds(view: View, caster: str, spell: Spell, target: str, has_rolled: bool) -> Odds | None:
    """With the chances that it can be paid for and that nobody dispels it. None if it could do the target nothing."""
    cause = cause_of(view, Cast(caster, spell.name, target=None if spell.aim is Aim.NONE else target))
    cost = cost_of(view, caster, spell, cause.target)
    if has_rolled:
        works = Fraction(cost <= purse(view, caster))
    else:
        works = _at_least(roller_of(view, caster, Purpose(Result.MAGIC)), cost - view.get(caster, Magic).points)
    works *= chance_undispelled(view, spell, cause)
    cause = replace(cause, target=target)
    effects = [replace(each, on=Who.TARGET) for each in _aimed(spell) if _falls_on(view, target, each, cause)]
    if not hurts(spell):
        return Odds.of_hindrance(works * _holds(view, target, effects, cause))
    odds = Odds.of_losses(only_if(works, effect_losses(view, target, effects, cause)), view.get(target, Vitals).hp)
    return odds if odds.chance else None


_at_least = lru_cache(maxsize=1024)(chance_of_at_least)


def _falls_on(view: View, unit: str, effect: Effect, cause: Cause) -> bool:
    """Where an army picks its own victim, it is taken to follow its standing order."""
    if effect.on is not Who.THEIR_PICK:
        return True
    return Pick(view.controller(unit), unit, effect, cause, 1, ()).candidates(view)[:1] == [unit]


def _holds(view: View, unit: str, effects: Iterable[Effect], cause: Cause) -> Fraction:
    """The chance that any of these effects hinders a unit."""
    escapes = Fraction(1)
    for effect in (effect for effect in effects if can_touch(view, unit, effect, cause)):
        if effect.do is Do.TEST:
            branches = zip(odds_of_test(view, unit, effect), (effect.on_id, effect.passed, effect.failed), strict=True)
            escapes *= 1 - sum(share * _holds(view, unit, branch, cause) for share, branch in branches)
        elif _words(effect) and not _is_idle(view, unit, effect):
            return Fraction(1)
    return 1 - escapes


def _is_idle(view: View, unit: str, effect: Effect) -> bool:
    if effect.do is Do.FLEE:
        return not can_move(view, unit) or has_flag(view, unit, Flag.NO_RETREAT)
    if effect.do is Do.STRIKE:
        army = (other for other in view.standing() if view.controller(other) == view.controller(unit))
        return not (can_move(view, unit) and any(other != unit for other in army))
    return False
