"""The ribbon while events are being played, when the battle is already some seconds ahead of the screen."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.components import Clock
from game.engine.events import Entry, Event
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import Aimed, Order
from game.engine.showing.panels import Preview, Turn
from game.ui.battle.tableau import Tableau


class Ahead(NamedTuple):
    """The ribbon as the battle now has it, and what the orders being played began."""

    round: int
    turns: list[Turn]
    begun: list[Turn]


def turn_for(order: Order, preview: Preview, clock: Clock, label: str) -> Turn | None:
    """The bar that an order would put on the ribbon."""
    if preview.lands is None or clock.second is None:
        return None
    target = order.target if isinstance(order, Aimed) and isinstance(order.target, str) else ""
    return Turn(order.unit, preview.lands, preview.is_lost, label, clock.second, preview.emblem, target)


def last_known(seen: Entry[Event], clock: Clock) -> Clock:
    """What the ribbon shows in place of an unseen unit's `clock`: the time of the last thing seen."""
    return Clock(seen.round, None if clock.second is None else seen.second or 0)


def meanwhile(tableau: Tableau, ahead: Ahead, clock: Clock) -> Tableau:
    """The tableau with its ribbon at `clock`, which is between its own time and the battle's."""
    if clock.second is None:
        return tableau
    gone = clock.round - tableau.clock.round
    starts = tableau.turns if not gone else ahead.turns if clock.round == ahead.round else []
    # No order is given between two decisions, so whatever lands on the way is already known.
    known = (turn for turn in (*tableau.turns, *ahead.begun) if not (gone and turn.done))
    bars = {turn.unit: turn for turn in (*_bars(known, gone), *_bars(ahead.turns, clock.round - ahead.round))}
    turns = [turn for turn in starts if turn.since is None]
    turns += [turn for turn in bars.values() if (turn.second or 0) >= clock.second]
    shown = [turn for turn in turns if {turn.unit, turn.target or turn.unit} <= tableau.units.keys()]
    return tableau._replace(clock=clock, turns=shown)


def _bars(turns: Iterable[Turn], rounds: int) -> Iterator[Turn]:
    """What is being wound up, as it is counted so many rounds later."""
    for turn in turns:
        if turn.since is not None and turn.second is not None:
            yield replace(turn, since=turn.since - rounds * SECONDS, second=turn.second - rounds * SECONDS)
