"""The replay viewer: the whole of a battle, from any side's view."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.draw.still import colours_of
from game.engine.battle import Battle
from game.engine.components import Identity
from game.files.sitting import Sitting
from game.play.match import HUMAN, Match, seated, seated_sides
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.hud import panel
from game.ui.hud.screen import field_of
from game.ui.lens import Lens
from game.ui.replay import deck
from game.ui.replay.projector import Projector
from game.ui.replay.reel import Reel
from game.ui.replay.screening import FOOT, MARGIN, Keys, Screening
from game.ui.replay.takeover import TakeOverScene
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.scenes.handover import HandOverScene
from game.ui.scenes.help import view_rows
from game.ui.widgets import after, chooser

_FIRST_READING = 0.15  # seconds, which are enough for most battles to open with their whole bar
_MOST_TABS = 5
_HELP = {
    "Space": "Play or pause.",
    "Left, Right": "One order back or forward.",
    "Q, E": "The round before, or the next.",
    "Home, End": "The start, or the end.",
    "The bar": "Click or drag it. Its numbers are rounds, and a triangle marks where a unit fell.",
    "Down, Up": "Slower or faster.",
    "Tab": "The next view. 0 shows everything, and 1 to 9 what that side knew.",
    "Click a unit": "Keep it in the panel. A click on the ground lets it go.",
    "T": "Take over: go on from this moment as a new battle.",
    "Esc": "Close the replay.",
}


def has_secrets(battle: Battle) -> bool:
    """Whether it goes on, and a side has something still to find out."""
    return battle.decision is not None and any(map(battle.may_keep_from, seated_sides(battle)))


def first_viewer(battle: Battle, sitting: Sitting) -> str | None:
    """With secrets, the side that is to act; or if that is an AI's, the person who last gave an order."""
    if battle.decision is None or not has_secrets(battle):
        return None
    people = [side for side in seated_sides(battle) if sitting.seats.get(side) == HUMAN]
    sides = [battle.decision.side, *(given.side for given in reversed(battle.history.orders)), *people]
    return next((side for side in sides if side in people), battle.decision.side)


class ReplayScene(Screening):
    under_panel = FOOT + MARGIN

    def __init__(
        self,
        app: App,
        battle: Battle,
        sitting: Sitting,
        take_over: Callable[[Match], object] | None,
        side: str | None = None,
    ) -> None:
        """`take_over` is given the new match once this scene has closed. `side` is the view to open on."""
        is_shared = not side and Match(battle, seated(battle, sitting.seats)).has_secrets
        view, side = battle.view(), side or first_viewer(battle, sitting)
        self._awaited = side if is_shared else None
        """The person to hand the screen to before anything is shown."""
        self._views: dict[str | None, str] = {None: "Everything"}
        for name in (each.name for each in view.sides if each.seated or each.name == side):
            self._views[name] = sitting.names.get(name) or name.title()
        reel = Reel(battle, self._views)
        reel.read(_FIRST_READING)
        super().__init__(app, Projector(reel, side), Lens())
        self._sitting, self._take_over = sitting, take_over
        self._colours = {unit: colours_of(view)[identity.owner] for unit, identity in view.each(Identity)}
        self._is_guarded = has_secrets(battle)
        self._track = FRect()
        self._is_dragging = self._wants_end = False
        self._switched: tuple[int, int] | None = None
        """The place that the last change of view came to, and the moment that it was meant to show."""

    def viewport(self, canvas: Canvas) -> FRect:
        field = field_of(canvas)
        return field.move_to(h=field.h - FOOT - 4)

    def status(self) -> str:
        viewer = self.projector.viewer
        return f"Replay: {self._views[viewer]}'s view" if viewer else "Replay"

    def keys(self) -> Keys:
        projector = self.projector
        views = zip(range(pygame.K_0, pygame.K_9 + 1), self._views, strict=False)
        return super().keys() | {
            pygame.K_LEFT: projector.step_back,
            pygame.K_RIGHT: projector.step_forward,
            pygame.K_q: partial(projector.step_round, -1),
            pygame.K_e: partial(projector.step_round, 1),
            pygame.K_HOME: partial(projector.go_to, 0),
            pygame.K_END: self._go_to_end,
            pygame.K_TAB: partial(self._ask_for_view, after(projector.viewer, list(self._views))),
            **{key: partial(self._ask_for_view, viewer) for key, viewer in views},
            pygame.K_t: self._open_take_over,
            pygame.K_h: self._open_help,
            pygame.K_F1: self._open_help,
        }

    def intercept(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            self._wants_end = False
        return False

    def handle(self, event: Event) -> None:
        if self._is_dragging and event.type == pygame.MOUSEBUTTONUP:
            self._scrub()
            self._is_dragging = False
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        projector = self.projector
        if side := self._awaited:
            self._awaited, colour = None, projector.tableau.colours[side]
            self._app.push(HandOverScene(self._app, self._views[side], side, colour, lambda: None, self.leave, "Back"))
            return
        if self._is_dragging:
            self._scrub()  # once a frame, however many times the mouse has moved
        super().update(seconds)
        if self._wants_end:
            self._wants_end = not (projector.reel.is_read or projector.is_playing)
            projector.go_to(len(projector.beats))

    def _go_to_end(self) -> None:
        """It keeps up with the reading, if that has not got there yet."""
        self.projector.is_playing, self._wants_end = False, True

    def _grab(self) -> None:
        self._is_dragging, self._wants_end, self.projector.is_playing = True, False, False

    def _scrub(self) -> None:
        if mouse := self._app.mouse:
            place = deck.place_at(self._track, self._app.canvas.from_pixel(mouse)[0], self.projector)
            if place != self.projector.place or not self.projector.is_idle:
                self.projector.go_to(place)

    def _ask_for_view(self, viewer: str | None) -> None:
        if viewer == self.projector.viewer:
            return
        if not self._is_guarded:
            self._switch_to(viewer)
            return
        rows = [Row("Another view shows what is still hidden from this side, and that cannot be unseen.")]
        choices = [Choice("Keep this view"), Choice("Show it", partial(self._switch_to, viewer))]
        self._open(Dialog(self._app, "This battle is not over", rows, choices))

    def _switch_to(self, viewer: str | None) -> None:
        """A view with fewer steps goes back to the last that it has, so the moment is kept for the next change."""
        projector, self._is_guarded = self.projector, False
        moment = projector.reel.moment_of(projector.viewer, projector.place)
        if self._switched and self._switched[0] == projector.place:
            moment = self._switched[1]
        projector.switch_to(viewer, moment)
        self._switched = projector.place, moment

    @property
    def _can_take_over(self) -> bool:
        return self.projector.tableau.side is not None

    def _open_take_over(self) -> None:
        """In the middle of a step, from just before it."""
        projector = self.projector
        if self._take_over and self._can_take_over:
            projector.go_to(projector.place)
            self._open(TakeOverScene(self._app, projector.match.battle.copy(), self._sitting, self._begin))

    def _begin(self, match: Match) -> None:
        assert self._take_over is not None
        self.leave()
        self._take_over(match)

    def _open_help(self) -> None:
        rows = [
            Row(words, lead=keys)
            for keys, words in (*_HELP.items(), *view_rows(self._app.keys))
            if keys != "T" or self._take_over
        ]
        self._open(Dialog(self._app, "Watching a replay", rows, width=720))

    def _open(self, scene: Scene) -> None:
        self.lens.let_go()
        self.projector.is_playing = self._is_dragging = False
        self.projector.animator.clear_captions()
        self._app.push(scene)

    def draw_controls(self, canvas: Canvas, foot: FRect) -> None:
        projector, room = self.projector, deck.draw_frame(canvas, "deck", foot)
        deck.draw_line(canvas, room.move_to(h=22), projector)
        self._track = deck.draw_bar(canvas, room.move_to(y=room.y + 26, h=40), projector, self._colours, self._grab)
        row, keys = room.move_to(y=room.bottom - 35, h=34), self.keys()
        places = columns(row.move_to(w=min(row.w - 144, 460)), 7)
        for place, (name, shapes, label, key) in zip([*places[:3], *places[4:]], _TRANSPORT, strict=True):
            deck.draw_key(canvas, name, place, keys[key], shapes, label, -1 if place.x < places[3].x else 1)
        deck.draw_play(canvas, places[3], projector)
        deck.draw_speed(canvas, row.move_to(x=row.right - 124, w=124), projector)
        self._draw_choices(canvas, foot.move_to(x=foot.right + MARGIN, w=panel.WIDTH))
        if projector.reel.diverged is not None:
            self._draw_divergence(canvas, foot)

    def _draw_choices(self, canvas: Canvas, box: FRect) -> None:
        room, viewer = deck.draw_frame(canvas, "choices", box), self.projector.viewer
        canvas.label("VIEW", (room.x, room.y + 6), 10, theme.GOLD, bold=True)
        canvas.label("Tab", (room.right, room.y + 6), 10, theme.MUTED, anchor="midright")
        row = room.move_to(y=room.y + 16, h=28)
        if len(self._views) > _MOST_TABS:
            chooser(canvas, "view", row, self._views, viewer, self._ask_for_view)
        else:
            for place, (side, name) in zip(columns(row, len(self._views)), self._views.items(), strict=True):
                label = name if side or len(self._views) <= 3 else "All"
                tip = f"Only what {name} knew" if side else "Every unit and every order"
                action = partial(self._ask_for_view, side)
                canvas.button(f"view {side or 'all'}", place, action, label, chosen=side == viewer, tip=tip)
                if side:
                    strip = FRect(place.x + 6, place.bottom - 4, place.w - 12, 2)
                    canvas.box(strip, self.projector.tableau.colours[side], radius=0)
        first, second = columns(row.move(0, 33), 2)
        if self._take_over:
            tip = (
                "Go on from here as a new battle" if self._can_take_over else "The battle is over here; step back first"
            )
            canvas.button("Take over", first, self._open_take_over, key="T", enabled=self._can_take_over, tip=tip)
        else:
            second = second.union(first)
        canvas.button(
            "Isometric" if self.lens.camera.top_down else "Top view",
            second,
            self.lens.switch_view,
            key=canvas.keys.label("top_view"),
        )
        first, second = columns(row.move(0, 65), 2)
        canvas.button("Help", first, self._open_help, key="H")
        canvas.button("Close", second, self.leave, key="Esc")

    def _draw_divergence(self, canvas: Canvas, foot: FRect) -> None:
        words = (
            f"From round {self.projector.beats[-1].round} on, today's rules do not give what this battle recorded. "
            "The last step goes straight to where it was saved, and the log has all that lay between."
        )
        box = FRect(foot.x, foot.y - 54, foot.w, 48)
        canvas.box(box, theme.TIP, theme.GOLD)
        canvas.paragraph(words, (box.x + 12, box.y + 7), box.w - 24, 12)


_TRANSPORT = (
    ("To the start", deck.END, "Home", pygame.K_HOME),
    ("Previous round", deck.ROUND, "Q", pygame.K_q),
    ("Step back", deck.STEP, "Left", pygame.K_LEFT),
    ("Step forward", deck.STEP, "Right", pygame.K_RIGHT),
    ("Next round", deck.ROUND, "E", pygame.K_e),
    ("To the end", deck.END, "End", pygame.K_END),
)
