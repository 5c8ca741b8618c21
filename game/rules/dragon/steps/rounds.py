"""A round: the dragons, lingering boons, initiative, and then the count from the highest down."""

from collections import Counter
from contextlib import nullcontext
from itertools import groupby

from game.engine.components import Hidden, Identity, Out, Outcome, Sides
from game.engine.english import counted
from game.engine.index import reads
from game.engine.mechanics.fog import FOG
from game.engine.rounds import CheckVictory, Round, last_side_fighting
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.steps import Procedure, Steps, UnitProcedure
from game.engine.view import View
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Count, Experience, Fallen, Status, Statuses, Summoned, Turns, Vitals
from game.rules.dragon.dragons import dragons_of
from game.rules.dragon.events import InitiativeRolled, TieRolled
from game.rules.dragon.model import Codex, Fighter, Lasts, Result, actions_for
from game.rules.dragon.model.codex import joined
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.steps.acting import Activate, end_icons_of
from game.rules.dragon.steps.attacks import Apply, set_off
from game.rules.dragon.steps.boons import lift, lift_everywhere
from game.rules.dragon.steps.rampage import Approach, Maul, run_wild, settle
from game.rules.dragon.steps.throwing import throw
from game.rules.dragon.steps.walking import look_around
from game.rules.dragon.traits import full_hp

_LONGEST_WAIT = 50  # rounds after the last death, with only dragons left to fight


def opening(setup: Setup) -> Steps:
    return [Muster(), DiceRound()]


@reads(Identity, Sides, Hidden, Out, Summoned, Fighter)
def outcome(view: View) -> Outcome | None:
    return last_side_fighting(view, counts_for_victory)


def counts_for_victory(view: View, unit: str) -> bool:
    """A summoned dragon is nobody's to beat."""
    return not view.has(unit, Summoned) or not view.get(unit, Fighter).is_dragon


class Muster(Procedure, frozen=True, tag="dragon.muster"):
    def run(self, state: State) -> Steps:
        brought = state.each(Codex)
        for unit, _ in brought:
            state.drop(unit, Codex)
        for component in (joined(codex for _, codex in brought), Statuses(), Count()):
            state.share(component)
        armies = Counter(identity.owner for _, identity in state.each(Identity))
        for unit, fighter in state.each(Fighter):
            whole, owner = full_hp(state, fighter), state.get(unit, Identity).owner
            state.put(unit, state.get(unit, Vitals).out_of(whole))
            state.put(unit, Experience(sharers=0 if fighter.is_dragon else armies[owner]))
            friends = (number for side, number in armies.items() if not state.are_hostile(owner, side))
            if fighter.is_dragon and sum(friends) > 1:
                run_wild(state, unit)
        for dragon in dragons_of(state):
            settle(state, dragon)
        look_around(state)
        return ()


class DiceRound(Round, frozen=True, tag="dragon.round"):
    def run(self, state: State) -> Steps:
        if not _is_stalled(state):
            return super().run(state)
        state.end(Outcome(None, (), "only dragons are left, and they cannot settle it"))
        return ()

    def play(self, state: State) -> Steps:
        state.share(Count())
        dragons = dragons_of(state)
        for unit, _ in state.each(Turns):
            state.put(unit, Turns())
        for dragon in dragons:
            end_icons_of(state, dragon)
            lift(state, dragon, lambda status: status.boon.lasts is Lasts.INITIATIVE)
        rampage = [*map(Approach, dragons), *map(Maul, dragons)]
        return [*rampage, *map(Linger, state.standing()), CheckVictory(), RollInitiatives(), NextCount()]


def _is_stalled(view: View) -> bool:
    """With no player to ask, dragons that cannot reach each other would run on for ever."""
    seated = (unit for unit in view.standing() if view.side(view.controller(unit)).seated)
    last_death = max((fallen.round for _, fallen in view.each(Fallen)), default=0)
    return view.clock.round > last_death + _LONGEST_WAIT and set(dragons_of(view)).issuperset(seated)


class Linger(UnitProcedure, frozen=True, tag="dragon.linger"):
    def run(self, state: State) -> Steps:
        unit = self.unit
        return [
            Apply(
                unit, effect, Cause(status.source if status.source in state.known_units() else unit, status.name, unit)
            )
            for status in state.get(unit, Statuses).held
            for effect in status.boon.each_round
        ]


class RollInitiatives(Procedure, frozen=True, tag="dragon.roll_initiatives"):
    def run(self, state: State) -> Steps:
        return [RollInitiative(unit) for unit in state.standing() if not state.get(unit, Fighter).is_dragon]


class RollInitiative(UnitProcedure, frozen=True, tag="dragon.roll_initiative"):
    def run(self, state: State) -> Steps:
        unit = self.unit
        thrown, tally = throw(state, unit, Purpose(Result.MANEUVER), f"{unit}'s initiative")
        actions = actions_for(tally.total)
        state.put(unit, Turns(tally.total, actions))
        lift(state, unit, lambda status: status.boon.lasts is Lasts.INITIATIVE)
        state.emit(InitiativeRolled(unit, thrown, f"initiative {tally.total}, {counted(actions, 'action')}"))
        return set_off(unit, tally)


class NextCount(Procedure, frozen=True, tag="dragon.next_count"):
    def run(self, state: State) -> Steps:
        waiting = {unit: turns.count for unit, turns in state.each(Turns) if turns.left and not state.has(unit, Out)}
        number = max(waiting.values(), default=None)
        lift_everywhere(state, lambda status: _has_run_out(state, status, number))
        if number is None:
            state.share(Count())
            return ()
        queue = _untied(state, [unit for unit, count in waiting.items() if count == number])
        state.share(Count(number, tuple(queue)))
        return [*map(Activate, queue), self]


def _has_run_out(state: State, status: Status, count: int | None) -> bool:
    """As `count` comes up or, with None, as the round ends."""
    if status.boon.lasts is not Lasts.TURN or status.round > state.clock.round:
        return False
    return count is None or (state.has(status.source, Out) if status.count is None else count <= status.count)


def _untied(state: State, units: list[str]) -> list[str]:
    """Each rolls a d10, highest first, and those still tied roll again. Under fog a tie would betray a count."""
    if len(units) < 2:
        return units
    is_secret = FOG in state.setup.options
    with state.behind_the_screen() if is_secret else nullcontext():
        rolls = {unit: state.roll(10, f"{unit}'s place on the count", unit) for unit in units}
    for unit, roll in rolls.items():
        state.tell(TieRolled(unit, roll), () if is_secret else state.witnesses(unit))
    ranked = groupby(sorted(units, key=lambda unit: -rolls[unit]), key=rolls.__getitem__)
    return [unit for tied in [list(tied) for _, tied in ranked] for unit in _untied(state, tied)]
