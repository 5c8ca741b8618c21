"""The builder's three panels, and the bars of buttons above and below them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect

from game.draw.backdrop import backdrop
from game.draw.scene import Colour
from game.play.building.workshop import Workshop
from game.rules import TITLES
from game.ui import theme
from game.ui.canvas import Canvas, columns, line_height
from game.ui.widgets import chooser, panel

_WIDEST, _MIDDLE, _RIGHT, _GAP = 1560, 312, 328, 8
_GROUPS = (("New", "Random", "Open"), ("Save", "Save as", "Copy all"), ("Undo", "Redo"), ("Rules",))
_FOOT = {"Save and take": 210, "Try it on the range": 210, "Back": 110}
_KEYBOARD = 112  # the room that its button takes


class Command(NamedTuple):
    name: str
    key: str
    action: Callable[[], object]
    help: str = ""
    refusal: str = ""


class Frame(NamedTuple):
    head: FRect
    left: FRect
    middle: FRect
    right: FRect
    foot: FRect

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.surface.blit(backdrop(canvas.surface.size))
        for rect in (self.left, self.middle, self.right):
            panel(canvas, rect)

    def draw_bars(
        self,
        canvas: Canvas,
        shop: Workshop,
        commands: Mapping[str, Command],
        turn_to: Callable[[str], object] | None,
        notice: tuple[str, Colour],
    ) -> None:
        """With no `turn_to`, the ruleset is fixed."""
        head = self.head
        title = canvas.label("Builder", (head.x + 6, head.centery - 1), 30, theme.GOLD, bold=True)
        rules = FRect(title.right + 20, head.y, 230, head.h)
        if turn_to:
            chooser(canvas, "ruleset", rules, TITLES, shop.rules.name, turn_to)
        else:
            canvas.label(shop.rules.title, (rules.x, rules.centery + 3), 17, theme.MUTED, bold=True)
        left = head.right - 88 * sum(map(len, _GROUPS)) - 12 * (len(_GROUPS) - 1) + 4
        for group in _GROUPS:
            for cell, name in zip(columns(head.move_to(x=left, w=88 * len(group) - 4), len(group)), group, strict=True):
                _, key, action, about, why = commands[name]
                tip, is_due = f"{about} ({key}).\n{why}".strip(), name == "Save" and shop.is_changed
                canvas.button(name, cell, action, chosen=is_due, enabled=not why, tip=tip)
            left += 88 * len(group) + 12
        self._draw_foot(canvas, shop, commands, notice)

    def _draw_foot(
        self, canvas: Canvas, shop: Workshop, commands: Mapping[str, Command], notice: tuple[str, Colour]
    ) -> None:
        foot, names = self.foot, [name for name in _FOOT if name in commands]
        for name in names[::-1]:
            rect = foot.move_to(x=foot.right - sum(_FOOT[each] + 6 for each in names[: names.index(name) + 1]) + 6)
            key = commands[name].key.replace("Return", "Enter")
            canvas.button(name, rect.move_to(w=_FOOT[name]), commands[name].action, key=key, chosen=name == names[0])
        left = max(foot.x + 6, _KEYBOARD + 6)
        width = foot.right - sum(_FOOT[name] + 6 for name in names) - left - 8
        words, ink = notice if notice[0] else (_standing(shop), theme.MUTED)
        lines = canvas.wrap(words, width, 12)
        for number, line in enumerate([lines[0], " ".join(lines[1:])][: len(lines)]):
            y = foot.centery + (number - (len(lines) > 1) / 2) * line_height(12)
            canvas.label(line, (left, y), 12, ink, width=width + 1)


def frame_of(canvas: Canvas) -> Frame:
    whole = canvas.area.inflate(-24, -22)
    whole = whole.inflate(min(0, _WIDEST - whole.w), 0)
    body = FRect(whole.x, whole.y + 44, whole.w, whole.h - 88)
    right = body.move_to(x=body.right - _RIGHT, w=_RIGHT)
    middle = body.move_to(x=right.x - _GAP - _MIDDLE, w=_MIDDLE)
    left = body.move_to(w=middle.x - _GAP - body.x)
    return Frame(whole.move_to(h=34), left, middle, right, whole.move_to(y=whole.bottom - 36, h=36))


def _standing(shop: Workshop) -> str:
    if shop.path is None:
        return "This character is not saved yet."
    if shop.own_path is None:
        return f"From the shipped {shop.path.name}. Saving makes a copy of your own."
    return f"{shop.path.name} has unsaved changes." if shop.is_changed else f"{shop.path.name} is saved."
