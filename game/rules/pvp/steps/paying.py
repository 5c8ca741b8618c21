"""What a command, or drawing a weapon, takes from its user."""

from msgspec.structs import replace

from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.pvp.components import Activity, Equipped, MovementPoints, PassivesFired, Phase, Stores
from game.rules.pvp.events import Drew
from game.rules.pvp.fitness import alterations_of
from game.rules.pvp.legality import EQUIP, rounded_down
from game.rules.pvp.model import Change, Rank, Sheet, Trait
from game.rules.pvp.passives import ranks_fired


def _count_command(state: State, unit: str, name: str, rank: Rank) -> None:
    state.put(unit, MovementPoints(rounded_down(state.get(unit, MovementPoints).tenths)))
    state.put(unit, Activity(Phase.COMMAND, (*state.get(unit, Activity).used, (name, rank))))


class Pay(UnitProcedure, frozen=True, tag="pvp.pay"):
    command: str

    def run(self, state: State) -> Steps:
        unit = self.unit
        command, stores = state.get(unit, Sheet).command(self.command), state.get(unit, Stores)
        if command.trigger:
            state.put(unit, PassivesFired((*ranks_fired(state, unit), command.rank)))
        else:
            _count_command(state, unit, command.name, command.rank)
        state.put(
            unit, stores.changed({cost.stock: stores.amounts[cost.stock] - cost.amount for cost in command.costs})
        )
        for cost in command.trait_costs:
            if cost.trait is Trait.MP:
                state.put(unit, MovementPoints(state.get(unit, MovementPoints).tenths - cost.amount))
            else:
                altered = alterations_of(state, unit)
                state.put(unit, replace(altered, changes=(*altered.changes, Change(cost.trait, -cost.amount))))
        if command.weapon and command.weapon not in state.get(unit, Equipped).weapons:
            state.put(unit, Equipped((command.weapon,)))
        return ()


class Draw(UnitProcedure, frozen=True, tag="pvp.draw"):
    weapon: str

    def run(self, state: State) -> Steps:
        _count_command(state, self.unit, EQUIP, Rank.SECONDARY)
        state.put(self.unit, Equipped((self.weapon,)))
        state.emit(Drew(self.unit, self.weapon))
        return ()
