"""What each kind of effect does, and to whom. Icons, spells and breaths are all made of these."""

from msgspec.structs import replace

from game.engine.components import Out
from game.engine.english import counted
from game.engine.mechanics.forcing import flight
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.engine.world import BATTLE
from game.rules.dragon.causes import Cause, amount_of, can_touch, health_limit, purpose_of_test
from game.rules.dragon.components import Count, Fallen, Turns, Vitals
from game.rules.dragon.events import Changed, Rolled
from game.rules.dragon.harm import Harm
from game.rules.dragon.model import Boon, Do, Effect, Fighter, Flag, Result, Who
from game.rules.dragon.odds import attack_purpose
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.routes import STRIDE, path_beside, path_towards, stride_for
from game.rules.dragon.steps import boons, casting, death, rampage
from game.rules.dragon.steps.attacks import Apply, Defend, Strike, attack
from game.rules.dragon.steps.picking import OfferPick
from game.rules.dragon.steps.sending import Sending
from game.rules.dragon.steps.summoning import summon
from game.rules.dragon.steps.throwing import throw, throw_once
from game.rules.dragon.steps.walking import Walk, teleport
from game.rules.dragon.traits import can_move, has_flag
from game.rules.dragon.zones import apart, can_trade_blows, nearest, nearest_enemy

_PASSES = {"ID": "an ID", "save": "a save", "maneuver": "a maneuver"}


_AT_A_TARGET = (Who.TARGET, Who.TARGET_ARMY, Who.THEIR_PICK)


def apply(state: State, effect: Effect, cause: Cause) -> Steps:
    source = cause.source
    if source not in state.known_units():  # in a fork, to which it is hidden
        return ()
    if not cause.target:
        cause = replace(cause, target=nearest_enemy(state, source) or "")
    if cause.target not in state.known_units() and (effect.on in _AT_A_TARGET or effect.health == "target"):
        return ()
    if effect.do is Do.SHARE:
        return [OfferPick(source, effect, cause, amount_of(effect.amount, cause))]
    if effect.on in (Who.PICKED_ENEMIES, Who.PICKED_DEAD):
        return [OfferPick(source, effect, cause, health_limit(state, effect, cause) or 1000)]
    if effect.on is Who.THEIR_PICK:
        return [OfferPick(cause.target, effect, cause, 1)]
    if effect.on in (Who.TARGET, Who.SELF):
        return [Affect(source if effect.on is Who.SELF else cause.target, effect, cause)]
    army = (
        "" if effect.on is Who.EVERYONE else state.controller(cause.target if effect.on is Who.TARGET_ARMY else source)
    )
    if effect.boon and effect.do is Do.GRANT:
        boons.grant_widely(state, army, effect.species, effect.boon, cause)
        return ()
    units = (unit for unit in state.known_units() if state.has(unit, Out) == (effect.on is Who.OWN_DEAD))
    return [Affect(unit, effect, cause) for unit in units if army in ("", state.controller(unit))]


class Affect(UnitProcedure, frozen=True, tag="dragon.affect"):
    effect: Effect
    cause: Cause

    def units(self) -> tuple[str, ...]:
        return self.unit, self.cause.source

    def run(self, state: State) -> Steps:
        unit, effect, cause = self.unit, self.effect, self.cause
        if not can_touch(state, unit, effect, cause):
            limit, health = health_limit(state, effect, cause), state.get(unit, Fighter).health
            if effect.on is Who.TARGET and 0 < limit < health and not state.has(unit, Out):
                state.emit(
                    Changed(unit, f"is too big for {cause.name}, which works on health {limit} or less", "immune")
                )
            return ()
        return _follow(state, unit, effect, cause) or _change(state, unit, effect, cause)


def _follow(state: State, unit: str, effect: Effect, cause: Cause) -> Steps:
    """The effects that are further steps."""
    amount = amount_of(effect.amount, cause)
    match effect.do:
        case Do.HURT:
            return [Defend(unit, cause.source, cause.name, Harm(amount, saves=effect.saves, burial=effect.burial))]
        case Do.KILL:
            return [death.Death(unit, cause.source, cause.name, effect.burial)]
        case Do.TEST:
            return _test(state, unit, effect, cause)
        case Do.FLEE if can_move(state, unit) and not state.get(unit, Fighter).is_dragon:
            if not (cause.is_spell and has_flag(state, unit, Flag.NO_RETREAT)):
                return [
                    Walk(
                        unit,
                        flight(stride_for(state, unit), state.footprint(cause.source)),
                        state.controller(unit),
                        "flees to",
                    )
                ]
            state.emit(Changed(unit, f"is held fast, and does not flee from {cause.name}"))
        case Do.SEND if cause.tile is None:
            return [Sending(state.controller(unit), unit, cause.name)]
        case Do.STRIKE:
            return _strike(state, unit, effect, cause)
        case Do.CAST:
            return casting.cantrip(state, unit, amount)
        case Do.BREATHE if cause.target in state.known_units():
            return rampage.breathe(state, unit, cause)
        case Do.LEAVE:
            return rampage.leave(state, unit)
    return ()


def _change(state: State, unit: str, effect: Effect, cause: Cause) -> Steps:
    """The effects that are over at once."""
    amount, vitals, turns = amount_of(effect.amount, cause), state.get(unit, Vitals), state.get(unit, Turns)
    match effect.do:
        case Do.BURY:
            state.put(unit, replace(state.get(unit, Fallen), is_gone=True))
            state.emit(Changed(unit, "is buried", "buried"))
        case Do.HEAL if gain := min(amount, vitals.most - vitals.hp):
            state.put(unit, replace(vitals, hp=vitals.hp + gain))
            state.emit(Changed(unit, f"is healed to {vitals.hp + gain} HP", f"+{gain}"))
        case Do.REVIVE:
            death.revive(state, unit, amount)
        case Do.RAISE:
            death.raise_dead(state, unit)
        case Do.GRANT if effect.boon:
            boons.grant(state, unit, effect.boon, cause)
        case Do.END:
            boons.lift(state, unit, lambda status: status.name == cause.name)
            state.emit(Changed(unit, f"is free of {cause.name}", "free"))
        case Do.SEND if cause.tile:
            teleport(state, unit, cause.tile)
        case Do.SUMMON:
            summon(state, cause)
        case Do.LURE:
            _lure(state, unit, cause)
        case Do.HASTEN:
            _hasten(state, unit, cause)
        case Do.SLOW if turns.left:
            state.put(unit, turns.less_one())
            state.emit(Changed(unit, "loses an action", "-1 action"))
    return ()


def _hasten(state: State, unit: str, cause: Cause) -> None:
    """The new actions follow those that it has left or, with none left, the count that is running."""
    thrown, tally = throw(state, unit, Purpose(Result.MANEUVER, is_plain=True), f"{unit}'s {cause.name}")
    turns, now = state.get(unit, Turns), state.get(BATTLE, Count).number
    if tally.total:
        state.put(unit, Turns(turns.count if turns.left or now is None else now - 1, turns.left + tally.total))
    state.emit(Rolled(unit, thrown, counted(tally.total, "extra action")))


def _test(state: State, unit: str, effect: Effect, cause: Cause) -> Steps:
    why = f"{unit}'s roll against {cause.name}"
    if effect.roll == "id":
        thrown, worth = throw_once(state, unit, why)
        passes = is_id = bool(worth and worth.is_id)
    else:
        thrown, tally = throw(state, unit, purpose_of_test(effect), why)
        passes, is_id = tally.total > 0, tally.opens_with_id
    is_doomed = is_id and bool(effect.on_id)
    wanted = "ID" if effect.roll == "id" or is_doomed else effect.roll
    shown = _PASSES.get(wanted, wanted) if passes else f"no {wanted}"
    resists = "resists" if passes and not is_doomed else "fails to resist"
    state.emit(Rolled(unit, thrown, f"{shown}, so it {resists} {cause.name}"))
    branch = effect.on_id if is_doomed else effect.passed if passes else effect.failed
    steps: list[UnitProcedure] = [Apply(cause.source, each, replace(cause, target=unit)) for each in branch]
    if effect.spreads and not passes:
        steps.append(OfferPick(unit, replace(effect, on=Who.THEIR_PICK), cause, 1))
    return steps


def _strike(state: State, unit: str, effect: Effect, cause: Cause) -> Steps:
    """On a friend it is a real attack, after a move. Any other is a bare roll, or two icons could go on for ever."""
    side = state.controller(unit)
    if effect.foe == "nearest_friend":
        friend = nearest(state, unit, [u for u in state.standing() if u != unit and state.controller(u) == side])
        if friend is None or not can_move(state, unit):
            return ()
        path = path_beside(state, unit, friend) or path_towards(state, unit, friend)
        return [*[Walk(unit, path, side, "is driven to")] * (len(path) > 1), Strike(unit, friend, "strikes", side)]
    foe = cause.source if effect.foe == "source" else nearest_enemy(state, unit)
    if foe is None or state.has(foe, Out) or not can_trade_blows(state, unit, foe):
        return ()
    purpose = attack_purpose(state, foe, Result.MELEE, is_plain=True)
    return attack(state, unit, foe, purpose, f"is provoked by {cause.name}, and strikes", effect.saves)


def _lure(state: State, unit: str, cause: Cause) -> None:
    status = replace(boons.status_from(state, Boon(), cause, is_harmful=True), mark=unit)
    for ally in state.standing():
        if ally != unit and state.controller(ally) == state.controller(unit) and apart(state, ally, unit) <= STRIDE:
            boons.bestow(state, ally, status)
            state.emit(Changed(ally, f"mistakes {unit} for an enemy, because of {cause.name}", cause.name), unit)
