"""Rounds, and the end of the battle: by its goals, by the last side fighting, or by the round limit."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.components import Clock, Forfeit, Hidden, Identity, Out, Outcome, Sides
from game.engine.events import RoundBegan
from game.engine.goals import DroppedOut, Goal, GoalKind, Held, own_goals, progress, rounds_held, units_in
from game.engine.index import reads
from game.engine.state import State
from game.engine.steps import Procedure, Steps
from game.engine.view import View


class Round(Procedure, frozen=True):
    """Repeats until the battle ends. A ruleset says what a round holds."""

    def play(self, state: State) -> Steps:
        raise NotImplementedError

    def run(self, state: State) -> Steps:
        finished = state.clock.round
        if finished and (outcome := _close_round(state)):
            state.end(outcome)
            return ()
        state.share(Clock(finished + 1))
        state.emit(RoundBegan(None, finished + 1))
        return [*self.play(state), self]


class CheckVictory(Procedure, frozen=True, tag="check_victory"):
    """A step of its own, so that a ruleset can let simultaneous blows all land first."""

    def run(self, state: State) -> Steps:
        if outcome := _judge(state, round_over=False):
            state.end(outcome)
        return ()


def last_side_fighting(view: View, can_fight: Callable[[View, str], bool]) -> Outcome | None:
    """The outcome once no two hostile sides both own a unit able to fight. A hidden unit is presumed able."""
    owners: set[str] = set()
    for unit, identity in view.each(Identity):
        owner = identity.owner
        if owner not in owners and (view.has(unit, Hidden) or (not view.has(unit, Out) and can_fight(view, unit))):
            if view.side(owner).seated and any(view.are_hostile(owner, other) for other in owners):
                return None
            owners.add(owner)
    fighting = [side for side in view.sides if side.name in owners]
    players = [side.name for side in fighting if side.seated]
    if not players:
        return Outcome(None, (), "no player has a unit able to fight")
    if any(view.are_hostile(one.name, other.name) for one in fighting for other in fighting):
        return None
    return _victory(view, players[0], "no enemy is able to fight")


@reads(Identity, Sides, Hidden, Out)
def last_side_standing(view: View) -> Outcome | None:
    """Where every unit can fight until it is out."""
    return last_side_fighting(view, lambda view, unit: True)


def _victory(view: View, winner: str, why: str) -> Outcome:
    return Outcome(winner, tuple(side.name for side in view.sides if not view.are_hostile(winner, side.name)), why)


def _goals(view: View, *kinds: GoalKind) -> list[tuple[str, Goal]]:
    """The goals of these kinds that are still in play, each with its side."""
    return [(side.name, goal) for side in view.sides for goal in own_goals(view, side.name) if goal.kind in kinds]


def _close_round(state: State) -> Outcome | None:
    if state.setup.goals:
        _count_holds(state)
        if outcome := _judge(state, round_over=True):
            return outcome
    if state.clock.round == state.setup.round_limit:
        return Outcome(None, (), f"round {state.clock.round} was the last")
    return None


def _count_holds(state: State) -> None:
    counts = {(spot, side): count for spot, side, count in progress(state).held}
    for side, goal in _goals(state, GoalKind.HOLD):
        present = {state.controller(unit) for unit in units_in(state, goal)}
        if present and not any(state.are_hostile(side, other) for other in present):
            count = counts[goal.spots[0], side] = rounds_held(state, goal) + 1
            state.emit(Held(None, side, goal.place, count, goal.rounds))
    state.share(replace(progress(state), held=tuple((spot, side, count) for (spot, side), count in counts.items())))


def _judge(state: State, round_over: bool) -> Outcome | None:
    """Losses come first, so that a side cannot win by the blow that cost it the unit that it had to protect."""
    if not state.setup.goals:
        return state.rules.outcome(state)
    if outcome := _drop_losers(state):
        return outcome
    met = [(side, why) for side, goal in _goals(state, *GoalKind) if (why := _met(state, side, goal, round_over))]
    if any(state.are_hostile(one, other) for one, _ in met for other, _ in met):
        return Outcome(None, (), "enemies met their goals at the same moment")
    return _victory(state, *met[0]) if met else state.rules.outcome(state)


def _drop_losers(state: State) -> Outcome | None:
    """Take out each side that has failed to protect a unit, unless that ends the battle."""
    while failed := {
        side: goal.unit for side, goal in _goals(state, GoalKind.PROTECT) if goal.unit and _is_lost(state, goal.unit)
    }:
        state.share(replace(progress(state), lost=(*progress(state).lost, *failed)))
        for side, ward in failed.items():
            state.emit(DroppedOut(None, side, ward))
        if outcome := last_side_fighting(state, _is_still_in):
            return replace(outcome, why=" and ".join(f"{side} lost {ward}" for side, ward in failed.items()))
        for unit in state.standing():
            if not _is_still_in(state, unit):
                state.take_out(unit, "its side has lost")
    return None


def _is_lost(view: View, unit: str) -> bool:
    return view.has(unit, Out) or view.has(unit, Forfeit)


def _is_still_in(view: View, unit: str) -> bool:
    return view.get(unit, Identity).owner not in progress(view).lost


def _met(view: View, side: str, goal: Goal, round_over: bool) -> str | None:
    """Why a goal wins now, if it does. A side with no friend left on the field wins nothing."""
    friends = view.friends_of(side)
    if not friends:
        return None
    match goal.kind:
        case GoalKind.HOLD if rounds_held(view, goal) >= goal.rounds:
            return f"it held {goal.place}"
        case GoalKind.REACH:
            arrived = (unit for unit in units_in(view, goal) if unit in friends and goal.unit in (None, unit))
            return next((f"{unit} reached {goal.place}" for unit in arrived), None)
        case GoalKind.KILL if goal.unit and _is_lost(view, goal.unit):
            return f"{goal.unit} is out"
        case GoalKind.SURVIVE if round_over and view.clock.round >= goal.rounds:
            return f"it survived round {goal.rounds}"
    return None
