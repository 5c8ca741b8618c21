"""Carrying out a command: paying, rolling, hurting, and the target's turn to face it."""

from collections.abc import Sequence

from game.board.space import Direction, Spot, towards
from game.engine.components import Facing, Out
from game.engine.events import Delivery
from game.engine.orders import Order, React
from game.engine.state import State
from game.engine.steps import Reaction, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.aiming import victims
from game.rules.pvp.components import Activity, Equipped, MovementPoints, Phase, Stores
from game.rules.pvp.damage import struck_parts
from game.rules.pvp.events import AttackRolled, Drew, Used
from game.rules.pvp.harm import hurt
from game.rules.pvp.legality import EQUIP
from game.rules.pvp.model import TENTHS, Command, Rank, Sheet
from game.rules.pvp.wording import describe_costs


def rounded_down(tenths: int) -> int:
    """The MP that is kept once the Movement Phase ends."""
    return tenths - tenths % TENTHS


def _count_command(state: State, unit: str, name: str, rank: Rank) -> None:
    state.put(unit, MovementPoints(rounded_down(state.get(unit, MovementPoints).tenths)))
    state.put(unit, Activity(Phase.COMMAND, (*state.get(unit, Activity).used, (name, rank))))


def _roll(state: State, unit: str, command: Command) -> tuple[int, ...]:
    accuracy = command.accuracy
    return tuple(state.roll(accuracy.sides, f"{unit}'s {command.name}") for _ in range(accuracy.dice))


def _refill(state: State, unit: str, command: Command) -> list[str]:
    stocks = state.get(unit, Sheet).stocks
    full = {index: stocks[index].maximum or 0 for index in command.refills}
    state.put(unit, state.get(unit, Stores).changed(full))
    return [stocks[index].counted(amount) for index, amount in full.items()]


class Pay(UnitProcedure, frozen=True, tag="pvp.pay"):
    command: str

    def run(self, state: State) -> Steps:
        unit = self.unit
        command, stores = state.get(unit, Sheet).command(self.command), state.get(unit, Stores)
        _count_command(state, unit, command.name, command.rank)
        left = {cost.stock: stores.amounts[cost.stock] - cost.amount for cost in command.costs}
        state.put(unit, stores.changed(left))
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


class UseOnSelf(UnitProcedure, frozen=True, tag="pvp.use_on_self"):
    command: str

    def run(self, state: State) -> Steps:
        sheet = state.get(self.unit, Sheet)
        command = sheet.command(self.command)
        dice = _roll(state, self.unit, command)
        result = "it fails"
        if command.accuracy.hits(sum(dice)):
            refilled = _refill(state, self.unit, command)
            result = f"now {' and '.join(refilled)}" if refilled else "no effect"
        state.emit(Used(self.unit, command.name, dice, result, describe_costs(sheet, command)))
        return ()


class Strike(UnitProcedure, frozen=True, tag="pvp.strike"):
    """An attack on `spot`. `target` is who the attacker knows to be there; the dice decide for whoever is."""

    command: str
    spot: Spot
    target: str | None
    part: int | None

    def run(self, state: State) -> Steps:
        unit, sheet = self.unit, state.get(self.unit, Sheet)
        command, origin = sheet.command(self.command), state.spot(unit)
        assert command.attack is not None
        state.turn(unit, towards(origin, self.spot, state.get(unit, Facing).way))
        dice = _roll(state, unit, command)
        hits = command.accuracy.hits(sum(dice))
        state.emit(self._report(state, command, dice, hits))

        occupants = state.occupants()
        if hits:
            _refill(state, unit, command)
            for victim, blow, cause in victims(state.board, command.attack, self.spot, occupants):
                parts = struck_parts(state.get(victim, Sheet).anatomy, None if blow.everywhere else self.part)
                hurt(state, victim, blow, parts, hits, cause)
        return _offer_turn(state, occupants.get(self.spot), origin)

    def _report(self, state: State, command: Command, dice: tuple[int, ...], hits: int) -> AttackRolled:
        part = ""
        if self.target and self.part is not None:
            part = state.get(self.target, Sheet).anatomy.parts[self.part].name
        thrown = command.attack and command.attack.thrown
        delivery = Delivery.THROW if thrown else Delivery.BLOW if command.reach == (1, 1) else Delivery.SHOT
        paid = describe_costs(state.get(self.unit, Sheet), command)
        return AttackRolled(
            self.unit, self.spot, delivery, hits, command.name, self.target or "", part, command.accuracy, dice, paid
        )


def _offer_turn(state: State, target: str | None, origin: Spot) -> Steps:
    if target is None or state.has(target, Out):
        return ()
    facing = state.get(target, Facing).way
    way = towards(state.spot(target), origin, facing)
    return [MayTurn(state.controller(target), target, way)] if way != facing else ()


class MayTurn(Reaction, frozen=True, tag="pvp.may_turn"):
    way: Direction

    def prompt(self) -> str:
        return f"{self.unit} was attacked from the {self.way}. Turn to face it?"

    def choices(self, view: View) -> Sequence[str]:
        return "turn", "stay"

    def answer(self, view: View, order: Order) -> Steps:
        return [Turn(self.unit, self.way, "to face the attack")] if order == React(self.unit, "turn") else ()


class Turn(UnitProcedure, frozen=True, tag="pvp.turn"):
    way: Direction
    cause: str = ""

    def run(self, state: State) -> Steps:
        state.turn(self.unit, self.way, self.cause)
        return ()
