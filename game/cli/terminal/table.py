"""A match as the person at the terminal has it: what they may know, the unit in hand, and what they were last told."""

from game.cli.terminal.console import Console
from game.cli.terminal.keeping import Keeping
from game.cli.terminal.news import hidden_in, log_lines, sight_lines
from game.cli.terminal.phrases import closed
from game.engine.events import Entry, Event
from game.engine.orders import Aimed, End, Order, Roll
from game.engine.refusals import OrderError, Refusal
from game.engine.steps import Decision
from game.engine.view import View
from game.play.match import Match
from game.play.record import known_entries

_SLICE, _NOTICEABLE = 0.1, 15  # seconds of thought, and how many of those in silence are remarked on


class Table:
    def __init__(self, match: Match, keeping: Keeping, side: str | None = None, in_words: bool = False) -> None:
        """With `side`, the terminal is that side's alone, and is never handed over."""
        self.console, self.keeping, self.own_side = Console(in_words), keeping, side
        self.gives_reasons = False
        self._slices = 0
        self.seat(match)

    def seat(self, match: Match) -> None:
        self.match, self.battle = match, match.battle
        self.picked: str | None = None
        self.last_aimed: dict[str, Order] = {}
        self.forget()
        if self.own_side in match.people:
            assert self.own_side is not None
            match.sit_down(self.own_side)

    def forget(self) -> None:
        """All that belongs to the last person, or to a moment that has been undone."""
        self.news: list[Entry[Event]] = []
        """What the viewer has seen since their last order."""
        self.briefed: object = None
        """Stands for the last question that was introduced in full."""

    @property
    def viewer(self) -> str | None:
        return self.own_side or self.match.viewer()

    @property
    def view(self) -> View:
        return self.battle.view(self.viewer)

    @property
    def is_attended(self) -> bool:
        return self.own_side is not None or self.match.is_attended

    @property
    def question(self) -> Decision | None:
        """The open decision, if it is for the person at the terminal."""
        decision = self.battle.decision
        return decision if decision and self.match.awaits_person and decision.side == self.viewer else None

    def asked(self) -> Decision:
        """Raises OrderError if the person at the terminal has nothing to decide."""
        if question := self.question:
            return question
        if self.battle.decision is None:
            raise OrderError(Refusal("battle-over", "the battle is over; type rematch, log, save or quit"))
        raise OrderError(Refusal("not-your-turn", "you have no order to give now; type help for what you can do"))

    @property
    def unit(self) -> str | None:
        """The one that an order is for, if its line names none."""
        actors = question.actors(self.view) if (question := self.question) else []
        return self.picked if self.picked in actors else next(iter(actors), None)

    @property
    def onlooker(self) -> str | None:
        """The one that distances are told from."""
        view, side = self.view, self.viewer
        own = [unit for unit in view.standing() if view.controller(unit) == side]
        return next((unit for unit in (self.unit, self.picked, *own) if unit in own), None)

    def give(self, order: Order) -> None:
        """The order of the person at the terminal. Raises OrderError, with nothing changed."""
        earlier, self._slices = len(self.news), 0
        is_told = self._submit(order)
        self.picked = order.unit or self.picked
        if not isinstance(order, Roll):
            del self.news[:earlier]
        if isinstance(order, Aimed):
            self.last_aimed[order.unit] = order
        if not (is_told or isinstance(order, End | Roll)):
            self.console.say(closed(f"Ordered, {order}"))

    def let_ai_decide(self) -> None:
        """Raises OrderError if an entered die is one that the order's roll cannot show."""
        while (order := self.match.think(_SLICE)) is None:
            self._slices += 1
            if self._slices == _NOTICEABLE and self.console.is_terminal:
                self.console.say("The AI is thinking.")
        if self.is_attended:
            self._submit(order)
        else:
            self.battle.submit(order)

    def _submit(self, order: Order) -> bool:
        """Tells the viewer what they see of it. Returns whether there was anything."""
        side, hidden = self.viewer, hidden_in(self.view)
        seen = known_entries(self.battle.submit(order), side)
        logged = [entry for entry in seen if entry.event.text()]
        lines = log_lines(logged, self.gives_reasons)
        if self.battle.decision:
            lines += sight_lines(hidden, self.battle.view(side), side, seen)
        self.news += logged
        self.console.say(*lines)
        self._slices *= not lines
        return bool(lines)
