"""Who moves when: on the ten-second timeline, or side after side."""

from game.engine.components import Out
from game.engine.english import counted, wearing_off
from game.engine.mechanics import timeline
from game.engine.mechanics.conditions import count_down, lift
from game.engine.rounds import Round
from game.engine.setup import Setup
from game.engine.showing.panels import Turn
from game.engine.state import State
from game.engine.steps import Procedure, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.body import core_part, injuries_of
from game.rules.pvp.components import (
    Activity,
    Afflictions,
    Guarding,
    MovementPoints,
    PassivesFired,
    Phase,
    Stores,
    Walked,
)
from game.rules.pvp.events import Bled, Changed
from game.rules.pvp.fitness import ailments_of, full_mp, trait_of
from game.rules.pvp.model import STAMINA, Blow, Sheet, Trait, Trigger
from game.rules.pvp.steps.commands import Pending, provoke
from game.rules.pvp.steps.harm import hurt
from game.rules.pvp.steps.moves import AFTERMATH, ContinueMove, GiveOrder, ready_units
from game.rules.pvp.steps.terrain import Settle, clear_clouds, settle

TIMELINE, TEAMS = "timeline", "teams"


def opening(setup: Setup) -> Steps:
    return [PvpRound()]


def coming(view: View) -> list[Turn]:
    """This round's moves, in order."""

    def done(unit: str) -> bool:
        return view.get(unit, Activity).phase is Phase.DONE

    if view.setup.turn_order == TEAMS:
        sides = [side.name for side in view.sides]
        units = sorted(view.standing(), key=lambda unit: sides.index(view.controller(unit)))
        return [Turn(unit, None, done(unit)) for unit in units]
    landings = [
        Turn(unit, each.due - view.clock.round * timeline.SECONDS, False, each.command)
        for unit, pending in view.each(Pending)
        for each in pending.commands
        if each.aim.target is None or not view.has(unit, Out)
    ]
    return [*(Turn(unit, start.second, done(unit)) for unit, start in timeline.acting_order(view)), *landings]


class PvpRound(Round, frozen=True, tag="pvp.round"):
    def play(self, state: State) -> Steps:
        units = state.standing()
        for unit in units:
            state.put(unit, Activity())
            state.drop(unit, timeline.Start)
            state.drop(unit, PassivesFired)
        clear_clouds(state, None)
        if state.setup.turn_order == TEAMS:
            return [Settle(), *(TeamTurn(side.name) for side in state.sides)]
        rolls = (timeline.RollInitiative(unit, trait_of(state, unit, Trait.INITIATIVE)) for unit in units)
        return [Settle(), *rolls, PvpSecond()]


class PvpSecond(timeline.Second, frozen=True, tag="pvp.second"):
    """A unit takes its whole move on its start second."""

    def act(self, unit: str, start: timeline.Start) -> Steps:
        return [Upkeep(unit), *AFTERMATH, ContinueMove(unit)] if start.second == self.second else ()


class TeamTurn(Procedure, frozen=True, tag="pvp.team_turn"):
    side: str

    def run(self, state: State) -> Steps:
        own = [unit for unit in state.standing() if state.controller(unit) == self.side]
        return [*map(Upkeep, own), *AFTERMATH, PickUnit(self.side)]


class PickUnit(Procedure, frozen=True, tag="pvp.pick_unit"):
    side: str

    def run(self, state: State) -> Steps:
        return [GiveOrder(self.side, None), self] if ready_units(state, self.side) else ()


class Upkeep(UnitProcedure, frozen=True, tag="pvp.upkeep"):
    """The start of a unit's turn: ailments run down and bite, stocks recover, wounds bleed, and MP returns."""

    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out):
            return ()
        clear_clouds(state, unit)
        state.drop(unit, Walked)
        state.drop(unit, Guarding)
        _run_down_ailments(state, unit)
        _recover(state, unit)
        for ailment in ailments_of(state, unit):
            if ailment.damage:
                hurt(state, unit, Blow(ailment.damage), [core_part(state.get(unit, Sheet).anatomy)], 1, ailment.name)
        state.put(unit, MovementPoints(full_mp(state, unit)))
        state.put(unit, Activity(Phase.MOVEMENT))
        settle(state)
        return provoke(state, unit, Trigger.TURN)


def _run_down_ailments(state: State, unit: str) -> None:
    if ended := [each.key() for each in lift(state, unit, Afflictions, lambda each: each.is_spent)]:
        state.emit(Changed(unit, wearing_off(ended)))
    count_down(state, unit, Afflictions)


def _recover(state: State, unit: str) -> None:
    sheet, before, ailments = state.get(unit, Sheet), state.get(unit, Stores).amounts, ailments_of(state, unit)
    wounds = injuries_of(state, unit).open_wounds
    named = [(counted(wounds, "open wound"), wounds * sheet.anatomy.wound_drain)]
    drains = tuple(drain for drain in (*named, *((each.name, each.drain) for each in ailments)) if drain[1])
    after = tuple(
        stock.clamped(before[index] + stock.regain - (index == STAMINA) * sum(amount for _, amount in drains))
        for index, stock in enumerate(sheet.stocks)
    )
    state.put(unit, Stores(after))
    bleeding = wounds > 0 or any(ailment.bleeds for ailment in ailments)
    if drains:
        state.emit(Bled(unit, before[STAMINA], after[STAMINA], drains, sheet.stocks[STAMINA].regain, bleeding))
    if bleeding and not after[STAMINA]:
        state.take_out(unit, "bled out")
