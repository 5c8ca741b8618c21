"""The window and its loop: events go to the top scene, and a frame is drawn afresh or not at all."""

import gc
import os
import sys
import time
from pathlib import Path

import pygame
from pygame import Event

from game.ai.garbage import NEVER, full_collections
from game.draw.figures import portrait
from game.draw.painter import Painter
from game.draw.scene import SIDE_COLOURS
from game.engine.problems import InputError, Problem
from game.files.saves import Save
from game.play.match import Match
from game.play.rescue import Rescue, UnexpectedError, rescue
from game.ui import theme
from game.ui.canvas import BASE_SIZE, Canvas

_FRAME_RATE = 60
_BUSY = 0.0095  # seconds of a frame that may be filled, leaving room for the last piece of work to run over
_LONGEST_FRAME = 0.1  # seconds; after a stall, animations go on from where they were
_IDLE, _YOUNG_COLLECTIONS = 2 * _FRAME_RATE, 100  # quiet frames, and collections, before a full collection
_POLL = 0.1  # seconds between looks at the disk
_SMALLEST = (960, 540)
_WAKING = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.DROPFILE),
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.QUIT, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED),
)
# Any other key acts once however long it is held, or a slow finger on Space would end several units' moves.
_REPEATING = (
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_q, pygame.K_e),
)


class Scene:
    lies_over = False
    """Whether the scene beneath shows through."""

    @property
    def is_moving(self) -> bool:
        """Whether it needs frames even while no event comes."""
        return False

    @property
    def stillness(self) -> object:
        """While it only waits for its `work`, a value that stays equal for as long as its picture does. Else None."""
        return None

    @property
    def is_precious(self) -> bool:
        """Whether closing it would lose something that the player has done."""
        return False

    def handle(self, event: Event) -> None:
        """Take an event that no hotspot took."""

    def intercept(self, event: Event) -> bool:
        """Take an event before the scenes above do. Returns whether it did."""
        return False

    def take_file(self, path: Path) -> bool:
        """Open a file that was dropped on the window. If it does not, the lowest scene is asked."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def work(self, seconds: float) -> None:
        """Use the time that is left of a frame once it is drawn."""

    def poll(self, seconds: float) -> bool:
        """Look at the files, on top or not, so long after the last look. Returns whether there is news to draw."""
        return False

    def rest(self) -> None:
        """Stop any work in the background. It is called when the scene is closed."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw on whichever scene is on top."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class App:
    def __init__(self) -> None:
        _open_display()
        self.painter = Painter()
        self.scenes: list[Scene] = []
        self.mouse: tuple[int, int] | None = None
        self.canvas = Canvas(self.screen, None)
        self._held: set[int] = set()
        self._unpolled = 0.0
        self._drawn: object = None
        """The top scene's stillness when it was last drawn."""

    @property
    def screen(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.canvas.hotspots.clear()

    def close(self, scene: Scene) -> None:
        """Remove a scene and all that lie over it. The window closes with the last one."""
        for closing in self.scenes[self.scenes.index(scene) :]:
            closing.rest()
        del self.scenes[self.scenes.index(scene) :]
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
                    if notice in self.scenes:  # the window cannot even tell of the first, and would fail for ever
                        raise UnexpectedError(*map(Problem, lines)) from error
                    rescued = rescue(error, self._battles())
                    print(*(lines := rescued.lines()), sep="\n", file=sys.stderr)
                    notice = self._tell_of(rescued)
        finally:
            pygame.quit()

    def _loop(self) -> None:
        clock, quiet_frames = pygame.Clock(), 0
        while self.scenes:
            seconds = min(clock.tick(_FRAME_RATE) / 1000, _LONGEST_FRAME)
            # Most of a turn-based game is spent waiting for a person, and need not keep a core busy.
            if has_news := self.poll(seconds):
                self._drawn = None
            is_awake = has_news or pygame.event.peek(_WAKING) or self.scenes[-1].is_moving
            quiet_frames = 0 if is_awake else quiet_frames + 1
            if quiet_frames < 3 or quiet_frames % (_FRAME_RATE // 2) == 0:
                self.frame(seconds)
            if quiet_frames == _IDLE and gc.get_count()[2] > _YOUNG_COLLECTIONS:
                gc.collect()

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
        if not was_still:
            self._draw()
        elif scene.stillness != self._drawn:
            self._drawn = None  # what changed it took time, and a picture at rest can wait for the next frame
        if (spare := began + _BUSY - time.perf_counter()) > 0:
            scene.work(spare)

    def step(self, seconds: float) -> None:
        self._advance(seconds)
        if self.scenes:
            self._draw()

    def _advance(self, seconds: float) -> None:
        on_top = self.scenes[-1:]
        for event in pygame.event.get():
            if event.type == pygame.TEXTINPUT and self.scenes[-1:] != on_top:
                continue  # the letter of the key that has just opened this scene
            if event.type == pygame.QUIT and self.scenes:
                self.close(self.scenes[0])
            if self.scenes:
                self._dispatch(event)
        if self.scenes:
            self.scenes[-1].update(seconds)

    def _dispatch(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = None
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
            if event.key in self._held:
                return
            self._held.add(event.key)
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if pressed and (hotspot := self.canvas.hotspot_at(event.pos)):
            if hotspot.action:
                hotspot.action()
        elif event.type == pygame.DROPFILE:
            any(scene.take_file(Path(event.file)) for scene in (self.scenes[-1], self.scenes[0]))
        elif not any(scene.intercept(event) for scene in self.scenes[:]):
            self.scenes[-1].handle(event)

    def _draw(self) -> None:
        *beneath, top = self.scenes[max(i for i, scene in enumerate(self.scenes) if not scene.lies_over) :]
        for scene in beneath:
            scene.draw(Canvas(self.screen, None))
        canvas = Canvas(self.screen, self.mouse)
        top.draw(canvas)
        for scene in self.scenes:
            scene.draw_over(canvas)
        self.canvas, self._drawn = canvas, top.stillness
        pygame.display.flip()


def _open_display() -> None:
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "highground"  # or a taskbar calls it __main__.py
    try:
        pygame.display.init()
        # With no desktop, SDL falls back to a window that nobody could see or close.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("there is no display")
        desktop = pygame.display.get_desktop_sizes()[0]
        share = min(1.5, 0.9 * desktop[0] / BASE_SIZE[0], 0.86 * desktop[1] / BASE_SIZE[1])
        share = max(share, min(1, desktop[0] / BASE_SIZE[0], desktop[1] / BASE_SIZE[1]), _SMALLEST[0] / BASE_SIZE[0])
        pygame.display.set_caption("Highground")
        pygame.display.set_icon(portrait(SIDE_COLOURS[0], 64))
        pygame.display.set_mode((round(BASE_SIZE[0] * share), round(BASE_SIZE[1] * share)), pygame.RESIZABLE)
    except pygame.error as error:
        mend = "run it on a desktop, or use 'highground run' and 'highground render', which need none"
        raise InputError(Problem(f"cannot open a window ({error}); {mend}")) from None
    pygame.key.set_repeat(300, 70)
