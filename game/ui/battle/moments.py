"""How each unit stood just after an event that changed it, so that the screen can follow blow by blow."""

from collections.abc import Sequence
from typing import NamedTuple

from game.draw.scene import Figure
from game.draw.still import figure_of
from game.engine.battle import Battle
from game.engine.components import Position
from game.engine.events import Affected, Entry, Event, Joined, Stepped, WentOut
from game.engine.orders import Order
from game.engine.state import AnySnapshot
from game.ui.battle.tableau import Dossier, dossier_of


class Moment(NamedTuple):
    """With no `figure` and `dossier`, the unit has gone out of the viewer's sight."""

    figure: Figure | None = None
    dossier: Dossier | None = None


Told = tuple[Entry[Event], Moment | None]


def told_to(
    viewer: str | None, entries: Sequence[Entry[Event]], battle: Battle, before: AnySnapshot, order: Order
) -> list[Told]:
    """The entries that the viewer saw, of an order that the battle has just carried out."""
    seen = [index for index, entry in enumerate(entries) if viewer is None or viewer in entry.seen_by]
    wanted = {index: unit for index in seen if (unit := _changed_by(entries[index].event, battle))}
    moments: dict[int, Moment] = {}

    def witness(then: Battle, places: range) -> None:
        for index in filter(wanted.__contains__, places):
            view, unit = then.view(viewer), wanted[index]
            moments[index] = Moment()
            if view.has(unit, Position):
                card = view.rules.card(view, unit)
                figure = figure_of(view, unit, card)
                moments[index] = Moment(figure, dossier_of(view, figure, card))

    if wanted:
        battle.retell(before, order, witness)
    return [(entries[index], moments.get(index)) for index in seen]


def _changed_by(event: Event, battle: Battle) -> str | None:
    """A step changes a long unit, which may have swung round."""
    if isinstance(event, Stepped) and event.unit:
        width, height = battle.view().get(event.unit, Position).size
        return event.unit if width != height else None
    return event.unit if isinstance(event, Affected | Joined | WentOut) else None
