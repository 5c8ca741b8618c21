"""A battle: takes an order, runs the rules to the next decision, and returns what happened."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.board.blocks import Board
from game.board.caching import bring_into_play
from game.board.space import Spot, towards
from game.engine.components import Clock, Facing, Hidden, Side, Sides, TerrainEdits
from game.engine.conceding import Concede
from game.engine.dice import Dice, DieNeededError, ImpossibleDieError
from game.engine.events import Entry, Event
from game.engine.history import AnyGiven, AnyHistory, Given, History
from game.engine.mechanics.fog import FOG
from game.engine.orders import Intervention, Order, Roll, read_order
from game.engine.refusals import OrderError, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import Recruit, Setup
from game.engine.state import AnySnapshot, Snapshot, State, components_of
from game.engine.steps import AskDie, Decision, EnterDice, Procedure
from game.engine.view import View
from game.engine.world import BATTLE

_OVER = Refusal("battle-over", "the battle is over; it takes no more orders")

Witness = Callable[["Battle", range], object]
"""Is given the battle as a step has left it, and the places of that step's entries among all of an order's."""


class Mark(NamedTuple):
    """A battle's whole place in time, to go back or forward to."""

    snapshot: AnySnapshot
    log: Sequence[Entry[Event]]
    orders: Sequence[AnyGiven]
    befores: Sequence[AnySnapshot | None]


class Battle:
    def __init__(
        self,
        rules: Ruleset,
        setup: Setup,
        board: Board,
        snapshot: AnySnapshot,
        log: Iterable[Entry[Event]] = (),
        history: AnyHistory | None = None,
    ) -> None:
        """Take up a battle from a snapshot. With no `history`, that is where its history starts."""
        self._state = State(rules, setup, board, snapshot)
        self._views: dict[str, View] = {}
        self.rules = rules
        self.log = list(log)
        self.history = history or History(snapshot, len(self.log), [])
        self._befores: list[AnySnapshot | None] = [None] * len(self.history.orders)
        self._lesson: _Lesson | None = None
        self.edition = 0
        """Goes up at every change."""
        self._advance()
        self._collect_news()

    @classmethod
    def begin(
        cls, rules: Ruleset, setup: Setup, board: Board, sides: Sequence[Side], units: Sequence[Recruit], dice: Dice
    ) -> "Battle":
        """Start a battle and run it to its first decision. Raises ImpossibleDieError for a wrong entered die."""
        bring_into_play(board)
        shared = (BATTLE, (Sides(tuple(sides)), Clock(), TerrainEdits()))
        entities = (shared, *((unit.id, components_of(unit)) for unit in units))
        state = State(rules, setup, board, Snapshot(entities, (), dice))
        _face_the_enemy(state, [unit.id for unit in units if unit.facing is None])
        state.push(rules.opening(setup))
        return cls(rules, setup, board, state.snapshot())

    @property
    def decision(self) -> Decision | None:
        """The open question; None once the battle is over."""
        return self._state.decision

    def snapshot(self) -> AnySnapshot:
        return self._state.snapshot()

    def restore(self, snapshot: AnySnapshot) -> None:
        """The history is cut back to match, but not the log."""
        self._state.restore(snapshot)
        self._views.clear()
        kept = max(0, snapshot.orders_given - self.history.origin.orders_given)
        del self.history.orders[kept:], self._befores[kept:]
        self.edition += 1

    def mark(self) -> Mark:
        return Mark(self.snapshot(), self.log[:], self.history.orders[:], self._befores[:])

    def mark_at(self, moment: int) -> Mark | None:
        """Just before one of the history's orders. None if that was given before the battle was last loaded."""
        orders, before = self.history.orders, self._befores[moment]
        if before is None:
            return None
        return Mark(before, self.log[: orders[moment].told], orders[:moment], self._befores[:moment])

    def go_to(self, mark: Mark) -> None:
        self.restore(mark.snapshot)
        self.log, self.history.orders, self._befores = list(mark.log), list(mark.orders), list(mark.befores)

    def copy(self) -> "Battle":
        state, history = self._state, replace(self.history, orders=self.history.orders[:])
        twin = Battle(self.rules, state.setup, state.base, self.snapshot(), self.log, history)
        twin._befores = self._befores[:]
        return twin

    def from_the_start(self, dice: Dice | None = None) -> "Battle":
        """The same battle before any order; with `dice`, one that opens with those."""
        origin, state = self.history.origin, self._state
        origin = replace(origin, dice=dice or origin.dice)
        return Battle(self.rules, state.setup, state.base, origin, self.log[: self.history.told])

    def leap(self, given: AnyGiven, news: Sequence[Entry[Event]]) -> list[Entry[Event]]:
        """Repeat an order whose result was recorded with it."""
        assert given.after is not None
        mark = self.mark()
        self.go_to(Mark(given.after, [*mark.log, *news], [*mark.orders, given], [*mark.befores, mark.snapshot]))
        return list(news)

    def set_dice(self, dice: Dice) -> None:
        self.edition += dice != self._state.dice
        self._state.dice = dice

    def enter_dice(self, values: Sequence[int]) -> None:
        """Give the next die results, in place of any still waiting."""
        self.set_dice(replace(self._state.dice, entered=tuple(values)))

    def view(self, side: str | None = None) -> View:
        """What a side knows; with None, everything. It holds until the next order."""
        if side is None:
            return self._state
        if side not in self._views:
            self._views[side] = _view_of(self._state, side)
        return self._views[side]

    def fork(self, side: str, seed: int) -> "Battle":
        """A battle to try things in, made only from what `side` knows, with dice of its own."""
        state = self._state
        return Battle(self.rules, state.setup, state.base, state.as_known_to(side, Dice(seed)))

    def options(self) -> list[Order]:
        decision = self.decision
        return decision.options(self.view(decision.side)) if decision else []

    def read(self, line: str) -> Order:
        """The order on a line, as the deciding side means it. Raises OrderError if it cannot be read."""
        if self.decision is None:
            raise OrderError(_OVER)
        return read_order(line, self.view(self.decision.side), self.view())

    def refusal(self, order: Order) -> Refusal | None:
        if (decision := self.decision) is None:
            return _OVER
        if isinstance(order, Intervention):
            return order.refusal(self.view(None if order.is_ruling else decision.side))
        return decision.refusal(self.view(decision.side), order)

    def has_secret_from(self, side: str) -> bool:
        return self.view(side) is not self._state

    def may_keep_from(self, side: str) -> bool:
        """Whether it could hold a secret, for all that the side can tell. Under fog it always could."""
        return FOG in self._state.setup.options or self.has_secret_from(side)

    def may_keep_between(self, one: str, other: str) -> bool:
        """Whether one side could know something that the other does not."""
        state = self._state
        return FOG in state.setup.options or state.kept_from(one) != state.kept_from(other)

    def is_veiled_from(self, side: str | None) -> bool:
        """Whether the open decision is one that a side must not know to be going on."""
        decision = self.decision
        if decision is None or side is None or not self._state.are_hostile(side, decision.side):
            return False
        if decision.kind == "dice":  # a die names no unit
            return self.has_secret_from(side)
        return decision.unit is not None and self.view(side).has(decision.unit, Hidden)

    def retell(self, before: AnySnapshot, order: Order, witness: Witness) -> None:
        """Play again, on a copy, an order given at `before`. The dice are in the snapshot, so it goes as it did."""
        Battle(self.rules, self._state.setup, self._state.base, before).submit(order, witness)

    def submit(self, order: Order, witness: Witness | None = None) -> list[Entry[Event]]:
        """Carry out an order. Raises OrderError if it is refused. Whatever it raises, nothing has changed."""
        if refusal := self.refusal(order):
            raise OrderError(refusal)
        before, asked, clock, told = self.snapshot(), self.decision, self._state.clock, len(self.log)
        assert asked is not None
        lesson = self._lesson = _Lesson(asked.side, self._state, isinstance(order, Roll))
        try:
            if isinstance(order, Intervention):
                self._state.push(order.carry_out(self._state))
            else:
                self._answer(asked, order)
            self._advance(witness)
        except BaseException as error:  # a fault in the rules must still leave a battle that can be saved
            self._state.news.clear()
            self.restore(before)
            if isinstance(error, ImpossibleDieError):
                raise OrderError(Refusal("impossible-die", str(error))) from None
            raise
        self._state.orders_given += 1
        is_anothers = isinstance(order, Concede) and order.side != asked.side
        is_final, moves_on = is_anothers or lesson.is_learned(self._state), self._has_moved_on(asked, clock)
        self._record(order, Given(str(order), asked.side, told, before.dice, is_final, moves_on), before)
        return self._collect_news()

    def _has_moved_on(self, asked: Decision, clock: Clock) -> bool:
        now = self.decision
        if now is None or now.side != asked.side or self._state.clock != clock:
            return True
        return len({asked.unit, now.unit} - {None}) > 1

    def _record(self, order: Order, given: AnyGiven, before: AnySnapshot) -> None:
        if isinstance(order, Intervention):
            given = replace(given, is_ruling=order.is_ruling, after=None if order.fits_its_line else self.snapshot())
        self.history.orders.append(given)
        self._befores.append(before)
        self.edition += 1

    def _answer(self, decision: Decision, order: Order) -> None:
        steps = decision.answer(self.view(decision.side), order)
        self._state.pop()
        self._state.push(steps)

    def _advance(self, witness: Witness | None = None) -> None:
        """Run until a player must decide or the battle ends."""
        state = self._state
        while True:
            self._views.clear()
            if step := state.pop_procedure():
                told, dice = len(state.news), state.dice
                if dice.typed:
                    self._run_with_typed_dice(step)
                else:
                    state.push(step.run(state))
                if self._lesson and state.dice != dice:
                    self._lesson.note_roll(state.news[told:])
                if witness and len(state.news) > told:
                    witness(self, range(told, len(state.news)))
            elif (decision := state.decision) and decision.is_automatic(state):
                self._answer(decision, decision.standing_order(self.view(decision.side)))
            else:
                return

    def _run_with_typed_dice(self, step: Procedure) -> None:
        state = self._state
        before, told = state.snapshot(), len(state.news)
        try:
            state.push(step.run(state))
        except DieNeededError as need:
            state.restore(before)
            del state.news[told:]
            state.dice = replace(state.dice, entered=())
            if not (question := AskDie.calling_for(need, step, state, before.dice.entered)):
                with state.behind_the_screen():
                    value = state.roll(need.sides, need.why)
            state.push([question or EnterDice((*before.dice.entered, value)), step])

    def _collect_news(self) -> list[Entry[Event]]:
        news, self._state.news = self._state.news, []
        self.log += [entry for entry in news if entry.event.text()]
        return news


class _Lesson:
    """Whether an order has taught its side anything. A roll that the side did not see counts for nothing, since
    refusing an undo would tell of it."""

    def __init__(self, side: str, state: State, has_rolled: bool) -> None:
        self._side, self._has_rolled = side, has_rolled
        self._hidden, self._unknown, _ = state.kept_from(side)

    def note_roll(self, news: Iterable[Entry[Event]]) -> None:
        self._has_rolled = self._has_rolled or any(self._side in entry.seen_by for entry in news)

    def is_learned(self, state: State) -> bool:
        if self._has_rolled:
            return True
        seen = (entry.event for entry in state.news if self._side in entry.seen_by)
        if any(event.is_discovery or event.unit in self._hidden for event in seen):
            return True
        has_found = bool(self._unknown and self._unknown - state.unknown_to(self._side))
        return has_found or bool(self._hidden and self._hidden - state.kept_from(self._side).units)


def _face_the_enemy(state: State, units: Sequence[str]) -> None:
    """The nearest that each unit's side can see, or else the middle of the map: a facing must give nothing away."""
    left, top, width, height = state.base.bounds
    for unit in units:
        state.put(unit, Facing(towards(state.spot(unit), Spot(left + width // 2, top + height // 2, 0))))
    views = {side: _view_of(state, side) for side in {state.controller(unit) for unit in units}}
    for unit in units:
        state.put(unit, Facing(views[state.controller(unit)].way_to_nearest_enemy(unit)))


def _view_of(state: State, side: str) -> View:
    if not any(state.kept_from(side)):
        return state
    known = state.as_known_to(side, Dice(0))
    return View(state.rules, state.setup, state.base, known.entities, known.stack)
