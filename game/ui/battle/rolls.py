"""The dice that a unit has just rolled, on a tray beside it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from game.draw.camera import Camera
from game.draw.ink import blend
from game.draw.painter import Painter
from game.draw.scene import Figure, Point
from game.draw.symbols.icons import die_face, numbered_face
from game.engine.events import NUMBERED, Event
from game.ui import theme
from game.ui.battle.captions import AIR
from game.ui.canvas import Canvas

_SECONDS, _JOINT_SECONDS = 1.7, 2.6
_TUMBLE = 0.12  # seconds for one face to drop into place
_FACE, _JOINT_FACE, _PADDING, _WORDS = 36, 28, 4, 15
_PIP, _PIPS = 5, 10  # a face's width in the small strip, and that strip's height
_MOST_FACES = 8


@dataclass
class Tray:
    """`facing` is what the roll is aimed at. `offset` is from the unit's head, and is chosen once."""

    event: Event
    figure: Figure
    facing: Point | None
    age: float = 0.0
    offset: Vector2 | None = None


class Rolls:
    def __init__(self) -> None:
        self.shown: dict[str, Tray] = {}
        """Each unit's latest."""
        self.boxes: list[FRect] = []
        """Where they were last drawn."""

    def add(self, event: Event, figure: Figure, facing: Point | None = None) -> None:
        """A joint roll has the board to itself."""
        alike = (tray for tray in self.shown.values() if tray.event.is_joint == event.is_joint)
        self.shown = {tray.figure.id: tray for tray in alike if tray.figure.id != figure.id}
        self.shown[figure.id] = Tray(event, figure, facing)

    def clear(self) -> None:
        self.shown.clear()

    def update(self, seconds: float) -> None:
        for unit, tray in list(self.shown.items()):
            tray.age += seconds
            if tray.age > (_JOINT_SECONDS if tray.event.is_joint else _SECONDS):
                del self.shown[unit]

    def draw(self, canvas: Canvas, camera: Camera, painter: Painter, figures: Mapping[str, Figure]) -> None:
        def room_of(figure: Figure) -> FRect:
            """The figure, its name, and the air in which its captions start."""
            head, feet = painter.head_of(camera, figure), camera.to_screen(figure.centre)
            top, width = head[1] - 40 * canvas.scale, camera.tile * 0.7 * max(figure.size)
            room = FRect(feet[0] - width / 2, top, width, feet[1] + camera.tile / 4 - top)
            return FRect([measure / canvas.scale for measure in room])

        def air_over(figure: Figure) -> FRect:
            """Through which its captions rise."""
            return FRect(0, 0, *AIR).move_to(midbottom=canvas.from_pixel(painter.sky_of(camera, figure)))

        placed: list[tuple[Tray, FRect, Vector2]] = []
        for tray in self.shown.values():
            head, size = Vector2(canvas.from_pixel(painter.head_of(camera, tray.figure))), _size(canvas, tray)
            if tray.offset is None:
                crowd = [room_of(figure) for figure in figures.values() if not figure.out]
                if tray.facing:  # its target's own tray will want the far side
                    crowd.append(FRect(0, 0, 150, 130).move_to(center=canvas.from_pixel(camera.to_screen(tray.facing))))
                captioned = [tray.figure, *(each for each in figures.values() if tray.facing in (each.at, each.centre))]
                barred = [*(box for _, box, _ in placed), *map(air_over, captioned)]
                field = FRect([measure / canvas.scale for measure in camera.viewport])
                tray.offset = _clearest(head, size, barred, crowd, field)
            placed.append((tray, FRect((0, 0), size).move_to(center=head + tray.offset), head))
        self.boxes = [box for _, box, _ in placed]
        for tray, box, head in placed:
            start, end = (Vector2(point) * canvas.scale for point in (head, box.center))
            pygame.draw.line(canvas.surface, blend(tray.figure.colour, theme.TEXT, 0.5), start, end, 2)
        for tray, box, _ in placed:
            _draw_tray(canvas, box, tray)


def _side(tray: Tray) -> int:
    return _JOINT_FACE if tray.event.is_joint else _FACE


def _size(canvas: Canvas, tray: Tray) -> tuple[float, float]:
    event, side = tray.event, _side(tray)
    dice = min(len(event.faces()), _MOST_FACES) * (side + 2) - 2
    if event.is_joint:
        words = max(canvas.measure(tray.figure.id, 11, True), canvas.measure(event.verdict(), 10))
        return dice + words + 4 * _PADDING, side + 2 * _PADDING
    width = max(dice, canvas.measure(event.verdict(), 12, True) + 4, len(event.outcomes()) * _PIP)
    return width + 2 * _PADDING, side + _WORDS + _PIPS * bool(event.outcomes()) + 2 * _PADDING


def _clearest(
    head: Vector2, size: tuple[float, float], barred: list[FRect], crowd: list[FRect], field: FRect
) -> Vector2:
    """The nearest place that covers nothing that is `barred`, stays in the field, and hides the least."""

    def covered(box: FRect, others: Iterable[FRect]) -> float:
        return sum(part.w * part.h for part in map(box.clip, others))

    def cost(offset: Vector2) -> float:
        box = FRect((0, 0), size).move_to(center=head + offset)
        outside = box.w * box.h - covered(box, [field])
        return 40 * (covered(box.inflate(4, 4), barred) + outside) + 2 * covered(box, crowd) + 14 * offset.length()

    ways = [Vector2(1, 0).rotate(-30 * turn) for turn in range(12)]
    reaches = [Vector2(size) / 2 + (gap, gap) for gap in (20, 42, 70, 105, 150)]
    return min((way.elementwise() * reach for reach in reaches for way in ways), key=cost)


def _draw_tray(canvas: Canvas, box: FRect, tray: Tray) -> None:
    event, colour, side = tray.event, tray.figure.colour, _side(tray)
    faces, outcomes = event.faces()[-_MOST_FACES:], event.outcomes()
    canvas.box(box, theme.TIP, blend(colour, theme.TEXT, 0.25), 7)
    left = box.x + _PADDING if event.is_joint else box.centerx - (len(faces) * (side + 2) - 2) / 2
    for index, (icon, number) in enumerate(faces):
        if (landed := min(1, tray.age / _TUMBLE - index / 2 + 0.3)) > 0:
            pixels = round(side * canvas.scale)
            if icon == NUMBERED:
                face = numbered_face(number, pixels, theme.CHANCES[outcomes[number - 1].tone] if outcomes else colour)
            else:
                face = die_face(icon, number, pixels, colour)
            face = face if landed == 1 else pygame.transform.rotozoom(face, 90 * (1 - landed), 1.5 - landed / 2)
            canvas.picture(face, FRect(left + index * (side + 2), box.y + _PADDING, side, side))
    if event.is_joint:
        left += len(faces) * (side + 2) + _PADDING
        canvas.label(tray.figure.id, (left, box.y + 11), 11, blend(colour, theme.TEXT, 0.6), bold=True)
        canvas.label(event.verdict(), (left, box.bottom - 11), 10)
        return
    canvas.label(event.verdict(), (box.centerx, box.y + _PADDING + side + 8), 12, bold=True, anchor="center")
    for index, outcome in enumerate(outcomes):
        pip = FRect(box.centerx + (index - len(outcomes) / 2) * _PIP, box.bottom - _PIPS - 1, _PIP - 1, _PIPS - 4)
        is_rolled = index + 1 == faces[0][1]
        canvas.box(pip.inflate(0, 4 * is_rolled), theme.CURSOR if is_rolled else theme.CHANCES[outcome.tone], radius=0)
