"""Who moves when: on the ten-second timeline, or side after side."""

from game.engine import timeline
from game.engine.components import Out
from game.engine.panels import Turn
from game.engine.rounds import CheckVictory, Round
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.steps import Procedure, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.body import injuries_of
from game.rules.pvp.components import Activity, MovementPoints, Phase, Stores
from game.rules.pvp.events import Bled
from game.rules.pvp.model import STAMINA, Sheet, Stock
from game.rules.pvp.moves import ContinueMove, GiveOrder, ready_units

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
    return [Turn(unit, start.second, done(unit)) for unit, start in timeline.acting_order(view)]


def full_mp(view: View, unit: str) -> int:
    """What a unit starts its next move with."""
    return max(0, view.get(unit, Sheet).mobility.mp - injuries_of(view, unit).mp_penalty)


class PvpRound(Round, frozen=True, tag="pvp.round"):
    def play(self, state: State) -> Steps:
        units = state.standing()
        for unit in units:
            state.put(unit, Activity())
            state.drop(unit, timeline.Start)
        if state.setup.turn_order == TEAMS:
            return [TeamTurn(side.name) for side in state.sides]
        return [*(timeline.RollInitiative(unit, state.get(unit, Sheet).initiative) for unit in units), PvpSecond()]


class PvpSecond(timeline.Second, frozen=True, tag="pvp.second"):
    """A unit takes its whole move on its start second."""

    def act(self, unit: str, start: timeline.Start) -> Steps:
        return [Upkeep(unit), CheckVictory(), ContinueMove(unit)] if start.second == self.second else ()


class TeamTurn(Procedure, frozen=True, tag="pvp.team_turn"):
    side: str

    def run(self, state: State) -> Steps:
        own = [unit for unit in state.standing() if state.controller(unit) == self.side]
        return [*map(Upkeep, own), CheckVictory(), PickUnit(self.side)]


class PickUnit(Procedure, frozen=True, tag="pvp.pick_unit"):
    side: str

    def run(self, state: State) -> Steps:
        return [GiveOrder(self.side, None), self] if ready_units(state, self.side) else ()


class Upkeep(UnitProcedure, frozen=True, tag="pvp.upkeep"):
    """The start of a unit's turn: MP returns, stocks recover, and wounds bleed."""

    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out):
            return ()
        sheet, before = state.get(unit, Sheet), state.get(unit, Stores).amounts
        wounds, drain = injuries_of(state, unit).open_wounds, sheet.anatomy.wound_drain
        after = tuple(
            _clamped(stock, before[index] + stock.regain - wounds * drain * (index == STAMINA))
            for index, stock in enumerate(sheet.stocks)
        )
        state.put(unit, Stores(after))
        state.put(unit, MovementPoints(full_mp(state, unit)))
        state.put(unit, Activity(Phase.MOVEMENT))
        if wounds and drain:
            state.emit(Bled(unit, before[STAMINA], after[STAMINA], wounds, drain, sheet.stocks[STAMINA].regain))
        if wounds and not after[STAMINA]:
            state.take_out(unit, "bled out")
        return ()


def _clamped(stock: Stock, amount: int) -> int:
    return max(0, amount if stock.maximum is None else min(amount, stock.maximum))
