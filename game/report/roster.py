"""A unit in one line, from the card that the window shows of it."""

from collections.abc import Iterator

from game.engine.components import Facing, Identity, Out
from game.engine.panels import BodyDiagram, Gauge, Note, Panel
from game.engine.view import View

_MOST_WOUNDS = 6


def standing_of(view: View, unit: str) -> str:
    identity, card = view.get(unit, Identity), view.rules.card(view, unit)
    who = unit if identity.name.casefold() == unit.casefold() else f"{unit} ({identity.name})"
    if view.has(unit, Out):
        return f"{who}: out, at {view.spot(unit)}."
    facts = [fact for panel in card.panels for fact in _facts(panel)]
    return f"{who}: at {view.spot(unit)}, facing {view.get(unit, Facing).way}. {'; '.join(facts)}{'.' * bool(facts)}"


def _facts(panel: Panel) -> Iterator[str]:
    match panel:
        case Gauge():
            yield f"{panel.label} {panel.text}"
        case Note():
            yield panel.text.removesuffix(".")
        case BodyDiagram(takes_aim=True):
            if lost := [part.name for part in panel.parts if part.lost]:
                yield f"lost: {', '.join(lost)}"
            left = ((part.flesh, part.name) for part in panel.parts if not part.lost)
            if hurt := sorted((flesh.value, name) for flesh, name in left if flesh and flesh.value < flesh.maximum):
                more = f" and {len(hurt) - _MOST_WOUNDS} more" * (len(hurt) > _MOST_WOUNDS)
                yield f"hurt: {', '.join(f'{name} {value}' for value, name in hurt[:_MOST_WOUNDS])}{more}"
