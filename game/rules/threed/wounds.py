"""Where damage goes once it is through: the aptitudes struck, Desire, and death checks."""

from collections.abc import Sequence

from game.rules.threed.blows import Guard
from game.rules.threed.model import Aptitude, Points

_CHECK_ORDER = (Aptitude.MIND, Aptitude.REACTION, Aptitude.VIGOR, Aptitude.DESIRE)


def shares(damage: int, struck: Sequence[Aptitude], on_desire: int) -> Points:
    """What Desire does not take is split evenly, with the remainder on Vigor."""
    each, over = divmod(damage - on_desire, len(struck))
    mind, reaction, vigor = (each * (aptitude in struck) for aptitude in _CHECK_ORDER[:3])
    return Points(on_desire, mind, reaction, vigor + over)


def least_on_desire(caps: Points, damage: int, struck: Sequence[Aptitude]) -> int:
    """The standing order: just enough to keep every aptitude at 1, and never Desire's own last point."""
    most = min(damage, caps.desire - 1)
    bearable = min(caps.of(aptitude) for aptitude in struck) * len(struck) - 1
    tries = range(max(0, damage - bearable), most)
    return next((amount for amount in tries if min(caps.less(shares(damage, struck, amount))) > 0), most)


def death_checks(guard: Guard, taken: Points) -> tuple[tuple[Aptitude, int], ...]:
    """Each aptitude that these wounds bring to 0, with the number that its check must not pass."""
    left = guard.caps.less(taken)
    emptied = (aptitude for aptitude in _CHECK_ORDER if left.of(aptitude) <= 0)
    return tuple((each, guard.maps.of(each) + left.of(each) * guard.counts_overflow) for each in emptied)


def healed(caps: Points, maps: Points, amount: int) -> Points:
    """Each point goes to the lowest aptitude that has room for it."""
    for _ in range(min(amount, sum(maps) - sum(caps))):
        caps = caps.plus(min((each for each in Aptitude if caps.of(each) < maps.of(each)), key=caps.of), 1)
    return caps
