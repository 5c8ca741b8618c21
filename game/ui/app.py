"""The window and its loop: events go to the top scene, and a frame is drawn afresh or not at all."""

import gc
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame
from pygame import Event

from game.ai.garbage import NEVER, full_collections
from game.draw.painter import Painter
from game.draw.pieces.figures import portrait
from game.draw.scene import SIDE_COLOURS
from game.engine.problems import InputError, Problem
from game.files.saves import Save
from game.files.settings import read_settings, write_settings
from game.play.match import Match
from game.play.rescue import Rescue, UnexpectedError, rescue
from game.ui import theme
from game.ui.aids import Keypad, Roamer, draw_leftover_tip
from game.ui.canvas import Canvas, Hotspot
from game.ui.clipboard import pasted
from game.ui.display import drawing_surface, open_display, present, set_mode, start_video
from game.ui.keys import BINDINGS, DEFAULTS, ENTER, Keys, chord_of, spelled
from game.ui.layers import Layers
from game.ui.scene import Scene
from game.ui.sound.speaker import Speaker

_FRAME_RATE = 60
_BUSY = 0.0095  # seconds of a frame that may be filled, leaving room for the last piece of work to run over
_LONGEST_FRAME = 0.1  # seconds; after a stall, animations go on from where they were
_IDLE, _YOUNG_COLLECTIONS = 2 * _FRAME_RATE, 100  # quiet frames, and collections, before a full collection
_POLL = 0.1  # seconds between looks at the disk
_PREPARING = 0.0068  # seconds of a frame that may be filled with what is not wanted yet
_CATCHING_UP = 0.007  # and with panels that an animation has outdated
_LONG_CHANGE = 0.003  # seconds
_RIPPLE, _RIPPLE_COST = 1 / 9, 22  # the water moves so often, but rests for so many times what a frame took to draw
_WAKING = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.DROPFILE),
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.QUIT, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED),
    pygame.TEXTEDITING,
)
_CHANGING = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.DROPFILE, pygame.KEYDOWN, pygame.TEXTINPUT)
_REPEATING = (
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE),
)


class App:
    def __init__(self) -> None:
        start_video()
        self.settings, self.problems = read_settings(DEFAULTS, spelled)
        """The problems are those of the settings file, until it is next written."""
        self.keys, self.speaker = Keys(self.settings), Speaker(self.settings)
        pygame.display.set_icon(portrait(SIDE_COLOURS[0], 64))
        open_display(self.settings)
        self._first_size = self.screen.size
        self._roamer, self._keypad = Roamer(), Keypad()
        self._dragged: Callable[[tuple[int, int]], object] | None = None
        self._calm = self._drawing = 0.0
        """Seconds since the water moved, and that the last frame took to draw."""
        self.painter, self.layers = Painter(), Layers()
        self.scenes: list[Scene] = []
        self.mouse: tuple[int, int] | None = None
        self.canvas = self._canvas(None)
        self.covered: list[Hotspot] = []
        """Those of the scenes that show through the top one."""
        self._held: set[int] = set()
        self._unpolled, self._is_put_off = 0.0, False
        self._drawn: object = None
        """The top scene's stillness when it was last drawn."""

    @property
    def screen(self) -> pygame.Surface:
        return drawing_surface()

    def keep_settings(self) -> str:
        """Write them down. Returns why not, if they could not be."""
        self.layers.clear()
        try:
            write_settings(self.settings, keeps_old=bool(self.problems))
        except InputError as error:
            return str(error)
        self.problems = []
        return ""

    def switch_full_screen(self) -> None:
        self._note_size()
        self.settings.full_screen = not self.settings.full_screen
        set_mode(self.settings)
        self.keep_settings()

    def drag(self, follow: Callable[[tuple[int, int]], object]) -> None:
        """From a hotspot's action: tell `follow` where the mouse is, now and until its button is let go."""
        if self.mouse:
            follow(self.mouse)
            self._dragged = None if self._roamer.pixel(self.canvas) else follow

    def _note_size(self) -> bool:
        """Returns whether the player has resized the window."""
        if is_resized := not self.settings.full_screen and self.screen.size != self._first_size:
            self.settings.width, self.settings.height = self._first_size = self.screen.size
        return is_resized

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.layers.clear()
        self._roamer.stop()
        self.canvas.hotspots.clear()

    def close(self, scene: Scene) -> None:
        """Remove a scene and all that lie over it. The window closes with the last one."""
        for closing in self.scenes[self.scenes.index(scene) :]:
            closing.rest()
        del self.scenes[self.scenes.index(scene) :]
        self.layers.clear()
        self._roamer.stop()
        self.canvas.hotspots.clear()

    def close_above(self, scene: Scene) -> None:
        for above in self.scenes[self.scenes.index(scene) + 1 :][:1]:
            self.close(above)

    def poll(self, seconds: float) -> bool:
        self._unpolled += seconds
        if self._unpolled < _POLL:
            return False
        seconds, self._unpolled = self._unpolled, 0.0
        news = [scene.poll(seconds) for scene in self.scenes[:] if scene in self.scenes]
        return any(news)

    def run(self) -> None:
        """At a fault, every battle is saved and only the lowest scene stays. Raises UnexpectedError if it cannot."""
        notice: Scene | None = None
        lines: list[str] = []
        try:
            while self.scenes:
                try:
                    with full_collections(NEVER):  # the loop makes them, in a lull
                        self._loop()
                except Exception as error:
                    # The window cannot even tell of the first, and would fail for ever.
                    if notice and (notice in self.scenes or not self.scenes):
                        raise UnexpectedError(*map(Problem, lines)) from error
                    rescued = rescue(error, self._battles())
                    print(*(lines := rescued.lines()), sep="\n", file=sys.stderr)
                    notice = self._tell_of(rescued)
            if self._note_size():
                self.keep_settings()
        finally:
            pygame.quit()

    def _loop(self) -> None:
        clock, quiet_frames = pygame.Clock(), 0
        self.scenes[-1].update(0)
        if self.scenes:
            self._draw()  # any click that came before there was a frame needs its hotspots
        while self.scenes:
            seconds = min(clock.tick(_FRAME_RATE) / 1000, _LONGEST_FRAME)
            # Most of a turn-based game is spent waiting for a person, and need not keep a core busy.
            if has_news := self.poll(seconds):
                self._drawn = None
            is_awake = has_news or self._is_put_off or pygame.event.peek(_WAKING) or self.scenes[-1].is_moving
            quiet_frames = 0 if is_awake else quiet_frames + 1
            if self._ripple(seconds) or quiet_frames < 3 or quiet_frames % _FRAME_RATE == 0:
                self.frame(seconds)
            elif not self.speaker.prepare():
                _load_odds()
                self._prepare(time.perf_counter() + _BUSY)
            if quiet_frames == _IDLE and gc.get_count()[2] > _YOUNG_COLLECTIONS:
                gc.collect()

    def _ripple(self, seconds: float) -> bool:
        """Move the water on, if it is time to. Returns whether it did."""
        self._calm += seconds
        is_watched = self.settings.motion and self.painter.shows_water and not self.scenes[-1].lies_over
        if is_due := is_watched and self._calm >= max(_RIPPLE, _RIPPLE_COST * self._drawing):
            self.painter.tide, self._calm = self.painter.tide + 1, 0
        return is_due

    def _battles(self) -> list[Save]:
        matches = (match for scene in self.scenes if isinstance(match := getattr(scene, "match", None), Match))
        return list({match.battle: Save(match.battle, match.sitting) for match in matches}.values())

    def _tell_of(self, rescued: Rescue) -> Scene:
        from game.ui.scenes.dialog import Dialog, Row  # a dialog is a scene, and so imports this module

        rows = [*map(Row, rescued.lines())]
        rows += [Row("Continue, in the menu, takes it up again.")] * rescued.can_continue
        for above in self.scenes[1:2]:
            self.close(above)
        self._held.clear()
        self.screen.set_clip(None)
        self.push(notice := Dialog(self, "Something went wrong", rows, colour=theme.DANGER, width=860))
        return notice

    def frame(self, seconds: float) -> None:
        """A step that draws only if the picture may have changed, and leaves its spare time to the scene's work."""
        began, is_stirred = time.perf_counter(), pygame.event.peek(_WAKING)
        self._advance(seconds)
        if not self.scenes:
            return
        scene, was_still = self.scenes[-1], self._drawn is not None and not is_stirred
        # A change that took long, such as a new turn, is drawn in the next frame, or together they would overrun.
        is_late = time.perf_counter() - began > _LONG_CHANGE
        self._is_put_off = is_late and not (self._is_put_off or is_stirred or was_still)
        if self._is_put_off:
            self._drawn = None
        elif not was_still:
            drawing, self.layers.may_lag = time.process_time(), scene.is_playing
            self._draw()
            self.layers.may_lag = False
            self.layers.catch_up(began + _CATCHING_UP)
            self._drawing += (min(time.process_time() - drawing, 0.03) - self._drawing) / 4
        elif scene.stillness != self._drawn:
            self._drawn = None  # what changed it took time, and a picture at rest can wait for the next frame
        self._prepare(began + _PREPARING)
        if (spare := began + _BUSY - time.perf_counter()) > 0:
            scene.work(spare)

    def _prepare(self, deadline: float) -> None:
        self.painter.work(deadline - time.perf_counter())
        if (spare := deadline - time.perf_counter()) > 0:
            self.scenes[-1].prepare(spare)

    def step(self, seconds: float) -> None:
        self._advance(seconds)
        if self.scenes:
            self._draw()

    def _advance(self, seconds: float) -> None:
        on_top, is_outdated = self.scenes[-1:], False
        for event in pygame.event.get():
            if event.type == pygame.TEXTINPUT and self.scenes[-1:] != on_top:
                continue  # the letter of the key that has just opened this scene
            if event.type == pygame.QUIT and self.scenes:
                self.close(self.scenes[0])
            if is_outdated and _may_press(event):
                self._renew_hotspots()
            if self.scenes:
                self._dispatch(event)
            is_outdated |= event.type in _CHANGING
        if self.scenes:
            self.scenes[-1].update(seconds)

    def _renew_hotspots(self) -> None:
        """They are the last frame's, and an earlier event of this one may have taken away what they act on."""
        if self.scenes:
            self.scenes[-1].update(0)
        if self.scenes:
            self._draw()

    def _dispatch(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = event.pos
            self._roamer.stop()
            self._dragged = self._dragged if event.type == pygame.MOUSEMOTION else None
            if self._dragged:
                self._dragged(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = None
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif (event.type == pygame.KEYDOWN and self._take_key(event)) or self._roamer.has_used(event):
            return
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if pressed and (hotspot := self.canvas.hotspot_at(event.pos)):
            if hotspot.action:
                self.speaker.play("click")
                hotspot.action()
        elif event.type == pygame.DROPFILE:
            any(scene.take_file(Path(event.file)) for scene in (self.scenes[-1], self.scenes[0]))
        elif self.scenes[-1].takes_any_key or not any(scene.intercept(event) for scene in self.scenes[:]):
            self.scenes[-1].handle(event)

    def _take_key(self, event: Event) -> bool:
        """Mark a key press with its command. Returns whether it is dealt with, and no scene's business."""
        top, command = self.scenes[-1], self.keys.command(event)
        is_typed = top.takes_text and getattr(event, "unicode", "") >= " "
        event.command = command = command * (not is_typed)
        if not (event.key in _REPEATING or (command and BINDINGS[command].repeats)):
            if event.key in self._held:
                return True
            self._held.add(event.key)
        if top.takes_any_key:
            return False
        if top.takes_text and chord_of(event) == "Ctrl+V":
            top.handle(pasted())
            return True
        if command == "full_screen":
            self.switch_full_screen()
            return True
        if not self._roamer.key(self.canvas, event):
            return False
        if self.scenes[-1:] == [top]:
            self.mouse = self._roamer.pixel(self.canvas)
            top.handle(Event(pygame.MOUSEMOTION, pos=self.mouse or (0, 0)))
        return True

    def _canvas(self, mouse: tuple[int, int] | None) -> Canvas:
        return Canvas(self.screen, mouse, self.keys, self.settings.scale / 100)

    def _draw(self) -> None:
        *beneath, top = self.scenes[max(i for i, scene in enumerate(self.scenes) if not scene.lies_over) :]
        self.painter.shows_water, self.covered = False, []
        for scene in beneath:
            scene.draw(covered := self._canvas(None))
            self.covered += covered.hotspots
        canvas = self._canvas(self.mouse)
        top.draw(canvas)
        for scene in self.scenes:
            scene.draw_over(canvas)
        if top.takes_text:
            self._keypad.draw(canvas, top.handle, top.keypad_lift)
        self._roamer.draw(canvas)
        draw_leftover_tip(canvas)
        self.canvas, self._drawn = canvas, top.stillness
        present(canvas.surface)


def _may_press(event: Event) -> bool:
    if event.type == pygame.KEYDOWN:
        return event.key in (*ENTER, pygame.K_SPACE)
    return event.type == pygame.MOUSEBUTTONDOWN


@cache
def _load_odds() -> None:
    import icepool  # noqa: F401 - the first odds would otherwise stall a frame for a tenth of a second
