"""A unit is killed, and the ways in which it may not stay so."""

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Forfeit, Identity, Out, Position, SheetText
from game.engine.mechanics.crowds import nearest_free
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.dragon.causes import risen_die
from game.rules.dragon.components import Experience, Fallen, Magic, Prone, Summoned, Turns, Vitals
from game.rules.dragon.events import Changed, Rolled
from game.rules.dragon.model import Burial, Die, Fighter, Flag, Occasion, Result
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.steps.boons import lift
from game.rules.dragon.steps.throwing import throw, throw_once
from game.rules.dragon.traits import codex_of, full_hp, has_flag, icons_for, species_of, stepped_down


class Death(UnitProcedure, frozen=True, tag="dragon.death"):
    """`cause` names the blow or the spell. `killer` may be out of sight, or dead too."""

    killer: str
    cause: str
    burial: Burial = Burial.NEVER

    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out) or _rises_from_ashes(state, unit):
            return ()
        has_grave = has_flag(state, unit, Flag.OPEN_GRAVE)
        is_foe = self.killer in state.known_units() and state.are_enemies(unit, self.killer)
        _award_experience(state, unit)
        dismiss_summoned(state, unit)
        lift(state, unit, lambda _: True)
        is_buried = self.burial is Burial.ALWAYS or (self.burial is Burial.UNLESS_SAVE and not _saves(state, unit))
        is_buried |= state.has(unit, Summoned) or state.get(unit, Fighter).is_dragon
        if not is_buried and (
            _steps_down(state, unit) or (has_grave and raise_dead(state, unit)) or (is_foe and _mutates(state, self))
        ):
            return ()
        fall(state, unit, f"killed by {self.cause}" + ", and gone for good" * is_buried, is_buried)
        return ()


def fall(state: State, unit: str, cause: str, is_gone: bool) -> None:
    state.take_out(unit, cause)
    state.drop(unit, Prone)
    for component in (Fallen(state.clock.round, is_gone), replace(state.get(unit, Vitals), hp=0), Turns(), Magic()):
        state.put(unit, component)


def _rises_from_ashes(state: State, unit: str) -> bool:
    if not (icons := icons_for(codex_of(state), state.get(unit, Fighter), Occasion.DEATH)):
        return False
    thrown, worth = throw_once(state, unit, f"{unit}'s roll to rise")
    rises = worth is not None and worth.face.icon in icons
    state.emit(Rolled(unit, thrown, "it rises whole" if rises else "it does not rise"))
    if rises:
        vitals = state.get(unit, Vitals)
        state.put(unit, replace(vitals, hp=vitals.most))
    return rises


def _saves(state: State, unit: str, against: str = "burial") -> bool:
    thrown, tally = throw(state, unit, Purpose(Result.SAVE, alone=True), f"{unit}'s save against {against}")
    state.emit(Rolled(unit, thrown, f"{'a' if tally.total else 'no'} save against {against}"))
    return tally.total > 0


def _award_experience(state: State, unit: str) -> None:
    own, owner = state.get(unit, Experience), state.get(unit, Identity).owner
    if own.is_counted:
        return
    state.put(unit, replace(own, is_counted=True))
    for other, earned in state.each(Experience):
        if earned.sharers and state.are_hostile(owner, state.get(other, Identity).owner):
            state.put(other, replace(earned, killed=earned.killed + state.get(unit, Fighter).health))


def dismiss_summoned(state: State, unit: str) -> None:
    for other, summoned in state.each(Summoned):
        if summoned.by == unit and not (state.has(other, Out) or state.get(other, Fighter).is_dragon):
            fall(state, other, "it vanishes with its summoner", is_gone=True)


def _steps_down(state: State, unit: str) -> bool:
    if risen := stepped_down(codex_of(state), state.get(unit, Fighter)):
        _become(state, unit, risen, risen.die, "rises again")
    return risen is not None


def _mutates(state: State, death: Death) -> bool:
    unit, species, fighter = death.unit, species_of(state, death.killer), state.get(death.unit, Fighter)
    die = codex_of(state).die_for(species.name, fighter.die.kind, fighter.health) if species.mutates else None
    if die is None or _saves(state, unit, "mutation"):
        return False
    side = state.controller(death.killer)
    state.put(unit, replace(state.get(unit, Identity), owner=side, controller=side))
    state.put(unit, Turns())
    state.put(unit, Forfeit())
    _become(state, unit, fighter, die, f"mutates, and joins {side}")
    return True


def raise_dead(state: State, unit: str) -> bool:
    """As a die of the species that rises, whether it has just been killed or has long lain dead."""
    die = risen_die(state, unit)
    if die is None or (state.has(unit, Out) and not revive(state, unit)):
        return False
    _become(state, unit, state.get(unit, Fighter), die, "is raised")
    return True


def _become(state: State, unit: str, fighter: Fighter, die: Die, how: str) -> None:
    fighter = replace(fighter, die=die, look="")
    whole = full_hp(state, fighter)
    state.put(unit, fighter)
    state.put(unit, Vitals(whole, whole, die.pool))
    state.put(unit, Magic())
    state.drop(unit, Prone)
    state.drop(unit, SheetText)
    state.emit(Changed(unit, f"{how} as a level {fighter.level} {die.name}, with {whole} HP", die.name))


def revive(state: State, unit: str, hp: int = 0) -> bool:
    """Where it fell, or on the nearest free square. With no `hp`, whole. It acts from the next round."""
    spot: Spot | None = nearest_free(state, state.spot(unit))
    if spot is None:
        return False
    vitals = state.get(unit, Vitals)
    state.put(unit, Position(spot))
    state.put(unit, replace(vitals, hp=min(hp or vitals.most, vitals.most)))
    state.drop(unit, Fallen)
    state.revive(unit)
    return True
