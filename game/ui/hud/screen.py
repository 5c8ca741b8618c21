"""Lays out and draws the battle screen."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Protocol

from pygame import FRect

from game.board.space import Spot
from game.draw.backdrop import backdrop
from game.draw.camera import Camera
from game.draw.scene import Point
from game.play.match import HUMAN
from game.ui import theme
from game.ui.app import App
from game.ui.battle.coach import Coach
from game.ui.battle.director import Director
from game.ui.battle.pointer import Pointed
from game.ui.battle.ribbon_clock import turn_for
from game.ui.battle.tableau import Tableau
from game.ui.canvas import Canvas, below
from game.ui.hud import corner, panel
from game.ui.hud.board import Foretold, draw_board, foretell
from game.ui.hud.corner import Button, draw_advice_line, draw_buttons
from game.ui.hud.log import LogBox
from game.ui.hud.prospect import Prospect, board_scene
from game.ui.hud.ribbon import draw_top
from game.ui.hud.tellings import Tellings
from game.ui.hud.viewfinder import draw_viewfinder
from game.ui.hud.windups import draw_windups
from game.ui.lens import Lens

_MARGIN, _TOP = 10, 80
_MOST_GOALS, _GOAL_WIDTH = 6, 340
_TOP_VIEW_CLEARANCE = 130  # the top view fills its corners, so it is kept clear of the log


class Screen(Protocol):
    lens: Lens
    director: Director
    coach: Coach
    log: LogBox
    cursor: Spot | None
    reserved: FRect | None

    def draw_beside(self, canvas: Canvas) -> None: ...


def draw_screen(canvas: Canvas, app: App, screen: Screen, pointed: Pointed, buttons: Sequence[Button]) -> None:
    lens, director, coach, field = screen.lens, screen.director, screen.coach, field_of(canvas)
    tableau, told = director.present, foretell(director, pointed)
    focus, crowd = tableau.figures.get(tableau.actor or director.subject or ""), field_of_battle(director)
    lens.frame(canvas, viewport_of(canvas, lens.camera.top_down), tableau.board, focus and focus.centre, crowd)
    canvas.surface.set_clip((0, 0, canvas.pixels(_sidebar(canvas)).x, canvas.surface.height))
    tags = draw_board(canvas, app, lens, director, coach, pointed._replace(spot=screen.cursor or pointed.spot), told)
    canvas.surface.set_clip(None)

    under_ribbon = _draw_ribbon(canvas, app, director, tableau, told.prospect)
    under_goals = draw_goals(canvas, field.move(0, -8), tableau.goals)
    finder = _draw_foot(canvas, app, screen, buttons)
    subject, told_in_panel = _draw_panel(canvas, app, screen, tableau, pointed, told)
    screen.draw_beside(canvas)
    if director.encore:
        for rect in (FRect(field.x, _MARGIN, field.w, _TOP), _sidebar(canvas)):
            canvas.hotspot("stepping in", rect, director.step_in)

    tellings = Tellings(canvas, director, lens.camera, pointed, told, subject, told_in_panel)
    right = below(field, screen.reserved.bottom if screen.reserved else under_ribbon)
    tellings.draw_boxes(None if screen.log.is_open else below(field, under_goals), right)
    tellings.draw_tip(field, screen.cursor, [*tags, *director.animator.rolls.boxes, finder])


def _draw_ribbon(canvas: Canvas, app: App, director: Director, tableau: Tableau, prospect: Prospect | None) -> float:
    """Returns where the room under it starts."""
    field, status = field_of(canvas), _status(director)
    ghost = prospect and turn_for(prospect.offer.order, prospect.preview, tableau.clock, prospect.title)
    bars = sum(turn.since is not None for turn in tableau.turns) + bool(ghost)
    facts = (
        director,
        tableau.clock,
        tableau.turns,
        tableau.actor,
        [(u.colour, u.card.look) for u in tableau.units.values()],
    )
    row = FRect(0, 0, field.right + 4, _TOP)

    def cells(layer: Canvas) -> list[FRect]:
        return draw_top(layer, FRect(field.x, _MARGIN, field.w, _TOP), tableau, status, director.look_at)

    def windups(layer: Canvas) -> float:
        return draw_windups(layer, columns, tableau, ghost, director.look_at)

    if not ((columns := app.layers.draw(canvas, "ribbon", row, (facts, status), cells)) and bars):
        return field.y
    room = FRect(columns[0].x - 190, 0, field.right - columns[0].x + 194, _TOP + 20 * bars)
    return app.layers.draw(canvas, "windups", room, (facts, ghost, columns), windups)


def _draw_foot(canvas: Canvas, app: App, screen: Screen, buttons: Sequence[Button]) -> FRect:
    """The buttons, the minimap and the log. Returns the minimap's room."""
    field, director, log, entries = field_of(canvas), screen.director, screen.log, screen.director.animator.log
    row, faces = (
        corner.row_of(field),
        (
            screen,
            director,
            [(button.label, button.key, button.refusal, button.is_on, button.tip) for button in buttons],
        ),
    )
    app.layers.draw(canvas, "buttons", row, faces, lambda layer: draw_buttons(layer, field, buttons))
    draw_advice_line(canvas, field, director, screen.coach)
    place, scene = (field.right, field.bottom - corner.HEIGHT - 2), board_scene(director, ())
    finder = draw_viewfinder(canvas, place, app, screen.lens, scene.board, scene.figures, paced=True)
    facts = None if log.is_open else (log, log.back, len(entries), entries[-8:])
    app.layers.draw(canvas, "log", log.box(field), facts, lambda layer: log.draw(layer, field, entries))
    return finder


def _draw_panel(
    canvas: Canvas, app: App, screen: Screen, tableau: Tableau, pointed: Pointed, told: Foretold
) -> tuple[str | None, bool]:
    """Returns the unit that it shows, and whether it had room for all about the order on that unit."""
    director, coach, camera, prospect = screen.director, screen.coach, screen.lens.camera, told.prospect
    commander, target, bar = director.commander, prospect and prospect.target, _sidebar(canvas)
    # After a move the pointer rests on the mover, who must not push a target out of the panel.
    is_held = commander and (commander.is_aiming or (pointed.unit == commander.unit and commander.targets()))
    looked_at = () if is_held and commander and not commander.armed else (pointed.unit, target)
    subject = next((unit for unit in looked_at if unit in tableau.units), director.subject)
    considered = prospect.offer if prospect and target == subject else None
    preview, outlook = prospect and prospect.preview, told.outlook if pointed.spot else None
    spills = coach.is_open or (commander and (commander.listed or commander.is_reading))
    facts = (
        tableau,
        commander and commander.mood,
        subject,
        considered,
        preview,
        outlook,
        camera.quarters,
        camera.top_down,
    )

    def draw(layer: Canvas) -> bool:
        layer.hotspot("sidebar", bar)
        layer.surface.blit(backdrop(layer.surface.size), layer.pixels(bar), layer.pixels(bar))
        return panel.Panel(layer, director, preview, coach, outlook).draw(_within(bar), subject, considered, camera)

    return subject, app.layers.draw(canvas, "panel", bar, None if spills else facts, draw, is_solid=True)


def rehearse_panels(canvas: Canvas, director: Director, camera: Camera) -> Iterator[str]:
    """Draw each unit's panel where nobody sees it, since the first costs several times as much as the next."""
    unseen, stand_in, tableau = canvas.unseen(), copy(director), director.tableau
    stand_in.commander = None
    for unit in tableau.units:
        for actor in (unit, tableau.actor):
            stand_in.tableau = tableau._replace(actor=actor)
            panel.Panel(unseen, stand_in, None).draw(_within(_sidebar(canvas)), unit, None, camera)
            yield unit


def _within(bar: FRect) -> FRect:
    return FRect(bar.right - panel.WIDTH - _MARGIN - 1, _MARGIN, panel.WIDTH, bar.h - 2 * _MARGIN - 1)


def _sidebar(canvas: Canvas) -> FRect:
    """The board is not painted under it. It runs a little past the window, so that rounding leaves no gap."""
    left = field_of(canvas).right + _MARGIN / 2
    return FRect(left, 0, canvas.area.right - left + 1, canvas.area.h + 1)


def field_of(canvas: Canvas) -> FRect:
    return FRect(_MARGIN, _TOP, canvas.area.w - panel.WIDTH - 3 * _MARGIN, canvas.area.h - _TOP - _MARGIN)


def viewport_of(canvas: Canvas, top_down: bool) -> FRect:
    """Where the board goes."""
    field = field_of(canvas)
    return field.move_to(h=field.h - (_TOP_VIEW_CLEARANCE if top_down else 30))


def field_of_battle(director: Director) -> list[Point]:
    """Where everyone is; or nothing, if some enemy may be out of sight."""
    tableau = director.tableau
    return [] if tableau.has_unseen else [each.centre for each in tableau.figures.values()]


def _status(director: Director) -> str:
    side = director.tableau.side
    if side is None:
        return "The battle is over"
    if director.is_between_rounds:
        return "A new round"
    name, seat = director.match.name_of(side), director.match.seats[side]
    return f"{name} to move" if seat == HUMAN else f"{name} ({seat} AI) moves"


def draw_goals(canvas: Canvas, field: FRect, goals: list[str]) -> float:
    """Under the title. Returns their bottom."""
    top = field.y
    for goal in goals[:_MOST_GOALS]:
        box = FRect(field.x, top, min(canvas.measure(goal, 12), _GOAL_WIDTH) + 28, 19)
        canvas.box(box, theme.PLATE)
        x, y = box.x + 11, box.centery
        canvas.polygon([(x - 4, y), (x, y - 4), (x + 4, y), (x, y + 4)], theme.GOLD)
        canvas.label(goal, (box.x + 21, y), 12, width=_GOAL_WIDTH + 2)
        top += 21
    return top
