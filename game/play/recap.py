"""What a side saw while its player was away from the screen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.engine.battle import Battle
from game.engine.events import Entry, Event, Stepped
from game.engine.replay import DivergedError, Replay
from game.play.record import known_entries

_ROUTINE = ("round", "initiative")


def recap(battle: Battle, side: str, since: int) -> list[str]:
    """The log's sentences from a moment of the history on. Empty if all that passed was time."""
    orders = battle.history.orders
    if since >= len(orders):
        return []
    entries = battle.log[orders[since].told :]
    with suppress(DivergedError):  # a step has no sentence, so only a replay knows who was glimpsed
        replay = Replay(battle)
        then = replay.at(since)
        entries = [entry for _ in orders[since:] for entry in replay.advance(then)]
    lines = list(_sentences(known_entries(entries, side)))
    if all(kind in _ROUTINE for kind, _ in lines):
        return []
    return [words for kind, words in lines if kind != "initiative"]


def _sentences(seen: Sequence[Entry[Event]]) -> Iterator[tuple[str, str]]:
    """Each with its kind. A walk whose end was not seen gets one of its own."""
    last_moves = {entry.event.unit: entry for entry in seen if entry.event.kind in ("step", "move")}
    for entry in seen:
        event = entry.event
        if words := event.text():
            yield event.kind, words
        elif isinstance(event, Stepped) and last_moves[event.unit] is entry:
            yield event.kind, f"{event.unit} was seen moving, last at {event.end}."
