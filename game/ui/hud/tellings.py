"""The words that lie over the board: the box in its corner, the odds by part, notices, and the tip by the pointer."""

from functools import cached_property

from pygame import FRect

from game.board.space import Spot
from game.draw.camera import Camera
from game.engine.foresight.outlooks import Arcs
from game.engine.orders import Aimed
from game.engine.refusals import Refusal
from game.engine.showing.panels import Phases
from game.ui import theme
from game.ui.battle.commander import Commander, Offer
from game.ui.battle.director import Director
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas, Hotspot, line_height, sentence
from game.ui.hud.board import Foretold
from game.ui.hud.outlook import danger_lines, outlook_lines
from game.ui.hud.parts import draw_parts
from game.ui.hud.prospect import Prospect
from game.ui.hud.tips import Line, draw_tip, headline, preview_lines, tip_lines

_BOX = (288, 170)
"""About the room that a preview takes. It goes in whichever top corner hides fewer units."""
_PROMPT_WIDTH = 640
_WORDS_FIRST = 20
"""How much worse it is for the tip to cover the box than a figure."""


class Tellings:
    """One frame of them."""

    def __init__(
        self,
        canvas: Canvas,
        director: Director,
        camera: Camera,
        pointed: Pointed,
        told: Foretold,
        subject: str | None,
        fits_panel: bool,
    ) -> None:
        """`subject` is the unit in the side panel, and `fits_panel` says whether all about an order on it is there."""
        self._canvas, self._director, self._camera, self._pointed = canvas, director, camera, pointed
        self._told, self._subject = told, subject
        self._has_table, self._box, self._key = False, FRect(), FRect()
        self._is_in_panel = told.prospect is not None and told.prospect.target == subject
        self._is_boxed = told.prospect is not None and not (self._is_in_panel and fits_panel)

    @cached_property
    def _bodies(self) -> list[FRect]:
        """The room of each standing figure and its name, near enough."""
        scale, figures = self._canvas.scale, self._director.animator.figures.values()
        feet, tile = (
            self._camera.all_to_screen(tuple([one.at for one in figures if not one.out])),
            self._camera.tile / scale,
        )
        body = FRect(-tile * 0.35, -tile - 20, tile * 0.7, tile * 1.2 + 20)
        return [body.move(x / scale, y / scale) for x, y in feet]

    def draw_boxes(self, left: FRect | None, right: FRect) -> None:
        """Each room starts under whatever is at the top on that side. With no `left`, the log has it."""
        canvas, director, (_, prospect, _, arcs, _) = self._canvas, self._director, self._told
        commander, control = director.commander, self._pointed.control
        is_aiming = commander and (commander.is_aiming or control.startswith("part "))
        if commander and self._subject and is_aiming:
            rooms = right.move(0, 4), left and left.move(0, 8)
            self._has_table = self._draw_part_odds(rooms, commander, self._subject, control.removeprefix("part "))
        if left and (self._is_boxed or arcs) and not self._has_table:
            nooks = (left.x, left.y + 8), (right.right - _BOX[0], right.y + 6)
            nook = min(nooks, key=lambda at: len(FRect(at, _BOX).collidelistall(self._bodies)))
            if prospect and self._is_boxed:
                has_strip = self._is_in_panel and not (commander and commander.is_reading)
                lines = preview_lines(prospect.title, prospect.preview)
                self._box = draw_tip(canvas, nook, left, lines, None if has_strip else prospect.preview, (0, 0))
            elif arcs:
                self._box = draw_tip(canvas, nook, left, _arc_lines(arcs), None, (0, 0))
        if left and commander and director.shows_danger and not (arcs or self._has_table):
            self._draw_danger_key(left, commander)
        if director.notice:
            _draw_notice(canvas, (right.centerx, right.y + 6), director.notice)
        elif commander and commander.phases.prompt:
            _draw_prompt(canvas, (right.right, right.y + 2), commander.phases)

    def _draw_danger_key(self, room: FRect, commander: Commander) -> None:
        """It keeps to one corner, under any box that is there."""
        if lines := danger_lines(commander.lookout.danger()):
            is_taken = self._box and self._box.x < room.x + _BOX[0]
            corner = room.x, self._box.bottom + 4 if is_taken else room.y + 8
            self._key = draw_tip(self._canvas, corner, room, lines, None, (0, 0))

    def _draw_part_odds(self, rooms: tuple[FRect, FRect | None], commander: Commander, target: str, lit: str) -> bool:
        """Returns whether there were any."""
        offer = commander.on_unit(target) if target in commander.targets() else None
        if not (isinstance(offer, Offer) and offer.action and (parts := commander.lookout.parts(offer.order))):
            return False
        aim = offer.order.aim if isinstance(offer.order, Aimed) else ""
        title = f"{offer.action.name} on {target}, " + ("aimed at each part" if aim else "part by part")
        figures, canvas = self._director.animator.figures, self._canvas
        fighters = [
            canvas.from_pixel(self._camera.to_screen(figures[unit].centre)) for unit in (commander.unit, target)
        ]
        warnings = commander.preview(offer.order).warnings
        draw_parts(canvas, *rooms, fighters, title, parts, lit or aim, warnings)
        return True

    def draw_tip(self, field: FRect, cursor: Spot | None, avoid: list[FRect]) -> None:
        canvas, prospect = self._canvas, self._told.prospect
        if self._has_table and not canvas.hovered():
            return
        near = canvas.from_pixel(self._camera.to_screen(cursor)) if cursor else canvas.mouse
        is_brief = bool(prospect and self._is_in_panel and (self._is_boxed or prospect.preview.merit is not None))
        if near and (
            lines := _tip(None if cursor else canvas.hovered(), self._director, self._pointed, self._told, is_brief)
        ):
            words = [*avoid, self._box, self._key, *self._cage()]
            draw_tip(canvas, near, field, lines, avoid=[*self._bodies, *words * _WORDS_FIRST])

    def _cage(self) -> list[FRect]:
        """The block that stops a shot."""
        block, tile = self._told.blocker, self._camera.tile / self._canvas.scale
        middle = block and self._canvas.from_pixel(self._camera.to_screen(block))
        return [FRect(0, 0, tile, tile).move_to(center=middle).move(0, tile / 4)] if middle else []


def _tip(hotspot: Hotspot | None, director: Director, pointed: Pointed, told: Foretold, is_brief: bool) -> list[Line]:
    if hotspot:
        return tip_lines(hotspot.tip)
    if director.commander and director.commander.listed:
        return []
    lines = _order_tip(told.prospect, is_brief) if told.prospect else _pointer_tip(director, pointed, told.offer)
    if told.blocker:
        lines.append(Line(f"The block at {told.blocker.x},{told.blocker.y} stops a straight shot.", theme.DANGER))
    return [*lines, *(outlook_lines(told.outlook) if told.outlook else ())]


def _arc_lines(arcs: Arcs) -> list[Line]:
    return [Line("Gold rings are the fan, and dark crosses the blind sides.", theme.GOLD, 13, True), Line(arcs.legend)]


def _order_tip(prospect: Prospect, is_brief: bool) -> list[Line]:
    """As little as will do, since it covers the board."""
    preview = prospect.preview
    warnings = [Line(warning, theme.DANGER, bold=True) for warning in preview.warnings]
    if not prospect.offer.action:
        return [Line(words.partition(" (")[0], theme.DANGER, bold=True) for words in preview.warnings]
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
