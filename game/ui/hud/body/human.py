"""Lays a body out as the human figure, if it is near enough to one."""

from collections.abc import Sequence

from pygame import FRect

from game.draw.pieces.part_names import side_of
from game.engine.showing.panels import BodyPart
from game.ui.canvas import Position
from game.ui.hud.body.plates import Layout, Outline, Plate, Size, bevelled, height_of, mirrored

_WIDTH, _HEIGHT = 126, 232

# Right halves of outlines, measured from the centre line. The figure faces the player, so its left is on the right.
_MIDDLE: dict[str, Outline] = {
    "Head": ((5, 0), (10, 3), (13, 10), (13, 18), (9, 27), (5, 30)),
    "Neck": ((8, 31), (9, 39), (13, 43)),
    "Torso": ((17, 44), (20, 50), (20, 70), (16, 92)),
    "Waist": ((16, 93), (20, 108), (3, 119)),
}
_LEFT: dict[str, Outline] = {
    "Shoulder": ((19, 44), (30, 45), (36, 52), (38, 69), (24, 72), (21, 64), (21, 50)),
    "Elbow": ((24, 73), (38, 70), (42, 84), (28, 87)),
    "Arm": ((28, 88), (42, 85), (47, 98), (49, 112), (37, 114), (31, 101)),
    "Hand": ((37, 115), (49, 113), (55, 122), (53, 133), (44, 136), (38, 128)),
    "Thigh": ((3, 120), (20, 109), (23, 128), (21, 154), (5, 154), (2, 134)),
    "Knee": ((5, 155), (21, 155), (22, 162), (21, 169), (5, 169), (4, 162)),
    "Leg": ((5, 170), (21, 170), (22, 184), (19, 204), (7, 204), (4, 184)),
    "Ankle": ((6, 205), (20, 205), (20, 217), (6, 217)),
    "Foot": ((6, 218), (20, 218), (30, 226), (30, 231), (5, 231)),
}
# A limb that is given as one part takes the place of all its joints.
_WHOLE: dict[str, tuple[tuple[str, ...], Outline]] = {
    "Arm": (
        ("Shoulder", "Elbow", "Hand"),
        (*_LEFT["Shoulder"][:4], (47, 98), *_LEFT["Hand"][1:], (31, 101), *_LEFT["Shoulder"][4:]),
    ),
    "Leg": (
        ("Thigh", "Knee", "Ankle", "Foot"),
        (*_LEFT["Thigh"][:4], (22, 184), (19, 204), *_LEFT["Foot"][1:], (7, 204), (4, 184), *_LEFT["Thigh"][4:]),
    ),
}
_SLOTS = tuple(
    FRect(left if side > 0 else -left - width, top, width, height)
    for left, top, width, height in ((16, 3, 47, 18), (16, 23, 47, 18), (23, 174, 40, 26))
    for side in (1, -1)
)
"""Room around the figure for the back, and for parts that people lack."""


def human_layout(parts: Sequence[BodyPart], size: Size) -> Layout | None:
    outlines = _outlines({part.name.title() for part in parts})
    known = {part.name.title(): part for part in parts if part.name.title() in outlines}
    extras = [part for part in parts if part not in known.values()]
    if not known.keys() & {"Head", "Torso"} or len(known) < max(4, 2 * len(extras)) or len(extras) > len(_SLOTS):
        return None
    zoom = min(size[0] / _WIDTH, size[1] / _HEIGHT)

    def place(point: Position) -> Position:
        return size[0] / 2 + point[0] * zoom, size[1] / 2 + (point[1] - _HEIGHT / 2) * zoom

    plates = [Plate(part, outlines.pop(name), named=False) for name, part in known.items()] + _slotted(extras)
    return Layout(
        tuple(plate._replace(outline=tuple(map(place, plate.outline))) for plate in plates),
        blanks=tuple(tuple(map(place, outline)) for outline in outlines.values()),
        letters=(("R", place((-53, 62))), ("L", place((53, 62)))),
    )


def _outlines(names: set[str]) -> dict[str, Outline]:
    halves = dict(_MIDDLE)
    if not names & {"Neck", "Waist"}:
        halves["Torso"] = (*halves.pop("Neck"), *halves["Torso"], *halves.pop("Waist"))
    outlines = {name: (*half, *mirrored(half)) for name, half in halves.items()}
    for side in ("Left", "Right"):
        limbs = dict(_LEFT)
        for limb, (joints, whole) in _WHOLE.items():
            if not any(f"{side} {joint}" in names for joint in joints):
                limbs = {name: outline for name, outline in limbs.items() if name not in joints} | {limb: whole}
        outlines |= {f"{side} {name}": shape if side == "Left" else mirrored(shape) for name, shape in limbs.items()}
    return outlines


def _slotted(extras: Sequence[BodyPart]) -> list[Plate]:
    free, plates = list(_SLOTS), []
    # Those that name a side choose first, since the wrong side would mislead.
    for part in sorted(extras, key=lambda part: not side_of(part.name)):
        side, low = side_of(part.name), (height_of(part.name) or 0) > 0
        slot = min(free, key=lambda slot: (slot.centerx * side < 0, (slot.y > _HEIGHT / 2) != low))
        free.remove(slot)
        plates.append(Plate(part, bevelled(slot, (4, 4, 4, 4))))
    return plates
