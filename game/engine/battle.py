"""A battle: takes an order, runs the rules to the next decision, and returns what happened."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from game.board.blocks import Board
from game.board.space import Spot, towards
from game.engine.components import Clock, Facing, Side, Sides, TerrainEdits
from game.engine.dice import Dice, DieNeededError, ImpossibleDieError
from game.engine.events import Entry, Event
from game.engine.orders import Order, read_order
from game.engine.refusals import OrderError, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import Recruit, Setup
from game.engine.state import AnySnapshot, Snapshot, State, components_of
from game.engine.steps import AskDie, Decision, Procedure
from game.engine.view import View
from game.engine.world import BATTLE

_OVER = Refusal("battle-over", "the battle is over; it takes no more orders")

Witness = Callable[["Battle", range], object]
"""Is given the battle as a step has left it, and the places of that step's entries among all of an order's."""


class Battle:
    def __init__(
        self, rules: Ruleset, setup: Setup, board: Board, snapshot: AnySnapshot, log: Iterable[Entry[Event]] = ()
    ) -> None:
        """Take up a battle from a snapshot."""
        self._state = State(rules, setup, board, snapshot)
        self._views: dict[str, View] = {}
        self.rules = rules
        self.log = list(log)
        self._advance()
        self._collect_news()

    @classmethod
    def begin(
        cls, rules: Ruleset, setup: Setup, board: Board, sides: Sequence[Side], units: Sequence[Recruit], dice: Dice
    ) -> "Battle":
        """Start a battle and run it to its first decision. Raises ImpossibleDieError for a wrong entered die."""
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
        self._state.restore(snapshot)
        self._views.clear()

    def enter_dice(self, values: Sequence[int]) -> None:
        """Give the next die results, in place of any still waiting."""
        self._state.dice = replace(self._state.dice, entered=tuple(values))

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
        return read_order(line, self.view(self.decision.side))

    def refusal(self, order: Order) -> Refusal | None:
        decision = self.decision
        return decision.refusal(self.view(decision.side), order) if decision else _OVER

    def retell(self, before: AnySnapshot, order: Order, witness: Witness) -> None:
        """Play again, on a copy, an order given at `before`. The dice are in the snapshot, so it goes as it did."""
        Battle(self.rules, self._state.setup, self._state.base, before).submit(order, witness)

    def submit(self, order: Order, witness: Witness | None = None) -> list[Entry[Event]]:
        """Carry out an order. Raises OrderError, with nothing changed, if it is refused."""
        if refusal := self.refusal(order):
            raise OrderError(refusal)
        before = self.snapshot()
        try:
            self._answer(order)
            self._advance(witness)
        except ImpossibleDieError as error:
            self._state.news.clear()
            self.restore(before)
            raise OrderError(Refusal("impossible-die", str(error))) from None
        self._state.orders_given += 1
        return self._collect_news()

    def _answer(self, order: Order) -> None:
        assert self.decision is not None
        steps = self.decision.answer(self.view(self.decision.side), order)
        self._state.pop()
        self._state.push(steps)

    def _advance(self, witness: Witness | None = None) -> None:
        """Run until a player must decide or the battle ends."""
        while True:
            self._views.clear()
            if decision := self.decision:
                if not decision.is_automatic(self._state):
                    return
                self._answer(decision.standing_order(self.view(decision.side)))
            elif isinstance(step := self._state.pop(), Procedure):
                told = len(self._state.news)
                self._run(step)
                if witness and len(self._state.news) > told:
                    witness(self, range(told, len(self._state.news)))
            else:
                return

    def _run(self, step: Procedure) -> None:
        state = self._state
        if not state.dice.typed:
            state.push(step.run(state))
            return
        before, told = state.snapshot(), len(state.news)
        try:
            state.push(step.run(state))
        except DieNeededError as need:
            state.restore(before)
            del state.news[told:]
            state.dice = replace(state.dice, entered=())
            state.push([AskDie(self._roller(step), None, need.sides, need.why, before.dice.entered), step])

    def _roller(self, step: Procedure) -> str:
        """Who rolls a typed die: the player of the step's unit, or else the first player."""
        seated = [side.name for side in self._state.sides if side.seated]
        return next((side for side in map(self._state.controller, step.units()) if side in seated), seated[0])

    def _collect_news(self) -> list[Entry[Event]]:
        news, self._state.news = self._state.news, []
        self.log.extend(entry for entry in news if entry.event.text())
        return news


def _face_the_enemy(state: State, units: Sequence[str]) -> None:
    """The nearest that each unit's side can see, or else the middle of the map: a facing must give nothing away."""
    left, top, width, height = state.base.bounds
    for unit in units:
        state.put(unit, Facing(towards(state.spot(unit), Spot(left + width // 2, top + height // 2, 0))))
    views = {side: _view_of(state, side) for side in {state.controller(unit) for unit in units}}
    for unit in units:
        state.put(unit, Facing(views[state.controller(unit)].way_to_nearest_enemy(unit)))


def _view_of(state: State, side: str) -> View:
    if not state.unseen_by(side):
        return state
    known = state.as_known_to(side, Dice(0))
    return View(state.rules, state.setup, state.base, known.entities, known.stack)
