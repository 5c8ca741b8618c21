"""The course of a command once it is paid for, and of the Passives that it sets off, which take the same course."""

from collections.abc import Sequence

from msgspec import Struct

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.index import reads, reads_unit
from game.engine.mechanics.timeline import SECONDS, Ongoing
from game.engine.orders import Order, React
from game.engine.state import State
from game.engine.steps import Procedure, Reaction, Step, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.aiming import Aim
from game.rules.pvp.components import Tripped
from game.rules.pvp.events import Changed
from game.rules.pvp.fitness import holds, passives
from game.rules.pvp.model import Command, Sheet, Trigger
from game.rules.pvp.passives import answers, guards_of, is_entering, is_ready, passive_aim
from game.rules.pvp.steps.facing import OfferTurn
from game.rules.pvp.steps.landing import land_command, lower_guards
from game.rules.pvp.steps.manual import EnterResult
from game.rules.pvp.steps.paying import Pay
from game.rules.pvp.steps.terrain import Settle
from game.rules.pvp.targeting import aim_refusal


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
        state.emit(Changed(unit, f"readies {command.name}, which will land on {when}", command.name))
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
        return [*(Launch(unit, each.command, each.aim) for each in due), Settle(), CheckLevels()]


def _present_aim(view: View, unit: str, command: Command, aim: Aim) -> Aim | None:
    """Time or a counter may have changed things. A unit must still be in range and sight; a tile is always hit."""
    if aim.target is None:
        return aim
    if view.has(unit, Out) or aim.target not in view.standing():
        return None
    if command.time and not view.sees(view.controller(unit), aim.target):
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
        return [*provoke(state, target, Trigger.TARGETED, self.unit, self.command, part=self.aim.part), land]


class Land(_CommandStep, frozen=True, tag="pvp.land"):
    def run(self, state: State) -> Steps:
        unit, command = self.unit, self._command(state)
        aim = _present_aim(state, unit, command, self.aim)
        # A counter can stop a throw at a tile, but nothing stops a shell that is already in the air.
        is_in_flight = command.time and state.clock.second is not None
        if aim is None or (state.has(unit, Out) and not is_in_flight):
            if not command.trigger:
                lower_guards(state, self.aim.target or state.occupants().get(self.aim.spot))
            if not state.has(unit, Out):
                state.emit(Changed(unit, f"has lost its target, and {command.name} comes to nothing"))
            return ()
        marked, hit = land_command(state, unit, command, aim, is_counter=command.trigger is not None)
        entry = [EnterResult(state.controller(unit), unit, command.name, command.description)] if command.manual else []
        if command.trigger:
            return entry
        return [
            *entry,
            *(step for other in marked for step in provoke(state, other, Trigger.ATTACKED, unit, self.command)),
            *(step for other in hit for step in provoke(state, other, Trigger.HIT, unit, self.command)),
            *(OfferTurn(other, state.spot(unit)) for other in marked[:1] if not command.group and other != unit),
        ]


@reads(Sheet, Out)
def primed(view: View, trigger: Trigger) -> Sequence[str]:
    """The units still in that have a Passive with this trigger."""
    return [unit for unit, sheet in view.each(Sheet) if passives(sheet, trigger) and not view.has(unit, Out)]


def provoke(
    view: View,
    unit: str,
    trigger: Trigger,
    enemy: str | None = None,
    attack: str = "",
    came_from: Spot | None = None,
    part: int | None = None,
) -> Steps:
    """A chance to fire for each of the unit's Passives that has this trigger."""
    commands = passives(view.get(unit, Sheet), trigger)
    if enemy is not None and not (commands and view.are_enemies(unit, enemy)):
        return ()
    return [Provoke(unit, command.name, enemy, attack, came_from, part) for command in commands]


class Provoke(UnitProcedure, frozen=True, tag="pvp.provoke"):
    """`attack` is the enemy's command and `part` its aim, or `came_from` is where it stepped from."""

    command: str
    enemy: str | None = None
    attack: str = ""
    came_from: Spot | None = None
    part: int | None = None

    def units(self) -> tuple[str, ...]:
        return (self.unit, *filter(None, [self.enemy]))

    def run(self, state: State) -> Steps:
        command = state.get(self.unit, Sheet).command(self.command)
        if not is_ready(state, self.unit, command) or (self.enemy and not self._can_answer(state, command, self.enemy)):
            return ()
        aimed = "" if self.part is None else f" at the {state.get(self.unit, Sheet).anatomy.parts[self.part].name}"
        return [MayFire(state.controller(self.unit), self.unit, self.command, self.enemy, self.attack + aimed)]

    def _can_answer(self, state: State, command: Command, enemy: str) -> bool:
        if state.has(enemy, Out):
            return False
        if self.came_from:
            return is_entering(state, self.unit, command, enemy, self.came_from, state.spot(enemy))
        dodging = any(guard.dodges for guard in guards_of(state, self.unit))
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
        steps: list[Step] = []
        for unit in primed(state, Trigger.LEVEL):
            before, now = (state.find(unit, Tripped) or Tripped()).commands, _levels_met(state, unit)
            state.put(unit, Tripped(now))
            if crossed := [Provoke(unit, name) for name in now if name not in before]:
                steps += [*crossed, Rearm(unit)]
        return steps


class Rearm(UnitProcedure, frozen=True, tag="pvp.rearm"):
    """A Passive that has put its own level right may fire again. This sets none off, so two cannot feed each other."""

    def run(self, state: State) -> Steps:
        still = _levels_met(state, self.unit)
        state.put(self.unit, Tripped(tuple(name for name in state.get(self.unit, Tripped).commands if name in still)))
        return ()


@reads_unit
def _levels_met(view: View, unit: str) -> tuple[str, ...]:
    watching = passives(view.get(unit, Sheet), Trigger.LEVEL)
    return tuple(each.name for each in watching if all(holds(view, unit, need) for need in each.conditions))
