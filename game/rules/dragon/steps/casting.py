"""Rolling for spell points, and spending them."""

from game.engine.components import Out
from game.engine.english import counted
from game.engine.mechanics.fog import FOG
from game.engine.orders import End, Order, Standing
from game.engine.refusals import Refusal
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Decision, Steps, TakeStance, UnitProcedure
from game.engine.view import View
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Magic
from game.rules.dragon.events import ESSENCES, ColourCast, Rolled
from game.rules.dragon.harm import Harm
from game.rules.dragon.magic import (
    can_share_out,
    cast_refusal,
    casts_of,
    cause_of,
    cost_of,
    dispellers,
    gift_for,
    most_kept,
    purse,
    spell_refusal,
    spells_of,
)
from game.rules.dragon.model import Aim, Do, Fighter, Flag, Lasts, Occasion, Result, Spell
from game.rules.dragon.orders import CHOICES, Cast
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.steps.attacks import Apply, Defend, face_towards, set_off
from game.rules.dragon.steps.boons import lift
from game.rules.dragon.steps.throwing import throw, throw_once
from game.rules.dragon.traits import codex_of, has_flag, icons_for, status_with


class RollMagic(UnitProcedure, frozen=True, tag="dragon.roll_magic"):
    def run(self, state: State) -> Steps:
        unit = self.unit
        thrown, tally = throw(state, unit, Purpose(Result.MAGIC), f"{unit}'s magic")
        points = state.get(unit, Magic).points + tally.total
        state.put(unit, Magic(points))
        state.emit(Rolled(unit, thrown, f"{thrown.sum()}, so it has {counted(points, 'point')} to spend"))
        return [*set_off(unit, tally), OfferSpells(unit, state.controller(unit))]


def cantrip(state: State, unit: str, points: int) -> Steps:
    """A unit may roll one while it is casting, so what it had is put back afterwards."""
    magic = state.get(unit, Magic)
    state.put(unit, Magic(magic.points, points))
    return [CheckVictory(), OfferSpells(unit, state.controller(unit)), Resume(unit, magic.cantrip, magic.spent)]


class Resume(UnitProcedure, frozen=True, tag="dragon.resume"):
    cantrip: int | None
    spent: int

    def run(self, state: State) -> Steps:
        if not state.has(self.unit, Out):
            state.put(self.unit, Magic(state.get(self.unit, Magic).points, self.cantrip, self.spent))
        return ()


class OfferSpells(UnitProcedure, frozen=True, tag="dragon.offer_spells"):
    side: str

    def run(self, state: State) -> Steps:
        unit = self.unit
        if state.has(unit, Out):
            return ()
        is_able = state.controller(unit) == self.side and not has_flag(state, unit, Flag.HELPLESS)
        return [Casting(self.side, unit)] if is_able else [EndCasting(unit)]


class Casting(Decision, frozen=True, tag="dragon.casting"):
    unit: str

    def prompt(self) -> str:
        return f"What does {self.unit} cast?"

    def options(self, view: View) -> list[Order]:
        unit = self.unit
        casts = (cast for spell in spells_of(view, unit) for cast in casts_of(view, unit, spell))
        return [End(unit), *casts, *[Standing.following(view, unit, CHOICES)] * can_share_out(view, unit)]

    def refusal(self, view: View, order: Order) -> Refusal | None:
        is_choosing = isinstance(order, Standing) and order.topic == CHOICES
        if order.unit == self.unit and (is_choosing or isinstance(order, Cast | End)):
            return cast_refusal(view, order) if isinstance(order, Cast) else None
        mend = f"give '{self.unit}: cast SPELL' or '{self.unit}: end'"
        return Refusal("casting", f"{self.unit} has {purse(view, self.unit)} spell points to spend first; {mend}")

    def is_automatic(self, view: View) -> bool:
        """Under fog, a Cantrip that can buy nothing is not worth passing the screen for."""
        unit = self.unit
        if FOG in view.setup.options and view.get(unit, Magic).cantrip is not None:
            return super().is_automatic(view) or all(spell_refusal(view, unit, each) for each in spells_of(view, unit))
        return super().is_automatic(view)

    def answer(self, view: View, order: Order) -> Steps:
        if isinstance(order, Cast):
            return [CastSpell(self.unit, cause_of(view, order)), CheckVictory(), OfferSpells(self.unit, self.side)]
        if isinstance(order, Standing):
            return [TakeStance(self.unit, order.topic, order.stance), self]
        return [EndCasting(self.unit)]


class CastSpell(UnitProcedure, frozen=True, tag="dragon.cast_spell"):
    cause: Cause

    def run(self, state: State) -> Steps:
        unit, cause = self.unit, self.cause
        spell, magic = codex_of(state).spell_named[cause.name], state.get(unit, Magic)
        cost, gift = cost_of(state, unit, spell, cause.target), gift_for(state, unit, spell)
        lift(state, unit, lambda status: status == gift)
        spent = magic.spent + cost * has_flag(state, unit, Flag.BACKLASH)
        if magic.cantrip is None:
            state.put(unit, Magic(magic.points - cost, None, spent))
        else:
            state.put(unit, Magic(magic.points, magic.cantrip - cost, spent))
        aimed = "" if spell.aim is Aim.NONE else f" on {cause.tile or cause.target}"
        if cause.target not in ("", unit):
            face_towards(state, unit, cause.target)
        named = [cause.target] if aimed and cause.target else []
        is_cure = any(effect.do is Do.HEAL for effect in spell.effects)
        aura = "mending" if is_cure else ESSENCES[spell.colours[0]]
        state.emit(
            ColourCast(unit, f"casts {spell.name}{aimed} for {counted(cost, 'point')}", spell.name, aura=aura), *named
        )
        if any(_dispels(state, other, spell) for other in dispellers(state, spell, cause)):
            return ()
        return [Apply(unit, effect, cause) for effect in spell.effects]


def _dispels(state: State, unit: str, spell: Spell) -> bool:
    thrown, worth = throw_once(state, unit, f"{unit}'s roll against {spell.name}")
    icons = icons_for(codex_of(state), state.get(unit, Fighter), Occasion.SPELL)
    dispels = worth is not None and worth.face.icon in icons
    state.emit(Rolled(unit, thrown, f"{spell.name} {'is dispelled' if dispels else 'is not dispelled'}"))
    return dispels


class EndCasting(UnitProcedure, frozen=True, tag="dragon.end_casting"):
    def run(self, state: State) -> Steps:
        unit, magic = self.unit, state.get(self.unit, Magic)
        if magic.cantrip is None:
            state.put(unit, Magic(min(magic.points, most_kept(state, unit))))
            lift(state, unit, lambda status: status.boon.lasts is Lasts.CASTING)
        backlash = status_with(state, unit, Flag.BACKLASH)
        return [Defend(unit, unit, backlash.name, Harm(magic.spent))] if backlash else ()
