"""Lays out a body of four areas as a human figure whose arms are one part, and whose legs are another."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.showing.panels import BodyPart
from game.ui.hud.body_plates import Layout, Outline, Plate, Size

WIDTH = 152
"""The room that the figure and its readings need."""

_FIGURE = (76, 132)
_READING, _TALLEST_READING = 72, 34

# Right halves, measured from the centre line. It is stockier than the jointed figure, since it is drawn smaller.
_MIDDLE: dict[str, Outline] = {
    "Head": ((4, 0), (8, 2), (10.5, 8), (10.5, 15), (7, 22), (3, 24)),
    "Body": ((5, 25), (14, 28), (15.5, 44), (12.5, 60), (15, 71)),
}
_PAIRED: dict[str, Outline] = {
    "Arms": ((15.5, 28), (23, 30), (27, 37), (30, 53), (35, 68), (36, 78), (29, 80), (25, 70), (19.5, 55), (17, 44)),
    "Legs": ((1, 72.5), (15, 72.5), (17, 86), (15.5, 103), (14, 122), (21, 128), (21, 132), (4, 132), (3.5, 103)),
}


def has_areas(parts: Sequence[BodyPart]) -> bool:
    return sorted(part.name.title() for part in parts) == sorted([*_MIDDLE, *_PAIRED])


def areas_layout(parts: Sequence[BodyPart], size: Size) -> Layout | None:
    """The figure on the left, and beside it each area's numbers, from the head down."""
    if not has_areas(parts):
        return None
    width = size[0] - _READING
    zoom = min(width / _FIGURE[0], size[1] / _FIGURE[1])
    named = {part.name.title(): part for part in parts}
    outlines = [(name, (*half, *_mirrored(half))) for name, half in _MIDDLE.items()]
    outlines += [(name, side) for name, outline in _PAIRED.items() for side in (outline, _mirrored(outline))]
    plates = (
        Plate(named[name], tuple((width / 2 - 2 + x * zoom, y * zoom) for x, y in outline), named=False)
        for name, outline in outlines
    )
    pitch = min(_TALLEST_READING, size[1] / len(parts))
    rows = (FRect(width, index * pitch, _READING, pitch) for index in range(len(parts)))
    readings = ((named[name], (*row.topleft, *row.size)) for name, row in zip((*_MIDDLE, *_PAIRED), rows, strict=True))
    return Layout(tuple(plates), readings=tuple(readings))


def _mirrored(outline: Outline) -> Outline:
    return tuple((-x, y) for x, y in reversed(outline))
