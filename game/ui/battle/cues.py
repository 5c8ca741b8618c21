"""When each event is played: one after another, but for walks in the same second, which go on together."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from game.engine.components import Clock
from game.engine.events import (
    Affected,
    Attacked,
    Entry,
    Event,
    Joined,
    Stepped,
    Swept,
    Teleported,
    TerrainChanged,
    Turned,
    WentOut,
)
from game.engine.mechanics.timeline import SECONDS
from game.ui.battle.moments import Moment, Told

_LENGTHS: dict[type[Event], float] = {
    Teleported: 0.5,
    Stepped: 0.17,
    Turned: 0.06,
    Attacked: 0.55,
    Swept: 1.2,
    Affected: 0.35,
    Joined: 0.5,
    WentOut: 0.55,
    TerrainChanged: 0.12,
}
_READING, _READING_ALL = 0.4, 1.1  # for one unit's dice, and for everyone's
_PONDEROUS = 2.2  # how many times as long a long unit takes to step or to go
_TICK = 0.12


class Cue(NamedTuple):
    """`start` and `end` are real seconds. With no `entry`, it is the battle's clock ticking on to `clock`."""

    start: float
    end: float
    clock: Clock
    entry: Entry[Event] | None = None
    moment: Moment | None = None
    lead: float = 0.0
    """The seconds at its start in which only its dice are shown."""


def schedule(told: Sequence[Told], clock: Clock, last: Clock, start: float) -> list[Cue]:
    """The cues that take the screen from one time on the battle's clock to another, in the order that they end."""
    cues: list[Cue] = []
    floor = end = start  # nothing starts before the floor, and all so far are over by the end
    walkers: dict[str | None, float] = {}
    for entry, moment in (*told, (None, None)):
        for tick in _ticks(clock, Clock(entry.round, entry.second) if entry else last):
            clock, floor, end = tick, end, end + _TICK
            cues.append(Cue(floor, end, clock))
            walkers.clear()
        if entry is None:
            break
        event, length = entry.event, _length(entry.event, moment)
        lead = (_READING_ALL if event.is_joint else _READING) * bool(event.faces())
        length, lead = length + lead, lead * bool(length)
        if event.is_joint and cues and cues[-1].entry and cues[-1].entry.event.is_joint:
            begin = cues[-1].start
        elif isinstance(event, Stepped | Turned) and not event.text() and clock.second is not None:
            begin = max(floor, walkers.get(event.unit, floor))
            walkers[event.unit] = begin + length
        else:
            begin = end
            if length or event.unit not in walkers:  # a walker's own report holds up no other walker
                floor = begin + length
        if clock.second is None and entry.second is None:
            clock = Clock(entry.round)
        cues.append(Cue(begin, begin + length, clock, entry, moment, lead))
        end = max(end, begin + length)
    return sorted(cues, key=lambda cue: cue.end)


def _ticks(clock: Clock, until: Clock) -> list[Clock]:
    """What comes before a round's first second, such as initiative, is shown on second 0."""
    if clock.second is None:
        return []
    first, last = (each.round * SECONDS + (each.second or 0) for each in (clock, until))
    return [Clock(*divmod(second, SECONDS)) for second in range(first + 1, last + 1)]


def _length(event: Event, moment: Moment | None) -> float:
    seconds = next(
        (seconds for kind, seconds in _LENGTHS.items() if isinstance(event, kind)), 0.35 * bool(event.essence())
    )
    if isinstance(event, Stepped | WentOut) and moment and moment.figure and len(set(moment.figure.size)) > 1:
        seconds *= _PONDEROUS
    if isinstance(event, Stepped) and not isinstance(event, Teleported):
        rise = event.end.h - event.start.h
        return seconds * (dist(event.start.cell, event.end.cell) + max(rise, -rise / 4))
    return seconds
