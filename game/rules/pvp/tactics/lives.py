"""How near a unit is to falling, and how much nearer a command would bring it. Life is linear in damage."""

from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

from game.engine.components import Out
from game.engine.view import View
from game.rules.pvp.accuracy import Accuracy, total_hits
from game.rules.pvp.aiming import part_named
from game.rules.pvp.body import vital_parts
from game.rules.pvp.components import Body, Stores
from game.rules.pvp.damage import behind, strike
from game.rules.pvp.model import Anatomy, Blow, Command, Sheet
from game.rules.pvp.worth import worth

_ROLLS = 12
_PLENTY = 10**6  # DP that no one hit gets through
_HAIR = 1e-6  # so that shares which add up to a whole life do take it


class Wound(NamedTuple):
    unit: str
    harm: float
    """The share of its life that it is expected to lose. Healing is below 0."""
    kill: float = 0.0


@lru_cache(maxsize=4096)
def life(anatomy: Anatomy, body: Body) -> float:
    """About the damage that its weakest vital part could take."""
    if not worth(anatomy, body):
        return 0.0
    efforts = (body.armor[part] + body.flesh[part] / 2 for part in vital_parts(anatomy) if body.flesh[part])
    return min(efforts, default=sum(body.flesh))


def life_of(view: View, unit: str) -> float:
    return 0.0 if view.has(unit, Out) else life(view.get(unit, Sheet).anatomy, view.get(unit, Body))


def shares_taken(view: View, command: Command, victim: str, uses: int) -> tuple[float, ...]:
    """What so many uses may take of a victim's life, at its best part: all equally likely, and the least first."""
    if not (attack := command.attack):
        return (0.0,)
    sheet, amounts = view.get(victim, Sheet), view.get(victim, Stores).amounts
    part = part_named(view, victim, attack.part) if attack.part else None
    needed = _hits_to_kill(sheet.anatomy, view.get(victim, Body), attack.blow, part)
    if not attack.blow.everywhere:
        needed += sum(amounts[shield] for shield in shields(sheet)) / max(1, attack.blow.amount)
    return tuple(min(1.0, hits * (1 + _HAIR) / needed) for hits in _even_rolls(command.accuracy, uses))


@lru_cache(maxsize=256)
def shields(sheet: Sheet) -> frozenset[int]:
    guards = (command.guard for command in sheet.commands)
    return frozenset(guard.shield for guard in guards if guard and guard.shield is not None)


@lru_cache(maxsize=2048)
def _hits_to_kill(anatomy: Anatomy, body: Body, blow: Blow, aim: int | None) -> float:
    vital, aims = vital_parts(anatomy), range(len(anatomy.parts)) if aim is None else [aim]
    return min(
        (hits_to_destroy(anatomy, body, blow, p) for p in aims if behind(anatomy, p, blow) in vital), default=inf
    )


def hits_to_destroy(anatomy: Anatomy, body: Body, blow: Blow, part: int) -> float:
    """For the flesh behind a part's armour. It is endless if there is none, or if the blow does it no harm."""
    if (inner := behind(anatomy, part, blow)) is None or not body.flesh[inner]:
        return inf
    to_armor, to_flesh = _bite(anatomy, blow, part, inner)
    plate = 0 if blow.ignores_armor else body.armor[part]
    if not to_flesh or (plate and not to_armor):
        return inf
    return (plate and plate / to_armor) + body.flesh[inner] / to_flesh


@lru_cache(maxsize=2048)
def _bite(anatomy: Anatomy, blow: Blow, part: int, inner: int) -> tuple[int, int]:
    """What one hit takes from a part's armour, and what it takes from the flesh once that is gone."""
    plenty, none = (_PLENTY,) * len(anatomy.parts), (0,) * len(anatomy.parts)
    armored, bare = (strike(anatomy, Body(plenty, armor), blow, [part], 1) for armor in (plenty, none))
    return _PLENTY - armored.armor[part], _PLENTY - bare.flesh[inner]


@lru_cache(maxsize=256)
def _even_rolls(accuracy: Accuracy, uses: int) -> tuple[int, ...]:
    """The hits at evenly spaced points of their distribution."""
    odds = dict(sorted(total_hits(accuracy, uses).items()))
    below = list(zip(odds, accumulate(odds.values()), strict=True))
    return tuple(next(hits for hits, chance in below if chance > (roll + 0.5) / _ROLLS) for roll in range(_ROLLS))
