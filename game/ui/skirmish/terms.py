"""The column of a skirmish's terms: ruleset, map, goal, turns, region and options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.english import counted
from game.engine.goals import GoalKind
from game.play.skirmishing.aims import ROUNDS, Aim
from game.play.skirmishing.skirmish import ROUND_LIMITS, Skirmish
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets import chooser, grid, heading, stepper, switch, tick_box

_ROW, _PITCH, _LEAD = 30, 35, 86
Step = Callable[[int], object]


def draw_terms(canvas: Canvas, room: FRect, skirmish: Skirmish, step_map: Step, step_rules: Step | None) -> None:
    top = room.y
    if step_rules:
        stepper(canvas, "ruleset", _row(canvas, room, top, "Ruleset"), skirmish.rules.title, step_rules)
        top += _PITCH
    stepper(canvas, "map", _row(canvas, room, top, "Map"), skirmish.field.name, step_map)
    top = _draw_goal(canvas, room, top + _PITCH + 6, skirmish)

    heading(canvas, "Rules", room.x, top)
    top += 18
    if len(skirmish.rules.turn_orders) > 1:
        orders = {order: order.title() for order in skirmish.rules.turn_orders}
        row = _row(canvas, room, top, "Turns")
        switch(canvas, "turns", row, orders, skirmish.turn_order, partial(setattr, skirmish, "turn_order"))
        top += _PITCH
    if skirmish.rules.regions:
        own = skirmish.field.map.properties.get("region") or "none"
        regions = {"": f"The map's: {own}", **{region: region.capitalize() for region in skirmish.rules.regions}}
        row = _row(canvas, room, top, "Region")
        chooser(canvas, "region", row, regions, skirmish.region, partial(setattr, skirmish, "region"))
        top += _PITCH
    limits = {limit: f"After {limit} rounds" if limit else "Never" for limit in ROUND_LIMITS}
    row = _row(canvas, room, top, "A draw")
    chooser(canvas, "limit", row, limits, skirmish.round_limit, partial(setattr, skirmish, "round_limit"))
    top += _PITCH + 2
    _draw_options(canvas, FRect(room.x, top, room.w, room.bottom - top), skirmish)


def _row(canvas: Canvas, room: FRect, top: float, lead: str) -> FRect:
    """Name a row, and give the room for its control."""
    canvas.label(lead, (room.x, top + _ROW / 2), 14, theme.MUTED, bold=True)
    return FRect(room.x + _LEAD, top, room.w - _LEAD, _ROW)


def _draw_goal(canvas: Canvas, room: FRect, top: float, skirmish: Skirmish) -> float:
    """It is as tall whatever the goal, so that no control below moves from under the mouse."""
    aim, choose = skirmish.aim, partial(setattr, skirmish, "aim")
    heading(canvas, "Goal", room.x, top)
    kinds = FRect(room.x, top + 18, room.w, 2 * _ROW + 4)
    for cell, kind in zip(grid(kinds, 3, 2), GoalKind, strict=True):
        usual = Aim.usual(kind, skirmish.squads[0].side)
        label = "Defeat all" if kind is GoalKind.DEFEAT else kind.title()
        canvas.button(f"goal {kind}", cell, partial(choose, usual), label, chosen=kind is aim.kind)
    top = kinds.bottom + 5
    left, right = grid(FRect(room.x, top, room.w, _ROW), 2, 1)
    if len(takers := aim.takers(skirmish.squads)) > 1:
        sides = {side: f"For {side or 'any side'}" for side in takers}
        chooser(canvas, "taker", left, sides, aim.side, lambda side: choose(replace(aim, side=side)))
    if aim.kind in ROUNDS:
        counts = {count: counted(count, "round") for count in ROUNDS[aim.kind]}
        chooser(canvas, "rounds", right, counts, aim.rounds, lambda count: choose(replace(aim, rounds=count)))
    inset = _PITCH if len(takers) > 1 else 2
    canvas.paragraph(aim.sentence(skirmish.goals)[:100], (room.x, top + inset), room.w, 13, theme.MUTED)
    return top + _PITCH + 42


def _draw_options(canvas: Canvas, room: FRect, skirmish: Skirmish) -> None:
    options = skirmish.rules.options
    rows = -(-len(options) // 2)
    cells = grid(room.move_to(h=min(room.h, rows * (_ROW + 2))), 2, max(rows, 1), 2)
    for cell, option in zip(cells, options, strict=False):
        flip = partial(skirmish.options.symmetric_difference_update, {option})
        words, meaning = (
            option.replace("_", " ").replace("armor", "armour").capitalize(),
            dict(skirmish.rules.option_help).get(option),
        )
        hovered = canvas.hotspot(f"option {option}", cell, flip, f"{words}\n{meaning}" if meaning else "")
        on = option in skirmish.options
        left = tick_box(canvas, (cell.x + 1, cell.centery), on, hovered)
        canvas.label(words, (left, cell.centery), 13, theme.TEXT if on else theme.MUTED, width=cell.w - 26)
