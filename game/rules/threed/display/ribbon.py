"""The round as it stands: who starts when, and what is being wound up."""

from game.engine.mechanics.timeline import SECONDS, acting_order
from game.engine.showing.panels import Turn
from game.engine.view import View
from game.rules.threed.components import Bout
from game.rules.threed.deeds import card_of
from game.rules.threed.emblems import emblem_of
from game.rules.threed.steps.tasks import Task, has_target, timing


def coming(view: View) -> list[Turn]:
    starts = (Turn(unit, start.second, view.get(unit, Bout).is_done) for unit, start in acting_order(view))
    return [*starts, *landings(view)]


def landings(view: View) -> list[Turn]:
    """In the order that they would land. One that the end of the round will cut off is `done`."""
    turns = []
    for unit, _ in acting_order(view):
        if (task := view.find(unit, Task)) and has_target(view, unit, task.deed):
            deed, since = task.deed, task.since - view.clock.round * SECONDS
            second, _, is_lost = timing(view, unit, deed, task.due_for(view, unit))
            emblem, target = emblem_of(card_of(view, unit, deed)), deed.target * (deed.target != unit)
            turns.append(Turn(unit, second, is_lost, deed.card, since, emblem, target))
    return sorted(turns, key=lambda turn: turn.second or 0)
