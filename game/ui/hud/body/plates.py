"""What a layout of a body is made of, and what a part's name says about its place."""

import re
from itertools import pairwise
from math import copysign, cos, sin, tau
from typing import NamedTuple

from pygame import FRect

from game.draw.pieces.part_names import stems_of, words_of
from game.engine.showing.panels import BodyPart
from game.ui.canvas import Position

Outline = tuple[Position, ...]
"""Clockwise, if it is closed."""

Size = tuple[float, float]

_PLACES = {
    -2: "front fore forward foreleg nose",
    -1: "upper top",
    0: "middle mid centre center",
    1: "lower bottom",
    2: "rear hind aft",
}
_KINDS = {
    -3: "sensor antenna radar camera eye optic horn",
    -2: "head cockpit turret cannon mortar launcher barrel mandible fang jaw",
    -1: "neck shoulder wing rotor gun missile back backpack",
    0: "arm claw hand track tread",
    1: "reactor engine battery generator abdomen waist hip fuel thruster",
    2: "leg thigh wheel foot feet skid",
    3: "tail stinger",
}
_ROUND = {"sensor", "radar", "camera", "eye", "optic", "rotor", "fan", "wheel", "reactor", "head", "abdomen", "sac"}
_LEGS = {"leg", "foot", "foreleg"}
_HEIGHTS = [{word: height for height, row in table.items() for word in row.split()} for table in (_PLACES, _KINDS)]


class Plate(NamedTuple):
    part: BodyPart
    outline: Outline
    named: bool = True
    """False where the shape says what it is."""

    @property
    def box(self) -> FRect:
        xs, ys = zip(*self.outline, strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def holds(self, point: Position) -> bool:
        (x, y), edges = point, pairwise((*self.outline, self.outline[0]))
        crossings = (a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in edges if (b > y) != (d > y))
        return sum(across > x for across in crossings) % 2 == 1


class Layout(NamedTuple):
    """In canvas units from the top left corner of the diagram."""

    plates: tuple[Plate, ...]
    struts: tuple[Outline, ...] = ()
    """The lines that join linked parts."""
    blanks: tuple[Outline, ...] = ()
    """The shapes of parts that this body never had."""
    letters: tuple[tuple[str, Position], ...] = ()
    readings: tuple[tuple[BodyPart, tuple[float, float, float, float]], ...] = ()
    """The boxes in which parts' names and numbers are written out."""
    details: tuple[Outline, ...] = ()
    """Lines over the plates, such as eyes and claws."""


def height_of(name: str) -> int | None:
    """From -3 for a name that belongs at the top to 3 for the bottom. "Front Leg" goes by front, not by leg."""
    found = ([heights[stem] for stem in stems_of(name) if stem in heights] for heights in _HEIGHTS)
    # Of "Front Upper Leg", the first word places the limb, and the second only the part within it.
    return next((heights[-1] for heights in found if heights), None)


def number_of(name: str) -> int:
    digits = re.search(r"\d{1,6}", name)
    return int(digits[0]) if digits else 0


def is_round(name: str) -> bool:
    return not _ROUND.isdisjoint(words_of(name))


def is_leg(name: str) -> bool:
    return not _LEGS.isdisjoint(words_of(name))


def mirrored(outline: Outline) -> Outline:
    return tuple((-x, y) for x, y in reversed(outline))


def rounded(box: FRect) -> Outline:
    """Squarer than an ellipse, to leave room for a name."""

    def swell(share: float) -> float:
        return copysign(abs(share) ** 0.8, share) / 2

    turns = (tau * step / 32 for step in range(32))
    return tuple((box.centerx + box.w * swell(cos(turn)), box.centery + box.h * swell(sin(turn))) for turn in turns)


def footed(box: FRect, side: int) -> Outline:
    """A leg that narrows to an ankle, with its toes to the outside."""
    half, ankle = box.w / 2, box.bottom - box.h * 0.14
    knee = box.top + box.h * 0.62
    outer = (half - 7, box.top), (half, box.top + 7), (half, knee), (half * 0.4, ankle), (half, box.bottom - 4)
    inner = (-half * 0.55, box.bottom), (-half * 0.55, ankle), (-half, knee), (-half, box.top)
    outline = tuple((box.centerx + x * side, y) for x, y in (*outer, (half, box.bottom), *inner))
    return outline[::side]


def bevelled(box: FRect, cuts: tuple[float, float, float, float]) -> Outline:
    """A box with its corners cut off, clockwise from the top left."""
    a, b, c, d = (min(cut, box.w * 0.3, box.h * 0.3) for cut in cuts)
    top = (box.left, box.top + a), (box.left + a, box.top), (box.right - b, box.top), (box.right, box.top + b)
    right = (box.right, box.bottom - c), (box.right - c, box.bottom)
    return *top, *right, (box.left + d, box.bottom), (box.left, box.bottom - d)
