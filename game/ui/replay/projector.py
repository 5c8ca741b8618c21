"""Shows one view of a reel. It is a director that takes no orders, so the battle screen's parts can draw from it."""

from game.draw.still import figures_of
from game.engine.events import Attacked
from game.engine.showing.panels import Turn
from game.play.match import Match, seated_sides
from game.play.record import known_entries
from game.ui.battle.animation import Animator
from game.ui.battle.director import Director
from game.ui.battle.moments import Told, told_to
from game.ui.battle.ribbon_clock import Ahead, last_known
from game.ui.battle.tableau import tableau_of
from game.ui.replay.reel import Beat, Reel

SPEEDS = (0.5, 1, 2, 4, 8)
_OPENING, _BREATH, _AFTER_BLOWS = 0.9, 0.15, 0.5  # seconds of rest before the first step, and between steps
_READING_WHILE_PLAYING, _READING = 0.005, 0.03  # seconds of each frame


class Projector(Director):
    def __init__(self, reel: Reel, viewer: str | None) -> None:
        self.reel, self.viewer = reel, viewer
        self.place = 0
        """How many steps are over."""
        self.speed: float = 1
        self.is_playing = True
        self.pinned: str | None = None
        """The unit that the panel has been told to keep."""
        self._is_stepping = False
        self._rest = self._next_rest = _OPENING
        self._moment = -1
        battle = reel.whole.copy()
        super().__init__(Match(battle, dict.fromkeys(seated_sides(battle), "normal")))

    def _begin(self) -> None:
        """Its first step may come after orders that the viewer knew nothing of."""
        self.catch_up()
        if not self.reel.since:
            self._show_opening()

    @property
    def beats(self) -> list[Beat]:
        return list(self.reel.beats(self.viewer))

    @property
    def count(self) -> int:
        """The number of the step being played, or else of the last one."""
        return self.place + (not self.is_idle)

    @property
    def beat(self) -> Beat | None:
        return self.beats[self.count - 1] if self.count else None

    @property
    def is_at_end(self) -> bool:
        return self.reel.is_read and self.place == len(self.beats)

    @property
    def is_moving(self) -> bool:
        is_fading = self.is_idle and self.animator.is_moving
        return self.is_playing or self._is_stepping or is_fading or not self.reel.is_read

    @property
    def looked_at(self) -> str | None:
        """The unit for the panel."""
        return self.pinned if self.pinned in self.tableau.units else self.subject

    def look_at(self, unit: str) -> None:
        self.pinned = None if unit == self.pinned else unit

    def update(self, seconds: float) -> None:
        if not self.reel.is_read:
            is_waiting = not self.is_playing or self.place == len(self.beats)
            self.reel.read(_READING if is_waiting else _READING_WHILE_PLAYING)
            if self.is_idle and self._moment != self.reel.moment_of(self.viewer, self.place):
                self.catch_up()
        seconds *= self.speed
        if self.is_idle or self.is_playing or self._is_stepping:
            self.animator.update(seconds)
        if not self.is_idle and not self.animator.busy:
            self._finish()
        elif self.is_idle and self.is_playing:
            self._rest -= seconds
        if self.is_idle and self.is_playing and self._rest <= 0:
            self._play_step()
        if self.is_at_end:
            self.is_playing = False

    def toggle(self) -> None:
        """From the end, it plays again from the start."""
        if self.is_at_end:
            self.go_to(0)
        self.is_playing, self._is_stepping, self._rest = not self.is_playing, False, 0

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))]

    def step_forward(self) -> None:
        """Play one more step. One that is under way is cut short."""
        if not self.is_idle:
            was_running = self._is_stepping
            self.go_to(self.place + 1)
            if not was_running:
                self.is_playing = False
                return
        self.is_playing = False
        self._play_step()
        self._is_stepping = not self.is_idle

    def step_back(self) -> None:
        self.is_playing = False
        self.go_to(self.count - 1)

    def step_round(self, way: int) -> None:
        """To the start of the next round, or of this one or the one before."""
        starts = [0, *self.round_starts(), len(self.beats)]
        if way > 0:
            self.go_to(next((start for start in starts if start > self.place), starts[-1]))
        else:
            self.go_to(next((start for start in reversed(starts) if start < self.place), 0))

    def round_starts(self) -> dict[int, int]:
        """The places at which a new round has begun, with its number."""
        beats = self.beats
        return {n: beat.round for n, beat in enumerate(beats) if not n or beat.round != beats[n - 1].round}

    def go_to(self, place: int) -> None:
        self.place, self.animator = max(0, min(place, len(self.beats))), Animator()
        self._is_stepping, self._rest = False, _OPENING
        self.catch_up()

    def switch_to(self, viewer: str | None, moment: int) -> None:
        self.viewer = viewer
        self.go_to(self.reel.place_of(viewer, moment))

    def catch_up(self, picked: str | None = None) -> None:
        battle, beats = self.match.battle, self.beats
        self._moment = self.reel.moment_of(self.viewer, self.place)
        battle.go_to(self.reel.mark(self._moment))
        decision, coming = battle.decision, beats[self.place].unit if self.place < len(beats) else None
        actor = decision.unit or coming if decision else None
        self.tableau, self._caught_up = tableau_of(battle, self.viewer, actor, self.match.sitting.names), True
        self.wording = self.tableau.phases or self.wording
        log = known_entries(battle.log, self.viewer)
        if log and battle.is_veiled_from(self.viewer):
            self.tableau = self.tableau._replace(clock=last_known(log[-1], self.tableau.clock), side=self.viewer)
        self.animator.show(self.tableau.figures, self.tableau.board, self.tableau.clock, log)
        self.subject = beats[self.place - 1].struck if self.place else None

    def _play_step(self) -> None:
        reel, battle, beats = self.reel, self.match.battle, self.beats
        if self.place == len(beats):
            return
        self.catch_up()  # only now may it be known whose step this is
        start, end = (reel.moment_of(self.viewer, place) for place in (self.place, self.place + 1))
        if start == reel.diverged:
            self.go_to(self.place + 1)
            return
        first = reel.deeds[start].order
        begun: list[Turn] = self._begun(first) if first and beats[self.place].unit else []
        told = [each for moment in range(start, end) for each in self._told(moment)]
        battle.go_to(reel.mark(end))
        view, decision = battle.view(self.viewer), battle.view(self.viewer).decision
        self._caught_up, self._ahead = False, Ahead(view.clock.round, battle.rules.coming(view), begun)
        self._next_rest = _AFTER_BLOWS if any(isinstance(entry.event, Attacked) for entry, _ in told) else _BREATH
        asks = decision is not None and decision.kind != "order"
        self.animator.play(told, figures_of(view), view.board, view.clock, asks)

    def _told(self, moment: int) -> list[Told]:
        (order, news), battle = self.reel.deeds[moment], self.match.battle
        seen = known_entries(news, self.viewer)
        if order is None or not seen:
            return [(entry, None) for entry in seen]
        battle.go_to(self.reel.mark(moment + 1))
        return told_to(self.viewer, news, battle, self.reel.mark(moment).snapshot, order)

    def _finish(self) -> None:
        self.place, self._is_stepping, self._rest = self.place + 1, False, self._next_rest
        self.catch_up()
