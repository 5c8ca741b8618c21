"""Runs a match for the window: takes a person's choices, lets the AI think, and keeps the screen in step."""

import time
from collections.abc import Sequence

from game.board.space import Direction, Spot
from game.draw.still import figures_of
from game.engine.components import Clock
from game.engine.orders import Aimed, End, Face, Intervention, Order
from game.engine.refusals import OrderError, Refusal
from game.engine.showing.panels import Action, Phases, Turn
from game.play.match import Match
from game.play.record import known_entries
from game.ui.battle.animation import Animator
from game.ui.battle.commander import Commander, Habit, Offer
from game.ui.battle.moments import Told, told_to
from game.ui.battle.repeats import MOMENT, Encore, Repeats
from game.ui.battle.ribbon_clock import Ahead, last_known, meanwhile, turn_for
from game.ui.battle.tableau import Tableau, tableau_of

_THINKING = 0.001  # seconds of each update; most thinking is done in what is left of a frame once it is drawn
_THINKING_UNSEEN = 0.001  # after an order, for any unseen moves that follow it
_NOTICEABLE = 0.35  # seconds for which the screen waits on an AI before it says so
_NOTICE = 5.0
_HAND_OVER = 0.45  # seconds without input after a move ends, or a double click would end the next one too


class Director:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.commander: Commander | None = None
        """Set while the screen has caught up and a person is giving orders."""
        self.encore: Encore | None = None
        """Set in place of `commander` for the moment before an attack repeats, of which `moment` seconds are left."""
        self.moment = 0.0
        self.repeats = Repeats(match.battle)
        self.wording = Phases((), "")
        """The ruleset's names for things, kept while no unit is in hand."""
        self._ahead = Ahead(0, [], [])
        self._subject: str | None = None
        self.notice = ""
        """Why the last thing tried was refused."""
        self._notice_left = self._pause = 0.0
        self._habits: dict[str, Habit] = {}
        self._viewer = match.viewer()
        self._last_order: Order | None = None
        self.has_played = False
        """Whether a person has given an order."""
        self.shows_danger = False
        self.pace = 1.0
        """How many times as fast as usual events are played. At 0 they are skipped."""
        self._caught_up = False
        self.animator = Animator()
        self.tableau: Tableau
        self._is_veiled = False
        """Whether the battle has stopped at a moment that the viewer must not know of. The screen then waits."""
        self._waited = 0.0
        self._begin()

    def _begin(self) -> None:
        if is_opening := not self.match.battle.history.orders:
            self._make_unseen_moves()
        self.catch_up()
        if self.match.is_veiled:  # the opening or a save has stopped on an unseen unit's second
            clock = Clock(self.tableau.clock.round, self.tableau.clock.second and 0)
            self.tableau = self.tableau._replace(clock=clock, side=self._viewer)
            self.animator.show(self.tableau.figures, self.tableau.board, clock, self.animator.log)
            self._caught_up, self._is_veiled, self._ahead = False, True, Ahead(clock.round, self.tableau.turns, [])
        if is_opening:
            self._show_opening()

    def hand_to(self, side: str) -> int:
        """Give the screen to another person. Returns the moment of the history at which they last had it."""
        since = self.match.sit_down(side)
        self._forget()
        self._begin()
        return since

    def refresh(self) -> None:
        """Show a battle that has been changed from outside, as by an undo or the referee."""
        self.repeats, self.has_played = Repeats(self.match.battle), True
        self._forget()
        if self.match.newcomer:  # the last person's screen stays until it is covered
            self._caught_up, self._is_veiled = False, True
        else:
            self._begin()

    def _forget(self) -> None:
        self.animator.skip()
        self.animator.clear_captions()
        self.notice, self._subject, self._last_order, self._pause = "", None, None, 0.0
        self.commander, self.encore, self._is_veiled = None, None, False

    def undo(self, is_redo: bool = False) -> None:
        try:
            line = self.match.redo() if is_redo else self.match.undo()
        except OrderError as error:
            self.tell(str(error))
            return
        self.refresh()
        if self.commander and (unit := line.partition(":")[0]) in self.commander.actors:
            self.catch_up(unit)

    @property
    def newcomer(self) -> str | None:
        """The person to hand over to, once the last has seen what came of their order."""
        return None if self.animator.is_moving and self.match.is_attended else self.match.newcomer

    def _show_opening(self) -> None:
        """The first round was rolled for before there was a screen to show it on."""
        for entry in self.animator.log:
            if entry.event.is_joint and (figure := self.tableau.figures.get(entry.event.unit or "")):
                self.animator.rolls.add(entry.event, figure)

    @property
    def is_idle(self) -> bool:
        """Whether the screen shows the battle as it stands."""
        return self._caught_up

    @property
    def is_between_rounds(self) -> bool:
        """Off the timeline, whether what is being played opens a new round, and so is nobody's move."""
        clock = self.animator.clock
        return self.animator.busy and clock.second is None and clock.round > self.tableau.clock.round

    @property
    def present(self) -> Tableau:
        """The tableau, with its clock, ribbon and units as far on as the events that have been played."""
        if self._caught_up:
            return self.tableau
        tableau = self.tableau._replace(units=self.tableau.units | self.animator.dossiers)
        if self.is_between_rounds:
            return tableau._replace(clock=self.animator.clock, turns=[], actor=None)
        return meanwhile(tableau, self._ahead, self.animator.clock)

    @property
    def subject(self) -> str | None:
        """The unit whose body the panel shows. It is always one that the screen knows of."""
        units = self.tableau.units
        if (struck := self.animator.struck) in units and (struck != self.tableau.actor or self.is_between_rounds):
            return struck
        return self._subject if self._subject in units else self.tableau.actor or next(iter(units), None)

    @subject.setter
    def subject(self, unit: str | None) -> None:
        self._subject = unit

    def update(self, seconds: float) -> None:
        self._pause -= seconds
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        self.moment -= seconds
        if self.encore and self.moment <= 0:
            self.give([self.encore.order])
            return
        # Catching up and giving an order are each much of a frame's work, so they never share one.
        may_order = self._caught_up or self._is_veiled
        self.animator.update(seconds * (self.pace or 1))
        if not self.pace:
            self.animator.skip()
        self._settle()
        if not self.match.is_attended:
            self.animator.skip()
        if may_order and (order := self.match.think(_THINKING)):
            self.give([order])
        self._waited = (self._waited + seconds) * (may_order and self.is_waiting)

    @property
    def is_waiting(self) -> bool:
        """Whether all has been played, and the screen waits for an AI's order."""
        return (self._caught_up or self._is_veiled) and self.match.awaits_ai and not self.animator.busy

    @property
    def thinker(self) -> str:
        """Who has kept the screen waiting for a noticeable time, if anyone. Of an unseen unit it names no side."""
        if self._waited < _NOTICEABLE:
            return ""
        return "The AI" if self._is_veiled or not self.tableau.side else self.match.name_of(self.tableau.side)

    def hurry(self) -> bool:
        """Skip what is being played. Returns whether the same unit is still in hand, on the same second.

        If not, the click or key that hurried it must do nothing more: its owner has not seen the new position.
        """
        if self._caught_up:
            return self.commander is not None
        clock, last = self.tableau.clock, self._last_order
        self.animator.skip()
        self._settle()
        return bool(self.commander and last and last.unit == self.commander.unit and self.tableau.clock == clock)

    def step_in(self) -> None:
        """Stop the repeat that is about to be given, and ask the player."""
        if self.encore:
            self.repeats.stop(self.encore.order.unit)
            self.encore, self._caught_up, self._pause = None, False, _HAND_OVER
            self._ahead = Ahead(self.tableau.clock.round, self.tableau.turns, [])

    def stop_repeats(self) -> None:
        """Step in for all of the viewer's units. A blow that is being wound up still lands."""
        self.repeats.stop_side(self._viewer)
        self.step_in()

    def give(self, orders: Sequence[Order]) -> None:
        """Submit orders until one is refused, and play what the viewer saw."""
        battle, self.notice = self.match.battle, self.notice * self._is_veiled
        for order in orders:
            begun, before = self._begun(order), battle.snapshot()
            try:
                entries = battle.submit(order)
            except OrderError as error:
                self.tell(str(error))
                break
            self.has_played |= battle.history.orders[-1].side in self.match.people or isinstance(order, Intervention)
            told = told_to(self._viewer, entries, battle, before, order) + self._make_unseen_moves()
            view, decision, self._is_veiled = battle.view(self._viewer), battle.decision, self.match.is_veiled
            asks = decision is not None and decision.kind != "order"
            if self.commander:
                self.repeats.remember(order)
                if isinstance(orders[-1], End) or (decision and not asks and decision.unit not in (None, order.unit)):
                    self._pause = _HAND_OVER
            self._last_order, self._caught_up, self.commander, self.encore = order, False, None, None
            self._ahead = Ahead(view.clock.round, battle.rules.coming(view), begun)
            self.repeats.review(self._viewer)
            if told or not self._is_veiled:
                clock = last_known(told[-1][0], view.clock) if self._is_veiled else view.clock
                self.animator.play(told, figures_of(view), view.board, clock, asks and not self._is_veiled)
        self._settle()

    def _make_unseen_moves(self) -> list[Told]:
        """As many as the AI is quick with, so that they leave no break in what is played."""
        match, told, deadline = self.match, list[Told](), time.perf_counter() + _THINKING_UNSEEN
        while match.is_veiled and (left := deadline - time.perf_counter()) > 0 and (order := match.think(left)):
            before = match.battle.snapshot()
            told += told_to(self._viewer, match.battle.submit(order), match.battle, before, order)
        return told

    def _begun(self, order: Order) -> list[Turn]:
        """What an order winds up, which may have landed by the time that the battle next stops."""
        battle, decision = self.match.battle, self.match.battle.decision
        if not (isinstance(order, Aimed) and decision and decision.kind == "order") or battle.refusal(order):
            return []
        if self._is_veiled:
            return []
        view = battle.view(decision.side)
        turn = turn_for(order, battle.rules.preview(view, order), view.clock, order.verb())
        return [turn] if turn else []

    def type_order(self, line: str) -> str | None:
        """Give a unit a typed order, or return why it is refused."""
        battle = self.match.battle
        try:
            order = battle.read(line)
        except OrderError as error:
            return str(error)
        if refusal := battle.refusal(order):
            return refusal.text
        self.give([order])
        return None

    def tell(self, notice: str) -> None:
        self.notice, self._notice_left = notice, _NOTICE
        self.animator.sounds.append("refusal")

    def take(self, offer: Offer | Refusal | None) -> None:
        if isinstance(offer, Refusal):
            self.tell(offer.text)
        elif offer and self.commander:
            self.commander.remember(offer)
            self.give([offer.order])

    def press(self, action: Action) -> None:
        if self.commander:
            self.take(self.commander.press(action))
            self._choose_subject(self.subject)

    def pick_entry(self, index: int) -> None:
        """From the list that is open."""
        if self.commander and (listed := self.commander.listed) and index < len(listed.orders):
            self.take(Offer(listed.orders[index], listed))

    def look_at(self, unit: str) -> None:
        """Show a unit's body and, if the side may pick it to move, pick it."""
        self.subject = unit
        commander = self.commander
        if commander and not commander.armed and unit in commander.actors and unit != commander.unit:
            self.catch_up(unit)

    def attack(self, unit: str, aim: str | None = None) -> None:
        if self.commander:
            self.subject = unit
            self.take(self.commander.on_unit(unit, aim))

    def click_unit(self, unit: str) -> None:
        commander = self.commander
        if commander and commander.is_target(unit):
            self.attack(unit)
        else:
            self.look_at(unit)

    def click_tile(self, spot: Spot) -> None:
        if self.commander:
            self.take(self.commander.on_tile(spot))

    def change_setting(self, setting: Action) -> None:
        """A standing order changes nothing else, so the unit in hand stays in hand."""
        if commander := self.commander:
            last = self._last_order
            self.give(setting.orders)
            self._last_order = last
            self.catch_up(commander.unit)

    def face(self, way: Direction) -> None:
        if self.commander:
            self.give([Face(self.commander.unit, way)])
            self.hurry()

    def end(self) -> None:
        if self.commander:
            self.give(self.commander.ending())

    def _settle(self) -> None:
        if not (self._caught_up or self._is_veiled or self.animator.busy or self._pause > 0):
            self.catch_up()

    def skip_to_rest(self) -> None:
        """Finish what is being played, however soon after the last order."""
        self.animator.skip()
        self._pause = 0.0
        self._settle()

    def catch_up(self, picked: str | None = None) -> None:
        """Show the battle as it stands, with `picked` in hand if its side may choose."""
        match, last = self.match, self._last_order
        battle, decision = match.battle, match.battle.decision
        self._viewer, self._caught_up, self.commander, self.encore = match.viewer(), True, None, None
        actor = decision.unit if decision else None
        is_ordered = decision is not None and decision.kind == "order" and match.awaits_person and not match.newcomer
        if is_ordered and actor:
            self.encore, self.moment = self.repeats.encore(actor), MOMENT
        if is_ordered and not self.encore:
            self.commander = Commander(battle, self._habits, picked)
            actor = self.commander.unit
            self.commander.has_faced = isinstance(last, Face) and last.unit == actor
        knower = self._viewer if decision else None  # the fog lifts at the end
        self.tableau = tableau_of(battle, knower, actor, self.match.sitting.names)
        self.wording = self.tableau.phases or self.wording
        self.repeats.review(self._viewer)
        log = known_entries(battle.log, knower)
        self.animator.show(self.tableau.figures, self.tableau.board, self.tableau.clock, log)
        self._choose_subject(self._subject if last and last.unit == actor else None)
        if self.encore and isinstance(earlier := self.encore.earlier, Aimed) and isinstance(earlier.target, str):
            self._subject = earlier.target

    def _choose_subject(self, kept: str | None) -> None:
        """The enemy that a click would most likely be meant for; with none in range, the unit itself."""
        targets = self.commander.targets() if self.commander else []
        self._subject = kept if kept in targets or not targets else targets[0]
