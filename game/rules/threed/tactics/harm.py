"""What share of a life a blow takes, a drain spends, or healing gives back."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.mechanics.chance import chance_at_most
from game.rules.threed.blows import LOCATIONS, Blow, Guard, struck_aptitudes
from game.rules.threed.forecast import forecast
from game.rules.threed.model import Aptitude, Area, Points
from game.rules.threed.wounds import healed

_GRACE = 100  # the points that the chance to pass death checks is as good as
_LOW = 20  # points left, at which spending one costs double
_RESERVE = 10  # points that are never spent
_ANY_ATTACK = 100
_STRUCK = [area.aptitude for area in LOCATIONS]
_SHARES = {each: _STRUCK.count(each) / len(_STRUCK) for each in dict.fromkeys(_STRUCK)}


class Harm(NamedTuple):
    """`share` is the part of what is left of its target's life that a blow can be expected to take."""

    share: float
    kill: float


@lru_cache(maxsize=1024)
def chance(target: int) -> float:
    return float(chance_at_most(target))


@lru_cache(maxsize=1024)
def life(caps: Points, areas: tuple[Area, ...] = ()) -> float:
    """About the damage that it takes to kill, with blows on these areas or else wherever the die puts them."""
    struck: tuple[Aptitude, ...] = struck_aptitudes(areas)
    if struck:
        return _GRACE + caps.desire + len(struck) * min(map(caps.of, struck))
    # Scattered blows empty the weakest aptitude first, but not as soon as if all fell on it.
    return _GRACE + caps.desire + 1 / math.hypot(*(share / max(caps.of(each), 1) for each, share in _SHARES.items()))


@lru_cache(maxsize=8192)
def harm(blow: Blow, guard: Guard) -> Harm:
    hit = chance(blow.attack) * (1 if blow.no_defense else 1 - chance(guard.defense))
    # Skills that change only the chance to hit then share one forecast.
    landed = _landed(replace(blow, attack=_ANY_ATTACK, no_defense=True), guard._replace(defense=0))
    return Harm(hit * landed.share, hit * landed.kill)


@lru_cache(maxsize=4096)
def _landed(blow: Blow, guard: Guard) -> Harm:
    odds = forecast(blow, guard)
    kill, loss = float(odds.kill) / float(odds.hit), float(odds.loss) / float(odds.hit)
    return Harm(kill + (1 - kill) * min(1, loss / life(guard.caps, blow.areas)), kill)


def drained(caps: Points, points: Points) -> float:
    """The share of its life that a unit gives up with these points. The last few are beyond price."""
    if not any(points):
        return 0.0
    spent = [(amount, left) for amount, left in zip(points, caps.less(points), strict=True) if amount]
    if any(left < _RESERVE for _, left in spent):
        return math.inf
    return sum(amount * (1 + _LOW / left) for amount, left in spent) / life(caps)


def restored(caps: Points, maps: Points, amount: int) -> float:
    return 1 - life(caps) / life(_healed(caps, maps, amount))


_healed = lru_cache(maxsize=256)(healed)
