"""One row of a form: a label on the left, and on the right whatever its kind of control needs."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.engine.showing.forms import Choice, Control, Pick, Row, S, Stepper, Typed
from game.ui import theme
from game.ui.canvas import Canvas, columns, line_height, sentence
from game.ui.forms.pictures import clauses_within, draw_picture, offers_looks, picture_of

PITCH = 32
_HEIGHT, _STEPPER, _SIGN, _EMBLEM, _SMALL, _MOST_LINES = 28, 132, 30, 30, 12, 6
_STRIPE = (255, 255, 255, 9)


class Hands(NamedTuple, Generic[S]):
    """What a click on each kind of control does."""

    take: Callable[[Choice[S]], object]
    step: Callable[[Stepper[S], int], object]
    pick: Callable[[Pick[S]], object]
    enter: Callable[[Typed[S]], object]


def tip_of(choice: Choice[S], otherwise: str = "") -> str:
    """What it does, and on a second line why it cannot be taken."""
    about = " ".join((choice.help or otherwise).split())
    about = " ".join(sentence(each) for each in (choice.detail, about) if each)
    return f"{about or choice.label}\n{sentence(choice.refusal)}" if choice.refusal else about


def label_width(canvas: Canvas, controls: tuple[Control[S], ...], width: float) -> float:
    """The same for a whole page, so that its controls line up."""
    labelled = (each for each in controls if not isinstance(each, Row) or each.value)
    needs = (canvas.measure(each.label, 13, True) + _EMBLEM * bool(getattr(each, "emblem", "")) for each in labelled)
    return min(max(0.22 * width, max(needs, default=0) + 24), 0.42 * width)


def height_of(canvas: Canvas, control: Control[S], width: float, indent: float) -> float:
    return max(PITCH, len(_aside(canvas, control, width - indent)) * line_height(_SMALL) + 12)


def draw_row(canvas: Canvas, rect: FRect, control: Control[S], indent: float, hands: Hands[S]) -> None:
    """`indent` is the width of the labels."""
    field = FRect(rect.x + indent, rect.centery - _HEIGHT / 2, rect.w - indent, _HEIGHT)
    about = " ".join(control.help.split())
    if about:
        canvas.hotspot(f"about {control.label}", rect, tip=about)
    if isinstance(control, Row):
        field = _draw_fact(canvas, rect, field, control, hands)
    else:
        canvas.box(rect, _STRIPE)
        canvas.label(control.label, (rect.x + 10, rect.centery), 13, bold=True, width=indent - 14)
    if isinstance(control, Stepper):
        _draw_stepper(canvas, field.move_to(w=_stepper_width(canvas, control)), control, hands)
        field.x += _stepper_width(canvas, control) + 10
    elif isinstance(control, Pick):
        _draw_pick(canvas, field, control, hands)
    elif isinstance(control, Typed):
        box = field.move_to(w=_typed_width(control, field.w))
        hovered = canvas.hotspot(control.label, box, partial(hands.enter, control), about)
        canvas.box(box, theme.WELL, theme.GOLD if hovered else theme.EDGE)
        words, ink = (control.value, theme.TEXT) if control.value else ("Click to type", theme.FAINT)
        canvas.label(words, (box.x + 10, box.centery), 13, ink, width=box.w - 20)
        field.x = box.right + 10
    lines, ink = _aside(canvas, control, rect.w - indent), theme.TEXT if isinstance(control, Row) else theme.MUTED
    for number, line in enumerate(lines):
        y = rect.centery + (number - (len(lines) - 1) / 2) * line_height(_SMALL)
        canvas.label(line, (field.x, y), _SMALL, ink, width=_aside_width(canvas, control, rect.w - indent) + 1)


def _aside(canvas: Canvas, control: Control[S], width: float) -> list[str]:
    """The words that stand beside its label or its control, wrapped."""
    words = control.value if isinstance(control, Row) else "" if isinstance(control, Pick) else control.note
    lines = canvas.wrap(words, _aside_width(canvas, control, width), _SMALL)
    return [*lines[: _MOST_LINES - 1], *filter(None, [" ".join(lines[_MOST_LINES - 1 :])])]


def _aside_width(canvas: Canvas, control: Control[S], width: float) -> float:
    if isinstance(control, Row):
        return max(40, width - sum(_button_widths(canvas, control, width)) - 8)
    if isinstance(control, Typed):
        return max(40, width - _typed_width(control, width) - 14)
    return width - 14 - (_stepper_width(canvas, control) if isinstance(control, Stepper) else 0)


def _typed_width(typed: Typed[S], width: float) -> float:
    return width * (0.55 if typed.note else 1)


def _stepper_width(canvas: Canvas, stepper: Stepper[S]) -> float:
    return max(_STEPPER, min(canvas.measure(stepper.value, 14, True) + 2 * _SIGN + 12, 1.7 * _STEPPER))


def _button_widths(canvas: Canvas, row: Row[S], width: float) -> list[float]:
    needs = [max(64, canvas.measure(choice.label, 13, True) + 24) for choice in row.choices]
    squeeze = min(1, width * (0.75 if row.value else 1) / (sum(needs) or 1))
    return [need * squeeze for need in needs]


def _draw_fact(canvas: Canvas, rect: FRect, field: FRect, row: Row[S], hands: Hands[S]) -> FRect:
    """Returns the room for its value."""
    if not (row.value or row.choices or row.emblem):  # it heads the rows below
        title = canvas.label(row.label, (rect.x + 2, rect.centery + 3), 13, theme.GOLD, bold=True, width=rect.w - 4)
        canvas.box(FRect(title.right + 10, title.centery, rect.right - title.right - 10, 1), theme.EDGE, radius=0)
        return field
    if row.label or row.value:
        canvas.box(rect, _STRIPE)
        widths = _button_widths(canvas, row, field.w)
        cells = [FRect(rect.right - sum(widths[n:]) + 4, field.y, w - 4, field.h) for n, w in enumerate(widths)]
    else:
        cells = columns(field.move_to(x=rect.x, w=rect.w), len(row.choices))
    left = rect.x + 10
    if row.emblem:
        draw_picture(canvas, FRect(rect.x + 7, rect.centery - 12, 24, 24), row.emblem)
        left += _EMBLEM - 2
    right = field.x if row.value else cells[0].x if cells else rect.right
    if row.label:
        canvas.label(row.label, (left, rect.centery), 13, bold=True, width=right - left - 4)
    for cell, choice in zip(cells, row.choices, strict=True):
        name, take = f"{row.label} {choice.label}".strip(), partial(hands.take, choice)
        tip = tip_of(choice, row.help)
        canvas.button(name, cell, take, choice.label, chosen=choice.is_on, enabled=not choice.refusal, tip=tip)
    return field


def _draw_stepper(canvas: Canvas, rect: FRect, stepper: Stepper[S], hands: Hands[S]) -> None:
    canvas.box(rect, theme.WELL, theme.EDGE)
    canvas.label(stepper.value, rect.center, 14, bold=True, anchor="center", width=rect.w - 2 * _SIGN - 4)
    for word, way, choice, left in (("less", -1, stepper.less, rect.x), ("more", 1, stepper.more, rect.right - _SIGN)):
        face, ink = rect.move_to(x=left, w=_SIGN), theme.EDGE if choice.refusal else theme.TEXT
        tip = tip_of(choice, stepper.help or stepper.label * bool(choice.refusal))
        step = partial(hands.step, stepper, way)
        canvas.button(f"{word} {stepper.label}", face, step, "", enabled=not choice.refusal, tip=tip)
        for size in ((12, 2), (2, 12))[: 1 + (way > 0)]:
            canvas.box(FRect((0, 0), size).move_to(center=face.center), ink, radius=0)


def _draw_pick(canvas: Canvas, rect: FRect, pick: Pick[S], hands: Hands[S]) -> None:
    canvas.button(pick.label, rect, partial(hands.pick, pick), "", tip=" ".join(pick.help.split()))
    chosen, left = next((choice for choice in pick.choices if choice.is_on), None), rect.x + 10
    if chosen and (picture := picture_of(chosen, offers_looks(pick))):
        draw_picture(canvas, FRect(rect.x + 5, rect.centery - 12, 24, 24), picture)
        left += _EMBLEM - 6
    words, ink = (pick.value, theme.TEXT) if pick.value else ("Choose", theme.MUTED)
    value = canvas.label(words, (left, rect.centery), 13, ink, bold=True, width=rect.right - left - 28)
    detail = clauses_within(canvas, chosen.detail if chosen else "", rect.right - value.right - 44)
    canvas.label(detail, (rect.right - 30, rect.centery), 11, theme.MUTED, anchor="midright")
    x, y = rect.right - 15, rect.centery
    canvas.polygon([(x - 5, y - 3), (x + 5, y - 3), (x, y + 4)], theme.GOLD)
