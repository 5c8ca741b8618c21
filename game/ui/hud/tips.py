"""What an order would do: the box by the pointer, and the strip of exact odds."""

from collections.abc import Sequence
from itertools import groupby
from math import prod
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.draw.scene import Colour
from game.engine.showing.panels import Chance, Preview, percent
from game.ui import theme
from game.ui.canvas import Canvas, Position, line_height

STRIP_HEIGHT, FACES_HEIGHT = 30, 50
_WIDEST, _PADDING, _MOST_CELLS = 270, 9, 7
_LONGEST_CLAUSE = 24
_FAR = 3  # times the usual offset, to clear a crowd


class Line(NamedTuple):
    words: str
    colour: Colour = theme.MUTED
    size: float = 12
    bold: bool = False


def tip_lines(tip: str) -> list[Line]:
    """A hotspot's. Any line after the first is why it cannot be used."""
    return [Line(words, theme.DANGER if number else theme.TEXT) for number, words in enumerate(tip.splitlines())]


def headline(preview: Preview) -> Line:
    """Where it must be wrapped, it breaks after a comma and never inside one of its odds."""
    clauses = preview.headline.split(", ")
    if len(clauses) > 1 and max(map(len, clauses)) <= _LONGEST_CLAUSE:
        clauses = [clause.replace(" ", "\N{NO-BREAK SPACE}") for clause in clauses]
    return Line(", ".join(clauses), theme.GOLD, 15, True)


def preview_lines(title: str, preview: Preview) -> list[Line]:
    return [
        Line(title, theme.TEXT, 12, True),
        headline(preview),
        *map(Line, preview.lines),
        *(Line(warning, theme.DANGER, 12, True) for warning in preview.warnings),
    ]


def draw_tip(
    canvas: Canvas,
    near: Position,
    room: FRect,
    lines: Sequence[Line],
    odds: Preview | None = None,
    offset: Position = (30, 16),
    avoid: Sequence[FRect] = (),
) -> FRect:
    """A box beside a point, on a side where it fits in `room` and hides least of `avoid`. It ends with any `odds`."""
    strip, canvas.has_tip = odds_height(odds) if odds else 0, canvas.has_tip or offset != (0, 0)
    rows = [
        line._replace(words=row) for line in lines for row in canvas.wrap(line.words, _WIDEST, line.size, line.bold)
    ]
    width = _WIDEST if strip else max((canvas.measure(row.words, row.size, row.bold) for row in rows), default=0)
    height = sum(line_height(row.size) for row in rows) + (strip + 5) * bool(strip)
    size = width + 2 * _PADDING, height + 2 * _PADDING - 4
    places = [
        FRect((left, top), size)
        for aside in (offset[0], _FAR * offset[0])[: 1 + bool(avoid)]
        for top in (near[1] + offset[1], near[1] - offset[1] - size[1])
        for left in (near[0] + aside, near[0] - aside - size[0])
    ]

    def cost(place: FRect) -> tuple[bool, float]:
        is_clamped = place.right > room.right or place.bottom > room.bottom or min(place.topleft) < 0
        return is_clamped, sum(prod(place.clip(avoid[index]).size) for index in place.collidelistall(avoid))

    box = min(places, key=cost).clamp(room)
    canvas.box(box, theme.TIP, theme.EDGE)
    top = box.y + _PADDING - 3
    for row in rows:
        canvas.label(row.words, (box.x + _PADDING, top), row.size, row.colour, bold=row.bold, anchor="topleft")
        top += line_height(row.size)
    if odds and strip:
        draw_odds(canvas, FRect(box.x + _PADDING, top + 4, width, strip), odds)
    return box


def odds_height(preview: Preview) -> int:
    return FACES_HEIGHT if preview.faces else STRIP_HEIGHT * bool(preview.chances)


def draw_odds(canvas: Canvas, rect: FRect, preview: Preview) -> None:
    if preview.faces:
        _draw_faces(canvas, rect, preview.faces)
    elif preview.chances:
        draw_chances(canvas, rect, preview.chances)


def _draw_faces(canvas: Canvas, rect: FRect, faces: Sequence[Chance]) -> None:
    """Each face by its number and, beneath, what each run of them brings."""
    pitch = (rect.w + 1) / len(faces)
    for index, face in enumerate(faces):
        cell = FRect(rect.x + index * pitch, rect.y, pitch - 1, rect.h - STRIP_HEIGHT - 2)
        canvas.box(cell, theme.CHANCES[face.tone], radius=2)
        if index and face != faces[index - 1]:
            canvas.box(FRect(cell.x - 1.5, cell.y - 2, 2, cell.h + 3), theme.TEXT, radius=0)
        canvas.label(str(index + 1), cell.center, 9, bold=True, anchor="center")
    runs = [list(run) for _, run in groupby(faces)]
    legend = [replace(run[0], probability=run[0].probability * len(run)) for run in runs]
    draw_chances(canvas, FRect(rect.x, rect.bottom - STRIP_HEIGHT, rect.w + 1, STRIP_HEIGHT), legend)


def draw_chances(canvas: Canvas, rect: FRect, chances: Sequence[Chance]) -> None:
    """Each result gets room for its words, and the rest of the strip by how likely it is."""
    cells = chances if len(chances) <= _MOST_CELLS else _merged(chances)
    needs = [max(36, canvas.measure(chance.label, 10) + 7) for chance in cells]
    squeeze, spare, left = min(1, rect.w / sum(needs)), max(0, rect.w - sum(needs)), rect.x
    for chance, least in zip(cells, needs, strict=True):
        cell = FRect(left, rect.y, least * squeeze + spare * float(chance.probability) - 1, rect.h)
        canvas.box(cell, theme.CHANCES[chance.tone], radius=3)
        canvas.label(percent(chance.probability), (cell.centerx, cell.y + 9), 11, bold=True, anchor="center")
        canvas.label(chance.label, (cell.centerx, cell.y + 21), 10, anchor="center", width=cell.w)
        left = cell.right + 1


def _merged(chances: Sequence[Chance]) -> list[Chance]:
    runs = [list(run) for _, run in groupby(chances, key=lambda chance: chance.tone)]
    return [
        Chance(
            run[0].label if len(run) == 1 else f"{run[0].label.split()[0]}-{run[-1].label}",
            sum((chance.probability for chance in run[1:]), run[0].probability),
            run[0].tone,
        )
        for run in runs
    ]
