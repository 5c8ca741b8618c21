"""The strengths on the skirmish screen: a unit's badge, how the sides compare, and the buttons that even them."""

from functools import partial
from random import Random

from pygame import FRect

from game.engine.english import listed
from game.play.skirmishing import balance
from game.play.skirmishing.skirmish import Skirmish
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.skirmish.board import COLOURS
from game.ui.widgets import grid, legible, panel

HEIGHT = 68
_WIDTH, _BUTTONS = 236, 164
_CHANCE = Random()
_TIP = (
    "Strength\nAn estimate from each unit's sheet, in which the ruleset's plain fighter is 100. "
    "It knows nothing of the map, the goal or the players."
)


def draw_strength(canvas: Canvas, top_right: tuple[float, float], strength: int, size: int) -> None:
    badge = FRect(0, 0, canvas.measure(str(strength), size) + 6, size + 3).move_to(topright=top_right)
    canvas.box(badge, theme.TIP, radius=4)
    canvas.label(str(strength), badge.center, size, theme.GOLD, anchor="center")


def draw_scales(canvas: Canvas, stage: FRect, skirmish: Skirmish) -> None:
    """In the two lower corners of the stage, which a map leaves bare."""
    box = FRect(stage.x, stage.bottom - HEIGHT, _WIDTH, HEIGHT)
    panel(canvas, box)
    canvas.hotspot("strengths", box, tip=_TIP)
    room, is_even = box.inflate(-24, -20), balance.is_even(skirmish)
    lines = canvas.wrap(balance.comparison(skirmish), room.w, 13)
    for number, line in enumerate(lines[:2]):
        middle = room.y + 14 + 15 * number - 7 * (len(lines) > 1)
        canvas.label(line, (room.x, middle), 13, theme.TEXT if is_even else theme.GOLD)
    _draw_bar(canvas, FRect(room.x, room.bottom - 12, room.w, 10), skirmish)
    _draw_buttons(canvas, FRect(stage.right - _BUTTONS, box.y, _BUTTONS, HEIGHT), skirmish, is_even)


def _draw_buttons(canvas: Canvas, room: FRect, skirmish: Skirmish, is_even: bool) -> None:
    even, fair = grid(room, 1, 2)
    lack = "" if balance.can_compare(skirmish) else "This needs two teams, and a unit on one of them."
    why_not = lack or "They are even already." * is_even
    does = "Adds, removes or swaps as few shipped units as it can. Your own characters stay."
    action = partial(balance.even_sides, skirmish, _CHANCE)
    canvas.button("Even sides", even, action, key="E", enabled=not why_not, tip=f"Even the sides\n{why_not or does}")
    sides = listed(squad.side for squad in balance.enemies_to_redraw(skirmish))
    does = f"Replaces the units of {sides} with random ones that make an even fight."
    action = partial(balance.redraw_enemies, skirmish, _CHANCE)
    canvas.button("Fair enemy", fair, action, key="F", enabled=not lack, tip=f"Draw a fair enemy\n{lack or does}")


def _draw_bar(canvas: Canvas, track: FRect, skirmish: Skirmish) -> None:
    """Each side's share of all the strength, with allies together, and a mark at each equal share."""
    teams, whole = balance.teams_of(skirmish), balance.squad_strength(skirmish, *skirmish.squads)
    canvas.box(track, theme.WELL, radius=0)
    left = track.x
    for squad in (squad for team in teams for squad in team if squad.members):
        width = track.w * balance.squad_strength(skirmish, squad) / whole
        canvas.box(track.move_to(x=left, w=width), legible(COLOURS[squad.side]), radius=0)
        left += width
    for share in range(1, len(teams)):
        canvas.box(FRect(track.x + track.w * share / len(teams) - 1, track.y - 3, 2, track.h + 6), theme.TEXT, radius=0)
