"""The referee's screen, and what each click and key on it means."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.board.space import Spot, footprint
from game.draw.scene import Mark
from game.draw.scene import Scene as BoardScene
from game.engine.components import SheetText
from game.engine.refereeing.fields import OFF, ON, Ailing, Choice, Field, Number, Switch
from game.files import home
from game.files.sheets import sheets_in, shipped_units
from game.play.match import Match
from game.ui import theme
from game.ui.app import App
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas, columns
from game.ui.hud.ribbon import draw_face
from game.ui.hud.tips import Line, draw_tip
from game.ui.hud.viewfinder import draw_viewfinder
from game.ui.keys import ARROWS, ENTER, SHIFTS
from game.ui.lens import Lens
from game.ui.referee.desk import Desk
from game.ui.referee.entry import Entry
from game.ui.referee.form import ADD, Form
from game.ui.referee.notices import draw_banner, draw_warning
from game.ui.referee.roster import Roster
from game.ui.scene import Scene
from game.ui.widgets import after, panel, tick_box

_ROSTER, _SHEET, _MARGIN = 176, 470, 10
_HELP = (
    "Click a unit to pick it, a tile to put it there, or a field to type it. "
    "By keys: Tab picks, the arrows choose a field, Q and E step it, Enter types it, F turns, and / takes an order."
)
_AFRESH = "Take a reloaded sheet as it is written. Otherwise the unit keeps its damage, and what it has spent."


class RefereeScene(Scene):
    def __init__(self, app: App, match: Match, lens: Lens, changed: Callable[[], object]) -> None:
        """`changed` is called after each edit."""
        self._app, self.match = app, match
        self.desk = Desk(match, changed)
        self.form = Form(self.desk, self._edit)
        self.lens = Lens()
        """Its own, or the player's would be left on something that they must not know of."""
        self.lens.camera.top_down = lens.camera.top_down
        self.is_covered = match.has_secrets
        self._is_afresh = self._shifted = False
        self._roster = Roster(self.desk, self._pick, self._close)

    @property
    def is_moving(self) -> bool:
        return self.lens.is_moving

    def update(self, seconds: float) -> None:
        self.lens.update(seconds)

    def take_file(self, path: Path) -> bool:
        if not self.is_covered:
            self.desk.reload(path, self._is_afresh)
        return True

    def handle(self, event: Event) -> None:
        app = self._app
        hotspot = app.canvas.hotspot_at(app.mouse) if app.mouse else None
        if self.is_covered:
            if event.type == pygame.KEYDOWN and event.key in (pygame.K_ESCAPE, *ENTER):
                self._close() if event.key == pygame.K_ESCAPE else self._uncover()
        elif event.type == pygame.MOUSEWHEEL and hotspot:
            if hotspot.rect.x < _ROSTER:
                self._roster.scroll(-event.y)
            else:
                self.form.scroll(-2 * event.y)
        elif self.lens.handle(event, app.mouse):
            self._click(event.button)
        elif event.type == pygame.TEXTINPUT and event.text.isdecimal():
            self._edit(self.form.focus, event.text)
        elif event.type == pygame.TEXTINPUT and event.text == "/":
            usages = "\n".join(kind.usage for kind in self.match.battle.rules.interventions)
            self._ask("The referee's order", usages, self.desk.order, {})
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            self._shifted = event.type == pygame.KEYDOWN
        elif event.type == pygame.KEYDOWN and not self.lens.takes(event):
            self._key(event.key, getattr(event, "mod", 0))

    def _click(self, button: int) -> None:
        spot, unit, _ = self.pointed()
        if unit:
            self.desk.pick(unit)
        elif spot and button == pygame.BUTTON_LEFT:
            self.desk.set(self.desk.fields["position"], str(spot))

    def _key(self, key: int, held: int) -> None:
        desk, form, is_back = self.desk, self.form, bool(held & pygame.KMOD_SHIFT)
        keys: dict[int, Callable[[], object]] = {
            **{arrow: partial(form.move, *way) for arrow, way in ARROWS.items()},
            **dict.fromkeys((*ENTER, pygame.K_SPACE), partial(self._edit, form.focus)),
            **dict.fromkeys((pygame.K_ESCAPE, pygame.K_F3), self._close),
            **dict.fromkeys((pygame.K_DELETE, pygame.K_BACKSPACE), self._lift),
            pygame.K_TAB: partial(self._pick, after(desk.unit, list(desk.tableau.units), -1 if is_back else 1)),
            pygame.K_q: partial(form.step, form.focus, -1),
            pygame.K_e: partial(form.step, form.focus, 1),
            pygame.K_f: partial(form.step, "facing", -1 if is_back else 1),
            pygame.K_n: self._add_ailment,
            pygame.K_r: self._reload,
            pygame.K_o: self._ask_for_a_file,
            pygame.K_t: self._switch_afresh,
        }
        if held & (pygame.KMOD_CTRL | pygame.KMOD_META):
            keys = {pygame.K_z: desk.redo if is_back else desk.undo, pygame.K_y: desk.redo}
        if key in keys:
            keys[key]()

    def _close(self) -> None:
        self._app.close(self)

    def _uncover(self) -> None:
        self.is_covered = False

    def _switch_afresh(self) -> None:
        self._is_afresh = not self._is_afresh

    def _pick(self, unit: str) -> None:
        self.desk.pick(unit)
        self.lens.follow(self.desk.tableau.figures[unit].centre)

    def _ask(self, title: str, hint: str, take: Callable[[str], bool], offers: dict[str, str], begun: str = "") -> None:
        self.lens.let_go()
        self._shifted = False
        self._app.push(Entry(self._app, title, hint, lambda line: "" if take(line) else self.desk.news, offers, begun))

    def _edit(self, name: str, begun: str = "") -> None:
        desk = self.desk
        if name == ADD:
            self._add_ailment()
        elif (field := desk.fields[name]).locked:
            desk.set(field, field.value)  # which says why not
        elif isinstance(field, Switch):
            self.form.step(name, 1)
        else:
            offers = dict.fromkeys(field.options, "") if isinstance(field, Choice) else {}
            self._ask(f"{desk.unit}'s {name}", _hint(field), partial(desk.set, field), offers, begun)

    def _lift(self) -> None:
        if isinstance(field := self.desk.fields.get(self.form.focus), Ailing):
            self.desk.set(field, OFF)

    def _add_ailment(self) -> None:
        desk = self.desk
        ailments = {name: field for name, field in desk.fields.items() if isinstance(field, Ailing)}

        def add(name: str) -> bool:
            if name not in ailments:
                desk.refuse(f"No ailment in this battle is called '{name[:60]}'; pick one from the list.")
            elif desk.set(ailments[name], ON):
                self.form.focus = name
            return not desk.is_refusal

        offers = {name: field.about for name, field in ailments.items() if not (field.is_held or field.locked)}
        hint = "Type to narrow the list. It lasts for its usual time, which you can then change."
        self._ask(f"An ailment for {desk.unit}", hint, add, offers)

    def _reload(self) -> None:
        self.desk.reload("", self._is_afresh)

    def _ask_for_a_file(self) -> None:
        rules = self.match.battle.rules
        offers = {path.name: "yours" for path in sheets_in(home.home() / home.UNITS, rules)}
        offers |= {path.name: "shipped" for path in shipped_units(rules) if path.name not in offers}
        hint = "Pick one, type or paste the path of any other, or drop its file on the window."
        self._ask(f"A sheet for {self.desk.unit}", hint, lambda name: self.desk.reload(name, self._is_afresh), offers)

    def picture(self) -> BoardScene:
        tableau = self.desk.tableau
        figures = [each._replace(active=unit == self.desk.unit) for unit, each in tableau.figures.items()]
        return tableau.scenery._replace(figures=figures)

    def pointed(self) -> Pointed:
        return self.lens.pointed(self._app, self.picture(), behind=self._shifted)

    def draw(self, canvas: Canvas) -> None:
        if self.is_covered:
            draw_warning(canvas, self._uncover, self._close)
            return
        area, desk, picture = canvas.area.inflate(-2 * _MARGIN, -2 * _MARGIN), self.desk, self.picture()
        roster, sheet = area.move_to(w=_ROSTER), FRect(area.right - _SHEET, area.y, _SHEET, area.h)
        stage = FRect(roster.right + _MARGIN, area.y, sheet.x - roster.right - 2 * _MARGIN, area.h)
        figure = desk.tableau.figures[desk.unit]
        self.lens.frame(canvas, stage.inflate(0, -100), picture.board, figure.centre)
        spot = self.pointed().spot if canvas.mouse else None
        marks = self._landing(spot) if spot else []
        self.lens.paint(self._app, canvas, picture._replace(marks=marks))
        draw_viewfinder(canvas, (stage.right, stage.bottom - 66), self._app, self.lens, picture.board, picture.figures)
        if desk.news:
            draw_banner(canvas, stage, desk.news, theme.DANGER if desk.is_refusal else theme.TEXT, "midtop")
        draw_banner(canvas, stage, _HELP, theme.MUTED, "midbottom")
        self._roster.draw(canvas, roster)
        self._draw_sheet(canvas, sheet)
        if (hovered := canvas.hovered()) and hovered.tip:
            title, *rest = hovered.tip.split("\n")
            lines = [Line(title, theme.TEXT, 13, True), *map(Line, rest)]
            draw_tip(canvas, hovered.rect.midtop, canvas.area, lines, offset=(0, hovered.rect.h + 4))

    def _landing(self, spot: Spot) -> list[Mark]:
        """The ground that the unit would cover."""
        body = footprint(spot, self.desk.tableau.figures[self.desk.unit].size)
        return [Mark(under, theme.CURSOR, f"{spot.x},{spot.y}" * (under == spot), strong=True) for under in body]

    def _draw_sheet(self, canvas: Canvas, rect: FRect) -> None:
        unit, room = self.desk.tableau.units[self.desk.unit], rect.inflate(-28, -22)
        source = self.match.battle.view().find(unit.id, SheetText)
        panel(canvas, rect, unit.colour)
        draw_face(canvas, FRect(room.topleft, (46, 46)), unit, lit=True)
        about = " · ".join(filter(None, (unit.name, unit.side, source.file if source else "")))
        canvas.label(unit.id, (room.x + 56, room.y + 12), 20, theme.GOLD, bold=True, width=room.w - 56)
        canvas.label(about, (room.x + 56, room.y + 35), 12, theme.MUTED, width=room.w - 56)
        self.form.draw(canvas, FRect(room.x, room.y + 48, room.w, room.h - 84))
        own, other, afresh = columns(FRect(room.x, room.bottom - 30, room.w, 30), 3, 6)
        tip = "Reload sheet\nRead its own file again, after you have corrected it."
        canvas.button("Reload sheet", own, self._reload, key="R", enabled=bool(source and source.file), tip=tip)
        canvas.button("Other sheet", other, self._ask_for_a_file, key="O")
        is_hovered = canvas.hotspot("Afresh", afresh, self._switch_afresh, f"Afresh\n{_AFRESH}")
        left = tick_box(canvas, (afresh.x + 8, afresh.centery), self._is_afresh, is_hovered)
        word = canvas.label("Afresh", (left, afresh.centery), 13)
        canvas.label("T", (word.right + 8, afresh.centery), 10, theme.MUTED)


def _hint(field: Field) -> str:
    now = f"It is {field.worded(field.value)}."
    match field:
        case Number():
            span = f"from {field.written(field.least)} to {field.written(field.most)}"
            return f"{now} Type a number {span}, or a change such as -5" + ", or 'full'" * bool(field.full) + "."
        case Ailing():
            return f"{now} Type on or off" + f", or its {field.measure}s" * bool(field.measure) + "."
        case Choice():
            return now
    return f"{now} Type a tile as X,Y, or as X,Y,Z to pick a floor."
