"""Lays out and draws the battle screen."""

from collections.abc import Sequence
from typing import Protocol

from pygame import FRect

from game.board.space import Spot
from game.draw.camera import Camera
from game.draw.scene import Figure, Point
from game.engine.orders import Aimed
from game.engine.outlooks import Arcs
from game.engine.panels import Phases
from game.engine.refusals import Refusal
from game.play.match import HUMAN
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, Hotspot, below, line_height, sentence
from game.ui.coach import Coach
from game.ui.commander import Commander, Offer
from game.ui.director import Director
from game.ui.foresight import turn_for
from game.ui.hud import corner, panel
from game.ui.hud.board import Foretold, draw_board, foretell
from game.ui.hud.corner import Button, draw_advice_line, draw_buttons
from game.ui.hud.log import LogBox
from game.ui.hud.outlook import outlook_lines
from game.ui.hud.parts import draw_parts
from game.ui.hud.prospect import Prospect, board_scene
from game.ui.hud.ribbon import draw_top
from game.ui.hud.tips import Line, draw_tip, headline, preview_lines, tip_lines
from game.ui.hud.viewfinder import draw_viewfinder
from game.ui.lens import Lens
from game.ui.pointer import Pointed
from game.ui.tableau import Tableau

_MARGIN, _TOP = 10, 80
_BOX = (288, 170)
"""About the room that a preview takes. It goes in whichever top corner hides fewer units."""
_MOST_GOALS, _GOAL_WIDTH, _PROMPT_WIDTH = 6, 340, 640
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
    lens, director, coach, log, cursor = screen.lens, screen.director, screen.coach, screen.log, screen.cursor
    tableau, commander, camera = director.present, director.commander, lens.camera
    field, told = field_of(canvas), foretell(director, pointed)
    side_panel = FRect(field.right + _MARGIN, _MARGIN, panel.WIDTH, canvas.area.h - 2 * _MARGIN)
    focus, prospect = tableau.figures.get(tableau.actor or director.subject or ""), told.prospect
    lens.frame(
        canvas, viewport_of(canvas, camera.top_down), tableau.board, focus and focus.centre, field_of_battle(director)
    )
    tags = draw_board(canvas, app, lens, director, coach, pointed._replace(spot=cursor or pointed.spot), told)

    ghost = prospect and turn_for(prospect.offer.order, prospect.preview, tableau.clock, prospect.title)
    heading = FRect(field.x, _MARGIN, field.w, _TOP)
    status, bars = _status(director), sum(turn.since is not None for turn in tableau.turns) + bool(ghost)
    ribbon_bottom = app.layers.draw(
        canvas,
        "ribbon",
        FRect(0, 0, field.right + 4, _TOP + 20 * bars),
        (director, tableau.clock, tableau.turns, tableau.actor, _faces(tableau), status, ghost),
        lambda layer: draw_top(layer, heading, tableau, status, director.look_at, ghost),
    )
    top, under_ribbon = draw_goals(canvas, field.move(0, -8), tableau.goals), max(field.y, ribbon_bottom)
    under_ribbon = screen.reserved.bottom if screen.reserved else under_ribbon
    draw_buttons(canvas, field, buttons)
    draw_advice_line(canvas, field, director, coach)
    figures = board_scene(director).figures
    finder = draw_viewfinder(
        canvas, (field.right, field.bottom - corner.HEIGHT - 2), app, lens, tableau.board, figures, paced=True
    )
    entries = director.animator.log
    lines_shown = None if log.is_open else (log, log.back, len(entries), entries[-8:])
    app.layers.draw(canvas, "log", log.box(field), lines_shown, lambda layer: log.draw(layer, field, entries))

    target = prospect.target if prospect else None
    subject = next((unit for unit in (pointed.unit, target) if unit in tableau.units), director.subject)
    considered = prospect.offer if prospect and target == subject else None
    preview, outlook = prospect and prospect.preview, told.outlook if pointed.spot else None
    is_plain = not (coach.is_open or (commander and (commander.listed or commander.is_reading)))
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
    is_told = app.layers.draw(
        canvas,
        "panel",
        side_panel,
        facts if is_plain else None,
        lambda layer: panel.Panel(layer, director, preview, coach, outlook).draw(
            side_panel, subject, considered, camera
        ),
    )
    screen.draw_beside(canvas)
    if director.encore:
        for rect in (heading, side_panel):
            canvas.hotspot("stepping in", rect, director.step_in)

    is_boxed = prospect is not None and not (considered and is_told) and not log.is_open
    is_aiming = bool(commander and (commander.is_aiming or pointed.control.startswith("part ")))
    bodies, nooks = _bodies(canvas, camera, figures), [(field.x, top + 8), (field.right - _BOX[0], under_ribbon + 6)]
    nook = min(nooks[: 2 - is_aiming], key=lambda at: len(FRect(at, _BOX).collidelistall(bodies)))
    if prospect and is_boxed:
        is_in_panel = considered and not (commander and commander.is_reading)
        odds = None if is_in_panel else prospect.preview  # the panel has the strip for its own subject
        draw_tip(canvas, nook, field, preview_lines(prospect.title, prospect.preview), odds, (0, 0))
    elif told.arcs and not log.is_open:
        draw_tip(canvas, nook, field, _arc_lines(told.arcs), None, (0, 0))
    if commander and subject and is_aiming:
        _draw_part_odds(
            canvas, below(field, under_ribbon + 4), commander, subject, pointed.control.removeprefix("part ")
        )
    if director.notice:
        _draw_notice(canvas, (field.centerx, under_ribbon + 6), director.notice)
    elif commander and commander.phases.prompt:
        _draw_prompt(canvas, (field.right, under_ribbon + 2), commander.phases)
    near = canvas.from_pixel(camera.to_screen(cursor)) if cursor else canvas.mouse
    is_brief = bool(prospect and considered and (is_boxed or prospect.preview.merit is not None))
    if near and (lines := _tip(None if cursor else canvas.hovered(), director, pointed, told, is_brief)):
        draw_tip(canvas, near, field, lines, avoid=[*tags, *director.animator.rolls.boxes, *bodies, finder])


def _faces(tableau: Tableau) -> list[object]:
    return [(unit.colour, unit.side, unit.card.look) for unit in tableau.units.values()]


def _bodies(canvas: Canvas, camera: Camera, figures: Sequence[Figure]) -> list[FRect]:
    """The room of each standing figure and its name, near enough."""
    tile = camera.tile / canvas.scale
    feet = (canvas.from_pixel(camera.to_screen(figure.centre)) for figure in figures if not figure.out)
    return [FRect(x - tile * 0.35, y - tile - 20, tile * 0.7, tile * 1.2 + 20) for x, y in feet]


def _tip(hotspot: Hotspot | None, director: Director, pointed: Pointed, told: Foretold, is_brief: bool) -> list[Line]:
    if hotspot:
        return tip_lines(hotspot.tip)
    if director.commander and director.commander.listed:
        return []
    lines = _order_tip(told.prospect, is_brief) if told.prospect else _pointer_tip(director, pointed, told.offer)
    if told.blocker:
        lines.append(Line(f"The block at {told.blocker.x},{told.blocker.y} is in the way.", theme.DANGER))
    return [*lines, *(outlook_lines(told.outlook) if told.outlook else ())]


def _arc_lines(arcs: Arcs) -> list[Line]:
    return [Line("Gold rings are the fan, and dark crosses the blind sides.", theme.GOLD, 13, True), Line(arcs.legend)]


def _draw_part_odds(canvas: Canvas, room: FRect, commander: Commander, target: str, hovered: str) -> None:
    offer = commander.on_unit(target) if target in commander.targets() else None
    if isinstance(offer, Offer) and offer.action and (parts := commander.lookout.parts(offer.order)):
        aim = offer.order.aim if isinstance(offer.order, Aimed) else ""
        title = f"{offer.action.name} on {target}, " + ("aimed at each part" if aim else "part by part")
        draw_parts(canvas, room.topright, room.bottom, title, parts, hovered or aim)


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


def _order_tip(prospect: Prospect, is_brief: bool) -> list[Line]:
    """As little as will do, since it covers the board."""
    preview = prospect.preview
    warnings = [Line(warning, theme.DANGER, bold=True) for warning in preview.warnings]
    if not prospect.offer.action:
        return []  # the box in the corner has all that
    if is_brief:
        return [
            *[Line(prospect.offer.action.name, theme.TEXT, bold=True)] * (preview.merit is not None),
            *(Line(odds, theme.GOLD, 12, True) for odds in preview.headline.split(", ")),
            *warnings * preview.is_lost,
        ]
    return [Line(prospect.title, theme.TEXT), headline(preview), *warnings]


def _pointer_tip(director: Director, pointed: Pointed, offer: Offer | Refusal | None) -> list[Line]:
    lines = []
    if unit := director.tableau.units.get(pointed.unit or ""):
        facing = f", facing {unit.facing}" * director.tableau.has_facing
        lines.append(Line(f"{unit.id}, {unit.title}{facing}", theme.TEXT, bold=True))
    elif spot := pointed.spot:
        lines.append(Line(f"{spot}: {director.tableau.board.terrain(spot)}", theme.MUTED))
    if isinstance(offer, Refusal) and (pointed.unit or (director.commander and director.commander.armed)):
        lines.append(Line(sentence(offer.text)))
    return lines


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


def _draw_prompt(canvas: Canvas, topright: tuple[float, float], phases: Phases) -> None:
    """One that interrupts is louder, since the player was not expecting to be asked."""
    box = FRect(0, 0, min(canvas.measure(phases.prompt, 14, True), _PROMPT_WIDTH) + 30, 34).move_to(topright=topright)
    canvas.box(box, *((theme.INTERRUPTION, theme.RANGE) if phases.interrupts else (theme.TIP, theme.GOLD)))
    canvas.label(phases.prompt, box.center, 14, bold=True, anchor="center", width=_PROMPT_WIDTH + 2)


def _draw_notice(canvas: Canvas, midtop: tuple[float, float], notice: str) -> None:
    rows = canvas.wrap(sentence(notice), 620)
    width = max(canvas.measure(row) for row in rows)
    box = FRect(0, 0, width + 30, len(rows) * line_height(13) + 16).move_to(midtop=midtop)
    canvas.box(box, theme.TIP, theme.DANGER)
    canvas.paragraph(sentence(notice), (box.x + 15, box.y + 8), 620)
