"""The foot of the battle screen: its buttons, and over them what the player can do next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.battle.coach import Coach
from game.ui.battle.commander import Commander
from game.ui.battle.director import Director
from game.ui.battle.repeats import MOMENT
from game.ui.canvas import Canvas, sentence

HEIGHT = 58
_LOG = 358


class Button(NamedTuple):
    label: str
    key: str
    action: Callable[[], object]
    refusal: str = ""
    is_on: bool = False
    tip: str = ""


def row_of(field: FRect) -> FRect:
    return FRect(field.x + _LOG - 6, field.bottom - 29, field.w - _LOG + 7, 30)


def draw_buttons(canvas: Canvas, field: FRect, buttons: Sequence[Button]) -> None:
    """From the corner of the board leftwards. With too little room, they do without their keys."""
    words = [canvas.measure(button.label, 13, True) + 18 for button in buttons]
    keys = [canvas.measure(button.key, 10) + 6 for button in buttons]
    right, has_room = field.right, sum(words) + sum(keys) + 4 * len(buttons) <= field.w - _LOG
    for (label, key, action, refusal, is_on, tip), width, more in zip(buttons, words, keys, strict=True):
        place = FRect(0, 0, width + more * has_room, 28).move_to(bottomright=(right, field.bottom))
        tip = f"{label}\n{sentence(refusal)}" if refusal else tip
        canvas.button(label, place, action, key=key * has_room, chosen=is_on, enabled=not refusal, tip=tip)
        right = place.x - 4


def draw_advice_line(canvas: Canvas, field: FRect, director: Director, coach: Coach) -> None:
    box, width = FRect(0, field.bottom - HEIGHT + 2, 0, 24), field.w - _LOG - 20
    words, is_loud = _words(canvas, director, coach), bool(director.thinker or director.encore)
    if not words:
        return
    box = box.move_to(w=min(canvas.measure(words, 12 + is_loud, is_loud), width) + 20).move_to(right=field.right)
    canvas.box(box, theme.TIP, theme.GOLD if director.encore else theme.EDGE if is_loud else None)
    ink = theme.TEXT if is_loud else theme.MUTED
    canvas.label(words, box.center, 12 + is_loud, ink, bold=is_loud, anchor="center", width=width + 1)
    if director.encore:
        canvas.box(FRect(box.x + 8, box.bottom - 4, (box.w - 16) * director.moment / MOMENT, 2), theme.GOLD, radius=0)


def _words(canvas: Canvas, director: Director, coach: Coach) -> str:
    if coach.is_carrying_out:
        return "The coach's plan is being carried out. Esc stops it."
    if coach.is_open:
        return "Point at a plan, or press its number, to see it. Or give any order of your own."
    if director.commander:
        return "" if director.commander.is_reading else _hint(canvas, director, director.commander)
    if director.thinker:
        return f"{director.thinker} is thinking…"
    if director.encore:
        return f"{director.encore}: click or press a key to step in"
    return "Click the ground, or press Enter, to skip." * director.animator.busy


def _hint(canvas: Canvas, director: Director, commander: Commander) -> str:
    if commander.listed:
        return f"{commander.listed.name}: pick from the list. Esc puts it back."
    if commander.armed:
        subject = director.tableau.units.get(director.subject or "")
        parts = ", or a part in the diagram" * bool(subject and subject.takes_aim)
        return f"{commander.armed.name}: click a target{parts}. Esc puts it back."
    if commander.phases.book:
        return f"Esc or {canvas.keys.label('next_target')} opens the list again."
    steps = [
        *(["an enemy to attack"] if commander.targets() else []),
        *(["a blue tile to move" + " (orange draws a free attack)" * bool(commander.risky)] if commander.reach else []),
        *(["a friend to switch"] if len(commander.actors) > 1 else []),
    ]
    clicks, wording = f"Click {', or '.join(steps)}" if steps else "", director.wording
    if wording.banded and commander.reach and commander.targets():
        return f"{clicks}; its number is {wording.reach}."
    return f"{clicks}. " * bool(clicks) + f"{canvas.keys.label('end')}: {wording.ending.lower()}."
