"""The foes that are winding up a blow at a unit, and how many of their blows it can keep from landing.

A blow lands only if its target is in range when the second ends, and its striker can do nothing else until it has. So
a unit that keeps out of range holds up all who chase it, for as long as it strikes no blow of its own.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.mechanics.timeline import SECONDS, Start, acting_order
from game.engine.tactics.sandbox import Sandbox
from game.rules.threed.components import Bout, Stats
from game.rules.threed.deeds import range_of
from game.rules.threed.ranges import Range
from game.rules.threed.steps.tasks import Task
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.tempo import blows_a_round

_PERSISTENCE = 0.6  # the chance that a foe's next blow is at the same target


class Chaser(NamedTuple):
    unit: str
    reach: Range
    due: int
    cycle: int
    harm: float
    """The worth of each of its blows."""
    forfeit: float
    """The blows of the next round that it loses, if this one is carried over."""
    has_moved: bool
    """Whether its part in this second is over, or is yet to begin in a later one."""
    leads: bool
    """Whether it moves before its target in every second, and so cannot follow a step aside in time."""

    def denied(self, pinned: range) -> float:
        """The worth of the blows that it loses, if its target stands still only in these seconds."""
        blows, first = len(range(self.due, SECONDS, self.cycle)), max(self.due, pinned.start)
        if first not in pinned:
            return self.harm * (blows + self.forfeit)
        put_off, landed = len(range(first, SECONDS, self.cycle)), len(range(first, pinned.stop, self.cycle))
        return self.harm * (blows - put_off + _PERSISTENCE * (put_off - landed))


def chasers_of(box: Sandbox, unit: str, outlook: Outlook) -> Iterator[Chaser]:
    order = [each for each, _ in acting_order(box)]
    for second, foe, target, harm, arm in outlook.landings:
        if target != unit or second >= SECONDS:
            continue
        task, leads = box.get(foe, Task), order.index(foe) < order.index(unit)
        is_carried = task.since < box.clock.round * SECONDS
        usual = blows_a_round(outlook.favourites[foe].cycle, box.get(foe, Stats).initiative)
        yield Chaser(
            foe,
            range_of(box, foe, task.deed),
            outlook.ready(foe, arm),
            SECONDS if is_carried else arm.cycle,
            outlook.worth[unit] * harm.share * outlook.survival(foe, second),
            0.0 if box.get(foe, Bout).has_struck else usual - 1,
            leads or box.get(foe, Start).second > outlook.now or outlook.idle_until(foe) >= outlook.now,
            leads,
        )
