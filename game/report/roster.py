"""A unit in one line, from the card that the window shows of it."""

from collections.abc import Iterable, Iterator

from game.engine.components import Facing, Identity, Out
from game.engine.showing.panels import BodyDiagram, Gauge, Layer, Note, Panel
from game.engine.view import View

_MOST_PARTS = 6


def standing_of(view: View, unit: str) -> str:
    identity = view.get(unit, Identity)
    who = unit if identity.name.casefold() == unit.casefold() else f"{unit} ({identity.name})"
    if view.has(unit, Out):
        return f"{who}: out, at {view.spot(unit)}."
    is_acting = view.decision is not None and unit in view.decision.actors(view)
    facts = [fact for panel in view.rules.card(view, unit).panels for fact in _facts(panel, is_acting)]
    facts += [f"takes orders from {identity.controller}"] * (identity.controller != identity.owner)
    return f"{who}: at {view.spot(unit)}, facing {view.get(unit, Facing).way}. {'; '.join(facts)}{'.' * bool(facts)}"


def _facts(panel: Panel, is_acting: bool) -> Iterator[str]:
    """Plain notes say what a unit always is, and how far it can still move matters only in its turn."""
    match panel:
        case Gauge() if is_acting or panel.tone != "move":
            yield f"{panel.label} {panel.text}"
        case Note() if panel.tone != "plain":
            yield panel.text.removesuffix(".")
        case BodyDiagram(takes_aim=True):
            if lost := [part.name for part in panel.parts if part.lost]:
                yield f"lost: {', '.join(lost)}"
            kept = [part for part in panel.parts if not part.lost]
            yield from _worst("hurt", ((part.name, part.flesh) for part in kept))
            yield from _worst("armour down", ((part.name, part.armor) for part in kept))


def _worst(title: str, layers: Iterable[tuple[str, Layer | None]]) -> Iterator[str]:
    if worn := sorted((layer.value, name) for name, layer in layers if layer and layer.value < layer.maximum):
        more = f" and {len(worn) - _MOST_PARTS} more" * (len(worn) > _MOST_PARTS)
        yield f"{title}: {', '.join(f'{name} {value}' for value, name in worn[:_MOST_PARTS])}{more}"
