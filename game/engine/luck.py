"""A roll set beside all that it might have been. Each ruleset finds its own in the log."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.engine.mechanics.chance import chance_at_most
from game.engine.mechanics.timeline import InitiativeRolled, start_second

_WIDEST_MARGIN = 101  # beyond it, no margin changes the start second


class Draw(NamedTuple):
    """`measure` names what is counted, such as "Hits". `odds` are the chances that each amount had."""

    unit: str | None
    measure: str
    amount: int
    odds: Mapping[int, Fraction]
    is_less_better: bool = False


def pass_or_fail(unit: str | None, measure: str, passed: bool, chance: Fraction) -> Draw:
    return Draw(unit, measure, int(passed), {0: 1 - chance, 1: chance})


def initiative_draw(event: InitiativeRolled) -> Draw:
    return Draw(event.unit, "Seconds waited to start", event.second, _seconds(event.initiative), is_less_better=True)


@lru_cache(maxsize=256)
def _seconds(initiative: int) -> dict[int, Fraction]:
    least = {start_second(margin): margin for margin in range(_WIDEST_MARGIN, -_WIDEST_MARGIN, -1)}
    by_then = (chance_at_most(initiative - margin) for margin in least.values())
    return {second: now - before for second, (before, now) in enumerate(pairwise((Fraction(0), *by_then, Fraction(1))))}
