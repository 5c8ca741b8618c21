"""The rolls that count towards a side's luck: all that add up results, and none for one icon or a tie."""

from collections.abc import Iterator, Sequence

from game.engine.events import Entry, Event
from game.engine.luck import Draw
from game.engine.view import View
from game.rules.dragon.events import Assailed, Rolled
from game.rules.dragon.odds import totals


def draws(view: View, entries: Sequence[Entry[Event]]) -> Iterator[Draw]:
    for event in (entry.event for entry in entries):
        if isinstance(event, Assailed | Rolled) and (terms := (throw := event.throw).terms):
            measure = f"{throw.result.title()} results"
            yield Draw(event.unit, measure, throw.points + throw.piercing, totals(terms.roller()))
