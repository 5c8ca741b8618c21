"""The middle of the side panel: one unit's body and, if it is a target, what an attack on each part would do."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.draw.ink import blend
from game.draw.symbols.icons import is_special
from game.engine.foresight.outlooks import PartOdds
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import Aimed
from game.engine.refusals import Refusal
from game.engine.showing.panels import BodyDiagram, BodyPart, Card, DieFaces, Gauge, Hand, Note, Preview
from game.ui import theme
from game.ui.battle.commander import Commander, Offer
from game.ui.battle.director import Director
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas, below, line_height, sentence
from game.ui.hud.body import areas
from game.ui.hud.body.diagram import draw_body, reading
from game.ui.hud.facts import draw_details, draw_gauges, has_dice, is_detailed
from game.ui.hud.parts import part_lines
from game.ui.hud.ribbon import draw_face
from game.ui.hud.tips import STRIP_HEIGHT, Line, draw_odds, odds_height

_BODY, _TALLEST_AREAS = (126, 250), 140
_LEGEND, _ANY_PART = 13, 20
_SMALL, _LARGE = 11, 13
_MOST_CHIPS = 5
_BREAK = Line(" ", size=6)


def draw_subject(
    canvas: Canvas, room: FRect, subject: Dossier, director: Director, considered: Offer | None, pointed: Preview | None
) -> bool:
    """It tells of the order `considered`, or else of what a click would do. Returns whether all of that fitted."""
    targets = director.commander.targets() if director.commander else []
    commander = director.commander if subject.id in targets else None
    _draw_heading(canvas, room, subject, targets, director)
    room = below(room, room.y + 32)
    gauges = [
        panel for panel in subject.card.panels if isinstance(panel, Gauge) and subject.id != director.present.actor
    ]
    if gauges and (is_detailed(subject.card) or has_dice(subject.card)):
        top = draw_gauges(canvas, room, [gauge for gauge in gauges if gauge.tone != "move"], is_detailed(subject.card))
        room, gauges = below(room, draw_details(canvas, below(room, top), subject, pointed) + 6), []

    offer = considered or (commander.on_unit(subject.id) if commander else None)
    shown = director.commander.preview(offer.order) if director.commander and isinstance(offer, Offer) else None
    strip = below(room, room.bottom - max(STRIP_HEIGHT, odds_height(shown) if shown else 0))
    room.h -= strip.h + 4 if director.commander else 0
    diagram, part = subject.diagram, None
    is_written_out = diagram is not None and areas.has_areas(diagram.parts)
    if diagram:
        aim = offer.order.aim if isinstance(offer, Offer) and isinstance(offer.order, Aimed) else ""
        place = room.move_to(w=areas.WIDTH if is_written_out else _BODY[0])
        hovered = _draw_diagram(canvas, place, subject.id, diagram, aim, director, commander)
        part = hovered or next((part for part in diagram.parts if part.name == aim), None)
        if commander and hovered and diagram.takes_aim:
            offer = commander.on_unit(subject.id, hovered.name)
        room = FRect(place.right + 8, room.y, room.right - place.right - 8, room.h)
        if commander and "" in commander.aims(subject.id):
            room.h -= _ANY_PART + 2
            _draw_any_part(canvas, FRect(room.x, room.bottom + 2, room.w, _ANY_PART), subject.id, not aim, director)

    lines = list(_part_lines(part)) if part and not (is_written_out and offer) else []
    is_whole = True
    if isinstance(offer, Refusal):
        lines.append(Line(sentence(offer.text), theme.GOLD, _SMALL))
    elif offer and offer.action and director.commander:
        preview, is_whole = director.commander.preview(offer.order), not is_written_out
        parts = director.commander.lookout.parts(offer.order) if part and is_whole else None
        own = next((odds for odds in parts or () if part and odds.part == part.name), None)
        lines += _attack_lines(offer.action.name, preview, is_whole, own)
        draw_odds(canvas, strip, preview)
    essential = len(lines)
    lines += [Line(sentence(p.text), theme.NOTES[p.tone], _SMALL) for p in subject.card.panels if isinstance(p, Note)]
    if not offer:
        lines += [Line(f"{gauge.label}: {gauge.text}", size=_SMALL) for gauge in gauges]
        lines += _wound_lines(diagram) if diagram and not part and not is_written_out else []
        lines += [*_icon_lines(subject.card), *([] if diagram else _card_lines(subject.card))]
    return _draw_column(canvas, room, lines, len(lines) if diagram else essential) and is_whole


def _draw_heading(canvas: Canvas, room: FRect, subject: Dossier, targets: list[str], director: Director) -> None:
    """Of many targets, the chips show the subject and those next to it."""
    index = targets.index(subject.id) if subject.id in targets else 0
    first = max(0, min(index - _MOST_CHIPS + 2, len(targets) - _MOST_CHIPS))
    chips = targets[first : first + _MOST_CHIPS]
    canvas.box(FRect(room.x, room.y, room.w, 1), theme.EDGE, radius=0)
    what = "TARGET" if subject.id in targets else "BODY" if subject.diagram else "UNIT"
    role = canvas.label(what, (room.x, room.y + 17), 10, theme.GOLD, bold=True)
    colour, width = blend(subject.colour, theme.TEXT, 0.45), room.w - role.w - 12 - 27 * len(chips)
    canvas.label(subject.id, (role.right + 8, room.y + 16), 14, colour, bold=True, width=width)
    for index, target in enumerate(reversed(chips), 1):
        chip = FRect(room.right - 27 * index + 3, room.y + 5, 24, 24)
        canvas.hotspot(
            f"target {target}",
            chip,
            partial(director.look_at, target),
            f"Show {target} ({canvas.keys.label('next_target')})",
        )
        draw_face(canvas, chip, director.tableau.units[target], lit=target == subject.id, dimmed=target != subject.id)


def _draw_diagram(
    canvas: Canvas,
    room: FRect,
    unit: str,
    diagram: BodyDiagram,
    aim: str,
    director: Director,
    commander: Commander | None,
) -> BodyPart | None:
    """`commander` is None unless the unit is a target. Returns the part under the mouse."""

    def pick(part: str) -> None:
        director.attack(unit, part if diagram.takes_aim else None)

    rect = room.move_to(h=min(room.h, _BODY[1]))
    if areas.has_areas(diagram.parts):
        rect.h = min(room.h - _LEGEND, _TALLEST_AREAS)
        canvas.label(diagram.legend, (rect.right, rect.bottom + 7), 10, theme.MUTED, anchor="midright", width=rect.w)
    return draw_body(canvas, rect, diagram, commander.aims(unit) if commander else [], aim, pick if commander else None)


def _draw_any_part(canvas: Canvas, rect: FRect, unit: str, is_chosen: bool, director: Director) -> None:
    """It acts as one more part of the diagram, whose name is empty."""
    tip = "Attack without calling a part."
    canvas.button("part ", rect, partial(director.attack, unit, ""), "Any part", chosen=is_chosen, tip=tip)


def _part_lines(part: BodyPart) -> Iterator[Line]:
    yield Line(part.name + (" (lost)" if part.lost else " (vital)" if part.vital else ""), theme.TEXT, _LARGE, True)
    for layer in filter(None, (part.armor, part.flesh)):
        yield Line(f"{layer.material} {layer.value} / {layer.maximum}", size=_SMALL)
    yield _BREAK


def _attack_lines(name: str, preview: Preview, in_full: bool, part: PartOdds | None) -> Iterator[Line]:
    yield Line(name, theme.TEXT, _LARGE, True)
    yield from (Line(odds, theme.GOLD, _LARGE, True) for odds in preview.headline.split(", "))
    yield from part_lines(part) if part else ()
    if in_full:
        yield from (Line(warning, theme.DANGER, _SMALL, True) for warning in preview.warnings)
        yield from (Line(line, size=_SMALL) for line in preview.lines)
    elif preview.is_lost:
        yield Line("Too late this round", theme.DANGER, _SMALL, True)
    elif preview.lands is not None:
        rounds, second = divmod(preview.lands, SECONDS)
        yield Line(
            f"Next round, on {second}"
            if rounds == 1
            else f"In {rounds} rounds"
            if rounds
            else f"Lands on second {second}",
            size=_SMALL,
        )
    yield _BREAK


def _wound_lines(diagram: BodyDiagram) -> Iterator[Line]:
    """The vital parts and then the hurt ones, each as armour and flesh."""

    def left(part: BodyPart) -> float:
        layers = [layer for layer in (part.armor, part.flesh) if layer]
        return sum(layer.value for layer in layers) / max(1, sum(layer.maximum for layer in layers))

    yield _BREAK
    yield Line(diagram.legend, theme.FAINT, _SMALL)
    for part in sorted(diagram.parts, key=lambda part: (not part.vital, left(part))):
        if part.vital or left(part) < 1:
            figures = reading(part)
            yield Line(
                f"{part.name} {'lost' if part.lost else figures}", theme.TEXT if part.vital else theme.MUTED, _SMALL
            )


def _icon_lines(card: Card) -> Iterator[Line]:
    """What each special face does."""
    faces = (face for panel in card.panels if isinstance(panel, DieFaces) for face in panel.faces)
    for meaning in {icon: meaning for icon, _, meaning in faces if is_special(icon)}.values():
        yield from (_BREAK, Line(meaning, size=_SMALL))


def _card_lines(card: Card) -> Iterator[Line]:
    """The figures of each card, those in play first."""
    cards = (each for panel in card.panels if isinstance(panel, Hand) for each in panel.cards if each.figures)
    for each in sorted(cards, key=lambda each: not each.in_play):
        yield Line(f"{each.name}: {each.figures[0]}", theme.TEXT if each.in_play else theme.MUTED, _SMALL)


def _draw_column(canvas: Canvas, room: FRect, lines: list[Line], essential: int) -> bool:
    """As many lines as fit whole, and whether the first so many did."""
    top = room.y
    for index, line in enumerate(lines):
        rows = canvas.wrap(line.words, room.w, line.size, line.bold) or [""]
        if top + line_height(line.size) * len(rows) > room.bottom:
            return not any(rest.words.strip() for rest in lines[index:essential])
        for row in rows:
            canvas.label(row, (room.x, top), line.size, line.colour, bold=line.bold, anchor="topleft")
            top += line_height(line.size)
    return True
