"""Rounds, and the end of the battle."""

from collections.abc import Callable

from game.engine.components import Clock, Hidden, Identity, Out, Outcome
from game.engine.events import RoundBegan
from game.engine.state import State
from game.engine.steps import Procedure, Steps
from game.engine.view import View


class Round(Procedure, frozen=True):
    """Repeats until the battle ends. A ruleset says what a round holds."""

    def play(self, state: State) -> Steps:
        raise NotImplementedError

    def run(self, state: State) -> Steps:
        finished = state.clock.round
        if finished == state.setup.round_limit:
            state.end(Outcome(None, (), f"round {finished} was the last"))
            return ()
        state.share(Clock(finished + 1))
        state.emit(RoundBegan(None, finished + 1))
        return [*self.play(state), self]


class CheckVictory(Procedure, frozen=True, tag="check_victory"):
    """A step of its own, so that a ruleset can let simultaneous blows all land first."""

    def run(self, state: State) -> Steps:
        if outcome := state.rules.outcome(state):
            state.end(outcome)
        return ()


def last_side_fighting(view: View, can_fight: Callable[[View, str], bool]) -> Outcome | None:
    """The outcome once no two hostile sides both own a unit able to fight. A hidden unit is presumed able."""
    owners = {
        identity.owner
        for unit, identity in view.each(Identity)
        if view.has(unit, Hidden) or (not view.has(unit, Out) and can_fight(view, unit))
    }
    fighting = [side for side in view.sides if side.name in owners]
    players = [side.name for side in fighting if side.seated]
    if not players:
        return Outcome(None, (), "no player has a unit able to fight")
    if any(view.are_hostile(one.name, other.name) for one in fighting for other in fighting):
        return None
    winner = players[0]
    winners = tuple(side.name for side in view.sides if not view.are_hostile(winner, side.name))
    return Outcome(winner, winners, "no enemy is able to fight")
