"""Lays a body out in the shape of its look: a beast, a dragon, a machine. The shapes are in assets/diagrams.svg."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.draw.pieces.part_names import LEFT, RIGHT, Sense, sense_of
from game.draw.sources import inlined
from game.engine.showing.panels import BodyPart
from game.files.shipped import ASSETS
from game.ui.hud.body.plates import Layout, Outline, Plate, Size, mirrored, number_of

_FILE = ASSETS / "diagrams.svg"
_WIDTH, _HEIGHT = 82, 132


class _Shape(NamedTuple):
    outline: Outline
    stands_for: tuple[Sense, ...]
    """The likeliest first."""


def build_layout(build: str, parts: Sequence[BodyPart], size: Size) -> Layout | None:
    """None unless each part finds a shape of its own."""
    shapes, details = _drawing(build)
    owners = _owners(shapes, parts)
    if not parts or set(owners.values()) != set(parts):
        return None
    zoom = min(size[0] / _WIDTH, size[1] / _HEIGHT)

    def placed(outline: Outline) -> Outline:
        return tuple((size[0] / 2 + x * zoom, size[1] / 2 + (y - _HEIGHT / 2) * zoom) for x, y in outline)

    blanks = [shape.outline for shape in shapes if shape not in owners]
    return Layout(
        tuple(Plate(part, placed(shape.outline), named=False) for shape, part in owners.items()),
        blanks=tuple(map(placed, blanks)),
        details=tuple(map(placed, details)),
    )


def _owners(shapes: Sequence[_Shape], parts: Sequence[BodyPart]) -> dict[_Shape, BodyPart]:
    """The shapes that are left over join a part that has one, as a paw joins its leg. A numbered part is only one."""
    owners: dict[_Shape, BodyPart] = {}
    senses = {part: sense_of(part.name) for part in parts}
    for is_sharing in (False, True):
        for shape in (shape for shape in shapes if shape not in owners):
            free = [part for part in parts if part not in owners.values() or (is_sharing and not number_of(part.name))]
            suited = (part for sense in shape.stands_for for part in free if sense.suits(senses[part]))
            if owner := next(suited, None):
                owners[shape] = owner
    return owners


@cache
def _drawing(build: str) -> tuple[tuple[_Shape, ...], tuple[Outline, ...]]:
    whole = inlined(_FILE, build)
    lines = [_points(line) for line in whole.iter("polyline")]
    shapes = tuple(shape for polygon in whole.iter("polygon") for shape in _shapes(polygon))
    return shapes, (*lines, *map(mirrored, lines))


def _shapes(polygon: Element) -> Iterator[_Shape]:
    outline, senses = _points(polygon), tuple(map(sense_of, polygon.attrib["data-part"].split(",")))
    if polygon.get("class") == "pair":
        for side, own in ((LEFT, outline), (RIGHT, mirrored(outline))):
            yield _Shape(own, tuple(sense._replace(side=side) for sense in senses))
    else:
        yield _Shape((*outline, *mirrored(outline)) if polygon.get("class") == "half" else outline, senses)


def _points(element: Element) -> Outline:
    pairs = (pair.split(",") for pair in element.attrib["points"].split())
    return tuple((float(x), float(y)) for x, y in pairs)
