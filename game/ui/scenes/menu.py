"""The menu: pick a battle, say who plays each side, and start."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from game.draw.camera import Camera
from game.draw.scene import Scene as BoardScene
from game.draw.still import colours_of, scene_of
from game.engine.battle import Battle
from game.engine.problems import InputError
from game.files.scenarios import shipped_scenarios
from game.files.sources import Kind, identify, open_scenario, open_source
from game.play.match import HUMAN, SEATS, Match, default_seats, fresh_dice
from game.ui import theme
from game.ui.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.dialog import problem_dialog

_COLUMN, _MARGIN = 400, 28
_LISTED = 5


class Listing:
    """A battle on offer, with the choices made for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        battle, self.description, self.warnings = open_source(path, fresh_dice())
        view = battle.view()
        self.title, self.colours, self.seats = view.setup.name, colours_of(view), default_seats(battle)
        self.summary = f"{view.rules.title} · {len(view.known_units())} units"
        # The picture shows what the first side knows, so that it gives away no hidden unit.
        self.picture = scene_of(battle.view(next(iter(self.seats))))
        self.is_save = identify(path).kind is Kind.SAVE
        self.turn_order = view.setup.turn_order
        self.turn_orders = () if self.is_save else view.rules.turn_orders

    def begin(self) -> Battle:
        """The files are read again, so that edits made since show."""
        if self.is_save:
            return open_source(self.path, fresh_dice()).battle
        scenario = open_scenario(identify(self.path))
        return scenario._replace(setup=replace(scenario.setup, turn_order=self.turn_order)).begin(fresh_dice())


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self.listings = [Listing(path) for path in shipped_scenarios()]
        self.chosen = self.listings[0]
        self._camera = Camera(pygame.Rect(0, 0, 1, 1))
        self._framed: object = None

    def open_file(self, path: Path) -> None:
        try:
            listing = Listing(path)
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))
            return
        self.listings = [*(other for other in self.listings if other.path != path), listing]
        self.chosen = listing
        if listing.warnings:
            self._app.push(problem_dialog(self._app, listing.warnings))

    def start(self) -> None:
        try:
            match = Match.begin(self.chosen.begin, self.chosen.seats)
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))
        else:
            self._app.push(BattleScene(self._app, match))

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type == pygame.MOUSEWHEEL:
            self._step(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event.key)

    def _key(self, key: int) -> None:
        listing, sides = self.chosen, list(self.chosen.seats)
        if key in (pygame.K_UP, pygame.K_DOWN):
            self._step(1 if key == pygame.K_DOWN else -1)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.start()
        elif key == pygame.K_o:
            self._browse()
        elif key == pygame.K_q:
            self._app.close(self)
        elif key == pygame.K_t and listing.turn_orders:
            listing.turn_order = _after(listing.turn_order, listing.turn_orders)
        elif 0 <= key - pygame.K_1 < min(len(sides), 9):
            side = sides[key - pygame.K_1]
            listing.seats[side] = _after(listing.seats[side], SEATS)

    def _step(self, rows: int) -> None:
        self.chosen = self.listings[(self.listings.index(self.chosen) + rows) % len(self.listings)]

    def _browse(self) -> None:
        self._app.push(FileBrowser(self._app, self.open_file))

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        stage = FRect(_COLUMN + 30, 100, area.w - _COLUMN - 50, area.h - 120)
        self._draw_board(canvas, canvas.pixels(stage), self.chosen.picture)
        canvas.label(self.chosen.title, (stage.x + 10, 42), 24, theme.GOLD, bold=True, width=stage.w - 20)
        canvas.paragraph(self.chosen.description[:400], (stage.x + 10, 64), stage.w - 20, 14, theme.MUTED)

        column = FRect(12, 12, _COLUMN, area.h - 24)
        canvas.box(column, theme.PANEL, theme.blend(theme.EDGE, theme.GOLD, 0.35), 10)
        room = column.inflate(-2 * _MARGIN + 8, -2 * _MARGIN + 8)
        canvas.label("Highground", (room.x, room.y + 20), 40, theme.GOLD, bold=True)
        canvas.label("Tabletop tactics on layered maps", (room.x + 2, room.y + 58), 14, theme.MUTED)
        top = self._draw_listings(canvas, FRect(room.x, room.y + 90, room.w, 0))
        self._draw_choices(canvas, FRect(room.x, top + 14, room.w, room.bottom - 100 - top - 14))

        half = room.w / 2 - 4
        canvas.button("Start", FRect(room.x, room.bottom - 90, room.w, 46), self.start, key="Enter", chosen=True)
        canvas.button("Open a file", FRect(room.x, room.bottom - 36, half, 36), self._browse, key="O")
        canvas.button(
            "Quit", FRect(room.right - half, room.bottom - 36, half, 36), partial(self._app.close, self), key="Q"
        )

    def _draw_board(self, canvas: Canvas, viewport: pygame.Rect, picture: BoardScene) -> None:
        if self._framed != (framing := (tuple(viewport), picture.board)):
            self._camera.viewport, self._framed = viewport, framing
            self._camera.fit(picture.board)
        self._app.painter.paint(canvas.surface, self._camera, picture)

    def _draw_listings(self, canvas: Canvas, row: FRect) -> float:
        canvas.label("BATTLE", (row.x, row.y + 6), 11, theme.GOLD, bold=True)
        canvas.label("Up, Down", (row.right, row.y + 6), 10, theme.FAINT, anchor="midright")
        first = max(0, self.listings.index(self.chosen) - _LISTED + 1)
        top = row.y + 20
        for listing in self.listings[first : first + _LISTED]:
            rect = FRect(row.x, top, row.w, 40)
            canvas.button(
                listing.title, rect, partial(setattr, self, "chosen", listing), "", chosen=listing is self.chosen
            )
            summary = canvas.label(listing.summary, (rect.right - 12, rect.centery), 12, theme.MUTED, anchor="midright")
            canvas.label(listing.title, (rect.x + 12, rect.centery), 15, bold=True, width=summary.x - rect.x - 20)
            top += 45
        return top

    def _draw_choices(self, canvas: Canvas, room: FRect) -> None:
        listing = self.chosen
        canvas.label("WHO PLAYS", (room.x, room.y + 6), 11, theme.GOLD, bold=True)
        pitch = min(38, (room.h - 28) / (len(listing.seats) + 1))
        row = FRect(room.x, room.y + 20, room.w, pitch - 5)
        for number, (side, seat) in enumerate(listing.seats.items(), 1):
            canvas.label(str(number), row.midleft, 10, theme.FAINT)
            colour = theme.blend(listing.colours[side], theme.TEXT, 0.3)
            canvas.label(side.title(), (row.x + 14, row.centery), 15, colour, bold=True, width=66)
            labels = {name: "Human" if name == HUMAN else f"{name.title()} AI" for name in SEATS}
            _draw_switch(canvas, row, side, labels, seat, partial(listing.seats.__setitem__, side))
            row = row.move(0, pitch)
        if listing.turn_orders:
            row = row.move(0, 8)
            canvas.label("T", row.midleft, 10, theme.FAINT)
            canvas.label("Turns", (row.x + 14, row.centery), 15, theme.MUTED, bold=True)
            labels = {name: name.title() for name in listing.turn_orders}
            _draw_switch(canvas, row, "turns", labels, listing.turn_order, partial(setattr, listing, "turn_order"))


def _draw_switch(
    canvas: Canvas, row: FRect, name: str, labels: dict[str, str], value: str, pick: Callable[[str], object]
) -> None:
    width = (row.w - 80) / len(labels)
    for index, (choice, label) in enumerate(labels.items()):
        rect = FRect(row.x + 84 + index * width, row.y, width - 4, row.h)
        canvas.button(f"{name} {choice}", rect, partial(pick, choice), label, chosen=choice == value)


def _after(value: str, values: Sequence[str]) -> str:
    return values[(values.index(value) + 1) % len(values)]
