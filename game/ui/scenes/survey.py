"""The map maker's overlay on a battle, which waits meanwhile: levels, terrain, and what a unit can reach."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from heapq import nsmallest

import pygame
from pygame import Event

from game.board.blocks import Board
from game.board.space import Spot, footprint
from game.draw.land.cutaway import highest_level
from game.draw.markings import overlays
from game.draw.scene import Mark
from game.draw.scene import Scene as BoardScene
from game.draw.turning import turned_board, turned_cell
from game.engine.components import Position
from game.engine.mechanics.roaming import roam
from game.engine.problems import Problem
from game.ui import theme
from game.ui.app import App
from game.ui.battle.director import Director
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas
from game.ui.hud.screen import field_of, viewport_of
from game.ui.hud.survey_panel import MODES, Legend, draw_legend, spot_lines
from game.ui.hud.tips import draw_tip
from game.ui.hud.viewfinder import draw_viewfinder
from game.ui.keys import SHIFTS, command_of
from game.ui.lens import Lens
from game.ui.scene import Scene
from game.ui.widgets import after

_MOST_CELLS = 2500  # marked at once; any more would be too small to read, and slow
_CELL = re.compile(r"\bcell (-?\d+),(-?\d+)")


class SurveyScene(Scene):
    def __init__(self, app: App, lens: Lens, current: Callable[[], tuple[Director, Sequence[Problem]]]) -> None:
        """`current` gives the battle and the problems of its files, either of which a reload may replace."""
        self._app, self._lens, self._current = app, lens, current
        self.mode = MODES[0]
        self._unit: str | None = None
        self._steps: tuple[object, dict[Spot, int]] = None, {}
        self._shifted = False

    @property
    def is_moving(self) -> bool:
        return self._lens.is_moving

    @property
    def level(self) -> int | None:
        """The blocks above it are cut away."""
        return self._lens.ceiling

    @property
    def _director(self) -> Director:
        return self._current()[0]

    @property
    def _units(self) -> list[str]:
        return [unit for unit, figure in self._director.tableau.figures.items() if not figure.out]

    @property
    def unit(self) -> str | None:
        units = self._units
        return next((unit for unit in (self._unit, self._director.tableau.actor, *units) if unit in units), None)

    def steps(self) -> dict[Spot, int]:
        """To each place that the chosen unit's body could cover, from where it stands."""
        director, unit = self._director, self.unit
        if self._steps[0] != (key := (id(director.tableau), director, unit)):
            view, found = director.match.battle.view(director.match.viewer()), dict[Spot, int]()
            is_in_sight = unit and view.has(unit, Position)  # the picture may be older than the view
            for corner, steps in roam(view, str(unit)).items() if is_in_sight else ():
                for spot in footprint(corner, view.get(str(unit), Position).size):
                    found.setdefault(spot, steps)
            self._steps = key, found
        return self._steps[1]

    def update(self, seconds: float) -> None:
        self._lens.update(seconds)

    def handle(self, event: Event) -> None:
        if self._lens.handle(event, self._app.mouse):
            if unit := self._pointed(self._bare()).unit:
                self._choose(unit)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            self._shifted = event.type == pygame.KEYDOWN
        elif event.type == pygame.KEYDOWN and not self._lens.takes(event):
            actions: dict[int, Callable[[], object]] = {
                **dict.fromkeys((pygame.K_ESCAPE, event.key * (command_of(event) == "survey")), self._close),
                **{key: partial(setattr, self, "mode", mode) for key, mode in enumerate(MODES, pygame.K_1)},
                pygame.K_TAB: partial(self._next_unit, 1),
                pygame.K_UP: partial(self._lens.step_ceiling, 1),
                pygame.K_DOWN: partial(self._lens.step_ceiling, -1),
            }
            actions.get(event.key, lambda: None)()

    def _close(self) -> None:
        self._lens.let_go()
        self._app.close(self)

    def _choose(self, unit: str) -> None:
        self._unit, self.mode = unit, "reach"

    def _next_unit(self, step: int) -> None:
        if unit := self.unit:
            self._choose(after(unit, self._units, step) if self.mode == "reach" else unit)

    def _bare(self) -> BoardScene:
        tableau, chosen = self._director.tableau, self.unit if self.mode == "reach" else None
        figures = [
            figure._replace(active=unit == chosen)
            for unit, figure in tableau.figures.items()
            if overlays.is_shown(figure.at[2], self.level)
        ]
        zones = [zone for zone in tableau.scenery.zones if overlays.is_shown(zone.spot.h, self.level)]
        return BoardScene(tableau.board, figures, zones=zones, art=tableau.scenery.art, base=tableau.scenery.base)

    def _pointed(self, scene: BoardScene) -> Pointed:
        return self._lens.pointed(self._app, scene, behind=self._shifted)

    def _spots_in_sight(self, board: Board, area: pygame.Rect) -> tuple[list[Spot], bool]:
        """And whether some had to be left out."""
        camera = self._lens.camera
        plane = area.move(camera.to_plane((0, 0)))
        seen = camera.projection.cells(plane, turned_board(board, camera.quarters).bounds, 0, 2 * highest_level(board))
        cells, (x, y, _) = [turned_cell(*cell, -camera.quarters) for cell in seen], camera.watched()
        near = nsmallest(_MOST_CELLS, cells, key=lambda cell: max(abs(cell[0] - x), abs(cell[1] - y)))
        spots = [spot for cell in near for spot in board.surfaces(*cell) if overlays.is_shown(spot.h, self.level)]
        return spots, len(cells) > _MOST_CELLS

    def _marks(self, board: Board, spots: list[Spot]) -> list[Mark]:
        if self.mode == "reach":
            return overlays.reach_marks(self.steps(), spots)
        return overlays.terrain_marks(board, spots) if self.mode == "terrain" else overlays.level_marks(spots)

    def draw(self, canvas: Canvas) -> None:
        (director, problems), camera, scene = self._current(), self._lens.camera, self._bare()
        board = director.tableau.board
        self._lens.frame(canvas, viewport_of(canvas, camera.top_down), board)
        spots, is_partial = self._spots_in_sight(board, canvas.surface.get_rect())
        pointed = self._pointed(scene) if canvas.mouse else Pointed()
        seen = overlays.in_plain_sight(self._lens.cut(self._app, board).board, camera, spots)
        marks = {mark.spot: mark._replace(strong=mark.spot == pointed.spot) for mark in self._marks(board, seen)}
        marks |= problem_marks(scene.board, problems)
        self._lens.paint(self._app, canvas, scene._replace(marks=list(marks.values())))
        draw_viewfinder(canvas, field_of(canvas).bottomright, self._app, self._lens, board, scene.figures)

        steps = self.steps() if self.mode == "reach" else None
        legend = Legend(self.mode, self.level, director.tableau.units.get(self.unit or ""), spots, is_partial)
        pick_mode = partial(setattr, self, "mode")
        draw_legend(canvas, legend, pick_mode, self._lens.step_ceiling, self._next_unit, self._close)
        if canvas.mouse and pointed.spot:
            draw_tip(canvas, canvas.mouse, canvas.area, spot_lines(board, pointed.spot, steps))


def problem_marks(board: Board, problems: Sequence[Problem]) -> dict[Spot, Mark]:
    """On the cell that each problem begins with, its number in the list."""
    marks: dict[Spot, Mark] = {}
    for number, problem in enumerate(problems, 1):
        if found := _CELL.search(problem.message):
            x, y = int(found[1]), int(found[2])
            spot = (board.surfaces(x, y) or [Spot(x, y, 0)])[-1]
            marks.setdefault(spot, Mark(spot, theme.BLAST, f"{problem.severity.title()} {number}", strong=True))
    return marks
