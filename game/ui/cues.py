"""When each event is played: one after another, but for walks in the same second, which go on together."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from game.engine.components import Clock
from game.engine.events import Affected, Attacked, Entry, Event, Stepped, Turned, WentOut
from game.engine.timeline import SECONDS

_LENGTHS: dict[type[Event], float] = {Stepped: 0.14, Turned: 0.06, Attacked: 0.45, Affected: 0.35, WentOut: 0.4}
_TICK = 0.12


class Cue(NamedTuple):
    """`start` and `end` are real seconds. With no `entry`, it is the battle's clock ticking on to `clock`."""

    start: float
    end: float
    clock: Clock
    entry: Entry[Event] | None = None


def schedule(entries: Sequence[Entry[Event]], clock: Clock, last: Clock, start: float) -> list[Cue]:
    """The cues that take the screen from one time on the battle's clock to another, in the order that they end."""
    cues: list[Cue] = []
    floor = end = start  # nothing starts before the floor, and all so far are over by the end
    walkers: dict[str | None, float] = {}
    for entry in (*entries, None):
        for tick in _ticks(clock, Clock(entry.round, entry.second) if entry else last):
            clock, floor, end = tick, end, end + _TICK
            cues.append(Cue(floor, end, clock))
            walkers.clear()
        if entry is None:
            break
        event, length = entry.event, _length(entry.event)
        if isinstance(event, Stepped | Turned) and not event.text():
            begin = max(floor, walkers.get(event.unit, floor))
            walkers[event.unit] = begin + length
        else:
            begin = end
            if length or event.unit not in walkers:  # a walker's own report holds up no other walker
                floor = begin + length
        cues.append(Cue(begin, begin + length, clock, entry))
        end = max(end, begin + length)
    return sorted(cues, key=lambda cue: cue.end)


def _ticks(clock: Clock, until: Clock) -> list[Clock]:
    """What comes before a round's first second, such as initiative, is shown on second 0."""
    if clock.second is None:
        return []
    first, last = (each.round * SECONDS + (each.second or 0) for each in (clock, until))
    return [Clock(*divmod(second, SECONDS)) for second in range(first + 1, last + 1)]


def _length(event: Event) -> float:
    seconds = next((seconds for kind, seconds in _LENGTHS.items() if isinstance(event, kind)), 0.0)
    if isinstance(event, Stepped):
        return seconds * (dist(event.start.cell, event.end.cell) + abs(event.end.h - event.start.h) / 4)
    return seconds
