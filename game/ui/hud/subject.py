"""The middle of the side panel: one unit's body and, if it is a target, what an attack on each part would do."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.orders import Aimed
from game.engine.panels import BodyDiagram, BodyPart, Gauge, Note, Preview
from game.engine.refusals import Refusal
from game.ui import theme
from game.ui.canvas import Canvas, below, line_height, sentence
from game.ui.commander import Offer
from game.ui.director import Director
from game.ui.hud.body import draw_body
from game.ui.hud.ribbon import draw_face
from game.ui.hud.tips import STRIP_HEIGHT, Line, draw_chances
from game.ui.tableau import Dossier

_BODY = (126, 250)
_SMALL, _LARGE = 11, 13
_BREAK = Line(" ", size=6)


def draw_subject(canvas: Canvas, room: FRect, subject: Dossier, director: Director) -> None:
    targets = director.commander.targets() if director.commander else []
    commander = director.commander if subject.id in targets else None
    _draw_heading(canvas, room, subject, targets, director)
    room = below(room, room.y + 32)
    strip = below(room, room.bottom - STRIP_HEIGHT)
    room.h -= STRIP_HEIGHT + 6 if director.commander else 0

    offer = commander.on_unit(subject.id) if commander else None
    aim = offer.order.aim if isinstance(offer, Offer) and isinstance(offer.order, Aimed) else ""
    diagram = next((panel for panel in subject.card.panels if isinstance(panel, BodyDiagram)), None)
    part = None
    if diagram:
        aims = commander.aims(subject.id) if commander else []
        pick = partial(director.attack, subject.id) if commander else None
        hovered = draw_body(canvas, FRect(room.topleft, (_BODY[0], min(room.h, _BODY[1]))), diagram, aims, aim, pick)
        part = hovered or next((part for part in diagram.parts if part.name == aim), None)
        offer = commander.on_unit(subject.id, hovered.name) if commander and hovered else offer
        room = FRect(room.x + _BODY[0] + 8, room.y, room.w - _BODY[0] - 8, room.h)

    lines = list(_part_lines(part)) if part else []
    if isinstance(offer, Refusal):
        lines.append(Line(sentence(offer.text), theme.GOLD, _SMALL))
    elif offer and offer.action and commander:
        preview = commander.preview(offer.order)
        lines += _attack_lines(offer.action.name, preview)
        if preview.chances:
            draw_chances(canvas, strip, preview.chances)
    lines += [Line(sentence(p.text), theme.NOTES[p.tone], _SMALL) for p in subject.card.panels if isinstance(p, Note)]
    if not offer:
        if subject.id != director.tableau.actor:
            lines += [Line(f"{p.label}: {p.text}", size=_SMALL) for p in subject.card.panels if isinstance(p, Gauge)]
        lines += _wound_lines(diagram) if diagram and not part else []
    _draw_column(canvas, room, lines)


def _draw_heading(canvas: Canvas, room: FRect, subject: Dossier, targets: list[str], director: Director) -> None:
    chips = targets[:5]
    canvas.box(FRect(room.x, room.y, room.w, 1), theme.EDGE, radius=0)
    role = canvas.label("TARGET" if subject.id in targets else "BODY", (room.x, room.y + 17), 10, theme.GOLD, bold=True)
    colour, width = theme.blend(subject.colour, theme.TEXT, 0.45), room.w - role.w - 12 - 27 * len(chips)
    canvas.label(subject.id, (role.right + 8, room.y + 16), 14, colour, bold=True, width=width)
    for index, target in enumerate(reversed(chips), 1):
        chip = FRect(room.right - 27 * index + 3, room.y + 5, 24, 24)
        canvas.hotspot(f"target {target}", chip, partial(director.look_at, target), f"Show {target} (Tab)")
        draw_face(canvas, chip, director.tableau.units[target], lit=target == subject.id, dimmed=target != subject.id)


def _part_lines(part: BodyPart) -> Iterator[Line]:
    yield Line(part.name + (" (lost)" if part.lost else " (vital)" if part.vital else ""), theme.TEXT, _LARGE, True)
    for layer in filter(None, (part.armor, part.flesh)):
        yield Line(f"{layer.material} {layer.value} / {layer.maximum}", size=_SMALL)
    yield _BREAK


def _attack_lines(name: str, preview: Preview) -> Iterator[Line]:
    yield Line(name, theme.TEXT, _LARGE, True)
    yield from (Line(odds, theme.GOLD, _LARGE, True) for odds in preview.headline.split(", "))
    yield from (Line(warning, theme.DANGER, _SMALL, True) for warning in preview.warnings)
    yield from (Line(line, size=_SMALL) for line in preview.lines)
    yield _BREAK


def _wound_lines(diagram: BodyDiagram) -> Iterator[Line]:
    """The vital parts and then the hurt ones, each as armour and flesh."""

    def left(part: BodyPart) -> float:
        layers = [layer for layer in (part.armor, part.flesh) if layer]
        return sum(layer.value for layer in layers) / max(1, sum(layer.maximum for layer in layers))

    yield _BREAK
    yield Line("Armour + inner DP", theme.FAINT, _SMALL)
    for part in sorted(diagram.parts, key=lambda part: (not part.vital, left(part))):
        if part.vital or left(part) < 1:
            figures = " + ".join(str(layer.value if layer else 0) for layer in (part.armor, part.flesh))
            yield Line(
                f"{part.name} {'lost' if part.lost else figures}", theme.TEXT if part.vital else theme.MUTED, _SMALL
            )


def _draw_column(canvas: Canvas, room: FRect, lines: list[Line]) -> None:
    top = room.y
    for line in lines:
        for row in canvas.wrap(line.words, room.w, line.size, line.bold) or [""]:
            if top + line_height(line.size) > room.bottom:
                return
            canvas.label(row, (room.x, top), line.size, line.colour, bold=line.bold, anchor="topleft")
            top += line_height(line.size)
