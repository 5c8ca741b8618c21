"""Lays out a body of four areas as a figure whose arms or forelegs are one part, and whose legs are another."""

from collections.abc import Sequence

from game.engine.showing.panels import BodyPart
from game.ui.hud.body.builds import build_layout
from game.ui.hud.body.plates import Layout, Size

WIDTH = 152
"""The room that the figure and its readings need."""

_AREAS = ("Head", "Body", "Arms", "Legs")
_READING, _TALLEST_READING = 72, 34


def has_areas(parts: Sequence[BodyPart]) -> bool:
    return sorted(part.name.title() for part in parts) == sorted(_AREAS)


def areas_layout(build: str, parts: Sequence[BodyPart], size: Size) -> Layout | None:
    """The figure on the left, and beside it each area's numbers, from the head down."""
    width, pitch = size[0] - _READING, min(_TALLEST_READING, size[1] / len(_AREAS))
    figure = build_layout(build, parts, (width, size[1])) if has_areas(parts) else None
    if figure is None:
        return None
    named = {part.name.title(): part for part in parts}
    readings = ((named[name], (width, row * pitch, _READING, pitch)) for row, name in enumerate(_AREAS))
    return figure._replace(blanks=(), readings=tuple(readings))
