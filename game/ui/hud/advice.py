"""The coach's plans: their cards in the side panel, and the picked one on the board."""

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect, Surface, Vector2

from game.ai.coach import Advice
from game.board.space import Spot
from game.draw.camera import Camera
from game.draw.ink import blend
from game.draw.scene import Figure, Mark, Scene
from game.engine.orders import Aimed
from game.ui import theme
from game.ui.battle.coach import Coach
from game.ui.canvas import Canvas, line_height
from game.ui.effects.sparks import CHEST
from game.ui.hud.threats import draw_arrow

_BUTTON = (128, 24)
_GAP, _PADDING, _INDENT = 6, 8, 28
_SIZES = (14, 13, 12, 11, 10)  # of the steps; the largest that fits is used
_ABOUT = "Life is counted from what a unit has now."


def draw_advice(canvas: Canvas, room: FRect, coach: Coach) -> None:
    top = room.y + 2
    if coach.setback:
        top = canvas.paragraph(f"The plan stopped: {coach.setback}.", (room.x, top), room.w, 13, theme.DANGER) + _GAP
    if coach.is_thinking:
        canvas.label("The coach is thinking…", (room.centerx, top + 40), 14, theme.MUTED, anchor="center")
        return
    plans, height = coach.plans, room.bottom - top
    fits = (size for size in _SIZES if sum(_height(canvas, plan, room.w, size) + _GAP for plan in plans) <= height)
    size = next(fits, None)
    for index, plan in enumerate(plans):
        tall = _height(canvas, plan, room.w, size) if size else height / len(plans) - _GAP
        _draw_card(canvas, FRect(room.x, top, room.w, tall), coach, index, size or _SIZES[-1])
        top += tall + _GAP
    if room.bottom - top > line_height(11) and any(plan.gist.harms or plan.gist.danger for plan in plans):
        canvas.label(_ABOUT, (room.centerx, top + 8), 11, theme.FAINT, anchor="center", width=room.w)


def _rows(canvas: Canvas, plan: Advice, width: float, size: int) -> list[tuple[str, bool]]:
    """Each line, and whether it is of the steps."""
    width -= _INDENT + _PADDING
    steps, reason = canvas.wrap(plan.summary, width, size, bold=True), canvas.wrap(plan.reason, width, size - 1)
    return [*((row, True) for row in steps), *((row, False) for row in reason)]


def _height(canvas: Canvas, plan: Advice, width: float, size: int) -> float:
    words = sum(line_height(size - 1 + is_step) for _, is_step in _rows(canvas, plan, width, size))
    return words + _BUTTON[1] + 2 * _PADDING


def _draw_card(canvas: Canvas, card: FRect, coach: Coach, index: int, size: int) -> None:
    """Each has a button of its own, since the way to a shared one would pick every plan that it crossed."""
    is_picked, top = index == coach.picked, card.y + _PADDING - 2
    canvas.hotspot(f"plan {index}", card, partial(coach.pick, index))
    canvas.box(card, theme.BUTTON_OFF, theme.GOLD if is_picked else theme.EDGE)
    number = theme.GOLD if is_picked else theme.MUTED
    canvas.label(str(index + 1), (card.x + _INDENT / 2, card.y + 16), 17, number, bold=True, anchor="center")
    button = FRect((0, 0), _BUTTON).move_to(bottomright=(card.right - _GAP, card.bottom - _GAP))
    follow, key = partial(coach.carry_out, index), "Enter" * is_picked
    canvas.button(f"plan {index} button", button, follow, "Carry it out", key=key, chosen=is_picked)
    for row, is_step in _rows(canvas, coach.plans[index], card.w, size):
        points, colour = (size, theme.TEXT) if is_step else (size - 1, blend(theme.MUTED, theme.TEXT, 0.4))
        if top + line_height(points) <= button.y:
            canvas.label(row, (card.x + _INDENT, top), points, colour, bold=is_step, anchor="topleft")
        top += line_height(points)


def with_plan(scene: Scene, plan: Advice, pointed: Spot | None) -> Scene:
    """The path, the tiles to act from and to end on, and the targets."""
    previews = [step.preview for step in plan.steps if step.preview]
    path: list[Spot] = []
    for spot in (spot for preview in previews for spot in preview.path):
        path += [spot] * (path[-1:] != [spot])
    marks = {spot: Mark(spot, theme.BLAST, strong=True) for preview in previews for spot in preview.area}
    marks[plan.gist.end] = Mark(plan.gist.end, theme.GOLD, strong=True)
    blows = list(_blows(plan))
    marks |= {stand: Mark(stand, theme.GOLD, strong=True) for stand, _ in blows}
    if pointed:
        marks.setdefault(pointed, Mark(pointed, theme.CURSOR))
    targets = {target for _, target in blows}
    figures = [figure._replace(targeted=figure.id in targets) for figure in scene.figures]
    return scene._replace(figures=figures, marks=list(marks.values()), path=path)


def draw_blows(surface: Surface, camera: Camera, plan: Advice, figures: Mapping[str, Figure]) -> None:
    """An arrow to each target, from where the unit would stand."""
    for stand, target in _blows(plan):
        if isinstance(target, Spot) or target in figures:
            x, y, h = target if isinstance(target, Spot) else figures[target].centre
            start, end = camera.to_screen(stand), camera.to_screen((x, y, h + CHEST * isinstance(target, str)))
            draw_arrow(surface, Vector2(start), Vector2(end), theme.BLAST, camera.tile)


def _blows(plan: Advice) -> Iterator[tuple[Spot, str | Spot]]:
    """An order that closes in by itself strikes from the end of its path."""
    for order, _, start, preview in plan.steps:
        if isinstance(order, Aimed) and order.target and order.target != order.unit:
            yield preview.path[-1] if preview and preview.path else start, order.target
