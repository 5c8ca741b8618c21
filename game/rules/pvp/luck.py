"""The rolls that count towards a side's luck. Where a hit lands or a throw strays is neither good nor bad."""

from collections.abc import Iterator, Sequence

from game.engine.events import Entry, Event
from game.engine.luck import Draw, initiative_draw
from game.engine.mechanics.timeline import InitiativeRolled
from game.engine.view import View
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.events import AttackRolled, Used


def draws(view: View, entries: Sequence[Entry[Event]]) -> Iterator[Draw]:
    """An attack counts the hits that it rolled, though a dodge may have taken them away."""
    for event in (entry.event for entry in entries):
        if isinstance(event, AttackRolled | Used):
            measure = "Hits" if isinstance(event, AttackRolled) else "Successes with other commands"
            yield Draw(event.unit, measure, event.accuracy.hits(sum(event.dice)), hit_odds(event.accuracy))
        elif isinstance(event, InitiativeRolled):
            yield initiative_draw(event)
