"""A unit's card, and an order's preview, in words. Like the window, this goes by the kind of each panel."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.cli.terminal.phrases import closed, listed, sentence, tile
from game.engine.showing.panels import (
    BodyDiagram,
    BodyPart,
    Card,
    DieFaces,
    Figures,
    Gauge,
    Hand,
    Layer,
    Note,
    Panel,
    Preview,
    percent,
)
from game.engine.view import View


def brief_lines(card: Card) -> list[str]:
    """What changes in a fight: gauges, ailments and wounds."""
    lines = [gauges(card)]
    for panel in card.panels:
        if isinstance(panel, Note) and panel.tone != "plain":
            lines.append(sentence(panel.text))
        elif isinstance(panel, BodyDiagram):
            lines += _parts(filter(_is_hurt, panel.parts))
    return [line for line in lines if line]


def full_lines(card: Card) -> list[str]:
    return [line for line in (gauges(card), *(line for panel in card.panels for line in _panel(panel))) if line]


def gauges(card: Card, tones: tuple[str, ...] = ("health", "energy", "move", "supply")) -> str:
    return " ".join(_gauge(panel) for panel in card.panels if isinstance(panel, Gauge) and panel.tone in tones)


def _gauge(gauge: Gauge) -> str:
    """The signs in a gauge's text are made for the eye."""
    text = gauge.text.replace(" / ", "/").replace("/", " of ")
    loaded, bar, spare = text.partition(" | ")
    return f"{gauge.label} {loaded}{f', with {spare} spare' * bool(bar)}."


def _panel(panel: Panel) -> Iterator[str]:
    match panel:
        case Note():
            yield sentence(panel.text)
        case Figures():
            yield from (closed(f"{name} {value}. {why}") for name, value, why in panel.entries)
        case BodyDiagram():
            yield from _parts(panel.parts)
        case Hand():
            for card in panel.cards:
                state = f", {card.count} held" * (card.count > 1) + ", in play" * card.in_play
                title = f"{card.name}, {card.kind.lower()}{state}"
                yield " ".join(closed(text) for text in (title, *card.figures, card.text) if text)
        case DieFaces():
            yield f"Die: {panel.name}{', not rolled' * panel.is_idle}."
            for (_, _, meaning), count in Counter(panel.faces).items():
                yield closed(f"{count} {'face' if count == 1 else 'faces'}: {meaning}")


def _is_hurt(part: BodyPart) -> bool:
    return part.lost or any(layer and layer.value < layer.maximum for layer in (part.flesh, part.armor))


def _parts(parts: Iterable[BodyPart]) -> list[str]:
    """Those that are alike are told together."""
    alike: dict[str, list[str]] = {}
    for part in parts:
        layers = ", under ".join(_layer(layer) for layer in (part.flesh, part.armor) if layer)
        state = f"{', vital' * part.vital}: {'lost' if part.lost else layers or 'bare'}."
        alike.setdefault(state, []).append(part.name)
    return [listed(names, most=len(names)) + state for state, names in alike.items()]


def _layer(layer: Layer) -> str:
    return f"{layer.material} {layer.value}" + f" of {layer.maximum}" * (layer.value != layer.maximum)


def preview_lines(view: View, preview: Preview, is_move: bool) -> list[str]:
    lines = [closed(text) for text in (preview.headline, *preview.lines)]
    lines += [closed(f"Warning: {warning}") for warning in preview.warnings]
    lines += [f"{peril.unit} would strike at {tile(view, peril.spot)}: {peril.odds}." for peril in preview.perils]
    lines += [sentence(f"{each.label}: {percent(each.probability)}") for each in preview.chances if each.probability]
    if is_move and len(preview.path) > 2:
        lines.append(f"It goes by {listed((tile(view, spot) for spot in preview.path[1:-1]), 'and then')}.")
    if is_move and preview.targets:
        lines.append(f"In reach from there: {listed(preview.targets)}.")
    caught = dict.fromkeys(unit for spot, unit in view.occupants().items() if spot in preview.area)
    if caught and len(preview.area) > 1:
        lines.append(f"In its area: {listed(caught)}.")
    return [line for line in lines if line]
