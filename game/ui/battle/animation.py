"""Plays events on the board. It moves only its own figures and its own clock, never the battle."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile

from pygame import Rect

from game.board.blocks import Board, Bounds
from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import FRAMES, Figure, Scene
from game.engine.components import Clock
from game.engine.events import (
    Affected,
    Attacked,
    Entry,
    Event,
    Harmed,
    Stepped,
    Swept,
    TerrainChanged,
    Turned,
    WentOut,
)
from game.ui import theme
from game.ui.battle.captions import Captions
from game.ui.battle.cues import Cue, schedule
from game.ui.battle.moments import Told
from game.ui.battle.pointer import occupant
from game.ui.battle.rolls import Rolls
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas
from game.ui.effects import staging
from game.ui.effects.flights import draw_attack, draw_sweep
from game.ui.effects.impacts import Impacts
from game.ui.effects.poses import posed


class Animator:
    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self.board = self._first_board = self._final_board = Board(Bounds(0, 0, 0, 0), {})
        self.clock = self._final_clock = Clock()
        self.log: list[Entry[Event]] = []
        """The entries shown so far, so that the log does not run ahead of the board."""
        self._final: dict[str, Figure] = {}
        self._queue: deque[Cue] = deque()
        self._begun: set[int] = set()
        self._staged: set[int] = set()
        self.captions, self.rolls, self.impacts = Captions(), Rolls(), Impacts()
        self.sounds: list[str] = []
        """Those that are due. Whoever plays them empties it."""
        self.dossiers: dict[str, Dossier] = {}
        """Of the units that the events played so far have changed. `struck` was the last to be harmed."""
        self.struck: str | None = None
        self.coming_poses: Iterator[Figure] = iter(())
        """How the figures are going to stand, the soonest first."""
        self._is_unsettled = self._is_crowded = self._is_skipping = False
        self._now = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def is_moving(self) -> bool:
        return bool(self._queue or self.captions.shown or self.rolls.shown or self.impacts.shown)

    @property
    def events(self) -> list[Event]:
        """Those being played."""
        return [cue.entry.event for cue in self._playing() if cue.entry]

    @property
    def mover(self) -> Figure | None:
        """Whoever the event being played is about. Nobody, while several walk at once."""
        events = self.events
        if not events or events[0].is_joint or (isinstance(events[0], Stepped | Turned) and self._is_crowded):
            return None
        return self.figures.get(events[0].unit or "")

    def show(self, figures: Mapping[str, Figure], board: Board, clock: Clock, log: Iterable[Entry[Event]]) -> None:
        """Stand the figures as they are, with nothing to play."""
        self.figures, self._final, self.log = dict(figures), dict(figures), list(log)
        self.dossiers, self.struck, self.coming_poses = {}, None, iter(())
        self.board = self._first_board = self._final_board = board
        self.clock = self._final_clock = clock

    def play(self, told: Sequence[Told], final: Mapping[str, Figure], board: Board, clock: Clock, asks: bool) -> None:
        """`final`, `board` and `clock` are how things stand after these events. A question follows if it `asks`."""
        self._queue += schedule(told, self._final_clock, clock, self._queue[-1].end if self._queue else self._now)
        self._final, self._final_board, self._final_clock, self._is_unsettled = dict(final), board, clock, asks
        steps = [(cue.clock, cue.entry.event) for cue in self._queue if cue.entry]
        walkers = {
            (when, event.unit) for when, event in steps if isinstance(event, Stepped) and when.second is not None
        }
        self._is_crowded = len(walkers) > len({when for when, _ in walkers})
        self.coming_poses = _poses(tuple(self._queue), dict(self.figures))
        self.update(0)

    def skip(self) -> None:
        self._is_skipping = True
        while self._queue:
            self._finish()
        self._is_skipping = False
        self.update(0)

    def clear_captions(self) -> None:
        self.captions.clear()
        self.rolls.clear()
        self.impacts.clear()

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.captions.update(seconds)
        self.rolls.update(seconds)
        self.impacts.update(seconds)
        while self._queue and self._queue[0].end <= self._now:
            self._finish()
        for cue in self._playing():
            self.clock = cue.clock
            self._begin(cue)
            if self._now >= cue.start + cue.lead:
                self._stage(cue)
                self._pose(cue, self._progress(cue))
        if not self._queue:
            self.figures, self.clock = dict(self._final), self._final_clock

    def draw(self, canvas: Canvas, camera: Camera, painter: Painter) -> list[Rect]:
        """Returns where it wrote."""
        for cue in self._playing():
            event, progress = cue.entry and cue.entry.event, self._progress(cue)
            if isinstance(event, Attacked) and (attacker := self.mover) and progress > 0:
                draw_attack(canvas.surface, camera, attacker, event, progress)
            elif isinstance(event, Swept):
                draw_sweep(canvas.surface, camera, event, progress)
        self.impacts.draw(canvas.surface, camera)
        self.rolls.draw(canvas, camera, painter, self.figures)
        trays = list(map(canvas.pixels, self.rolls.boxes))
        return trays + self.captions.draw(canvas, camera, painter, trays)

    def _playing(self) -> list[Cue]:
        return [cue for cue in self._queue if cue.start <= self._now < cue.end]

    def _progress(self, cue: Cue) -> float:
        """It stays at 0 while the dice are being read."""
        return max(0, (self._now - cue.start - cue.lead) / (cue.end - cue.start - cue.lead))

    def _begin(self, cue: Cue) -> None:
        """Once for each cue: show its dice, and its unit as it has become."""
        if cue.entry is None or id(cue) in self._begun:
            return
        self._begun.add(id(cue))
        event, unit, (figure, dossier) = cue.entry.event, cue.entry.event.unit or "", cue.moment or (None, None)
        known = self.figures.get(unit)
        if figure and dossier:
            self.dossiers |= {} if figure.fade else {unit: dossier}  # one that leaves has not lost its health
            self.figures[unit] = _become(known, figure, event)
        elif known is None and unit in self._final:
            self.figures[unit] = self._final[unit]
        if isinstance(event, Harmed):
            self.struck = unit
        if event.faces() and unit in self.figures:
            self.rolls.add(event, self.figures[unit], event.at if isinstance(event, Attacked) else None)
            self._sound("dice")

    def _finish(self) -> None:
        cue = self._queue.popleft()
        self.clock = cue.clock
        if cue.entry is None:
            return
        event = cue.entry.event
        self._begin(cue)
        self._stage(cue)
        self._begun.remove(id(cue))
        self._staged.discard(id(cue))
        self._pose(cue, 1.0)
        if event.text():
            self.log.append(cue.entry)
        if figure := self.figures.get(event.unit or ""):
            self._sound("" if self._is_skipping else staging.land(event, figure, self.impacts))
            if isinstance(event, Attacked):
                self._caption_attack(event, figure)
            elif isinstance(event, Affected):
                self.captions.add(event.caption(), theme.DANGER if isinstance(event, Harmed) else theme.GOLD, figure)
            if cue.moment and cue.moment.figure is None and not self._is_awaited(figure.id):
                del self.figures[figure.id]
        if isinstance(event, TerrainChanged):
            self.board = self._final_board

    def _is_awaited(self, unit: str) -> bool:
        return any(cue.entry and cue.entry.event.unit == unit for cue in self._queue)

    def _caption_attack(self, event: Attacked, attacker: Figure) -> None:
        """An attack that harms has the harm for its caption."""
        struck = self.figures.get(occupant(Scene(self.board, list(self.figures.values())), event.at) or "")
        if event.caption():
            self.captions.add(event.caption(), theme.TEXT, struck or attacker._replace(at=event.at))
        elif event.hits and struck and struck is not attacker and not self._has_sequel():
            self.captions.add("no harm", theme.TEXT, struck)

    def _has_sequel(self) -> bool:
        """Whether anything comes of the attack just played, or may yet once a question is answered."""
        events = [cue.entry.event for cue in self._queue if cue.entry]
        own = list(takewhile(lambda event: not isinstance(event, Attacked), events))
        return any(isinstance(event, Affected | Swept) for event in own) or (self._is_unsettled and own == events)

    def _pose(self, cue: Cue, progress: float) -> None:
        if cue.entry and (figure := self.figures.get(cue.entry.event.unit or "")):
            self.figures[figure.id] = posed(figure, cue.entry.event, cue.moment and cue.moment.figure, progress)

    def _stage(self, cue: Cue) -> None:
        """Once for each cue, when its dice have been read. One that is skipped is neither seen nor heard."""
        if cue.entry and id(cue) not in self._staged and not self._is_skipping:
            self._staged.add(id(cue))
            event = cue.entry.event
            self._sound(staging.begin(event, self.figures.get(event.unit or ""), self._first_board, self.impacts))
            if isinstance(event, TerrainChanged):
                self.board = self._final_board

    def _sound(self, name: str) -> None:
        if name and name not in self.sounds and not self._is_skipping:
            self.sounds.append(name)


def _poses(cues: Iterable[Cue], figures: dict[str, Figure]) -> Iterator[Figure]:
    for cue in cues:
        if cue.entry and cue.end > cue.start and (figure := figures.get(cue.entry.event.unit or "")):
            event, after = cue.entry.event, cue.moment and cue.moment.figure
            figure = _become(figure, after, event) if after else figure
            yield from (posed(figure, event, after, frame / FRAMES) for frame in range(FRAMES + 1))
            figures[figure.id] = posed(figure, event, after, 1)


def _become(known: Figure | None, figure: Figure, event: Event) -> Figure:
    """A step may hold several events, so where a unit is and whether it is out are left to their own."""
    if known is None or known.size != figure.size:
        return figure
    kept = figure._replace(at=known.at, facing=known.facing, out=known.out, fade=known.fade)
    return kept._replace(health=known.health, prone=known.prone) if isinstance(event, WentOut) else kept
