"""Plays events on the board. It moves only its own figures and its own clock, never the battle."""

import math
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

import pygame

from game.board.blocks import Board, Bounds
from game.board.space import LEVEL
from game.draw.camera import Camera
from game.draw.marks import cells_leapt
from game.draw.painter import Painter
from game.draw.scene import Colour, Figure, Point, Scene
from game.draw.text import caption
from game.engine.components import Clock
from game.engine.events import (
    Affected,
    Attacked,
    Delivery,
    Entry,
    Event,
    Harmed,
    Stepped,
    TerrainChanged,
    Turned,
    WentOut,
)
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cues import Cue, schedule
from game.ui.pointer import occupant

_FLOAT_SECONDS = 1.3
_FLOAT_RISE, _FLOAT_LINE = 44, 20
_CHEST = 1.3  # half levels above the ground
_TRACER = (255, 232, 150)


class _Float(NamedTuple):
    words: str
    colour: Colour
    figure: Figure
    born: float


class Animator:
    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self.board = self._final_board = Board(Bounds(0, 0, 0, 0), {})
        self.clock = self._final_clock = Clock()
        self.log: list[Entry[Event]] = []
        """The entries shown so far, so that the log does not run ahead of the board."""
        self._final: dict[str, Figure] = {}
        self._queue: deque[Cue] = deque()
        self._floats: list[_Float] = []
        self._is_unsettled = self._is_crowded = False
        self._now = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def is_moving(self) -> bool:
        return bool(self._queue or self._floats)

    @property
    def mover(self) -> Figure | None:
        """Whoever the event being played is about. Nobody, while several walk at once."""
        events = [cue.entry.event for cue in self._playing() if cue.entry]
        if not events or (isinstance(events[0], Stepped | Turned) and self._is_crowded):
            return None
        return self.figures.get(events[0].unit or "")

    def show(self, figures: Mapping[str, Figure], board: Board, clock: Clock, log: Iterable[Entry[Event]]) -> None:
        """Stand the figures as they are, with nothing to play."""
        self.figures, self._final, self.log = dict(figures), dict(figures), list(log)
        self.board = self._final_board = board
        self.clock = self._final_clock = clock

    def play(
        self, entries: Sequence[Entry[Event]], final: Mapping[str, Figure], board: Board, clock: Clock, asks: bool
    ) -> None:
        """`final`, `board` and `clock` are how things stand after these entries. A question follows if it `asks`."""
        self._queue += schedule(entries, self._final_clock, clock, self._queue[-1].end if self._queue else self._now)
        self._final, self._final_board, self._final_clock, self._is_unsettled = dict(final), board, clock, asks
        steps = [(cue.clock, cue.entry.event) for cue in self._queue if cue.entry]
        walkers = {(when, event.unit) for when, event in steps if isinstance(event, Stepped)}
        self._is_crowded = len(walkers) > len({when for when, _ in walkers})
        self.update(0)

    def skip(self) -> None:
        while self._queue:
            self._finish()
        self.update(0)

    def clear_captions(self) -> None:
        self._floats.clear()

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._floats = [note for note in self._floats if self._now - note.born < _FLOAT_SECONDS]
        while self._queue and self._queue[0].end <= self._now:
            self._finish()
        for cue in self._playing():
            self.clock = cue.clock
            if cue.entry:
                self._pose(cue.entry.event, self._progress(cue))
        if not self._queue:
            self.figures, self.clock = dict(self._final), self._final_clock

    def draw(self, canvas: Canvas, camera: Camera, painter: Painter) -> None:
        for cue in self._playing():
            if cue.entry and isinstance(event := cue.entry.event, Attacked) and (attacker := self.mover):
                _draw_attack(canvas.surface, camera, attacker, event, self._progress(cue))
        lifts: dict[Point, float] = {}
        for note in reversed(self._floats):  # a new one pushes the older ones up
            age = (self._now - note.born) / _FLOAT_SECONDS
            lift = lifts[note.figure.at] = max(14 + _FLOAT_RISE * age, lifts.get(note.figure.at, -99) + _FLOAT_LINE)
            picture = caption(note.words, round(19 * canvas.scale), note.colour).copy()
            picture.set_alpha(round(255 * min(1, 3 * (1 - age))))
            x, y = painter.head_of(camera, note.figure)
            canvas.surface.blit(picture, picture.get_rect(midbottom=(x, y - lift * canvas.scale)))

    def _playing(self) -> list[Cue]:
        return [cue for cue in self._queue if cue.start <= self._now < cue.end]

    def _progress(self, cue: Cue) -> float:
        return (self._now - cue.start) / (cue.end - cue.start)

    def _finish(self) -> None:
        cue = self._queue.popleft()
        self.clock = cue.clock
        if cue.entry is None:
            return
        event = cue.entry.event
        self._pose(event, 1.0)
        if event.text():
            self.log.append(cue.entry)
        if figure := self.figures.get(event.unit or ""):
            if isinstance(event, Attacked):
                self._caption_attack(event, figure)
            elif isinstance(event, Affected) and event.caption():
                colour = theme.DANGER if isinstance(event, Harmed) else theme.GOLD
                self._floats.append(_Float(event.caption(), colour, figure, self._now))
        if isinstance(event, TerrainChanged):
            self.board = self._final_board

    def _caption_attack(self, event: Attacked, attacker: Figure) -> None:
        """An attack that harms has the harm for its caption."""
        struck = self.figures.get(occupant(Scene(self.board, list(self.figures.values())), event.at) or "")
        if not event.hits:
            self._floats.append(_Float("miss", theme.TEXT, struck or attacker._replace(at=event.at), self._now))
        elif struck and not self._has_sequel():
            self._floats.append(_Float("no harm", theme.TEXT, struck, self._now))

    def _has_sequel(self) -> bool:
        """Whether anything comes of the attack just played, or may yet once a question is answered."""
        events = [cue.entry.event for cue in self._queue if cue.entry]
        own = list(takewhile(lambda event: not isinstance(event, Attacked), events))
        return any(isinstance(event, Affected) for event in own) or (self._is_unsettled and own == events)

    def _pose(self, event: Event, progress: float) -> None:
        unit = event.unit or ""
        figure = self.figures.get(unit) or self._final.get(unit)
        if figure is None:
            return
        match event:
            case Stepped():
                leap = LEVEL * 0.6 if cells_leapt(event.start, event.end) else 0.12
                lift = max(leap, abs(event.end.h - event.start.h) / 2) * (event.start.cell != event.end.cell)
                figure = figure._replace(at=_along(event.start, event.end, progress, lift))
            case Turned():
                figure = figure._replace(facing=event.after)
            case Harmed():
                figure = figure._replace(flash=1 - progress, health=self._final.get(unit, figure).health)
            case WentOut():
                figure = figure._replace(out=True)
        self.figures[unit] = figure


def _along(start: Point, end: Point, progress: float, lift: float = 0.0) -> Point:
    """A point on the way, raised by an arc that is `lift` high in the middle."""
    x, y, h = (a + (b - a) * progress for a, b in zip(start, end, strict=True))
    return x, y, h + lift * 4 * progress * (1 - progress)


def _draw_attack(surface: pygame.Surface, camera: Camera, attacker: Figure, event: Attacked, progress: float) -> None:
    x, y, h = attacker.centre
    start, end = (x, y, h + _CHEST), (event.at.x, event.at.y, event.at.h + _CHEST)
    width = max(2, camera.tile // 24)
    if event.delivery is Delivery.SHOT:
        for bullet in range(min(max(event.hits, 1), 6)):
            head = progress * 1.8 - bullet * 0.14
            if 0 < head < 1:
                tail, tip = (camera.to_screen(_along(start, end, share)) for share in (max(0.0, head - 0.18), head))
                pygame.draw.line(surface, _TRACER, tail, tip, width)
    elif event.delivery is Delivery.BLOW:
        centre, reach = pygame.Vector2(camera.to_screen(_along(start, end, 0.8))), camera.tile * 0.3
        sweep = [centre + pygame.Vector2(reach, 0).rotate(-120 + 200 * progress - 14 * n) for n in range(6)]
        pygame.draw.lines(surface, theme.CURSOR, False, sweep, width + 1)
    elif progress < 0.7:
        place = camera.to_screen(_along(start, event.at, progress / 0.7, 2.5 * LEVEL))
        pygame.draw.aacircle(surface, theme.WELL, place, width * 2 + 1)
        pygame.draw.aacircle(surface, (120, 150, 84), place, width * 2 - 1)
    elif event.hits:
        radius = camera.tile * math.sqrt((progress - 0.7) / 0.3)
        blast = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
        for share, colour in ((1.0, (255, 110, 40, 130)), (0.65, (255, 190, 80, 190)), (0.35, (255, 250, 220, 230))):
            pygame.draw.circle(blast, colour, blast.get_rect().center, radius * share)
        surface.blit(blast, blast.get_rect(center=camera.to_screen(event.at)))
