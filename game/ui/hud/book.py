"""A book of actions, such as spells: each with its cost, its effect and what stands in its way, all at one glance."""

from functools import partial

from pygame import FRect

from game.draw.ink import blend
from game.draw.scene import side_colours
from game.engine.showing.panels import Action
from game.ui import theme
from game.ui.battle.commander import Commander
from game.ui.battle.director import Director
from game.ui.canvas import Canvas, sentence

_WIDTH, _GAP, _PADDING, _HEADING = 284, 3, 8, 30
_NAME, _LINE = 17, 12
_COST = 26


def draw_book(canvas: Canvas, room: FRect, director: Director, commander: Commander) -> None:
    """It fills the room from the bottom right, in as few columns as will do, and squeezes its rows only at the last."""
    actions, inner = commander.actions, room.inflate(-2 * _PADDING, -_HEADING - _PADDING)
    for across in range(1, max(1, int(inner.w / (_WIDTH * 0.84))) + 1):
        rows, width = -(-len(actions) // across), min(_WIDTH, (inner.w + _GAP) / across)
        needs = [_NAME + _GAP + 2 + _LINE * max(1, len(_help(canvas, action, width - _GAP))) for action in actions]
        if (height := max(sum(needs[first : first + rows]) for first in range(0, len(needs), rows))) <= inner.h:
            break
    squeeze = min(1, inner.h / height)
    box = FRect(0, 0, across * width - _GAP + 2 * _PADDING, height * squeeze + _HEADING + _PADDING - _GAP)
    box.bottomright = room.bottomright
    canvas.hotspot("book", box)
    canvas.box(box, theme.TIP[:3], theme.GOLD, 8)
    fold = FRect(box.right - _PADDING - 76, box.y + 4, 76, 22)
    canvas.button(
        "Fold",
        fold,
        partial(setattr, commander, "is_folded", True),
        key=canvas.keys.label("next_target"),
        tip="See the whole board.",
    )
    heading = commander.phases.book
    canvas.label(heading, (box.x + _PADDING + 2, fold.centery), 13, theme.GOLD, bold=True, width=fold.x - box.x - 12)
    for index, action in enumerate(actions):
        along, top = index // rows, box.y + _HEADING + sum(needs[index - index % rows : index]) * squeeze
        rect = FRect(box.x + _PADDING + along * width, top, width - _GAP, needs[index] * squeeze - _GAP)
        _draw_page(canvas, rect, action, canvas.keys.numbered(index), director, index == commander.entry)


def _help(canvas: Canvas, action: Action, width: float) -> tuple[str, ...]:
    return canvas.wrap(action.help, width - _COST - 12, 10)


def _draw_page(canvas: Canvas, rect: FRect, action: Action, key: str, director: Director, is_at: bool) -> None:
    usable, left = bool(action.orders), rect.x + _COST + 9
    lines = _help(canvas, action, rect.w)
    fitting = max(1, int((rect.h - _NAME) / _LINE))
    tip = action.help if len(lines) > fitting else ""
    canvas.hotspot(action.name, rect, partial(director.press, action), tip)
    fill = theme.BUTTON_OFF if not usable else theme.BUTTON_HOVER if is_at else theme.BUTTON
    canvas.box(rect, fill, theme.TEXT if is_at else theme.EDGE if usable else None, 5)
    _draw_cost(canvas, FRect(rect.x + 4, rect.y + 4, _COST, min(_COST, rect.h - 8)), action)

    corner, ink = (key, theme.MUTED) if usable else (sentence(action.refusal)[:-1], theme.DANGER)
    end = canvas.label(corner, (rect.right - 6, rect.y + 10), 10, ink, anchor="midright", width=rect.w * 0.42)
    name_ink = theme.TEXT if usable else theme.MUTED
    canvas.label(action.name, (left, rect.y + 10), 12, name_ink, bold=True, width=end.x - left - 2)
    shown = [*lines[: fitting - 1], " ".join(lines[fitting - 1 :])]
    for number, line in enumerate(shown):
        at, ink = (left, rect.y + _NAME + 5.5 + number * _LINE), blend(name_ink, theme.FAINT, 0.3)
        canvas.label(line, at, 10, ink, width=rect.right - left - 2)


def _draw_cost(canvas: Canvas, rect: FRect, action: Action) -> None:
    """A second colour is the rim."""
    colours = [blend(colour, theme.WELL, 0.3) for colour in side_colours(action.colours).values()] or [theme.WELL]
    canvas.box(rect, colours[-1], theme.EDGE, 6)
    canvas.box(rect.inflate(-7, -7), colours[0], radius=4)
    canvas.label(action.cost, rect.center, 14, bold=True, anchor="center")
    if not action.orders:
        canvas.box(rect, (*theme.BUTTON_OFF, 110), radius=6)
