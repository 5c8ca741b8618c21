"""Runs a match for the window: takes a person's choices, lets the AI think, and keeps the screen in step."""

from collections.abc import Sequence

from game.board.space import Direction, Spot
from game.draw.still import figures_of
from game.engine.orders import Face, Order
from game.engine.panels import Action
from game.engine.refusals import OrderError, Refusal
from game.play.match import Match
from game.play.record import known_entries
from game.ui.animation import Animator
from game.ui.commander import Commander, Habit, Offer
from game.ui.tableau import Tableau, tableau_of

_THINKING = 0.006  # seconds of each frame
_NOTICE = 5.0


class Director:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.commander: Commander | None = None
        """Set while the screen has caught up and a person is giving orders."""
        self.subject: str | None = None
        """The unit whose body the panel shows."""
        self.notice = ""
        """Why the last thing tried was refused."""
        self._notice_left = 0.0
        self._habits: dict[str, Habit] = {}
        self._viewer = match.viewer()
        self._last_order: Order | None = None
        self._caught_up = False
        self.animator = Animator()
        self._catch_up()

    @property
    def is_idle(self) -> bool:
        """Whether the screen shows the battle as it stands."""
        return self._caught_up

    def update(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        self.animator.update(seconds)
        self._settle()
        if self._caught_up and (order := self.match.think(_THINKING)):
            self.give([order])

    def hurry(self) -> bool:
        """Skip what is being played. Returns whether the same person still has the same unit in hand.

        If not, the click or key that hurried it must do nothing more: its owner has not seen the new position.
        """
        if self._caught_up:
            return self.commander is not None
        self.animator.skip()
        self._settle()
        return bool(self.commander and self._last_order and self._last_order.unit == self.commander.unit)

    def give(self, orders: Sequence[Order]) -> None:
        """Submit orders until one is refused, and play what the viewer saw."""
        battle, self.notice = self.match.battle, ""
        for order in orders:
            try:
                entries = battle.submit(order)
            except OrderError as error:
                self.tell(str(error))
                break
            self._last_order, self._caught_up, self.commander = order, False, None
            self.animator.play(known_entries(entries, self._viewer), figures_of(battle.view(self._viewer)))
        self._settle()

    def type_order(self, line: str) -> str | None:
        """Give a typed order, or return why it is refused."""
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

    def look_at(self, unit: str) -> None:
        """Show a unit's body and, if the side may pick it to move, pick it."""
        self.subject = unit
        if self.commander and unit in self.commander.actors and unit != self.commander.unit:
            self._catch_up(unit)

    def attack(self, unit: str, aim: str | None = None) -> None:
        if self.commander:
            self.subject = unit
            self.take(self.commander.on_unit(unit, aim))

    def click_unit(self, unit: str) -> None:
        commander = self.commander
        if commander and (commander.armed or commander.view.are_enemies(commander.unit, unit)):
            self.attack(unit)
        else:
            self.look_at(unit)

    def click_tile(self, spot: Spot) -> None:
        if self.commander:
            self.take(self.commander.on_tile(spot))

    def face(self, way: Direction) -> None:
        if self.commander:
            self.give([Face(self.commander.unit, way)])
            self.hurry()

    def end(self) -> None:
        if self.commander:
            self.give(self.commander.ending())

    def _settle(self) -> None:
        if not (self._caught_up or self.animator.busy):
            self._catch_up()

    def _catch_up(self, picked: str | None = None) -> None:
        match, last = self.match, self._last_order
        battle, decision = match.battle, match.battle.decision
        self._viewer, self._caught_up, self.commander = match.viewer(), True, None
        actor = decision.unit if decision else None
        if decision and decision.kind == "order" and match.awaits_person:
            self.commander = Commander(battle, self._habits, picked)
            actor = self.commander.unit
            self.commander.has_faced = isinstance(last, Face) and last.unit == actor
        self.tableau: Tableau = tableau_of(battle.view(self._viewer), decision.side if decision else None, actor)
        self.animator.show(self.tableau.figures, known_entries(battle.log, self._viewer))
        self._choose_subject(self.subject if last and last.unit == actor else None)

    def _choose_subject(self, kept: str | None) -> None:
        """The enemy that a click would most likely be meant for; with none in range, the unit itself."""
        targets = self.commander.targets() if self.commander else []
        if targets:
            self.subject = kept if kept in targets else targets[0]
        else:
            self.subject = (
                kept if kept in self.tableau.units else self.tableau.actor or next(iter(self.tableau.units), None)
            )
