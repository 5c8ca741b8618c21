"""Lays out and draws the battle screen."""

from collections.abc import Callable, Collection, Mapping

from pygame import FRect

from game.board.space import Spot
from game.draw.painter import Painter
from game.draw.scene import Mark, Scene
from game.engine.orders import Aimed
from game.engine.panels import Preview
from game.engine.refusals import Refusal
from game.play.match import HUMAN
from game.ui import theme
from game.ui.canvas import Canvas, line_height, sentence
from game.ui.commander import Commander, Offer
from game.ui.director import Director
from game.ui.hud import panel
from game.ui.hud.log import LogBox
from game.ui.hud.ribbon import draw_top
from game.ui.hud.tips import Line, draw_tip, preview_lines
from game.ui.pointer import Lens, Pointed

_MARGIN, _TOP = 10, 80
_MOST_GOALS, _GOAL_WIDTH = 6, 340
_TOP_VIEW_CLEARANCE = 130  # the top view fills its corners, so it is kept clear of the log


def board_scene(director: Director, targets: Collection[str] | None = None) -> Scene:
    """The board and its figures, with no marks. The targets are those in range now, unless others are given."""
    commander, actor = director.commander, director.tableau.actor
    if targets is None:
        targets = commander.targets() if commander else []
    scenery, standing = director.tableau.scenery, director.animator.figures
    ghosts = [ghost for ghost in scenery.figures if ghost.id not in standing]
    figures = [figure._replace(active=unit == actor, targeted=unit in targets) for unit, figure in standing.items()]
    return scenery._replace(board=director.animator.board, figures=[*ghosts, *figures])


def draw_screen(
    canvas: Canvas,
    painter: Painter,
    lens: Lens,
    director: Director,
    log: LogBox,
    pointed: Pointed,
    cursor: Spot | None,
    buttons: Mapping[tuple[str, str], Callable[[], object]],
) -> None:
    """`buttons` are by label and key."""
    tableau, commander, camera = director.tableau, director.commander, lens.camera
    side_panel = FRect(canvas.area.right - panel.WIDTH - _MARGIN, _MARGIN, panel.WIDTH, canvas.area.h - 2 * _MARGIN)
    field = FRect(_MARGIN, _TOP, side_panel.x - 2 * _MARGIN, canvas.area.h - _TOP - _MARGIN)
    viewport = field.move_to(h=field.h - (_TOP_VIEW_CLEARANCE if camera.top_down else 30))
    focus = tableau.figures.get(director.subject or "")
    lens.frame(canvas.pixels(viewport), tableau.board, focus and focus.centre)

    offer = _offer(commander, pointed) if commander else None
    preview = commander.preview(offer.order) if commander and isinstance(offer, Offer) else None
    scene = board_scene(director, preview.targets if preview and preview.path else None)
    marks = _marks(commander, preview, cursor or pointed.spot)
    painter.paint(canvas.surface, camera, scene._replace(marks=marks, path=preview.path if preview else ()))
    director.animator.draw(canvas, camera, painter)

    draw_top(canvas, FRect(field.x, _MARGIN, field.w, _TOP), tableau, _status(director), director.look_at)
    top = _draw_goals(canvas, field.move(0, -8), tableau.goals)
    subject = pointed.unit if pointed.unit in tableau.units else director.subject
    panel.Panel(canvas, director).draw(side_panel, subject, camera.top_down)
    corner = FRect(field.right - 104, field.bottom - 28, 104, 28)
    for (label, key), action in reversed(list(buttons.items())):
        canvas.button(label, corner, action, key=key)
        corner = corner.move(-108, 0)
    if commander:
        _draw_hint(canvas, (field.right, field.bottom - 42), _hint(commander))
    if isinstance(offer, Offer) and preview and not pointed.unit:  # for a unit, the panel says all this
        draw_tip(
            canvas, (field.x, top + 8), field, preview_lines(_title(offer), preview), preview.chances, offset=(0, 0)
        )
    log.draw(canvas, field, director.animator.log)
    if director.notice:
        _draw_notice(canvas, field, director.notice)

    near = canvas.from_pixel(camera.to_screen(cursor)) if cursor else canvas.mouse
    hotspot = None if cursor else canvas.hovered()
    if hotspot:
        lines = [Line(words, theme.DANGER if n else theme.TEXT) for n, words in enumerate(hotspot.tip.splitlines())]
    else:
        lines = _pointer_tip(director, pointed, offer, preview)
    if near and lines:
        draw_tip(canvas, near, field, lines)


def _offer(commander: Commander, pointed: Pointed) -> Offer | Refusal | None:
    if pointed.unit and commander.is_target(pointed.unit):
        return commander.on_unit(pointed.unit)
    return commander.on_tile(pointed.spot) if pointed.spot else None


def _marks(commander: Commander | None, preview: Preview | None, pointed: Spot | None) -> list[Mark]:
    marks: dict[Spot, Mark] = {}
    if commander and commander.armed:
        marks = {spot: Mark(spot, theme.RANGE) for spot in commander.armed.area}
    elif commander:
        marks = {spot: Mark(spot, theme.REACH, left) for spot, left in commander.reach.items()}
    if preview:
        marks |= {spot: Mark(spot, theme.BLAST, strong=True) for spot in preview.area}
    if pointed:
        marks[pointed] = marks.get(pointed, Mark(pointed, theme.CURSOR))._replace(strong=pointed in marks)
    return list(marks.values())


def _title(offer: Offer) -> str:
    order = offer.order
    if offer.action and isinstance(order, Aimed):
        return f"{offer.action.name} on {order.target}" + (f"'s {order.aim}" if order.aim else "")
    return f"{order.verb().title()} to {order.arguments()}"


def _pointer_tip(
    director: Director, pointed: Pointed, offer: Offer | Refusal | None, preview: Preview | None
) -> list[Line]:
    """As little as will do, since it covers the board."""
    if isinstance(offer, Offer) and preview:
        warnings = [Line(warning, theme.DANGER, bold=True) for warning in preview.warnings]
        if not offer.action:
            return warnings
        return [Line(_title(offer), theme.TEXT), Line(preview.headline, theme.GOLD, 15, True), *warnings]
    lines = []
    if unit := director.tableau.units.get(pointed.unit or ""):
        lines.append(Line(f"{unit.id}, {unit.side} {unit.name}, facing {unit.facing}", theme.TEXT, bold=True))
    elif spot := pointed.spot:
        lines.append(Line(f"{spot}: {director.tableau.board.terrain(spot)}", theme.TEXT, bold=True))
    if isinstance(offer, Refusal) and pointed.unit:
        lines.append(Line(sentence(offer.text)))
    return lines


def _status(director: Director) -> str:
    side = director.tableau.side
    if side is None:
        return "The battle is over"
    return f"{side.title()} to move" if director.match.seats[side] == HUMAN else f"{side.title()} (AI) moves"


def _hint(commander: Commander) -> str:
    if commander.armed:
        return f"{commander.armed.name}: click a target, or a part in the diagram. Esc puts it back."
    steps = [
        *(["an enemy to attack"] if commander.targets() else []),
        *(["a blue tile to move"] if commander.reach else []),
        *(["a friend to switch"] if len(commander.actors) > 1 else []),
    ]
    return (f"Click {', or '.join(steps)}. " if steps else "") + "Space ends the move."


def _draw_goals(canvas: Canvas, field: FRect, goals: list[str]) -> float:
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


def _draw_notice(canvas: Canvas, field: FRect, notice: str) -> None:
    rows = canvas.wrap(sentence(notice), 620)
    width = max(canvas.measure(row) for row in rows)
    box = FRect(0, 0, width + 30, len(rows) * line_height(13) + 16).move_to(midtop=(field.centerx, field.y + 6))
    canvas.box(box, theme.TIP, theme.DANGER)
    canvas.paragraph(sentence(notice), (box.x + 15, box.y + 8), 620)
