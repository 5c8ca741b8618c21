"""Lays out any body as a schematic in three lanes: its spine between its limbs."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, sqrt
from statistics import fmean

from pygame import FRect

from game.draw.pieces.part_names import side_of
from game.engine.showing.panels import BodyPart
from game.ui.hud.body.frame import Frame, Limb, bulk
from game.ui.hud.body.plates import (
    Layout,
    Outline,
    Plate,
    Size,
    bevelled,
    footed,
    is_leg,
    is_round,
    number_of,
    rounded,
)

Boxes = dict[str, FRect]

# Plates are measured from the centre line of a diagram of this width, and then stretched to fit the real one.
_WIDTH = 126
_SPINE, _LIMB, _WIDEST = 42, 37, 76
_SHORTEST, _TALLEST = 18, 70
_JOINT, _GAP = 5, 8
_MARGINS = (-2, -8)
_MOST_STRETCH = 1.3
_LEGIBLE = 10
"""The least height of a plate that can carry its name."""
_GRID_ASPECT = 3.4
"""How much wider than tall a cell of the grid should be."""


def schematic_layout(parts: Sequence[BodyPart], size: Size) -> Layout:
    if not parts:
        return Layout(())
    frame, room = Frame(parts), FRect((0, 0), size).inflate(_MARGINS)
    boxes = _fitted(_lanes(frame, parts), room)
    if min(box.h for box in boxes.values()) < _LEGIBLE:
        return _grid(frame, room)
    plates = [Plate(part, _spine_outline(part, frame, boxes[part.name])) for part in frame.spine]
    plates += [Plate(part, _limb_outline(part, limb, boxes[part.name])) for limb in frame.limbs for part in limb.parts]
    struts = [_strut(part, boxes, room) for part in parts if part.parent in boxes and part.parent != part.name]
    return Layout(tuple(plates), tuple(struts))


def _lanes(frame: Frame, parts: Sequence[BodyPart]) -> Boxes:
    most = max(map(bulk, parts))
    shares = {part.name: bulk(part) / most for part in parts}
    # The more large plates there are, the less each can stand out before the smallest are squeezed unreadable.
    tallest = max(_SHORTEST + 6, min(_TALLEST, 1.6 * _TALLEST / sqrt(sum(shares.values()))))
    boxes = {name: FRect(0, 0, _LIMB, _SHORTEST + (tallest - _SHORTEST) * share) for name, share in shares.items()}
    top = 0.0
    for part in frame.spine:
        box = boxes[part.name]
        limbs = [limb for limb in frame.limbs if limb.hub is part]
        # A hub grows towards the length of its limbs, so that their struts need not fan out.
        reach = max(sum(_length(limb, boxes) for limb in limbs if limb.side == side) for side in (-1, 1))
        box.update(-_SPINE / 2, top, _SPINE, max(box.h, 0.5 * reach))
        top = box.bottom + _JOINT
    for side in (-1, 1):
        _hang([limb for limb in frame.limbs if limb.side == side], boxes)
    beside = [boxes[part.name] for limb in frame.limbs for part in limb.parts]
    for part in frame.spine:
        box = boxes[part.name]
        wider = box.inflate((_WIDEST - _SPINE) * shares[part.name], 0)
        if wider.inflate(_JOINT, _JOINT).collidelist(beside) < 0:
            box.update(wider)
    return boxes


def _length(limb: Limb, boxes: Boxes) -> float:
    return sum(boxes[part.name].h + _JOINT for part in limb.parts) - _JOINT + _GAP


def _hang(limbs: list[Limb], boxes: Boxes) -> None:
    """Place the limbs of one side, each as near as it can be to its height on its hub."""

    def anchor(limb: Limb) -> float:
        hub = boxes[limb.hub.name]
        return hub.centery + limb.height * (hub.h + boxes[limb.parts[0].name].h) / 4.5

    def wish(limb: Limb) -> float:
        first = boxes[limb.parts[0].name].h
        return anchor(limb) - (_length(limb, boxes) - _GAP - first / 2 if limb.height < 0 else first / 2)

    limbs = sorted(limbs, key=lambda limb: (boxes[limb.hub.name].y, limb.height))
    tops = _spread([wish(limb) for limb in limbs], [_length(limb, boxes) for limb in limbs])
    for limb, top in zip(limbs, tops, strict=True):
        # One that is high on its hub reaches upwards.
        for part in limb.parts[:: -1 if limb.height < 0 else 1]:
            box = boxes[part.name]
            box.midtop = limb.side * (_WIDTH - _LIMB) / 2, top
            top = box.bottom + _JOINT


def _spread(wishes: Sequence[float], lengths: Sequence[float]) -> list[float]:
    """Where things start that keep their order, do not overlap, and are otherwise nearest to their wishes."""
    offsets = [sum(lengths[:index]) for index in range(len(lengths))]
    # Those that would overlap move as one run, to the mean of what its members ask of it.
    runs: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        runs.append([wish - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    starts = [fmean(run) for run in runs for _ in run]
    return [start + offset for start, offset in zip(starts, offsets, strict=True)]


def _fitted(boxes: Boxes, room: FRect) -> Boxes:
    first, *rest = boxes.values()
    whole = first.unionall(rest)
    wide, tall = room.w / _WIDTH, min(_MOST_STRETCH, room.h / whole.h)
    return {
        name: FRect(room.centerx + x * wide, room.centery + (y - whole.centery) * tall, w * wide, h * tall)
        for name, (x, y, w, h) in boxes.items()
    }


def _spine_outline(part: BodyPart, frame: Frame, box: FRect) -> Outline:
    """The spine tapers at both ends."""
    top, bottom = (12 if part is end else 5 for end in (frame.spine[0], frame.spine[-1]))
    return rounded(box) if is_round(part.name) else bevelled(box, (top, top, bottom, bottom))


def _limb_outline(part: BodyPart, limb: Limb, box: FRect) -> Outline:
    """A limb is rounded on the outside at its shoulder, and comes to a point at its far end."""
    if is_round(part.name):
        return rounded(box)
    if is_leg(part.name) and part is limb.parts[-1] and limb.height >= 0 and box.h > box.w:
        return footed(box, limb.side)
    shoulder, tip = 8 if part is limb.parts[0] else 2, 8 if part is limb.parts[-1] else 2
    outer, inner = (shoulder, tip), (2, tip if len(limb.parts) > 1 else 2)
    if limb.height < 0:
        outer, inner = outer[::-1], inner[::-1]
    left, right = (outer, inner) if limb.side < 0 else (inner, outer)
    return bevelled(box, (left[0], right[0], right[1], left[1]))


def _strut(part: BodyPart, boxes: Boxes, room: FRect) -> Outline:
    box, parent = boxes[part.name], boxes[part.parent]
    if abs(box.centerx - parent.centerx) > 1:
        end = FRect(box.center, (0, 0)).clamp(parent.inflate(-10, -min(10, parent.h))).center
        return FRect(end, (0, 0)).clamp(box.inflate(-10, -min(14, box.h))).center, end
    if len(box.union(parent).inflate(-2, -2).collidelistall(list(boxes.values()))) <= 2:
        return box.center, parent.center
    # Straight down the lane it would seem to join the plates between, so it goes round them on the inside.
    x = box.right + 2 if box.centerx < room.centerx else box.left - 2
    return box.center, (x, box.centery), (x, parent.centery), parent.center


def _grid(frame: Frame, room: FRect) -> Layout:
    """Too many parts for the lanes are listed in columns, by side and number. Only neighbours are joined."""
    parts = sorted(frame.branch(frame.root), key=lambda part: (side_of(part.name), number_of(part.name)))
    columns = max(1, round(sqrt(len(parts) * room.w / max(room.h, 1) / _GRID_ASPECT)))
    rows = ceil(len(parts) / columns)
    cell = FRect(room.topleft, (room.w / columns, room.h / rows))
    cells = [cell.move(n // rows * cell.w, n % rows * cell.h) for n in range(len(parts))]

    def struts() -> Iterator[Outline]:
        places = {part.name: divmod(n, rows) for n, part in enumerate(parts)}
        for part, cell in zip(parts, cells, strict=True):
            if part.parent in places and dist(places[part.name], places[part.parent]) == 1:
                column, row = places[part.parent]
                yield cell.center, cells[column * rows + row].center

    boxes = (cell.scale_by(0.96, 0.86) for cell in cells)
    plates = (Plate(part, bevelled(box, (2, 2, 2, 2))) for part, box in zip(parts, boxes, strict=True))
    return Layout(tuple(plates), tuple(struts()))
