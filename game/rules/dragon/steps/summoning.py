"""Dragonkin and dragons that a spell brings."""

from msgspec.structs import replace

from game.engine.components import Identity
from game.engine.mechanics.crowds import nearest_free
from game.engine.setup import Profile
from game.engine.state import State
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Experience, Summoned, Vitals, fresh_unit
from game.rules.dragon.dragons import pose_at
from game.rules.dragon.events import Changed
from game.rules.dragon.model import Class, Colour, Die, Fighter, first_level
from game.rules.dragon.steps.rampage import run_wild, settle
from game.rules.dragon.steps.walking import look_around
from game.rules.dragon.traits import codex_of, full_hp


def summon(state: State, cause: Cause) -> None:
    """A dragon if the spell was aimed at a square, and otherwise a dragonkin."""
    codex, caster = codex_of(state), cause.source
    if cause.tile:
        die, pose = codex.dragon_die(state.setup.indoors), pose_at(state, cause.tile)
    else:
        spot = nearest_free(state, state.spot(caster))
        die, pose = codex.kin_die, spot and (spot, (1, 1))
    if not (die and pose):
        state.emit(Changed(caster, f"has no room nearby for {cause.name} to work"))
        return
    unit = state.spawn(caster, _profile(state, die, Colour(cause.colour or Colour.RED), caster, pose[1]), pose[0])
    if cause.tile:
        side = run_wild(state, unit)
        state.put(unit, replace(state.get(unit, Identity), owner=side))
        settle(state, unit)
    look_around(state)


def _profile(state: State, die: Die, colour: Colour, caster: str, size: tuple[int, int]) -> Profile:
    name = f"{colour.title()} {die.name if die.kind is Class.DRAGON else 'Draconian'}"
    fighter = Fighter(name=name, kind=die.kind, level=first_level(die.health), die=die, colour=colour)
    whole = full_hp(state, fighter)
    own = (Vitals(whole, whole, die.pool), Experience(sharers=0), Summoned(caster))
    usual = (part for part in fresh_unit(fighter) if not isinstance(part, Vitals | Experience))
    return Profile(name, (*usual, *own), size, look=fighter.figure)
