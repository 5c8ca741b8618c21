"""Beside the body diagram: what the attack would do to each part."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace
from pygame import FRect

from game.engine.foresight.outlooks import PartOdds
from game.engine.showing.panels import percent
from game.ui import theme
from game.ui.canvas import Canvas, Position
from game.ui.hud.tips import Line

_NAME, _ODDS, _LOSS = 98, 54, 380
_ROW, _HEADING, _PADDING, _SIZE = 16.5, 48, 10, 11
_COLOURS = {"Wears off": theme.BUTTON, "Breach": theme.CHANCES["some"]}
_COLOURS |= {"Destroy": theme.CHANCES["grave"], "Kill": theme.CHANCES["fatal"]}


def part_lines(odds: PartOdds) -> Iterator[Line]:
    """The chance to kill is left to the attack's headline."""
    for verb, chance in (("breach", odds.breach), ("destroy", odds.destroy)):
        yield Line(f"{percent(chance)} to {verb}", theme.TEXT if chance else theme.MUTED, _SIZE)
    if odds.loss:
        yield Line(f"If destroyed, costs {odds.loss}", size=_SIZE)


def draw_parts(
    canvas: Canvas,
    right: FRect,
    left: FRect | None,
    fighters: Sequence[Position],
    title: str,
    parts: Sequence[PartOdds],
    lit: str,
    warnings: Sequence[str],
) -> None:
    """In the top corner of whichever room hides fewer `fighters`. Of too many parts, it shows those about `lit`."""
    parts, lit = paired(parts, lit)
    fitting = int((right.h - _HEADING - _PADDING) / _ROW) - 2 * len(warnings)
    at = next((index for index, odds in enumerate(parts) if odds.part == lit), 0)
    shown = parts[max(0, min(at - fitting // 2, len(parts) - fitting)) :][:fitting]
    loss = min(_LOSS, max(canvas.measure(words, _SIZE) for words in ("Would lose", *(odds.loss for odds in shown))) + 2)
    heads = list(_shares(parts[0])) if parts else []
    box = FRect(0, 0, _NAME + len(heads) * _ODDS + loss + 2 * _PADDING + 6, _HEADING + len(shown) * _ROW + _PADDING)
    notes = [row for warning in warnings for row in canvas.wrap(warning, box.w - 2 * _PADDING, _SIZE, True)]
    box.h += len(notes) * _ROW
    places = [box.move_to(topright=right.topright), *([box.move_to(topleft=left.topleft)] if left else [])]
    box = min(places, key=lambda place: sum(map(place.inflate(40, 110).collidepoint, fighters)))
    canvas.box(box, theme.TIP[:3], theme.EDGE, 8)
    for number, note in enumerate(reversed(notes), 1):
        canvas.label(note, (box.x + _PADDING, box.bottom - number * _ROW), _SIZE, theme.DANGER, bold=True)
    start = box.x + _PADDING
    canvas.label(title, (start, box.y + 16), 13, theme.GOLD, bold=True, width=box.w - 2 * _PADDING)
    for column, name in enumerate(heads):
        canvas.label(name, (start + _NAME + (column + 0.5) * _ODDS, box.y + 38), 10, theme.MUTED, anchor="center")
    canvas.label("Would lose", (start + _NAME + len(heads) * _ODDS + 6, box.y + 38), 10, theme.MUTED)
    for index, odds in enumerate(shown):
        row = FRect(start, box.y + _HEADING + index * _ROW, box.w - 2 * _PADDING, _ROW - 1)
        if odds.part == lit:
            canvas.box(row.inflate(10, 2), theme.BUTTON, theme.TEXT, 4)
        canvas.label(odds.part, row.midleft, _SIZE, bold=odds.part == lit, width=_NAME - 2)
        for column, (name, chance) in enumerate(_shares(odds).items()):
            cell = FRect(start + _NAME + column * _ODDS, row.y, _ODDS - 2, row.h)
            canvas.box(cell.move_to(w=cell.w * float(chance)), _COLOURS[name], radius=0)
            canvas.label(percent(chance), cell.center, _SIZE, theme.TEXT if chance else theme.FAINT, anchor="center")
        canvas.label(odds.loss, (row.right - loss, row.centery), _SIZE, theme.MUTED, width=loss)


def paired(parts: Sequence[PartOdds], lit: str) -> tuple[list[PartOdds], str]:
    """One row serves a left part and its right, if all else is alike. Also gives the row that is `lit`."""
    rows = {odds.part: odds for odds in parts}
    for left in (odds for odds in parts if odds.part.startswith("Left ")):
        kind = left.part.removeprefix("Left ")
        if rows.get(right := f"Right {kind}") == replace(left, part=right):
            rows[left.part] = replace(left, part=f"Either {kind}")
            lit = f"Either {kind}" if lit in (left.part, right) else lit
            del rows[right]
    return list(rows.values()), lit


def _shares(odds: PartOdds) -> dict[str, Fraction]:
    shares = zip(_COLOURS, (odds.wear, odds.breach, odds.destroy, odds.kill), strict=True)
    return {name: share for name, share in shares if share is not None}
