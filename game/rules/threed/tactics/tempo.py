"""How many blows fit into a round."""

from functools import lru_cache

from game.engine.mechanics.timeline import SECONDS, start_second
from game.rules.threed.tactics.harm import chance

LAST = SECONDS - 1
HASTE = 0.97
"""What a thing is worth for each second that it comes later."""

_LEAST_MARGINS = [min(m for m in range(-200, 200) if start_second(m) <= second) for second in range(LAST)]


def starts_by(initiative: int) -> list[float]:
    """For each second, the chance that a unit has started by then."""
    return [*(chance(initiative - margin) for margin in _LEAST_MARGINS), 1.0]


@lru_cache(maxsize=4096)
def blows_a_round(cycle: int, initiative: int, earliest: int = 0) -> float:
    """In a round whose initiative is still to be rolled, for a unit that cannot be in range before `earliest`."""
    if earliest >= SECONDS:
        return 0.0
    blows = before = 0.0
    for start, by_then in enumerate(starts_by(initiative)):
        first = max(start + cycle - 1, earliest)
        # A blow that is carried over uses up the round that it lands in, too.
        blows += (by_then - before) * (len(range(first, SECONDS, cycle)) or 1 / (1 + first // SECONDS))
        before = by_then
    return blows


def second_to_cover(feet: float, speed: int) -> int:
    """The first second of a round by whose end a unit may have come so far."""
    return max(0, (int(feet) * SECONDS - 1) // speed)


def run_of_blows(seconds: range, now: int) -> float:
    """The blows on these seconds, each counting for less the later it lands."""
    return sum(HASTE ** (second - now) for second in seconds)
