"""A side gives up. Its units leave, and its allies fight on."""

from typing import Self

from msgspec.structs import replace

from game.engine.components import Identity, Out
from game.engine.events import Event
from game.engine.goals import progress
from game.engine.orders import Intervention
from game.engine.problems import hint
from game.engine.refereeing.referee import Reconsider
from game.engine.refusals import Refusal
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Procedure, Steps
from game.engine.view import View
from game.engine.words import Words


class Concede(Intervention, frozen=True):
    """Any side may give it, whoever is deciding."""

    usage = "concede [SIDE]"
    is_ruling = False
    side: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        assert view.decision is not None
        return cls("", view.decision.side if words.is_finished else words.name("side", _players(view)))

    def arguments(self) -> str:
        return self.side

    def refusal(self, view: View) -> Refusal | None:
        if self.side not in _players(view):
            return Refusal("unknown-name", f"no player has the side '{self.side}'; {hint(self.side, _players(view))}")
        if self.side in progress(view).lost:
            return Refusal("side-lost", f"{self.side} has already left the battle; name another side")
        return None

    def carry_out(self, state: State) -> Steps:
        return [Withdraw(self.side), CheckVictory(), Reconsider()]


def _players(view: View) -> list[str]:
    return [side.name for side in view.sides if side.seated]


class Conceded(Event, frozen=True, tag="conceded"):
    kind = "concede"
    side: str

    def text(self) -> str:
        return f"{self.side} concedes."


class Withdraw(Procedure, frozen=True, tag="withdraw"):
    side: str

    def run(self, state: State) -> Steps:
        state.emit(Conceded(None, self.side))
        state.share(replace(progress(state), lost=(*progress(state).lost, self.side)))
        referee = state.rules.referee
        for unit, identity in state.each(Identity):
            if identity.owner == self.side and not state.has(unit, Out):
                referee.put_out(state, unit, "its side has conceded")
        referee.withdraw(state, self.side)
        for unit, identity in state.each(Identity):
            if identity.controller == self.side:
                state.put(unit, replace(identity, controller=identity.owner))
        referee.settle(state)
        if outcome := state.rules.outcome(state):
            state.end(replace(outcome, why=f"{self.side} conceded"))
        return ()
