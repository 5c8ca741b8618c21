"""The steps of a command: paying for it, the enemy's answers before and after, and its landing."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.board.space import Direction, Spot, towards
from game.engine.components import Facing, Out
from game.engine.orders import Order, React
from game.engine.state import State
from game.engine.steps import Procedure, Reaction, Steps, UnitProcedure
from game.engine.timeline import SECONDS, Ongoing
from game.engine.view import View
from game.rules.pvp.aiming import Aim
from game.rules.pvp.components import (
    Activity,
    Equipped,
    Guarding,
    MovementPoints,
    PassivesFired,
    Phase,
    Stores,
    Tripped,
)
from game.rules.pvp.events import Changed, Drew
from game.rules.pvp.fitness import alterations_of, holds, passives
from game.rules.pvp.legality import EQUIP, aim_refusal, rounded_down
from game.rules.pvp.model import Change, Command, Rank, Sheet, Trait, Trigger
from game.rules.pvp.orders import TURNING
from game.rules.pvp.passives import answers, is_entering, is_ready, passive_aim, ranks_fired
from game.rules.pvp.steps.fog import note_sightings
from game.rules.pvp.steps.landing import land_command, lower_guards
from game.rules.pvp.steps.manual import EnterResult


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


class _CommandStep(UnitProcedure, frozen=True):
    command: str
    aim: Aim

    def units(self) -> tuple[str, ...]:
        return (self.unit, *filter(None, [self.aim.target]))

    def _command(self, view: View) -> Command:
        return view.get(self.unit, Sheet).command(self.command)


class Begin(_CommandStep, frozen=True, tag="pvp.begin"):
    """The unit turns to its target. On the timeline, a command with a Time then waits."""

    def run(self, state: State) -> Steps:
        unit, command, clock = self.unit, self._command(state), state.clock
        state.turn(unit, towards(state.spot(unit), self.aim.spot, state.get(unit, Facing).way))
        if not command.time or clock.second is None:
            return [Launch(unit, self.command, self.aim)]
        due = clock.round * SECONDS + clock.second + command.time
        waiting = (state.find(unit, Pending) or Pending()).commands
        state.put(unit, Pending((*waiting, Delayed(self.command, self.aim, due))))
        when = f"second {due % SECONDS}" + (f" of round {due // SECONDS}" if due // SECONDS != clock.round else "")
        state.emit(Changed(unit, f"begins {command.name}, which lands on {when}", command.name))
        return ()


class Delayed(Struct, frozen=True):
    """`due` is ten times the round, plus the second."""

    command: str
    aim: Aim
    due: int


class Pending(Ongoing, frozen=True, tag="pvp.pending"):
    outlives_unit = True
    commands: tuple[Delayed, ...] = ()

    def resume(self, state: State, unit: str) -> Steps:
        now = state.clock.round * SECONDS + (state.clock.second or 0)
        if not (due := [each for each in self.commands if each.due <= now]):
            return ()
        state.put(unit, Pending(tuple(each for each in self.commands if each.due > now)))
        return [*(Launch(unit, each.command, each.aim) for each in due), CheckLevels()]


def _present_aim(view: View, unit: str, command: Command, aim: Aim) -> Aim | None:
    """Time or a counter may have changed things. A unit must still be in range and sight; a tile is always hit."""
    if aim.target is None:
        return aim
    if view.has(unit, Out) or aim.target not in view.standing():
        return None
    aim = aim._replace(spot=view.spot(aim.target))
    return None if aim_refusal(view, unit, view.spot(unit), command, aim) else aim


class Launch(_CommandStep, frozen=True, tag="pvp.launch"):
    """The target may answer before the roll, unless this is itself a Passive: counters set off no counters."""

    def run(self, state: State) -> Steps:
        command, land = self._command(state), Land(self.unit, self.command, self.aim)
        aim = _present_aim(state, self.unit, command, self.aim)
        target = state.occupants().get(aim.spot) if aim else None
        if command.trigger or not command.is_hostile or command.group or target is None:
            return [land]
        return [*provoke(state, target, Trigger.TARGETED, self.unit, self.command), land]


class Land(_CommandStep, frozen=True, tag="pvp.land"):
    def run(self, state: State) -> Steps:
        unit, command = self.unit, self._command(state)
        aim = _present_aim(state, unit, command, self.aim)
        # A counter can stop a throw at a tile, but nothing stops a shell that is already in the air.
        is_in_flight = command.time and state.clock.second is not None
        if aim is None or (state.has(unit, Out) and not is_in_flight):
            if not command.trigger:
                for guard, _ in state.each(Guarding):
                    lower_guards(state, guard)
            if not state.has(unit, Out):
                state.emit(Changed(unit, f"has lost its mark, and {command.name} comes to nothing"))
            return ()
        marked, hit = land_command(state, unit, command, aim, is_counter=command.trigger is not None)
        if command.manual:
            return [EnterResult(state.controller(unit), unit, command.name)]
        if command.trigger:
            return ()
        return [
            *(step for other in marked for step in provoke(state, other, Trigger.ATTACKED, unit, self.command)),
            *(step for other in hit for step in provoke(state, other, Trigger.HIT, unit, self.command)),
            *(OfferTurn(other, state.spot(unit)) for other in marked[:1] if not command.group and other != unit),
        ]


def provoke(
    view: View, unit: str, trigger: Trigger, enemy: str | None = None, attack: str = "", came_from: Spot | None = None
) -> Steps:
    """A chance to fire for each of the unit's Passives that has this trigger."""
    commands = passives(view.get(unit, Sheet), trigger)
    if enemy is not None and not (commands and view.are_enemies(unit, enemy)):
        return ()
    return [Provoke(unit, command.name, enemy, attack, came_from) for command in commands]


class Provoke(UnitProcedure, frozen=True, tag="pvp.provoke"):
    """`attack` is the enemy's command, and `came_from` where it stepped from, when one of those is the trigger."""

    command: str
    enemy: str | None = None
    attack: str = ""
    came_from: Spot | None = None

    def units(self) -> tuple[str, ...]:
        return (self.unit, *filter(None, [self.enemy]))

    def run(self, state: State) -> Steps:
        command = state.get(self.unit, Sheet).command(self.command)
        if is_ready(state, self.unit, command) and (self.enemy is None or self._can_answer(state, command, self.enemy)):
            return [MayFire(state.controller(self.unit), self.unit, self.command, self.enemy, self.attack)]
        return ()

    def _can_answer(self, state: State, command: Command, enemy: str) -> bool:
        if state.has(enemy, Out):
            return False
        if self.came_from:
            return is_entering(state, self.unit, command, enemy, self.came_from, state.spot(enemy))
        dodging = any(guard.percent >= 100 for guard in (state.find(self.unit, Guarding) or Guarding()).guards)
        attack = state.get(enemy, Sheet).command(self.attack)
        return not (dodging and command.guard) and answers(state, self.unit, command, enemy, state.spot(enemy), attack)


class MayFire(Reaction, frozen=True, tag="pvp.may_fire"):
    command: str
    enemy: str | None
    attack: str

    def topic(self) -> str:
        return self.command

    def prompt(self) -> str:
        cause = f"{self.enemy} attacks with {self.attack}. " if self.attack else f"{self.enemy} comes into view. "
        return f"{cause if self.enemy else ''}Should {self.unit} use {self.command}?"

    def choices(self, view: View) -> Sequence[str]:
        return "use", "pass"

    def answer(self, view: View, order: Order) -> Steps:
        if order != React(self.unit, "use"):
            return ()
        aim = passive_aim(view, self.unit, view.get(self.unit, Sheet).command(self.command), self.enemy)
        return [Pay(self.unit, self.command), Begin(self.unit, self.command, aim)]


class CheckLevels(Procedure, frozen=True, tag="pvp.check_levels"):
    """Sets off each Passive whose level has been crossed since the last check."""

    def run(self, state: State) -> Steps:
        steps = []
        for unit in state.standing():
            if watching := passives(state.get(unit, Sheet), Trigger.LEVEL):
                before = (state.find(unit, Tripped) or Tripped()).commands
                now = tuple(c.name for c in watching if all(holds(state, unit, need) for need in c.conditions))
                state.put(unit, Tripped(now))
                steps += [Provoke(unit, name) for name in now if name not in before]
        return steps


class OfferTurn(UnitProcedure, frozen=True, tag="pvp.offer_turn"):
    towards: Spot

    def run(self, state: State) -> Steps:
        facing = state.get(self.unit, Facing).way
        way = towards(state.spot(self.unit), self.towards, facing)
        return (
            () if way == facing or state.has(self.unit, Out) else [MayTurn(state.controller(self.unit), self.unit, way)]
        )


class MayTurn(Reaction, frozen=True, tag="pvp.may_turn"):
    way: Direction

    def topic(self) -> str:
        return TURNING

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
        note_sightings(state)
        return ()
