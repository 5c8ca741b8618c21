"""Lays out and draws the battle screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.board.space import Spot
from game.draw.painter import Painter
from game.draw.scene import Point
from game.engine.panels import Phases
from game.engine.refusals import Refusal
from game.play.match import HUMAN
from game.ui import theme
from game.ui.canvas import Canvas, line_height, sentence
from game.ui.coach import Coach
from game.ui.commander import Commander, Offer
from game.ui.director import Director
from game.ui.foresight import turn_for
from game.ui.hud import panel
from game.ui.hud.advice import draw_blows, with_plan
from game.ui.hud.log import LogBox
from game.ui.hud.prospect import Prospect, board_scene, marked_scene, offer_at, prospect_of
from game.ui.hud.ribbon import draw_top
from game.ui.hud.threats import draw_perils, draw_threats
from game.ui.hud.tips import Line, draw_tip, headline, preview_lines
from game.ui.pointer import Lens, Pointed
from game.ui.repeats import MOMENT

_MARGIN, _TOP = 10, 80
_MOST_GOALS, _GOAL_WIDTH, _PROMPT_WIDTH = 6, 340, 640
_TOP_VIEW_CLEARANCE = 130  # the top view fills its corners, so it is kept clear of the log


class Button(NamedTuple):
    label: str
    key: str
    action: Callable[[], object]
    refusal: str = ""


def draw_screen(
    canvas: Canvas,
    painter: Painter,
    lens: Lens,
    director: Director,
    coach: Coach,
    log: LogBox,
    pointed: Pointed,
    cursor: Spot | None,
    buttons: Sequence[Button],
) -> None:
    tableau, commander, camera = director.present, director.commander, lens.camera
    field, viewport = field_of(canvas), viewport_of(canvas, camera.top_down)
    side_panel = FRect(field.right + _MARGIN, _MARGIN, panel.WIDTH, canvas.area.h - 2 * _MARGIN)
    focus = tableau.figures.get(tableau.actor or director.subject or "")
    lens.frame(canvas.pixels(viewport), tableau.board, focus and focus.centre, field_of_battle(director))

    offer = offer_at(director, pointed)
    prospect = prospect_of(director, offer)
    if plan := coach.plan:
        painter.paint(canvas.surface, camera, with_plan(board_scene(director), plan, pointed.spot))
        draw_blows(canvas.surface, camera, plan, director.animator.figures)
        perils = [peril for step in plan.steps if step.preview for peril in step.preview.perils]
    else:
        scene = marked_scene(director, prospect and prospect.preview, cursor or pointed.spot)
        painter.paint(canvas.surface, camera, scene)
        perils = list(prospect.preview.perils) if prospect else []
    about = (tableau.actor if director.is_idle else None, pointed.unit, pointed.control.removeprefix("windup "))
    draw_threats(canvas.surface, camera, tableau.turns, director.animator.figures, about)
    draw_perils(canvas, camera, painter, perils, director.animator.figures)
    director.animator.draw(canvas, camera, painter)

    ghost = prospect and turn_for(prospect.offer.order, prospect.preview, tableau.clock, prospect.title)
    heading = FRect(field.x, _MARGIN, field.w, _TOP)
    ribbon_bottom = draw_top(canvas, heading, tableau, _status(director), director.look_at, ghost)
    top = draw_goals(canvas, field.move(0, -8), tableau.goals)
    _draw_corner(canvas, field, director, coach, buttons)
    log.draw(canvas, field, director.animator.log)

    target = prospect.target if prospect else None
    subject = next((unit for unit in (pointed.unit, target) if unit in tableau.units), director.subject)
    considered = prospect.offer if prospect and target == subject else None
    is_told = panel.Panel(canvas, director, prospect and prospect.preview, coach).draw(
        side_panel, subject, considered, camera.top_down
    )
    if director.encore:
        for rect in (heading, side_panel):
            canvas.hotspot("stepping in", rect, director.step_in)
    is_boxed = prospect is not None and not (considered and is_told) and not log.is_open
    if prospect and is_boxed:
        is_in_panel = considered and not (commander and commander.is_reading)
        odds = None if is_in_panel else prospect.preview  # the panel has the strip for its own subject
        draw_tip(canvas, (field.x, top + 8), field, preview_lines(prospect.title, prospect.preview), odds, (0, 0))
    if director.notice:
        _draw_notice(canvas, (field.centerx, max(field.y, ribbon_bottom) + 6), director.notice)
    elif commander and commander.phases.prompt:
        _draw_prompt(canvas, (field.right, max(field.y, ribbon_bottom) + 2), commander.phases)

    near = canvas.from_pixel(camera.to_screen(cursor)) if cursor else canvas.mouse
    hotspot = None if cursor else canvas.hovered()
    if hotspot:
        lines = [Line(words, theme.DANGER if n else theme.TEXT) for n, words in enumerate(hotspot.tip.splitlines())]
    elif commander and commander.listed:
        lines = []
    elif prospect:
        lines = _order_tip(
            prospect, is_brief=considered is not None and (is_boxed or prospect.preview.merit is not None)
        )
    else:
        lines = _pointer_tip(director, pointed, offer)
    if near and lines:
        draw_tip(canvas, near, field, lines)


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


def draw_buttons(canvas: Canvas, buttons: Sequence[Button]) -> None:
    """From the corner of the board leftwards."""
    field = field_of(canvas)
    right = field.right
    for label, key, action, refusal in buttons:
        width = max(canvas.measure(label, 13, True), 56 * (key == "V")) + canvas.measure(key, 10) + 26
        place = FRect(right - width, field.bottom - 28, width, 28)
        canvas.button(
            label, place, action, key=key, enabled=not refusal, tip=refusal and f"{label}\n{sentence(refusal)}"
        )
        right = place.x - 4


def _draw_corner(canvas: Canvas, field: FRect, director: Director, coach: Coach, buttons: Sequence[Button]) -> None:
    """The buttons, and over them what the player can do next."""
    draw_buttons(canvas, buttons)
    if repeating := director.repeats.units:
        tip = f"Stop repeating attacks, and be asked again for {', '.join(repeating)}."
        # It keeps its place whether or not the button for settings is there.
        place = FRect(field.right - 596, field.bottom - 28, 84, 28)
        canvas.button("Step in", place, director.stop_repeats, key="I", chosen=True, tip=tip)
    above = (field.right, field.bottom - 42)
    if coach.is_carrying_out:
        _draw_hint(canvas, above, "The coach's plan is being carried out. Esc stops it.")
    elif coach.is_open:
        _draw_hint(canvas, above, "Point at a plan, or press its number, to see it. Or give any order of your own.")
    elif director.commander and not director.commander.is_reading:
        _draw_hint(canvas, above, _hint(director, director.commander))
    elif director.thinker:
        box = FRect(0, 0, canvas.measure(words := f"{director.thinker} is thinking…", 14, True) + 28, 32)
        canvas.box(box := box.move_to(bottomright=(field.right, field.bottom - 34)), theme.TIP, theme.EDGE, 8)
        canvas.label(words, box.center, 14, bold=True, anchor="center")
    elif director.encore:
        words = f"{director.encore}: click or press a key to step in"
        box = FRect(0, 0, min(canvas.measure(words, 14, True), 560) + 28, 38)
        box.bottomright = (field.right, field.bottom - 34)
        canvas.box(box, theme.TIP, theme.GOLD, 8)
        canvas.label(words, (box.centerx, box.y + 16), 14, bold=True, anchor="center", width=561)
        canvas.box(FRect(box.x + 14, box.bottom - 9, (box.w - 28) * director.moment / MOMENT, 3), theme.GOLD, radius=0)


def _order_tip(prospect: Prospect, is_brief: bool) -> list[Line]:
    """As little as will do, since it covers the board."""
    preview = prospect.preview
    warnings = [Line(warning, theme.DANGER, bold=True) for warning in preview.warnings]
    if not prospect.offer.action:
        return [] if preview.perils else warnings  # the board shows those itself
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
        lines.append(Line(f"{spot}: {director.tableau.board.terrain(spot)}", theme.TEXT, bold=True))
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


def _hint(director: Director, commander: Commander) -> str:
    if commander.listed:
        return f"{commander.listed.name}: pick from the list. Esc puts it back."
    if commander.armed:
        subject = director.tableau.units.get(director.subject or "")
        parts = ", or a part in the diagram" * bool(subject and subject.takes_aim)
        return f"{commander.armed.name}: click a target{parts}. Esc puts it back."
    if commander.phases.book:
        return "Esc or Tab opens the list again."
    steps = [
        *(["an enemy to attack"] if commander.targets() else []),
        *(["a blue tile to move" + " (orange draws a free attack)" * bool(commander.risky)] if commander.reach else []),
        *(["a friend to switch"] if len(commander.actors) > 1 else []),
    ]
    clicks, wording = f"Click {', or '.join(steps)}" if steps else "", director.wording
    if wording.banded and commander.reach and commander.targets():
        return f"{clicks}; its number is {wording.reach}."
    return f"{clicks}. " * bool(clicks) + f"Space: {wording.ending.lower()}."


def draw_goals(canvas: Canvas, field: FRect, goals: list[str]) -> float:
    """Under the title. Returns their bottom."""
    top = field.y
    for goal in goals[:_MOST_GOALS]:
        box = FRect(field.x, top, min(canvas.measure(goal, 12), _GOAL_WIDTH) + 28, 19)
        canvas.box(box, theme.VEIL)
        x, y = box.x + 11, box.centery
        canvas.polygon([(x - 4, y), (x, y - 4), (x + 4, y), (x, y + 4)], theme.GOLD)
        canvas.label(goal, (box.x + 21, y), 12, width=_GOAL_WIDTH + 2)
        top += 21
    return top


def _draw_hint(canvas: Canvas, right: tuple[float, float], hint: str) -> None:
    box = FRect(0, 0, canvas.measure(hint, 12) + 16, 20).move_to(midright=right)
    canvas.box(box, theme.VEIL)
    canvas.label(hint, box.center, 12, theme.MUTED, anchor="center")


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
