"""Each person in turn places their units in their side's area."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import Event, FRect

from game.board.space import Direction, Spot, distance, footprint
from game.draw.scene import Mark, side_colours
from game.draw.scene import Scene as BoardScene
from game.engine.mechanics.fog import FOG
from game.play.match import HUMAN
from game.play.skirmishing.skirmish import Skirmish
from game.play.skirmishing.squads import Member, Squad
from game.ui import theme
from game.ui.app import App
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas
from game.ui.hud.viewfinder import draw_viewfinder
from game.ui.keys import ENTER
from game.ui.lens import Lens
from game.ui.scene import Scene
from game.ui.scenes.handover import HandOverScene
from game.ui.skirmish.board import COLOURS, board_scene
from game.ui.skirmish.seats import face
from game.ui.widgets import after, grid, legible, panel

_COLUMN = 280
_ARROWS = dict(zip((pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT), Direction, strict=True))
_HELP = "Pick a unit, then click a tile of your area. By keys, Tab picks and the arrows move. The wheel zooms."


class DeployScene(Scene):
    def __init__(
        self,
        app: App,
        skirmish: Skirmish,
        start: Callable[[], object],
        save: Callable[[], object] | None,
        names: Mapping[str, str],
    ) -> None:
        """At least one side must be a person's."""
        self._app, self._skirmish, self._start, self._save = app, skirmish, start, save
        self._names = names
        self._people = [squad for squad in skirmish.squads if squad.seat == HUMAN]
        self._turn_to(self._people[0])

    def open(self) -> None:
        self._app.push(self)
        self._hand_over()

    def _hand_over(self) -> None:
        """Under fog, where a side deploys is its secret."""
        if self._skirmish.has_secrets:
            side = self.squad.side
            colour = side_colours([squad.side for squad in self._skirmish.squads])[side]
            self._app.push(HandOverScene(self._app, self._names.get(side, side.title()), side, colour, lambda: None))

    def _turn_to(self, squad: Squad) -> None:
        self.squad, self.chosen, self.refusal = squad, squad.members[0], ""
        self.lens = Lens()

    def _choose(self, member: Member) -> None:
        self.chosen, self.refusal = member, ""

    def _ready(self) -> None:
        if self.squad is self._people[-1]:
            self._start()
        else:
            self._turn_to(after(self.squad, self._people))
            self._hand_over()

    def _back(self) -> None:
        if self.squad is self._people[0]:
            self._app.close(self)
        else:
            self._turn_to(after(self.squad, self._people, -1))
            self._hand_over()

    @property
    def is_moving(self) -> bool:
        return self.lens.is_moving

    def update(self, seconds: float) -> None:
        self.lens.update(seconds)

    def picture(self) -> BoardScene:
        """Nobody deploys knowing where another person has, nor under fog where any enemy has."""
        skirmish = self._skirmish
        shown = [
            squad
            for squad in skirmish.squads
            if squad.team == self.squad.team or (squad.seat != HUMAN and FOG not in skirmish.options)
        ]
        return board_scene(skirmish, shown, self.chosen, named=True)

    def pointed(self) -> Pointed:
        # The chosen unit is left out, so that it hides none of the tiles that it might go to.
        picture = self.picture()
        others = picture._replace(figures=[figure for figure in picture.figures if not figure.active])
        return self.lens.pointed(self._app, others, self._skirmish.zones[self.squad.side].__contains__)

    def handle(self, event: Event) -> None:
        if self.lens.handle(event, self._app.mouse):
            spot, unit, _ = self.pointed()
            if member := next((member for member in self.squad.members if member.id == unit), None):
                self._choose(member)
            elif spot and event.button == pygame.BUTTON_LEFT:
                self._place(spot)
        elif event.type == pygame.KEYDOWN and event.key in _ARROWS:
            self._nudge(_ARROWS[event.key].turned(-self.lens.camera.quarters))
        elif event.type == pygame.KEYDOWN and not self.lens.takes(event):
            keys: dict[int, Callable[[], object]] = {
                **dict.fromkeys(ENTER, self._ready),
                pygame.K_TAB: partial(self._choose, after(self.chosen, self.squad.members)),
                pygame.K_r: partial(self._skirmish.deploy, self.squad),
                pygame.K_F2: self._open_save,
                pygame.K_ESCAPE: self._back,
            }
            if event.key in keys:
                keys[event.key]()

    def _open_save(self) -> None:
        self.lens.let_go()
        if self._save:
            self._save()

    def _place(self, spot: Spot) -> bool:
        self.refusal = self._skirmish.place(self.squad, self.chosen, spot) or ""
        return not self.refusal

    def _nudge(self, way: Direction) -> None:
        """To the nearest tile that way which will do, so that keys cross the gaps in an area."""
        if here := self.chosen.spot:
            ahead = (spot for spot in self._skirmish.zones[self.squad.side] if way.covers(here, spot))
            for spot in sorted(ahead, key=partial(distance, here)):
                if self._place(spot):
                    return

    def draw(self, canvas: Canvas) -> None:
        area, picture, colour = canvas.area, self.picture(), COLOURS[self.squad.side]
        stage = FRect(_COLUMN + 24, 44, area.w - _COLUMN - 36, area.h - 56)
        self.lens.frame(canvas, stage, picture.board, self.chosen.spot)
        zone = self._skirmish.zones[self.squad.side]
        marks = {spot: Mark(spot, colour) for spot in zone}
        if canvas.mouse and (spot := self.pointed().spot) and spot in zone:
            marks |= {
                under: Mark(under, theme.CURSOR, strong=True) for under in footprint(spot, self.chosen.profile.size)
            }
        self.lens.paint(self._app, canvas, picture._replace(marks=list(marks.values())))
        draw_viewfinder(canvas, stage.bottomright, self._app, self.lens, picture.board, picture.figures)

        words = self.refusal or self._skirmish.aim.sentence(self._skirmish.goals)
        banner = FRect(0, 12, min(stage.w, canvas.measure(words, 14) + 32), 32).move_to(centerx=stage.centerx)
        canvas.box(banner, theme.PANEL, theme.DANGER if self.refusal else theme.EDGE)
        tone = theme.DANGER if self.refusal else theme.TEXT
        canvas.label(words, banner.center, 14, tone, anchor="center", width=banner.w - 16)
        self._draw_column(canvas, FRect(12, 12, _COLUMN, area.h - 24))

    def _draw_column(self, canvas: Canvas, column: FRect) -> None:
        colour, room = COLOURS[self.squad.side], column.inflate(-36, -36)
        panel(canvas, column, colour)
        canvas.label(f"{self.squad.side.title()} deploys", (room.x, room.y + 14), 26, legible(colour), bold=True)
        top = canvas.paragraph(_HELP, (room.x, room.y + 40), room.w, 12, theme.MUTED) + 12
        for number, member in enumerate(self.squad.members):
            row = FRect(room.x, top + number * 50, room.w, 46)
            canvas.button(member.id, row, partial(self._choose, member), "", chosen=member is self.chosen)
            face(canvas, FRect(row.x + 4, row.y + 2, 42, 42), colour, member.profile.look, member.profile.picture)
            kind = member.profile.name + " · leader" * (number == 0)
            canvas.label(member.id, (row.x + 54, row.y + 14), 14, bold=True, width=row.w - 60)
            canvas.label(kind, (row.x + 54, row.y + 32), 11, theme.MUTED, width=row.w - 60)

        reset, view, save, back = grid(FRect(room.x, room.bottom - 128, room.w, 74), 2, 2, 6)
        canvas.button("Reset", reset, partial(self._skirmish.deploy, self.squad), key="R")
        canvas.button(
            "Isometric" if self.lens.camera.top_down else "Top view",
            view,
            self.lens.switch_view,
            key=canvas.keys.label("top_view"),
        )
        if self._save:
            canvas.button("Save", save, self._open_save, key="F2")
        canvas.button("Back", back if self._save else back.union(save), self._back, key="Esc")
        label = "Start" if self.squad is self._people[-1] else f"On to {after(self.squad, self._people).side}"
        canvas.button(
            "Ready", FRect(room.x, room.bottom - 46, room.w, 46), self._ready, label, key="Enter", chosen=True
        )
