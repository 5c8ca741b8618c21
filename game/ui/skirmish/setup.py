"""The skirmish screen: its terms on the left, the map on the right, and a card for each side below."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Event, FRect

from game.draw.scene import side_colours
from game.engine.mechanics.fog import FOG
from game.engine.problems import InputError
from game.files import home
from game.files.disk import fault
from game.files.library import map_paths, read_field
from game.files.making.generated import SEEDS
from game.files.shipped import shipped_maps
from game.files.sources import Kind, identify
from game.play.match import HUMAN, Match
from game.play.skirmishing.balance import even_sides, redraw_enemies
from game.play.skirmishing.skirmish import Skirmish
from game.play.skirmishing.squads import Squad
from game.rules import RULESETS
from game.sim.trial import Trial
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.keys import ENTER
from game.ui.lens import Lens
from game.ui.scene import Scene
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.dialog import Dialog, Row, problem_dialog
from game.ui.scenes.players import House
from game.ui.skirmish import cards, evenness, scales
from game.ui.skirmish.board import board_scene
from game.ui.skirmish.deploy import DeployScene
from game.ui.skirmish.roster import RosterScene
from game.ui.skirmish.saving import SaveScene
from game.ui.skirmish.terms import draw_terms
from game.ui.widgets import after, grid, panel

_COLUMN = 368
_FIRST_MAP = "courtyard"  # small and plain


class SetupScene(Scene):
    def __init__(
        self, app: App, play: Callable[[Match], object], saved: Callable[[Path], object], house: House
    ) -> None:
        """It closes itself before `play`, and keeps its set-up for when it is opened again."""
        self._app, self._play, self._saved = app, play, saved
        self._house = house
        first = min(shipped_maps(), key=lambda path: path.stem != _FIRST_MAP)
        self.skirmish = Skirmish.stocked(next(iter(RULESETS.values())), read_field(first), Random())
        self.focus, self._lens = Focus(), Lens()
        self._added_maps: list[Path] = []
        self._added_sheets: list[Path] = []
        self._broken_map: Path | None = None
        self.trial: Trial | None = None
        """Its games go on only while this screen is in sight, and the set-up is as it was."""
        home.prepare_home()

    def add_file(self, path: Path) -> None:
        """A map is moved to, and a sheet joins the side whose card it was dropped on, or else the first."""
        try:
            source = identify(path.absolute())
            if source.kind is Kind.MAP:
                self._move_to(source.path)
                self._added_maps.append(source.path)
            elif source.kind is Kind.SHEET:
                self._edit(self._squad_under_mouse()).add_file(source.path)
            else:
                raise fault(path, f"this is a {source.kind}, not a map or sheet; open it from the menu")
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))

    def _squad_under_mouse(self) -> Squad:
        hovered, squads = self._app.canvas.hovered(), self.skirmish.squads
        return next((squad for squad in squads if hovered and squad.side in hovered.name.split()), squads[0])

    def _move_to(self, path: Path) -> None:
        self.skirmish.move_to(read_field(path))
        self._broken_map, self._lens = None, Lens()

    def _step_map(self, way: int) -> None:
        """A broken map shows its problems, and the next step goes on past it."""
        current = self._broken_map or self.skirmish.field.path
        path = after(current, list(dict.fromkeys([*map_paths(), *self._added_maps, current])), way)
        try:
            self._move_to(path)
        except InputError as error:
            self._broken_map = path
            self._app.push(problem_dialog(self._app, error.problems))

    def _new_map(self) -> None:
        try:
            self.skirmish.generate(Random().choice(SEEDS))
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))
        self._broken_map, self._lens = None, Lens()

    def _keep_map(self) -> None:
        try:
            self.skirmish.keep_map()
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))

    def _step_rules(self, way: int) -> None:
        old, rules = self.skirmish, after(self.skirmish.rules, list(RULESETS.values()), way)
        self.skirmish = Skirmish.stocked(rules, old.field, Random())
        self.skirmish.passing, self.skirmish.options = old.passing, old.options & {FOG}
        for squad, was in zip(self.skirmish.squads, old.squads, strict=False):
            squad.seat = was.seat
        self._added_sheets.clear()

    def _edit(self, squad: Squad) -> RosterScene:
        roster = RosterScene(self._app, self.skirmish, squad, self._added_sheets)
        self._app.push(roster)
        return roster

    def _browse(self) -> None:
        self._app.push(FileBrowser(self._app, self.add_file, "Open a map or a character sheet"))

    def _players(self) -> None:
        colours = side_colours([squad.side for squad in self.skirmish.squads])
        self._house.edit(self._app, {s.side: colours[s.side] for s in self.skirmish.squads if s.seat == HUMAN})

    def _is_sound(self) -> bool:
        if lack := self.skirmish.fault():
            self._app.push(Dialog(self._app, "Not ready yet", [Row(lack)]))
        return lack is None

    def _save(self) -> None:
        if self._is_sound():
            self._app.push(SaveScene(self._app, self.skirmish, self._saved))

    def _toggle_trial(self) -> None:
        if self.trial and self.trial.is_running:
            self.trial.stop()
        elif self._is_sound():
            self.trial = Trial(self.skirmish)

    def poll(self, seconds: float) -> bool:
        if self.trial is None:
            return False
        if self.trial.is_of(self.skirmish):
            return self.trial.advance()
        self.rest()
        return True

    def rest(self) -> None:
        if self.trial:
            self.trial.stop()
        self.trial = None

    @property
    def _has_people(self) -> bool:
        return any(squad.seat == HUMAN for squad in self.skirmish.squads)

    def _go_on(self) -> None:
        if not self._is_sound():
            return
        self.rest()
        if self._has_people:
            DeployScene(self._app, self.skirmish, self._start, self._save, self._house.sitting.names).open()
        else:
            self._start()

    def _start(self) -> None:
        try:
            match = self.skirmish.begin()
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))
        else:
            self._app.close(self)
            self._play(match)

    def take_file(self, path: Path) -> bool:
        self.add_file(path)
        return True

    def handle(self, event: Event) -> None:
        keys: dict[int, Callable[[], object]] = {
            **dict.fromkeys(ENTER, self._go_on),
            pygame.K_F2: self._save,
            pygame.K_e: lambda: even_sides(self.skirmish, Random()),
            pygame.K_f: lambda: redraw_enemies(self.skirmish, Random()),
            pygame.K_n: self._new_map,
            pygame.K_k: self._keep_map,
            pygame.K_h: self._toggle_trial,
            pygame.K_o: self._browse,
            pygame.K_p: self._players,
            pygame.K_ESCAPE: partial(self._app.close, self),
        }
        if event.type == pygame.MOUSEMOTION:
            self.focus.name = None
        elif event.type == pygame.KEYDOWN:
            # Enter always goes on, as its button says. Space presses the control in focus.
            keys.get(event.key, partial(self.focus.key, self._app.canvas, event.key))()

    def draw(self, canvas: Canvas) -> None:
        area, skirmish = canvas.area, self.skirmish
        row = FRect(_COLUMN + 22, area.bottom - 12 - cards.HEIGHT, area.w - _COLUMN - 34, cards.HEIGHT)
        stage = FRect(row.x, 0, row.w, row.y - 4)
        self._lens.frame(canvas, stage, skirmish.field.map.board)
        known = [squad for squad in skirmish.squads if FOG not in skirmish.options or squad.seat == HUMAN]
        shown = [] if skirmish.has_secrets else known
        self._app.painter.paint(canvas.surface, self._lens.camera, board_scene(skirmish, shown))
        self._draw_column(canvas, FRect(12, 12, _COLUMN, area.h - 24))
        cards.draw_cards(canvas, row, skirmish, self._edit)
        self._draw_caption(canvas, row.x)
        scales.draw_scales(canvas, stage.inflate(0, -8), skirmish)
        corner = FRect(row.right - evenness.WIDTH, 12, evenness.WIDTH, stage.h)
        evenness.draw_evenness(canvas, corner, skirmish, self.trial, self._toggle_trial)
        if lack := skirmish.fault():
            banner = FRect(0, 0, canvas.measure(lack, 14) + 32, 32)
            banner.midbottom = row.centerx, row.y - scales.HEIGHT - 16
            canvas.box(banner, theme.TIP, theme.DANGER)
            canvas.label(lack, banner.center, 14, theme.DANGER, anchor="center")
        self.focus.draw(canvas)

    def _draw_caption(self, canvas: Canvas, left: float) -> None:
        field, seed = self.skirmish.field, self.skirmish.passing
        canvas.label(field.name, (left + 6, 26), 20, theme.GOLD, bold=True, width=320)
        size = f"{field.map.board.bounds.width} \N{MULTIPLICATION SIGN} {field.map.board.bounds.height} tiles"
        canvas.label(size + f", from seed {seed}" * (seed is not None), (left + 6, 50), 13, theme.MUTED)
        tip = "Generate a map\nIt is the same for each side, and is not saved unless you keep it."
        canvas.button("New map", FRect(left, 66, 124, 32), self._new_map, key="N", tip=tip)
        if seed is not None:
            tip = "Keep this map\nIt joins the list, as a file in your folder that opens in Tiled."
            canvas.button("Keep map", FRect(left, 102, 124, 32), self._keep_map, "Keep it", key="K", tip=tip)

    def _draw_column(self, canvas: Canvas, column: FRect) -> None:
        room = column.inflate(-36, -32)
        panel(canvas, column)
        canvas.label("Skirmish", (room.x, room.y + 16), 30, theme.GOLD, bold=True)
        canvas.label("Arrows move, Space picks", (room.right, room.y + 22), 11, theme.FAINT, anchor="midright")
        terms = FRect(room.x, room.y + 48, room.w, room.h - 194)
        draw_terms(canvas, terms, self.skirmish, self._step_map, self._step_rules if len(RULESETS) > 1 else None)

        canvas.label("Your own maps and units go in", (room.x, room.bottom - 128), 11, theme.FAINT)
        canvas.label(str(home.home()), (room.x, room.bottom - 112), 11, theme.MUTED, width=room.w)
        where = f"Your folder\n{home.home()}\nA map or sheet may also be dropped on this window."
        canvas.hotspot("folder", FRect(room.x, room.bottom - 136, room.w, 34), tip=where)
        label, fault = "Deploy" if self._has_people else "Watch", self.skirmish.fault()
        ready, why = fault is None, f"Not yet\n{fault}" * (fault is not None)
        players = FRect(room.x, room.bottom - 90, (room.w - 12) / 3, 46)
        canvas.button("Players", players, self._players, key="P")
        go_on = FRect(players.right + 6, players.y, room.w - players.w - 6, 46)
        canvas.button("Deploy", go_on, self._go_on, label, key="Enter", chosen=ready, enabled=ready, tip=why)
        save, browse, back = grid(FRect(room.x, room.bottom - 36, room.w, 36), 3, 1, 6)
        canvas.button("Save", save, self._save, key="F2", enabled=ready, tip=why)
        canvas.button("Add a file", browse, self._browse, key="O")
        canvas.button("Back", back, partial(self._app.close, self), key="Esc")
